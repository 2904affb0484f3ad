"""Describes the objects that a run used, as JSON, so that another class, field or edit makes another run."""

import functools
import hashlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import PurePath
from typing import Any

_LIBRARIES = ("dst_it", "transformers", "trl", "peft", "torch", "builtins", "abc", "typing")
_MAX_DEPTH = 4


def origin(code: type | Callable[..., Any]) -> dict[str, str]:
    """The name of a class or function and, for the user's own, a checksum of its source. Empty for dst-it's."""
    if _package(code) == "dst_it":
        return {}
    found = {"class" if isinstance(code, type) else "function": f"{code.__module__}:{code.__name__}"}
    own = [part for part in getattr(code, "__mro__", [code]) if _package(part) not in _LIBRARIES]
    with suppress(OSError, TypeError):  # Code that was typed at a prompt has no source.
        found |= {"source": _digest("".join(map(inspect.getsource, own)))} if own else {}
    return found


def describe(value: Any, hide_text: bool = False, depth: int = 0) -> Any:
    """Describe a value as JSON.

    Args:
        value: Plain data, a function with the numbers that it refers to, or an object with its constructor's arguments.
        hide_text: Give each text as a checksum, for objects that may hold a key or an address.
        depth: How far into another value this one lies.

    Returns:
        What `json.dumps` takes. It is the same in every process.
    """
    inner = functools.partial(describe, hide_text=hide_text, depth=depth + 1)
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, bool | int | float):
        return value
    if isinstance(value, str | PurePath):
        return f"sha256:{_digest(str(value))}" if hide_text else str(value)
    if depth > _MAX_DEPTH:
        return type(value).__name__
    if isinstance(value, dict):
        return {str(key): inner(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(inner, value))
    if isinstance(value, set | frozenset):
        return sorted(map(inner, value), key=str)
    if isinstance(value, functools.partial):
        return {**inner(value.func), "arguments": inner(value.args), **inner(value.keywords)}
    if inspect.isfunction(value):
        return origin(value) | _constants(value)
    if inspect.ismethod(value):
        return {**inner(value.__self__), "method": value.__name__}
    if isinstance(value, type):
        return origin(value)
    return origin(type(value)) | inner(_arguments(value))


def _constants(function: Callable[..., Any]) -> dict[str, float]:
    """The numbers that a function takes from around it, such as a recipe's flag."""
    closure = inspect.getclosurevars(function)
    defaults = {name: parameter.default for name, parameter in inspect.signature(function).parameters.items()}
    named = {**closure.globals, **closure.nonlocals, **defaults}
    for name, value in list(named.items()):
        if is_dataclass(value) and not isinstance(value, type):
            used = vars(value).keys() & function.__code__.co_names
            named |= {f"{name}.{key}": getattr(value, key) for key in sorted(used)}
    return {name: value for name, value in named.items() if isinstance(value, int | float)}


def _arguments(instance: object) -> dict[str, Any]:
    if is_dataclass(instance):
        return {field.name: getattr(instance, field.name) for field in fields(instance)}
    names = inspect.signature(type(instance).__init__).parameters
    return {name: value for name, value in getattr(instance, "__dict__", {}).items() if name.lstrip("_") in names}


def _package(code: Any) -> str:
    return (code.__module__ or "").partition(".")[0]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
