"""Options, the trainer, and runs with their checkpoints and records."""

from dst_it.prompts import TaskOptions
from dst_it.training.flags import parse_options
from dst_it.training.options import ModelOptions, TrainingOptions
from dst_it.training.run import Run, open_run, train, trainer_for
from dst_it.training.start import choose_format, choose_view, examples_for, lora
from dst_it.training.trainer import TreeSFTTrainer

__all__ = [
    "ModelOptions",
    "Run",
    "TaskOptions",
    "TrainingOptions",
    "TreeSFTTrainer",
    "choose_format",
    "choose_view",
    "examples_for",
    "lora",
    "open_run",
    "parse_options",
    "train",
    "trainer_for",
]
