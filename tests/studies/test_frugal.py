import csv
import gzip
import json
import re
import runpy
import shutil
import sqlite3
from statistics import mean

import pytest
import yaml
from support.runs import ROOT
from support.servers import serving
from transformers import AutoTokenizer

from dst_it.corpus import Dialogue, Schema, Turn
from dst_it.corpus.prepared import write_corpus
from dst_it.errors import UserError
from dst_it.files import read_json, read_text, write_json
from dst_it.folders import lock
from dst_it.models.generators import LocalGenerator
from dst_it.models.history.models import SentenceEncoder
from dst_it.models.memo import Memo
from dst_it.prompts import FORMATS
from dst_it.prompts.replies import MANUAL, parse_template
from dst_it.studies.frugal import read_grid, run_grid
from dst_it.studies.frugal.grid_file import GridCell
from dst_it.studies.frugal.results import Results, Scored, pareto_front, summed_up
from dst_it.studies.frugal.search import reworded


@pytest.fixture
def grid(tiny, bert, chats, tmp_path):
    """grid(...) writes a small grid's file, with those keys changed."""

    def write(**changes):
        content = {"data": chats.location, "out": str(tmp_path / "out"), "tokenizer": str(tiny("t5")), "limit": 6}
        content |= {"models": {"t5": str(tiny("t5"))}, "min_tokens": 2, "max_tokens": 5, "summary_tokens": 4}
        content |= {"encoders": str(bert("encoder")), "summarizers": {"bart": str(tiny("bart"))}}
        content |= {"metrics": [{"deb": str(bert("deb"))}], **changes}
        (tmp_path / "grid.yaml").write_text(
            yaml.safe_dump({k: v for k, v in content.items() if v is not None}, sort_keys=False)
        )
        return tmp_path / "grid.yaml"

    return write


@pytest.fixture
def computed(monkeypatch):
    """Every (model, input) that a writer or an encoder really works on."""
    seen = []

    def watched(method):
        def run(self, inputs, *more):
            seen.extend((self.source.name, text) for text in inputs)
            return method(self, inputs, *more)

        return run

    for kind, name in ((LocalGenerator, "_write"), (SentenceEncoder, "embed")):
        monkeypatch.setattr(kind, name, watched(getattr(kind, name)))
    return seen


def table(out):
    return list(csv.DictReader((out / "results.csv").read_text().splitlines()))


def replies(out, name):
    return [json.loads(line) for line in read_text(out / "replies" / f"{name}.jsonl.gz").splitlines()]


def completion(text):
    return 200, {"choices": [{"index": 0, "text": text, "message": {"role": "assistant", "content": text}}]}


def test_a_grid_gives_tables_plots_and_an_answer_and_when_extended_repeats_nothing(
    grid, tiny, bert, trained, computed, tmp_path, cli
):
    out, models = tmp_path / "out", {"=t5": str(tiny("t5")), "adapter": str(trained())}
    cli("uid", grid(models=models, history=["Recent-1", "semantic-1"], limit=4))
    more = [{"history": "summary", "exemplar": True, "background": "bart"}]
    metrics = [{"DEB": str(bert("deb"))}, {"bleurt": str(bert("bleurt"))}]
    file = grid(models=models, history=["recent-1", "semantic-1", "semantic-2", "full"], also=more, metrics=metrics)
    shown = cli("uid", file)
    assert len(computed) == len(set(computed)) and len({model for model, _ in computed}) == 4
    assert f"Most DEB ({bert('deb')}) for each token" in shown and f"BLEURT ({bert('bleurt')})" in shown
    assert all((out / f"{plot}.png").read_bytes().startswith(b"\x89PNG") for plot in ("lengths", "quality", "ranks"))
    assert r"\toprule" in (out / "results.tex").read_text()

    cells = [replies(out, str(path.relative_to(out / "replies"))[:-9]) for path in out.glob("replies/*/*")]
    assert len(cells) == 10 and len({tuple(row["pair"] for row in rows) for rows in cells}) == 1
    assert "About Person" in replies(out, "t5/summary-bart-background-bart-exemplar")[0]["prompt"]
    tokenizer, deb = AutoTokenizer.from_pretrained(tiny("t5")), f"DEB ({bert('deb')})"
    length = mean(
        len(tokenizer.encode(r["prompt"]) + tokenizer.encode(r["output"])) for r in replies(out, "adapter/full")
    )
    t5, adapter, both = (row for row in table(out) if row["history"] == "full")
    assert (t5["model"], both["model"]) == ("'=t5", "mean of models")
    assert float(adapter[f"UID(a=2) of {deb}"]) == pytest.approx(100 * float(adapter[deb]) ** 2 / length, rel=1e-4)
    uids = [float(row[f"UID(a=1) of {deb}"]) for row in (t5, adapter, both)]
    assert uids[2] == pytest.approx(mean(uids[:2]), abs=1e-3)

    computed.clear()
    (out / "cache.sqlite").unlink()
    assert cli("uid", file, "--rescore") == shown and not computed
    assert "other pairs" in cli.fails("uid", file, "--rescore", "--limit", 7)
    assert "limit was 6, is now 5" in cli.fails("uid", file, "--limit", 5)
    assert "name was" in cli.fails("uid", grid(models={"adapter": str(tiny())}, history="full"), "--rescore")
    assert "split was" in cli.fails("uid", file, "--split", "validation")


