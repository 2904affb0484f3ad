"""A run: its training, its record and its test."""

import gc
import logging
import shlex
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError

import dst_it
from dst_it import processes
from dst_it.corpus import DEMO, Corpus, load_corpus
from dst_it.corpus.overlap import topic
from dst_it.errors import UserError, first_line
from dst_it.files import read_json, write_json
from dst_it.folders import claim
from dst_it.models.source import FORMAT_VERSION, RECORD
from dst_it.publishing.card import write_card
from dst_it.publishing.hub import check_destination, push
from dst_it.tracking import Evaluation, Tracker, evaluate
from dst_it.training import checkpoints
from dst_it.training.config import Config
from dst_it.training.data import mixed_sources, source_of, training_examples
from dst_it.training.flags import as_flags
from dst_it.training.planned import PlannedTrainer
from dst_it.training.start import load_for_training, lora
from dst_it.training.trainers import T5Trainer, TreeSFTTrainer

log = logging.getLogger(__name__)

_MAY_BE_PATHS = {
    "model_name_or_path",
    "format",
    "history_encoders",
    "history_summarizer",
    "fsdp_config",
    "accelerator_config",
}
_KEPT_OF_A_STAGE = ("data", "mix", "steps", "examples", "tokens", "train_seconds", "command")
_LIBRARIES = ("torch", "transformers", "trl", "peft", "accelerate")


@dataclass(frozen=True)
class Run:
    folder: Path
    config: Config
    corpus: Corpus
    finished: bool

    def last_whole_checkpoint(self) -> Path | None:
        return processes.on_main(lambda: checkpoints.last_whole_checkpoint(self.folder))

    def finish(self, trainer: PlannedTrainer) -> None:
        """Save the model, its card and, last of all, the record that marks the run as finished."""
        draft = self.folder / ".finishing"

        def move_into_place() -> None:
            (draft / "training_args.bin").unlink()
            for path in draft.iterdir():
                path.replace(self.folder / path.name)
            record = _record(self.config, self.corpus, trainer)
            write_card(self.folder, record, self.config.format)
            write_json(self.folder / RECORD, record)
            log.info("Saved %s", self.summary())

        try:
            trainer.save_model(str(draft))
            processes.on_main(move_into_place)
        except (OSError, SafetensorError) as error:
            raise UserError(
                f"{self.folder}: the model could not be written ({first_line(error):.120}); if the disk is full, make "
                "room and run the same command again."
            ) from None
        finally:
            if processes.is_main():
                shutil.rmtree(draft, ignore_errors=True)

    def summary(self) -> str:
        record = read_json(self.folder / RECORD)
        jga = record["validation_jga"].get(str(record["kept_step"]))
        validation = "" if jga is None else f"; validation JGA {jga:.2f} at step {record['kept_step']}, which is kept"
        return f"{self.folder}: {record['examples']:,} examples in {record['train_seconds']:.0f} s{validation}"

    def test(self) -> Evaluation:
        """Test_A and Test_B on the held-out domain, into `eval` inside the run, or `eval-N` for a sample of N."""
        gc.collect()
        torch.cuda.empty_cache()
        device, trusted = self.config.training.device, self.config.training.trust_remote_code
        tracker = Tracker.from_pretrained(
            self.folder, format=self.config.format, device=str(device), trust_remote_code=trusted
        )
        limit = self.config.task.test_limit
        return evaluate(tracker, self.corpus, self.folder / (f"eval-{limit}" if limit else "eval"), limit=limit)

    def push_if_asked(self) -> None:
        if self.config.push:
            private, options = self.config.training.hub_private_repo is not False, _destination(self.config)
            processes.on_main(
                lambda: log.info(
                    "Pushed to %s", push(self.folder, private=private, format=self.config.format, **options)
                )
            )


@contextmanager
def open_run(config: Config, corpus: Corpus) -> Iterator[Run]:
    """Claim the output folder, and find whatever would make the run fail or mislead before any time is spent."""
    folder = Path(config.training.output_dir)
    held_out = config.task.held_out and corpus.schema[config.task.held_out].name
    alike = str.casefold if config.task.keep_overlap else topic
    for seen in config.start.record.get("trained_domains", ()):
        if held_out and alike(seen) in (alike(held_out), alike(_recorded_name(corpus, held_out))):
            remedy = "" if seen.casefold() == held_out.casefold() else " without keep_overlap"
            raise UserError(
                f'{config.start.name}: was trained on "{seen}", so "{held_out}" cannot be held out{remedy}.'
            )
    trained = _trained_domains(config, corpus)
    settings = config.settings | {"held_out": held_out, "corpus": corpus.checksum, "trained_domains": trained}
    settings |= {"format": config.format.to_json(), "alpha": config.task.alpha}  # A recipe may have changed them.

    def has_work(folder: Path) -> bool:
        return (folder / RECORD).is_file() or bool(checkpoints.steps_saved(folder))

    with claim(folder, settings, has_work=has_work, keys=["held_out", "corpus"]):
        finished = processes.on_main((folder / RECORD).is_file)
        if finished:
            log.info("%s is already finished with these settings, so it is not trained again.", folder)
        if config.push:
            destination = _destination(config)
            processes.on_main(lambda: check_destination(folder, config.start.base_model, **destination))
        yield Run(folder, config, corpus, finished)


