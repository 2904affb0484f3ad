"""Turns a second of a batch, beside `generate`, llama.cpp and CTranslate2, with one model and the same questions.

    python benchmarks/tracking_speed.py --data data/sgd --dtype bfloat16 --llama-server "$(which llama-server)"
    python benchmarks/tracking_speed.py --data data/coffee --split train --pin generate=16 "llama.cpp=16 -fa on -kvu"

The model is a Llama in the changes format. The sample goes round the corpus's unseen domains, or all if it has none,
with one domain to a dialogue. Every run has the same threads, a loaded model and an empty cache. A peer that is not
pinned first tries its settings on a few turns, and runs with the fastest. The two slow peers track only the start of
the sample; each ratio is to dst-it on the same turns.
"""

import argparse
import itertools
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import matrix_limit
import peer_generate
import torch
from tabulate import tabulate
from transformers import PreTrainedModel

from dst_it import Tracker
from dst_it.corpus import Corpus, Slots, load_corpus
from dst_it.host import tune_process
from dst_it.models.line_tokenizer import LineTokenizer
from dst_it.models.loading import load_merged
from dst_it.models.source import BUILTIN, find_model
from dst_it.prompts import Example, ordered_examples
from dst_it.scoring import same_state
from dst_it.tracking.backend import Backend
from dst_it.tracking.local import LocalBackend

PEERS = ("generate", "llama.cpp", "ctranslate2")

Dialogues = list[list[Example]]


@dataclass(frozen=True)
class Side:
    name: str
    precision: str
    settings: Sequence[str]
    start: Callable[[str], AbstractContextManager[Backend]]
    """Gives a backend with one of the settings."""
    is_slow: bool = True


@dataclass(frozen=True)
class Run:
    seconds: float
    states: list[Slots]


def sample(corpus: Corpus, split: str) -> Dialogues:
    """A seeded sample, in an order whose every start is spread over the domains."""
    present = corpus.domains_in(split)
    names = [name for name in present if name in corpus.unseen] or present
    rng, columns = random.Random(0), [corpus.dialogues(split, name) for name in names]
    chosen: dict[str, list[Example]] = {}
    for row in itertools.zip_longest(*(rng.sample(column, min(len(column), 100)) for column in columns)):
        for name, dialogue in zip(names, row, strict=True):
            if dialogue and dialogue.id not in chosen:
                chosen[dialogue.id] = ordered_examples(dialogue, corpus.schema[name])
    return list(chosen.values())


def leading(dialogues: Dialogues, turns: int) -> Dialogues:
    """The fewest first dialogues that have this many turns."""
    return dialogues[: 1 + sum(total < turns for total in itertools.accumulate(map(len, dialogues)))]


def timed(backend: Backend, dialogues: Dialogues) -> Run:
    tracker, start = Tracker(backend), time.perf_counter()
    states = [prediction.state for prediction in tracker.predict(itertools.chain(*dialogues))]
    return Run(time.perf_counter() - start, states)


def run_side(side: Side, setting: str, dialogues: Dialogues) -> Run:
    with side.start(setting) as backend:
        run = timed(backend, dialogues)
    print(f"{side.name}, {side.precision}, {setting}: {len(run.states)} turns in {run.seconds:.1f} s", file=sys.stderr)
    return run


def best_settings(side: Side, dialogues: Dialogues) -> list[str]:
    """Those worth a whole run. A server's trial is many first turns, whose caches are short, so it gets two."""
    fullest = max(dialogues, key=lambda turns: len(turns[0].gold))
    trial = [fullest[:2]] if side.is_slow else [turns[:1] for turns in dialogues[:16]]
    ranked = sorted(side.settings, key=lambda setting: run_side(side, setting, trial).seconds)
    return ranked[: 1 if side.is_slow else 2]


def peer_sides(args: argparse.Namespace, stock: PreTrainedModel, lines: LineTokenizer, folder: Path) -> Iterator[Side]:
    """Each model is converted only when its turn comes. The optional libraries are imported likewise."""
    dtypes = dict.fromkeys([args.dtype, "int8"] if args.int8 else [args.dtype])
    stock_dtype = str(stock.dtype).removeprefix("torch.")
    if "llama.cpp" in args.peers:
        import peer_llama_cpp

        for dtype in dict.fromkeys([stock_dtype, *dtypes]):  # On some CPUs its BF16 is faster than its Q8_0.
            peer_llama_cpp.write_gguf(stock, lines.tokenizer, folder / "model.gguf", dtype)
            server = partial(peer_llama_cpp.started, lines, args.llama_server, folder / "model.gguf", dtype)
            yield Side("llama.cpp", peer_llama_cpp.TYPES[dtype], peer_llama_cpp.SETTINGS, server, is_slow=False)
    if "ctranslate2" in args.peers:
        import peer_ctranslate2

        peer_ctranslate2.convert(stock, lines.tokenizer, folder)
        for dtype in map(peer_ctranslate2.compute_type, dtypes):
            generator = partial(peer_ctranslate2.started, lines, folder, dtype)
            yield Side("ctranslate2", dtype, peer_ctranslate2.SETTINGS, generator)
    if "generate" in args.peers:
        yield Side(
            "generate",
            stock_dtype,
            peer_generate.SETTINGS,
            lambda size: nullcontext(peer_generate.GeneratePeer(lines, stock, int(size))),
        )


