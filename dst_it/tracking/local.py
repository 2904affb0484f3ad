"""Answers questions with a model in this process."""

import logging
from collections.abc import Iterable, Iterator
from typing import Any

from dst_it.errors import UserError
from dst_it.models.attention import why_no_trees
from dst_it.models.encoder import Encoder
from dst_it.tracking.answers import Answer, FreeAnswer, GuidedAnswer
from dst_it.tracking.padded_decoder import PaddedDecoder
from dst_it.tracking.questions import Question, Reply
from dst_it.tracking.tree_decoder import Budget, TreeDecoder
from dst_it.tracking.vocabulary import Vocabulary

log = logging.getLogger(__name__)


class LocalBackend:
    def __init__(
        self,
        model: Any,
        encoder: Encoder,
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
        ends = model.generation_config.eos_token_id
        self.vocabulary = Vocabulary(encoder, [ends] if isinstance(ends, int) else ends or [])
        self.decoder: TreeDecoder | PaddedDecoder
        if reason := why_no_trees(model):
            log.log(logging.DEBUG if encoder.seq2seq else logging.INFO, "Tracking in padded batches: %s.", reason)
            self.decoder = PaddedDecoder(model, self.vocabulary, self.guided)
        else:
            self.decoder = TreeDecoder(model, self.vocabulary, self.guided, draft, budget)
        self.width = 32 if model.device.type == "cpu" else 256
        self.settings = {
            "format": self.format.to_json(),
            "decoding": decoding,
            "constrained": self.constrain,
            "dtype": str(model.dtype).removeprefix("torch."),
            "max_length": encoder.max_length,
        }

    def start(self, question: Question) -> Answer:
        if self.guided:
            return GuidedAnswer(question, self.vocabulary, self.constrain)
        return FreeAnswer(question, self.vocabulary)

    def reply(self, questions: Iterable[Question]) -> Iterator[Reply]:
        return (answer.reply() for answer in self.decoder.decode(map(self.start, questions)))
