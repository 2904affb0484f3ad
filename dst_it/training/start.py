"""The model that training starts from, and its LoRA."""

from typing import Any

from peft import LoraConfig
from transformers import set_seed
from trl import get_peft_config

from dst_it.models.loading import attach_adapter, load_base, load_tokenizer
from dst_it.training.config import Config, is_sharded


def load_for_training(config: Config) -> tuple[Any, Any]:
    """The model and its tokenizer. When the start is a run, its adapter is attached and goes on learning."""
    training, options = config.training, config.model
    tokenizer = load_tokenizer(config.start, training.trust_remote_code)
    changes = {"dropout_rate": options.t5_dropout} if config.seq2seq and options.t5_dropout is not None else {}
    model = load_base(
        config.start,
        options.dtype,
        training.device,
        config.quantisation,
        options.attn_implementation,
        training.trust_remote_code,
        sharded=is_sharded(),
        **changes,
    )
    # LoRA would leave a new token's row untrained, so under it the markers stay ordinary text.
    if not options.use_peft and tokenizer.add_tokens(list(config.format.added_tokens)):
        set_seed(training.seed)
        if len(tokenizer) > model.get_input_embeddings().num_embeddings:
            model.resize_token_embeddings(len(tokenizer))
    return attach_adapter(model, config.start, trainable=True) if config.start.adapter else model, tokenizer


def lora(config: Config) -> LoraConfig | None:
    if config.start.adapter or not (peft_config := get_peft_config(config.model)):
        return None
    peft_config.task_type = "SEQ_2_SEQ_LM" if config.seq2seq else "CAUSAL_LM"
    peft_config.revision = config.start.revision
    peft_config.target_modules = peft_config.target_modules or "all-linear"
    if config.model_type == "gemma3":
        peft_config.exclude_modules = r".*(vision_tower|multi_modal_projector).*"
    return peft_config
