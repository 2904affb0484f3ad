"""Random models of the papers' shapes, with dialogues and a tokenizer made on the spot. Nothing is downloaded."""

import random
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, BitsAndBytesConfig, PreTrainedTokenizerFast

from dst_it.corpus import Corpus, Dialogue, Domain, Schema, Slot, Turn
from dst_it.corpus.prepared import write_corpus
from dst_it.models.loading import DTYPES
from dst_it.prompts import InstructionExamples, get_format
from dst_it.training import ModelOptions, TaskOptions, TrainingOptions, TreeSFTTrainer, lora, parse_options
from dst_it.training.flags import as_flags
from dst_it.training.start import examples_for

_SIZES = "vocab_size hidden_size intermediate_size num_hidden_layers num_attention_heads num_key_value_heads head_dim"
SHAPES = {
    "llama2-7b": ("llama", 32000, 4096, 11008, 32, 32, 32, 128),
    "llama2-13b": ("llama", 32000, 5120, 13824, 40, 40, 40, 128),
    "llama3-8b": ("llama", 128256, 4096, 14336, 32, 32, 8, 128),
    "gemma-2b": ("gemma", 256000, 2048, 16384, 18, 8, 1, 256),
    "gemma2-9b": ("gemma2", 256000, 3584, 14336, 42, 16, 8, 256),
    "smollm2-360m": ("llama", 49152, 960, 2560, 32, 15, 5, 64),
}
VOCABULARY = 2048
TINY = dict(zip(_SIZES.split(), (VOCABULARY, 32, 64, 2, 2, 1, 16), strict=True)) | {"initializer_range": 0.1}

_SLOT_COUNTS = (3, 10, 7, 6)
"""Those of MultiWOZ's domains, without taxi."""
_QUIET = {"eval_strategy": "no", "save_strategy": "no", "logging_strategy": "no", "disable_tqdm": True}


class Config(NamedTuple):
    task: TaskOptions
    training: TrainingOptions
    model: ModelOptions


def make_corpus(folder: Path, dialogues: int, turns: tuple[int, int] = (4, 12)) -> Corpus:
    """Made-up words, in dialogues about as long as MultiWOZ's."""
    rng = random.Random(0)
    words = ["".join(rng.choice("bdfgklmnprst") + rng.choice("aeiou") for _ in range(2)) for _ in range(300)]

    def text(fewest: int, most: int) -> str:
        return " ".join(rng.choices(words, k=rng.randint(fewest, most)))

    def make_domain(name: str, slots: int) -> Domain:
        return Domain(
            name, tuple(Slot(f"{word} {text(0, 1)}".strip(), text(3, 6)) for word in rng.sample(words, slots))
        )

    def make_dialogue(name: str, domain: Domain) -> Dialogue:
        state, said = dict[str, str](), list[Turn]()
        for number in range(rng.randint(*turns)):
            value = text(1, 2)
            if rng.random() < 0.6:
                state[rng.choice(domain.slot_names)] = value
            said.append(Turn(text(10, 30) if number else "", f"{text(7, 20)} {value}", {domain.name: dict(state)}))
        return Dialogue(name, (domain.name,), tuple(said))

    domains = [make_domain(f"domain{letter}", slots) for letter, slots in zip("abcd", _SLOT_COUNTS, strict=True)]
    train = [make_dialogue(str(number), domains[number % len(domains)]) for number in range(dialogues)]
    return write_corpus(folder, Schema(tuple(domains)), {"train": train}, name="synthetic", source="synthetic")


def make_tokenizer(corpus: Corpus, formats: Sequence[str]) -> Any:
    """Byte-level BPE, in which each of the corpus's words is about one token."""
    rows = [
        row
        for format in map(get_format, formats)
        for example in InstructionExamples(corpus, format, slot_draw="turn", limit=50).epoch(0)
        for row in format.rows(example)
    ]
    core = Tokenizer(models.BPE())
    core.pre_tokenizer, core.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(
        vocab_size=VOCABULARY, special_tokens=["</s>"], initial_alphabet=alphabet, show_progress=False
    )
    core.train_from_iterator((row.prompt + row.answer for row in rows), trainer)
    return PreTrainedTokenizerFast(tokenizer_object=core, eos_token="</s>", pad_token="</s>")


def model_config(shape: str, **changes: Any) -> Any:
    kind, *sizes = SHAPES[shape]
    options: dict[str, Any] = dict(zip(_SIZES.split(), sizes, strict=True))
    options |= {"max_position_embeddings": 8192, "bos_token_id": None, "eos_token_id": 0, "pad_token_id": 0}
    return AutoConfig.for_model(kind, **options | changes)


def save_shape(folder: Path, config: Any, tokenizer: Any) -> Path:
    """A model's folder without weights: `random_model` draws those on the device, which is faster than a disk."""
    config.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def random_model(options: ModelOptions, dtype_name: str, device: torch.device) -> Any:
    """The model that `options` name, with random weights."""
    shape, dtype = deepcopy(options.config), DTYPES[dtype_name]
    torch.manual_seed(0)
    with device:
        model = AutoModelForCausalLM.from_config(shape, dtype=dtype)
    if not options.quantisation:
        return model
    return type(model).from_pretrained(
        None,
        config=shape,
        state_dict=model.state_dict(),
        dtype=dtype,
        device_map={"": device},
        use_kernels=False,
        quantization_config=BitsAndBytesConfig(**options.quantisation, bnb_4bit_compute_dtype=dtype),
    )


def quiet_config(*flags: str, **options: Any) -> Config:
    """Of a run that does not validate, save or log, unless `options` or `flags` say so."""
    return Config(*parse_options(arguments=[*as_flags(_QUIET | options), *flags]))


class RandomWeightsTrainer(TreeSFTTrainer):
    def load_model(self, device: torch.device) -> Any:
        return random_model(self.start, self.dtype, device)


def random_trainer(config: Config) -> TreeSFTTrainer:
    task, training, model = config
    return RandomWeightsTrainer(model, training, examples_for(task, model, training.seed), peft_config=lora(model))
