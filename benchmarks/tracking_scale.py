"""Time and peak memory for a dialogue, and a test set, ten times the usual size.

    python benchmarks/tracking_scale.py builtin --data data/multiwoz

The long dialogue is real ones joined, tracked by the given run. The large test set is the domain's own ten times over,
each copy with text of its own, through the whole of `evaluate`. There a two-layer model stands in: a real one would
take an hour, and would hide any growth in the rest of the pipeline.
"""

import argparse
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from tabulate import tabulate
from training_speed import alone
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig

from dst_it import Tracker, Turn
from dst_it.corpus import load_corpus
from dst_it.corpus.prepared import write_corpus
from dst_it.host import peak_memory, tune_process
from dst_it.models import SMALL_MODEL
from dst_it.tracking import evaluate
from dst_it.training import parse_options, train


def row(name: str, turns: int, tracker: Any, start: float) -> list[Any]:
    seconds, tokens = time.perf_counter() - start, tracker.backend.decoder.counts["tokens"]
    return [name, turns, tokens, seconds, 1000 * seconds / tokens, peak_memory() / 1e9]


def long_dialogues(args: argparse.Namespace, times: int) -> list[Any]:
    """The same 80 turns as ten dialogues of eight, or as one."""
    corpus, tracker = load_corpus(args.data), Tracker.from_pretrained(args.run)
    turns = [turn for dialogue in corpus.dialogues("validation", args.domain, 20) for turn in dialogue.turns][:80]
    start, length = time.perf_counter(), 8 * times
    tracker.track_batch(
        [turns[first : first + length] for first in range(0, 80, length)], corpus.schema.only(args.domain)
    )
    return row(f"dialogues of {length} turns", 80, tracker, start)


def stand_in(args: argparse.Namespace, folder: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(SMALL_MODEL)
    texts = [turn.system + turn.user for d in load_corpus(args.data).dialogues("validation") for turn in d.turns]
    tokenizer = tokenizer.train_new_from_iterator([*texts, "\n" + ": none\n" * 999], 2000, show_progress=False)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = LlamaConfig(vocab_size=len(tokenizer), **sizes)
    AutoModelForCausalLM.from_config(config).save_pretrained(folder / "base")
    tokenizer.save_pretrained(folder / "base")
    where = ["--model_name_or_path", str(folder / "base"), "--data", args.data, "--output_dir", str(folder / "run")]
    how = "--use_peft false --max_steps 120 --trees_per_step 2 --learning_rate 5e-3 --eval_strategy no --limit 300"
    train(*parse_options(arguments=[*where, *how.split(), "--format", "compact", "--disable_tqdm", "true"]))


def large_test_set(args: argparse.Namespace, folder: Path, times: int) -> list[Any]:
    corpus = load_corpus(args.data)
    copies = [
        replace(d, id=f"{d.id}-{n}", turns=(Turn("", f"{n} {d.turns[0].user}", d.turns[0].state), *d.turns[1:]))
        for n in range(times)
        for d in corpus.dialogues("test", args.domain)
    ]
    copied = write_corpus(folder / f"data-{times}", corpus.schema, {"test": copies}, name="copies")
    tracker, start = Tracker.from_pretrained(folder / "run"), time.perf_counter()
    evaluate(tracker, copied, folder / f"eval-{times}", [args.domain], tests=["A"])
    return row(f"{len(copies)} test dialogues", sum(len(dialogue.turns) for dialogue in copies), tracker, start)


def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run")
    parser.add_argument("--data", required=True)
    parser.add_argument("--domain", default="taxi")
    args = parser.parse_args()
    rows = [alone(long_dialogues, args, times) for times in (1, 10)]
    with tempfile.TemporaryDirectory() as folder:
        alone(stand_in, args, Path(folder))
        rows += [alone(large_test_set, args, Path(folder), times) for times in (1, 10)]
    print(tabulate(rows, ["", "turns", "tokens fed", "seconds", "ms/token", "peak GB"], floatfmt=".3f"))


if __name__ == "__main__":
    main()
