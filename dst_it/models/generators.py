"""Language models that turn prompts into text, here or behind a server, and never twice for the same prompt."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import torch
from tqdm.auto import tqdm
from transformers import PreTrainedModel

from dst_it.corpus.own.plain import plain_text
from dst_it.errors import UserError
from dst_it.models import generation
from dst_it.models.chat_wrapper import ChatWrapper
from dst_it.models.hardware import has_fast_bf16
from dst_it.models.loading import find_device, load_config, load_for_inference, load_tokenizer, tracking_dtype
from dst_it.models.memo import Memo
from dst_it.models.prompt_tokenizer import usual_max_length
from dst_it.models.server import Server
from dst_it.models.source import find_model

if TYPE_CHECKING:
    from peft import PeftModel

_TOKENISED_AT_ONCE = 4096


@dataclass(frozen=True)
class Decoding:
    """Plainly greedy, unless `beams` or `seed` is given. With those, the checkpoint's other settings apply too."""

    max_tokens: int = 128
    min_tokens: int = 0
    beams: int | None = None
    seed: int | None = None
    """To sample with."""


@dataclass(frozen=True)
class InferenceOptions:
    dtype: str | None = None
    """By default fp32 on a CPU and bf16 on a GPU; "auto" is bf16 wherever the hardware has it."""
    device: str | None = None
    batch_size: int = 32

    @property
    def place(self) -> torch.device:
        return find_device(self.device)

    @property
    def precision(self) -> str:
        if self.dtype == "auto":
            return "bfloat16" if has_fast_bf16(self.place) else "float32"
        return self.dtype or tracking_dtype(self.place)


class TextGenerator(ABC):
    memo: Memo
    identity: dict[str, Any]

    def write(self, prompts: Sequence[str], decoding: Decoding, title: str = "Generating") -> list[str]:
        """Generate text, or recall it from the memo.

        Args:
            prompts: Plain text, without a chat template.
            decoding: How to generate.
            title: Of the progress bar.

        Returns:
            The output for each prompt, in order.
        """

        def compute(new: list[str]) -> Iterator[dict[str, str]]:
            with tqdm(total=len(new), desc=title, unit="prompt", leave=False, disable=None) as bar:
                for batch in self._write(new, decoding):
                    bar.update(len(batch))
                    yield batch

        return self.memo.results([self.identity, asdict(decoding)], prompts, compute)

    def written(self, prompts: Sequence[str], decoding: Decoding) -> dict[str, str]:
        """The outputs that `write` already has."""
        return self.memo.known([self.identity, asdict(decoding)], prompts)

    @abstractmethod
    def _write(self, prompts: list[str], decoding: Decoding) -> Iterator[dict[str, str]]: ...


class ServedGenerator(TextGenerator):
    def __init__(self, server: Server, chat: bool, memo: Memo) -> None:
        self.server, self.chat, self.memo = server, chat, memo
        self.identity = {"endpoint": server.url, "model": server.model, "chat": chat}

    def _write(self, prompts: list[str], decoding: Decoding) -> Iterator[dict[str, str]]:
        sampling = {} if decoding.seed is None else {"temperature": 1, "seed": decoding.seed}
        for prompt, text in self.server.as_completed(prompts, self.chat, max_tokens=decoding.max_tokens, **sampling):
            yield {prompt: plain_text(text)}


