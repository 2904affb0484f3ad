"""The processes that `accelerate launch` started: who takes which work, and how results come together."""

import atexit
import heapq
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


def state() -> Any:
    import torch
    from accelerate import PartialState
    from accelerate.utils import parse_flag_from_env

    # Unless told that they are on a CPU, several processes would each take themselves for the only one.
    return PartialState(cpu=parse_flag_from_env("ACCELERATE_USE_CPU") or not torch.accelerator.is_available())


def count() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def rank() -> int:
    return state().process_index if count() > 1 else 0


def is_main() -> bool:
    return rank() == 0


@atexit.register
def _leave_group() -> None:
    """gloo's threads can abort a process that exits without this."""
    distributed = sys.modules.get("torch.distributed")
    if distributed and count() > 1 and distributed.is_initialized() and distributed.get_backend() == "gloo":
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
