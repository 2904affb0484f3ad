"""The normal form of a typed value."""

from dst_it.corpus.words import of_type

_BOOLEANS = {"yes": "true", "true": "true", "no": "false", "false": "false"}


def convert(type: str, text: str) -> str:
    """The normal form of `text` if it is wholly one value of the type, and otherwise `text` unchanged."""
    whole = text.strip()
    if type == "boolean":
        return _BOOLEANS.get(whole.lower(), text)
    found = of_type(type, whole) if type in ("number", "time") else []
    return next((word.value for word in found if (word.start, word.end) == (0, len(whole))), text)
