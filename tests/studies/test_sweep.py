import csv
import itertools
import json
import shutil
import signal

import pytest
import yaml
from support.runs import ROOT, python, start, wait_for

from dst_it.files import write_json
from dst_it.studies.sweep.results import published
from dst_it.studies.sweep.run import dry_run, is_finished, run_cell
from dst_it.studies.sweep.sweep_file import read_sweep
from dst_it.training import parse_options
from dst_it.training.flags import as_flags


def write_sweep(folder, **content):
    (folder / "sweep.yaml").write_text(yaml.safe_dump({"out": str(folder / "runs"), **content}, sort_keys=False))
    return folder / "sweep.yaml"


def test_an_interrupted_sweep_finishes_without_repeating_a_cell_and_carries_on_past_a_failure(
    orders, taught, tmp_path, cli
):
    settings = {
        "model_name_or_path": str(taught()),
        "data": orders.location,
        "max_steps": 2,
        "eval_strategy": False,
        "dtype": "float32",
    }
    variants = {
        "first": {},
        "broken": {"max_length": 5},
        "long": {"max_steps": 60, "save_steps": 2, "trees_per_step": 1},
    }
    file = write_sweep(
        tmp_path, domains=["pizza"], limit=2, source_domains=["coffee"], settings=settings, variants=variants
    )
    first, _, long = (cell.folder for cell in read_sweep(file).cells())

    process = start(python("-m", "dst_it", "sweep", file), tmp_path / "log")
    try:
        wait_for(lambda: any(long.glob("checkpoint-*/seal.json")), process, tmp_path / "log")
    finally:
        process.send_signal(signal.SIGTERM)
    assert process.wait(120) == 128 + signal.SIGTERM and not (long / "dst_it.json").exists()
    assert "raise max_length" in (tmp_path / "log").read_text()
    written = {path: path.stat().st_mtime_ns for path in first.rglob("*")}

    assert "broken, pizza held out, seed 42" in cli.fails("sweep", file)
    record = json.loads((long / "dst_it.json").read_text())
    assert record["resumed_from_step"] > 0 and written == {path: path.stat().st_mtime_ns for path in first.rglob("*")}

    write_sweep(
        tmp_path,
        domains=["pizza"],
        limit=2,
        source_domains=["coffee"],
        settings=settings,
        variants=variants | {"broken": {}},
    )
    assert f"{record['examples']:,} {record['tokens']:,}" in " ".join(cli("sweep", file, "--dry-run").split())
    cli("sweep", file, "--cell", 1)
    assert cli("sweep", file) == "3 finished before, 0 finished now, 0 failed\n"
    assert "coffee (source)" in cli("report", file, "--out", tmp_path / "report")


def test_a_cell_is_no_longer_finished_once_its_starting_weights_change(orders, tiny, tmp_path, cli):
    model = shutil.copytree(tiny(), tmp_path / "start")
    options = {"model_name_or_path": str(model), "data": orders.location, "max_steps": 1, "eval_strategy": False}
    file = write_sweep(tmp_path, domains="pizza", limit=1, variants={"a": options | {"dtype": "float32"}})
    sweep = read_sweep(file)
    (cell,) = sweep.cells()
    run_cell(sweep, cell)
    assert is_finished(sweep, cell)
    weights = bytearray((model / "model.safetensors").read_bytes())
    weights[-4] ^= 1
    (model / "model.safetensors").write_bytes(weights)
    assert "other settings" in cli.fails("sweep", file, "--cell", 0)
    shutil.rmtree(model)
    assert is_finished(sweep, cell)


@pytest.mark.parametrize("file", sorted((ROOT / "recipes" / "sweeps").glob("*.yaml")), ids=lambda path: path.stem)
def test_every_shipped_sweep_has_valid_options_and_decodes_freely(file):
    sweep = read_sweep(file)
    for cell in {cell.variant: cell for cell in sweep.cells()}.values():
        assert parse_options(arguments=as_flags(cell.options))[0].held_out == cell.domain
    assert sweep.decoding == "free"
    tables = yaml.safe_load((ROOT / "dst_it/studies/sweep/published.yaml").read_text())
    rows = [row for name in yaml.safe_load(file.read_text()).get("published", []) for row in tables[name]]
    assert {figure.variant for figure in published(sweep)} == {row["name"] for row in rows}


@pytest.mark.parametrize("file", sorted((ROOT / "benchmarks" / "sweeps").glob("*.yaml")), ids=lambda path: path.stem)
def test_every_measured_sweep_has_valid_options(file):
    for cell in {cell.variant: cell for cell in read_sweep(file).cells()}.values():
        assert parse_options(arguments=as_flags(cell.options))[0].held_out == cell.domain


