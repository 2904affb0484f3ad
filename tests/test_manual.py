"""The manual's pages, run as they are written."""

import json
import re
import shlex
import shutil

import pytest
from support.runs import ROOT

from dst_it import Schema
from dst_it.corpus import read_dialogues
from dst_it.scoring import read_predictions


def test_the_own_schema_page_runs_as_written(changes_run, tmp_path, cli, monkeypatch, capsys):
    """Each titled block is a file, and each command and Python block is run; a tiny run stands in for builtin."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(changes_run, "builtin")
    page, shown = (ROOT / "docs" / "own-schema.md").read_text(), []
    for language, title, body in re.findall(r'```(\w+)(?: title="(.+?)")?\n(.*?)```', page, re.DOTALL):
        if title:
            (tmp_path / title).write_text(body)
        elif language == "sh":
            shown += [cli(*shlex.split(line)[1:]) for line in body.splitlines()]
        elif language == "python":
            exec(body, {})
    assert len((tmp_path / "bikes.yaml").read_text().splitlines()) == 10
    rows = [json.loads(line) for line in shown[0].splitlines()]
    assert [(row["dialogue_id"], row["turn"], row["domain"]) for row in rows] == [("1", 0, "bike"), ("1", 1, "bike")]
    assert rows[0]["confidence"].keys() == {"kind", "helmet", "pickup", "days", "start"}
    assert "bike" in shown[3] and (tmp_path / "bikes.html").is_file()


READERS = {"schemas": Schema.from_file, "dialogues": read_dialogues, "predictions": read_predictions}
EXAMPLES = re.findall(r"\]\(\.\./tests/cases/(\w+)/(.+?)\)", (ROOT / "docs" / "files.md").read_text())


@pytest.mark.parametrize(("kind", "name"), EXAMPLES)
def test_each_example_in_the_table_of_shapes_is_read(kind, name):
    assert READERS[kind](ROOT / "tests" / "cases" / kind / name)


def test_every_link_leads_to_a_file_and_a_heading():
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                assert anchor in {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings}, (
                    page.name,
                    anchor,
                )
