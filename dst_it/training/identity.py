"""What makes a run this run: all that changes what is learnt, read from the objects that the trainer holds."""

import hashlib
import json
from dataclasses import fields, replace
from typing import Any

from peft import PeftConfig

from dst_it.corpus import Corpus, Schema
from dst_it.corpus.overlap import topic
from dst_it.errors import UserError
from dst_it.folders import Settings
from dst_it.models.source import view_identities
from dst_it.prompts import HeldOut
from dst_it.prompts.task import EXAMPLE_OPTIONS
from dst_it.provenance import constants, describe
from dst_it.training.arguments import is_sharded
from dst_it.training.options import ADAPTER, LEARNING, ModelOptions, given
from dst_it.training.start import adapter_for, lora
from dst_it.training.trainer import TreeSFTTrainer

_SET_BY_THE_TRAINER = ("task_type", "revision", "base_model_name_or_path", "peft_version")
_FORMAT_1_DEFAULTS = {
    "keep_overlap": False,
    "balance_domains": False,
    "skip_unchanged": 0.0,
    "repeat_dontcare": 0,
    "metric_for_best_model": "jga",
    "callbacks": [],
}


def settings_of(trainer: TreeSFTTrainer) -> Settings:
    """Two runs with equal settings learn the same."""
    examples, start = trainer.examples, trainer.start
    options = vars(trainer.options) | vars(start)
    return {
        **{name: describe(options[name]) for name in LEARNING},
        "model_name_or_path": start.source.identity,
        "model_revision": None,  # The identity holds it.
        "dtype": trainer.dtype,
        "chat": trainer.prompt_tokenizer.chat,
        "quantisation": start.quantisation,
        "sharded": is_sharded(),
        "corpus": examples.corpus.checksum,
        "mix": [[corpus.checksum, weight] for corpus, weight in examples.mix] or None,
        "held_out": examples.held_out.name_in(examples.corpus),
        **{name: getattr(examples.held_out, name) for name in ("leave_out", "drop_mixed", "keep_overlap", "few_shot")},
        "trained_domains": trained_domains(trainer),
        **{name: getattr(examples, name) for name in EXAMPLE_OPTIONS},
        "few_shot_only": examples.few_shot_only or None,  # Runs from before this option lack the key.
        "examples": {"seed": examples.seed, "split": examples.split, **describe(type(examples))},
        "dialogues": _dialogues_checksum(trainer),
        "format": examples.format.to_json(),
        "format_constants": constants(type(examples.format)) or None,
        # NEFTune scales its noise by the length of a micro-batch.
        "tokens_per_batch": options["tokens_per_batch"] if options["neftune_noise_alpha"] else None,
        "history": trainer.view.to_json(),
        "history_models": view_identities(trainer.view) or None,
        **method_of(trainer),
    }


def method_of(trainer: TreeSFTTrainer) -> dict[str, Any]:
    """The objects that a recipe may swap, beside the format."""
    held_out = trainer.examples.held_out
    return {
        "sampler": describe(trainer.examples.sampler),
        "filter": None if type(held_out) is HeldOut else describe(held_out),
        "peft_config": describe_adapter(trainer.peft_config),
        # A callback may hold a key or an address, and a record is pushed with its model.
        "callbacks": [describe(callback, hide_text=True) for callback in trainer.own_callbacks],
        "loss": describe(trainer.compute_loss_func),
        "optimizer": describe(trainer.optimizer_cls_and_kwargs),
        "trainer": describe(type(trainer)) or None,
    }


def describe_adapter(config: PeftConfig | None) -> dict[str, Any] | None:
    """Its fields that differ from their defaults, so that a new field in PEFT does not make another run."""
    if config is None:
        return None
    return describe({name: value for name, value in given(config).items() if name not in _SET_BY_THE_TRAINER})


