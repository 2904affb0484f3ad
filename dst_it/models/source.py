"""What a folder or a Hub id holds: a run of ours, a plain adapter, or a model. Needs no torch."""

import hashlib
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from dst_it.errors import UserError, first_line
from dst_it.files import PathLike, checksum, read_json
from dst_it.prompts.formats import Format, FormatSpec, get_format, run_format
from dst_it.prompts.history import FIRST_TOKEN, View

log = logging.getLogger(__name__)

BUILTIN = "builtin"
"""The name of the tracker that ships with the package."""
BUILTIN_FOLDER = Path(__file__).parents[1] / "tracking" / "builtin"
RECORD = "dst_it.json"
FORMAT_VERSION = 1
METHOD = ("sampler", "filter", "peft_config", "callbacks", "loss", "optimizer", "trainer")
"""A record's keys for the objects that a recipe may swap, beside the format."""
_ABSENT_FROM_OLD_RECORDS: dict[str, Any] = {
    **dict.fromkeys(("history", *METHOD)),
    **{name: [] for name in ("mix", "callbacks", "earlier_stages")},
}
_KNOWN_AT_A_CHECKPOINT = ("format", "history", "quantisation", "dtype", "max_length", "held_out", "trained_domains")

_BESIDE_THE_WEIGHTS = (
    "config*.json",
    "generation_config.json",
    "token*",
    "*_tokens*.json",
    "vocab*",
    "merges.txt",
    "*.model",
    "*.spm",
    "*.tiktoken",
    "chat_template.*",
    "modeling_*.py",
    # A sentence encoder's:
    "sentence_*_config.json",
    "modules.json",
    "[0-9]_[A-Z]*/*",
)
"""The files that say how a model is run. A run's folder also has others, which change as it is tested."""


@dataclass(frozen=True)
class ModelSource:
    name: str
    revision: str | None
    record: dict[str, Any]
    """Its `dst_it.json`; empty for a model that was not trained here."""
    adapter: dict[str, Any] | None
    """Its `adapter_config.json`."""
    has_tokenizer: bool
    identity: str
    """Changes when the weights do."""

    @property
    def base_model(self) -> str:
        return self.adapter["base_model_name_or_path"] if self.adapter else self.name

    @property
    def base_revision(self) -> str | None:
        return self.adapter.get("revision") if self.adapter else self.revision

    def format(self, wanted: FormatSpec | None = None) -> Format | None:
        """The `wanted` format, or else the one that it was trained in; None for an untuned model."""
        if "format" in self.record:
            return run_format(self.record["format"], wanted)
        return get_format(wanted) if wanted else None

    @property
    def quantisation(self) -> dict[str, Any] | None:
        return self.record.get("quantisation") if self.adapter else None

    @cached_property
    def fingerprint(self) -> dict[str, str | None]:
        """`identity`, with checksums of a local config and tokenizer, and of a local base under an adapter."""
        folder, base = Path(self.name), Path(self.base_model or "")
        has_local_base = bool(self.adapter and self.base_model) and base.is_dir()
        # A local base is known by its contents, so that it can be moved.
        adapter = {**(self.adapter or {}), "base_model_name_or_path": None} if has_local_base else self.adapter
        return {
            "model": self.identity,
            "model_files": _files_checksum(folder, adapter) if folder.is_dir() else None,
            "base_model": _files_checksum(base, weights_checksum(base)) if has_local_base else None,
        }


def find_model(name: PathLike, revision: str | None = None) -> ModelSource:
    folder = BUILTIN_FOLDER if name == BUILTIN and not Path(name, RECORD).is_file() else Path(name)
    if folder.is_dir():
        if not any((folder / config).is_file() for config in ("config.json", "adapter_config.json")):
            unfinished = any(folder.glob("checkpoint-*"))
            remedy = "run its training command again to finish it" if unfinished else "check the path"
            raise UserError(f"{folder}: holds no finished model or adapter; {remedy}.")
        location, identity = str(folder.resolve()), weights_checksum(folder)
    else:
        folder = _small_files_from_hub(str(name), revision)
        location, identity = str(name), f"{name}@{folder.name}"
    adapter = read_json(folder / "adapter_config.json") if (folder / "adapter_config.json").is_file() else None
    has_tokenizer = (folder / "tokenizer_config.json").is_file()
    return ModelSource(location, revision, _record_in(folder), adapter, has_tokenizer, identity)


