"""Answers a format's requests with a model in this process."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from transformers import PreTrainedModel

from dst_it.errors import UserError
from dst_it.models.cpu.int8 import INT8, is_int8
from dst_it.models.generation import end_tokens
from dst_it.models.line_tokenizer import LineTokenizer
from dst_it.models.padded_decoding import Scorer
from dst_it.models.prompt_tokenizer import PromptTokenizer
from dst_it.models.state_tokenizer import StateTokenizer
from dst_it.prompts.requests import Response
from dst_it.tracking.answers import FreeAnswer, GuidedAnswer
from dst_it.tracking.backend import NextRequest, PendingRequest
from dst_it.tracking.decoding import Answer
from dst_it.tracking.line_answers import LineVocabulary
from dst_it.tracking.padded_decoder import PaddedDecoder
from dst_it.tracking.tree_decoder import Budget, TreeDecoder
from dst_it.tracking.vocabulary import Vocabulary
from dst_it.trees.attention import why_no_trees

if TYPE_CHECKING:
    from peft import PeftModel

log = logging.getLogger(__name__)


class LocalBackend:
    def __init__(
        self,
        model: PreTrainedModel | PeftModel,
        prompt_tokenizer: PromptTokenizer,
        decoding: str | None = None,
        constrain: bool = True,
        draft: bool = True,
        budget: Budget | None = None,
    ) -> None:
        self.model, self.prompt_tokenizer, self.format = model, prompt_tokenizer, prompt_tokenizer.format
        decoding = decoding or self.format.decoding
        if decoding not in ("guided", "free"):
            raise UserError(f'unknown decoding "{decoding}"; choose guided or free.')
        self.guided = decoding == "guided"
        self.constrain = constrain and self.guided
        if isinstance(prompt_tokenizer, LineTokenizer):
            self.start, self.scorer = self._for_lines(prompt_tokenizer)
        else:
            assert isinstance(prompt_tokenizer, StateTokenizer)
            self.start, self.scorer = self._for_states(prompt_tokenizer)
        self.decoder: TreeDecoder | PaddedDecoder
        if reason := why_no_trees(model):
            log.log(
                logging.DEBUG if prompt_tokenizer.seq2seq else logging.INFO, "Tracking in padded batches: %s.", reason
            )
            self.decoder = PaddedDecoder(model, self.scorer)
        else:
            self.decoder = TreeDecoder(model, self.scorer, draft, budget)
        self.width = 32 if model.device.type == "cpu" else 256
        self.settings = {
            "format": self.format.to_json(),
            "decoding": decoding,
            "constrained": self.constrain,
            "dtype": INT8 if is_int8(model) else str(model.dtype).removeprefix("torch."),
            "max_length": prompt_tokenizer.max_length,
            **self.format.tracking_settings,
        }

    def respond(self, next_request: NextRequest) -> Iterator[tuple[PendingRequest, Response]]:
        waiting_for: dict[Answer, PendingRequest] = {}

        def next_answer() -> Answer | None:
            pending = next_request()
            if pending is None:
                return None
            answer = self.start(pending)
            waiting_for[answer] = pending
            return answer

        return ((waiting_for.pop(answer), answer.response()) for answer in self.decoder.decode(next_answer))

    def _for_lines(self, prompt_tokenizer: LineTokenizer) -> tuple[Callable[[PendingRequest], Answer], Scorer]:
        if not self.guided:
            raise UserError(f"the {self.format.name} format is always guided; to free its values, turn constrain off.")
        vocabulary = LineVocabulary(prompt_tokenizer, self.constrain)
        return vocabulary.start, vocabulary.scores

    def _for_states(self, prompt_tokenizer: StateTokenizer) -> tuple[Callable[[PendingRequest], Answer], Scorer]:
        vocabulary = self.vocabulary = Vocabulary(prompt_tokenizer, end_tokens(self.model.generation_config))
        scorer = partial(vocabulary.scores, guided=self.guided)
        if self.guided:
            return partial(GuidedAnswer, vocabulary=vocabulary, constrain=self.constrain), scorer
        return partial(FreeAnswer, vocabulary=vocabulary), scorer