def require_unedited(trainer: TreeSFTTrainer) -> None:
    """The plan and the record follow from what the trainer was given, so later edits would reach only one of them."""
    now, before = vars(trainer.args), vars(trainer.initial_args)
    edited = [field.name for field in fields(trainer.args) if now[field.name] != before[field.name]]
    edited = [name for name in edited if not name.startswith("logging_")]
    if edited:
        raise UserError(f"set {', '.join(edited)} in TrainingOptions before the trainer is made, not in trainer.args.")
    if trainer.optimizer or trainer.lr_scheduler:
        raise UserError(
            "pass optimizer_cls_and_kwargs, or override create_optimizer or create_scheduler in a subclass."
        )


def upgraded(stored: Settings, now: Settings, start: ModelOptions) -> Settings:
    """The settings of a run that recorded only its flags, as `settings_of` would give them."""
    if "sampler" in stored:
        return stored
    flags = replace(start, **{name: stored[name] for name in ADAPTER})
    adapter = None if start.source.adapter else adapter_for(start, lora(flags))
    settings = _FORMAT_1_DEFAULTS | {name: value for name, value in stored.items() if name in now and value is not None}
    return settings | {
        "sampler": {"shuffle": stored["shuffle"], "alpha": stored["alpha"]},
        "peft_config": describe_adapter(adapter),
        "examples": {"seed": stored["seed"], "split": "train"},
        # These followed from the model, the corpus and the flags, which are compared.
        "dialogues": now["dialogues"],
        "chat": now["chat"],
        "tokens_per_batch": now["tokens_per_batch"],
    }


def trained_domains(trainer: TreeSFTTrainer) -> list[str]:
    """In this run and in those that it goes on from."""
    examples = trainer.examples
    names = {_recorded_name(source, name) for source in examples.taught_sources for name in source.schema.names}
    held_out = examples.held_out.name_in(examples.corpus)
    if held_out and examples.held_out.few_shot:
        names.add(_recorded_name(examples.corpus, held_out))
    return sorted({*names, *trainer.start.source.record.get("trained_domains", ())})


def require_unseen(trainer: TreeSFTTrainer) -> None:
    """Refuse to hold out a domain that the starting model was trained on."""
    examples, start = trainer.examples, trainer.start.source
    held_out = examples.held_out.name_in(examples.corpus)
    if not held_out:
        return
    alike = str.casefold if examples.held_out.keep_overlap else topic
    for seen in start.record.get("trained_domains", ()):
        if alike(seen) in (alike(held_out), alike(_recorded_name(examples.corpus, held_out))):
            if examples.held_out.few_shot and start.record.get("few_shot") and seen == start.record.get("held_out"):
                raise UserError(
                    f'{start.name}: has had a share of "{seen}" already, so this run would have seen more than its '
                    "few_shot says; start each share from the run that held it out wholly."
                )
            remedy = "" if seen.casefold() == held_out.casefold() else " without keep_overlap"
            raise UserError(f'{start.name}: was trained on "{seen}", so "{held_out}" cannot be held out{remedy}.')


def _recorded_name(corpus: Corpus, domain: str) -> str:
    """A corpus that lists topics has thousands of domains, so a record names their topics."""
    return corpus.topic(domain) if "topics" in corpus.manifest else domain


def _dialogues_checksum(trainer: TreeSFTTrainer) -> str:
    """Of the dialogues and domains that are really taught, which a recipe may have edited since it loaded them."""
    digest = hashlib.sha256()
    for dialogue in {id(subject.dialogue.turns): subject.dialogue for subject in trainer.examples.subjects}.values():
        turns = [(turn.system, turn.user, turn.state) for turn in dialogue.turns]
        digest.update(json.dumps([dialogue.id, turns]).encode())
    domains = {domain.name: domain for _, domain in trainer.examples.pairs}
    digest.update(json.dumps(Schema(tuple(domains.values())).to_json()).encode())
    return digest.hexdigest()[:12]
