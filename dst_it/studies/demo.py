"""What a recipe shows once its adapter is trained: the test's tables, or the demo's walkthrough."""

import json
import math

from tabulate import tabulate

from dst_it import processes
from dst_it.scoring.tables import bounds
from dst_it.tracking import Tracker, evaluate
from dst_it.training import Run

_DIALOGUES_SCORED = 11

REAL_RUN = """\
  dst-it prepare multiwoz --out data/multiwoz
  accelerate launch recipes/sft_llama.py --config recipes/configs/laptop.yaml
or, with no checkout:
  dst-it train --data data/multiwoz --held-out restaurant --output_dir runs/restaurant \\
    --trees_per_step 2 --max_steps 220 --eval_strategy no
  dst-it eval runs/restaurant --data data/multiwoz --limit 60 --out runs/restaurant/eval"""


def show_results(run: Run) -> None:
    """Test the run on every process, and print the outcome once."""
    text = walkthrough(run) if run.trainer.options.walkthrough else run.test().table()
    if processes.is_main():
        print(text)


def walkthrough(run: Run) -> str:
    """JGA before and after training, on the held-out domain and on the source domains, and one tracked dialogue."""
    trainer = run.trainer
    corpus, format = trainer.examples.corpus, trainer.examples.format
    held_out = trainer.examples.held_out.name_in(corpus) or corpus.schema.names[0]
    sources = [name for name in corpus.schema.names if name != held_out]
    after = run.tracker()
    before = Tracker.from_pretrained(trainer.start.source.name, format=format)
    rows = []
    for title, domains in {f"held out: {held_out}": [held_out], "source domains": sources}.items():
        limit = trainer.options.test_limit or math.ceil(_DIALOGUES_SCORED / len(domains))
        folders = [run.folder / "demo" / f"{when}-{title.split()[0]}" for when in ("before", "after")]
        was, now = (
            evaluate(tracker, corpus, folder, domains, tests=["A"], limit=limit).tests["A"]
            for tracker, folder in zip((before, after), folders, strict=True)
        )
        turns = sum(domain["turns"] for domain in now["domains"].values())
        figures = (
            now["average_empty_floor"],
            was["average_jga"],
            now["average_jga"],
            bounds(now["average_jga_interval"]),
        )
        rows.append([title, turns, *figures])
    table = tabulate(
        rows, ["Test_A", "turns", "empty floor", "JGA before", "JGA after", "95% interval"], floatfmt=".2f"
    )

    dialogue, lines = corpus.dialogues("test", held_out)[0], []
    for turn, state in zip(dialogue.turns, after.track(dialogue, corpus.schema.only(held_out)), strict=True):
        lines += [f"  system: {turn.system}"] * bool(turn.system)
        lines += [f"  user:   {turn.user}", f"       -> {json.dumps(state)}"]
    return "\n\n".join(
        [
            f"{table}\nThe demo corpus is model-written, and no benchmark.",
            "\n".join([f"A test dialogue of the held-out domain, tracked by {run.folder}:", *lines]),
            "That was a few minutes of training. `dst-it track builtin --schema FILE` runs a finished tracker.",
            f"The real run, on MultiWOZ:\n{REAL_RUN}",
        ]
    )
