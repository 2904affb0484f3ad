"""A sweep as its YAML file describes it: held-out domains, times seeds, times variants."""

# ruff: noqa: RUF012 (pydantic copies a default that can be changed)

import itertools
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt

from dst_it.corpus import SPLITS
from dst_it.errors import UserError
from dst_it.files import PathLike
from dst_it.prompts import TESTS
from dst_it.settings import Checked, Listed, Several, read_settings, read_yaml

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


def _one_of(choices: tuple[str, ...]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in choices:
            raise ValueError(f'"{value}" is not one of {", ".join(choices)}')
        return value

    return AfterValidator(check)


def _named_as_text(variants: object) -> object:
    """YAML reads a name such as `no` or `2024-05-01` as something other than text."""
    return {str(name): options for name, options in variants.items()} if isinstance(variants, dict) else variants


TrainingOptions = Annotated[dict[str, Any], BeforeValidator(lambda options: {} if options is None else options)]


class Sweep(Checked):
    out: Annotated[str, Field(min_length=1)]
    domains: Several[str]
    variants: Annotated[dict[str, TrainingOptions], BeforeValidator(_named_as_text), Field(min_length=1)]
    """Each row's training options. `config` names a file of more, relative to the sweep's."""
    settings: TrainingOptions = {}
    """The same, for every row."""
    seeds: Several[int] = [42]
    tests: Several[Annotated[str, _one_of(TESTS)]] = ["A"]
    split: Annotated[str, _one_of(SPLITS)] = "test"
    limit: PositiveInt | None = None
    decoding: Literal["guided", "free"] | None = None
    dtype: Literal["float32", "bfloat16", "float16"] | None = None
    source_domains: Listed[str] = []
    """Trained domains to score as well as the held-out one."""
    published: Listed[str] = []

    _file: Path

    @property
    def file(self) -> Path:
        """The file that it was read from."""
        return self._file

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
        options = self.settings | self.variants[variant]
        if taken := [key for key in _SET_BY_THE_SWEEP if key in options]:
            raise UserError(f'{self.file}: "{variant}" sets {taken[0]}, which a sweep decides; remove it.')
        config = read_yaml(self.file.parent / str(options.pop("config"))) if "config" in options else {}
        options = {key: value for key, value in config.items() if key not in _SET_BY_THE_SWEEP} | options
        if not options.get("data"):
            raise UserError(f'{self.file}: "{variant}" has no data; set it under settings.')
        return options


def read_sweep(path: PathLike) -> Sweep:
    """The checked sweep that a YAML file describes."""
    sweep = read_settings(path, Sweep, advice="Training options go under settings; docs/sweeps.md lists the keys.")
    sweep._file = Path(path)
    folder, count = Counter(cell.folder for cell in sweep.cells()).most_common(1)[0]
    if count > 1:
        raise UserError(f"{path}: two cells would share {folder}; give variants, domains and seeds once each.")
    return sweep


def slug(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", str(name).lower()).strip("-.") or "_"
