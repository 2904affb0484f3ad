"""A grid's cells on chats: prompts, replies and their scores."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Protocol

from dst_it.corpus.chats import Pair, load_chats
from dst_it.errors import UserError
from dst_it.files import write_json, write_lines
from dst_it.models.generators import Decoding, LocalGenerator, TextGenerator
from dst_it.models.history.models import stand_in
from dst_it.prompts import replies
from dst_it.prompts.history import PREVIOUS_STATE
from dst_it.prompts.replies import Instance, Template
from dst_it.scoring.meteor import Meteor
from dst_it.studies.frugal import search
from dst_it.studies.frugal.grid_file import MANUAL_NAME, NO_BACKGROUND, SEARCHED, GridCell
from dst_it.studies.frugal.learned_metrics import Bleurt, Deb
from dst_it.studies.frugal.resources import GridResources
from dst_it.studies.frugal.results import Scored, TokenCount

log = logging.getLogger(__name__)

_SERVED_MAX_LENGTH = 4096


class ReplyMetric(Protocol):
    name: str

    def scores(self, pairs: Sequence[Pair], replies: Sequence[str]) -> list[float]: ...


@dataclass(frozen=True)
class ChatPrompt:
    text: str
    shortened: bool


class ChatStudy:
    def __init__(self, resources: GridResources) -> None:
        self.resources, self.grid = resources, resources.grid
        if self.grid.domains:
            raise UserError(f"{self.grid.data}: holds chats, which have no domains; remove domains from the grid.")
        if any(model.format for model in self.grid.models.values()):
            raise UserError(f"{self.grid.data}: holds chats, whose prompts are templates; remove format from the grid.")
        self.data = load_chats(self.grid.data)
        self.pairs = self.data.pairs(self.grid.split, self.grid.pairs, self.grid.limit)
        self.cells = list(dict.fromkeys(replace(cell, history=cell.history or "full") for cell in self.grid.cells()))
        self.decoding = Decoding(self.grid.max_tokens, self.grid.min_tokens)
        self.description = f"{len(self.pairs):,} {self.grid.split} pairs"
        # One model at a time holds memory.
        self._loaded = lru_cache(1)(lambda label, other: resources.generator(self.grid.models[label], other))
        self.candidates = cache(lambda: search.candidates(resources))
        self.searched = cache(self._search)

    def check(self) -> None:
        """Find what would fail a later cell."""
        for cell in self.cells:
            if cell.history == PREVIOUS_STATE:
                raise UserError(f"{self.grid.data}: holds chats, which have no state; drop the previous-state view.")
            self.resources.history_models.identities(self.grid.view(cell.history or ""))
            self._writer(cell)
            if cell.exemplar:
                self._exemplars(self.grid.split)
            if cell.background != NO_BACKGROUND:
                self.resources.history_models.summarizer(self.grid.summarizer(cell.background))
                if not any(any(pair.conversation.background) for pair in self.pairs):
                    raise UserError(f"{self.grid.data}: has no personas or reading sets; set background to none.")
            if cell.template != SEARCHED:
                self._template(cell)
            elif self.grid.models[cell.model].endpoint and not self.grid.search.scorer:
                raise UserError(f'"{cell.model}" is behind an endpoint, which gives no perplexity; set search.scorer.')
        if any(cell.template == SEARCHED for cell in self.cells):
            self.data.pairs("validation")
            search.check_search(self.resources)
            self._require_no_input_is_a_winner()

    @cached_property
    def metrics(self) -> list[ReplyMetric]:
        judges = {"bleurt": Bleurt, "deb": Deb}
        return [
            judges[metric.kind](metric.checkpoint, self.resources.inference, self.resources.memo)
            if metric.checkpoint
            else Meteor()
            for metric in self.grid.metrics
        ]

    def load_metrics(self) -> None:
        log.info("Scoring with %s.", ", ".join(metric.name for metric in self.metrics))

    def prompts(self, cell: GridCell) -> list[ChatPrompt]:
        template, (length, limit) = self._template(cell), self._limit(cell)
        instances = self._instances(self.pairs, self.grid.split, cell)
        return [ChatPrompt(*template.fitted(instance, length, limit)) for instance in instances]

    def token_count(self, cell: GridCell) -> TokenCount:
        texts = [prompt.text for prompt in self.prompts(cell)]
        generator = self._writer(cell)
        tokens, written = self.resources.tokens(texts), generator.written(texts, self.decoding)
        unsearched = cell.template == SEARCHED and not self._winner_file(cell).is_file()
        new = {}
        for place, (text, count) in enumerate(zip(texts, tokens, strict=True)):
            # A prompt with a stand-in will differ from every other, however alike they look now.
            is_guess = unsearched or stand_in(self.grid.summary_tokens) in text
            if is_guess or text not in written:
                new[hash((cell, place) if is_guess else (str(generator.identity), text))] = count, self.grid.max_tokens
        return TokenCount(cell, tokens, new)

    def rows(self, cell: GridCell) -> Iterator[dict[str, Any]]:
        prompts = self.prompts(cell)
        texts = [prompt.text for prompt in prompts]
        outputs = self._writer(cell).write(texts, self.decoding, cell.setting)
        counts = zip(self.resources.tokens(texts), self.resources.tokens(outputs), strict=True)
        for pair, prompt, output, (read, written) in zip(self.pairs, prompts, outputs, counts, strict=True):
            yield {
                "pair": pair.id,
                "prompt": prompt.text,
                "output": output,
                "reference": pair.reply.text,
                "prompt_tokens": read,
                "output_tokens": written,
                "shortened": prompt.shortened,
            }

    def scored(self, cell: GridCell, rows: list[dict[str, Any]], file: Path) -> Scored:
        if [row["pair"] for row in rows] != [pair.id for pair in self.pairs]:
            raise UserError(f"{file}: has the replies to other pairs; restore limit and pairs, or run the grid again.")
        texts = [replies.reply_in(row["output"]) for row in rows]
        groups = [(pair.conversation.id, pair.conversation.part) for pair in self.pairs]
        return Scored(cell, groups, {metric.name: metric.scores(self.pairs, texts) for metric in self.metrics})

    def _writer(self, cell: GridCell) -> TextGenerator:
        return self._loaded(cell.model, self.grid.swaps_model(cell))

    def _limit(self, cell: GridCell) -> tuple[Callable[[str], int], int]:
        generator, wanted = self._writer(cell), self.grid.models[cell.model].max_length
        if isinstance(generator, LocalGenerator):
            return generator.length, generator.room(self.grid.max_tokens, wanted)
        return lambda text: self.resources.tokens([text])[0], wanted or _SERVED_MAX_LENGTH

    def _exemplars(self, split: str) -> Callable[[Pair], Pair]:
        return replies.exemplar_picker(self.data.split(split), self.grid.seed)

    def _instances(self, pairs: Sequence[Pair], split: str, cell: GridCell) -> Iterator[Instance]:
        background = "" if cell.background == NO_BACKGROUND else self.grid.summarizer(cell.background)
        exemplars = self._exemplars(split) if cell.exemplar else None
        return replies.instances(
            pairs, self.grid.view(cell.history or ""), self.resources.history_models, background, exemplars
        )

    def _template(self, cell: GridCell) -> Template:
        if cell.template == SEARCHED and not self.resources.dry:
            return self.searched(replace(cell, history=self.grid.search.history))[0][0]
        if cell.template == SEARCHED and self._winner_file(cell).is_file():
            return replies.read_template(self._winner_file(cell))
        template = replies.MANUAL if cell.template in (MANUAL_NAME, SEARCHED) else replies.read_template(cell.template)
        if lacking := _lacking(template, cell):
            raise UserError(f"{cell.template}: has no {lacking}, which the grid needs; add a line for it.")
        return template

    def _winner_file(self, cell: GridCell) -> Path:
        return Path(self.grid.out, "templates", f"{replace(cell, history=self.grid.search.history).file_name}.txt")

    def _require_no_input_is_a_winner(self) -> None:
        winners = {self._winner_file(cell).resolve() for cell in self.cells if cell.template == SEARCHED}
        for file in (*self.grid.search.files, *(cell.template for cell in self.grid.cells())):
            if Path(file).resolve() in winners:
                raise UserError(f"{file}: the search would replace this template; copy it elsewhere, and name that.")

    def _search(self, cell: GridCell) -> list[tuple[Template, float]]:
        """The candidates for one model, exemplar and background, ranked on validation pairs, and saved."""
        scorer = self._writer(cell)
        if not isinstance(scorer, LocalGenerator):
            scorer = LocalGenerator(self.grid.search.scorer or "", self.resources.inference, self.resources.memo)
        pairs = self.data.pairs("validation", self.grid.pairs, self.grid.search.instances)
        origins = {template: origin for template, origin in self.candidates().items() if not _lacking(template, cell)}
        limit = scorer.room(self.grid.max_tokens, self.grid.models[cell.model].max_length)
        ranking = search.ranked(list(origins), list(self._instances(pairs, "validation", cell)), scorer, limit)
        rows = [{"perplexity": round(p, 4), "origin": origins[t], "template": t.text} for t, p in ranking]
        file = self._winner_file(cell)
        write_json(file.with_suffix(".json"), {"scorer": scorer.source.name, "instances": len(pairs), "ranking": rows})
        write_lines(file, [ranking[0][0].text])
        log.info("Of %d templates, %s has the lowest perplexity: %s", len(rows), rows[0]["origin"], file)
        return ranking


def _lacking(template: Template, cell: GridCell) -> str:
    needed = ["{exemplar}"] * cell.exemplar + ["{background1}", "{background2}"] * (cell.background != NO_BACKGROUND)
    return next((placeholder for placeholder in needed if placeholder not in template.text), "")
