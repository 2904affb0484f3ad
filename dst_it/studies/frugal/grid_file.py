"""A grid as its YAML file describes it: models, times views, times backgrounds, exemplars and templates."""

# ruff: noqa: RUF012 (pydantic copies a default that can be changed)

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PositiveInt

from dst_it.errors import UserError, suggest
from dst_it.files import PathLike
from dst_it.models.server import TIMEOUT
from dst_it.prompts import View, get_view
from dst_it.prompts.history import DEFAULT_ENCODERS
from dst_it.settings import Checked, Several, read_settings
from dst_it.studies.sweep.sweep_file import slug

MANUAL_NAME, SEARCHED, NO_BACKGROUND = "manual", "perplexity", "none"
MAX_CELLS = 10_000


class ModelEntry(Checked):
    name: str
    exemplar_name: str | None = None
    """Another checkpoint for prompts with an exemplar, as Tk-Instruct has."""
    max_length: PositiveInt | None = None
    endpoint: str | None = None
    served_model: str | None = None
    api: Literal["chat", "completions"] = "chat"
    concurrency: PositiveInt = 8
    timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] = TIMEOUT
    key_variable: str | None = None
    format: str | None = None
    """For state tracking: the prompt format, in place of the model's own."""

    @property
    def server_options(self) -> dict[str, Any]:
        return {"concurrency": self.concurrency, "timeout": self.timeout, "key_variable": self.key_variable}


def _by_label(entries: Any) -> Any:
    entries = entries if isinstance(entries, list | dict) else [entries]
    if isinstance(entries, dict):
        return entries
    labelled = {str(entry.get("name") if isinstance(entry, dict) else entry): entry for entry in entries}
    if len(labelled) < len(entries):
        raise ValueError("a model is listed twice, so label each one, as in `short: {name: ..., max_length: 512}`")
    return labelled


Model = Annotated[ModelEntry, BeforeValidator(lambda v: {"name": v} if isinstance(v, str) else v)]


class MetricOptions(Checked):
    kind: Annotated[Literal["meteor", "bleurt", "deb"], BeforeValidator(lambda kind: str(kind).lower())]
    checkpoint: str | None = None


def _metric(entry: Any) -> Any:
    """`meteor`, or `{bleurt: checkpoint}`."""
    kind, checkpoint = next(iter(entry.items())) if isinstance(entry, dict) and len(entry) == 1 else (entry, None)
    return {"kind": kind, "checkpoint": checkpoint}


class RoundTrip(Checked):
    there: str
    back: str
    there_prefix: str = ""
    back_prefix: str = ""


class Search(Checked):
    paraphraser: Model | None = None
    paraphrases: PositiveInt = 10
    back_translation: Several[RoundTrip] = []
    files: Several[str] = []
    instances: PositiveInt = 100
    history: str = "recent-2"
    scorer: str | None = None
    """A model here that ranks templates for those behind an endpoint, which give no perplexity."""


class Axes(Checked):
    history: Several[str] | None = None
    background: Several[str] = [NO_BACKGROUND]
    exemplar: Several[bool] = [False]
    template: Several[str] = [MANUAL_NAME]


class Block(Axes):
    models: Several[str] = []


@dataclass(frozen=True)
class GridCell:
    model: str
    history: str | None = None
    """None stands for the view that a tracker was trained with."""
    background: str = NO_BACKGROUND
    exemplar: bool = False
    template: str = MANUAL_NAME

    @property
    def setting(self) -> str:
        """All but the model, leaving out what is as usual."""
        parts = {
            self.history or "own view": True,
            f"background ({self.background})": self.background != NO_BACKGROUND,
            "exemplar": self.exemplar,
            f"{self.template} template": self.template != MANUAL_NAME,
        }
        return " + ".join(part for part, shown in parts.items() if shown)

    @property
    def file_name(self) -> str:
        return f"{slug(self.model)}/{slug(self.setting)}"