def test_an_endpoint_is_billed_by_the_dry_run_asked_once_and_its_empty_replies_are_scored(
    grid, tiny, meteor, chats, tmp_path, cli
):
    asked, pairs = [], chats.pairs("test", limit=6)

    def answer(method, path, headers, body):
        if len(asked) == 3 and not broken:
            broken.append(True)
            return 400, {"error": "once"}
        asked.append(prompt := json.loads(body)["messages"][0]["content"])
        return completion(pairs[0].reply.text if pairs[0].context[-1].text in prompt else "")

    def bill():
        return cli("uid", file, "--dry-run", "--price", 2e6, 1e6).splitlines()[-2].replace(",", "").split()[2:]

    with serving(answer) as url:
        model, broken = {"name": "big", "endpoint": url, "concurrency": 1}, []
        file = grid(models=[model], history=["none", "recent-1"], metrics="meteor")
        before = bill()
        assert not asked and "failed: 400" in cli.fails("uid", file) and len(asked) == 3
        cli("uid", file)
    tokens = sum(len(AutoTokenizer.from_pretrained(tiny("t5")).encode(prompt)) for prompt in asked)
    count = len(set(asked))
    assert len(asked) == count and before == [*map(str, (count, tokens, 5 * count)), f"{2 * tokens + 5 * count}.00"]
    assert bill() == ["0", "0", "0", "0.00"]
    outputs = [row["output"] for row in replies(tmp_path / "out", "big/none")]
    assert "" in outputs
    assert float(table(tmp_path / "out")[0]["METEOR (nltk)"]) == pytest.approx(
        100 * mean(meteor.scores(pairs, outputs)), abs=1e-3
    )


def test_a_dry_run_generates_nothing(grid, computed, tiny, cli):
    file = grid(history="summary", template=["manual", "perplexity"], search={"paraphraser": str(tiny())})
    *cells, total = cli("uid", file, "--dry-run").splitlines()[2:-1]
    assert "summary:bart + perplexity template" in cells[1] and total.split()[2] == "12" and not computed


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"metrics": [{"bleurt": "./missing"}]}, "neither a folder"),
        ({"metrics": ["bleurt"]}, "{bleurt: CHECKPOINT}"),
        ({"history": ["full", "semantic-1"], "encoders": "./missing"}, "neither a folder"),
        ({"history": ["full", "recnt-2"]}, 'did you mean "recent-2"'),
        ({"history": ["full", "previous-state"]}, "which have no state"),
        ({"history": "summary:pegasus"}, "not under summarizers"),
        ({"template": ["manual", "perplexity"]}, "needs candidates"),
        ({"template": ["manual", "missing.txt"]}, "missing.txt"),
        ({"histroy": "full"}, 'unknown key "histroy" (did you mean "history"?)'),
        ({"lmit": 3, "search": {"file": "x"}}, '"search.file" (did you mean "files"?); unknown key "lmit"'),
        ({"models": [{"name": "m", "format": "compact"}]}, "remove format"),
        ({"models": ["m", {"name": "m", "max_length": 9}]}, "listed twice"),
        ({"device": "gpu"}, 'device "gpu" cannot be used'),
        ({"limit": 0}, "limit: Input should be greater than 0"),
        ({"data": "demo"}, "is for chats"),
    ],
    ids=str,
)
def test_a_mistake_is_named_before_anything_is_generated(grid, computed, cli, changes, message):
    assert message in cli.fails("uid", grid(**changes)) and not computed


