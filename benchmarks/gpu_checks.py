"""The checks of `gpu.py`. Each returns whether it passed, and what it measured."""

import math
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from synthetic import TINY, VOCABULARY, Config, model_config, quiet_config, save_shape
from torch import Tensor
from transformers import AutoModelForCausalLM, AutoTokenizer

from dst_it import Tracker
from dst_it.corpus import load_corpus
from dst_it.files import read_json
from dst_it.models.source import RECORD
from dst_it.prompts import ordered_examples
from dst_it.tracking.padded_decoder import PaddedDecoder
from dst_it.training import train, trainer_for
from dst_it.trees.flex import FlexLayout

Outcome = tuple[bool, str]

_FP32_ERROR = 1e-3
_HALF_ERROR_OVER_FLAT = 2
"""How many times the flat path's own 16-bit error a tree's may be."""
_RESUMING_ERROR = 0.05
"""A GPU adds in no fixed order, so two runs differ a little."""


@dataclass(frozen=True)
class Setting:
    folder: Path
    data: Path
    tokenizer: Path
    tiny: bool

    def save_model(self, shape: str) -> Path:
        """Two layers with the shape's own attention, and a small MLP and vocabulary."""
        sizes: dict[str, Any] = {"num_hidden_layers": 2, "intermediate_size": 2048, "vocab_size": VOCABULARY}
        if shape == "gemma2-9b":
            sizes |= {"sliding_window": 100, "attn_logit_softcapping": 5.0}  # Low enough to matter.
        config = model_config(shape, **sizes | (TINY if self.tiny else {}))
        folder = save_shape(self.folder / shape, config, AutoTokenizer.from_pretrained(self.tokenizer))
        torch.manual_seed(0)
        with torch.device("cpu" if self.tiny else "cuda"):
            AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).save_pretrained(folder)
        return folder

    def config(self, model: Path, run: str = "run", **options: Any) -> Config:
        where = {"model_name_or_path": model, "data": self.data, "output_dir": self.folder / run, "use_cpu": self.tiny}
        small = {"format": "paper", "trees_per_step": 2, "max_steps": 4 if self.tiny else 20, "warmup_steps": 0}
        return quiet_config(**where | small | options)


def relative_error(found: Tensor, expected: Tensor) -> float:
    return ((found - expected).norm() / expected.norm()).item()


def first_gradient(config: Config) -> tuple[Tensor, bool]:
    """The gradient of a run's first step, and whether FlexAttention computed it."""
    trainer = trainer_for(*config)
    generator = torch.Generator().manual_seed(0)
    trained = [parameter for parameter in trainer.model.parameters() if parameter.requires_grad]
    for parameter in trained:
        # A new LoRA has B = 0, which would make the gradient of A trivially right.
        parameter.data.copy_(0.01 * torch.randn(parameter.shape, generator=generator))
    if trainer.args.activation_checkpointing:
        trainer.model.activation_checkpointing_enable()
    trainer.current_gradient_accumulation_steps = 1
    trainer.training_step(trainer.accelerator.prepare(trainer.model), next(iter(trainer.get_train_dataloader())))
    scale = trainer.accelerator.scaler.get_scale() if trainer.accelerator.scaler else 1
    gradient = torch.cat([parameter.grad.flatten().double() for parameter in trained]) / scale
    return gradient, getattr(trainer.batching, "layout", None) is FlexLayout


def compare_with_flat(setting: Setting, model: Path, half: str, **options: Any) -> Outcome:
    """Gradients against flat fp32. Flat batches in 16 bits show how much error is the precision's own."""

    def gradient(**changes: Any) -> tuple[Tensor, bool]:
        return first_gradient(setting.config(model, **options, **changes))

    expected, _ = gradient(dtype="float32", prefix_trees=False)
    exact = relative_error(gradient(dtype="float32")[0], expected)
    flat = relative_error(gradient(dtype=half, prefix_trees=False)[0], expected)
    errors = {}
    for attention in ("eager" if model.name == "gemma2-9b" else "sdpa", "flex_attention")[: 1 if setting.tiny else 2]:
        found, used_flex = gradient(dtype=half, attn_implementation=attention)
        errors["flex" if used_flex else "blocks"] = relative_error(found, expected)
    passed = exact < _FP32_ERROR and all(error < _HALF_ERROR_OVER_FLAT * flat for error in errors.values())
    listed = ", ".join(f"{name} {error:.1e}" for name, error in errors.items())
    return passed, f"gradient error in float32 {exact:.1e}; in {half}: {listed}, flat {flat:.1e}"


