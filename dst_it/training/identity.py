"""What makes a run this run: all that changes what is learnt, read from the objects that the trainer holds."""

import hashlib
import json
from dataclasses import asdict, replace
from typing import Any

from peft import PeftConfig

from dst_it.corpus import Corpus
from dst_it.corpus.overlap import topic
from dst_it.errors import UserError
from dst_it.folders import Settings
from dst_it.models.source import view_identities
from dst_it.provenance import describe, origin
from dst_it.training.arguments import is_sharded
from dst_it.training.options import ADAPTER, LEARNING, ModelOptions, given
from dst_it.training.start import adapter_for, lora
from dst_it.training.trainer import TreeSFTTrainer

EXAMPLE_OPTIONS = ("slot_draw", "off_topic", "skip_unchanged", "balance_domains", "repeat_dontcare", "limit")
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
    options = vars(trainer.options) | vars(start) | edited_arguments(trainer)
    held_out = asdict(examples.held_out)
    del held_out["domain"]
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
        **held_out,
        "trained_domains": trained_domains(trainer),
        **{name: getattr(examples, name) for name in EXAMPLE_OPTIONS},
        "examples": {"seed": examples.seed, "split": examples.split, **origin(type(examples))},
        "dialogues": _dialogues_checksum(trainer),
        "format": examples.format.to_json(),
        "history": trainer.view.to_json(),
        "history_models": view_identities(trainer.view) or None,
        **method_of(trainer),
    }


def method_of(trainer: TreeSFTTrainer) -> dict[str, Any]:
    """The objects that a recipe may swap, beside the format."""
    own_optimizer = trainer.optimizer and [type(trainer.optimizer), trainer.optimizer.defaults]
    return {
        "sampler": describe(trainer.examples.sampler),
        "peft_config": describe_adapter(trainer.peft_config),
        # A callback may hold a key or an address, and a record is pushed with its model.
        "callbacks": [describe(callback, hide_text=True) for callback in trainer.own_callbacks],
        "loss": describe(trainer.compute_loss_func),
        "optimizer": describe(own_optimizer or trainer.optimizer_cls_and_kwargs),
        "trainer": origin(type(trainer)) or None,
    }


def describe_adapter(config: PeftConfig | None) -> dict[str, Any] | None:
    """Its fields that differ from their defaults, so that a new field in PEFT does not make another run."""
    if config is None:
        return None
    return describe({name: value for name, value in given(config).items() if name not in _SET_BY_THE_TRAINER})


def edited_arguments(trainer: TreeSFTTrainer) -> dict[str, Any]:
    """What a recipe has set on `trainer.args` since the trainer was made."""
    now, before = vars(trainer.args), vars(trainer.initial_args)
    return {name: now[name] for name in LEARNING if name in before and now[name] != before[name]}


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
    }


def trained_domains(trainer: TreeSFTTrainer) -> list[str]:
    """In this run and in those that it goes on from."""
    examples = trainer.examples
    names = {_recorded_name(source, name) for source in examples.sources for name in source.schema.names}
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
            remedy = "" if seen.casefold() == held_out.casefold() else " without keep_overlap"
            raise UserError(f'{start.name}: was trained on "{seen}", so "{held_out}" cannot be held out{remedy}.')


def _recorded_name(corpus: Corpus, domain: str) -> str:
    """A corpus that lists topics has thousands of domains, so a record names their topics."""
    return corpus.topic(domain) if "topics" in corpus.manifest else domain


def _dialogues_checksum(trainer: TreeSFTTrainer) -> str:
    """Of the dialogues that are really taught, which a recipe may have filtered or edited since they were loaded."""
    digest = hashlib.sha256()
    for dialogue in {id(subject.dialogue.turns): subject.dialogue for subject in trainer.examples.subjects}.values():
        turns = [(turn.system, turn.user, turn.state) for turn in dialogue.turns]
        digest.update(json.dumps([dialogue.id, turns]).encode())
    return digest.hexdigest()[:12]
