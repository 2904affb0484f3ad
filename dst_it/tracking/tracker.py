"""Tracks the state of dialogues under any schema."""

import itertools
import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from dst_it.corpus import Dialogue, Schema
from dst_it.corpus.dates import Day, as_day, with_iso_dates
from dst_it.corpus.own.messages import Chat, to_turns
from dst_it.files import PathLike
from dst_it.host import collection_paused
from dst_it.models import history_models_for
from dst_it.models.server import Server
from dst_it.models.source import BUILTIN, ModelSource, find_model, find_served_model, view_identities
from dst_it.prompts import Example, Format, View, get_format, get_view, ordered_examples
from dst_it.prompts.history import HistoryModels
from dst_it.scoring import Prediction
from dst_it.tracking.backend import Backend
from dst_it.tracking.endpoint import EndpointBackend
from dst_it.tracking.live import LiveDialogue
from dst_it.tracking.state import TrackedState
from dst_it.tracking.turns import DROPPED_TURNS_WARNING, TurnResult, turn_results

log = logging.getLogger(__name__)


class Tracker:
    """A model that is ready to track any schema. Make one with `from_pretrained` or `from_endpoint`."""

    def __init__(
        self,
        backend: Backend,
        record: dict[str, Any] | None = None,
        identity: str = "",
        view: View | None = None,
        history_models: HistoryModels | None = None,
        source: ModelSource | None = None,
    ) -> None:
        self.source = source
        self.backend, self.record, self.identity, self.view = backend, record or {}, identity, view or View()
        backend.format.check_view(self.view.name)
        self.history_models = history_models or history_models_for(self.view)

    @classmethod
    def from_pretrained(
        cls,
        name: PathLike = BUILTIN,
        *,
        format: PathLike | Format | None = None,
        history: str | View | None = None,
        decoding: str | None = None,
        constrain: bool = True,
        draft: bool = True,
        dtype: str | None = None,
        device: str | None = None,
        max_length: int | None = None,
        revision: str | None = None,
        trust_remote_code: bool = False,
    ) -> "Tracker":
        """Load the built-in tracker; or a run, a merged model or an untuned one, from a folder or the Hub.

        A run brings its prompt format, view of the history, quantisation and length limit.

        Args:
            name: `builtin`, a folder or a Hub id.
            format: The prompt format, in any form that `get_format` takes; by default the run's.
            history: The view of the history, such as "recent-2"; by default the run's.
            decoding: "guided" or "free"; by default the format's own.
            constrain: Hold a guided slot to its allowed values and, in `changes`, to the dialogue's words.
            draft: Guess ahead at each answer, which saves passes of the model and changes no result.
            dtype: "float32", "bfloat16", "float16" or, on a CPU that has the instructions, "int8". By default it is
                fp32 on a CPU and bf16 on a GPU.
            device: Such as "cpu" or "cuda:1"; by default the GPU, if there is one.
            max_length: The most tokens of a prompt; by default the run's.
            revision: The branch, tag or commit of a model on the Hub.
            trust_remote_code: Let the model's repository run its own code.
        """
        source = find_model(name, revision)
        view = _view(source.record, history)

        with collection_paused():
            from dst_it.models.loading import find_device, load_for_inference, load_prompt_tokenizer, tracking_dtype
            from dst_it.tracking.local import LocalBackend

        prompt_tokenizer = load_prompt_tokenizer(source, format, max_length, trust_remote_code)
        place = find_device(device)
        history_models = history_models_for(view, str(place))
        dtype = dtype or tracking_dtype(place, source.record.get("dtype"))
        model = load_for_inference(source, dtype, place, trust_remote_code)
        return cls(
            LocalBackend(model, prompt_tokenizer, decoding, constrain, draft),
            source.record,
            source.identity,
            view,
            history_models,
            source,
        )

    @classmethod
    def from_endpoint(
        cls,
        url: str,
        model: PathLike,
        *,
        served_model: str | None = None,
        format: PathLike | Format | None = None,
        history: str | View | None = None,
        max_length: int | None = None,
        **options: Any,
    ) -> "Tracker":
        """Track through an OpenAI-compatible server.

        Args:
            url: Such as `http://localhost:8000/v1`.
            model: The name that the server knows. A folder, or a run on the Hub, also supplies the prompt format and
                the tokenizer.
            served_model: The name that the server knows, if that is not `model`.
            format: The prompt format; by default the run's, or `compact`. It is needed if `model` looks like a Hub id
                and cannot be looked up.
            history: The view of the history; by default the run's.
            max_length: The most tokens of a prompt, where the tokenizer is known.
            options: `concurrency`, `retries`, `timeout` in seconds, and `key_variable`, the environment variable that
                holds the server's key. Without that, `$OPENAI_API_KEY` goes to OpenAI, and no key to anyone else.
        """
        server = Server(url, served_model or str(model), **options)
        source = find_served_model(model, served_model, has_format=bool(format))
        if not source:
            backend = EndpointBackend(server, get_format(format or "compact"))
            log.warning(
                '"%s" is not known as a run of dst-it, so it gets unshortened prompts in the %s format.',
                model,
                backend.format.name,
            )
            return cls(backend, identity=str(model), view=_view({}, history))

        from dst_it.models.loading import load_prompt_tokenizer

        prompt_tokenizer = load_prompt_tokenizer(source, format, max_length)
        backend = EndpointBackend(server, prompt_tokenizer.format, prompt_tokenizer)
        return cls(backend, source.record, source.identity, _view(source.record, history), source=source)

    def track(
        self, dialogue: Chat, schema: Schema, *, today: Day | None = None, explain: bool = False
    ) -> list[TrackedState]:
        """Track one dialogue.

        Args:
            dialogue: Chat messages, `{"system", "user"}` turns, or a `Dialogue`.
            schema: The domains to track.
            today: The day of the dialogue. With it, a `date` slot's "tomorrow" or "March 3rd" becomes an ISO date.
            explain: Whether each state's `explanation` should give the turn and the words that set each slot.

        Returns:
            One state for each user turn.
        """
        return self.track_batch([dialogue], schema, today=today, explain=explain)[0]

    def track_batch(
        self, dialogues: Iterable[Chat], schema: Schema, *, today: Day | None = None, explain: bool = False
    ) -> list[list[TrackedState]]:
        """Track many dialogues, as `track` does one. They share passes of the model, so this is faster than a loop.

        Returns:
            For each dialogue, one state for each user turn.
        """
        wanted = [Dialogue(str(number), (), to_turns(chat)) for number, chat in enumerate(dialogues)]
        predictions = self.predict_dialogues(wanted, schema, today=today, explain=explain)
        tracked = []
        for dialogue in wanted:
            by_domain = [list(itertools.islice(predictions, len(dialogue.turns))) for _ in schema.domains]
            tracked.append([TrackedState.from_predictions(turn, schema) for turn in zip(*by_domain, strict=True)])
        return tracked

    def live(
        self, schema: Schema, saved: str | bytes | None = None, *, today: Day | None = None, explain: bool = False
    ) -> LiveDialogue:
        """Start a dialogue that is tracked a turn at a time, or go on with a saved one.

        Args:
            schema: The domains to track.
            saved: What `to_json` gave for a dialogue under the same schema, in this process or another.
            today: The day on which the next turns are said; by default the saved dialogue's, if it had one.
            explain: As in `track`. A saved dialogue keeps its explanations, and needs this again to go on with them.

        Returns:
            The dialogue, to `add` turns to.
        """
        return LiveDialogue(self, schema, saved, today, explain)

    def predict_dialogues(
        self, dialogues: Iterable[Dialogue], schema: Schema, *, today: Day | None = None, explain: bool = False
    ) -> Iterator[Prediction]:
        """Every turn of every domain of the schema, as rows of a predictions file."""
        day, domains = as_day(today), {domain.name: domain for domain in schema.domains}
        examples = (e for d in dialogues for domain in schema.domains for e in ordered_examples(d, domain))
        predictions = self.predict(examples, explain=explain)
        return (replace(p, state=with_iso_dates(domains[p.domain], p.state, day)) for p in predictions)

    def predict(self, examples: Iterable[Example], *, explain: bool = False) -> Iterator[Prediction]:
        """One prediction for each example, in order and as a stream. Give a dialogue's turns in order, from turn 0."""
        return (result.prediction() for result in self.turn_results(examples, explain=explain))

    def turn_results(self, examples: Iterable[Example], *, explain: bool = False) -> Iterator[TurnResult]:
        """As `predict`, with the prompts and answers themselves."""
        warned = False
        for result in turn_results(self.backend, examples, self.view, self.history_models, explain):
            if result.reading.dropped_turns and not warned:
                log.warning(DROPPED_TURNS_WARNING)
                warned = True
            yield result

    @property
    def fingerprint(self) -> dict[str, str | None]:
        """What tells its model from any other. The first use reads the files of a local base model."""
        return self.source.fingerprint if self.source else {"model": self.identity, "model_files": None}

    @property
    def settings(self) -> dict[str, Any]:
        """Whatever, beside the weights, can change a prediction."""
        view = {"history": self.view.to_json(), "history_models": view_identities(self.view)}
        return self.backend.settings | {key: value for key, value in view.items() if value}


def _view(record: dict[str, Any], history: str | View | None) -> View:
    """A view that is named anew keeps the run's encoders and summariser."""
    trained = record.get("history") or {}
    return history if isinstance(history, View) else get_view(**trained | ({"view": history} if history else {}))
