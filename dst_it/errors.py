"""Mistakes that a user can mend, and how a script reports them."""

import difflib
import functools
import logging
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterable
from typing import ParamSpec

P = ParamSpec("P")

TRACEBACK_VARIABLE = "DST_IT_TRACEBACK"

_script_succeeded = False


class UserError(Exception):
    """A mistake in the input or the options. Its message says where the problem is and what to do next."""


class Stopped(Exception):
    """A signal ended the job after its progress was saved."""

    def __init__(self, message: str, signal_number: int) -> None:
        super().__init__(message)
        self.exit_code = 128 + signal_number


def abbreviate(names: Iterable[object], most: int = 8) -> str:
    """The first few of a list that may be long."""
    listed = [str(name) for name in names]
    return ", ".join(listed[:most]) + (f" and {len(listed) - most} more" if len(listed) > most else "")


def suggest(name: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(name.lower(), list(known), n=1)
    return f' (did you mean "{close[0]}"?)' if close else ""


def first_line(error: BaseException) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


def missing_extra(feature: str, extra: str) -> UserError:
    return UserError(f'{feature} needs the "{extra}" extra: run pip install ".[{extra}]" in a clone of dst-it.')


def script(main: Callable[P, None]) -> Callable[P, None]:
    """Make `main` log to standard error, and end on a user's mistake with one message.

    With `DST_IT_TRACEBACK=1` in the environment, the traceback of that mistake, or of an `OSError`, comes first.
    """

    @functools.wraps(main)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        global _script_succeeded
        _script_succeeded = False
        log = logging.getLogger("dst_it")
        log.handlers, log.propagate = [logging.StreamHandler()], False
        log.setLevel(logging.INFO if os.environ.get("RANK", "0") == "0" else logging.ERROR)
        try:
            main(*args, **kwargs)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(128 + signal.SIGPIPE)
        except (UserError, OSError) as error:
            _report(error)
            sys.exit(1)
        except Stopped as stop:
            print(stop, file=sys.stderr)
            sys.exit(stop.exit_code)
        except KeyboardInterrupt:
            print("Interrupted.", file=sys.stderr)
            sys.exit(128 + signal.SIGINT)
        _script_succeeded = True

    return run


def script_succeeded() -> bool:
    """Whether the latest `script` function returned. Python does not tell an exit handler how the process is ending."""
    return _script_succeeded


def _report(error: UserError | OSError) -> None:
    hint = ""
    if os.environ.get(TRACEBACK_VARIABLE, "0") not in ("", "0"):
        traceback.print_exception(error)
    elif isinstance(error, OSError):
        hint = f" (set {TRACEBACK_VARIABLE}=1 to see where)"
    print(f"error: {error}{hint}", file=sys.stderr)
