"""Tunes an encoder-decoder to summarise dialogues, for the summary view of a history."""

import logging
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

import datasets
import torch
from transformers import DataCollatorForSeq2Seq, Seq2SeqTrainer, Seq2SeqTrainingArguments, set_seed

from dst_it import processes
from dst_it.corpus.public.summarized import Summarized, summary_records, two_speaker_dialogues
from dst_it.errors import UserError, first_line, missing_extra
from dst_it.files import suffix, write_json
from dst_it.folders import claim
from dst_it.models.chat_wrapper import ChatWrapper
from dst_it.models.cpu import speed_up_training
from dst_it.models.history.summaries import summary_prefix
from dst_it.models.loading import load_base, load_config, load_tokenizer
from dst_it.models.source import find_model
from dst_it.prompts.task import option
from dst_it.training import checkpoints
from dst_it.training.callbacks import log_to_standard_error
from dst_it.training.flags import FlagReader, build
from dst_it.training.options import INCIDENTAL, changed

log = logging.getLogger(__name__)

SUMMARIZER_RECORD = "summarizer.json"
_ROUGES = ("rouge1", "rouge2", "rougeL")


@dataclass
class SummarizerOptions(Seq2SeqTrainingArguments):
    """The defaults are the frugal prompting paper's."""

    model_name_or_path: str = option("", "An encoder-decoder, such as facebook/bart-large.")
    train_data: list[str] | None = option(None, "JSON, JSON Lines or CSV files, or Hub data sets as NAME:SPLIT.")
    validation_data: list[str] | None = option(None, "The same, for picking the checkpoint by ROUGE.")
    limit: int | None = option(None, "Train on a seeded sample of this many dialogues.")
    validation_limit: int | None = option(None, "Validate on a seeded sample of this many dialogues.")
    learning_rate: float = changed(Seq2SeqTrainingArguments, "learning_rate", 1e-4)
    num_train_epochs: float = changed(Seq2SeqTrainingArguments, "num_train_epochs", 10.0)
    generation_num_beams: int | None = changed(Seq2SeqTrainingArguments, "generation_num_beams", 5)
    generation_max_length: int | None = changed(Seq2SeqTrainingArguments, "generation_max_length", 128)
    eval_strategy: str = option("epoch", "When to score ROUGE, and to save: epoch or steps.")
    save_total_limit: int | None = changed(Seq2SeqTrainingArguments, "save_total_limit", 2)


def parse_summarizer_config(arguments: Sequence[str]) -> tuple[SummarizerOptions, dict[str, Any]]:
    """The options, and those of them that change what is learnt."""
    values = FlagReader([SummarizerOptions], "Train a dialogue summariser.").read(arguments)
    for name in ("model_name_or_path", "train_data", "validation_data", "output_dir"):
        if not values[name]:
            raise UserError(f"--{name} is missing; see --help.")
    if values["eval_strategy"] == "no":
        raise UserError("ROUGE picks the checkpoint, so eval_strategy is epoch or steps.")
    settings = {key: value for key, value in values.items() if key not in ("config", *INCIDENTAL)}
    settings |= {key: values[key] for key in ("per_device_train_batch_size", "gradient_accumulation_steps")}
    values |= {"save_strategy": values["eval_strategy"], "save_steps": values["eval_steps"] or values["logging_steps"]}
    values |= {"predict_with_generate": True, "load_best_model_at_end": True, "metric_for_best_model": "rouge"}
    values["use_cpu"] = values["use_cpu"] or not torch.accelerator.is_available()
    return build(SummarizerOptions, values), settings


@contextmanager
def open_summarizer_run(options: SummarizerOptions, settings: dict[str, Any]) -> Iterator[bool]:
    """Claims the output folder, and tells whether its run is already finished."""
    folder = Path(options.output_dir)
    has_work = partial(checkpoints.has_work, record=SUMMARIZER_RECORD)

    def with_defaults(stored: dict[str, Any]) -> dict[str, Any]:
        """An option that an earlier release did not store is taken to be as it is now."""
        return {key: stored.get(key, value) for key, value in settings.items()}

    with claim(folder, settings, has_work=has_work, keys=["per_device_train_batch_size"], upgrade=with_defaults):
        finished = processes.on_main((folder / SUMMARIZER_RECORD).is_file)
        if finished:
            log.info("%s is already finished with these settings, so it is not trained again.", folder)
        yield finished


def read_summarized(sources: Sequence[str] | None, limit: int | None = None) -> list[Summarized]:
    found = [dialogue for source in sources or () for dialogue in two_speaker_dialogues(_records(source))]
    if not found:
        raise UserError(f'{", ".join(sources or ())}: no dialogue has two speakers, as "Name: text" lines.')
    return random.Random(0).sample(found, limit) if limit and limit < len(found) else found


