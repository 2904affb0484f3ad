"""One self-contained page of a run's scores and errors, or of two runs side by side."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from dst_it.corpus import Corpus
from dst_it.corpus.dialogue import Value, items_of
from dst_it.errors import UserError
from dst_it.files import PathLike, read_json, write_lines
from dst_it.folders import require_unused
from dst_it.reports.mistakes import Confidence, Mistake, confidences, find_mistakes, reliability
from dst_it.scoring import Judged, judge, paired_difference, read_predictions, score
from dst_it.scoring.jga import ERRORS, by_domain
from dst_it.scoring.predictions import Key
from dst_it.scoring.tables import bounds, data_line

_DEEPEST = 12
_OURS = b'<!doctype html>\n<meta name="generator" content="dst-it report">'


@dataclass(frozen=True)
class _Run:
    name: str
    turns: list[Judged]
    scores: dict[str, Any]
    mistakes: list[Mistake]
    confidence: list[Confidence]
    """Of each turn."""


def write_error_report(
    out: PathLike,
    runs: Sequence[PathLike],
    corpus: Corpus,
    split: str | None = None,
    limit: int | None = None,
    domains: Sequence[str] = (),
) -> None:
    """Write the page.

    Args:
        out: The HTML file.
        runs: One or two of: an `eval` folder, one of its tests, or a predictions file.
        corpus: The corpus that was predicted.
        split: By default an `eval` folder's own, or else the test split.
        limit: The size of each domain's sample; by default an `eval` folder's own.
        domains: The domains to show; by default those that the predictions have.
    """
    require_unused(out, unless_it_begins=_OURS)
    loaded = [_load(Path(run), corpus, split, limit, domains) for run in runs]
    environment = Environment(
        loader=PackageLoader("dst_it.reports", "page"), autoescape=True, undefined=StrictUndefined
    )
    environment.filters["bounds"] = bounds
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    page = environment.get_template("errors.html.jinja").render(
        runs=loaded,
        data_line=data_line(loaded[0].scores),
        differences=_differences(*loaded) if len(loaded) == 2 else {},
        slots=_by_slot(loaded),
        depths=_by_depth(loaded),
        reliability=[reliability(run.turns, run.confidence) for run in loaded],
        dialogues=_dialogues(loaded),
    )
    write_lines(out, [page])


def _load(path: Path, corpus: Corpus, split: str | None, limit: int | None, domains: Sequence[str]) -> _Run:
    places = [path / "predictions.jsonl", path / "test_A" / "predictions.jsonl"] if path.is_dir() else [path]
    if not (file := next((place for place in places if place.is_file()), None)):
        raise UserError(f"{path}: no predictions here; pass a folder that `dst-it eval` wrote, or a predictions file.")
    beside = file.with_name("scores.json")
    stamp = read_json(beside) if file.name == "predictions.jsonl" and beside.is_file() else {}
    if stamp and stamp["data"]["checksum"] != corpus.checksum:
        raise UserError(f"{path}: was predicted on other data ({stamp['data']['source']}); pass that as --data.")
    split, limit = split or stamp.get("split", "test"), limit or stamp.get("limit")
    turns = judge(read_predictions(file), corpus, split, limit, file, domains)
    name = "/".join((file.parent if stamp else file).resolve().parts[-3 if stamp else -1 :])
    scores = stamp | score(turns, corpus, split, limit)
    return _Run(name, turns, scores, find_mistakes(turns), list(confidences(turns, corpus)))


def _differences(first: _Run, second: _Run) -> dict[str, dict[str, Any]]:
    overall = paired_difference(first.turns, second.turns)
    seconds = by_domain(second.turns)
    domains = {name: paired_difference(turns, seconds[name]) for name, turns in by_domain(first.turns).items()}
    return domains | {"average": overall} if len(domains) > 1 else domains


def _by_slot(runs: list[_Run]) -> list[dict[str, Any]]:
    """Each run's counts for each slot. A slot that the schema lacks may be in one run alone."""
    unused = dict.fromkeys(("gold", *ERRORS), 0)
    begun = [Counter((one.began.prediction.domain, one.slot) for one in run.mistakes) for run in runs]
    rows = []
    for domain in runs[0].scores["domains"]:
        tables = [run.scores["domains"][domain]["slots"] for run in runs]
        for slot in dict.fromkeys(slot for table in tables for slot in table):
            counts = [
                table.get(slot, unused) | {"mistakes": mistakes[domain, slot]}
                for table, mistakes in zip(tables, begun, strict=True)
            ]
            rows.append({"domain": domain, "name": slot, "counts": counts})
    return rows


def _by_depth(runs: list[_Run]) -> list[dict[str, Any]]:
    rows = []
    for depth in range(_DEEPEST + 1):
        groups = [[turn for turn in run.turns if min(turn.prediction.turn, _DEEPEST) == depth] for run in runs]
        if groups[0]:
            rows.append(
                {
                    "label": f"{depth}+" if depth == _DEEPEST else str(depth),
                    "turns": len(groups[0]),
                    "floor": 100 * mean(not turn.gold_slots for turn in groups[0]),
                    "jga": [100 * mean(turn.right for turn in group) for group in groups],
                }
            )
    return rows


def _dialogues(runs: list[_Run]) -> list[dict[str, Any]]:
    """What the page's script shows and filters."""
    dialogues: dict[tuple[str, str], dict[str, Any]] = {}
    mistakes = _mistakes_by_turn(runs)
    for judged in zip(*(run.turns for run in runs), strict=True):
        name, number, domain = judged[0].key
        said = judged[0].dialogue.turns[number]
        gold = judged[0].gold
        slots = [
            {
                "name": slot,
                "gold": _shown(gold.get(slot, "")),
                "predicted": [_shown(turn.prediction.state.get(slot, "")) for turn in judged],
                "errors": [turn.errors.get(slot, "") for turn in judged],
            }
            for slot in sorted(set(gold).union(*(turn.prediction.state for turn in judged)))
        ]
        dialogue = dialogues.setdefault((name, domain), {"id": name, "domain": domain, "turns": []})
        right, begun = [turn.right for turn in judged], mistakes.get(judged[0].key, [])
        dialogue["turns"].append(
            {"system": said.system, "user": said.user, "right": right, "slots": slots, "mistakes": begun}
        )
    return list(dialogues.values())


def _mistakes_by_turn(runs: list[_Run]) -> dict[Key, list[dict[str, Any]]]:
    """Under the turn where each began."""
    by_turn = defaultdict(list)
    for number, run in enumerate(runs):
        confidence = {turn.key: slots for turn, slots in zip(run.turns, run.confidence, strict=True)}
        for mistake in run.mistakes:
            turn, slot = mistake.began, mistake.slot
            by_turn[turn.key].append(
                {
                    "run": number,
                    "slot": slot,
                    "kind": mistake.kind,
                    "gold": _shown(turn.gold.get(slot, "")),
                    "predicted": _shown(turn.prediction.state.get(slot, "")),
                    "confidence": confidence[turn.key].get(slot),
                    "turns": mistake.turns,
                    "alone": mistake.turns_alone,
                }
            )
    return by_turn


def _shown(value: Value) -> str:
    return "; ".join(items_of(value))
