"""The learned metrics of a reply: BLEURT and DEB, each from the checkpoint that the user names."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import ClassVar

import torch
from transformers import AutoModelForNextSentencePrediction, AutoModelForSequenceClassification

from dst_it.corpus.chats import Pair
from dst_it.errors import UserError, abbreviate, first_line
from dst_it.models.chat_wrapper import ChatWrapper
from dst_it.models.generation import alike_in_length
from dst_it.models.generators import InferenceOptions
from dst_it.models.loading import load_config, load_tokenizer
from dst_it.models.memo import Memo
from dst_it.models.source import find_model, hub_errors


class LearnedMetric:
    """Scores a pair of texts. It loads at once, so that a checkpoint which cannot serve fails before any work."""

    metric: ClassVar[str]
    architecture: ClassVar[type[AutoModelForNextSentencePrediction | AutoModelForSequenceClassification]]
    cut_from: ClassVar[str] = "right"

    def __init__(self, checkpoint: str, inference: InferenceOptions, memo: Memo) -> None:
        self.source, self.inference, self.memo = find_model(checkpoint), inference, memo
        self.name = f"{self.metric} ({checkpoint})"
        config, self.tokenizer = load_config(self.source), load_tokenizer(self.source)
        self.tokenizer.truncation_side = self.cut_from
        self.plain = ChatWrapper(self.tokenizer, seq2seq=True).plain
        self.max_length = min(self.tokenizer.model_max_length, getattr(config, "max_position_embeddings", 512))
        try:
            with hub_errors(checkpoint):
                model, loaded = self.architecture.from_pretrained(
                    self.source.name, output_loading_info=True, use_kernels=False
                )
        except (ValueError, RuntimeError) as error:
            raise UserError(f"{checkpoint}: cannot serve as {self.metric}: {first_line(error):.120}") from None
        if missing := sorted(loaded["missing_keys"]):
            raise UserError(
                f"{checkpoint}: cannot serve as {self.metric}, as it has no trained {abbreviate(missing, 2)}."
            )
        self.model = model.float().to(inference.place).eval()

    def scores(self, pairs: Sequence[Pair], replies: Sequence[str]) -> list[float]:
        inputs = [(self.judged_against(pair), reply) for pair, reply in zip(pairs, replies, strict=True)]
        return self.memo.results([self.metric, self.memo.model_key(self.source)], inputs, self._compute)

    def judged_against(self, pair: Pair) -> str:
        """The text that a reply is judged against."""
        raise NotImplementedError

    def from_logits(self, logits: torch.Tensor) -> torch.Tensor:
        """Each row's score."""
        raise NotImplementedError

    def _compute(self, inputs: list[tuple[str, str]]) -> Iterator[dict[tuple[str, str], float]]:
        def about_tokens(texts: tuple[str, str]) -> int:
            return min(self.max_length, sum(map(len, texts)) // 4)

        for batch in alike_in_length(inputs, about_tokens, self.inference.batch_size, 8192):
            first, second = (list(map(self.plain, texts)) for texts in zip(*batch, strict=True))
            options = {"padding": True, "truncation": True, "max_length": self.max_length, "return_tensors": "pt"}
            with torch.inference_mode():
                logits = self.model(**self.tokenizer(first, second, **options).to(self.model.device)).logits
            yield dict(zip(batch, self.from_logits(logits).tolist(), strict=True))


class Bleurt(LearnedMetric):
    metric, architecture = "BLEURT", AutoModelForSequenceClassification

    def __init__(self, checkpoint: str, inference: InferenceOptions, memo: Memo) -> None:
        super().__init__(checkpoint, inference, memo)
        if self.model.config.num_labels != 1:
            raise UserError(f"{checkpoint}: is a classifier, and BLEURT gives one number; name a BLEURT checkpoint.")

    def judged_against(self, pair: Pair) -> str:
        return pair.reply.text

    def from_logits(self, logits: torch.Tensor) -> torch.Tensor:
        return logits[:, 0]


class Deb(LearnedMetric):
    """The context is the true one, whatever view the reply was written from, and loses its oldest words first."""

    metric, architecture, cut_from = "DEB", AutoModelForNextSentencePrediction, "left"

    def __init__(self, checkpoint: str, inference: InferenceOptions, memo: Memo) -> None:
        super().__init__(checkpoint, inference, memo)
        if re.fullmatch(r"bert-(base|large)-(multilingual-)?(un)?cased", PurePath(checkpoint).name.lower()):
            self.name = f"next-sentence probability ({checkpoint})"  # Stock BERT runs DEB's code, but is not DEB.

    def judged_against(self, pair: Pair) -> str:
        words: list[str] = []
        for said in reversed(pair.context):
            words[:0] = said.text.split()
            if len(words) >= self.max_length:
                break
        return " ".join(words[-self.max_length :])

    def from_logits(self, logits: torch.Tensor) -> torch.Tensor:
        return logits.softmax(-1)[:, 0]
