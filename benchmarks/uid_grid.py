"""A five-view grid beside a plain loop, and the memory that preparing a whole split's prompts takes.

    python benchmarks/uid_grid.py speed --data data/topical-chat
    python benchmarks/uid_grid.py memory --data data/topical-chat

The plain loop embeds each pair's utterances when it comes to them, and calls `generate` on batches in file order. Both
sides have the same pairs, models, precision, batch size and allocator settings, and start with nothing cached. Both
times include loading the models.
"""

import argparse
import tempfile
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from dst_it.corpus.chats import Pair
from dst_it.host import peak_memory, tune_process
from dst_it.prompts.replies import MANUAL, instances
from dst_it.studies.frugal import Grid
from dst_it.studies.frugal.chats import ChatStudy
from dst_it.studies.frugal.resources import GridResources

VIEWS = ["recent-1", "recent-4", "semantic-1", "semantic-4", "full"]


class PlainReaders:
    def __init__(self, encoders: Sequence[str]) -> None:
        self.models = {name: SentenceTransformer(name) for name in encoders}

    def vectors(self, encoder: str, texts: Sequence[str]) -> np.ndarray:
        return self.models[encoder].encode(list(texts), normalize_embeddings=True)


def plain_loop(grid: Grid, pairs: Sequence[Pair], name: str, dtype: str, device: torch.device) -> list[str]:
    tokenizer, outputs = AutoTokenizer.from_pretrained(name), []
    model = AutoModelForSeq2SeqLM.from_pretrained(name, dtype=dtype).to(device)
    history_models: Any = PlainReaders(grid.encoders)
    for view in map(grid.view, VIEWS):
        prompts = [MANUAL.fill(next(instances([pair], view, history_models))) for pair in pairs]
        for start in range(0, len(prompts), grid.batch_size):
            batch = tokenizer(prompts[start : start + grid.batch_size], padding=True, return_tensors="pt").to(device)
            ids = model.generate(**batch, min_new_tokens=grid.min_tokens, max_new_tokens=grid.max_tokens)
            outputs += tokenizer.batch_decode(ids, skip_special_tokens=True)
    return outputs


def speed(study: ChatStudy, args: argparse.Namespace) -> None:
    study.pairs = study.pairs[: args.pairs]
    start, inference = time.perf_counter(), study.resources.inference
    ours = [row["output"] for cell in study.cells for row in study.rows(cell)]
    our_seconds, start = time.perf_counter() - start, time.perf_counter()
    theirs = plain_loop(study.grid, study.pairs, args.model, inference.precision, inference.place)
    seconds, same = time.perf_counter() - start, sum(a == b for a, b in zip(ours, theirs, strict=True))
    print(
        f"The first {len(study.pairs)} pairs in {len(VIEWS)} views, {inference.precision}, batches of {args.batch_size}"
    )
    print(f"plain loop {seconds:.1f} s, dst-it {our_seconds:.1f} s: {seconds / our_seconds:.2f} times as fast")
    print(f"{same} of {len(ours)} replies are the same")


def memory(study: ChatStudy) -> None:
    for cell in study.cells:
        start, tokens = time.perf_counter(), study.token_count(cell).prompt_tokens
        seconds, peak = time.perf_counter() - start, peak_memory() / 1e9
        print(f"{cell.setting}: {len(tokens):,} prompts, {sum(tokens):,} tokens, {seconds:.0f} s, peak {peak:.2f} GB")


def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["speed", "memory"])
    parser.add_argument("--data", required=True)
    parser.add_argument("--model", default="google/flan-t5-base")
    parser.add_argument("--encoders", nargs="+", default=["sentence-transformers/all-MiniLM-L6-v2"])
    parser.add_argument("--pairs", type=int, default=64)
    parser.add_argument("--batch-size", type=int, default=16)
    parser.add_argument("--dtype", default="auto")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as out:
        options = {key: vars(args)[key] for key in ("data", "encoders", "batch_size", "dtype")}
        views = VIEWS if args.measure == "speed" else ["semantic-4", "full"]
        study = ChatStudy(
            GridResources(Grid.model_validate(options | {"out": out, "models": args.model, "history": views}))
        )
        if args.measure == "speed":
            speed(study, args)
        else:
            memory(study)


if __name__ == "__main__":
    main()
