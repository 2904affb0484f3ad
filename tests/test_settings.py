from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from dst_it.errors import UserError
from dst_it.settings import read_yaml
from dst_it.studies.frugal import Grid, read_grid
from dst_it.studies.sweep.sweep_file import Sweep, read_sweep

NAMES = st.sampled_from(["a", "name", "config", "summary", "full", "", 1, None, True])
VALUES = st.recursive(NAMES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner), max_leaves=4)


def test_a_key_that_is_repeated_at_any_depth_is_refused(tmp_path):
    (tmp_path / "sweep.yaml").write_text("variants:\n  mine: {alpha: 0}\n  mine: {alpha: 1}\n")
    with pytest.raises(UserError, match='line 3: "mine" is set twice'):
        read_yaml(tmp_path / "sweep.yaml")


def test_a_merged_key_may_be_overridden_and_an_alias_may_hold_itself(tmp_path):
    (tmp_path / "sweep.yaml").write_text("a: &base {x: 1, y: 2}\nb: {<<: *base, x: 3}\nc: &loop [*loop]\n")
    assert read_yaml(tmp_path / "sweep.yaml")["b"] == {"x": 3, "y": 2}


@pytest.mark.parametrize(
    ("read", "kind", "sound"),
    [
        (read_sweep, Sweep, {"out": "o", "domains": "d", "variants": {"v": {"data": "demo"}}}),
        (read_grid, Grid, {"out": "o", "data": "demo", "models": "m"}),
    ],
)
@settings(max_examples=100)
@given(data=st.data())
def test_any_value_of_any_key_is_read_or_refused(tmp_path_factory, read, kind, sound, data):
    file = tmp_path_factory.getbasetemp() / "settings.yaml"
    key = data.draw(st.sampled_from(list(kind.model_fields)))
    file.write_text(yaml.safe_dump(sound | {key: data.draw(VALUES)}, sort_keys=False))
    with suppress(UserError):
        assert isinstance(read(file), kind)
