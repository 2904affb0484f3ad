"""A finished run's `dst_it.json`, with the command that makes it again."""

import shlex
import sys
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch

import dst_it
from dst_it.corpus import DEMO, Corpus
from dst_it.folders import Settings
from dst_it.models.source import FORMAT_VERSION, METHOD
from dst_it.prompts import FORMATS, Format, TaskOptions
from dst_it.prompts.task import EXAMPLE_OPTIONS
from dst_it.provenance import describe
from dst_it.training.checkpoints import validation_scores
from dst_it.training.flags import as_flags
from dst_it.training.identity import describe_adapter
from dst_it.training.options import INCIDENTAL, given
from dst_it.training.start import adapter_for, lora
from dst_it.training.trainer import TreeSFTTrainer

_MAY_BE_PATHS = {"model_name_or_path", "history_encoders", "history_summarizer", "fsdp_config"}
_KEPT_OF_A_STAGE = ("data", "mix", "steps", "examples", "tokens", "train_seconds", "command")
_LIBRARIES = ("torch", "transformers", "trl", "peft", "accelerate")


def record_of(trainer: TreeSFTTrainer, settings: Settings) -> dict[str, Any]:
    """`settings` are those that the run was claimed with."""
    examples, state = trainer.examples, trainer.state
    scores = validation_scores(state, "eval_jga")
    best_step = state.best_global_step if trainer.args.load_best_model_at_end else None
    on_gpu = trainer.args.device.type == "cuda"
    return {
        "format_version": FORMAT_VERSION,
        **{name: settings[name] for name in ("format", "history", "max_length", "quantisation", "dtype")},
        "chat": trainer.prompt_tokenizer.chat,
        "seq2seq": trainer.seq2seq,
        "base_model": trainer.start.source.base_model,
        "data": examples.corpus.stamp,
        "data_checksum": examples.corpus.checksum,
        "mix": [{"data": other.stamp, "weight": weight} for other, weight in examples.mix],
        **{name: settings[name] for name in ("held_out", "few_shot", "trained_domains", "seed", "slot_draw", *METHOD)},
        "few_shot_only": examples.few_shot_only,
        "shuffle": examples.sampler.shuffle,
        "alpha": examples.sampler.alpha,
        "steps": state.global_step,
        "kept_step": best_step or state.global_step,
        "validation_jga": {str(step): round(jga, 4) for step, jga in scores.items()},
        **asdict(trainer.totals),
        "resumed_from_step": trainer.resumed_from_step,
        "world_size": trainer.args.world_size,
        "peak_gpu_gb": round(torch.cuda.max_memory_allocated() / 1e9, 1) if on_gpu else None,
        "versions": {"dst-it": dst_it.__version__, **{name: version(name) for name in _LIBRARIES}},
        "command": _command(trainer, settings),
        "earlier_stages": _earlier_stages(trainer.start.source.record),
    }


def _earlier_stages(start: dict[str, Any]) -> list[dict[str, Any]]:
    """The data and the budget of each run that this one goes on from, oldest first."""
    if "command" not in start:
        return []
    return [*start["earlier_stages"], {key: start[key] for key in _KEPT_OF_A_STAGE}]


def _command(trainer: TreeSFTTrainer, settings: Settings) -> str:
    """With each local path cut down to its last part. A run that flags cannot describe names its recipe."""
    options = given(trainer.asked) | given(trainer.start)
    if options.keys() & {"per_device_train_batch_size", "gradient_accumulation_steps"}:
        options["trees_per_step"] = trainer.options.trees_per_step
    options = given(_task_of(trainer)) | {name: value for name, value in options.items() if name not in INCIDENTAL}
    for name in options.keys() & _MAY_BE_PATHS:
        options[name] = _last_part(options[name])
    program = ["dst-it", "train"]
    if not _flags_describe(trainer, settings):
        program = ["accelerate", "launch", Path(sys.argv[0]).name]
        # A recipe's own text may be a key or a path, so it is shown by its name.
        own = trainer.asked.own_flags
        options |= {name: value if isinstance(value, int | float) else name.upper() for name, value in own.items()}
    return shlex.join([*program, *as_flags(describe(options) | {"output_dir": "runs/again"})])


def _task_of(trainer: TreeSFTTrainer) -> TaskOptions:
    examples, view = trainer.examples, trainer.view
    held_out, start = examples.held_out, trainer.start.source.record
    return TaskOptions(
        data=_usual_folder(examples.corpus),
        held_out=held_out.name_in(examples.corpus),
        leave_out=list(held_out.leave_out or ()) or None,
        drop_mixed=held_out.drop_mixed,
        keep_overlap=held_out.keep_overlap,
        few_shot=held_out.few_shot,
        mix=[f"{_usual_folder(other)}={weight:g}" for other, weight in examples.mix] or None,
        format=_format_flag(examples.format),
        history=view.name if view.to_json() or start.get("history") else None,
        history_encoders=list(view.encoders) or None,
        history_summarizer=view.summarizer or None,
        shuffle=examples.sampler.shuffle,
        alpha=examples.sampler.alpha,
        **{name: getattr(examples, name) for name in EXAMPLE_OPTIONS},
    )


def _format_flag(format: Format) -> str | None:
    if type(format).__module__ == "__main__":
        return None  # The recipe makes it.
    recorded = format.to_json()
    if "class" in recorded:
        return recorded["class"]
    # The record holds the text of a template.
    return (
        "template.txt" if recorded.get("template") != FORMATS[format.name]().to_json().get("template") else format.name
    )


def _flags_describe(trainer: TreeSFTTrainer, settings: Settings) -> bool:
    """Whether `dst-it train` would build the same objects."""
    start, examples, format = trainer.start, trainer.examples, trainer.examples.format
    return (
        given(format).keys() <= {"template"}
        and type(format).__module__ != "__main__"
        and all(corpus.as_stored for corpus in (examples.corpus, *(other for other, _ in examples.mix)))
        and settings["sampler"].keys() == {"shuffle", "alpha"}
        and settings["examples"] == {"seed": settings["seed"], "split": "train"}
        and settings["peft_config"] == describe_adapter(adapter_for(start, lora(start)))
        and not any(settings[name] for name in ("filter", "callbacks", "loss", "optimizer", "trainer"))
    )


def _usual_folder(corpus: Corpus) -> str:
    return DEMO if corpus.location == DEMO else f"data/{corpus.manifest['name']}"


def _last_part(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_last_part, value))
    is_path = isinstance(value, str | Path) and Path(str(value).partition("#")[0]).exists()
    return Path(value).resolve().name if is_path else value
