"""CTranslate2 as a peer. Its one cache holds whole static prompts, so each turn's dialogue is made one."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import ctranslate2
import numpy as np
import torch
from peers import BatchPeer, Line
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from dst_it.models.line_tokenizer import LineTokenizer
from dst_it.prompts.formats.changes import YES
from dst_it.prompts.lines import QUOTE
from dst_it.tracking.line_answers import MAX_LINE_TOKENS

SETTINGS = ("0", "3", "8", "100")
"""By how many tokens the prompts of a batch may differ. What one has beyond the shortest is fed a token at a time."""


def convert(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, folder: Path) -> None:
    """Write `model` in CTranslate2's format. The precision is chosen when it is loaded."""
    model.save_pretrained(folder / "stock")
    tokenizer.save_pretrained(folder / "stock")
    ctranslate2.converters.TransformersConverter(str(folder / "stock")).convert(str(folder / "converted"))


def compute_type(dtype: str) -> str:
    """`dtype` if CTranslate2 has it on this CPU, or else the next better one."""
    return dtype if dtype in ctranslate2.get_supported_compute_types("cpu") else "float32"


@contextmanager
def started(prompt_tokenizer: LineTokenizer, folder: Path, dtype: str, setting: str) -> Iterator["CTranslate2Peer"]:
    """A peer with an empty cache, for the model that `convert` wrote to `folder`."""
    threads = torch.get_num_threads()
    generator = ctranslate2.Generator(str(folder / "converted"), compute_type=dtype, intra_threads=threads)
    generator.forward_batch([[0] * 16])  # Starts its threads, which is part of loading.
    yield CTranslate2Peer(prompt_tokenizer, generator, int(setting))
    generator.unload_model()


class CTranslate2Peer(BatchPeer):
    def __init__(self, prompt_tokenizer: LineTokenizer, generator: ctranslate2.Generator, spread: int) -> None:
        super().__init__(prompt_tokenizer)
        self.generator, self.spread = generator, spread

    def write(self, lines: list[Line]) -> None:
        by_gate = defaultdict(list)
        for line in sorted(lines, key=lambda line: len(line.tokens)):
            by_gate[line.request.context.rpartition(YES)[0] or line.request.question].append(line)
        for gate, left in by_gate.items():
            static = self.prompt_tokenizer.prompt(gate)[:-1]
            while left:
                size = sum(len(line.tokens) <= len(left[0].tokens) + self.spread for line in left)
                self._generate(static, left[:size])
                left = left[size:]

    def _generate(self, static: list[int], lines: list[Line]) -> None:
        """It writes greedily, and its logits are read afterwards. A line that departs from them is sent again."""
        written = [line.tokens[len(line.answer.prompt) :] for line in lines]
        # The callback must not hold `self`: a generator that is freed in its own thread aborts the process.
        prompt_tokenizer = self.prompt_tokenizer

        def should_stop(step: ctranslate2.GenerationStepResult) -> bool:
            written[step.batch_id].append(step.token_id)
            text = prompt_tokenizer.text(written[step.batch_id])
            is_open = text.startswith(QUOTE) and "\n" not in text
            return not is_open or (text.count('"') > 1 and not lines[step.batch_id].request.expected.multiple)

        assert all(line.tokens[: len(static)] == static for line in lines)
        spelled = prompt_tokenizer.tokenizer.convert_ids_to_tokens
        results = self.generator.generate_batch(
            [spelled(line.tokens[len(static) :]) for line in lines],
            static_prompt=spelled(static),
            include_prompt_in_result=False,
            max_length=MAX_LINE_TOKENS,
            return_end_token=True,
            return_logits_vocab=True,
            callback=should_stop,
        )
        for line, result in zip(lines, results, strict=True):
            tokens = result.sequences_ids[0]
            # The first logits are those of prompt tokens that were fed one at a time.
            for token, logits in zip(tokens, result.logits[0][-len(tokens) :], strict=True):
                if line.advance(torch.from_numpy(np.array(logits))) != token:
                    break
