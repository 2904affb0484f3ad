"""The sentence encoders and summarisers behind the semantic and summary views of a history."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any, cast

import numpy as np
import torch

from dst_it.errors import missing_extra
from dst_it.models.cpu import speed_up_inference
from dst_it.models.generators import Decoding, InferenceOptions, LocalGenerator
from dst_it.models.history.summaries import summarise, summary_prefix
from dst_it.models.memo import Memo
from dst_it.models.source import find_model, hub_errors
from dst_it.prompts.history import FIRST_TOKEN, View

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer

SUMMARY_DECODING = Decoding(max_tokens=128, beams=5)
_SUMMARIZER_INPUT = 1024
_SAVED_AT_ONCE = 512


class LocalHistoryModels:
    def __init__(
        self, inference: InferenceOptions | None = None, memo: Memo | None = None, decoding: Decoding = SUMMARY_DECODING
    ) -> None:
        self.inference, self.memo, self.decoding = inference or InferenceOptions(), memo or Memo(), decoding
        self.encoder = cache(lambda name: SentenceEncoder(name, self.inference, self.memo))
        self.summarizer = cache(lambda name: LocalGenerator(name, self.inference, self.memo))

    def identities(self, view: View) -> list[Any]:
        """What identifies each model that `view` uses. A name that is wrong fails here, before any work."""
        summarizers = [[self.summarizer(view.summarizer).identity, vars(self.decoding)]] if view.summarizer else []
        return [self.encoder(name).identity for name in view.encoders] + summarizers

    def vectors(self, encoder: str, texts: Sequence[str]) -> np.ndarray:
        model = self.encoder(encoder)
        rows = self.memo.results(model.identity, texts, model.embed)
        return np.frombuffer(b"".join(rows), np.float32).reshape(len(texts), -1)

    def summaries(self, summarizer: str, documents: Sequence[Sequence[str]]) -> list[str]:
        generator = self.summarizer(summarizer)
        prefix = summary_prefix(generator.config) if generator.wrapper.seq2seq else "Summarize this briefly.\n\n"
        room = generator.room(self.decoding.max_tokens, _SUMMARIZER_INPUT) - generator.length(prefix) - 1
        length = lru_cache(65536)(lambda line: len(generator.wrapper.ids(generator.wrapper.plain(line))))
        return summarise(
            documents, lambda texts: self.write(generator, [prefix + text for text in texts]), length, room
        )

    def write(self, generator: LocalGenerator, prompts: list[str]) -> list[str]:
        return generator.write(prompts, self.decoding, "Summarising")


class DryHistoryModels(LocalHistoryModels):
    """For counting tokens: a summary that is not yet written stands in as one of the greatest length."""

    def write(self, generator: LocalGenerator, prompts: list[str]) -> list[str]:
        written = generator.written(prompts, self.decoding)
        return [written.get(prompt, stand_in(self.decoding.max_tokens)) for prompt in prompts]


def stand_in(tokens: int) -> str:
    return " ".join(["the"] * tokens)


class SentenceEncoder:
    def __init__(self, name: str, inference: InferenceOptions, memo: Memo) -> None:
        try:
            import sentence_transformers  # noqa: F401
        except ImportError:
            raise missing_extra("A semantic view", "uid") from None
        self.by_first_token, self.inference = name.endswith(FIRST_TOKEN), inference
        self.source = find_model(name.removesuffix(FIRST_TOKEN))
        self.identity = {"encoder": memo.model_key(self.source), "first_token": self.by_first_token}

    @cached_property
    def model(self) -> "SentenceTransformer":
        from sentence_transformers import SentenceTransformer
        from sentence_transformers.sentence_transformer.modules import Pooling, Transformer

        device = str(self.inference.place)
        # Loading may draw random numbers, and in the middle of training those belong to dropout.
        with hub_errors(self.source.name), torch.random.fork_rng([]):
            model = SentenceTransformer(self.source.name, device=device).float()
        if self.by_first_token:
            transformer, _, *after_pooling = model
            pooling = Pooling(cast(Transformer, transformer).get_embedding_dimension(), "cls")
            model = SentenceTransformer(modules=[transformer, pooling, *after_pooling], device=device)
        speed_up_inference(model.transformers_model)
        return model

    def embed(self, texts: list[str]) -> Iterator[dict[str, bytes]]:
        texts = sorted(texts, key=len)
        for start in range(0, len(texts), _SAVED_AT_ONCE):
            batch = texts[start : start + _SAVED_AT_ONCE]
            vectors = self.model.encode(batch, normalize_embeddings=True, show_progress_bar=False)
            yield {text: vector.astype(np.float32).tobytes() for text, vector in zip(batch, vectors, strict=True)}
