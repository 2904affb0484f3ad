"""The manual's pages, run as they are written."""

import json
import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from support.runs import ROOT

from dst_it import Schema
from dst_it.corpus import read_dialogues
from dst_it.scoring import read_predictions

DOCS = ROOT / "docs"


def blocks(page):
    """The language, title and body of each fenced block."""
    return re.findall(r'```(\w+)(?: title="(.+?)")?\n(.*?)```', (DOCS / page).read_text(), re.DOTALL)


def write_files(*pages):
    """Each titled block is a file."""
    for page in pages:
        for _, title, body in blocks(page):
            if title:
                Path(title).write_text(body)


def commands(console):
    """The words of each command in a console block, and the output that the page shows for it."""
    entries = (entry.partition("\n") for entry in re.split(r"^\$ ", console, flags=re.MULTILINE)[1:])
    return [(shlex.split(command), shown) for command, _, shown in entries]


def python_blocks(page):
    return [body for language, title, body in blocks(page) if language == "python" and not title]


@pytest.fixture
def stand_in(changes_run, tmp_path, monkeypatch):
    """A folder with the pages' files, in which a tiny run stands in for builtin."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(changes_run, "builtin")
    write_files("own-schema.md", "serving.md")


def test_the_own_schema_page_runs_as_written(stand_in, cli):
    shown = []
    for language, title, body in blocks("own-schema.md"):
        if language == "console":
            shown += [cli(*words[1:]) for words, _ in commands(body)]
        elif language == "python" and not title:
            exec(body, {})
    assert len(Path("bikes.yaml").read_text().splitlines()) == 10
    rows = [json.loads(line) for line in shown[0].splitlines()]
    assert [(row["dialogue_id"], row["turn"], row["domain"]) for row in rows] == [("1", 0, "bike"), ("1", 1, "bike")]
    assert rows[0]["confidence"].keys() == {"kind", "helmet", "pickup", "days", "start"}
    assert "bike" in shown[3] and Path("bikes.html").is_file()


@pytest.mark.parametrize("page", ["builtin.md", "tracking.md", "live.md", "decoding.md"])
def test_a_trackers_example_runs_and_prints_as_many_lines_as_its_page_shows(page, stand_in, capsys):
    exec(python_blocks(page)[0], {})
    shown = next(body for language, _, body in blocks(page) if language == "text")
    assert len(capsys.readouterr().out.splitlines()) == len(shown.splitlines())


@pytest.mark.parametrize("page", ["schemas.md", "architecture.md"])
def test_python_that_needs_no_model_prints_what_its_page_shows(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_files(page)
    exec("\n".join(python_blocks(page)), {})
    assert capsys.readouterr().out == "".join(body for language, _, body in blocks(page) if language == "text")


def test_commands_that_need_no_weights_print_what_their_pages_show(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    for page in ["dialogues.md", "files.md", "predictions.md", "prompts.md", "history.md"]:
        write_files(page)
        console = next(body for language, _, body in blocks(page) if language == "console")
        for (program, *arguments), shown in commands(console):
            printed = Path(*arguments).read_text() if program == "cat" else cli(*arguments)
            assert printed.strip() == shown.strip(), page


def test_the_api_reference_is_up_to_date():
    made = runpy.run_path(str(DOCS / "make_api.py"))["api_page"]()
    assert (DOCS / "api.md").read_text() == made, "Run: python docs/make_api.py"


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\(docs/(.*?)\)", (ROOT / "README.md").read_text(), re.MULTILINE)
    assert sorted(listed) == sorted(page.name for page in DOCS.glob("*.md"))


READERS = {"schemas": Schema.from_file, "dialogues": read_dialogues, "predictions": read_predictions}
EXAMPLES = re.findall(r"\]\(\.\./tests/cases/(\w+)/(.+?)\)", (DOCS / "files.md").read_text())


@pytest.mark.parametrize(("kind", "name"), EXAMPLES)
def test_each_example_in_the_table_of_shapes_is_read(kind, name):
    assert READERS[kind](ROOT / "tests" / "cases" / kind / name)


def test_every_link_leads_to_a_file_and_a_heading():
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS.glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                assert anchor in {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings}, (
                    page.name,
                    anchor,
                )
