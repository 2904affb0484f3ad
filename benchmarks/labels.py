"""What labels buy: a tracker tuned on 0, 10, 50 and 200 dialogues of a corpus, and what it forgets on SGD.

    python benchmarks/labels.py --sgd data/sgd --out results/labels --corpus coffee data/coffee-train data/coffee
    python benchmarks/labels.py --sgd data/sgd --out results/labels --corpus coffee data/coffee-train --compare

A corpus is a name, the prepared folder to tune on and, if the test is not that folder's test split, a folder of test
dialogues that was prepared with `--held-back 0`. Give `--corpus` once for each.

`--compare` tries several settings on 50 dialogues and scores the validation split, so no test label chooses one.
Otherwise the settings are those that are given, or else the defaults of `dst-it train`. No run validates while it
trains, so the dialogues that it is tuned on are all the labels that it uses.

The same command continues an interrupted one. `OUT/runs` has the adapters, and `OUT/test` or `OUT/validation` has the
table, the plot and every prediction.
"""

import argparse
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabulate import tabulate

from dst_it import Tracker
from dst_it.corpus import Corpus, load_corpus
from dst_it.errors import UserError, script
from dst_it.files import write_json, write_jsonl, write_lines
from dst_it.host import tune_process
from dst_it.reports.canvas import Canvas, as_typed, save
from dst_it.scoring import Judged, judge, paired_difference, read_predictions
from dst_it.scoring.bootstrap import interval
from dst_it.scoring.sgd import frame_scores
from dst_it.scoring.tables import bounds
from dst_it.studies.sweep.sweep_file import slug
from dst_it.tracking import evaluate
from dst_it.training import parse_options, train
from dst_it.training.flags import as_flags

SIZES = [10, 50, 200]
COMPARED: dict[str, list[Any]] = {"sizes": [50], "learning_rate": [1e-4, 5e-4], "num_train_epochs": [1, 3]}
TUNABLE = {"learning_rate": float, "num_train_epochs": float, "trees_per_step": int}

Row = dict[str, Any]


@dataclass(frozen=True)
class Sample:
    """The dialogues that are scored."""

    corpus: Corpus
    split: str
    limit: int | None = None


@dataclass(frozen=True)
class Scored:
    scores: dict[str, Any]
    turns: list[Judged]


def scored(tracker: Tracker, sample: Sample, folder: Path, copy: Path) -> Scored:
    """Evaluate into `folder`, unless that is done, and keep a `copy` of the predictions."""
    domains = sample.corpus.domains_in(sample.split)
    evaluation = evaluate(tracker, sample.corpus, folder, domains, sample.split, ["A"], sample.limit)
    predictions = read_predictions(folder / "test_A" / "predictions.jsonl")
    turns = judge(predictions, sample.corpus, sample.split, sample.limit)
    write_jsonl(copy, (turn.prediction.to_json() for turn in turns))
    return Scored(evaluation.tests["A"], turns)


def sgd_change(before: Scored, after: Scored, sgd: Corpus) -> dict[str, Any]:
    """The change in official JGA, with its paired interval."""
    frames = zip(frame_scores(before.turns, sgd), frame_scores(after.turns, sgd), strict=True)
    changes = [(dialogue, "all", new - old) for (dialogue, _, old), (_, _, new) in frames]
    difference = after.scores["sgd_jga"]["all"] - before.scores["sgd_jga"]["all"]
    return {"difference": round(difference, 4), "interval": interval(changes)}


def settings_to_try(args: argparse.Namespace) -> list[dict[str, float]]:
    usual = COMPARED if args.compare else {}
    choices = {name: values for name in TUNABLE if (values := vars(args)[name] or usual.get(name))}
    return [dict(zip(choices, values, strict=True)) for values in itertools.product(*choices.values())]


def measure(args: argparse.Namespace, report: Path, name: str, folder: str, test: str | None = None) -> Iterator[Row]:
    """A row for the tracker as it is, and one for each number of dialogues under each choice of settings."""
    corpus, runs = load_corpus(folder), args.out / "runs"
    if args.compare:
        own = Sample(corpus, "validation", args.limit)
    else:
        own = Sample(load_corpus(test), "train", args.limit) if test else Sample(corpus, "test", args.limit)
    sgd = Sample(load_corpus(args.sgd), "validation", args.sgd_limit)
    sizes = args.sizes or (COMPARED["sizes"] if args.compare else SIZES)
    available = len(corpus.dialogues("train"))
    if not all(0 < size <= available for size in sizes):
        raise UserError(f"{folder}: has {available} training dialogues; give --sizes from 1 to that.")

    def both(tracker: Tracker, run: Path, label: str) -> tuple[Scored, Scored]:
        copies = report / "predictions"
        return (
            scored(tracker, own, run / f"eval-{slug(name)}-{report.name}", copies / f"{slug(name)}-{label}.jsonl.gz"),
            scored(tracker, sgd, run / "eval-sgd", copies / f"{slug(name)}-{label}-on-sgd.jsonl.gz"),
        )

    def row(size: int, settings: str, record: dict[str, Any], on_own: Scored, on_sgd: Scored) -> Row:
        return {
            "corpus": name,
            "dialogues": size,
            "settings": settings,
            "minutes": record.get("train_seconds", 0) / 60,
            "tokens": record.get("tokens", 0),
            "command": record.get("command"),
            "jga": on_own.scores["average_jga"],
            "jga_interval": on_own.scores["average_jga_interval"],
            "empty_floor": on_own.scores["average_empty_floor"],
            "gain": paired_difference(own_before.turns, on_own.turns),
            "sgd_jga": on_sgd.scores["sgd_jga"]["all"],
            "sgd_jga_interval": on_sgd.scores["sgd_jga_interval"]["all"],
            "sgd_frames": on_sgd.scores["sgd_jga_frames"]["all"]["scored"],
            "sgd_change": sgd_change(sgd_before, on_sgd, sgd.corpus),
        }

    own_before, sgd_before = both(Tracker.from_pretrained(args.model, dtype=args.dtype), runs / "untuned", "0")
    if "sgd_jga" not in sgd_before.scores:
        raise UserError(f"{args.sgd}: has no frames to score; give --sgd a folder from `dst-it prepare sgd`.")
    yield row(0, "", {}, own_before, sgd_before)
    for settings, size in itertools.product(settings_to_try(args), sizes):
        described = ", ".join(f"{key} {value:g}" for key, value in settings.items()) or "defaults"
        label = slug(f"{size} {described}")
        options = {"model_name_or_path": args.model, "data": folder, "limit": size, "eval_strategy": "no", **settings}
        run = train(*parse_options(arguments=as_flags(options | {"output_dir": runs / slug(name) / label})))
        tracker = run.tracker(dtype=args.dtype)
        yield row(size, described, tracker.record, *both(tracker, run.folder, label))


