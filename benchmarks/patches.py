"""What each speed patch gains on a CPU: the same work with all patches on and with that one off, in alternation.

python benchmarks/patches.py                          # SmolLM2-135M and FLAN-T5-small, in about four minutes
python benchmarks/patches.py --size large --seconds 900   # SmolLM2-360M and FLAN-T5-base

The models have the real shapes and random weights, and the tokens are random, so nothing is downloaded.
"""

import argparse
import copy
import multiprocessing
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from unittest.mock import patch

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from tabulate import tabulate
from torch.nn import functional
from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM, LlamaConfig, PreTrainedModel, T5Config
from transformers.activations import ACT2FN

from dst_it.host import block_bitsandbytes_kernel, keep_freed_memory
from dst_it.models.cpu import enabled, speed_up_inference, speed_up_training
from dst_it.models.cpu.packed_t5 import packed_logits
from dst_it.models.hardware import has_fast_bf16
from dst_it.models.padded_decoding import StockDecodeState, Tokens, decode_batch, decode_state_for
from dst_it.models.padding import pad_batch
from dst_it.prompts.requests import Response
from dst_it.tracking.tree_decoder import TreeDecoder
from dst_it.trees.attention import tree_attention
from dst_it.trees.loss import add_tree_loss, tree_inputs
from dst_it.trees.trie import Encoded, Tree

CPU = torch.device("cpu")
BF16 = has_fast_bf16(CPU)
"""Training uses bf16 where the CPU has it. Tracking is always in fp32."""

LLAMA_KEYS = "vocab_size hidden_size intermediate_size num_hidden_layers num_attention_heads num_key_value_heads"
LLAMA = {"tiny": (256, 32, 64, 2, 2, 1), "small": (49152, 576, 1536, 30, 9, 3), "large": (49152, 960, 2560, 32, 15, 5)}
T5_KEYS = "vocab_size d_model d_ff num_layers num_heads"
T5 = {"tiny": (256, 32, 64, 2, 2), "small": (32128, 512, 1024, 8, 6), "large": (32128, 768, 2048, 12, 12)}

TRIALS = [
    ("GELU", "T5 training"),
    ("GELU", "T5 decoding"),
    ("fused LoRA", "tree training"),
    ("fused LoRA", "T5 training"),
    ("dropout", "T5 training with dropout"),
    ("packed T5", "T5 training"),
    ("T5 decode state", "T5 decoding"),
    ("oneDNN", "tracking"),
    ("oneDNN", "T5 decoding"),
    ("Llama pass", "live tracking"),
    *([] if BF16 else [("oneDNN", "tree training")]),
    ("allocator", "tree training"),
    ("allocator", "tracking"),
    ("threads", "tree training"),
]
FEWEST_PAIRS = 3

Work = Callable[[str], object]
"""Does one piece of work. It is told which patch is off, since some are turned off by taking another path."""


def llama(size: str) -> PreTrainedModel:
    config = LlamaConfig(**dict(zip(LLAMA_KEYS.split(), LLAMA[size], strict=True)), tie_word_embeddings=True)
    return AutoModelForCausalLM.from_config(config)


def t5(size: str, dropout_rate: float = 0.0) -> PreTrainedModel:
    shape = dict(zip(T5_KEYS.split(), T5[size], strict=True))
    flan = {"feed_forward_proj": "gated-gelu", "dense_act_fn": "gelu_pytorch_tanh", "tie_word_embeddings": False}
    config = T5Config(**shape, **flan, dropout_rate=dropout_rate, decoder_start_token_id=0)
    return AutoModelForSeq2SeqLM.from_config(config)


def with_lora(model: PreTrainedModel) -> PeftModel:
    adapted = get_peft_model(model, LoraConfig(r=16, target_modules="all-linear", init_lora_weights=False))
    speed_up_training(adapted, CPU)
    return adapted.train()


def tokens(rng: random.Random, fewest: int, most: int) -> list[int]:
    return rng.choices(range(1, 256), k=rng.randint(fewest, most))


def dialogue(rng: random.Random, turns: int) -> Iterator[Encoded]:
    """As in the changes format: a trunk that grows, and after each turn a gate and four slots."""
    trunk: list[int] = []
    for _ in range(turns):
        trunk = trunk + tokens(rng, 25, 45)
        gate = trunk + tokens(rng, 10, 10)
        for _ in range(4):
            yield Encoded(gate + tokens(rng, 8, 14), tokens(rng, 1, 4))


