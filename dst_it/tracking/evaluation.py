"""Runs Test_A and Test_B over a corpus, on every process, and keeps what is done if it is interrupted."""

import itertools
import json
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from dst_it import processes
from dst_it.corpus import Corpus, Dialogue, Domain
from dst_it.errors import UserError
from dst_it.files import PathLike, read_json, write_json, write_jsonl
from dst_it.folders import differences, require_unused
from dst_it.prompts import ordered_examples
from dst_it.scoring import Prediction, judge, paired_difference, read_predictions, score, scores_table
from dst_it.scoring.tables import bounds
from dst_it.tracking.tracker import Tracker

log = logging.getLogger(__name__)

DialogueDomain = tuple[Dialogue, Domain]


@dataclass(frozen=True)
class Evaluation:
    tests: dict[str, dict[str, Any]]
    """Each test's `scores.json`."""
    gap: dict[str, Any] | None
    """Test_A's average JGA less Test_B's, with its paired interval."""

    def table(self) -> str:
        parts = [f"Test_{test} ({_how(scores)})\n{scores_table(scores)}" for test, scores in self.tests.items()]
        if self.gap:
            parts.append(
                f"Test_A - Test_B: {self.gap['difference']:+.2f} (95% interval {bounds(self.gap['interval'])})"
            )
        return "\n\n".join(parts)


def _how(scores: dict[str, Any]) -> str:
    history = f", {scores['history']['view']} history" if "history" in scores else ""
    return f"{scores['format']['name']} format, {scores['decoding']} decoding{history}"


def evaluate(
    tracker: Tracker,
    corpus: Corpus,
    out: PathLike,
    domains: Sequence[str] = (),
    split: str = "test",
    tests: Sequence[str] = ("A", "B"),
    limit: int | None = None,
) -> Evaluation:
    """Write `out/test_A` and so on. With no `domains`, the model's held-out domain, or else every domain."""
    held_out = tracker.record.get("held_out")
    domains = domains or ([held_out] if held_out in corpus.schema.names else corpus.domains_in(split))
    names = sorted({corpus.schema[domain].name for domain in domains or corpus.schema.names})
    pairs = pairs_to_score(corpus, split, names, limit)
    if tracker.backend.prompt_tokenizer:
        tracker.backend.prompt_tokenizer.require_fit(pairs)
    settings = {"model": tracker.identity, **tracker.settings}
    scope = {"data": corpus.checksum, "domains": names, "split": split, "limit": limit}
    processes.on_main(lambda: _claim(Path(out), settings | scope))

    def run(test: str) -> dict[str, Any]:
        folder = Path(out) / f"test_{test}"
        if not processes.on_main((folder / "scores.json").is_file):
            predictions, seconds = _predict(tracker, pairs, test, folder)
            stamp = {"test": test, **settings, "held_out": held_out, "predict_seconds": round(seconds, 2)}
            processes.on_main(lambda: _finish(folder, predictions, corpus, split, limit, stamp))
        return processes.on_main(lambda: read_json(folder / "scores.json"))

    def gap() -> dict[str, Any]:
        b, a = (judge(read_predictions(Path(out, f"test_{t}/predictions.jsonl")), corpus, split, limit) for t in "BA")
        write_json(Path(out) / "gap.json", difference := paired_difference(b, a))
        return difference

    scores = {test: run(test) for test in tests}
    return Evaluation(scores, processes.on_main(gap) if {"A", "B"} <= scores.keys() else None)


def pairs_to_score(corpus: Corpus, split: str, domains: Sequence[str], limit: int | None) -> list[DialogueDomain]:
    return [(dialogue, corpus.schema[name]) for name in domains for dialogue in corpus.dialogues(split, name, limit)]


def predict_share(
    tracker: Tracker, pairs: Sequence[DialogueDomain], test: str, title: str
) -> Iterator[list[Prediction]]:
    """This process's share of the work, a (dialogue, domain) at a time."""
    share = processes.balanced(pairs, _about_tokens, processes.count())[processes.rank()]
    predictions = tracker.predict(example for pair in share for example in ordered_examples(*pair, test))
    for dialogue, _ in tqdm(share, title, unit="dialogue", leave=False, disable=None if processes.is_main() else True):
        yield list(itertools.islice(predictions, len(dialogue.turns)))


def _about_tokens(pair: DialogueDomain) -> int:
    dialogue, domain = pair
    return sum(len(turn.system + turn.user) // 4 + 8 + 5 * len(domain.slots) for turn in dialogue.turns)


def _claim(out: Path, settings: dict[str, Any]) -> None:
    path = out / "evaluation.json"
    if not path.is_file():
        require_unused(out)
    elif (changed := differences(read_json(path), settings)) and any(out.glob("test_*/*")):
        raise UserError(f"{out}: holds another evaluation ({changed}); choose another folder.")
    write_json(path, settings)


def _predict(tracker: Tracker, pairs: list[DialogueDomain], test: str, folder: Path) -> tuple[list[Prediction], float]:
    """Each finished (dialogue, domain) is appended to a progress file, as one line with the time spent so far."""
    done = processes.on_main(lambda: _read_progress(folder))
    if done:
        log.info("Test_%s: continuing, with %d of %d dialogues done.", test, len(done), len(pairs))
    earlier = max((entry["seconds"] for entry in done.values()), default=0.0)
    folder.mkdir(parents=True, exist_ok=True)
    left, entries = [pair for pair in pairs if (pair[0].id, pair[1].name) not in done], []
    start = time.perf_counter()
    for predictions in predict_share(tracker, left, test, f"Test_{test}"):
        entries.append({"seconds": earlier + time.perf_counter() - start, "rows": [p.to_json() for p in predictions]})
        with (folder / f"progress-{processes.rank()}.jsonl").open("a", encoding="utf-8") as progress:
            progress.write("\n" + json.dumps(entries[-1]))  # A fresh line, in case a kill cut the last one short.
    done |= {_pair_of(entry): entry for entry in processes.gather(entries)}
    rows = (row for dialogue, domain in pairs for row in done[dialogue.id, domain.name]["rows"])
    return [Prediction.from_json(row) for row in rows], max(entry["seconds"] for entry in done.values())


def _read_progress(folder: Path) -> dict[tuple[str, str], dict[str, Any]]:
    done = {}
    for path in folder.glob("progress-*.jsonl"):
        for line in path.read_bytes().splitlines():
            with suppress(ValueError):
                entry = json.loads(line)
                done[_pair_of(entry)] = entry
    return done


def _pair_of(entry: dict[str, Any]) -> tuple[str, str]:
    return entry["rows"][0]["dialogue_id"], entry["rows"][0]["domain"]


def _finish(
    folder: Path, predictions: list[Prediction], corpus: Corpus, split: str, limit: int | None, stamp: dict[str, Any]
) -> None:
    write_jsonl(folder / "predictions.jsonl", (prediction.to_json() for prediction in predictions))
    write_json(folder / "scores.json", score(judge(predictions, corpus, split, limit), corpus, split, limit) | stamp)
    for path in folder.glob("progress-*.jsonl"):
        path.unlink()