def table(rows: Sequence[Row]) -> str:
    def change(paired: dict[str, Any]) -> str:
        return f"{paired['difference']:+.2f} ({bounds(paired['interval'])})"

    cells = [
        {
            **{key: row[key] for key in ("corpus", "dialogues", "settings", "minutes", "tokens")},
            "JGA": f"{row['jga']:.2f} ({bounds(row['jga_interval'])})",
            "gain": change(row["gain"]) if row["dialogues"] else "",
            "empty floor": row["empty_floor"],
            "SGD, official JGA": f"{row['sgd_jga']:.2f} ({bounds(row['sgd_jga_interval'])})",
            "change on SGD": change(row["sgd_change"]) if row["dialogues"] else "",
        }
        for row in rows
    ]
    return tabulate(cells, "keys", "github", floatfmt=".2f", intfmt=",")


@as_typed
def plot(path: Path, rows: Sequence[Row]) -> None:
    """A line for each corpus and choice of settings, from the untuned tracker on."""
    sizes = sorted({row["dialogues"] for row in rows})
    lines = list(dict.fromkeys((row["corpus"], row["settings"]) for row in rows if row["dialogues"]))
    has_several_settings = len({settings for _, settings in lines}) > 1
    canvas = Canvas(figsize=(9, 3.8), layout="constrained")
    titles = {"jga": "The corpus that is tuned on", "sgd_jga": "SGD validation, official JGA"}
    for axes, (key, title) in zip(canvas.subplots(1, 2), titles.items(), strict=True):
        for number, (corpus, settings) in enumerate(lines):
            points = [row for row in rows if row["corpus"] == corpus and row["settings"] in ("", settings)]
            points.sort(key=lambda row: row["dialogues"])
            places = [sizes.index(row["dialogues"]) + 0.04 * (number - (len(lines) - 1) / 2) for row in points]
            below = [max(0, row[key] - row[f"{key}_interval"][0]) for row in points]
            above = [max(0, row[f"{key}_interval"][1] - row[key]) for row in points]
            label = f"{corpus}: {settings}" if has_several_settings else corpus
            axes.errorbar(places, [row[key] for row in points], [below, above], marker="o", capsize=3, label=label)
        axes.set(title=title, xlabel="labelled dialogues", ylabel="JGA (%), with 95% intervals")
        axes.set_xticks(range(len(sizes)), list(map(str, sizes)))
    canvas.legend(*canvas.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=2, frameon=False)
    save(canvas, path)


@script
def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--corpus", nargs="+", action="append", required=True, metavar="NAME DIR [TEST_DIR]")
    parser.add_argument("--sgd", required=True, metavar="DIR")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR")
    parser.add_argument("--model", default="builtin")
    parser.add_argument("--compare", action="store_true", help="try several settings, and score validation data")
    parser.add_argument("--sizes", nargs="+", type=int, help="numbers of dialogues; a smaller set is in each larger")
    for name, kind in TUNABLE.items():
        parser.add_argument(f"--{name}", nargs="+", type=kind)
    parser.add_argument("--limit", type=int, help="dialogues of each of the corpus's domains to score (default: all)")
    parser.add_argument("--sgd-limit", type=int, default=5, help="dialogues of each SGD service to score (default: 5)")
    parser.add_argument("--dtype", choices=["float32", "bfloat16", "float16"], help="for scoring")
    args = parser.parse_args()
    if any(len(corpus) not in (2, 3) for corpus in args.corpus):
        parser.error("--corpus takes a name and a folder, and perhaps a folder of test dialogues.")

    report = args.out / ("validation" if args.compare else "test")
    rows = []
    for corpus in args.corpus:
        for row in measure(args, report, *corpus):
            rows.append(row)
            write_json(report / "results.json", rows)
            write_lines(report / "results.md", [table(rows)])
    plot(report / "labels.png", rows)
    print(table(rows))


if __name__ == "__main__":
    main()