def find_served_model(name: PathLike, served_model: str | None = None, has_format: bool = False) -> ModelSource | None:
    """Find the model that supplies an endpoint's prompt format and tokenizer.

    Args:
        name: A folder, a Hub id, or only the name that a server knows.
        served_model: The server's name for the model. With it, `name` must be a folder or a Hub id.
        has_format: Whether the user has named a format. If not, a Hub id that cannot be looked up is refused, since
            it may be a run, which needs its own prompts.

    Returns:
        None if `name` is just a server's name, or a model on the Hub that dst-it did not train.
    """
    if served_model or name == BUILTIN or Path(name).is_dir():
        return find_model(name)
    if str(name).count("/") != 1:
        return None
    try:
        source = find_model(name)
    except UserError as error:
        if has_format:
            log.warning("%s", error)
            return None
        raise UserError(
            f"{error} If that is only the server's name for a model that dst-it did not train, name the prompt format: "
            "--format compact, or format in Python or a grid."
        ) from None
    return source if source.record else None


def read_record(path: Path) -> dict[str, Any]:
    """A run's `dst_it.json`, as this release would have written it."""
    record = read_json(path)
    if not isinstance(record, dict) or record.get("format_version") != FORMAT_VERSION:
        raise UserError(f"{path}: not of format {FORMAT_VERSION}; upgrade dst-it.")
    return _ABSENT_FROM_OLD_RECORDS | record | _old_questions_format(record, path.parent)


def _old_questions_format(record: dict[str, Any], run: Path) -> dict[str, Any]:
    if record.get("format") != {"name": "questions"}:
        return {}
    log.warning(
        "%s was trained to choose among options that rules found for it. It now tracks without them, and less well: "
        "retrain it, or use %s.",
        run,
        BUILTIN,
    )
    return {"format": {"name": "questions", "exchanges": 1}}


def _record_in(folder: Path) -> dict[str, Any]:
    """A checkpoint has no record, but its run's settings say how to prompt it."""
    if (folder / RECORD).is_file():
        return read_record(folder / RECORD)
    settings = folder.parent / "settings.json"
    if not (folder.name.startswith("checkpoint-") and settings.is_file()):
        return {}
    known = {key: value for key, value in read_json(settings).items() if key in _KNOWN_AT_A_CHECKPOINT}
    return known | _old_questions_format(known, folder)


def view_identities(view: View) -> list[str]:
    """Of the encoders and the summariser that a view of the history uses."""
    return [find_model(name.removesuffix(FIRST_TOKEN)).identity for name in (*view.encoders, view.summarizer) if name]


def weights_checksum(folder: Path) -> str:
    return checksum(*sorted([*folder.glob("*.safetensors"), *folder.glob("*model*.bin")]))


def _files_checksum(folder: Path, more: object) -> str:
    files = {path for pattern in _BESIDE_THE_WEIGHTS for path in folder.glob(pattern) if path.is_file()}
    checksums = {path.relative_to(folder).as_posix(): checksum(path) for path in files}
    return hashlib.sha256(json.dumps([checksums, more], sort_keys=True).encode()).hexdigest()


@contextmanager
def hub_errors(name: str) -> Iterator[None]:
    """Turn a failure to fetch or read a model into one message."""
    from huggingface_hub.errors import GatedRepoError, HFValidationError, RepositoryNotFoundError
    from safetensors import SafetensorError

    try:
        yield
    except (OSError, HFValidationError, SafetensorError) as error:
        causes = [error, error.__cause__]
        status = next((c.response.status_code for c in causes if getattr(c, "response", None) is not None), None)  # type: ignore[union-attr]
        if any(isinstance(cause, GatedRepoError) for cause in causes) or status == 403:
            raise UserError(
                f"{name}: this model is gated, or closed to you; accept its terms at https://huggingface.co/{name}, "
                "then run `hf auth login` or set HF_TOKEN."
            ) from None
        if any(isinstance(cause, RepositoryNotFoundError | HFValidationError) for cause in causes):
            raise UserError(
                f"{name}: neither a folder here nor a model that you can see on the Hub; check the name, "
                "and for a private model run `hf auth login`."
            ) from None
        raise UserError(f"{name}: could not be loaded: {first_line(error)}") from None


def _small_files_from_hub(name: str, revision: str | None) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError

    found, last_error = [], None
    with hub_errors(name):
        for file in ("config.json", "adapter_config.json", RECORD, "tokenizer_config.json"):
            try:
                found.append(Path(hf_hub_download(name, file, revision=revision)))
            except EntryNotFoundError as error:
                last_error = error
        if last_error and not found:
            raise OSError(str(last_error)) from last_error.__cause__
    return found[0].parent
