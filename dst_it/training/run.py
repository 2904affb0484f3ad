"""A run: a trainer's folder, from claiming it to testing and publishing what is saved there."""

import gc
import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError

from dst_it import processes
from dst_it.corpus import Corpus
from dst_it.errors import UserError, first_line
from dst_it.files import read_json, write_json
from dst_it.folders import Settings, claim
from dst_it.models.source import RECORD
from dst_it.prompts import TaskOptions
from dst_it.publishing.card import write_card
from dst_it.publishing.hub import check_destination, push
from dst_it.tracking import Evaluation, Tracker, evaluate
from dst_it.training import checkpoints
from dst_it.training.identity import require_unedited, require_unseen, settings_of, upgraded
from dst_it.training.options import ModelOptions, TrainingOptions
from dst_it.training.record import record_of
from dst_it.training.start import examples_for, lora
from dst_it.training.trainer import TreeSFTTrainer

log = logging.getLogger(__name__)


class Run:
    """A trainer and its output folder. `open_run` makes one."""

    def __init__(self, trainer: TreeSFTTrainer, settings: Settings) -> None:
        self.trainer = trainer
        self.settings = settings
        self.folder = Path(trainer.args.output_dir)

    def train(self) -> None:
        """Train from the last whole checkpoint, and save the model. A finished run is left as it is."""
        if processes.on_main((self.folder / RECORD).is_file):
            log.info("%s is already finished with these settings, so it is not trained again.", self.folder)
            return
        self.trainer.train(resume_from_checkpoint=True)
        self._save()

    def _save(self) -> None:
        """The model, its card and, last of all, the record that marks the run as finished."""
        draft = self.folder / ".finishing"

        def move_into_place() -> None:
            (draft / "training_args.bin").unlink()
            for path in draft.iterdir():
                path.replace(self.folder / path.name)
            record = record_of(self.trainer, self.settings)
            write_card(self.folder, record, self.trainer.examples.format)
            write_json(self.folder / RECORD, record)
            log.info("Saved %s", self.summary())

        try:
            self.trainer.save_model(str(draft))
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
        """One line on the finished run."""
        record = read_json(self.folder / RECORD)
        jga = record["validation_jga"].get(str(record["kept_step"]))
        validation = "" if jga is None else f"; validation JGA {jga:.2f} at step {record['kept_step']}, which is kept"
        return f"{self.folder}: {record['examples']:,} examples in {record['train_seconds']:.0f} s{validation}"

    def tracker(self, **options: Any) -> Tracker:
        """Load the saved model as a user would. The trainer's copy is dropped first, to make room.

        Args:
            **options: More arguments of `Tracker.from_pretrained`.
        """
        trainer = self.trainer
        options.setdefault("format", trainer.examples.format)
        trainer.drop_model()
        gc.collect()
        torch.cuda.empty_cache()
        return Tracker.from_pretrained(
            self.folder,
            device=str(trainer.args.device),
            trust_remote_code=trainer.start.trust_remote_code,
            **options,
        )

    def test(self, corpus: Corpus | None = None) -> Evaluation:
        """Score Test_A and Test_B on the held-out domain, into `eval` inside the run, or `eval-N` for a sample of N.

        Args:
            corpus: The corpus whose test split is scored; by default, the one trained on.
        """
        limit = self.trainer.options.test_limit
        out = self.folder / (f"eval-{limit}" if limit else "eval")
        return evaluate(self.tracker(), corpus or self.trainer.examples.corpus, out, limit=limit)

    def _push(self) -> None:
        options = self.trainer.options
        if (self.folder / RECORD).is_file():
            repo = push(self.folder, format=self.trainer.examples.format, **_destination(options))
            log.info("Pushed to %s", repo)


@contextmanager
def open_run(trainer: TreeSFTTrainer) -> Iterator[Run]:
    """Claim the trainer's output folder. One that holds a run made with other objects or options is refused.

    Under `push_to_hub`, the finished run is uploaded on leaving, with any scores that were measured meanwhile.
    """
    require_unedited(trainer)
    require_unseen(trainer)
    settings = settings_of(trainer)
    run = Run(trainer, settings)
    with claim(
        run.folder,
        settings,
        has_work=lambda folder: checkpoints.has_work(folder, RECORD),
        keys=["held_out", "corpus"],
        upgrade=lambda stored: upgraded(stored, settings, trainer.start),
    ):
        if trainer.options.push_to_hub:
            base_model, destination = trainer.start.source.base_model, _destination(trainer.options)
            processes.on_main(lambda: check_destination(run.folder, base_model, **destination))
        yield run
        if trainer.options.push_to_hub:
            processes.on_main(run._push)


def trainer_for(task: TaskOptions, training: TrainingOptions, model: ModelOptions) -> TreeSFTTrainer:
    """The trainer that these options describe, as an unedited recipe builds it."""
    examples = examples_for(task, model, training.seed)
    return TreeSFTTrainer(model, training, examples, peft_config=lora(model))


def train(task: TaskOptions, training: TrainingOptions, model: ModelOptions) -> Run:
    """What `dst-it train` does: train, or continue, and return the finished run."""
    with open_run(trainer_for(task, training, model)) as run:
        run.train()
    return run


def _destination(options: TrainingOptions) -> dict[str, Any]:
    return {
        "repo": options.hub_model_id,
        "base_model": options.hub_base_model,
        "token": options.hub_token,
        "private": options.hub_private_repo is not False,
    }
