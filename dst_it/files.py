"""Reading text and JSON with errors that name the place, and writing files whole or not at all."""

import gzip
import hashlib
import io
import json
import os
import re
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from dst_it.errors import UserError

PathLike = str | os.PathLike[str]
MB = 2**20
MAX_FILE_BYTES = 512 * MB
JSON_LINES = (".jsonl", ".ndjson")


class EncodingError(UserError):
    """A file's bytes are not text in the encoding that it was read in."""


def read_stream(
    stream: IO[bytes] | gzip.GzipFile, name: object, max_bytes: int = MAX_FILE_BYTES, encoding: str | None = None
) -> str:
    """The text of a stream: in `encoding`, or else in the Unicode encoding that JSON's rules give it."""
    data = stream.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise UserError(f"{name}: larger than the limit of {max_bytes // MB} MB; split it into smaller files.")
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding or json.detect_encoding(data)).read()
    except LookupError:
        raise UserError(f'{name}: "{encoding}" is not a text encoding; try cp1252, shift_jis or the like.') from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise EncodingError(
            f'{name}, line {line}: not {encoding or "UTF-8"} text; save it as UTF-8 (in Excel, "CSV UTF-8").'
        ) from None
    return text.removeprefix("\N{BYTE ORDER MARK}")


def read_text(path: PathLike, max_bytes: int = MAX_FILE_BYTES, encoding: str | None = None) -> str:
    """The text of a plain or gzipped file."""
    path = Path(path)
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
            return read_stream(stream, path, max_bytes, encoding)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise UserError(f"{path}: the gzip file is damaged or cut short; copy or download it again.") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}; check the path.") from None


def suffix(path: PathLike) -> str:
    """A file's suffix, whatever its case and whether or not it is gzipped."""
    return Path(Path(path).name.lower().removesuffix(".gz")).suffix


def parse_json(text: str, name: object, first_line: int = 1, **options: Any) -> Any:
    try:
        return json.loads(text, **options)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise UserError(f"{name}, line {line}: not valid JSON ({error.msg}, column {error.colno}).") from None
    except (RecursionError, ValueError):
        raise UserError(f"{name}, line {first_line}: the JSON is nested too deeply or holds a huge number.") from None


def read_json(path: PathLike) -> Any:
    return parse_json(read_text(path), path)


def json_records(text: str, name: object, **options: Any) -> Iterator[tuple[str, Any]]:
    """Each record of JSON Lines, or the one record of a JSON file, with its place for messages."""
    for place, record in each_json_record(text, name, **options):
        if isinstance(record, UserError):
            raise record
        yield place, record


def each_json_record(text: str, name: object, **options: Any) -> Iterator[tuple[str, Any]]:
    """As `json_records`, but a broken line of JSON Lines gives its `UserError` in place of a record.

    A `.jsonl` file is JSON Lines. So is any other that goes on after its first value, as `Dataset.to_json` writes.
    """
    if suffix(str(name)) not in JSON_LINES and text.strip():
        try:
            record = parse_json(text, name, **options)
        except UserError as error:
            if getattr(error.__context__, "msg", None) != "Extra data":
                raise
        else:
            # A file of one line may be JSON Lines as well, so its place has the line.
            number = text.count("\n", 0, len(text) - len(text.lstrip())) + 1
            yield (str(name) if "\n" in text.strip() else f"{name}, line {number}"), record
            return
    if re.match(r"\s*[\[{]\s*\n", text):
        raise UserError(f"{name}: its records span several lines; write one to a line, or one list in a .json file.")
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = parse_json(line, name, number, **options)
        except UserError as error:
            record = error
        yield f"{name}, line {number}", record


def checksum(*paths: PathLike) -> str:
    """SHA-256 of the files' bytes, one after another."""
    digest = hashlib.sha256()
    for path in paths:
        with Path(path).open("rb") as stream:
            while chunk := stream.read(MB):
                digest.update(chunk)
    return digest.hexdigest()


@contextmanager
def atomic_path(path: PathLike) -> Iterator[Path]:
    """A place to write a file or folder that takes `path`'s name only once it is complete."""
    written, path = Path(path), Path(path).resolve()
    # To whoever checked that it is free, "missing/../taken" does not exist.
    if path.exists() and not written.exists():
        raise UserError(f"{written}: leads through a missing folder to {path}, which is in use; choose another name.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise UserError(f"{written}: lies under a file, not a folder; choose another name.") from None
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        draft.unlink(missing_ok=True)


def write_lines(path: PathLike, lines: Iterable[str]) -> None:
    opener = gzip.open if Path(path).suffix == ".gz" else open
    with atomic_path(path) as draft, opener(draft, "wt", encoding="utf-8", newline="\n") as stream:
        stream.writelines(line + "\n" for line in lines)


def write_json(path: PathLike, value: object) -> None:
    write_lines(path, [json.dumps(value, indent=2, ensure_ascii=False)])


def write_jsonl(path: PathLike, rows: Iterable[object]) -> None:
    write_lines(path, (json.dumps(row) for row in rows))
