"""Decodes many answers side by side on one prefix tree.

Each pass feeds the model one unpadded sequence: the new prompt tokens of answers that are starting, the next tokens of
those under way, and drafts. A finished answer makes room for another, from whichever dialogue comes next.
"""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch import Tensor
from transformers import PreTrainedModel

from dst_it.host import return_freed_memory
from dst_it.models.cpu.int8 import is_int8
from dst_it.models.cpu.llama_pass import is_packed_llama, llama_logits
from dst_it.models.padded_decoding import Scorer, Tokens
from dst_it.tracking.decoding import Answer, NextAnswer
from dst_it.trees.attention import Layout, tree_attention
from dst_it.trees.cache import PrefixCache
from dst_it.trees.trie import Branch

if TYPE_CHECKING:
    from peft import PeftModel

_SCORED_AT_ONCE = 16
"""Rows of logits, on a CPU. A scorer copies them in fp32, which for a whole pass outweighs all else that it needs."""


@dataclass(frozen=True)
class Budget:
    """In tokens."""

    per_pass: int
    per_draft: int
    cache: int
    first_cache: int | None = None
    """If given, the cache has only this size until the answers under way need more."""
    trim: bool = False
    """Whether to return freed memory after a long pass. oneDNN's kernels for each new shape leave holes in the heap."""
    few_answers: int = 16
    """Not in tokens. With no more answers than this in a pass, even drafts that are mostly wrong are fed."""

    @classmethod
    def for_model(cls, model: PreTrainedModel | PeftModel) -> Budget:
        config = model.config.get_text_config()
        width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        bytes_per_token = 2 * config.num_hidden_layers * config.num_key_value_heads * width * model.dtype.itemsize
        # A CPU pays for each rejected token; a GPU mostly pays for each pass.
        if model.device.type != "cuda":
            cache = min(8192, max(1024, 2**31 // bytes_per_token))
            if model.dtype == torch.bfloat16 and model.device.type == "cpu":  # It is chosen to save memory too.
                return cls(512, 8, cache, first_cache=min(cache, 6144 if is_int8(model) else 2560), trim=True)
            return cls(512, 8, cache)
        unused = torch.cuda.mem_get_info(model.device)[0] + torch.cuda.memory_reserved() - torch.cuda.memory_allocated()
        return cls(2048, 128, min(32768, max(1024, min(unused // 4, 2**32) // bytes_per_token)), few_answers=2048)


@dataclass
class _Active:
    answer: Answer
    path: list[int]
    """The nodes that it holds: all that were fed, and perhaps some of `pending`."""
    pending: list[int]
    placed: int = 0
    """How many of `pending` have their nodes in `path` already."""
    draft: list[Tokens] = field(default_factory=list)


class TreeDecoder:
    def __init__(
        self, model: PreTrainedModel | PeftModel, scorer: Scorer, draft: bool, budget: Budget | None = None
    ) -> None:
        self.model, self.scorer, self.drafting = model, scorer, draft
        self.budget = budget or Budget.for_model(model)
        self.cache = PrefixCache(self.budget.cache, self.budget.first_cache)
        self.counts: Counter[str] = Counter()
        """Passes, tokens fed, and draft tokens offered and accepted."""
        self._lock = threading.RLock()
        self._logits = llama_logits if is_packed_llama(model) else _stock_logits

    def decode(self, next_answer: NextAnswer) -> Iterator[Answer]:
        """Each answer as it finishes."""
        active: list[_Active] = []
        try:
            while True:
                with self._lock:
                    try:
                        self._admit(next_answer, active)
                        if not active:
                            return
                        self._advance(active)
                    except BaseException:
                        self.cache.forget()  # It may hold nodes that were never computed.
                        raise
                finished = [entry.answer for entry in active if entry.answer.done]
                active = [entry for entry in active if not entry.answer.done]
                yield from finished
        finally:
            with self._lock:
                for entry in active:
                    self.cache.release(entry.path)

    def _admit(self, next_answer: NextAnswer, active: list[_Active]) -> None:
        """Start answers until the pass or the cache is full."""
        load = sum(self._plan(entry, len(active)) for entry in active)
        while not active or (load < self.budget.per_pass and not self.cache.is_full):
            if (answer := next_answer()) is None:
                break
            tokens = [*answer.prompt, *answer.opening]
            # The last token is never shared: its scores are needed, and the cache keeps none.
            path, new = self.cache.share(tokens[:-1])
            active.append(_Active(answer, path, tokens[-1 - new :], placed=new))
            load += self._plan(active[-1], len(active))
        if len(active) > self.budget.few_answers:
            for entry in active:
                if not entry.answer.drafts_well:
                    entry.draft = []

    def _plan(self, entry: _Active, answers: int) -> int:
        """Draft for one answer, and return its tokens in the next pass. Few answers leave room for longer drafts."""
        room = max(self.budget.per_draft, self.budget.per_pass // 12 // answers)
        entry.draft, drafted = [], 0
        for step in entry.answer.draft() if self.drafting else ():
            if drafted + len(step) > room:
                break
            entry.draft.append(step)
            drafted += len(step)
        return len(entry.pending) + drafted

    def _advance(self, active: list[_Active]) -> None:
        tokens, branches, scored = list[int](), [], []
        for entry in active:
            start = len(tokens)
            for step in [entry.pending, *entry.draft]:
                tokens += step
                scored.append(len(tokens) - 1)
            entry.path += self.cache.take(len(tokens) - start - entry.placed)
            branches.append(Branch(np.array(entry.path), len(tokens) - start))
        scores = self._forward(tokens, branches, scored)
        if self.budget.trim and 2 * len(tokens) >= self.budget.per_pass:
            return_freed_memory()
        first = 0
        for entry in active:
            self._settle(entry, scores[first : first + len(entry.draft) + 1])
            first += len(entry.draft) + 1

    def _forward(self, tokens: list[int], branches: list[Branch], scored: list[int]) -> list[Any]:
        device = self.model.device
        self.counts.update(passes=1, tokens=len(tokens))
        layout = Layout(branches, device, self.cache.store)
        ids, places = torch.tensor(tokens, device=device), torch.tensor(scored, device=device)
        with torch.no_grad():
            logits = self._logits(self.model, ids, layout, places)
            parts = logits.split(_SCORED_AT_ONCE) if logits.is_cpu else [logits]
            return [scores for part in parts for scores in self.scorer(part)]

    def _settle(self, entry: _Active, scores: list[Any]) -> None:
        """Take real steps for as long as they are the drafted ones, and let go of the rest of the draft."""
        accepted = 0
        step = entry.answer.step(scores[0])
        while not entry.answer.done and accepted < len(entry.draft) and step == entry.draft[accepted]:
            accepted += 1
            step = entry.answer.step(scores[accepted])
        drafted, rejected = sum(map(len, entry.draft)), sum(map(len, entry.draft[accepted:]))
        self.counts.update(drafted=drafted, accepted=drafted - rejected)
        if entry.answer.done:
            prompt = entry.path[: len(entry.answer.prompt)]
            self.cache.demote(prompt[max(0, len(prompt) - entry.answer.spent()) :])
        kept = 0 if entry.answer.done else len(entry.path) - rejected
        self.cache.release(entry.path[kept:])
        entry.path, entry.pending, entry.placed = entry.path[:kept], list(step), 0


def _stock_logits(model: PreTrainedModel | PeftModel, tokens: Tensor, layout: Layout, scored: Tensor) -> Tensor:
    with tree_attention(model):
        inputs = {"input_ids": tokens[None], "position_ids": layout.position_ids, "tree": layout}
        return model(**inputs, logits_to_keep=scored, use_cache=False).logits[0]
