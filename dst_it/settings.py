"""Reads a YAML file of settings."""

from typing import Any

import yaml

from dst_it.errors import UserError
from dst_it.files import MB, PathLike, read_text


def read_yaml(path: PathLike) -> dict[str, Any]:
    """A YAML mapping, in which no top-level key may be repeated."""
    text = read_text(path, MB)
    try:
        root, content = yaml.compose(text, yaml.SafeLoader), yaml.safe_load(text)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        raise UserError(f"{path}{line}: not valid YAML ({getattr(error, 'problem', 'unreadable')}).") from None
    if root is None or not isinstance(content, dict):
        raise UserError(f'{path}: expected "key: value" lines.')
    seen = set()
    for key, _ in root.value:
        if key.value in seen:
            raise UserError(f'{path}, line {key.start_mark.line + 1}: "{key.value}" is set twice; keep one.')
        seen.add(key.value)
    return {str(key): value for key, value in content.items()}
