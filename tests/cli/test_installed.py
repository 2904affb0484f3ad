"""The package as users get it."""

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
