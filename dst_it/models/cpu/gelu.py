"""GELU as one operation."""

from functools import partial
from typing import Any

from torch.nn import functional


def fuse_gelu(model: Any) -> None:
    """FLAN-T5's GELU is written out as eight operations; torch has the same function as one."""
    for layer in model.modules():
        if type(layer).__name__ == "NewGELUActivation":
            layer.forward = partial(functional.gelu, approximate="tanh")
