"""Dialogue state tracking in domains with no training data."""

from typing import TYPE_CHECKING, Any

from dst_it.corpus import Dialogue, Schema, Turn
from dst_it.errors import UserError

if TYPE_CHECKING:
    from dst_it.tracking import Tracker

__version__ = "0.1.0"
__all__ = ["Dialogue", "Schema", "Tracker", "Turn", "UserError"]


def __getattr__(name: str) -> Any:
    # Late, so that reading and scoring files does not wait for torch.
    if name == "Tracker":
        from dst_it.tracking import Tracker

        return Tracker
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
