"""A user's subclass of a format, from the manual's page to a merged model."""

import inspect
import json
import re
import shlex
import sys
from dataclasses import dataclass, replace

import pytest
from support.runs import ROOT, options_of

from dst_it import Tracker, UserError
from dst_it.corpus import load_corpus
from dst_it.files import read_json
from dst_it.prompts import ordered_examples, run_format
from dst_it.prompts.formats import Compact
from dst_it.training import train

SPEC = "my_formats:Introduced"
OPENING = "A customer is talking to an agent.\n"


@dataclass(frozen=True)
class Signed(Compact):
    signature: str = "A"

    def prompt(self, domain, history):
        return f"{self.signature}. {super().prompt(domain, history)}"


@pytest.fixture
def page(tmp_path, monkeypatch):
    """The commands of the manual's page, with its module in the current folder."""
    text = (ROOT / "docs" / "own-format.md").read_text()
    module, commands = re.findall(r"```(?:python|sh).*?\n(.*?)```", text, re.DOTALL)[:2]
    (tmp_path / "my_formats.py").write_text(module)
    monkeypatch.chdir(tmp_path)
    yield [shlex.split(line)[1:] for line in commands.splitlines()]
    sys.modules.pop("my_formats", None)


def test_it_trains_and_opens_only_when_it_is_named(page, tiny, cli, tmp_path):
    training, evaluation = page
    cli(*training, "--model_name_or_path", tiny(), "--eval_strategy", "no")
    cli(*evaluation, "--domain", "flowers")
    assert read_json(tmp_path / "results/introduced/test_A/scores.json")["format"]["class"] == SPEC
    assert f"--format {SPEC}" in read_json(tmp_path / "runs/introduced/dst_it.json")["command"]

    del sys.modules["my_formats"]
    for words in (["eval", "--data", "demo", "--out", "x"], ["merge", "--out", "x"], ["push"]):
        assert SPEC in cli.fails(words[0], "runs/introduced", *words[1:])
    assert SPEC in cli.fails("eval", "runs/introduced", "--format", "changes", "--data", "demo", "--out", "x")
    assert "my_formats" not in sys.modules

    cli("merge", "runs/introduced", "--format", SPEC, "--out", "merged")
    demo = load_corpus("demo")
    example = ordered_examples(demo.dialogues("test", "flowers")[0], demo.schema["flowers"])[0]
    (turn_result,) = Tracker.from_pretrained("merged", format=SPEC).turn_results([example])
    assert turn_result.responses[0].prompt.startswith(OPENING)


def test_it_exports_its_own_prompts(page, cli, tmp_path):
    cli("examples", "--data", "demo", "--limit", 2, "--format", SPEC, "--out", "rows.jsonl")
    rows = list(map(json.loads, (tmp_path / "rows.jsonl").read_text().splitlines()))
    assert rows and all(row["prompt"].startswith(OPENING) for row in rows)


@pytest.mark.parametrize(
    ("spec", "message"), [("nowhere:X", "No module named"), ("json:dumps", "no subclass of Format")]
)
def test_a_wrong_name_gives_one_message(cli, spec, message):
    assert message in cli.fails("examples", "--data", "demo", "--format", spec, "--show")


@pytest.mark.parametrize("family", ["llama", "t5"])
def test_an_instance_in_a_recipe_is_recorded_tested_and_told_from_another(tiny, orders, tmp_path, family):
    task, training, model = options_of(tiny(family), tmp_path, max_steps=1, test_limit=1)
    run = train(replace(task, format=Signed("B")), training, model)
    recorded = run.test().tests["A"]["format"]
    assert recorded["class"].endswith(":Signed") and recorded["signature"] == "B"
    with pytest.raises(UserError, match="other settings"):
        train(replace(task, format=Signed("C")), training, model)


def test_a_class_that_is_named_gets_the_fields_that_the_run_recorded(page, tmp_path):
    source = "from dataclasses import dataclass\nfrom dst_it.prompts.formats import Compact\n\n"
    source += inspect.getsource(Signed)
    (tmp_path / "my_formats.py").write_text(source)
    assert run_format(Signed("B").to_json(), "my_formats:Signed").signature == "B"
