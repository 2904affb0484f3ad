"""Text and names without the differences that people and their programs put in by chance."""

import math
import re
import unicodedata
from functools import lru_cache

# In these cases only: Nan and Null are also people's names.
_MISSING = {"nan", "NaN", "NaT", "<NA>", "#N/A", "NULL", "null", "\\N"}


def plain_text(text: str) -> str:
    """Without differences that cannot be seen, and without surrogates."""
    return unicodedata.normalize("NFC", without_surrogates(text)).replace("\N{NO-BREAK SPACE}", " ")


def without_surrogates(text: str) -> str:
    """Without the half of an emoji that JSON can carry, and that no file or tokenizer takes."""
    return text.encode(errors="replace").decode()


@lru_cache(maxsize=2**15)
def plain_name(name: str) -> str:
    """A column's or slot's name without the case and separators that people vary."""
    return " ".join(re.split(r"[\s_.\-/]+", plain_text(name).casefold())).strip()


def field_name(key: object) -> str:
    """A key or heading as one word, so that `dialogue_id`, `Dialogue ID` and `dialogueId` are the same."""
    return plain_name(str(key)).replace(" ", "")


def is_nan(value: object) -> bool:
    return isinstance(value, float) and math.isnan(value)


def marks_missing(value: object) -> bool:
    """Whether this is what pandas, a spreadsheet or a database exports where there is no value."""
    return is_nan(value) or (isinstance(value, str) and value.strip() in _MISSING)
