"""How large a schema may be."""

from dst_it.errors import UserError
from dst_it.files import MB

MAX_SCHEMA_BYTES = 1 * MB
MAX_EXPANDED_SIZE = 4 * MB
"""In characters, with everything that is shared written out wherever it is used."""
MAX_DOMAINS = 100
MAX_SLOTS = 200
MAX_VALUES = 500
MAX_NESTING = 40


class TooLarge(UserError):
    """Ends the reading at once, where other faults are gathered into one message."""


def too_deep(place: str) -> TooLarge:
    return TooLarge(f"{place}: nested more than {MAX_NESTING} deep, which no schema needs.")


class Budget:
    """Counts a schema's expanded size, so that a few lines which share each other cannot stand for gigabytes."""

    def __init__(self) -> None:
        self.spent = 0

    def spend(self, size: int, place: str) -> None:
        self.spent += size
        if self.spent > MAX_EXPANDED_SIZE:
            raise TooLarge(
                f"{place}: the schema passes the limit of {MAX_EXPANDED_SIZE // MB} MB once its aliases and "
                "references are written out; split it up, or shorten the lists that it shares."
            )