def t5_examples(count: int) -> list[Encoded]:
    rng = random.Random(0)
    return [Encoded(tokens(rng, 60, 260), tokens(rng, 15, 30)) for _ in range(count)]


@dataclass
class FixedAnswer:
    """Takes as many steps as a real answer would, which a random model's own would not."""

    prompt: list[int]
    steps: int
    opening: Tokens = ()
    drafts_well: bool = False

    @property
    def done(self) -> bool:
        return self.steps == 0

    def step(self, scores: int) -> Tokens:
        self.steps -= 1
        return (scores,)

    def draft(self) -> Iterator[Tokens]:
        return iter(())

    def spent(self) -> int:
        return 0

    def response(self) -> Response:
        raise NotImplementedError


def best_tokens(logits: torch.Tensor) -> list[int]:
    return logits.log_softmax(-1).argmax(-1).tolist()


def tree_training(size: str) -> tuple[PeftModel, Work]:
    base = llama(size).to(torch.bfloat16 if BF16 else torch.float32)
    model, tree = with_lora(base), Tree(dialogue(random.Random(0), 6))
    add_tree_loss(base)

    def step(off: str) -> None:
        inputs = tree_inputs(tree, CPU) | {"answers": torch.tensor([tree.predicting, tree.targets])}
        with tree_attention(model):
            with torch.autocast("cpu", enabled=BF16):
                loss = model(**inputs)
            loss.backward()

    return model, step


def t5_training(size: str, dropout_rate: float = 0.0) -> tuple[PeftModel, Work]:
    base = t5(size, dropout_rate).to(torch.bfloat16 if BF16 else torch.float32)
    model, examples = with_lora(base), t5_examples(6)
    targets = torch.tensor([token for example in examples for token in example.answer])
    by_length = sorted(examples, key=len)

    def step(off: str) -> None:
        # Padded training puts examples of like length together, so it is given two batches here.
        for batch in (by_length[:3], by_length[3:]) if off == "packed T5" else (examples,):
            with torch.autocast("cpu", enabled=BF16):
                if off == "packed T5":
                    inputs = pad_batch([example.prompt for example in batch], [example.answer for example in batch])
                    loss = model(**inputs, use_cache=False).loss
                else:
                    loss = functional.cross_entropy(packed_logits(base, batch).float(), targets)
            loss.backward()

    return model, step


def packed_and_stock(stock: PreTrainedModel) -> tuple[PreTrainedModel, PreTrainedModel]:
    packed = copy.deepcopy(stock.eval())
    speed_up_inference(packed)
    return packed, stock


def tracking(size: str, lines_at_once: int = 24) -> tuple[PreTrainedModel, Work]:
    packed, stock = packed_and_stock(llama(size))
    sequences = list(dialogue(random.Random(0), 6))

    def track(off: str) -> None:
        decoder = TreeDecoder(stock if off == "oneDNN" else packed, best_tokens, draft=False)
        for first in range(0, len(sequences), lines_at_once):
            lines = sequences[first : first + lines_at_once]
            answers = (FixedAnswer(line.prompt, len(line.answer)) for line in lines)
            list(decoder.decode(partial(next, answers, None)))

    return packed, track


def t5_decoding(size: str) -> tuple[PreTrainedModel, Work]:
    packed, stock = packed_and_stock(t5(size))
    examples = t5_examples(12)
    states = {"oneDNN": decode_state_for(stock), "T5 decode state": StockDecodeState(packed)}
    usual = decode_state_for(packed)

    def decode(off: str) -> None:
        answers = [FixedAnswer(example.prompt, len(example.answer)) for example in examples]
        decode_batch(states.get(off, usual), answers, best_tokens)

    return packed, decode


@cache
def workload(name: str, size: str) -> tuple[PreTrainedModel | PeftModel, Work]:
    torch.manual_seed(0)
    if name == "T5 training with dropout":
        return t5_training(size, 0.1)
    if name == "live tracking":
        return tracking(size, lines_at_once=4)
    makers = {"tree training": tree_training, "T5 training": t5_training, "tracking": tracking}
    return (makers | {"T5 decoding": t5_decoding})[name](size)


