"""Lets a training step notice a signal and end cleanly, where by default it would die at once."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch


class Signals:
    def __init__(self) -> None:
        self.caught = 0

    @contextmanager
    def catching(self, twice_interrupts: bool) -> Iterator[None]:
        def note(number: int, _: Any) -> None:
            if self.caught == number == signal.SIGINT and twice_interrupts:
                raise KeyboardInterrupt
            self.caught = number

        catchable = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
        before = {number: signal.signal(number, note) for number in catchable}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def random_state(device: torch.device) -> Callable[[], None]:
    """Returns what puts dropout's generator back to where it is now, for a step that is given up."""
    if device.type == "cpu":
        return partial(torch.set_rng_state, torch.get_rng_state())
    module = torch.get_device_module(device)
    return partial(module.set_rng_state, module.get_rng_state(device), device)