def test_the_template_with_the_lowest_validation_perplexity_is_saved_and_used(
    grid, tiny, taught, orders, tmp_path, cli
):
    # The taught model knows these lines by heart.
    lines = FORMATS["compact"]().answer(orders.schema["coffee"].alphabetical(), {})
    familiar = f"{lines}\n" * 9 + "{history}\n{latest}\nPerson2:"
    (tmp_path / "mine.txt").write_text(familiar.replace("\n", "\r\n"), "utf-8-sig")
    reworder = {"name": "big", "api": "completions"}
    trip = {"there": str(tiny("bart")), "back": str(tiny("t5"))}

    def answer(method, path, headers, body):
        sentence = json.loads(body)["prompt"].split('"')[1]
        return completion(
            sentence.replace("friendly", f"no. {json.loads(body)['seed']}").replace("Person2", "person 2")
        )

    with serving(answer) as url:
        search = {"files": str(tmp_path / "mine.txt"), "paraphraser": reworder | {"endpoint": url}, "paraphrases": 2}
        search |= {"back_translation": trip, "instances": 3}
        file = grid(models={"m": str(taught())}, history="full", template="perplexity", search=search)
        assert "paraphrase 2 by big" in cli("uid", file, "--search") and not (tmp_path / "out/replies").exists()
    cli("uid", file)
    ranking = json.loads(next((tmp_path / "out/templates/m").glob("*.json")).read_text())["ranking"]
    assert len(ranking) >= 4 and ranking == sorted(ranking, key=lambda row: row["perplexity"])
    assert all(parse_template(row["template"], "") for row in ranking) and ranking[0]["template"] == familiar
    assert all(
        row["prompt"].startswith(familiar[:40]) for row in replies(tmp_path / "out", "m/full-perplexity-template")
    )


def test_a_rewording_that_loses_a_speaker_or_adds_a_placeholder_is_passed_over():
    first = MANUAL.text.split("\n")[0]
    for bad in (
        "You are Person1, and you are chatting with Person2 today.",
        first + " {latest}",
        "Person2 Person1",
        "",
    ):
        assert reworded(MANUAL, {first: bad}) == MANUAL
    good = reworded(MANUAL, {first: '"As person 2, you are having a nice chat with Person1."'})
    assert good.text == MANUAL.text.replace(first, "As Person2, you are having a nice chat with Person1.")


def test_parts_are_averaged_as_equals_and_the_front_drops_what_is_longer_and_no_better():
    groups = [("a", "session_2"), ("b", "session_2"), ("c", "session_2"), ("a", "session_3")]

    def row(name, tokens, values):
        lengths = [{"prompt_tokens": tokens - 1, "output_tokens": 1, "shortened": False}] * 4
        return summed_up(Scored(GridCell("m", name), groups, {"M": values}), lengths, [1])

    rows = [
        row("short", 10, [0, 0, 0, 0.4]),
        row("waste", 30, [0.2] * 4),
        row("long", 50, [0.5] * 4),
        row("low", 5, [-1] * 4),
    ]
    assert [each.uids["M"][1].value for each in rows] == pytest.approx([200, 200 / 3, 100, 0])
    assert pareto_front(Results(rows, "", "").compared(), "M") == ["low", "short", "long"]
    assert rows[2].scores["M"].clearly_above(rows[1].scores["M"]) and not rows[1].scores["M"].clearly_above(
        rows[0].scores["M"]
    )