@contextmanager
def without(name: str, model: PreTrainedModel | PeftModel) -> Iterator[None]:
    """Undo a patch that changed `model` or the process."""
    class_endings = {"fused LoRA": "Linear", "dropout": "Dropout"}
    with ExitStack() as undone:
        for layer in list(model.modules()):
            kind = type(layer)
            if name in class_endings and kind.__name__.endswith(class_endings[name]) and "forward" in vars(layer):
                undone.enter_context(patch.object(layer, "forward", kind.forward.__get__(layer)))
            if name == "GELU" and kind.__name__ == "T5DenseGatedActDense":
                undone.callback(setattr, layer, "act", layer.act)
                layer.act = ACT2FN["gelu_new"]
        if name == "dropout":
            undone.enter_context(patch("dst_it.models.cpu.packed_t5.dropout", functional.dropout))
        if name == "oneDNN":
            undone.enter_context(patch("dst_it.models.cpu.lora.has_onednn", lambda weight: False))
        if name == "Llama pass":
            undone.enter_context(patch("dst_it.tracking.tree_decoder.is_packed_llama", lambda model: False))
        if name == "threads":
            undone.callback(torch.set_num_threads, torch.get_num_threads())
            torch.set_num_threads(1)  # What `accelerate launch` gives.
        yield


def seconds_for(name: str, size: str, off: str = "") -> float:
    model, work = workload(name, size)
    with without(off, model):
        start = time.perf_counter()
        work(off)
        return time.perf_counter() - start


def timed_pairs(time_on: Callable[[], float], time_off: Callable[[], float], until: float) -> list[tuple[float, float]]:
    """Seconds with the patch on and off. Which goes first alternates, and the first pair only warms up."""
    pairs: list[tuple[float, float]] = []
    while len(pairs) <= FEWEST_PAIRS or time.monotonic() + sum(pairs[-1]) < until:
        if len(pairs) % 2:
            on, off = time_on(), time_off()
        else:
            off, on = time_off(), time_on()
        pairs.append((on, off))
    return pairs[1:]


def summary(pairs: list[tuple[float, float]]) -> dict[str, object]:
    low, median, high = statistics.quantiles([off / on - 1 for on, off in pairs], method="inclusive")
    return {
        "on, s": f"{statistics.median(on for on, _ in pairs):.3f}",
        "off, s": f"{statistics.median(off for _, off in pairs):.3f}",
        "median gain": f"{median:+.1%}",
        "quartiles": f"{low:+.1%} to {high:+.1%}",
        "pairs": len(pairs),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", choices=["small", "large"], default="small")
    parser.add_argument("--seconds", type=float, default=240, help=f"for all trials, if {FEWEST_PAIRS} pairs each fit")
    parser.add_argument("--only", nargs="+", choices=sorted({name for name, _ in TRIALS}), help="these patches alone")
    parser.add_argument("--tiny", action="store_true", help="tiny models, to see that it runs")
    args = parser.parse_args()
    if not enabled():
        parser.error("the patches are off; unset DST_IT_SPEED_PATCHES.")
    size, seconds = ("tiny", 0) if args.tiny else (args.size, args.seconds)
    trials = [trial for trial in TRIALS if not args.only or trial[0] in args.only]

    block_bitsandbytes_kernel()
    keep_freed_memory()
    rows, deadline = [], time.monotonic() + seconds
    # The allocator cannot be put back as it was, so a second process keeps the stock one.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as untuned:

        def time_off(name: str, work: str) -> float:
            if name == "allocator":
                return untuned.submit(seconds_for, work, size).result()
            return seconds_for(work, size, name)

        for done, (name, work) in enumerate(trials):
            print(f"{name}: {work}", file=sys.stderr)
            share = (deadline - time.monotonic()) / (len(trials) - done)
            timers = partial(seconds_for, work, size), partial(time_off, name, work)
            rows.append({"patch": name, "work": work, **summary(timed_pairs(*timers, time.monotonic() + share))})
    print(f"{size} models, {torch.get_num_threads()} threads, training in {'bf16' if BF16 else 'fp32'}")
    print(tabulate(rows, "keys", disable_numparse=True))


if __name__ == "__main__":
    main()
