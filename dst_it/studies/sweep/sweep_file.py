"""A sweep as its YAML file describes it: held-out domains, times seeds, times variants."""

import itertools
import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from dst_it.corpus import SPLITS
from dst_it.errors import UserError, suggest
from dst_it.files import PathLike
from dst_it.prompts import TESTS
from dst_it.settings import read_yaml

_SET_BY_THE_SWEEP = ("held_out", "seed", "output_dir", "push_to_hub")


@dataclass(frozen=True)
class SweepCell:
    variant: str
    domain: str
    seed: int
    folder: Path
    options: dict[str, Any]
    """Its whole training config."""

    def __str__(self) -> str:
        return f"{self.variant}, {self.domain} held out, seed {self.seed}"


@dataclass(frozen=True)
class Sweep:
    file: Path
    out: str
    domains: list[str]
    variants: dict[str, dict[str, Any]]
    """Each row's training options. `config` names a file of more, relative to the sweep's."""
    settings: dict[str, Any] = field(default_factory=dict)
    """The same, for every row."""
    seeds: list[int] = field(default_factory=lambda: [42])
    tests: list[str] = field(default_factory=lambda: ["A"])
    split: str = "test"
    limit: int | None = None
    decoding: str | None = None
    dtype: str | None = None
    source_domains: list[str] = field(default_factory=list)
    """Trained domains to score as well as the held-out one."""
    published: list[str] = field(default_factory=list)

    @property
    def protocol(self) -> dict[str, Any]:
        return {
            name: getattr(self, name) for name in ("tests", "split", "limit", "decoding", "dtype", "source_domains")
        }

    def cells(self) -> list[SweepCell]:
        options = {variant: self._options(variant) for variant in self.variants}
        cells = []
        for seed, domain, variant in itertools.product(self.seeds, self.domains, self.variants):
            folder = Path(self.out, slug(variant), slug(domain), f"seed-{seed}")
            own = {"held_out": domain, "seed": seed, "output_dir": str(folder)}
            cells.append(SweepCell(variant, domain, seed, folder, options[variant] | own))
        return cells

    def _options(self, variant: str) -> dict[str, Any]:
        options = self.settings | (self.variants[variant] or {})
        if taken := [key for key in _SET_BY_THE_SWEEP if key in options]:
            raise UserError(f'{self.file}: "{variant}" sets {taken[0]}, which a sweep decides; remove it.')
        config = read_yaml(self.file.parent / options.pop("config")) if "config" in options else {}
        options = {key: value for key, value in config.items() if key not in _SET_BY_THE_SWEEP} | options
        if not options.get("data"):
            raise UserError(f'{self.file}: "{variant}" has no data; set it under settings.')
        return options


def read_sweep(path: PathLike) -> Sweep:
    content, kinds = read_yaml(path), {f.name: f.type for f in fields(Sweep) if f.name != "file"}
    for key, value in content.items():
        if key not in kinds:
            raise UserError(f'{path}: unknown key "{key}"{suggest(key, kinds)}; training options go under settings.')
        if str(kinds[key]).startswith("list") and not isinstance(value, list):
            content[key] = [value]
    for key in ("out", "domains", "variants"):
        if not content.get(key):
            raise UserError(f'{path}: "{key}" is missing.')
    rows = (
        [content.get("settings", {}), *content["variants"].values()] if isinstance(content["variants"], dict) else [0]
    )
    if not all(isinstance(row, dict | None) for row in rows):
        raise UserError(f'{path}: settings, and each variant under its name, must be "option: value" pairs.')
    variants = {str(name): options for name, options in content["variants"].items()}
    content |= {"variants": variants, "settings": content.get("settings") or {}}
    sweep = Sweep(Path(path), **content)
    if (
        not set(sweep.tests) <= set(TESTS)
        or sweep.split not in SPLITS
        or sweep.decoding not in (None, "guided", "free")
    ):
        raise UserError(f"{path}: tests are from {TESTS}, split is one of {SPLITS}, and decoding is guided or free.")
    folders = [cell.folder for cell in sweep.cells()]
    if repeated := [folder for folder in folders if folders.count(folder) > 1]:
        raise UserError(f"{path}: two cells would share {repeated[0]}; give variants, domains and seeds once each.")
    return sweep


def slug(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", str(name).lower()).strip("-.") or "_"
