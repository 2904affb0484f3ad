"""The package as users get it, and the page of the manual that they start from."""

import json
import re
import shlex
import shutil
import zipfile

from support.runs import ROOT, finish, python


def test_the_wheel_holds_the_package_alone_and_runs_the_demo_with_no_checkout(demo_base, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT, source, ignore=lambda folder, names: [n for n in names if folder == str(ROOT) and n in _LOCAL]
    )
    finish(python("-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, source))
    wheel = zipfile.ZipFile(next(tmp_path.glob("*.whl")))
    packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    files = (path for path in (ROOT / "dst_it").rglob("*") if path.is_file() and path.suffix != ".pyc")
    assert packed == {str(path.relative_to(ROOT)) for path in files}

    wheel.extractall(site)
    code = "import sys, dst_it.cli; dst_it.cli.main(sys.argv[1:]); print(dst_it.__file__)"
    words = python("-c", code, "demo", "--model_name_or_path", demo_base, "--max_steps", 2)
    shown = finish(words, {"PYTHONPATH": str(site)}, cwd=tmp_path).stdout
    assert "JGA after" in shown and shown.splitlines()[-1].startswith(str(site))


_LOCAL = {".venv", ".git", "build", "data", "runs", "results", "dst_it.egg-info"}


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
