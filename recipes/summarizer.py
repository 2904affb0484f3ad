"""Tune a dialogue summariser, and keep the checkpoint with the best ROUGE.

    accelerate launch recipes/summarizer.py --config recipes/summarizers/bart-d.yaml

Run the same command again to continue an interrupted run. The output folder then serves as a grid's summarizer, or as
a tracker's history_summarizer.
"""

import sys

from dst_it import processes
from dst_it.errors import script
from dst_it.host import tune_process
from dst_it.training.summarizer import SummarizerTrainer, open_summarizer_run, parse_summarizer_config, read_summarized


@script
def main() -> None:
    tune_process()
    options, settings = parse_summarizer_config(sys.argv[1:] or ["--help"])
    train = read_summarized(options.train_data, options.limit)
    validation = read_summarized(options.validation_data, options.validation_limit)

    with open_summarizer_run(options, settings) as finished:
        if not finished:
            record = SummarizerTrainer(options, train, validation).run()
            if processes.is_main():
                scores = record["rouge"][str(record["kept_step"])]
                print(f"{options.output_dir}: kept step {record['kept_step']}, with validation scores {scores}")


if __name__ == "__main__":
    main()
