"""Runs Test_A and Test_B over a corpus, on every process, and keeps what is done if it is interrupted."""

import itertools
import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from dst_it import processes
from dst_it.corpus import Corpus, Dialogue, Domain
from dst_it.errors import UserError
from dst_it.files import PathLike, read_json, write_json, write_jsonl
from dst_it.folders import Settings, claim
from dst_it.prompts import Format, ordered_examples
from dst_it.scoring import Prediction, judge, paired_difference, read_predictions, score_predictions, scores_table
from dst_it.scoring.tables import bounds
from dst_it.tracking.progress import Piece, Progress
from dst_it.tracking.tracker import Tracker
from dst_it.tracking.turns import TurnResult

log = logging.getLogger(__name__)

DialogueDomain = tuple[Dialogue, Domain]


@dataclass(frozen=True)
class Evaluation:
    """The scores that `evaluate` or `Run.test` measured."""

    tests: dict[str, dict[str, Any]]
    """For each test, such as "A", the content of its `scores.json`."""
    gap: dict[str, Any] | None
    """Test_A's average JGA less Test_B's, with its paired interval."""

    def table(self) -> str:
        """The scores as text, with a table for each test."""
        parts = [f"Test_{test} ({_how(scores)})\n{scores_table(scores)}" for test, scores in self.tests.items()]
        if self.gap:
            parts.append(
                f"Test_A - Test_B: {self.gap['difference']:+.2f} (95% interval {bounds(self.gap['interval'])})"
            )
        return "\n\n".join(parts)


def _how(scores: dict[str, Any]) -> str:
    history = f", {scores['history']['view']} history" if "history" in scores else ""
    shots = (
        f"; few-shot, trained on {100 * scores['few_shot']:g}% of {scores['held_out']}" if "few_shot" in scores else ""
    )
    return f"{scores['format']['name']} format, {scores['decoding']} decoding{history}{shots}"


def evaluate(
    tracker: Tracker,
    corpus: Corpus,
    out: PathLike,
    domains: Sequence[str] = (),
    split: str = "test",
    tests: Sequence[str] = ("A", "B"),
    limit: int | None = None,
    joint: bool = False,
) -> Evaluation:
    """Score a tracker, and write `out/test_A` and so on. A test that `out` holds, in whole or part, is not repeated.

    Args:
        tracker: The model.
        corpus: The labelled dialogues.
        out: A new folder, or one that holds an evaluation of the same model, settings and data.
        domains: By default the model's held-out domain, or else every domain.
        split: The split of the corpus.
        tests: The orders to put the slots in.
        limit: The size of a seeded sample of each domain's dialogues.
        joint: Score every domain, and also the JGA over all of them at once. For that, each dialogue of the split, or
            of a sample of `limit`, is also asked about the domains that it lacks.
    """
    out = Path(out)
    held_out = tracker.record.get("held_out")
    if joint and domains:
        raise UserError("the JGA over all domains at once needs every domain; name none, or drop --joint.")
    if joint:
        domains = corpus.domains_in(split)
    domains = domains or ([held_out] if held_out in corpus.schema.names else corpus.domains_in(split))
    names = sorted({corpus.schema[domain].name for domain in domains or corpus.schema.names})
    pairs = pairs_to_score(corpus, split, names, limit)
    if joint:
        pairs = _with_every_domain(pairs, corpus, split, limit)
    if tracker.backend.prompt_tokenizer:
        tracker.backend.prompt_tokenizer.require_fit(pairs)
    stamp = {"model": tracker.identity, **tracker.settings, "held_out": held_out}
    if tracker.record.get("few_shot"):
        stamp["few_shot"] = tracker.record["few_shot"]
    scope = {"data": corpus.checksum, "domains": names, "split": split, "limit": limit}
    settings = processes.on_main(lambda: tracker.fingerprint) | tracker.settings | scope
    if joint:
        settings["joint"] = True

    def is_finished(test: str) -> bool:
        return (out / f"test_{test}" / "scores.json").is_file()

    def run(test: str) -> dict[str, Any]:
        folder = out / f"test_{test}"
        if not processes.on_main(lambda: is_finished(test)):
            progress = Progress(folder, key=_pair_of)
            predictions, seconds = _predict(tracker, pairs, test, progress)
            facts = {"test": test, **stamp, "predict_seconds": round(seconds, 2)}
            processes.on_main(lambda: _finish(folder, predictions, corpus, split, limit, facts))
            processes.on_main(progress.delete)
        return processes.on_main(lambda: read_json(folder / "scores.json"))

    def gap() -> dict[str, Any]:
        b, a = (judge(read_predictions(out / f"test_{t}/predictions.jsonl"), corpus, split, limit) for t in "BA")
        difference = paired_difference(b, a)
        write_json(out / "gap.json", difference)
        return difference

    with claim(
        out,
        settings,
        has_work=lambda folder: any(folder.glob("test_*/*")),
        file="evaluation.json",
        keys=["model", *scope],
        upgrade=lambda stored: _upgraded(stored, settings, out, all(map(is_finished, tests))),
        kind="an evaluation",
        option="--out",
    ):
        scores = {test: run(test) for test in tests}
        return Evaluation(scores, processes.on_main(gap) if {"A", "B"} <= scores.keys() else None)


