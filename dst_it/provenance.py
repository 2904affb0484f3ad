"""Describes the objects that a run used, as JSON, so that another class, field or edit makes another run."""

import ast
import functools
import hashlib
import inspect
import sys
import textwrap
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import PurePath
from types import CodeType
from typing import Any

_LIBRARIES = ("dst_it", "transformers", "trl", "peft", "torch", "builtins", "abc", "typing")
_MAX_DEPTH = 4
_PLAIN = bool | int | float | str | tuple | frozenset

Code = type | Callable[..., Any]


def origin(code: Code) -> dict[str, str]:
    """The name of a class or function and, for the user's own, a checksum of its source. Empty for dst-it's."""
    if _package(code) == "dst_it":
        return {}
    found = {"class" if isinstance(code, type) else "function": f"{_module_name(code)}:{code.__name__}"}
    lines = [line for part in _own_parts(code) for line in _source(part).splitlines()]
    meaningful = [line.rstrip() for line in lines if line.strip() and not line.lstrip().startswith("#")]
    return found | ({"source": _digest("\n".join(meaningful))} if meaningful else {})


def describe(value: Any, hide_text: bool = False, depth: int = 0) -> Any:
    """Describe a value as JSON.

    Args:
        value: Plain data, a function, or an object with what its constructor was given.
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
    if hasattr(value, "tolist") and not isinstance(value, type):
        return f"sha256:{_digest(repr(value.tolist()))}"
    if isinstance(value, functools.partial):
        arguments = {"arguments": value.args, **value.keywords}
        return describe(value.func, hide_text, depth) | {name: inner(item) for name, item in arguments.items()}
    if inspect.ismethod(value):
        return describe(value.__self__, hide_text, depth) | {"method": value.__name__}
    if inspect.isfunction(value) or isinstance(value, type):
        return origin(value) | constants(value)
    if depth and not (is_dataclass(value) and _own_parts(type(value))):
        return origin(type(value))  # Such as the trainer or the tokenizer that a callback holds.
    return describe(type(value)) | {name: inner(item) for name, item in _arguments(value).items()}


def constants(code: Code) -> dict[str, Any]:
    """The plain values that a user's function, or a class's methods, take from around them: a recipe's flags, say."""
    parts = _own_parts(code)
    functions = [each for part in parts for each in vars(part).values()] if isinstance(code, type) else parts
    named: dict[str, Any] = {}
    for function in filter(inspect.isfunction, functions):
        around = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
        used = set(_names_in(function.__code__))
        for name in used & around.keys():
            named[name] = around[name]
            if is_dataclass(around[name]) or isinstance(around[name], Namespace):
                named |= {f"{name}.{key}": value for key, value in vars(around[name]).items() if key in used}
        if not isinstance(code, type):
            named |= {name: each.default for name, each in inspect.signature(function).parameters.items()}
    return {name: describe(value, hide_text=True) for name, value in sorted(named.items()) if _is_constant(value)}


def _names_in(code: CodeType) -> Iterator[str]:
    """The outer variables and the attributes that some code reads, with its inner functions."""
    yield from (name for name in (*code.co_names, *code.co_freevars) if not name.startswith("__"))
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _is_constant(value: object) -> bool:
    """A list of numbers may be a loss's weights. Any other is more likely a log that is filling up."""
    is_weights = isinstance(value, list) and bool(value) and all(isinstance(item, int | float) for item in value)
    return is_weights or isinstance(value, _PLAIN)


def _arguments(instance: object) -> dict[str, Any]:
    """Its dataclass fields, and the attributes that its constructor made from its arguments."""
    names = {*inspect.signature(type(instance).__init__).parameters, *_set_from_arguments(type(instance))}
    found = {field.name: getattr(instance, field.name) for field in fields(instance)} if is_dataclass(instance) else {}
    return found | {name: value for name, value in getattr(instance, "__dict__", {}).items() if name in names}


def _set_from_arguments(kind: type) -> Iterator[str]:
    """Such as `n` after `self.n = steps`, but not `began` after `self.began = time.time()`."""
    for part in _own_parts(kind):
        constructor = vars(part).get("__init__")
        if not inspect.isfunction(constructor):
            continue
        arguments = set(list(inspect.signature(constructor).parameters)[1:])
        for node in ast.walk(ast.parse(_source(constructor))):
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                read = {each.id for each in ast.walk(node.value) if isinstance(each, ast.Name)}
                stored = (each for each in ast.walk(node) if isinstance(each, ast.Attribute))
                yield from (each.attr for each in stored if isinstance(each.ctx, ast.Store) and read & arguments)


def _own_parts(code: Code) -> list[Any]:
    """The function, or the class and its bases, as far as the user wrote them."""
    return [part for part in getattr(code, "__mro__", [code]) if _package(part) not in _LIBRARIES]


def _source(code: Code) -> str:
    """Empty for code that was typed at a prompt, or that a dataclass wrote."""
    with suppress(OSError, TypeError):
        return textwrap.dedent(inspect.getsource(code))
    return ""


def _module_name(code: Code) -> str:
    """A script is `__main__` while it runs, and is imported by its file's name."""
    script = getattr(sys.modules["__main__"], "__file__", None)
    return PurePath(script).stem if code.__module__ == "__main__" and script else code.__module__


def _package(code: Code) -> str:
    return (code.__module__ or "").partition(".")[0]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
