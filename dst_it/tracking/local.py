"""Answers questions with a model in this process."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from dst_it.errors import UserError
from dst_it.models.attention import why_no_trees
from dst_it.prompts.requests import Reply
from dst_it.tracking.answers import FreeAnswer, GuidedAnswer
from dst_it.tracking.decoding import Answer, Scorer
from dst_it.tracking.line_answers import LineVocabulary
from dst_it.tracking.padded_decoder import PaddedDecoder
from dst_it.tracking.questions import NextQuestion, Question
from dst_it.tracking.tree_decoder import Budget, TreeDecoder
from dst_it.tracking.vocabulary import Vocabulary

log = logging.getLogger(__name__)


class LocalBackend:
    def __init__(
        self,
        model: Any,
        encoder: Any,
        decoding: str | None = None,
        constrain: bool = True,
        draft: bool = True,
        budget: Budget | None = None,
    ) -> None:
        self.model, self.encoder, self.format = model, encoder, encoder.format
        decoding = decoding or self.format.decoding
        if decoding not in ("guided", "free"):
            raise UserError(f'unknown decoding "{decoding}"; choose guided or free.')
        self.guided = decoding == "guided"
        self.constrain = constrain and self.guided
        self.start, self.scorer = self._for_lines() if self.format.by_line else self._for_states()
        self.decoder: TreeDecoder | PaddedDecoder
        if reason := why_no_trees(model):
            log.log(logging.DEBUG if encoder.seq2seq else logging.INFO, "Tracking in padded batches: %s.", reason)
            self.decoder = PaddedDecoder(model, self.scorer, encoder.end)
        else:
            self.decoder = TreeDecoder(model, self.scorer, draft, budget)
        self.width = 32 if model.device.type == "cpu" else 256
        self.settings = {
            "format": self.format.to_json(),
            "decoding": decoding,
            "constrained": self.constrain,
            "dtype": str(model.dtype).removeprefix("torch."),
            "max_length": encoder.max_length,
            **self.format.tracking_settings,
        }

    def reply(self, next_question: NextQuestion) -> Iterator[tuple[Question, Reply]]:
        questions: dict[Answer, Question] = {}

        def next_answer() -> Answer | None:
            if not (question := next_question()):
                return None
            questions[answer := self.start(question)] = question
            return answer

        return ((questions.pop(answer), answer.reply()) for answer in self.decoder.decode(next_answer))

    def _for_lines(self) -> tuple[Callable[[Question], Answer], Scorer]:
        if not self.guided:
            raise UserError(f"the {self.format.name} format is always guided; to free its values, turn constrain off.")
        vocabulary = LineVocabulary(self.encoder, self.constrain)
        return vocabulary.start, vocabulary.scores

    def _for_states(self) -> tuple[Callable[[Question], Answer], Scorer]:
        ends = self.model.generation_config.eos_token_id
        vocabulary = self.vocabulary = Vocabulary(self.encoder, [ends] if isinstance(ends, int) else ends or [])
        scorer = partial(vocabulary.scores, guided=self.guided)
        if self.guided:
            return partial(GuidedAnswer, vocabulary=vocabulary, constrain=self.constrain), scorer
        return partial(FreeAnswer, vocabulary=vocabulary), scorer
