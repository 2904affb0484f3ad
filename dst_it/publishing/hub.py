"""Pushes a run to the Hub: the model, its tokenizer, its record and a card, and nothing else."""

import json
import logging
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, ModelCard, ModelCardData, get_token
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, RepositoryNotFoundError
from huggingface_hub.utils import httpx, validate_repo_id

from dst_it.errors import UserError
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
    private: bool = True,
) -> None:
    """Refuse before training a push that would fail after it. Only creating the repo shows that a token may.

    Args:
        run: The folder of the run that will be pushed.
        trained_on: Its base model: a Hub id, or an absolute path.
        repo: As in `push`, like the rest.
    """
    _require_loadable_base(trained_on, base_model)
    api = _logged_in(token)
    with _hub_failures(run):
        _open_repo(api, _free_repo(api, repo, run, replace=False), private)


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
    """Upload a finished run in one commit.

    Args:
        run: Its folder.
        repo: `owner/name`, or a name of your own; by default the folder's name.
        private: Whether a new repo is private. If so, an existing public repo is refused.
        base_model: The Hub id of a base model that is a local folder.
        token: By default, the one that `hf auth login` saved.
        replace: Whether the repo may hold another model.
        scores: Folders that `dst-it eval` wrote, to show on the card.
        format: For a run in a format of your own, that format.

    Returns:
        The repo's full id.
    """
    run = Path(run)
    if not (run / RECORD).is_file():
        raise UserError(f"{run}: not a finished run (no {RECORD}); pass the --output_dir of `dst-it train`.")
    record, measured = read_record(run / RECORD), measured_scores(run, [Path(folder) for folder in scores])
    format = run_format(record["format"], format)
    _require_loadable_base(record["base_model"], base_model)
    api = _logged_in(token)
    with _hub_failures(run):
        repo = _free_repo(api, repo, run, replace)
        license = _license_of(api, base_model or record["base_model"])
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
    readme = card(run, record, format, repo, measured, license)
    files |= {RECORD: _as_bytes(record), "README.md": readme.encode()}
    with _hub_failures(run):
        ModelCard(readme).validate()  # The commit would too, but only once there is a repo to leave empty.
        _open_repo(api, repo, private)
        operations: list[Any] = [CommitOperationAdd(name, content) for name, content in sorted(files.items())]
        # An earlier adapter left beside a whole model would be loaded in its place.
        stale = (name for name in api.list_repo_files(repo) if _is_published(name) and name not in files)
        operations += map(CommitOperationDelete, stale)
        api.create_commit(repo, operations, commit_message="Upload a dialogue state tracker")
    return repo


def _require_loadable_base(trained_on: str, base_model: str | None) -> None:
    if Path(trained_on).is_absolute() and not base_model:
        raise UserError(
            f"{trained_on}: the base model is a local folder, which nobody else can load; give its Hub id with "
            "--hub_base_model."
        )


def _logged_in(token: str | None) -> HfApi:
    if not (token or get_token()):
        raise UserError("pushing needs a Hub token that can write; run `hf auth login` or set HF_TOKEN.")
    return HfApi(token=token)


def _free_repo(api: HfApi, repo: str | None, run: Path, replace: bool) -> str:
    """The repo's full id. Nothing on the Hub is changed."""
    repo = repo or run.resolve().name
    validate_repo_id(repo)
    user = api.whoami()
    if user.get("auth", {}).get("accessToken", {}).get("role") == "read":
        raise UserError("your Hub token can only read; make one that can write, and run `hf auth login` with it.")
    repo = repo if "/" in repo else f"{user['name']}/{repo}"
    if not replace and api.repo_exists(repo) and _holds_another_model(api, repo, run):
        raise UserError(f"{repo}: holds other files already; choose another name, or use `dst-it push --replace`.")
    return repo


def _open_repo(api: HfApi, repo: str, private: bool) -> None:
    """Create the repo if it is new. One that exists keeps its visibility, whatever `create_repo` is told."""
    try:
        api.create_repo(repo, private=private, exist_ok=True)
        api.auth_check(repo, write=True)
    except HfHubHTTPError as error:
        if error.response.status_code not in (401, 403):
            raise
        raise UserError(
            f"{repo}: your Hub token may not write there; check the owner's name, or make a token that may, and run "
            "`hf auth login` with it."
        ) from None
    is_private = api.model_info(repo).private
    if private and not is_private:
        raise UserError(
            f"{repo}: is public, and this push is private; make the repo private, choose another name, or publish with "
            "`dst-it push --public` (when training, --hub_private_repo false)."
        )
    if is_private and not private:
        log.warning("%s is private, and stays so until you change that in its settings on the Hub.", repo)


def _license_of(api: HfApi, base_model: str) -> dict[str, str]:
    """The fields of its card that give its licence, which also binds what is tuned from it."""
    try:
        metadata = api.model_info(base_model).card_data or ModelCardData()
    except (RepositoryNotFoundError, HFValidationError):
        log.warning("%s is not a model that you can see on the Hub, so the card names no licence.", base_model)
        return {}
    license = {key: metadata[key] for key in ("license", "license_name", "license_link") if metadata.get(key)}
    if "license_link" in license:  # It may be the name of a file in the base's repo.
        license["license_link"] = urljoin(f"{api.endpoint}/{base_model}/blob/main/", license["license_link"])
    return license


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
        # The Hub's reason comes after the first line.
        said = " ".join(str(error).split()) or type(error).__name__
        reason = "the Hub refused your token; run `hf auth login`" if status in (401, 403) else said
        retry = f" Nothing is lost: `dst-it push {run}` tries again." if (run / RECORD).is_file() else ""
        raise UserError(f"cannot push: {reason.rstrip('.')}.{retry}") from None
