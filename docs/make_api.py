"""Write docs/api.md from the docstrings of the public names. It reads the source, and imports none of it.

python docs/make_api.py
"""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import griffe

PAGE = Path(__file__).parent / "api.md"
WIDTH = 100
INTRODUCTION = """# API reference

The public classes and functions, each under the module to import it from. [Tracking](tracking.md) and
[Changing the method](extending.md) show them in use, and [Terms](terms.md) defines the words. This page is made from
the docstrings by `python docs/make_api.py`, so edit those and not the page."""

# A class shows the methods and attributes that have a docstring, or only those that are named after a colon.
SECTIONS = {
    "Trackers and states": """
        Tracker:from_pretrained,from_endpoint,track,track_batch,live
        tracking.LiveDialogue tracking.TrackedState:confidence,explanation,arguments,missing
        tracking.Explanation scoring.explanation.Words
        prompts.requests.RunnerUp:value tracking.serving.app.create_app
    """,
    "Schemas and dialogues": """
        Schema corpus.Domain corpus.Slot:values,type,multiple,required,arguments Dialogue: Turn
        corpus.arguments.tool_arguments corpus.arguments.missing_slots corpus.values.convert
        corpus.read_dialogues corpus.read_each_dialogue corpus.prepare_dialogues corpus.load_corpus
        corpus.Corpus:dialogues
    """,
    "Training": """
        training.parse_options training.TaskOptions:example_options training.TrainingOptions: training.ModelOptions:
        training.train training.choose_format training.choose_view training.examples_for training.lora
        prompts.InstructionExamples: prompts.HeldOut: prompts.SlotSampler training.TreeSFTTrainer:extra_metrics
        training.open_run training.Run studies.demo.show_results
    """,
    "Formats and views": """
        prompts.get_format prompts.get_view
        prompts.formats.Changes:context,chain,recheck,gate_threshold,change_threshold,prompt,question
        prompts.Format:prompt,rows,ask,update,draw,for_model,check_view,within,spare_lines
        prompts.formats.StateFormat:slot_prefixes,fields,targets
        prompts.Example:domain,history,gold
        prompts.History prompts.formats.Row prompts.requests.LineRequest prompts.requests.LineResponse
        prompts.lines.Expected:words,threshold prompts.Reading prompts.changes.added_up prompts.changes.changed_slots
    """,
    "Scoring": "tracking.evaluate tracking.Evaluation scoring.uid",
    "Errors and the process": "UserError errors.script host.tune_process",
}
NO_CONSTRUCTOR = {
    *("Tracker", "LiveDialogue", "TrackedState", "Schema", "Corpus", "Run", "Evaluation"),  # A function makes them.
    *("TaskOptions", "TrainingOptions", "ModelOptions"),  # `--help` lists their many fields.
    *("Format", "StateFormat"),  # They are abstract.
}


def api_page() -> str:
    """The text of docs/api.md."""
    package = griffe.load("dst_it", search_paths=[PAGE.parent.parent], allow_inspection=False)
    blocks = [INTRODUCTION]
    for title, entries in SECTIONS.items():
        blocks.append(f"## {title}")
        for entry in entries.split():
            path, colon, members = entry.partition(":")
            blocks += describe(package[path], f"dst_it.{path}", members.split(",") if colon else None)
    return "\n\n".join(blocks) + "\n"


def describe(target: griffe.Class | griffe.Function, path: str, chosen: list[str] | None) -> Iterator[str]:
    """The paragraphs on a function, or on a class and its `chosen` members."""
    module, _, name = path.rpartition(".")
    code = f"from {module} import {name}"
    if target.is_function or ("__init__" in target.members and name not in NO_CONSTRUCTOR):
        function = cast(griffe.Function, target if target.is_function else target["__init__"])
        code += "\n\n" + signature(name, function)
    yield f"### {name}"
    yield f"```text\n{code}\n```"
    yield from paragraphs(target)
    if target.is_function:
        return

    if chosen is None:
        chosen = [key for key, member in target.members.items() if member.docstring and not key.startswith("_")]
    members = [target[key] for key in chosen if key]
    attributes = [f"- `{member.name}`: {one_line(docstring(member))}" for member in members if member.is_attribute]
    if attributes:
        yield "\n".join(attributes)
    for method in members:
        if method.is_function:
            yield f"#### {name}.{method.name}"
            yield f"```text\n{signature(method.name, method)}\n```"
            yield from paragraphs(method)


def signature(name: str, function: griffe.Function) -> str:
    """As it is written in the source, without `self` or `cls`."""
    parts: list[str] = []
    for parameter in function.parameters:
        if parameter.name in ("self", "cls"):
            continue
        if parameter.kind is griffe.ParameterKind.keyword_only and not any(part.startswith("*") for part in parts):
            parts.append("*")
        stars = {"var_positional": "*", "var_keyword": "**"}.get(parameter.kind.name, "")
        default = f" = {parameter.default}" if parameter.default and not stars else ""
        parts.append(f"{stars}{parameter.name}: {parameter.annotation}{default}")
    returns = "" if function.name == "__init__" else f" -> {function.returns}"
    line = f"{name}({', '.join(parts)}){returns}"
    return line if len(line) <= WIDTH else f"{name}(\n" + "".join(f"    {part},\n" for part in parts) + f"){returns}"


def paragraphs(target: griffe.Object) -> Iterator[str]:
    """A docstring as Markdown."""
    # griffe's own parser takes whatever precedes a colon under "Returns:" for a type, and drops it.
    for paragraph in docstring(target).split("\n\n"):
        heading, _, body = paragraph.partition(":\n")
        if heading == "Args":
            items = (item.split(": ", 1) for item in re.split(r"\n(?=\S)", textwrap.dedent(body)))
            yield "\n".join(f"- `{name}`: {one_line(meaning)}" for name, meaning in items)
        elif heading in ("Returns", "Yields", "Raises"):
            yield f"**{heading}:** {one_line(body)}"
        else:
            yield paragraph


def docstring(target: griffe.Object) -> str:
    if not target.docstring:
        raise ValueError(f"{target.path} is in the API reference, and needs a docstring.")
    return target.docstring.value


def one_line(text: str) -> str:
    return " ".join(text.split())


if __name__ == "__main__":
    PAGE.write_text(api_page(), encoding="utf-8")
