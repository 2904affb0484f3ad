"""The processes that `accelerate launch` started: who takes which work, and how results come together."""

import heapq
import os
import sys
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    import torch
    from accelerate import PartialState

T = TypeVar("T")
_LONGEST_WAIT = timedelta(minutes=30)
"""For the slowest process, as in training. NCCL's own limit is ten minutes."""


def state() -> "PartialState":
    """Accelerate's state, which is one for the whole process. With several processes, this joins their group."""
    from accelerate import PartialState

    # Unless told that they are on a CPU, several processes would each take themselves for the only one.
    return PartialState(cpu=_accelerator() is None, timeout=_LONGEST_WAIT)


def device() -> "torch.device":
    """This process's own device. A lone process gets it without settling Accelerate's state for the host program."""
    import torch
    from accelerate.state import is_initialized

    if count() > 1 or is_initialized():
        return state().device
    return _accelerator() or torch.device("cpu")


def _accelerator() -> "torch.device | None":
    import torch
    from accelerate.utils import parse_flag_from_env

    if parse_flag_from_env("ACCELERATE_USE_CPU"):
        return None
    return torch.accelerator.current_accelerator(check_available=True)


def count() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def rank() -> int:
    return state().process_index if count() > 1 else 0


def is_main() -> bool:
    return rank() == 0


def leave_group(succeeded: bool) -> None:
    """Leave the processes' group, if this one joined it.

    Args:
        succeeded: Whether the process finished its work. If not, it leaves only a gloo group, whose threads could
            abort it. Leaving NCCL's would wait for processes that are themselves waiting for this one.
    """
    distributed = sys.modules.get("torch.distributed")
    if distributed and distributed.is_initialized() and (succeeded or distributed.get_backend() == "gloo"):
        distributed.destroy_process_group()


def gather(items: list[T]) -> list[T]:
    """Every process's items, on every process. None returns before all have called it."""
    if count() == 1:
        return items
    from accelerate.utils import gather_object

    state()
    return gather_object(items)


def on_main(action: Callable[[], T]) -> T:
    """Run `action` once, and give every process its result or its error."""
    outcome: list[tuple[Any, Exception | None]] = []
    if is_main():
        try:
            outcome = [(action(), None)]
        except Exception as error:
            outcome = [(None, error)]
    result, failure = gather(outcome)[0]
    if failure:
        raise outcome[0][1] if outcome and outcome[0][1] else failure
    return result


def balanced(items: Sequence[T], cost: Callable[[T], int], shares: int) -> list[list[T]]:
    """Shares of about equal cost, each in the items' own order: the costliest item goes to the lightest share."""
    costs = [cost(item) for item in items]
    loads = [(0, share) for share in range(shares)]
    owners = [0] * len(items)
    for index in sorted(range(len(items)), key=lambda index: -costs[index]):
        load, owners[index] = loads[0]
        heapq.heapreplace(loads, (load + costs[index], owners[index]))
    return [[item for item, owner in zip(items, owners, strict=True) if owner == share] for share in range(shares)]
