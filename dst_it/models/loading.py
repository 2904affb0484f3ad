"""Loads a model with its adapter and tokenizer, quantised as it was trained."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    AutoTokenizer,
    BitsAndBytesConfig,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)

from dst_it import processes
from dst_it.errors import UserError, first_line
from dst_it.host import import_bitsandbytes
from dst_it.models import cpu
from dst_it.models.cpu.int8 import BLOCK, INT8, is_int8
from dst_it.models.cpu.layerwise import LAYERWISE_MODELS, read_layer_by_layer
from dst_it.models.hardware import has_fast_bf16, has_fast_int8, memory_advice
from dst_it.models.line_tokenizer import LineTokenizer
from dst_it.models.plain_lora import PlainLora, is_plain_lora, read_plain_lora
from dst_it.models.prompt_tokenizer import PromptTokenizer, format_for, usual_max_length
from dst_it.models.source import ModelSource, find_model, hub_errors
from dst_it.models.state_tokenizer import StateTokenizer
from dst_it.models.stored import StoredWeights, has_whole_model, has_whole_tokenizer
from dst_it.prompts.formats import Format, FormatSpec

if TYPE_CHECKING:
    from peft import PeftModel

DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16, "float16": torch.float16}
_TOO_LARGE = "the model's weights do not fit; choose a 16-bit dtype or a smaller model, or train with load_in_4bit."


def find_device(name: str | None) -> torch.device:
    """The device called `name`, such as "cuda:1"; for None, this process's own."""
    try:
        return torch.empty(0, device=name).device if name else processes.device()
    except (RuntimeError, AssertionError) as error:
        raise UserError(f'device "{name}" cannot be used ({first_line(error):.60}); try cpu or cuda.') from None


def tracking_dtype(device: torch.device, trained_in: str | None = None) -> str:
    """Choose the dtype in which a model tracks when none is named.

    Args:
        device: Where it will run.
        trained_in: The dtype of its training, if that is known.

    Returns:
        On a CPU "float32", which is affordable and makes a prediction independent of what it was batched with. On a
        GPU a 16-bit dtype, if it has a suitable one.
    """
    if device.type != "cpu" and trained_in == "float16":
        return trained_in
    return "bfloat16" if device.type != "cpu" and has_fast_bf16(device) else "float32"


def load_config(source: ModelSource, trust_remote_code: bool = False) -> PreTrainedConfig:
    """The config of the model or, for an adapter, of its base."""
    if Path(source.base_model).is_absolute() and not Path(source.base_model).is_dir():
        raise UserError(
            f"{source.name}: its base model is no longer at {source.base_model}; put it back, or correct "
            "base_model_name_or_path in adapter_config.json."
        )
    try:
        with hub_errors(source.base_model):
            options = {"revision": source.base_revision, "trust_remote_code": trust_remote_code}
            return AutoConfig.from_pretrained(source.base_model, **options)
    except ValueError as error:
        raise UserError(f"{source.base_model}: transformers cannot load it as it is: {first_line(error)}") from None


def load_tokenizer(source: ModelSource, trust_remote_code: bool = False) -> PreTrainedTokenizerBase:
    """The tokenizer that was saved with `source`, or else its base's."""
    name, revision = (
        (source.name, source.revision) if source.has_tokenizer else (source.base_model, source.base_revision)
    )
    try:
        with hub_errors(name):
            offline = not trust_remote_code and has_whole_tokenizer(name, revision)
            return AutoTokenizer.from_pretrained(
                name, revision=revision, trust_remote_code=trust_remote_code, local_files_only=offline
            )
    except (ValueError, ImportError) as error:
        raise UserError(f"{name}: its tokenizer cannot be loaded: {first_line(error)}") from None


def make_prompt_tokenizer(
    tokenizer: PreTrainedTokenizerBase, format: Format, max_length: int, seq2seq: bool = False
) -> PromptTokenizer:
    """Pair a tokenizer with a format.

    Args:
        tokenizer: The model's.
        format: In the form that `format_for` gave.
        max_length: The most tokens in a sequence.
        seq2seq: Whether the model is an encoder-decoder.

    Returns:
        The `PromptTokenizer` for the kind of request that the format makes.
    """
    if format.by_line:
        return LineTokenizer(tokenizer, format, max_length)
    return StateTokenizer(tokenizer, format, max_length, seq2seq)


