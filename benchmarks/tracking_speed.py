"""Turns a second on Test_A, beside batched `generate` and llama.cpp, with one model and the same prompts.

    python benchmarks/tracking_speed.py runs/smollm2-135m --data data/multiwoz --llama-server "$(which llama-server)"

Each peer first tries its settings on a few dialogues, and runs with the fastest. Every run starts with an empty cache.
Use a source domain: a model that says `none` to everything would make drafts look better than they are.
"""

import argparse
import itertools
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
from tabulate import tabulate

from dst_it import Dialogue, Schema, Tracker
from dst_it.corpus import Domain, Slots, load_corpus
from dst_it.host import tune_process
from dst_it.models.loading import load_merged
from dst_it.models.source import find_model
from dst_it.models.state_tokenizer import StateTokenizer
from dst_it.prompts import Example, ordered_examples
from dst_it.scoring import same_state
from dst_it.tracking.local import LocalBackend

LONGEST = 128
LLAMA_SETTINGS = [(8, "-fa on"), (8, "-fa off"), (4, "-fa on"), (4, "-fa on --spec-type ngram-mod")]

Turns = list[list[Example]]
Timed = tuple[float, list[Slots]]


def ours(backend: LocalBackend, counts: Counter[str], dialogues: Turns, **options: Any) -> Timed:
    fresh = LocalBackend(backend.model, backend.prompt_tokenizer, **options)
    fresh.vocabulary.before_stop(0)  # Reads the vocabulary, which is part of loading.
    start = time.perf_counter()
    states = [prediction.state for prediction in Tracker(fresh).predict(itertools.chain(*dialogues))]
    counts.update(fresh.decoder.counts)
    return time.perf_counter() - start, states


def generate(model: Any, prompt_tokenizer: StateTokenizer, batch_size: int, dialogues: Turns) -> Timed:
    start, examples = time.perf_counter(), list(itertools.chain(*dialogues))
    prompts = [prompt_tokenizer.prompt(example.domain, example.history).ids for example in examples]
    order, states = sorted(range(len(prompts)), key=lambda index: len(prompts[index])), dict[int, Slots]()
    for batch in (order[first : first + batch_size] for first in range(0, len(order), batch_size)):
        inputs = prompt_tokenizer.tokenizer.pad(
            {"input_ids": [prompts[i] for i in batch]}, padding_side="left", return_tensors="pt"
        )
        outputs = model.generate(
            **inputs.to(model.device), max_new_tokens=LONGEST, do_sample=False, eos_token_id=prompt_tokenizer.end
        )
        texts = prompt_tokenizer.tokenizer.batch_decode(
            outputs[:, inputs["input_ids"].shape[1] :], skip_special_tokens=True
        )
        states |= {
            i: prompt_tokenizer.format.parse(examples[i].domain, text).state
            for i, text in zip(batch, texts, strict=True)
        }
    return time.perf_counter() - start, [states[index] for index in range(len(prompts))]


def llama(
    program: str, file: Path, prompt_tokenizer: StateTokenizer, slots: int, options: list[str], dialogues: Turns
) -> Timed:
    import llama_cpp

    with llama_cpp.server(program, file, slots, *options) as url:
        start = time.perf_counter()
        prompts = [
            [prompt_tokenizer.prompt(example.domain, example.history).ids for example in turns] for turns in dialogues
        ]
        texts = llama_cpp.complete(url, prompts, slots, LONGEST)
        states = [prompt_tokenizer.format.parse(dialogues[0][0].domain, text).state for text in texts]
        return time.perf_counter() - start, states


def fastest(settings: dict[str, Callable[[Turns], Timed]], trial: Turns) -> dict[str, Callable[[Turns], Timed]]:
    seconds = {name: round(run(trial)[0], 1) for name, run in settings.items()}
    print("Trials, in seconds:", seconds, flush=True)
    best = min(seconds, key=seconds.__getitem__)
    return {best: settings[best]}


