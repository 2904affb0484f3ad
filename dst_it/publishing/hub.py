"""Pushes a run to the Hub: the model, its tokenizer, its record and a card, and nothing else."""

import json
import logging
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import httpx, validate_repo_id

from dst_it.errors import UserError, first_line
from dst_it.files import PathLike, read_json
from dst_it.models.source import RECORD, read_record, weights_checksum
from dst_it.prompts.formats import FormatSpec, run_format
from dst_it.publishing.card import card, measured_scores, write_card

log = logging.getLogger(__name__)

_PUBLISHED = (
    "adapter_config.json",
    "adapter_model.safetensors",
    "config.json",
    "generation_config.json",
    "model.safetensors",
    "model-*-of-*.safetensors",
    "model.safetensors.index.json",
    "tokenizer.json",
    "tokenizer.model",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "chat_template.jinja",
)
_PATH_KEYS = ("_name_or_path", "name_or_path", "vocab_file", "tokenizer_file", "merges_file", "cache_dir")


def check_destination(
    run: Path,
    trained_on: str,
    repo: str | None = None,
    base_model: str | None = None,
    token: str | None = None,
    replace: bool = False,
) -> str:
    """Everything about a push that can be known before training. Returns the repo's full id."""
    if Path(trained_on).is_absolute() and not base_model:
        raise UserError(
            f"{trained_on}: the base model is a local folder, which nobody else can load; give its Hub id with "
            "--hub_base_model."
        )
    if not (token or get_token()):
        raise UserError("pushing needs a Hub token that can write; run `hf auth login` or set HF_TOKEN.")
    api, repo = HfApi(token=token), repo or run.resolve().name
    with _hub_failures(run):
        validate_repo_id(repo)
        user = api.whoami()
        if user.get("auth", {}).get("accessToken", {}).get("role") == "read":
            raise UserError("your Hub token can only read; make one that can write, and run `hf auth login` with it.")
        repo = repo if "/" in repo else f"{user['name']}/{repo}"
        if not replace and api.repo_exists(repo) and _holds_another_model(api, repo, run):
            raise UserError(f"{repo}: holds other files already; choose another name, or use `dst-it push --replace`.")
    return repo


def push(
    run: PathLike,
    repo: str | None = None,
    private: bool = True,
    base_model: str | None = None,
    token: str | None = None,
    replace: bool = False,
    scores: Sequence[PathLike] = (),
    format: FormatSpec | None = None,
) -> str:
    """Upload in one commit, and return the repo's id. `scores` are `dst-it eval` folders to show on the card."""
    run = Path(run)
    if not (run / RECORD).is_file():
        raise UserError(f"{run}: not a finished run (no {RECORD}); pass the --output_dir of `dst-it train`.")
    record, measured = read_record(run / RECORD), measured_scores(run, [Path(folder) for folder in scores])
    format = run_format(record["format"], format)
    repo = check_destination(run, record["base_model"], repo, base_model, token, replace)
    write_card(run, record, format, measured)
    if base_model:
        local = f"--model_name_or_path {shlex.quote(Path(record['base_model']).name)} "
        record["command"] = record["command"].replace(local, f"--model_name_or_path {shlex.quote(base_model)} ")
    record |= {"base_model": base_model or record["base_model"], "weights_checksum": weights_checksum(run)}
    if history := record["history"]:
        record["history"] = {key: _without_local_path(value) for key, value in history.items()}
    files: dict[str, Path | bytes] = {p.name: p for p in run.iterdir() if _is_published(p.name)}
    for name in files.keys() & {"adapter_config.json", "config.json", "tokenizer_config.json"}:
        content = {key: value for key, value in read_json(run / name).items() if key not in _PATH_KEYS}
        if name == "adapter_config.json":
            content["base_model_name_or_path"] = record["base_model"]
        files[name] = _as_bytes(content)
    files |= {RECORD: _as_bytes(record), "README.md": card(run, record, format, repo, measured).encode()}
    api = HfApi(token=token)
    with _hub_failures(run):
        api.create_repo(repo, private=private, exist_ok=True)
        operations: list[Any] = [CommitOperationAdd(name, content) for name, content in sorted(files.items())]
        # An earlier adapter left beside a whole model would be loaded in its place.
        stale = (name for name in api.list_repo_files(repo) if _is_published(name) and name not in files)
        operations += map(CommitOperationDelete, stale)
        api.create_commit(repo, operations, commit_message="Upload a dialogue state tracker")
    return repo


def _without_local_path(model: str | list[str]) -> str | list[str]:
    if isinstance(model, list):
        return [str(_without_local_path(name)) for name in model]
    if not Path(model).is_absolute():
        return model
    log.warning("%s is not uploaded; whoever loads the tracker needs a copy at ./%s.", model, Path(model).name)
    return f"./{Path(model).name}"


def _is_published(name: str) -> bool:
    return any(fnmatch(name, pattern) for pattern in _PUBLISHED)


def _holds_another_model(api: HfApi, repo: str, run: Path) -> bool:
    files = set(api.list_repo_files(repo)) - {".gitattributes"}
    if RECORD not in files:
        return bool(files)
    return read_json(api.hf_hub_download(repo, RECORD)).get("weights_checksum") != weights_checksum(run)


def _as_bytes(content: dict[str, Any]) -> bytes:
    return json.dumps(content, indent=2, ensure_ascii=False).encode()


@contextmanager
def _hub_failures(run: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, HfHubHTTPError, httpx.HTTPError, ValueError, RuntimeError) as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        reason = "the Hub refused your token; run `hf auth login`" if status in (401, 403) else first_line(error)
        retry = f" Nothing is lost: `dst-it push {run}` tries again." if (run / RECORD).is_file() else ""
        raise UserError(f"cannot push: {reason.rstrip('.')}.{retry}") from None
