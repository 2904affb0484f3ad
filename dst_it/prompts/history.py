"""Views of a dialogue's history: which part of it a prompt shows, and in what form."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from dst_it.corpus import Slots, Turn
from dst_it.corpus.chats import Utterance
from dst_it.errors import UserError, suggest

VIEWS = "full, recent-K, semantic-K, summary, none or previous-state"
PREVIOUS_STATE = "previous-state"
DEFAULT_ENCODERS = ("sentence-transformers/all-MiniLM-L6-v2",)
FIRST_TOKEN = "#cls"
"""After an encoder's name, pools a plain transformer by its first token, as SimCSE needs."""


@dataclass(frozen=True)
class History:
    """What a prompt shows of a dialogue. An utterance that a view leaves out is empty."""

    turns: Sequence[Turn]
    whole: bool = True
    """Whether it is the dialogue from its start, so that the next turn's history continues it."""
    summary: str = ""
    previous: Slots | None = None
    """The state before the last turn."""


class HistoryModels(Protocol):
    """The models that semantic and summary views need."""

    def vectors(self, encoder: str, texts: Sequence[str]) -> np.ndarray:
        """A row of unit length for each text."""

    def summaries(self, summarizer: str, documents: Sequence[Sequence[str]]) -> list[str]:
        """A document is a list of lines."""


@dataclass(frozen=True)
class Selection:
    """What a view shows of the utterances before the latest."""

    kept: Sequence[int] = ()
    summary: str = ""


@dataclass(frozen=True)
class View:
    kind: str = "full"
    k: int = 0
    encoders: tuple[str, ...] = ()
    summarizer: str = ""

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.k}" if self.k else self.kind

    @property
    def shows_state(self) -> bool:
        """Whether a prompt shows the state before its turn, so that a turn cannot be tracked until the last one is."""
        return self.kind == PREVIOUS_STATE

    def to_json(self) -> dict[str, Any] | None:
        """None for the full history, as in a record that names no view."""
        described = {"view": self.name, "encoders": list(self.encoders), "summarizer": self.summarizer}
        return None if self.kind == "full" else {key: value for key, value in described.items() if value}

    def see(self, contexts: Sequence[Sequence[Utterance]], history_models: HistoryModels | None) -> list[Selection]:
        """A context ends with the latest utterance, which a prompt always shows apart from the history."""
        if self.kind == "summary":
            assert history_models
            documents = [named(context[:-1], context[-1].speaker) for context in contexts]
            return [Selection(summary=summary) for summary in history_models.summaries(self.summarizer, documents)]
        if self.kind == "semantic":
            assert history_models
            return self._most_similar(contexts, history_models)
        ends = (len(context) - 1 for context in contexts)
        return [Selection(range(0 if self.kind == "full" else max(0, end - self.k), end)) for end in ends]

    def _most_similar(self, contexts: Sequence[Sequence[Utterance]], history_models: HistoryModels) -> list[Selection]:
        texts = list(dict.fromkeys(said.text for context in contexts if len(context) > self.k + 1 for said in context))
        rows = {text: row for row, text in enumerate(texts)}
        # Side by side, the encoders' vectors give the sum of their cosines in one product.
        vectors = (
            np.hstack([history_models.vectors(encoder, texts) for encoder in self.encoders]) if texts else np.empty(0)
        )

        def select(context: Sequence[Utterance]) -> Selection:
            if len(context) <= self.k + 1:
                return Selection(range(len(context) - 1))
            cosines = vectors[[rows[said.text] for said in context[:-1]]] @ vectors[rows[context[-1].text]]
            return Selection(sorted(np.argsort(cosines, kind="stable")[-self.k :].tolist()))

        return list(map(select, contexts))


def get_view(view: str | None = None, encoders: Sequence[str] | None = None, summarizer: str | None = None) -> View:
    """Make a view of the history, with only the models that it uses. `get_view(**view.to_json())` gives it back.

    Args:
        view: "full", which is the default, "recent-K", "semantic-K", "summary", "none" or "previous-state".
        encoders: The sentence encoders of a semantic view.
        summarizer: The model that writes a summary view.
    """
    name = re.sub(r"[\s_]+", "-", (view or "full").strip().lower())
    if match := re.fullmatch(r"(recent|semantic)-?([1-9][0-9]{0,3})", name):
        return View(match[1], int(match[2]), tuple(encoders or DEFAULT_ENCODERS) if match[1] == "semantic" else ())
    if name == "summary":
        if not summarizer:
            raise UserError("the summary view needs a summarizer; name a model that writes summaries.")
        return View(name, summarizer=summarizer)
    if name not in ("full", "none", PREVIOUS_STATE):
        hint = suggest(name, ["full", "recent-2", "semantic-2", "summary", PREVIOUS_STATE])
        raise UserError(f'unknown history view "{view}"{hint}; choose {VIEWS}, with K from 1.')
    return View(name)


def named(utterances: Sequence[Utterance], first_person: int) -> list[str]:
    """A line for each utterance. Whoever spoke last is Person1, so the one who replies is always Person2."""
    return [f"Person{1 if said.speaker == first_person else 2}: {one_line(said.text)}" for said in utterances]


def one_line(text: str) -> str:
    return " ".join(text.split())
