"""Configs, trainers, runs and their checkpoints, and publishing."""

from dst_it.training.config import Config, parse_config
from dst_it.training.data import source_of, training_examples
from dst_it.training.run import Run, open_run, train
from dst_it.training.start import load_for_training, lora
from dst_it.training.trainers import T5Trainer, TreeSFTTrainer

__all__ = [
    "Config",
    "Run",
    "T5Trainer",
    "TreeSFTTrainer",
    "load_for_training",
    "lora",
    "open_run",
    "parse_config",
    "source_of",
    "train",
    "training_examples",
]