def figures(run: Run, ours: Run, dialogues: Dialogues, corpus: Corpus) -> list[float]:
    """The table's numbers for one run, beside ours on the same dialogues."""
    gold = [example.gold for turns in dialogues for example in turns]
    is_right = partial(same_state, matching=corpus.matching)
    jga, our_jga = (100 * statistics.fmean(map(is_right, each.states, gold)) for each in (run, ours))
    same = 100 * statistics.fmean(theirs == mine for theirs, mine in zip(run.states, ours.states, strict=True))
    speeds = [len(gold) / run.seconds, len(gold) / ours.seconds, run.seconds / ours.seconds]
    return [len(gold), *speeds, jga, our_jga, same]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", nargs="?", default=BUILTIN)
    parser.add_argument("--data", required=True)
    parser.add_argument("--split", default="test")
    parser.add_argument("--turns", type=int, default=160, help="for dst-it and llama.cpp, in whole dialogues")
    parser.add_argument("--slow-turns", type=int, default=30, help="for generate and CTranslate2")
    parser.add_argument(
        "--dtype", choices=["float32", "bfloat16", "int8"], default="float32", help="a peer may need a better one"
    )
    parser.add_argument("--int8", action="store_true", help="also run llama.cpp and CTranslate2 in 8 bits")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    parser.add_argument("--pin", nargs="+", default=[], metavar="PEER=SETTING", help="as the table prints it")
    parser.add_argument("--llama-server", default="llama-server", metavar="PROGRAM")
    args = parser.parse_args()
    args.pin = {name: setting for name, _, setting in (pin.partition("=") for pin in args.pin)}
    if args.pin.keys() - set(PEERS):
        parser.error(f"--pin takes PEER=SETTING, where PEER is one of {', '.join(PEERS)}")
    if "llama.cpp" in args.peers and not shutil.which(args.llama_server):
        parser.error(f"{args.llama_server} is not a program; give --llama-server, or leave llama.cpp out of --peers")
    return args


def main() -> None:
    tune_process(only_tracking=True)
    args = parse_arguments()
    torch.set_num_threads(args.threads)
    corpus = load_corpus(args.data)
    whole = leading(sample(corpus, args.split), args.turns)
    part = leading(whole, args.slow_turns)

    loaded = Tracker.from_pretrained(args.model, dtype=args.dtype, device="cpu").backend
    assert isinstance(loaded, LocalBackend)
    lines = loaded.prompt_tokenizer
    if not isinstance(lines, LineTokenizer):
        raise SystemExit(f"{args.model} is in the {loaded.format.name} format; this needs a model in changes.")
    stock = load_merged(find_model(args.model), "bfloat16" if args.dtype == "int8" else args.dtype, torch.device("cpu"))

    timed(loaded, [whole[-1][:2]])
    backend = LocalBackend(loaded.model, lines)
    ours, ours_on_part = timed(backend, whole), timed(LocalBackend(loaded.model, lines), part)
    rows = [["dst-it", args.dtype, "", *figures(ours, ours, whole, corpus)]]
    tokens = backend.decoder.counts["tokens"]
    reached = matrix_limit.flops_per_token(stock) * tokens / ours.seconds
    limit = matrix_limit.best_flops_per_second(stock, args.dtype)

    with tempfile.TemporaryDirectory() as folder:
        for side in peer_sides(args, stock, lines, Path(folder)):
            dialogues, beside = (part, ours_on_part) if side.is_slow else (whole, ours)
            settings = [args.pin[side.name]] if side.name in args.pin else best_settings(side, dialogues)
            runs = {setting: run_side(side, setting, dialogues) for setting in settings}
            setting, run = min(runs.items(), key=lambda item: item[1].seconds)
            rows.append([side.name, side.precision, setting, *figures(run, beside, dialogues, corpus)])

    print(f"{args.data}, {args.split} split: {len(whole)} dialogues; threads: {args.threads}\n")
    headers = ["", "precision", "setting", "turns", "turns/s", "dst-it's", "ratio", "JGA", "dst-it's", "% same states"]
    print(tabulate(rows, headers, "github", floatfmt=".2f"))
    print(f"\ndst-it fed {tokens} tokens, {tokens / ours.seconds:.0f} a second. In the layers' matrix products that is")
    print(f"{reached / 1e9:.0f} GFLOP/s, {reached / limit:.0%} of oneDNN's best at those shapes, {limit / 1e9:.0f}.")


if __name__ == "__main__":
    main()
