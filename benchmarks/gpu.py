"""GPU checks on randomly initialised models of the paper's shapes, so no gated weights are needed.

    python benchmarks/gpu.py build llama3-8b --out runs/random/llama3-8b
    python benchmarks/gpu.py agreement runs/random/llama3-8b --data data/multiwoz
    python benchmarks/training_speed.py --model runs/random/llama3-8b --data data/multiwoz --batchings 8 16 0

The folder also serves any recipe as --model_name_or_path; a run records its peak GPU memory in dst_it.json.
"""

import argparse
import tempfile
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from dst_it.corpus import load_corpus
from dst_it.models import SMALL_MODEL
from dst_it.training import TreeSFTTrainer, load_for_training, lora, parse_config, training_examples

_KEYS = "vocab_size hidden_size intermediate_size num_hidden_layers num_attention_heads num_key_value_heads head_dim"
SHAPES = {
    "llama2-7b": ("llama", 32000, 4096, 11008, 32, 32, 32, 128),
    "llama2-13b": ("llama", 32000, 5120, 13824, 40, 40, 40, 128),
    "llama3-8b": ("llama", 128256, 4096, 14336, 32, 32, 8, 128),
    "gemma-2b": ("gemma", 256000, 2048, 16384, 18, 8, 1, 256),
    "gemma2-9b": ("gemma2", 256000, 3584, 14336, 42, 16, 8, 256),
}


def build(args: argparse.Namespace) -> None:
    """SmolLM2's tokenizer stands in, so Llama 2's vocabulary grows from 32,000 to its 49,152 tokens."""
    kind, *sizes = SHAPES[args.shape]
    tokenizer = AutoTokenizer.from_pretrained(args.tokenizer)
    shape = dict(zip(_KEYS.split(), sizes, strict=True))
    shape["vocab_size"] = max(shape["vocab_size"], len(tokenizer))
    config = AutoConfig.for_model(kind, **shape, max_position_embeddings=8192, eos_token_id=tokenizer.eos_token_id)
    with torch.device("cuda"):
        AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).save_pretrained(args.out)
    tokenizer.save_pretrained(args.out)


def first_step(args: argparse.Namespace, *flags: str) -> tuple[float, torch.Tensor]:
    with tempfile.TemporaryDirectory() as folder:
        where = ["--model_name_or_path", args.model, "--data", args.data, "--output_dir", folder]
        config = parse_config([*where, "--limit", "8", "--trees_per_step", "2", "--eval_strategy", "no", *flags])
        corpus = load_corpus(args.data)
        examples = training_examples(corpus, config)
        trainer = TreeSFTTrainer(*load_for_training(config), config, examples, corpus, peft_config=lora(config))
        model: Any = trainer.accelerator.prepare(trainer.model)
        model.activation_checkpointing_enable()
        trainer.current_gradient_accumulation_steps = 1
        loss = trainer.training_step(model, {"step": 0})
        gradient = torch.cat([p.grad.flatten().double() for p in model.parameters() if p.requires_grad]).cpu()
        trainer.accelerator.free_memory()
        return loss.item(), gradient


def agreement(args: argparse.Namespace) -> None:
    """Both bf16 paths are measured against flat fp32, which shows how much of their difference is bf16's own."""
    runs = {
        "flat fp32": first_step(args, "--dtype", "float32", "--prefix_trees", "false"),
        "tree fp32": first_step(args, "--dtype", "float32"),
        "flat bf16": first_step(args, "--dtype", "bfloat16", "--prefix_trees", "false"),
        "tree bf16": first_step(args, "--dtype", "bfloat16"),
    }
    pairs = [
        ("tree fp32", "flat fp32"),
        ("flat bf16", "flat fp32"),
        ("tree bf16", "flat fp32"),
        ("tree bf16", "flat bf16"),
    ]
    for name, reference in pairs:
        (loss, gradient), (their_loss, theirs) = runs[name], runs[reference]
        error = (gradient - theirs).norm() / theirs.norm()
        print(f"{name} against {reference}: loss {loss:.6f} and {their_loss:.6f}, relative gradient error {error:.1e}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("build")
    command.add_argument("shape", choices=list(SHAPES))
    command.add_argument("--tokenizer", default=SMALL_MODEL)
    command.add_argument("--out", required=True)
    command.set_defaults(run=build)
    command = commands.add_parser("agreement")
    command.add_argument("model")
    command.add_argument("--data", required=True)
    command.set_defaults(run=agreement)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
