import json
import os

import pytest

from dst_it.errors import UserError
from dst_it.folders import claim, differences, require_unused


def has_result(folder):
    return (folder / "result").exists()


def finish(folder, settings, **options):
    with claim(folder, settings, has_work=has_result, **options) as continues:
        (folder / "result").touch()
        return continues


def test_settings_bind_a_folder_only_once_it_holds_work(tmp_path):
    with claim(tmp_path / "new", {"rate": 1}, has_work=has_result) as continues:
        assert not continues
    assert not finish(tmp_path / "new", {"rate": 2, "lora": {"rank": 8, "targets": ("q",)}})
    assert finish(tmp_path / "new", {"rate": 2, "lora": {"rank": 8, "targets": ("q",)}})
    with pytest.raises(UserError, match=r"other settings \(lora\.rank was 8, is now 4\); restore"):
        finish(tmp_path / "new", {"rate": 2, "lora": {"rank": 4, "targets": ["q"]}})
    assert json.loads((tmp_path / "new" / "settings.json").read_text())["lora"]["rank"] == 8


def test_old_settings_are_upgraded_before_they_are_compared(tmp_path):
    finish(tmp_path, {"rate": 1})
    assert finish(tmp_path, {"rate": 1, "seed": 42}, upgrade=lambda stored: {"seed": 42} | stored)
    with pytest.raises(UserError, match="seed was 42, is now 7"):
        finish(tmp_path, {"rate": 1, "seed": 7}, upgrade=lambda stored: {"seed": 42} | stored)


def test_a_folder_has_one_holder_at_a_time(tmp_path):
    with claim(tmp_path, {"rate": 1}, has_work=has_result), pytest.raises(UserError, match="another process"):
        finish(tmp_path, {"rate": 2})
    assert json.loads((tmp_path / "settings.json").read_text()) == {"rate": 1}
    assert not finish(tmp_path, {"rate": 2})


@pytest.mark.parametrize(("name", "text"), [("notes.txt", "mine"), ("settings.json", '{"editor.tabSize": 2}')])
def test_a_folder_of_the_users_is_refused_and_left_as_it_was(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    for target in (tmp_path, tmp_path / name):
        with pytest.raises(UserError, match="files that are not a run's"):
            finish(target, {"rate": 1}, keys=["rate"])
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: text}


def test_what_a_job_leaves_when_killed_as_it_starts_does_not_block_the_next(tmp_path):
    (tmp_path / ".lock").touch()
    (tmp_path / ".settings.json.77.part").write_text("{")
    assert not finish(tmp_path, {"rate": 1})


def test_a_pipe_or_a_broken_link_is_not_an_unused_path(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to(tmp_path / "gone")
    for name in ("pipe", "link"):
        with pytest.raises(UserError, match="already in use"):
            require_unused(tmp_path / name, unless_it_begins=b"ours")


def test_differences_name_added_and_removed_keys():
    assert differences({"a": 1, "b": None}, {"c": {"d": 2}}) == "a was 1, is now None; c was None, is now {'d': 2}"