def test_second_stages_and_a_run_on_every_domain_are_rows_of_one_table(orders, tiny, tmp_path, cli):
    model = tiny("llama", "lines")
    settings = {"model_name_or_path": str(model), "data": orders.location, "max_steps": 1, "dtype": "float32"}
    variants = {
        "zero-shot": {"eval_strategy": False},
        "10%": {"start_from": "zero-shot", "few_shot": 0.1, "few_shot_only": True},
        "everything": {"held_out": "none", "eval_strategy": False},
    }
    domains = [name.upper() for name in orders.schema.names]
    file = write_sweep(tmp_path, domains=domains, seeds=[1, 2], limit=1, chain=9, settings=settings, variants=variants)
    sweep = read_sweep(file)
    cells = sweep.cells()
    assert len(cells) == 2 * (2 * len(domains) + 1)
    assert "has not finished; run cell 0 first" in cli.fails("sweep", file, "--cell", 1)
    assert next(itertools.islice(dry_run(sweep), 1, None))["examples"] > 0

    # Two domains, under two seeds.
    first, second, *others = (*cells[:2], *cells[-3:])
    for cell in (first, second, *others):
        run_cell(sweep, cell)
    record = json.loads((second.folder / "dst_it.json").read_text())
    earlier = json.loads((first.folder / "dst_it.json").read_text())
    assert [stage["command"] for stage in record["earlier_stages"]] == [earlier["command"]]
    assert json.loads((second.folder / "eval/test_A/scores.json").read_text())["chain"] == 9

    page = cli("report", file, "--predictions", "--out", tmp_path / "report")
    copy = tmp_path / "report/predictions/everything/all/seed-2/eval-test_A.jsonl.gz"
    scores = json.loads(cli("score", copy, "--data", orders.location, "--limit", 1, "--json"))
    assert scores["joint"] == json.loads((cells[-1].folder / "eval/test_A/scores.json").read_text())["joint"]
    rows = list(csv.DictReader((tmp_path / "report" / "results.csv").read_text().splitlines()))
    columns = {name: {row["column"] for row in rows if row["variant"] == name} for name in variants}
    assert columns["everything"] == {"all at once", "average", *domains}
    assert columns["zero-shot"] == columns["10%"] == {domains[0], domains[-1]}
    assert '- 10%: trained on 10% of the held-out domain, after "zero-shot"' in page
    assert "- everything: trained on every domain" in page and "- zero-shot" not in page


@pytest.mark.parametrize(
    ("variants", "message"),
    [
        ({"a": {"start_from": "b"}, "b": {}}, "listed above it"),
        ({"a": {"start_from": "a"}}, "listed above it"),
        ({"a": {"held_out": None}, "b": {"start_from": "a"}}, "only one holds a domain out"),
        ({"a": {}, "b": {"start_from": "a", "model_name_or_path": "x"}}, "also sets model_name_or_path"),
        ({"a": {"held_out": "taxi"}}, "which a sweep decides"),
    ],
)
def test_a_variant_that_cannot_start_as_it_says_is_refused(tmp_path, cli, variants, message):
    file = write_sweep(tmp_path, domains="hotel", settings={"data": "demo"}, variants=variants)
    assert message in cli.fails("sweep", file)


def test_published_rows_have_an_average_only_beside_all_five_domains(tmp_path):
    def figures(*domains):
        file = write_sweep(tmp_path, domains=domains, published="t5-base", variants={"a": {"data": "demo"}})
        return {f.column: f.jga for f in published(read_sweep(file)) if f.variant == "PCDST, T5-base, 2.1"}

    assert figures("hotel", "taxi") == {"hotel": 25.94, "taxi": 67.98}
    assert "average" in figures("attraction", "hotel", "restaurant", "taxi", "train")


def test_one_message_lists_every_mistake_of_a_sweep(tmp_path, cli):
    file = write_sweep(tmp_path, domain="hotel", alpha=0.3, seeds=["one"], tests="Z", variants={"a": "big"})
    said = cli.fails("sweep", file)
    for part in ('"domain" (did you mean "domains"?)', 'unknown key "alpha"', '"domains" is missing', "seeds.0: "):
        assert part in said
    assert '"Z" is not one of' in said and "variants.a: " in said


