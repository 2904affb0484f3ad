"""Merges an adapter into its base, for servers that want one standalone model."""

from pathlib import Path

from dst_it.errors import UserError
from dst_it.files import PathLike, atomic_path, write_json
from dst_it.folders import require_unused
from dst_it.models.source import RECORD, find_model
from dst_it.prompts.formats import FormatSpec, run_format
from dst_it.publishing.card import write_card


def merge(run: PathLike, out: PathLike, dtype: str = "float32", format: FormatSpec | None = None) -> None:
    """A QLoRA adapter learnt on the 4-bit weights, so it is merged into those, dequantised, and not the original."""
    require_unused(out)
    source = find_model(run)
    if not source.adapter or "base_model" not in source.record:
        raise UserError(f"{run}: not an adapter that `dst-it train` finished, so there is nothing to merge.")
    format = run_format(source.record["format"], format)

    from dst_it.models.generation import end_tokens
    from dst_it.models.loading import load_prompt_tokenizer
    from dst_it.publishing.merged_weights import merged_model

    model = merged_model(source, dtype)
    prompt_tokenizer = load_prompt_tokenizer(source, format)
    # A server takes its defaults from here: decode greedily, and stop on the token that was trained.
    generation = model.generation_config
    generation.eos_token_id = list(dict.fromkeys([prompt_tokenizer.end, *end_tokens(generation)]))
    generation.do_sample, generation.temperature, generation.top_p, generation.top_k = False, None, None, None
    generation.repetition_penalty = None
    record = source.record | {"quantisation": None, "merged_from_quantisation": source.quantisation}
    with atomic_path(out) as draft:
        model.save_pretrained(draft)
        prompt_tokenizer.tokenizer.save_pretrained(draft)
        write_json(draft / RECORD, record)
    write_card(Path(out), record, format)
