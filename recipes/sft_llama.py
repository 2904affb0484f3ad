"""Tune a model on the source domains, then test it on the held-out one.

    accelerate launch recipes/sft_llama.py                                         # the demo
    accelerate launch recipes/sft_llama.py --config recipes/configs/llama3-8b.yaml --held_out taxi

Gemma and T5 are configs for this same script. Run the same command again to continue an interrupted run.
To change the method, copy this file and swap an object: docs/extending.md has examples.
"""

from dst_it.corpus import load_corpus
from dst_it.errors import script
from dst_it.host import tune_process
from dst_it.prompts import HeldOut, InstructionExamples, SlotSampler
from dst_it.studies.demo import show_results
from dst_it.training import TreeSFTTrainer, choose_format, choose_view, lora, open_run, parse_options


@script
def main() -> None:
    tune_process()
    task, training, model = parse_options()

    corpus = load_corpus(task.data)
    held_out = HeldOut(task.held_out, task.leave_out, task.drop_mixed, task.keep_overlap, task.few_shot)
    format = choose_format(task, model)
    view = choose_view(task, model)
    sampler = SlotSampler(task.shuffle, format.alpha if task.alpha is None else task.alpha)
    examples = InstructionExamples(
        corpus, format, sampler, held_out, view=view, seed=training.seed, **task.example_options()
    )
    trainer = TreeSFTTrainer(model, training, examples, peft_config=lora(model), callbacks=[])

    with open_run(trainer) as run:
        run.train()
        show_results(run)


if __name__ == "__main__":
    main()