def with_chain(format: Format, chain: int, option: str) -> Format:
    """The format, set to ask `chain` slots in a row. `option` is what a message calls that setting."""
    if "chain" not in format.tracking_settings:
        raise UserError(f"the {format.name} format has no chain of questions; drop {option}.")
    return format.with_fields(chain=chain)


def pairs_to_score(corpus: Corpus, split: str, domains: Sequence[str], limit: int | None) -> list[DialogueDomain]:
    return [(dialogue, corpus.schema[name]) for name in domains for dialogue in corpus.dialogues(split, name, limit)]


def _with_every_domain(
    pairs: Sequence[DialogueDomain], corpus: Corpus, split: str, limit: int | None
) -> list[DialogueDomain]:
    """`pairs`, and each dialogue of the split's sample with every domain. A dialogue's pairs are side by side."""
    wanted = {(dialogue.id, domain.name) for dialogue, domain in pairs}
    sampled = {dialogue.id for dialogue in corpus.dialogues(split, limit=limit)}
    everything = itertools.product(corpus.split(split), corpus.domains_in(split))
    return [(d, corpus.schema[name]) for d, name in everything if d.id in sampled or (d.id, name) in wanted]


def results_by_pair(
    tracker: Tracker, pairs: Sequence[DialogueDomain], test: str, title: str
) -> Iterator[list[TurnResult]]:
    """The turns of each (dialogue, domain) as it is finished, in order, under a progress bar with this title."""
    results = tracker.turn_results(example for pair in pairs for example in ordered_examples(*pair, test))
    for dialogue, _ in tqdm(pairs, title, unit="dialogue", leave=False, disable=None if processes.is_main() else True):
        yield list(itertools.islice(results, len(dialogue.turns)))


def predict_share(
    tracker: Tracker, pairs: Sequence[DialogueDomain], test: str, title: str
) -> Iterator[list[Prediction]]:
    """This process's share of the work, a (dialogue, domain) at a time."""
    share = processes.balanced(pairs, _about_tokens, processes.count())[processes.rank()]
    for results in results_by_pair(tracker, share, test, title):
        yield [result.prediction() for result in results]


def _about_tokens(pair: DialogueDomain) -> int:
    dialogue, domain = pair
    return sum(len(turn.system + turn.user) // 4 + 8 + 5 * len(domain.slots) for turn in dialogue.turns)


def _upgraded(stored: Settings, now: Settings, out: Path, is_finished: bool) -> Settings:
    """What an earlier release did not record is taken to be as it is now."""
    if "model_files" in stored:
        return stored
    unrecorded = {key: now.get(key) for key in ("model_files", "base_model", "endpoint", "max_length")}
    if unrecorded["base_model"] or unrecorded["endpoint"]:
        log.warning("%s is from a release that recorded no endpoint or base model, so those are not compared.", out)
    # Such scores can be shown, but today's tracker has no rules, so it cannot add to them.
    if is_finished and "thresholds" in stored and now["format"]["name"] == "questions":
        log.warning("%s was measured with the rules of an earlier release; choose another --out to measure again.", out)
        stored = stored | {"format": now["format"], "thresholds": None}
    return unrecorded | stored


def _predict(
    tracker: Tracker, pairs: list[DialogueDomain], test: str, progress: Progress
) -> tuple[list[Prediction], float]:
    """Each finished (dialogue, domain) is kept with the time spent so far."""
    done = processes.on_main(lambda: {key: progress[key] for key in progress.done()})
    if done:
        log.info("Test_%s: continuing, with %d of %d dialogues done.", test, len(done), len(pairs))
    earlier = max((piece["seconds"] for piece in done.values()), default=0.0)
    left = [(dialogue, domain) for dialogue, domain in pairs if (dialogue.id, domain.name) not in done]
    pieces, start = [], time.perf_counter()
    for predictions in predict_share(tracker, left, test, f"Test_{test}"):
        pieces.append({"seconds": earlier + time.perf_counter() - start, "rows": [p.to_json() for p in predictions]})
        progress.add(pieces[-1])
    done |= {_pair_of(piece): piece for piece in processes.gather(pieces)}
    rows = (row for dialogue, domain in pairs for row in done[dialogue.id, domain.name]["rows"])
    return [Prediction.from_json(row) for row in rows], max(piece["seconds"] for piece in done.values())


def _pair_of(piece: Piece) -> tuple[str, str]:
    return piece["rows"][0]["dialogue_id"], piece["rows"][0]["domain"]


def _finish(
    folder: Path, predictions: list[Prediction], corpus: Corpus, split: str, limit: int | None, stamp: dict[str, Any]
) -> None:
    write_jsonl(folder / "predictions.jsonl", (prediction.to_json() for prediction in predictions))
    write_json(folder / "scores.json", score_predictions(predictions, corpus, split, limit) | stamp)
