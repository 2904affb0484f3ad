"""A model's files on this machine: in its own folder, or in the Hub's cache."""

import re
from pathlib import Path

from huggingface_hub import try_to_load_from_cache
from safetensors import safe_open
from torch import Tensor, nn

from dst_it.files import read_json


class StoredWeights:
    """Reads the tensors of a model that transformers has loaded, one at a time, and keeps none in memory."""

    def __init__(self, name: str, revision: str | None) -> None:
        readers = [safe_open(path, "pt", backend="pread") for path in _weight_files(_folder(name, revision))]
        self._readers = {key: reader for reader in readers for key in reader.keys()}  # noqa: SIM118

    def has_all(self, model: nn.Module) -> bool:
        """Whether each of the model's parameters is stored under its own name."""
        return all(name in self._readers for name, _ in model.named_parameters())

    def read(self, name: str) -> Tensor:
        return self._readers[name].get_tensor(name)


def has_whole_model(name: str, revision: str | None) -> bool:
    """Whether `revision` is a commit whose weights are cached, so that the Hub can have nothing to add."""
    folder = _pinned_folder(name, revision)
    return bool(_weight_files(folder)) and _is_known(name, revision, "generation_config.json")


def has_whole_tokenizer(name: str, revision: str | None) -> bool:
    """As `has_whole_model`, for the tokenizer and its chat template."""
    folder = _pinned_folder(name, revision)
    if not folder or not all((folder / file).is_file() for file in ("tokenizer.json", "tokenizer_config.json")):
        return False
    settings = read_json(folder / "tokenizer_config.json")
    return "chat_template" in settings or _is_known(name, revision, "chat_template.jinja")


def _is_known(name: str, revision: str | None, file: str) -> bool:
    """Whether the cache has the file, or has noted that there is none."""
    return try_to_load_from_cache(name, file, revision=revision) is not None


def _pinned_folder(name: str, revision: str | None) -> Path | None:
    is_commit = re.fullmatch("[0-9a-f]{40}", revision or "")
    return _folder(name, revision) if is_commit and not Path(name).is_dir() else None


def _folder(name: str, revision: str | None) -> Path | None:
    if Path(name).is_dir():
        return Path(name)
    config = try_to_load_from_cache(name, "config.json", revision=revision)
    return Path(config).parent if isinstance(config, str) else None


def _weight_files(folder: Path | None) -> list[Path]:
    """Empty unless the weights are safetensors, and all there."""
    if not folder:
        return []
    files, index = [folder / "model.safetensors"], folder / "model.safetensors.index.json"
    if not files[0].is_file() and index.is_file():
        files = [folder / shard for shard in sorted(set(read_json(index)["weight_map"].values()))]
    return files if all(file.is_file() for file in files) else []