def load_prompt_tokenizer(
    model: ModelSource | str,
    format: FormatSpec | None = None,
    max_length: int | None = None,
    trust_remote_code: bool = False,
) -> PromptTokenizer:
    """Load a model's tokenizer and format, without its weights.

    Args:
        model: A folder, a Hub id, or what `find_model` made of one.
        format: By default, the one that it was trained in.
        max_length: By default, the limit that it was trained with.
        trust_remote_code: Whether code that comes with the model may run.

    Returns:
        What turns examples into that model's tokens.
    """
    source = find_model(model) if isinstance(model, str) else model
    config = load_config(source, trust_remote_code)
    return make_prompt_tokenizer(
        load_tokenizer(source, trust_remote_code),
        format_for(config, source.format(format)),
        max_length or source.record.get("max_length") or usual_max_length(config),
        config.is_encoder_decoder,
    )


def load_base(
    source: ModelSource,
    dtype: str,
    device: torch.device,
    quantisation: dict[str, Any] | None = None,
    attention: str | None = None,
    trust_remote_code: bool = False,
    sharded: bool = False,
    use_kernels: bool = False,
    **changes: Any,
) -> PreTrainedModel:
    """Load a model without any adapter. One whole copy goes to `device`, as `device_map="auto"` would hang DDP.

    Args:
        source: From `find_model`.
        dtype: A key of `DTYPES`.
        device: Where the weights go.
        quantisation: Arguments of `BitsAndBytesConfig`; None for full weights.
        attention: transformers' `attn_implementation`.
        trust_remote_code: Whether code that comes with the model may run.
        sharded: Whether FSDP will shard it. Unless it is quantised, it then stays on the CPU.
        use_kernels: Whether to download and run fused kernels from the Hub.
        **changes: Fields of its config to change.

    Returns:
        The causal or encoder-decoder model.
    """
    if dtype not in DTYPES:
        raise UserError(f'unknown dtype "{dtype}"; choose from {", ".join(DTYPES)}, or {INT8} for tracking.')
    config = load_config(source, trust_remote_code)
    if quantisation or hasattr(config, "quantization_config"):
        import_bitsandbytes()
    options: dict[str, Any] = {
        "dtype": DTYPES[dtype],
        "attn_implementation": attention,
        **_fast_gelu(config),
        **changes,
    }
    # By default transformers would run kernels from the Hub, and undo our fused layers when training starts.
    options["use_kernels"] = use_kernels
    if not trust_remote_code and has_whole_model(source.base_model, source.base_revision):
        options |= {"local_files_only": True, "adapter_kwargs": {"local_files_only": True}}
    if quantisation or not sharded:
        options["device_map"] = {"": device}
    if quantisation:
        # FSDP shards only parameters of one floating type, so the packed weights are stored as that.
        storage = DTYPES[dtype] if sharded else torch.uint8
        options["quantization_config"] = BitsAndBytesConfig(
            **quantisation, bnb_4bit_compute_dtype=DTYPES[dtype], bnb_4bit_quant_storage=storage
        )
    auto = AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM
    try:
        with hub_errors(source.base_model), memory_advice(lambda: _TOO_LARGE):
            model = auto.from_pretrained(
                source.base_model, revision=source.base_revision, trust_remote_code=trust_remote_code, **options
            )
    except (ValueError, ImportError) as error:
        raise UserError(f"{source.base_model}: cannot be loaded with these settings: {first_line(error)}") from None
    for module in model.modules():
        # On some CPUs bitsandbytes would repack the weights at the first inference. That rounds their scales, and
        # training could not go on after validation.
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False
    return model


def _fast_gelu(config: PreTrainedConfig) -> dict[str, str]:
    """The GELU of FLAN-T5 and GPT-2 is written out as eight operations; torch has the same function as one."""
    keys = ("dense_act_fn", "activation_function", "hidden_act")
    return {key: "gelu_pytorch_tanh" for key in keys if getattr(config, key, None) == "gelu_new"}


def attach_adapter(model: PreTrainedModel, source: ModelSource, trainable: bool = False) -> PeftModel:
    """Put a saved adapter on a model.

    Args:
        model: Its base.
        source: Holds the adapter.
        trainable: Whether training will go on from it.

    Returns:
        The adapted model.
    """
    import_bitsandbytes()
    from peft import PeftModel

    with hub_errors(source.name):
        options = {"revision": source.revision, "is_trainable": trainable, "torch_device": "cpu"}
        return PeftModel.from_pretrained(model, source.name, **options)


def load_trained_base(
    source: ModelSource, dtype: str, device: torch.device, trust_remote_code: bool = False
) -> PreTrainedModel:
    """The base that an adapter learnt on. Weights are cast before they are quantised, so that cast is repeated too."""
    trained_in = source.record.get("dtype", dtype) if source.quantisation and dtype in DTYPES else dtype
    model = load_base(source, trained_in, device, source.quantisation, trust_remote_code=trust_remote_code)
    if trained_in != dtype:
        for parameter in model.parameters():
            if parameter.is_floating_point():
                parameter.data = parameter.data.to(DTYPES[dtype])
        for module in model.modules():
            if hasattr(module, "compute_dtype"):
                module.compute_dtype = module.weight.quant_state.dtype = DTYPES[dtype]
    return model