def test_on_states_quality_is_jga_above_the_floor(orders, grid, trained, tmp_path, cli, capsys, monkeypatch):
    for_chats = dict.fromkeys(["min_tokens", "max_tokens", "metrics"])
    scope = {"data": orders.location, "domains": "coffee", "limit": 4, "also": {"history": "previous-state"}}
    file, out = grid(models={"run": str(trained())}, **scope, **for_chats), tmp_path / "out"
    assert re.search(r"previous-state +\d+ ", cli("uid", file, "--dry-run"))
    monkeypatch.setattr("sys.argv", ["uid.py", str(file)])
    runpy.run_path(str(ROOT / "eval" / "uid.py"), run_name="__main__")
    assert "Most JGA above the floor for each token" in capsys.readouterr().out
    assert cli("uid", file, "--dry-run").splitlines()[-2].split() == ["in", "all", "0", "0", "0"]

    cli(
        "eval",
        trained(),
        "--data",
        orders.location,
        "--domain",
        "coffee",
        "--limit",
        4,
        "--test",
        "A",
        "--out",
        tmp_path / "eval",
    )
    scores = json.loads(
        cli("score", out / "replies/run/full.jsonl.gz", "--data", orders.location, "--limit", 4, "--json")
    )
    assert scores["domains"] == json.loads((tmp_path / "eval/test_A/scores.json").read_text())["domains"]
    full, above = table(out)[0], scores["average_jga"] - scores["average_empty_floor"]
    length = float(full["prompt tokens"]) + float(full["output tokens"])
    assert above > 0 and float(full["UID(a=1) of JGA above the floor"]) == pytest.approx(100 * above / length, rel=1e-3)


def test_in_changes_a_turn_counts_its_dialogue_once_however_many_slots_are_asked(orders, grid, changes_run, tmp_path):
    for_chats = dict.fromkeys(["min_tokens", "max_tokens", "metrics"])
    scope = {"data": orders.location, "domains": "coffee", "limit": 2, "history": ["recent-1", "full"]}
    short, full = run_grid(read_grid(grid(models={"run": str(changes_run)}, **scope, **for_chats))).rows
    assert short.prompt_tokens.value < full.prompt_tokens.value
    with gzip.open(tmp_path / "out/replies/run/full.jsonl.gz", "rt") as lines:
        rows = list(map(json.loads, lines))
    for row in rows:
        (prompt,) = row["prompts"]
        assert prompt.count("User:") == row["turn"] + 1
    assert any(row["outputs"][0].count("\n") > len(orders.schema["coffee"].slots) for row in rows)


def test_a_changed_local_model_template_or_corpus_is_noticed(grid, tiny, chats, computed, tmp_path):
    model, data = shutil.copytree(tiny("t5"), tmp_path / "model"), shutil.copytree(chats.location, tmp_path / "data")
    template = tmp_path / "mine.txt"
    template.write_text("{history}\n{latest}\nPerson2:")
    file = grid(models=str(model), data=str(data), history="recent-1", template=str(template), limit=1)

    def generated():
        computed.clear()
        run_grid(read_grid(file))
        return len(computed)

    assert (generated(), generated()) == (1, 0)
    (model / "README.md").write_text("Notes change no reply.")
    assert generated() == 0
    for name in ("config.json", "tokenizer_config.json"):
        write_json(model / name, read_json(model / name) | {"edited": True})
        assert generated() == 1
    weights = bytearray((model / "model.safetensors").read_bytes())
    weights[-4] ^= 1
    (model / "model.safetensors").write_bytes(weights)
    assert generated() == 1
    template.write_text("Chat.\n{history}\n{latest}\nPerson2:")
    assert (generated(), generated()) == (1, 0)
    (data / "test.jsonl").write_text((data / "test.jsonl").read_text().replace("You take", "You get"))
    with pytest.raises(UserError, match="data was"):
        generated()


