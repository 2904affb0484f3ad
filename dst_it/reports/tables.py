"""Tables in Markdown, LaTeX and CSV, in which a user's text stays text."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any

from tabulate import tabulate


def as_markdown_text(text: str) -> str:
    return re.sub(r"[|<*`\\]|\](?=\()", r"\\\g<0>", text)


def markdown(rows: Sequence[Sequence[str]]) -> str:
    return tabulate([list(map(as_markdown_text, row)) for row in rows], "firstrow", "github", disable_numparse=True)


def latex(rows: Sequence[Sequence[str]]) -> str:
    table = tabulate(rows, "firstrow", "latex_booktabs", disable_numparse=True).replace("±", r"$\pm$")
    return re.sub(r"(?m)^ *\[", " {}[", table)  # After a row's \\, a bracket would open a length.


def spreadsheet(rows: Sequence[dict[str, Any]]) -> str:
    def cell(value: object) -> object:
        # A spreadsheet would run a name that begins like a formula.
        if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
            return f"'{value}"
        return round(value, 4) if isinstance(value, float) else value

    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: cell(value) for key, value in row.items()} for row in rows)
    return text.getvalue().rstrip("\n")
