"""Tune a model on the source domains, then test it on the held-out one.

    accelerate launch recipes/sft_llama.py                                         # the demo
    accelerate launch recipes/sft_llama.py --config recipes/configs/llama3-8b.yaml --held_out taxi

Gemma and FLAN-T5 are configs for this same script. Run the same command again to continue an interrupted run.
"""

from dst_it import processes
from dst_it.corpus import DEMO, load_corpus
from dst_it.errors import script
from dst_it.studies.demo import demo_summary
from dst_it.training import (
    T5Trainer,
    TreeSFTTrainer,
    load_for_training,
    lora,
    open_run,
    parse_config,
    source_of,
    training_examples,
)


@script
def main() -> None:
    config = parse_config()
    corpus = load_corpus(config.task.data)
    source = source_of(corpus, config)
    examples = training_examples(corpus, config)

    with open_run(config, corpus) as run:
        if not run.finished:
            trainer_class = T5Trainer if config.seq2seq else TreeSFTTrainer
            trainer = trainer_class(*load_for_training(config), config, examples, source, peft_config=lora(config))
            trainer.train(resume_from_checkpoint=run.last_whole_checkpoint())
            run.finish(trainer)
            del trainer  # Testing loads the saved adapter as a user would, and needs the memory.

        results = demo_summary(run) if corpus.location == DEMO else run.test().table()
        if processes.is_main():
            print(results)
        run.push_if_asked()


if __name__ == "__main__":
    main()
