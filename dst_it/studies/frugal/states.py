"""A grid's cells on dialogues with states, where quality is JGA above the empty floor."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from dst_it.corpus import load_corpus
from dst_it.errors import UserError
from dst_it.models.loading import load_prompt_tokenizer
from dst_it.models.source import ModelSource, find_model, find_served_model
from dst_it.prompts import View, get_format, get_view, ordered_examples
from dst_it.prompts.examples import viewed
from dst_it.prompts.requests import LineResponse
from dst_it.scoring import Prediction, judge
from dst_it.studies.frugal.grid_file import GridCell, ModelEntry
from dst_it.studies.frugal.old_cache import old_keys
from dst_it.studies.frugal.resources import GridResources
from dst_it.studies.frugal.results import Scored, TokenCount
from dst_it.tracking import Tracker
from dst_it.tracking.evaluation import DialogueDomain, pairs_to_score, results_by_pair
from dst_it.tracking.turns import TurnResult

ABOVE_FLOOR = "JGA above the floor"
_FOR_CHATS = ("background", "exemplar", "template", "pairs", "search", "metrics", "min_tokens", "max_tokens")


class StateStudy:
    """Every cell tracks the same turns, under Test_A."""

    def __init__(self, resources: GridResources) -> None:
        self.resources, self.grid = resources, resources.grid
        for block in (self.grid, *self.grid.also):
            if key := next((key for key in _FOR_CHATS if key in block.model_fields_set), None):
                raise UserError(f"{self.grid.data}: holds dialogues with states, and {key} is for chats; remove it.")
        self.data = load_corpus(self.grid.data)
        self.source = {label: _find(model) for label, model in self.grid.models.items()}
        self.pairs = pairs_to_score(self.data, self.grid.split, domains := self._domains(), self.grid.limit)
        self.views = {replace(c, history=c.history or self._view(c).name): self._view(c) for c in self.grid.cells()}
        self.cells = list(self.views)
        turns = sum(len(dialogue.turns) for dialogue, _ in self.pairs)
        self.description = f"{turns:,} {self.grid.split} turns of {', '.join(domains)}"

    def check(self) -> None:
        for view in self.views.values():
            self.resources.history_models.identities(view)

    def load_metrics(self) -> None:
        """JGA needs no model."""

    def token_count(self, cell: GridCell) -> TokenCount:
        """As if every state were empty, which for the previous state and the answers is the least it can be."""
        model, view = self.grid.models[cell.model], self.views[cell]
        if not (source := self.source[cell.model]):
            raise UserError(f'a dry run needs the tokenizer of "{cell.model}"; name its run, and set served_model.')
        prompt_tokenizer, known = load_prompt_tokenizer(source, model.format, model.max_length), self._known(cell)
        prompts, new = list[int](), {}
        for pair in self.pairs:
            examples = ordered_examples(*pair)
            for example in (
                [e.after({}) for e in examples]
                if view.shows_state
                else viewed(examples, view, self.resources.history_models)
            ):
                empty_turn = prompt_tokenizer.empty_turn(example.domain, example.history)
                prompts.append(sum(self.resources.tokens([prompt for prompt, _ in empty_turn])))
                if _key(pair) not in known:
                    answers = self.resources.tokens([answer for _, answer in empty_turn])
                    new[hash((cell, len(prompts)))] = prompts[-1], sum(answers)
        return TokenCount(cell, prompts, new)

    def rows(self, cell: GridCell) -> Iterator[dict[str, Any]]:
        by_key = {_key(pair): pair for pair in self.pairs}

        def compute(keys: list[str]) -> Iterator[dict[str, str]]:
            earlier = self._known_by_old_keys(cell)
            yield earlier
            pairs = [by_key[key] for key in keys if key not in earlier]
            if not pairs:
                return
            tracker = self._tracker(cell)
            if tracker.backend.prompt_tokenizer:
                tracker.backend.prompt_tokenizer.require_fit(pairs)
            for pair, results in zip(pairs, results_by_pair(tracker, pairs, "A", cell.setting), strict=True):
                yield {_key(pair): json.dumps(list(map(_row, results)))}

        for dialogue in self.resources.memo.results(self._settings(cell), list(by_key), compute):
            for row in json.loads(dialogue):
                read, written = (sum(self.resources.tokens(row[key])) for key in ("prompts", "outputs"))
                yield row | {"prompt_tokens": read, "output_tokens": written, "shortened": "dropped_turns" in row}

    def scored(self, cell: GridCell, rows: list[dict[str, Any]], file: Path) -> Scored:
        keys = [(d.id, turn, domain.name) for d, domain in self.pairs for turn in range(len(d.turns))]
        if [(row["dialogue_id"], row["turn"], row["domain"]) for row in rows] != keys:
            raise UserError(f"{file}: has the states of other turns; restore limit and domains, or run the grid again.")
        turns = judge(list(map(Prediction.from_json, rows)), self.data, self.grid.split, self.grid.limit, file)
        right, empty = [float(turn.right) for turn in turns], [float(not turn.gold_slots) for turn in turns]
        above = [a - b for a, b in zip(right, empty, strict=True)]
        groups = [(dialogue, domain) for dialogue, _, domain in keys]
        return Scored(cell, groups, {ABOVE_FLOOR: above}, {"JGA": right, "empty floor": empty})

    def _domains(self) -> list[str]:
        held_out = {source and source.record.get("held_out") for source in self.source.values()}
        if not self.grid.domains and len(held_out) > 1:
            raise UserError("the models hold out different domains; say under domains which to score them all on.")
        names = self.grid.domains or [name for name in held_out if name] or self.data.domains_in(self.grid.split)
        return sorted({self.data.schema[name].name for name in names})

    def _view(self, cell: GridCell) -> View:
        source = self.source[cell.model]
        trained = (source and source.record.get("history")) or {}
        return self.grid.view(cell.history) if cell.history else get_view(**trained)

    def _settings(self, cell: GridCell) -> list[Any]:
        model, source, view = self.grid.models[cell.model], self.source[cell.model], self.views[cell]
        where = (
            [model.endpoint, model.served_model or model.name] if model.endpoint else self.resources.inference.precision
        )
        format = get_format(model.format).to_json() if model.format else None
        record: object = None if model.format == "compact" else format  # A server's own name gets compact anyway.
        if source:
            key = self.resources.memo.model_key(source)
            record = [key, format or source.record.get("format"), source.record.get("max_length")]
        return [record, where, model.max_length, view.name, self.resources.history_models.identities(view)]

    def _known(self, cell: GridCell) -> dict[str, str]:
        return self._known_by_old_keys(cell) | self.resources.memo.known(self._settings(cell), map(_key, self.pairs))

    def _known_by_old_keys(self, cell: GridCell) -> dict[str, str]:
        pairs = old_keys(self.data, self.pairs)
        return {_key(pairs[key]): rows for key, rows in self.resources.memo.known(self._settings(cell), pairs).items()}

    def _tracker(self, cell: GridCell) -> Tracker:
        model, inference = self.grid.models[cell.model], self.resources.inference
        options: dict[str, Any] = {"format": model.format, "history": self.views[cell], "max_length": model.max_length}
        if model.endpoint:
            options |= {"served_model": model.served_model, **model.server_options}
            tracker = Tracker.from_endpoint(model.endpoint, model.name, **options)
        else:
            tracker = Tracker.from_pretrained(model.name, dtype=inference.precision, device=inference.device, **options)
        tracker.history_models = self.resources.history_models
        return tracker


def _find(model: ModelEntry) -> ModelSource | None:
    if model.endpoint:
        return find_served_model(model.name, model.served_model, has_format=bool(model.format))
    return find_model(model.name)


def _key(pair: DialogueDomain) -> str:
    dialogue, domain = pair
    return json.dumps([dialogue.id, repr(domain), [(turn.system, turn.user) for turn in dialogue.turns]])


def _row(turn_result: TurnResult) -> dict[str, Any]:
    responses = turn_result.responses
    prompts, outputs = [response.prompt for response in responses], [response.answer for response in responses]
    if any(isinstance(response, LineResponse) for response in responses):
        # These lines go on from one prompt, so the dialogue counts once, and so does an end token.
        prompts, outputs = ["\n".join(prompts)], ["".join(outputs)]
    return turn_result.prediction().to_json() | {"prompts": prompts, "outputs": outputs}