def is_quantised(model: PreTrainedModel | PeftModel) -> bool:
    return getattr(model, "is_quantized", False)


def load_merged(
    source: ModelSource, dtype: str, device: torch.device, trust_remote_code: bool = False
) -> PreTrainedModel | PeftModel:
    """Load a model with its adapter, if it has one.

    Args:
        source: From `find_model`.
        dtype: A key of `DTYPES`.
        device: Where the weights go.
        trust_remote_code: Whether code that comes with the model may run.

    Returns:
        The model, in evaluation mode. The adapter is merged for speed, except where that would round it: in a
        quantised base, or in a GPU's 16 bits.
    """
    model = load_trained_base(source, dtype, device, trust_remote_code)
    if not source.adapter:
        return model.eval()
    if is_quantised(model) or (dtype != "float32" and device.type != "cpu"):
        return _with_unmerged_adapter(model, source).eval()
    if lora := read_plain_lora(source, model):
        lora.merge_into(model)
        return model.eval()
    return attach_adapter(model, source).merge_and_unload().eval()


def _with_unmerged_adapter(base: PreTrainedModel, source: ModelSource) -> PeftModel:
    model = attach_adapter(base, source)
    if is_quantised(model) and model.active_peft_config.peft_type == "IA3":
        from peft.tuners.tuners_utils import BaseTunerLayer

        for layer in model.modules():
            if isinstance(layer, BaseTunerLayer):  # PEFT's 4-bit IA3 layers give fp32, whatever they are given.
                layer.register_forward_hook(lambda _, inputs, output: output.to(inputs[0].dtype))
    return model


def load_for_inference(
    source: ModelSource, dtype: str, device: torch.device, trust_remote_code: bool = False
) -> PreTrainedModel | PeftModel:
    """As `load_merged`, with `speed_up_inference`, or in "int8". On a CPU it cannot be trained, moved or saved."""
    # Loading may draw random numbers, and in the middle of training those belong to dropout.
    with torch.random.fork_rng([]):
        model: PreTrainedModel | PeftModel | None = None
        if dtype == INT8:
            model = _load_int8(source, device, trust_remote_code)
        elif cpu.enabled() and device.type == "cpu" and not trust_remote_code:
            model = _load_layer_by_layer(source, dtype, device)
        if model is None:
            model = load_merged(source, dtype, device, trust_remote_code)
    cpu.speed_up_inference(model)
    return model


def _load_int8(source: ModelSource, device: torch.device, trust_remote_code: bool) -> PreTrainedModel:
    if not has_fast_int8(device):
        raise UserError(
            "int8 runs only on a CPU with AVX-512's VNNI and BF16 instructions, such as AMD's Zen 4 or Intel's "
            "Sapphire Rapids; choose another dtype or, on such a CPU beside a GPU, the device cpu."
        )
    if trust_remote_code:
        raise UserError(
            "int8 runs transformers' own code, never a model's; drop trust_remote_code, or change the dtype."
        )
    model = _load_layer_by_layer(source, "bfloat16", device, int8=True)
    if model is None or not is_int8(model):
        raise UserError(
            f"{source.name}: int8 takes an unquantised Llama, Mistral or Qwen in safetensors, with a dtype in its "
            f"config, widths that are multiples of {BLOCK}, and plain LoRA or no adapter; choose another dtype or, for "
            "another adapter on such a model, run `dst-it merge` first."
        )
    return model


def _load_layer_by_layer(
    source: ModelSource, dtype: str, device: torch.device, int8: bool = False
) -> PreTrainedModel | None:
    """The weights of `load_merged`, in less time and memory; None for a model that cannot be loaded so."""
    config = load_config(source)
    stored_in = str(config.dtype).removeprefix("torch.")
    is_plain = not source.quantisation and (not source.adapter or is_plain_lora(source.adapter))
    is_stock = not hasattr(config, "quantization_config") and not hasattr(config, "transformers_weights")
    if not (is_plain and is_stock and config.model_type in LAYERWISE_MODELS and {dtype, stored_in} <= DTYPES.keys()):
        return None
    model = load_base(source, stored_in, device)  # In the files' own dtype, it only maps them.
    stored = StoredWeights(source.base_model, source.base_revision)
    lora = read_plain_lora(source, model) if source.adapter else PlainLora()
    if lora is None or not stored.has_all(model):
        return None
    read_layer_by_layer(model, stored, lora, DTYPES[dtype], int8)
    return model.eval()