class LocalGenerator(TextGenerator):
    """The weights are loaded only once something has to be computed."""

    def __init__(self, name: str, inference: InferenceOptions, memo: Memo) -> None:
        self.source, self.inference, self.memo = find_model(name), inference, memo
        self.config = load_config(self.source)
        self.wrapper = ChatWrapper(load_tokenizer(self.source), self.config.is_encoder_decoder)
        self.identity = {"model": memo.model_key(self.source), "dtype": inference.precision}
        self._tokens_per_batch = 16384 if inference.place.type == "cpu" else 65536

    @cached_property
    def model(self) -> PreTrainedModel | PeftModel:
        return load_for_inference(self.source, self.inference.precision, self.inference.place)

    def length(self, prompt: str) -> int:
        """How many tokens the model reads for `prompt`."""
        return len(self.wrapper.wrapped(prompt))

    def room(self, max_tokens: int, max_length: int | None = None) -> int:
        """The longest prompt to give it: `max_length` or the usual, and never more than its positions hold."""
        positions = getattr(self.config.get_text_config(), "max_position_embeddings", None) or math.inf
        if self.wrapper.seq2seq:
            return int(min(max_length or 4096, positions))
        return int(min(max_length or usual_max_length(self.config), positions - max_tokens))

    def perplexities(self, texts: Sequence[str]) -> list[float]:
        """Each text's perplexity as plain text, with no chat template around it."""

        def compute(new: list[str]) -> Iterator[dict[str, float]]:
            ids = {text: self.wrapper.ids(self.wrapper.plain(text), special=True) for text in new}
            for batch in generation.alike_in_length(new, lambda text: len(ids[text]), self.inference.batch_size, 1024):
                losses = generation.mean_losses(self.model, [ids[text] for text in batch], self.wrapper.ids("", True))
                yield dict(zip(batch, map(math.exp, losses), strict=True))

        return self.memo.results([self.identity, "perplexity"], texts, compute)

    def _write(self, prompts: list[str], decoding: Decoding) -> Iterator[dict[str, str]]:
        for start in range(0, len(prompts), _TOKENISED_AT_ONCE):
            texts = prompts[start : start + _TOKENISED_AT_ONCE]
            ids = list(map(self.wrapper.wrapped, texts))
            if (longest := max(map(len, ids))) > (room := self.room(decoding.max_tokens, longest)):
                raise UserError(
                    f"{self.source.name}: has room for {room} tokens, and one utterance alone needs {longest}; "
                    "shorten it, lower max_tokens, or choose a model with a longer context."
                )
            plain = decoding.beams is None and decoding.seed is None
            for batch in self._greedy(ids, decoding) if plain else self._generate(ids, decoding):
                decode = self.wrapper.tokenizer.decode
                yield {texts[index]: decode(output, skip_special_tokens=True) for index, output in batch.items()}

    def _ends(self) -> list[int]:
        return sorted({self.wrapper.end, *generation.end_tokens(self.model.generation_config)})

    def _greedy(self, ids: list[list[int]], decoding: Decoding) -> Iterator[dict[int, list[int]]]:
        sizes = self.inference.batch_size, self._tokens_per_batch
        return generation.greedy(self.model, ids, self._ends(), decoding.min_tokens, decoding.max_tokens, *sizes)

    def _generate(self, ids: list[list[int]], decoding: Decoding) -> Iterator[dict[int, list[int]]]:
        beams, sampling = decoding.beams or 1, decoding.seed is not None
        options: dict[str, Any] = {"num_beams": beams, "do_sample": sampling}
        options |= {"max_new_tokens": decoding.max_tokens, "max_length": None}
        options |= {"eos_token_id": self._ends(), "pad_token_id": self.wrapper.end, "synced_gpus": False}
        sizes = max(1, self.inference.batch_size // beams), self._tokens_per_batch // beams
        for batch in generation.alike_in_length(range(len(ids)), lambda index: len(ids[index]), *sizes):
            inputs = generation.prompt_inputs(self.model, [ids[index] for index in batch])
            with torch.random.fork_rng(enabled=sampling), torch.inference_mode():
                if decoding.seed is not None:
                    torch.manual_seed(decoding.seed)
                outputs = self.model.generate(**inputs, **options)
            start = 0 if self.wrapper.seq2seq else inputs["input_ids"].shape[1]
            yield dict(zip(batch, outputs[:, start:].tolist(), strict=True))
