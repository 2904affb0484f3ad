"""Reads the tables of an Excel workbook, with each cell as the text that was typed into it."""

import datetime
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING

from dst_it.corpus.own.columns import Row
from dst_it.corpus.own.table import HEADER_WITHIN, Table, header_among, no_header
from dst_it.corpus.splits import split_named
from dst_it.errors import UserError
from dst_it.files import MAX_FILE_BYTES, MB, PathLike

if TYPE_CHECKING:
    from openpyxl.cell.read_only import ReadOnlyCell

MAX_CELLS = 20_000_000
"""With the empty cells that lie before a filled one, and the empty rows."""
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):\1(\d+)"')
# openpyxl has no error of its own for a damaged file: it lets through whatever its parsers raise.
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, SyntaxError, LookupError, ValueError, TypeError, RuntimeError)


def read_workbook(path: PathLike) -> list[Table]:
    """The table of each visible sheet that has a header. Sheets called train, test and the like are those splits."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
                raise _too_large(path)
        sheets = _sheets(Path(path))
    except _DAMAGED:
        raise UserError(f'{path}: not a whole .xlsx workbook, or it has a password; save it as "CSV UTF-8".') from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror or 'not an .xlsx workbook'}; check the path.") from None
    tables = []
    for title, rows in sheets.items():
        header = header_among(rows[:HEADER_WITHIN])
        if header:
            below = rows[rows.index(header) + 1 :]
            tables.append(Table(f'{path}, sheet "{title}"', header, below, split=split_named(title)))
    if not tables:
        raise no_header(path)
    return tables if len(tables) > 1 else [replace(tables[0], split=None)]


def cell_text(value: object, number_format: str = "") -> str:
    """A value as a person would type it. A format adds zeros or a percent sign, and never rounds."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_text(value, number_format)
    if isinstance(value, datetime.datetime) and value.time() != datetime.time():
        return f"{value:%Y-%m-%d} {cell_text(value.time())}"
    if isinstance(value, datetime.date):
        # Excel gives this year to a date that was typed without one, and then hides it.
        has_year = not number_format or "y" in number_format.lower()
        return f"{value:%Y-%m-%d}" if has_year else f"{value.day} {value:%B}"
    if isinstance(value, datetime.time):
        return f"{value:%H:%M:%S}".removesuffix(":00")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return str(value)


def _number_text(value: float, number_format: str) -> str:
    # A spreadsheet keeps 15 digits; the rest of a float is noise.
    number = Decimal(value) if isinstance(value, int) else Decimal(f"{value:.15g}")
    if number_format.endswith("%"):
        return f"{number.scaleb(2):f}%"
    if re.fullmatch("0+", number_format):
        return f"{number:f}".zfill(len(number_format))
    if number_format.endswith("0.00") and number.is_finite() and Decimal(f"{number:.2f}") == number:
        return f"{number:.2f}"
    return f"{number:f}"


def _sheets(path: Path) -> dict[str, list[Row]]:
    from openpyxl.utils.escape import unescape

    sheets: dict[str, dict[int, Row]] = {}
    characters = 0
    for title, cell in _cells_with_results(path):
        text = "" if cell.value is None else unescape(cell_text(cell.value, cell.number_format)).strip()
        # A workbook stores a text once, however many cells hold it.
        characters += len(text)
        if characters > MAX_FILE_BYTES:
            raise _too_large(path)
        if text:
            rows = sheets.setdefault(title, {})
            row = rows.setdefault(cell.row, Row(f'{path}, sheet "{title}", row {cell.row}', {}))
            row.cells[cell.column - 1] = text
    for title, column, first, last in _merged_down(path):
        rows = sheets.get(title, {})
        if first in rows and column in rows[first].cells:
            for row in filter(None, map(rows.get, range(first, last + 1))):
                row.cells[column] = rows[first].cells[column]
    return {title: list(rows.values()) for title, rows in sheets.items()}


def _merged_down(path: Path) -> Iterator[tuple[str, int, int, int]]:
    """Each sheet, column, first row and last row of cells that are merged, and so show one value in several rows."""
    from openpyxl.reader.workbook import WorkbookParser
    from openpyxl.utils import column_index_from_string

    spanned = 0
    with zipfile.ZipFile(path) as archive:
        book = WorkbookParser(archive, "xl/workbook.xml", keep_links=False)
        book.parse()
        for sheet, part in book.find_sheets():  # openpyxl reads merges only if it loads every cell.
            for column, first, last in _MERGED_DOWN.findall(archive.read(part.target)):
                spanned += abs(int(last) - int(first))
                if spanned > MAX_CELLS:
                    raise UserError(f"{path}: its merged cells span more than {MAX_CELLS:,} cells; unmerge them.")
                yield sheet.name, column_index_from_string(column.decode()) - 1, int(first), int(last)


def _cells_with_results(path: Path) -> Iterator[tuple[str, "ReadOnlyCell"]]:
    """openpyxl shows formulas or their saved results, and it takes both to tell a missing result from an empty cell."""
    results = enumerate(_cells(path, results=True))  # Read only as far as the last formula.
    for number, (title, cell) in enumerate(_cells(path, results=False)):
        if cell.data_type != "f":
            yield title, cell
            continue
        result = next(found for other, (_, found) in results if other == number)
        if result.value is None and result.data_type == "n":
            raise UserError(
                f'{path}, sheet "{title}", cell {cell.coordinate}: its formula has no saved result; '
                "open the workbook and save it again, or store the cell as text."
            )
        yield title, result


def _cells(path: Path, results: bool) -> Iterator[tuple[str, "ReadOnlyCell"]]:
    """Every cell that the visible sheets store, with its sheet's title."""
    from openpyxl import load_workbook
    from openpyxl.cell.read_only import EMPTY_CELL

    count = 0
    with path.open("rb") as file, closing(load_workbook(file, read_only=True, data_only=results)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # The size that a sheet states is often wrong, and would cut it short.
            for row in sheet.iter_rows():
                count += len(row) or 1
                if count > MAX_CELLS:
                    raise UserError(f"{path}: spans more than {MAX_CELLS:,} cells; delete the unused rows and columns.")
                yield from ((sheet.title, cell) for cell in row if cell is not EMPTY_CELL)


def _too_large(path: PathLike) -> UserError:
    return UserError(
        f"{path}: unpacks to more than the limit of {MAX_FILE_BYTES // MB} MB; split it into smaller files."
    )
