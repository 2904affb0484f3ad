"""The options that say what a run is taught, as flags and YAML keys. They need no torch."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from dst_it.corpus import Corpus, load_corpus
from dst_it.errors import UserError
from dst_it.prompts.formats import FORMATS, Format
from dst_it.prompts.held_out import HeldOut
from dst_it.prompts.history import FIRST_TOKEN, VIEWS, View, get_view
from dst_it.prompts.instructions import InstructionExamples
from dst_it.prompts.slots import SlotSampler

EXAMPLE_OPTIONS = (
    "slot_draw",
    "off_topic",
    "skip_unchanged",
    "balance_domains",
    "repeat_dontcare",
    "limit",
    "few_shot_only",
)
_MAX_WEIGHT = 100


def option(default: Any, help: str) -> Any:
    """A dataclass field that `--help` describes."""
    return field(default=default, metadata={"help": help})


@dataclass
class TaskOptions:
    """What a run is taught: the data, the held-out domain, the format and the draws. Each field is a flag."""

    data: str = option("", "A folder from `dst-it prepare`. Without it, training uses the demo's corpus and settings.")
    held_out: str | None = option(None, "The domain that is neither trained on nor used to pick a checkpoint.")
    leave_out: list[str] | None = option(None, "More domains that no corpus trains on, nor on any of their topics.")
    drop_mixed: bool = option(False, "Also drop dialogues that mix the held-out domain with others.")
    keep_overlap: bool = option(False, "Train on SGD's services that overlap the held-out domain after all.")
    few_shot: float = option(0.0, "The share of the held-out domain's training dialogues to train on after all.")
    few_shot_only: bool = option(False, "Train on that share without the source domains, as a second stage does.")
    mix: list[str] | None = option(None, "More prepared folders, each as DIR=WEIGHT, where data has the weight 1.")
    off_topic: float | None = option(
        None, "The share of dialogues that are also asked about a domain they lack: 0.5 in changes or for your data."
    )
    skip_unchanged: float = option(0.0, "The share left out of the turns that do not change the state.")
    balance_domains: bool = option(False, "Repeat the smaller domains until each is as large as the largest.")
    repeat_dontcare: int = option(0, "How many more times to train on a dialogue that has a dontcare.")
    limit: int | None = option(None, "Take a seeded sample of this many dialogues.")
    format: str | None = option(None, f"{', '.join(FORMATS)}, a template file or module:Class.")
    history: str | None = option(None, f"What prompts show of the history: {VIEWS}.")
    history_encoders: list[str] | None = option(None, "The sentence encoders of a semantic view.")
    history_summarizer: str | None = option(None, "The model that writes a summary view.")
    shuffle: bool = option(True, "Draw the order of the slots.")
    alpha: float | None = option(None, "The probability of asking for only some slots: 0.85 in changes, else 0.4.")
    slot_draw: Literal["dialogue", "turn"] | None = option(None, "What one draw is for: turn in changes and for T5.")

    def view(self, inherited: dict[str, Any] | None = None) -> View:
        """The view that the history options name. `inherited` is a recorded view, which fills in the rest."""
        given: dict[str, Any] = {
            "view": self.history,
            "encoders": self.history_encoders,
            "summarizer": self.history_summarizer,
        }
        view = get_view(**(inherited or {}) | {key: value for key, value in given.items() if value})
        for key in ("encoders", "summarizer"):
            if given[key] and not getattr(view, key):
                raise UserError(f"the {view.name} history does not use history_{key}; set history, or remove it.")
        return replace(view, encoders=tuple(map(_anchored, view.encoders)), summarizer=_anchored(view.summarizer))

    def example_options(self) -> dict[str, Any]:
        """The keyword arguments of `InstructionExamples` that choose and repeat dialogues and turns."""
        return {"mix": list(map(_weighted, self.mix or ())), **{name: getattr(self, name) for name in EXAMPLE_OPTIONS}}

    def examples(self, format: Format, view: View, seed: int) -> InstructionExamples:
        """The examples that these options describe, as the recipe builds them."""
        held_out = HeldOut(self.held_out, self.leave_out, self.drop_mixed, self.keep_overlap, self.few_shot)
        sampler = SlotSampler(self.shuffle, format.alpha if self.alpha is None else self.alpha)
        corpus = load_corpus(self.data)
        return InstructionExamples(corpus, format, sampler, held_out, view=view, seed=seed, **self.example_options())


def usual_format(view: View) -> str:
    """The format that a causal model is trained in when none is named."""
    return "compact" if view.shows_state else "changes"


def _weighted(entry: str) -> tuple[Corpus, float]:
    folder, _, weight = entry.rpartition("=")
    if not folder or not re.fullmatch(r"\d*\.?\d+", weight.strip()) or not 0 < float(weight) <= _MAX_WEIGHT:
        raise UserError(
            f'mix: "{entry}" is not DIR=WEIGHT with a weight above 0 and up to {_MAX_WEIGHT}, as in data/sgd=0.5.'
        )
    return load_corpus(folder.strip()), float(weight)


def _anchored(model: str) -> str:
    """A local folder by its whole path, so that the run finds it from anywhere."""
    return str(Path(model).absolute()) if model and Path(model.removesuffix(FIRST_TOKEN)).is_dir() else model