def live_latency(backend: LocalBackend, dialogues: list[Dialogue], domain: Domain) -> str:
    """Few dialogues have 20 turns, so consecutive ones are joined."""
    turns, times = [turn for dialogue in dialogues for turn in dialogue.turns], []
    tracker = Tracker(LocalBackend(backend.model, backend.prompt_tokenizer))
    tracker.track("Hello.", Schema((domain,)))
    for first in range(0, min(100, len(turns) - 19), 20):
        live, marks = tracker.live(Schema((domain,))), [time.perf_counter()]
        for turn in turns[first : first + 20]:
            live.add(turn.user, turn.system)
            marks.append(time.perf_counter())
        times.append([1000 * (after - before) for before, after in itertools.pairwise(marks)])
    first_turn, last_turn = (statistics.median(row[turn] for row in times) for turn in (0, 19))
    return (
        f"Live latency, median of {len(times)} dialogues: {first_turn:.0f} ms at turn 1, {last_turn:.0f} ms at turn 20"
    )


def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run")
    parser.add_argument("--data", required=True)
    parser.add_argument("--domain", default="train")
    parser.add_argument("--limit", type=int, default=16)
    parser.add_argument("--dtype", default="float32")
    parser.add_argument("--llama-server", metavar="PROGRAM")
    args = parser.parse_args()

    corpus = load_corpus(args.data)
    domain, dialogues = corpus.schema[args.domain], corpus.dialogues("validation", args.domain, args.limit)
    turns = [ordered_examples(dialogue, domain) for dialogue in dialogues]
    backend = Tracker.from_pretrained(args.run, dtype=args.dtype).backend
    assert isinstance(backend, LocalBackend)
    prompt_tokenizer, stock = (
        backend.prompt_tokenizer,
        load_merged(find_model(args.run), args.dtype, backend.model.device),
    )
    assert isinstance(prompt_tokenizer, StateTokenizer)
    ours(backend, Counter(), turns[:2])

    counts: dict[str, Counter[str]] = {}
    runs: dict[str, Callable[[Turns], Timed]] = {}
    for decoding, draft in itertools.product(("free", "guided"), (True, False)):
        name = f"dst-it, {decoding}{'' if draft else ', no drafts'}"
        runs[name] = partial(ours, backend, counts.setdefault(name, Counter()), decoding=decoding, draft=draft)
    trial = [examples[:4] for examples in turns[:8]]
    peer = fastest({f"generate, batch {n}": partial(generate, stock, prompt_tokenizer, n) for n in (16, 32)}, trial)
    runs |= peer
    with tempfile.TemporaryDirectory() as folder, torch.no_grad():
        if args.llama_server:
            import llama_cpp

            llama_cpp.write_gguf(stock, prompt_tokenizer.tokenizer, file := Path(folder, "model.gguf"))
            settings: dict[str, Callable[[Turns], Timed]] = {
                f"llama.cpp, {slots} slots, {options}": partial(
                    llama, args.llama_server, file, prompt_tokenizer, slots, options.split()
                )
                for slots, options in LLAMA_SETTINGS
            }
            runs |= fastest(settings, trial)
        results = {}
        for name, run in runs.items():
            results[name] = run(turns)
            print(name, f"{results[name][0]:.1f} s", file=sys.stderr, flush=True)

    gold = [example.gold for examples in turns for example in examples]
    is_same = partial(same_state, matching=corpus.matching)
    (peer_seconds, peer_states), rows = results[next(iter(peer))], []
    for name, (seconds, states) in results.items():
        drafted = counts.get(name, Counter())
        accepted = 100 * drafted["accepted"] / drafted["drafted"] if drafted["drafted"] else None
        jga, same = (100 * statistics.mean(map(is_same, states, other)) for other in (gold, peer_states))
        rows.append([name, len(gold) / seconds, peer_seconds / seconds, jga, same, accepted])
    floor = 100 * statistics.mean(not state for state in gold)
    print(f"{args.domain}: {len(turns)} validation dialogues, {len(gold)} turns, empty floor {floor:.2f}, {args.dtype}")
    headers = ["", "turns/s", "times generate", "JGA", "% as generate", "% of draft tokens accepted"]
    print(tabulate(rows, headers, floatfmt=".2f", missingval="-"))
    print(live_latency(backend, dialogues, domain))


if __name__ == "__main__":
    main()
