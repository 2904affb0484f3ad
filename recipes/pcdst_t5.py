"""PCDST: tune T5 on the source domains, then test it on the held-out one.

    accelerate launch recipes/pcdst_t5.py --config recipes/configs/t5-base.yaml --held_out taxi

Run the same command again to continue an interrupted run.
"""

import sys

from dst_it import processes
from dst_it.corpus import load_corpus
from dst_it.errors import script
from dst_it.training import T5Trainer, load_for_training, lora, open_run, parse_config, source_of, training_examples


@script
def main() -> None:
    config = parse_config(sys.argv[1:] or ["--help"])
    corpus = load_corpus(config.task.data)
    source = source_of(corpus, config)
    examples = training_examples(corpus, config)

    with open_run(config, corpus) as run:
        if not run.finished:
            trainer = T5Trainer(*load_for_training(config), config, examples, source, peft_config=lora(config))
            trainer.train(resume_from_checkpoint=run.last_whole_checkpoint())
            run.finish(trainer)
            del trainer  # Testing loads the saved model as a user would, and needs the memory.

        results = run.test().table()
        if processes.is_main():
            print(results)
        run.push_if_asked()


if __name__ == "__main__":
    main()
