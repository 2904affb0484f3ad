"""The zero-shot settings with one lever taken away at a time, on a sample of validation dialogues.

    python benchmarks/zero_shot_levers.py --data data/multiwoz

It uses FLAN-T5-small, which takes a quarter of the time. A schema or decoding lever is taken from the finished run of
each domain; a training lever needs a run of its own, so it is tried on one domain. Whatever is finished is kept.
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tabulate import tabulate

from dst_it.corpus import Corpus, Domain, Slot, load_corpus
from dst_it.corpus.schema import with_cues
from dst_it.prompts.formats import Questions
from dst_it.prompts.heard import Thresholds
from dst_it.scoring import Judged, judge, paired_difference, read_predictions
from dst_it.scoring.tables import bounds
from dst_it.scoring.values import filled
from dst_it.studies.sweep_file import Cell, read_sweep, slug
from dst_it.tracking import Tracker, evaluate
from dst_it.training import parse_config, train
from dst_it.training.flags import as_flags

SWEEP = Path(__file__).parent / "sweeps" / "zero-shot.yaml"
SMALL = {"model_name_or_path": "google/flan-t5-small", "learning_rate": 1.5e-3}


@dataclass(frozen=True)
class Variant:
    name: str
    slot: Callable[[Slot], Slot] = lambda slot: slot
    keywords: bool = True
    thresholds: Thresholds = field(default_factory=Thresholds)
    tuned: bool = True
    training: dict[str, Any] = field(default_factory=dict)
    only: str = ""
    """The one held-out domain to try it on."""

    def changed(self, domain: Domain) -> Domain:
        return replace(domain.with_slots(map(self.slot, domain.slots)), keywords=domain.keywords * self.keywords)


VARIANTS = [
    Variant("all levers"),
    Variant("no keywords", keywords=False),
    Variant("no values or types", slot=lambda slot: Slot(slot.name, slot.description)),
    Variant("no values for type", lambda s: replace(s, values=()) if s.name == "type" else s, only="attraction"),
    Variant("no descriptions", slot=lambda slot: replace(slot, description="")),
    Variant("every threshold 0.5", thresholds=Thresholds(0.5, 0.5, 0.5, 0.5)),
    Variant("no training", tuned=False),
    Variant("no balance_domains", training={"balance_domains": False}, only="train"),
    Variant("no skip_unchanged", training={"skip_unchanged": 0}, only="train"),
    Variant(
        "FLAN-T5-base", training={"model_name_or_path": "google/flan-t5-base", "learning_rate": 7e-4}, only="train"
    ),
]


def judged(variant: Variant, cell: Cell, corpus: Corpus, args: argparse.Namespace) -> list[Judged]:
    folder = Path(args.out, slug(variant.name), cell.domain)
    run = Path(args.out, slug(variant.name if variant.training else VARIANTS[0].name), cell.domain, "run")
    config = parse_config(as_flags(cell.options | SMALL | variant.training | {"data": args.data, "output_dir": run}))
    model = train(config).folder if variant.tuned else config.start.name
    tracker = Tracker.from_pretrained(model, format=Questions(variant.thresholds))
    changed = replace(corpus, schema=with_cues(list(map(variant.changed, corpus.schema.domains))))
    evaluate(tracker, changed, folder / "eval", [cell.domain], "validation", ["A"], args.dialogues)
    return judge(read_predictions(folder / "eval/test_A/predictions.jsonl"), corpus, "validation", args.dialogues)


def percent(flags: list[bool]) -> float:
    return 100 * sum(flags) / len(flags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", required=True)
    parser.add_argument("--dialogues", type=int, default=100, help="of each domain")
    parser.add_argument("--domains", nargs="+", help="default: all five")
    parser.add_argument("--out", default="results/levers")
    args = parser.parse_args()

    corpus = load_corpus(args.data)
    cells = [cell for cell in read_sweep(SWEEP).cells() if cell.domain in (args.domains or [cell.domain])]
    whole = {cell.domain: judged(VARIANTS[0], cell, corpus, args) for cell in cells}
    floors = {domain: percent([not filled(turn.gold) for turn in turns]) for domain, turns in whole.items()}
    rows: list[dict[str, Any]] = [{"": "empty floor", **floors}]
    for variant in VARIANTS:
        if turns := {c.domain: judged(variant, c, corpus, args) for c in cells if variant.only in ("", c.domain)}:
            change = paired_difference(*([t for domain in turns for t in side[domain]] for side in (whole, turns)))
            scores = {domain: percent([turn.right for turn in turns[domain]]) for domain in turns}
            rows.append({"": variant.name, **scores, "change": change["difference"], "95%": bounds(change["interval"])})
    print(tabulate(rows, "keys", floatfmt=".1f", tablefmt="github"))


if __name__ == "__main__":
    main()