def learns(setting: Setting, model: Path, **options: Any) -> Outcome:
    """A whole run on two dialogues lowers their loss, and saves an fp32 adapter."""
    repeated: dict[str, Any] = {
        "limit": 2,
        "alpha": 0,
        "shuffle": False,
        "logging_strategy": "steps",
        "logging_steps": 1,
    }
    run = train(*setting.config(model, save_strategy="steps", **repeated, **options)).folder
    history = read_json(next(run.glob("checkpoint-*")) / "trainer_state.json")["log_history"]
    first, *_, last = (entry["loss"] for entry in history if "loss" in entry)
    adapter = adapter_of(run)
    passed = last < first and adapter.dtype == torch.float32 and math.isfinite(adapter.sum())
    return passed, f"loss {first:.2f} to {last:.2f}"


def adapter_of(folder: Path) -> Tensor:
    return torch.cat([weight.flatten() for weight in load_file(folder / "adapter_model.safetensors").values()])


def both(*outcomes: Outcome) -> Outcome:
    return all(passed for passed, _ in outcomes), "; ".join(text for _, text in outcomes)


def trees(shape: str, setting: Setting) -> Outcome:
    return compare_with_flat(setting, setting.save_model(shape), "bfloat16")


def qlora(setting: Setting) -> Outcome:
    model = setting.save_model("llama3-8b")
    agrees = compare_with_flat(setting, model, "bfloat16", load_in_4bit=True)
    return both(agrees, learns(setting, model, load_in_4bit=True))


def fp16(setting: Setting) -> Outcome:
    model = setting.save_model("llama3-8b")
    scaled = trainer_for(*setting.config(model, dtype="float16")).accelerator.scaler is not None
    scaling = scaled or setting.tiny, f"loss scaling {'on' if scaled else 'off'}"
    return both(scaling, compare_with_flat(setting, model, "float16"), learns(setting, model, dtype="float16"))


def resuming(setting: Setting) -> Outcome:
    """A run that has lost all but its first checkpoint makes the same further updates."""
    model, options = setting.save_model("llama3-8b"), {"max_steps": 4, "save_strategy": "steps", "save_steps": 2}
    unbroken = train(*setting.config(model, "unbroken", **options)).folder
    resumed = setting.folder / "resumed"
    shutil.copytree(unbroken / "checkpoint-2", resumed / "checkpoint-2")
    shutil.copy(unbroken / "settings.json", resumed)
    train(*setting.config(model, "resumed", **options))
    halfway = adapter_of(unbroken / "checkpoint-2")
    error = relative_error(adapter_of(resumed) - halfway, adapter_of(unbroken) - halfway)
    step = read_json(resumed / RECORD)["resumed_from_step"]
    return step == 2 and error < _RESUMING_ERROR, f"from step {step}, the updates differ by {error:.1e}"


def tracking(setting: Setting) -> Outcome:
    """Decoding on trees gives the states of padded batches. In 16 bits, rounding may tip a near tie."""
    count, steps = (1, 2) if setting.tiny else (4, 40)
    run = train(*setting.config(setting.save_model("llama3-8b"), format="compact", limit=count, max_steps=steps)).folder
    corpus = load_corpus(setting.data)
    dialogues = corpus.dialogues("train", limit=count)
    examples = [example for d in dialogues for example in ordered_examples(d, corpus.schema[d.domains[0]])]

    def predict(dtype: str | None, padded: bool = False) -> list[Any]:
        tracker = Tracker.from_pretrained(run, dtype=dtype, device="cpu" if setting.tiny else "cuda")
        backend: Any = tracker.backend
        if padded:
            backend.decoder = PaddedDecoder(backend.model, backend.scorer)
        return list(tracker.predict(examples))

    def confidences(predictions: list[Any]) -> Tensor:
        return torch.tensor([value for prediction in predictions for value in prediction.confidence.values()])

    expected, exact, usual = predict("float32", padded=True), predict("float32"), predict(None)
    same = [sum(a.state == b.state for a, b in zip(found, expected, strict=True)) for found in (exact, usual)]
    error = relative_error(confidences(exact), confidences(expected))
    return same[0] == len(expected) and error < _FP32_ERROR, (
        f"{same[0]} of {len(expected)} states equal the padded decoder's in float32, with confidence error "
        f"{error:.1e}; {same[1]} in the default dtype"
    )


CHECKS: dict[str, Callable[[Setting], Outcome]] = {
    "trees-llama": partial(trees, "llama3-8b"),
    "trees-gemma2": partial(trees, "gemma2-9b"),
    "qlora": qlora,
    "fp16": fp16,
    "resuming": resuming,
    "tracking": tracking,
}