def test_a_sweep_takes_single_values_empty_blocks_and_names_that_yaml_reads_as_other_things(tmp_path):
    text = "out: 2024\ndomains: hotel\nseeds: 7\nsettings: {data: demo}\nvariants:\n  0.5:\n  2024-05-01: {}\n"
    (tmp_path / "sweep.yaml").write_text(text, "utf-8-sig")
    folders = [cell.folder.as_posix() for cell in read_sweep(tmp_path / "sweep.yaml").cells()]
    assert folders == ["2024/0.5/hotel/seed-7", "2024/2024-05-01/hotel/seed-7"]


def test_a_report_replaces_its_own_files_and_no_others(finished, tmp_path, cli):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "results.md").write_bytes(b"# R\xe9sultats")
    for out in (tmp_path / "mine", finished, tmp_path / "runs"):
        assert "already in use" in cli.fails("report", finished, "--out", out)
    assert (tmp_path / "mine" / "results.md").read_bytes() == b"# R\xe9sultats"
    (tmp_path / "mine" / "results.md").write_text("# Results of an earlier sweep")
    assert cli("report", finished, "--out", tmp_path / "mine") == (tmp_path / "mine" / "results.md").read_text()


@pytest.fixture
def finished(tmp_path):
    """A sweep whose JGA is 10 times the seed, plus 10 on taxi."""
    variants = {name: {"alpha": alpha} for name, alpha in {"=a|1%": 0, "b": 0.5, "c": 1}.items()}
    scope = {"domains": ["hotel", "taxi"], "seeds": [1, 2, 3], "tests": ["A", "B"], "published": ["t5-base"]}
    file = write_sweep(tmp_path, **scope, settings={"data": "demo"}, variants=variants)
    for cell in read_sweep(file).cells():
        scores = {
            "jga": 10.0 * cell.seed + 10 * (cell.domain == "taxi"),
            "empty_floor": 5.0,
            "mismatch_ratio": 2.0 * cell.seed,
            "well_formed_jga": 3.0 * cell.seed,
        }
        stamp = {
            "data": {"checksum": "c", "source": "s", "counts": {}},
            "split": "test",
            "limit": None,
            "decoding": "free",
        }
        write_json(
            cell.folder / "settings.json", {"seed": cell.seed, "held_out": cell.domain, "alpha": cell.options["alpha"]}
        )
        for test in "AB":
            write_json(
                cell.folder / "eval" / f"test_{test}" / "scores.json", stamp | {"domains": {cell.domain: scores}}
            )
    return file


def test_tables_give_mean_and_deviation_with_the_floor_and_published_rows(finished, tmp_path, cli):
    (tmp_path / "runs/c/taxi/seed-3/eval/test_A/scores.json").unlink()
    out = tmp_path / "report"
    markdown = " ".join(cli("report", finished, "--out", out).split())
    assert r"| =a\|1% | A | 25.00 ± 10.00 | 20.00 ± 10.00 | 30.00 ± 10.00 |" in markdown
    assert "| c | A | 20.00 ± 7.07 (2 of 3 seeds) | 20.00 ± 10.00 | 25.00 ± 7.07 (2 of 3 seeds) |" in markdown
    assert "| empty floor | | 5.00 | 5.00 | 5.00 |" in markdown and "| b | B | 4.00 | 4.00 | 4.00 |" in markdown
    assert "| b | B | 6.00 | 6.00 | 6.00 |" in markdown.partition("wrong number of slots")[2]
    assert "| PCDST, T5-base, 2.1 (published) | | | 25.94 | 67.98 |" in markdown
    assert r"1\% & A & 25.00 $\pm$ 10.00" in " ".join((out / "results.tex").read_text().split())
    row = next(csv.DictReader((out / "results.csv").read_text().splitlines()))
    assert (row["variant"], row["column"], row["jga"], row["deviation"]) == ("'=a|1%", "average", "25.0", "10.0")
    assert all((out / plot).read_bytes().startswith(b"\x89PNG") for plot in ("alpha.png", "orders.png"))


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("eval/test_A/scores.json", '"checksum": "c"', '"checksum": "d"', "data was"),
        ("eval/test_A/scores.json", '"limit": null', '"limit": 9', "test limit was"),
        ("eval/test_B/scores.json", "free", "guided", "test decoding was"),
        ("settings.json", "0.5", "0.6", "alpha was"),
    ],
)
def test_runs_with_other_data_or_protocol_are_not_averaged(finished, tmp_path, cli, file, old, new, named):
    path = tmp_path / "runs/b/taxi/seed-2" / file
    path.write_text(path.read_text().replace(old, new))
    assert named in cli.fails("report", finished, "--out", tmp_path / "report")
