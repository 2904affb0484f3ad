import pytest

from dst_it.errors import UserError
from dst_it.files import write_lines


@pytest.mark.parametrize(("path", "message"), [("missing/../mine", "in use"), ("mine/inside", "under a file")])
def test_a_path_that_only_seems_free_replaces_nothing(tmp_path, path, message):
    (tmp_path / "mine").write_text("kept")
    with pytest.raises(UserError, match=message):
        write_lines(tmp_path / path, ["new"])
    assert (tmp_path / "mine").read_text() == "kept"
