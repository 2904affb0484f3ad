import pytest

from dst_it.errors import script


@pytest.mark.parametrize("wanted", ["", "1"])
def test_a_scripts_traceback_is_shown_when_it_is_asked_for(tmp_path, monkeypatch, capsys, wanted):
    def my_recipe():
        (tmp_path / "missing").read_text()

    monkeypatch.setenv("DST_IT_TRACEBACK", wanted)
    with pytest.raises(SystemExit) as stop:
        script(my_recipe)()
    said = capsys.readouterr().err
    assert stop.value.code == 1 and "No such file" in said
    assert ("in my_recipe" in said, "DST_IT_TRACEBACK=1" in said) == (bool(wanted), not wanted)