def _records(source: str) -> Iterator[tuple[str, Any]]:
    name, _, split = source.rpartition(":")
    if not name or suffix(source) in (".json", ".jsonl", ".csv"):
        return summary_records(source)
    try:
        return ((source, row) for row in datasets.load_dataset(name, split=split))
    except (OSError, ValueError) as error:
        raise UserError(f"{source}: could not be loaded ({first_line(error):.120}); pass a file instead.") from None


class SummarizerTrainer(Seq2SeqTrainer):
    """Keeps the checkpoint with the best mean of ROUGE-1, -2 and -L."""

    def __init__(self, options: SummarizerOptions, train: list[Summarized], validation: list[Summarized]) -> None:
        try:
            from rouge_score.rouge_scorer import RougeScorer
        except ImportError:
            raise missing_extra("ROUGE", "uid") from None
        source = find_model(options.model_name_or_path)
        if not (config := load_config(source)).is_encoder_decoder:
            raise UserError(f"{options.model_name_or_path}: is a causal model; choose BART, Pegasus or T5.")
        set_seed(options.seed)
        self.scorer, self.wrapper = (
            RougeScorer(_ROUGES, use_stemmer=True),
            ChatWrapper(load_tokenizer(source), seq2seq=True),
        )
        self.prefix, self.room = summary_prefix(config), getattr(config, "max_position_embeddings", None) or 1024
        train, self.validation = self._fitting(train, "training"), self._fitting(validation, "validation")
        model = load_base(source, "float32", options.device)
        # A news summariser would otherwise go on writing at least a news summary's length.
        model.generation_config.update(min_length=0, num_beams=options.generation_num_beams)
        if options.generation_num_beams == 1:  # transformers refuses to save a search's settings without one.
            model.generation_config.update(early_stopping=False, length_penalty=1.0)
        speed_up_training(model, model.device)
        keep, options.save_total_limit = options.save_total_limit, None
        super().__init__(
            model,
            options,
            data_collator=DataCollatorForSeq2Seq(self.wrapper.tokenizer, model),
            train_dataset=[self._row(each.dialogue, summary) for each in train for summary in each.summaries],
            eval_dataset=[self._row(each.dialogue, each.summaries[0]) for each in self.validation],
            processing_class=self.wrapper.tokenizer,
            compute_metrics=self._rouge,
            callbacks=[checkpoints.SealCheckpoints(keep)],
        )
        log_to_standard_error(self)

    def run(self) -> dict[str, Any]:
        """Train, or continue from the last whole checkpoint, and save the best model with its record."""
        folder = Path(self.args.output_dir)
        checkpoint = processes.on_main(lambda: checkpoints.last_whole_checkpoint(folder))
        self.train(resume_from_checkpoint=checkpoint and str(checkpoint))
        self.save_model()
        scores = {entry["step"]: entry for entry in self.state.log_history if "eval_rouge" in entry}
        record = {
            "base_model": self.args.model_name_or_path,
            "examples": len(self.train_dataset),
            "validation_dialogues": len(self.validation),
            "steps": self.state.global_step,
            "kept_step": self.state.best_global_step,
            "rouge": {str(step): {n: entry[f"eval_{n}"] for n in _ROUGES} for step, entry in scores.items()},
        }
        processes.on_main(lambda: write_json(folder / SUMMARIZER_RECORD, record))
        return record

    def _row(self, dialogue: str, summary: str) -> dict[str, list[int]]:
        return {"input_ids": self.wrapper.wrapped(self.prefix + dialogue), "labels": self.wrapper.wrapped(summary)}

    def _fitting(self, dialogues: list[Summarized], part: str) -> list[Summarized]:
        """A dialogue that was cut would teach the model to summarise what it has not read."""
        texts = ([self.prefix + each.dialogue, *each.summaries] for each in dialogues)
        kept = [
            d
            for d, its in zip(dialogues, texts, strict=True)
            if max(len(self.wrapper.wrapped(t)) for t in its) <= self.room
        ]
        if not kept:
            raise UserError(f"every {part} dialogue is over the model's {self.room} tokens; choose another model.")
        if len(kept) < len(dialogues):
            log.warning("Leaving out %d %s dialogues of over %d tokens.", len(dialogues) - len(kept), part, self.room)
        return kept

    def _rouge(self, evaluation: Any) -> dict[str, float]:
        texts = (
            self.wrapper.tokenizer.decode(ids[ids >= 0], skip_special_tokens=True) for ids in evaluation.predictions
        )
        scores = [self.scorer.score_multi(d.summaries, text) for d, text in zip(self.validation, texts, strict=True)]
        rouges = {name: round(100 * mean(score[name].fmeasure for score in scores), 4) for name in _ROUGES}
        return rouges | {"rouge": mean(rouges.values())}
