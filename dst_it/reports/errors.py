"""One self-contained page of a run's scores and errors, or of two runs side by side."""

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
from dst_it.scoring import Judged, judge, paired_difference, read_predictions, score
from dst_it.scoring.jga import ERRORS, by_domain
from dst_it.scoring.tables import bounds, data_line

_DEEPEST = 12
_OURS = b'<!doctype html>\n<meta name="generator" content="dst-it report">'


@dataclass(frozen=True)
class _Run:
    name: str
    turns: list[Judged]
    scores: dict[str, Any]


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
    return _Run(name, turns, stamp | score(turns, corpus, split, limit))


def _differences(first: _Run, second: _Run) -> dict[str, dict[str, Any]]:
    overall = paired_difference(first.turns, second.turns)
    seconds = by_domain(second.turns)
    domains = {name: paired_difference(turns, seconds[name]) for name, turns in by_domain(first.turns).items()}
    return domains | {"average": overall} if len(domains) > 1 else domains


def _by_slot(runs: list[_Run]) -> list[dict[str, Any]]:
    """Each run's counts for each slot. A slot that the schema lacks may be in one run alone."""
    unused = dict.fromkeys(("gold", *ERRORS), 0)
    rows = []
    for domain in runs[0].scores["domains"]:
        tables = [run.scores["domains"][domain]["slots"] for run in runs]
        for slot in dict.fromkeys(slot for table in tables for slot in table):
            rows.append({"domain": domain, "name": slot, "counts": [table.get(slot, unused) for table in tables]})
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
        dialogue["turns"].append(
            {"system": said.system, "user": said.user, "right": [turn.right for turn in judged], "slots": slots}
        )
    return list(dialogues.values())


def _shown(value: Value) -> str:
    return "; ".join(items_of(value))
