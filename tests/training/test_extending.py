"""Runs every script of docs/extending.md."""

import re
import runpy
import sys

import pytest
from support.runs import ROOT, flags

from dst_it.files import read_json

SCRIPTS = dict(re.findall(r'```python title="(.*?)"\n(.*?)```', (ROOT / "docs/extending.md").read_text(), re.DOTALL))
RECORDED = {
    "new_format.py": lambda record: record["format"]["class"] == "new_format:Introduced",
    "new_sampler.py": lambda record: record["sampler"]["count"] == 2 and "--limit 9" in record["command"],
    "other_adapter.py": lambda record: record["peft_config"]["peft_type"] == "IA3",
    "callback.py": lambda record: record["callbacks"][0]["early_stopping_patience"] == 2 and record["validation_jga"],
    "other_loss.py": lambda record: record["loss"]["focal.gamma"] == 3 and "--gamma 3" in record["command"],
    "from_dataset.py": lambda record: "tea" in record["trained_domains"],
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_is_short_runs_and_its_change_is_recorded(name, demo_base, changes_run, tmp_path, monkeypatch, cli):
    assert len(SCRIPTS[name].splitlines()) <= 25
    (tmp_path / name).write_text(SCRIPTS[name].replace('"builtin"', repr(str(changes_run))))
    own = {"gamma": 3} if name == "other_loss.py" else {}
    monkeypatch.setattr(sys, "argv", [name, *flags(demo_base, "runs/tea", max_steps=2, limit=9, test_limit=1, **own)])
    monkeypatch.chdir(tmp_path)
    runpy.run_path(name, run_name="__main__")
    assert RECORDED[name](read_json("runs/tea/dst_it.json"))
    if name == "new_format.py":
        words = ["eval", "runs/tea", "--data", "demo", "--limit", 1, "--domain", "flowers", "--test", "A", "--out", "x"]
        assert "Introduced" in cli.fails(*words)
        assert "flowers" in cli(*words, "--format", "new_format:Introduced")
        (tmp_path / "edited.py").write_text(SCRIPTS[name].replace("self.opening + ", ""))
        assert "has been edited since" in cli.fails(*words, "--format", "edited:Introduced")
