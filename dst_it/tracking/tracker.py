"""Tracks the state of dialogues under any schema."""

import itertools
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from dst_it.corpus import Dialogue, Schema, Slots, Turn
from dst_it.corpus.messages import Chat, to_turns
from dst_it.errors import UserError
from dst_it.files import PathLike
from dst_it.models import processes
from dst_it.models.saved import Saved, find_saved
from dst_it.prompts import Example, Format, get_format, ordered_examples
from dst_it.scoring import Prediction
from dst_it.tracking.endpoint import EndpointBackend
from dst_it.tracking.questions import Backend, Question, Thread

log = logging.getLogger(__name__)

Threads = defaultdict[tuple[str, frozenset[str]], Thread]


class TrackedState(dict[str, Slots]):
    """`{domain: {slot: value}}` after one user turn, without empty slots or domains."""

    def __init__(self, predictions: Sequence[Prediction] = ()) -> None:
        super().__init__((prediction.domain, prediction.state) for prediction in predictions if prediction.state)
        self.confidence = {p.domain: p.confidence for p in predictions if p.confidence is not None}
        """`{domain: {slot: probability}}` for every slot, filled or not. Empty under free decoding."""


class Tracker:
    def __init__(self, backend: Backend, record: dict[str, Any] | None = None, identity: str = "") -> None:
        self.backend, self.record, self.identity = backend, record or {}, identity

    @classmethod
    def from_pretrained(
        cls,
        name: PathLike,
        *,
        format: PathLike | Format | None = None,
        decoding: str | None = None,
        constrain: bool = True,
        draft: bool = True,
        dtype: str | None = None,
        device: str | None = None,
        max_length: int | None = None,
        revision: str | None = None,
        trust_remote_code: bool = False,
    ) -> "Tracker":
        """Load a run, a merged model or an untuned one, from a folder or the Hub.

        A run brings its prompt format, quantisation and length limit. `decoding` is "guided" or "free"; `constrain`
        holds a guided slot to its allowed values.
        """
        saved = find_saved(name, revision)

        import torch

        from dst_it.models.attention import why_no_trees
        from dst_it.models.hardware import pack_linear_layers, prepare_cpu
        from dst_it.models.loading import is_quantised, load_encoder, load_for_tracking, tracking_dtype
        from dst_it.tracking.local import LocalBackend

        encoder = load_encoder(saved, format, max_length, trust_remote_code)
        place = torch.device(device) if device else processes.state().device
        model = load_for_tracking(saved, dtype or tracking_dtype(place), place, trust_remote_code)
        if not is_quantised(model) and (model.config.model_type == "t5" or not why_no_trees(model)):
            pack_linear_layers(model)
        prepare_cpu(place)
        return cls(LocalBackend(model, encoder, decoding, constrain, draft), saved.record, saved.identity)

    @classmethod
    def from_endpoint(
        cls,
        url: str,
        model: PathLike,
        *,
        served_model: str | None = None,
        format: PathLike | Format | None = None,
        max_length: int | None = None,
        **options: Any,
    ) -> "Tracker":
        """Track through an OpenAI-compatible server.

        `model` is the name that the server knows, unless `served_model` gives that. A folder, or a run on the Hub,
        also supplies the prompt format and the tokenizer. `options` are `concurrency`, `retries`, `timeout` and
        `key_variable`.
        """
        saved = find_saved(model) if served_model or Path(model).is_dir() else _run_on_hub(str(model))
        if not saved:
            backend = EndpointBackend(url, str(model), get_format(format or "compact"), **options)
            log.info(
                '"%s" is not a run of dst-it, so it gets whole histories in the %s format.', model, backend.format.name
            )
            return cls(backend, identity=str(model))

        from dst_it.models.loading import load_encoder

        encoder = load_encoder(saved, format, max_length)
        backend = EndpointBackend(url, served_model or str(model), encoder.format, encoder, **options)
        return cls(backend, saved.record, saved.identity)

    def track(self, dialogue: Chat, schema: Schema) -> list[TrackedState]:
        """One state for each user turn."""
        return self.track_batch([dialogue], schema)[0]

    def track_batch(self, dialogues: Iterable[Chat], schema: Schema) -> list[list[TrackedState]]:
        """`track` for many dialogues, which then share passes of the model."""
        wanted = [Dialogue(str(number), (), to_turns(chat)) for number, chat in enumerate(dialogues)]
        predictions = self.predict_dialogues(wanted, schema)
        tracked = []
        for dialogue in wanted:
            by_domain = [list(itertools.islice(predictions, len(dialogue.turns))) for _ in schema.domains]
            tracked.append([TrackedState(turn) for turn in zip(*by_domain, strict=True)])
        return tracked

    def live(self, schema: Schema) -> "LiveDialogue":
        """Start a dialogue that is tracked a turn at a time."""
        return LiveDialogue(self, schema)

    def predict_dialogues(self, dialogues: Iterable[Dialogue], schema: Schema) -> Iterator[Prediction]:
        """Every turn of every domain of the schema, as rows of a predictions file."""
        return self.predict(e for d in dialogues for domain in schema.domains for e in ordered_examples(d, domain))

    def predict(self, examples: Iterable[Example], threads: Threads | None = None) -> Iterator[Prediction]:
        """One prediction for each example, in order and as a stream. Give a dialogue's turns in order, from turn 0."""
        groups = self.backend.format.groups
        ahead, behind = itertools.tee(examples)

        def questions(current: Threads) -> Iterator[Question]:
            for example in ahead:
                if example.turn == 0 and threads is None:
                    current = defaultdict(Thread)
                for group in groups(example.domain):
                    yield Question(group, example.history, current[group.name, frozenset(group.slot_names)])

        replies = self.backend.reply(questions(defaultdict(Thread) if threads is None else threads))
        warned = False
        for example in behind:
            parts = [next(replies) for _ in groups(example.domain)]
            confidence = {slot: p for part in parts for slot, p in (part.confidence or {}).items()}
            dropped = max(part.dropped_turns for part in parts)
            if dropped and not warned:
                log.warning("A dialogue is longer than max_length: its oldest turns are left out of the prompt.")
                warned = True
            yield Prediction(
                example.dialogue.id,
                example.turn,
                example.domain.name,
                {slot: value for part in parts for slot, value in part.parsed.state.items()},
                confidence or None,
                None if confidence else any(part.parsed.mismatch for part in parts),
                all(part.parsed.unparsable for part in parts),
                dropped,
            )


def _run_on_hub(name: str) -> Saved | None:
    with suppress(UserError):
        if name.count("/") == 1 and (saved := find_saved(name)).record:
            return saved
    return None


class LiveDialogue:
    """A dialogue under way. Its history stays in the tracker's cache, so a turn pays only for its own tokens."""

    def __init__(self, tracker: Tracker, schema: Schema) -> None:
        self.tracker, self.schema = tracker, schema
        self.turns: tuple[Turn, ...] = ()
        self.state = TrackedState()
        self._threads: Threads = defaultdict(Thread)

    def add(self, user: str, system: str = "") -> TrackedState:
        """The state after the user says `user`, in reply to `system`."""
        dialogue = Dialogue("live", (), to_turns([*self.turns, Turn(system, user)]))
        examples = (Example(dialogue, len(self.turns), domain.alphabetical()) for domain in self.schema.domains)
        # On copies, so that a turn which is refused leaves the dialogue as it was.
        threads: Threads = defaultdict(Thread, {key: Thread(**vars(thread)) for key, thread in self._threads.items()})
        self.state = TrackedState(list(self.tracker.predict(examples, threads)))
        self.turns, self._threads = dialogue.turns, threads
        return self.state