def train(config: Config) -> Run:
    """What the recipes spell out, for either kind of model."""
    corpus = load_corpus(config.task.data)
    examples = training_examples(corpus, config)
    with open_run(config, corpus) as run:
        if not run.finished:
            source = source_of(corpus, config)
            trainer_class = T5Trainer if config.seq2seq else TreeSFTTrainer
            trainer = trainer_class(*load_for_training(config), config, examples, source, peft_config=lora(config))
            trainer.train(resume_from_checkpoint=run.last_whole_checkpoint())
            run.finish(trainer)
    return run


def _trained_domains(config: Config, corpus: Corpus) -> list[str]:
    sources = [source_of(corpus, config), *(other for other, _ in mixed_sources(corpus, config))]
    names = {_recorded_name(source, name) for source in sources for name in source.schema.names}
    if config.task.few_shot and config.task.held_out:
        names.add(_recorded_name(corpus, corpus.schema[config.task.held_out].name))
    return sorted({*names, *config.start.record.get("trained_domains", ())})


def _recorded_name(corpus: Corpus, domain: str) -> str:
    """A corpus that lists topics has thousands of domains, so a record names their topics."""
    return corpus.topic(domain) if "topics" in corpus.manifest else domain


def _earlier_stages(start: dict[str, Any]) -> list[dict[str, Any]]:
    """The data and the budget of each run that this one goes on from, oldest first."""
    if "command" not in start:
        return []
    return [*start.get("earlier_stages", ()), {key: start.get(key) for key in _KEPT_OF_A_STAGE}]


def _destination(config: Config) -> dict[str, Any]:
    return {"repo": config.training.hub_model_id, "base_model": config.task.hub_base_model, "token": config.hub_token}


def _record(config: Config, corpus: Corpus, trainer: PlannedTrainer) -> dict[str, Any]:
    task, scores, device = config.task, trainer.validation_scores, config.training.device
    held_out = task.held_out and corpus.schema[task.held_out].name
    step = trainer.best_step or trainer.state.global_step
    return {
        "format_version": FORMAT_VERSION,
        "format": config.format.to_json(),
        "history": config.view.to_json(),
        "max_length": config.training.max_length,
        "chat": trainer.prompt_tokenizer.chat,
        "seq2seq": config.seq2seq,
        "base_model": config.start.base_model,
        "quantisation": config.quantisation,
        "dtype": config.model.dtype,
        "data": corpus.stamp,
        "data_checksum": corpus.checksum,
        "mix": [{"data": other.stamp, "weight": weight} for other, weight in config.mix],
        "held_out": held_out,
        "few_shot": task.few_shot,
        "trained_domains": _trained_domains(config, corpus),
        "seed": config.training.seed,
        "shuffle": task.shuffle,
        "alpha": task.alpha,
        "slot_draw": task.slot_draw,
        "steps": trainer.state.global_step,
        "kept_step": step,
        "validation_jga": {str(step): round(jga, 4) for step, jga in scores.items()},
        **{key: value for key, value in asdict(trainer.progress).items() if key != "owes_validation"},
        "resumed_from_step": trainer.resumed_from_step,
        "world_size": trainer.args.world_size,
        "peak_gpu_gb": round(torch.cuda.max_memory_allocated() / 1e9, 1) if device.type == "cuda" else None,
        "versions": {"dst-it": dst_it.__version__, **{name: version(name) for name in _LIBRARIES}},
        "command": _command(config, corpus),
        "earlier_stages": _earlier_stages(config.start.record),
    }


def _command(config: Config, corpus: Corpus) -> str:
    """The command that makes this run again, with each local path cut down to its last part."""
    options: dict[str, Any] = {"data": _usual_folder(corpus), "format": config.format.name, **config.given}
    options["format"] = config.format.to_json().get("class", options["format"])
    options["mix"] = [f"{_usual_folder(other)}={weight:g}" for other, weight in config.mix]
    for key in options.keys() & _MAY_BE_PATHS:
        options[key] = _last_part(options[key])
    return shlex.join(["dst-it", "train", *as_flags(options | {"output_dir": "runs/again"})])


def _usual_folder(corpus: Corpus) -> str:
    return DEMO if corpus.location == DEMO else f"data/{corpus.manifest['name']}"


def _last_part(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_last_part, value))
    return Path(value).resolve().name if isinstance(value, str) and Path(value.partition("#")[0]).exists() else value
