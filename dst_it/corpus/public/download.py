"""Fetches a corpus once, verifies it, and keeps it in the user's cache."""

import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dst_it.errors import UserError, first_line


@dataclass(frozen=True)
class Archive:
    name: str
    url: str
    sha256: str | None = None
    """Unknown for a file that its URL pins to a commit; the zip's own checksums then catch a damaged copy."""


def fetch(*mirrors: Archive) -> Path:
    """The first mirror that is cached or can be downloaded. `DST_IT_CACHE` moves the cache."""
    import pooch

    folder = pooch.create(path=pooch.os_cache("dst-it"), base_url="", env="DST_IT_CACHE").abspath
    failures = []
    for archive in sorted(mirrors, key=lambda archive: not (folder / archive.name).is_file()):
        downloader = pooch.HTTPDownloader(timeout=30) if archive.sha256 else _download_zip
        try:
            return Path(pooch.retrieve(archive.url, archive.sha256, archive.name, folder, downloader=downloader))
        except (OSError, ValueError, zipfile.BadZipFile) as error:
            failures.append(f"\n  {archive.url}\n    ({first_line(error):.140})")
    raise UserError("the download failed. Get the file yourself and pass it as --source:" + "".join(failures))


def _download_zip(url: str, output_file: str, cache: Any) -> None:
    import pooch

    pooch.HTTPDownloader(timeout=30)(url, output_file, cache)
    with zipfile.ZipFile(output_file) as archive:
        if damaged := archive.testzip():
            raise zipfile.BadZipFile(f"{damaged} is damaged")
