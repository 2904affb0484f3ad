"""Fetches a corpus once, verifies it, and keeps it in the user's cache."""

import sys
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dst_it.errors import UserError, first_line

_FAILURES = (OSError, ValueError, zipfile.BadZipFile)


@dataclass(frozen=True)
class Archive:
    name: str
    url: str
    sha256: str | None = None
    """Unknown for a file that its URL pins to a commit; the zip's own checksums then catch a damaged copy."""


def fetch(*mirrors: Archive) -> Path:
    """The first mirror that is cached or can be downloaded. `DST_IT_CACHE` moves the cache."""
    failures = []
    for archive in sorted(mirrors, key=lambda archive: not (_cache() / archive.name).is_file()):
        try:
            return _retrieve(archive)
        except _FAILURES as error:
            failures.append(_failure(archive, error))
    raise UserError("the download failed. Get the file yourself and pass it as --source:" + "".join(failures))


def fetch_files(folder: str, base_url: str, checksums: Mapping[str, str]) -> Path:
    """Fetch some files of a repository.

    Args:
        folder: Their folder's name in the cache.
        base_url: The address of the repository's root.
        checksums: Each file's SHA-256, by its path from there.

    Returns:
        The folder.
    """
    for path, sha256 in checksums.items():
        file = Archive(f"{folder}/{path}", f"{base_url}/{path}", sha256)
        try:
            _retrieve(file)
        except _FAILURES as error:
            advice = "the download failed. Clone the repository yourself and pass it as --source:"
            raise UserError(advice + _failure(file, error)) from None
    return _cache() / folder


def _cache() -> Path:
    import pooch

    return pooch.create(path=pooch.os_cache("dst-it"), base_url="", env="DST_IT_CACHE").abspath


def _retrieve(archive: Archive) -> Path:
    import pooch

    def download(url: str, output_file: str, cache: Any) -> None:
        pooch.HTTPDownloader(timeout=30, progressbar=sys.stderr.isatty())(url, output_file, cache)
        if not archive.sha256:
            _check_zip(output_file)

    return Path(pooch.retrieve(archive.url, archive.sha256, archive.name, _cache(), downloader=download))


def _check_zip(path: str) -> None:
    with zipfile.ZipFile(path) as archive:
        if damaged := archive.testzip():
            raise zipfile.BadZipFile(f"{damaged} is damaged")


def _failure(archive: Archive, error: Exception) -> str:
    return f"\n  {archive.url}\n    ({first_line(error):.140})"
