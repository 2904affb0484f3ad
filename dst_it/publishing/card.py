"""Writes a run's model card from its record and from the scores that were measured on its weights."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from huggingface_hub import EvalResult, ModelCardData
from jinja2 import Template

from dst_it.corpus import Domain, Slot, Turn
from dst_it.errors import UserError
from dst_it.files import read_json, write_lines
from dst_it.models.source import weights_checksum
from dst_it.prompts import Format, History, get_view

_TEMPLATE = Path(__file__).parent / "card.md.jinja"
_EXAMPLE_DOMAIN = Domain(
    "pizza", (Slot("size", "size of the pizza", ("small", "large")), Slot("topping", "topping on the pizza"))
)
_EXAMPLE_TURN = Turn("", "A large pizza with olives, please.")


def measured_scores(run: Path, folders: Sequence[Path] = ()) -> list[dict[str, Any]]:
    """The scores in `folders`, which must be this run's, and any of its own that lie inside the run."""
    weights, found = weights_checksum(run), dict[Path, Any]()
    for folder in (run, *folders):
        scores = {path.resolve(): read_json(path) for path in sorted(folder.glob("**/test_*/scores.json"))}
        ours = {path: one for path, one in scores.items() if one.get("model") == weights}
        if folder != run and not ours:
            raise UserError(
                f"{folder}: has no scores measured on {run}; pass a folder that `dst-it eval` wrote for it."
            )
        found |= ours
    return list(found.values())


def write_card(run: Path, record: dict[str, Any], format: Format, scores: Sequence[dict[str, Any]] = ()) -> None:
    write_lines(run / "README.md", [card(run, record, format, run.resolve().name, scores)])


def card(
    run: Path,
    record: dict[str, Any],
    format: Format,
    name: str,
    scores: Sequence[dict[str, Any]],
    license: dict[str, Any] | None = None,
) -> str:
    """The card's Markdown. `license` holds the metadata's `license`, `license_name` and `license_link`."""
    is_adapter = (run / "adapter_config.json").is_file()
    results = [
        EvalResult(
            task_type="dialogue-state-tracking",
            dataset_type=one["data"]["name"],
            dataset_name=f"{one['data']['source']}, {domain}",
            dataset_config=domain,
            dataset_split=one["split"],
            metric_type="jga",
            metric_name=f"Test_{one['test']} joint goal accuracy",
            metric_value=round(result["jga"], 2),
            metric_args={"dialogues": result["dialogues"], "empty_floor": result["empty_floor"]},
        )
        for one in scores
        for domain, result in one["domains"].items()
    ]
    metadata = ModelCardData(
        base_model=None if Path(record["base_model"]).is_absolute() else record["base_model"],
        library_name="peft" if is_adapter else "transformers",
        tags=["dialogue-state-tracking", "dst-it"],
        model_name=name,
        eval_results=results or None,
        **(license or {}),
    )
    view = get_view(**record["history"] or {})
    history = History([_EXAMPLE_TURN], previous={} if view.shows_state else None)
    seq2seq = record["seq2seq"]
    return Template(_TEMPLATE.read_text("utf-8"), trim_blocks=True, lstrip_blocks=True).render(
        record,
        metadata=metadata.to_yaml(),
        name=name,
        quoted_name=repr(name),
        scores=scores,
        view=view.name,
        is_adapter=is_adapter,
        adapter_type=is_adapter and _adapter_type(read_json(run / "adapter_config.json")),
        own_objects=_own_objects(record),
        base_name=Path(record["base_model"]).name if Path(record["base_model"]).is_absolute() else record["base_model"],
        auto_class="AutoModelForSeq2SeqLM" if seq2seq else "AutoModelForCausalLM",
        prompt=repr(format.prompt(_EXAMPLE_DOMAIN, history) + ("" if seq2seq or record["chat"] else format.cue)),
    )


def _adapter_type(config: dict[str, Any]) -> str:
    if config["peft_type"] == "LORA":
        return "DoRA" if config.get("use_dora") else "LoRA"
    return config["peft_type"]


def _own_objects(record: dict[str, Any]) -> dict[str, str]:
    """What an edited recipe trained with, by title: each object's name, with its numbers."""

    def shown(part: dict[str, Any]) -> str:
        numbers = [f"{key}={value}" for key, value in part.items() if isinstance(value, int | float)]
        return f"{part.get('class') or part['function']}({', '.join(numbers)})"

    found = {}
    for name in ("sampler", "filter", "callbacks", "loss", "optimizer", "trainer"):
        parts = record[name] if isinstance(record[name], list) else [record[name]]
        named = [shown(part) for part in parts if part and part.keys() & {"class", "function"}]
        if named:
            found[name.capitalize()] = ", ".join(named)
    return found