class Grid(Axes):
    data: str
    out: str
    models: Annotated[dict[str, Model], BeforeValidator(_by_label), Field(min_length=1)]
    also: Several[Block] = []
    """More cells. An axis that a block leaves out is as above."""

    split: Literal["validation", "test"] = "test"
    limit: PositiveInt | None = None
    pairs: Literal["all", "second"] = "all"
    domains: Several[str] = []
    seed: int = 42

    encoders: Several[str] = list(DEFAULT_ENCODERS)
    summarizers: Annotated[dict[str, str], BeforeValidator(_by_label)] = {}
    summary_beams: PositiveInt = 5
    summary_tokens: PositiveInt = 128
    search: Search = Search()

    min_tokens: Annotated[int, Field(ge=0)] = 24
    max_tokens: PositiveInt = 128
    dtype: Literal["auto", "float32", "bfloat16", "float16"] | None = None
    device: str | None = None
    batch_size: PositiveInt = 32
    cache: str | None = None

    metrics: Several[Annotated[MetricOptions, BeforeValidator(_metric)]] = [MetricOptions(kind="meteor")]
    tokenizer: str = "google/flan-t5-base"
    a: Several[Annotated[float, Field(gt=0, le=100)]] = [0.5, 1, 2, 5, 10]

    def cells(self) -> list[GridCell]:
        cells: dict[GridCell, None] = {}
        for block in (Block(), *self.also):
            axes = [getattr(block if axis in block.model_fields_set else self, axis) for axis in _AXES]
            for model, history, *others in itertools.product(axes[0], axes[1] or [None], *axes[2:]):
                background, exemplar, template = others
                cells[GridCell(model, self._label(history), _word(background), exemplar, _word(template))] = None
                if len(cells) > MAX_CELLS:
                    raise UserError(f"the grid is over the limit of {MAX_CELLS:,} cells; split it.")
        # So that each checkpoint is loaded once.
        return sorted(cells, key=lambda cell: (list(self.models).index(cell.model), self.swaps_model(cell)))

    def swaps_model(self, cell: GridCell) -> bool:
        return cell.exemplar and bool(self.models[cell.model].exemplar_name)

    def settings_of(self, cell: GridCell) -> dict[str, Any]:
        """What the file says about a cell's replies, beyond its name and the sample's size."""
        shared = {"pairs", "domains", "seed", "min_tokens", "max_tokens", "dtype", "tokenizer"}
        # A bare "summary" is a tracker's own view, whose summariser is in its run and not in this file.
        view = self.view(cell.history) if cell.history and cell.history != "summary" else View()
        summarizers = [name for name in (view.summarizer, self.summarizers.get(cell.background)) if name]
        return {
            **self.model_dump(include=shared | ({"summary_beams", "summary_tokens"} if summarizers else set())),
            **self.models[cell.model].model_dump(exclude={"concurrency", "timeout", "key_variable", "format"}),
            "encoders": view.encoders,
            "summarizers": summarizers,
        }

    def view(self, history: str) -> View:
        """`summary:NAME` picks one of the summarizers, and `summary` the first."""
        kind, _, name = history.partition(":")
        summarizer = self.summarizer(name.strip()) if name else next(iter(self.summarizers.values()), None)
        return get_view(kind, self.encoders, summarizer)

    def summarizer(self, label: str) -> str:
        if label not in self.summarizers:
            raise UserError(f'"{label}" is not under summarizers{suggest(label, self.summarizers)}; name it there.')
        return self.summarizers[label]

    def _label(self, history: str | None) -> str | None:
        if history is None:
            return None
        view = self.view(history)
        summarizer = history.partition(":")[2].strip() or next(iter(self.summarizers), "")
        return f"summary:{summarizer}" if view.summarizer else view.name


_AXES = ("models", "history", "background", "exemplar", "template")


def _word(value: str) -> str:
    return value.lower() if value.lower() in (MANUAL_NAME, SEARCHED, NO_BACKGROUND) else value


def read_grid(
    path: PathLike, only: Sequence[str] | None = None, timeout: float | None = None, **overrides: Any
) -> Grid:
    """The checked grid that a YAML file describes.

    Args:
        path: The file.
        only: The labels of the models to keep.
        timeout: Seconds to wait for a reply, in place of each endpoint's own.
        overrides: Values in place of the file's. Those that are None are passed over.
    """
    given = {key: value for key, value in overrides.items() if value is not None}
    if "history" in given:
        given["also"] = [{}]
    grid = read_settings(path, Grid, overrides=given, advice="docs/frugal.md lists the keys.")
    try:
        _check(grid, only or [])
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    for model in (*grid.models.values(), grid.search.paraphraser):
        if model and timeout is not None:
            model.timeout = timeout
    if only:
        grid.models = {label: model for label, model in grid.models.items() if label in only}
        grid.also = [block for block in grid.also if not block.models or set(block.models) & set(only)]
        for block in (block for block in grid.also if block.models):
            block.models = [label for label in block.models if label in only]
    return grid


def _check(grid: Grid, only: Sequence[str]) -> None:
    for label in (*only, *(label for block in grid.also for label in block.models)):
        if label not in grid.models:
            raise UserError(f'"{label}" is not under models{suggest(label, grid.models)}.')
    if grid.min_tokens > grid.max_tokens:
        raise UserError(f"min_tokens ({grid.min_tokens}) is above max_tokens ({grid.max_tokens}); lower it.")
    for metric in grid.metrics:
        if (metric.kind == "meteor") == bool(metric.checkpoint):
            raise UserError("metrics are written as meteor, {bleurt: CHECKPOINT} and {deb: CHECKPOINT}.")
    files: dict[str, GridCell] = {}
    for cell in grid.cells():
        if cell.background != NO_BACKGROUND:
            grid.summarizer(cell.background)
        if files.setdefault(cell.file_name, cell) != cell:
            raise UserError(f"two cells would share the file {cell.file_name}; give them more distinct names.")
