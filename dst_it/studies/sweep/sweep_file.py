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
from dst_it.errors import UserError, suggest
from dst_it.files import PathLike
from dst_it.prompts import TESTS
from dst_it.settings import Checked, Listed, Several, read_settings, read_yaml

_SET_BY_THE_SWEEP = ("held_out", "seed", "output_dir", "push_to_hub")
_START_FROM = "start_from"
_NAME_THE_MODEL = ("model_name_or_path", "model_revision")


@dataclass(frozen=True)
class SweepCell:
    variant: str
    domain: str | None
    """The held-out one; None for a run on every domain."""
    seed: int
    folder: Path
    options: dict[str, Any]
    """Its whole training config."""
    start: "SweepCell | None" = None
    """The cell whose run it goes on from."""

    def __str__(self) -> str:
        return f"{self.variant}, {self.domain or 'nothing'} held out, seed {self.seed}"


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
    """Each row's training options. `config` names a file of more, relative to the sweep's. `start_from` names an
    earlier row to go on from, and `held_out: none` makes a row that trains on every domain."""
    settings: TrainingOptions = {}
    """The same, for every row."""
    seeds: Several[int] = [42]
    tests: Several[Annotated[str, _one_of(TESTS)]] = ["A"]
    split: Annotated[str, _one_of(SPLITS)] = "test"
    limit: PositiveInt | None = None
    decoding: Literal["guided", "free"] | None = None
    dtype: Literal["float32", "bfloat16", "float16"] | None = None
    chain: PositiveInt | None = None
    """In the changes format, how many slots a test asks in a row."""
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
        names = ("tests", "split", "limit", "decoding", "dtype", "chain", "source_domains")
        return {name: getattr(self, name) for name in names}

    def cells(self) -> list[SweepCell]:
        """By seed, domain and variant. A run on every domain has one cell a seed, after that seed's others."""
        options = {variant: self._options(variant) for variant in self.variants}
        starts = {variant: self._start(variant) for variant in self.variants}
        cells: list[SweepCell] = []
        for seed, domain in itertools.product(self.seeds, [*self.domains, None]):
            made: dict[str | None, SweepCell] = {}
            for variant in self.variants:
                if self._holds_out(variant) != (domain is not None):
                    continue
                folder = Path(self.out, slug(variant), "all" if domain is None else slug(domain), f"seed-{seed}")
                own = {"held_out": domain, "seed": seed, "output_dir": str(folder)}
                start = made.get(starts[variant])
                if start:
                    own |= {"model_name_or_path": str(start.folder), "model_revision": None}
                made[variant] = SweepCell(variant, domain, seed, folder, options[variant] | own, start)
            cells += made.values()
        return cells

    def _given(self, variant: str) -> dict[str, Any]:
        return self.settings | self.variants[variant]

    def _holds_out(self, variant: str) -> bool:
        if "held_out" not in self._given(variant):
            return True
        if str(self._given(variant)["held_out"]).lower() not in ("none", "false"):
            raise UserError(
                f'{self.file}: "{variant}" sets held_out, which a sweep decides; remove it, or make it none to train '
                "on every domain."
            )
        return False

    def _start(self, variant: str) -> str | None:
        """The variant that this one goes on from."""
        if self._given(variant).get(_START_FROM) is None:
            return None
        start = str(self._given(variant)[_START_FROM])
        earlier = list(itertools.takewhile(lambda name: name != variant, self.variants))
        place = f'{self.file}: "{variant}" starts from "{start}"'
        if start not in earlier:
            raise UserError(f"{place}{suggest(start, earlier)}; name a variant that is listed above it.")
        if self._holds_out(start) != self._holds_out(variant):
            raise UserError(f"{place}, and only one holds a domain out; give held_out: none to both or neither.")
        if named := [key for key in _NAME_THE_MODEL if key in self.variants[variant]]:
            raise UserError(f"{place} and also sets {named[0]}; remove one.")
        return start

    def _options(self, variant: str) -> dict[str, Any]:
        options = {key: value for key, value in self._given(variant).items() if key not in ("held_out", _START_FROM)}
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