def test_a_grid_replaces_no_file_of_the_users_and_shares_no_folder(grid, tmp_path, cli):
    (tmp_path / "mine").mkdir()
    shutil.copy(grid(), tmp_path / "mine" / "grid.json")
    write_json(tmp_path / "json" / "grid.json", {"data": "demo", "split": "test"})
    for name in ("mine", "json"):
        before = (tmp_path / name / "grid.json").read_text()
        assert "already in use" in cli.fails("uid", grid(), "--out", tmp_path / name)
        assert [path.read_text() for path in (tmp_path / name).iterdir()] == [before]
    sqlite3.connect(tmp_path / "mine.db").execute("CREATE TABLE results (name, score)")
    assert "dst-it did not write" in cli.fails("uid", grid(cache=str(tmp_path / "mine.db")))
    with lock(tmp_path / "out", lambda: True, kind="a grid", option="--out"):
        assert "another process" in cli.fails("uid", grid())
    winner = tmp_path / "out/templates/t5/recent-2-perplexity-template.txt"
    winner.parent.mkdir(parents=True)
    winner.write_text(MANUAL.text)
    assert "would replace" in cli.fails("uid", grid(template="perplexity", search={"files": str(winner)}))


@pytest.mark.parametrize(("text", "message"), [("It was a long", None), ("", "cut off"), (None, "cut off")])
def test_max_tokens_may_end_a_served_reply_once_it_has_begun(grid, tmp_path, cli, monkeypatch, text, message):
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai")
    monkeypatch.setenv("MINE", "for-this-server")
    keys = set()

    def answer(method, path, headers, body):
        keys.add(headers["Authorization"])
        return 200, {"choices": [{"message": {"content": text}, "finish_reason": "length"}]}

    with serving(answer) as url:
        if message:
            assert message in cli.fails("uid", grid(models=[{"name": "big", "endpoint": url}], limit=1))
        else:
            run_grid(read_grid(grid(models=[{"name": "big", "endpoint": url, "key_variable": "MINE"}], limit=1)))
            assert replies(tmp_path / "out", "big/full")[0]["output"] == text
    assert keys == {None if message else "Bearer for-this-server"}


def test_a_timeout_reaches_every_endpoint_of_a_grid(grid):
    served = {"name": "big", "endpoint": "http://127.0.0.1:1/v1", "timeout": 9}
    file = grid(models=[served], search={"paraphraser": served})
    assert read_grid(file).models["big"].server_options["timeout"] == 9
    changed = read_grid(file, timeout=2)
    assert changed.models["big"].timeout == changed.search.paraphraser.timeout == 2


def test_states_that_an_earlier_release_cached_are_not_asked_for_again(grid, tmp_path):
    slots = {"size": {"description": "its size", "values": ["small"]}}
    dialogue = Dialogue("1", ("pizza",), (Turn("", "Small.", {"pizza": {"size": "small"}}),))
    write_corpus(tmp_path / "data", Schema.from_dict({"pizza": slots}), {"test": [dialogue]}, name="x", source="x")
    write_json(tmp_path / "data/schema.json", {"domains": {"pizza": {"keywords": ["pie"], "slots": slots}}})
    domain = (
        "Domain(name='pizza', slots=(Slot(name='size', description='its size', values=('small',), type=''),), "
        "description='', keywords=('pie',))"
    )
    row = {"dialogue_id": "1", "turn": 0, "domain": "pizza", "state": {"size": "small"}}
    cached = {json.dumps(["1", domain, [["", "Small."]]]): json.dumps([row | {"prompts": ["p"], "outputs": ["o"]}])}
    with serving(lambda *_: (404, {})) as url:
        settings = [None, [url, "big"], None, "full", []]
        Memo(tmp_path / "old.sqlite").results(settings, list(cached), lambda _: [cached])
        scope = {"data": str(tmp_path / "data"), "cache": str(tmp_path / "old.sqlite")}
        for_chats = dict.fromkeys(["min_tokens", "max_tokens", "metrics"])
        results = run_grid(read_grid(grid(models=[{"name": "big", "endpoint": url}], **scope, **for_chats)))
    assert results.rows[0].scores["JGA"].value == 1


def test_the_shipped_grids_parse_and_the_papers_has_all_its_cells():
    sizes = {file.stem: len(read_grid(file).cells()) for file in (ROOT / "recipes" / "grids").glob("*.yaml")}
    assert sizes == {"changes": 4, "laptop": 11, "paper": 3 * 15 * 2 * 2 * 2, "summaries": 14, "tracking": 3}
    assert len(read_grid(ROOT / "recipes/grids/paper.yaml", only=["T0"], history=["full"]).cells()) == 8
