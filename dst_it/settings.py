"""Reads a YAML file of settings, and checks it against a pydantic model."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from dst_it.errors import UserError, suggest
from dst_it.files import MB, PathLike, read_text


class Checked(BaseModel):
    """Settings that take no unknown key, and take a number where a name is expected."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


T = TypeVar("T")
CheckedT = TypeVar("CheckedT", bound=Checked)

Listed = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]
"""A list, or its one item."""
Several = Annotated[Listed[T], Field(min_length=1)]
"""The same, but not empty."""


def read_settings(
    path: PathLike, kind: type[CheckedT], *, advice: str, overrides: Mapping[str, object] | None = None
) -> CheckedT:
    """Read a YAML file as a `kind`, or raise one `UserError` that lists every unknown key and wrong value.

    Args:
        path: The file.
        kind: The model that it must fit.
        advice: A sentence to end the message with.
        overrides: Values that take the place of the file's.
    """
    try:
        return kind.model_validate({**read_yaml(path), **(overrides or {})})
    except ValidationError as invalid:
        schema = kind.model_json_schema()
        known = {key for model in (schema, *schema.get("$defs", {}).values()) for key in model.get("properties", ())}
        mistakes = "; ".join(_mistake(error, known) for error in invalid.errors())
        raise UserError(f"{path}: {mistakes}. {advice}") from None


def read_yaml(path: PathLike) -> dict[str, Any]:
    """The mapping in a YAML file. No key may be repeated, at any depth."""
    text = read_text(path, MB)
    try:
        root, content = yaml.compose(text, yaml.SafeLoader), yaml.safe_load(text)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        raise UserError(f"{path}{line}: not valid YAML ({getattr(error, 'problem', 'unreadable')}).") from None
    if root is None or not isinstance(content, dict):
        raise UserError(f'{path}: expected "key: value" lines.')
    repeated = _repeated_key(root)
    if repeated:
        raise UserError(f'{path}, line {repeated.start_mark.line + 1}: "{repeated.value}" is set twice; keep one.')
    return {str(key): value for key, value in content.items()}


def _mistake(error: ErrorDetails, known: set[str]) -> str:
    key = ".".join(map(str, error["loc"]))
    if error["type"] == "extra_forbidden":
        return f'unknown key "{key}"{suggest(str(error["loc"][-1]), known)}'
    if error["type"] == "missing":
        return f'"{key}" is missing'
    return f"{key}: {error['msg'].removeprefix('Value error, ')}"


def _repeated_key(root: yaml.Node) -> yaml.Node | None:
    waiting = [root]
    visited: set[yaml.Node] = set()  # An alias leads to a node again, even from within that node.
    while waiting:
        node = waiting.pop()
        if node in visited:
            continue
        visited.add(node)
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            names: set[str] = set()
            for key, value in node.value:
                if key.value in names and key.value != "<<":
                    return key
                names.add(key.value)
                waiting.append(value)
    return None
