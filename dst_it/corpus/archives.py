"""Finds a corpus's files in a folder, a zip or a tar archive, however deep they lie."""

import gzip
import hashlib
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import IO

from dst_it.errors import UserError
from dst_it.files import PathLike, read_stream, read_text


def source_texts(source: PathLike, wanted: Callable[[PurePosixPath], object]) -> dict[Path, str]:
    """The text of each file whose `member_name` is wanted. Nothing is unpacked to disk."""
    source = Path(source)

    def is_wanted(path: PathLike) -> bool:
        name = member_name(path)
        return not name.name.startswith(".") and "__macosx" not in name.parts and bool(wanted(name))

    if not source.exists():
        raise UserError(f"{source}: no such file or folder; check the path.")
    if source.is_dir() or is_wanted(source.absolute()):
        paths = sorted(source.absolute().rglob("*")) if source.is_dir() else [source.absolute()]
        return {path: read_text(path) for path in paths if is_wanted(path) and path.is_file()}
    try:
        return dict(
            sorted((source / name, _text(stream, source / name)) for name, stream in _members(source, is_wanted))
        )
    except (tarfile.TarError, zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError):
        raise UserError(f"{source}: not a whole zip or tar archive; download it again, or pass a folder.") from None
    except RuntimeError as error:  # The zip has a password, or a compression that Python lacks.
        raise UserError(f"{source}: cannot be unpacked ({error}); unpack it yourself, and pass that.") from None


def is_archive(path: Path) -> bool:
    return path.name.lower().endswith((".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"))


def member_name(path: PathLike) -> PurePosixPath:
    """In lower case, and as it would be if not gzipped."""
    return PurePosixPath(Path(path).as_posix().lower().removesuffix(".gz"))


def by_folder_and_stem(paths: Iterable[Path]) -> dict[tuple[str, str], Path]:
    found: dict[tuple[str, str], Path] = {}
    for path in paths:
        name = member_name(path)
        if (first := found.setdefault((name.parent.name, name.stem), path)) != path:
            raise UserError(f"found both {first} and {path}; pass the folder of one copy.")
    return found


def texts_checksum(texts: Mapping[Path, str]) -> str:
    """The same whether the files came packed, gzipped or plain."""
    digests = sorted(hashlib.sha256(text.encode()).digest() for text in texts.values())
    return hashlib.sha256(b"".join(digests)).hexdigest()


def _members(archive: Path, is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, IO[bytes]]]:
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            yield from ((name, zipped.open(name)) for name in zipped.namelist() if is_wanted(name))
    else:
        with tarfile.open(archive) as tar:
            for member in tar:
                if member.isfile() and is_wanted(member.name) and (stream := tar.extractfile(member)):
                    yield member.name, stream


def _text(stream: IO[bytes], path: Path) -> str:
    return read_stream(gzip.open(stream) if path.suffix.lower() == ".gz" else stream, path)
