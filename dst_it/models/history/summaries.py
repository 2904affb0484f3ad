"""Summarises text of any length with a model whose input is limited."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence

from transformers import PreTrainedConfig

from dst_it.errors import UserError


def summary_prefix(config: PreTrainedConfig) -> str:
    """T5 is told its task; BART and Pegasus have only one."""
    return "summarize: " if "t5" in config.model_type else ""


def summarise(
    documents: Sequence[Sequence[str]], write: Callable[[list[str]], list[str]], length: Callable[[str], int], room: int
) -> list[str]:
    """Summarise documents of any length. A long one is summarised in pieces, and then the pieces' summaries are.

    Pieces are cut from the start, so that the histories of one conversation share all but their last.

    Args:
        documents: Each is a list of lines.
        write: Gives a summary for each of some texts.
        length: Gives a line's tokens.
        room: The most tokens that `write` takes in a text.

    Returns:
        A summary for each document; "" for an empty one.
    """
    summaries = [""] * len(documents)
    pieces = {index: _pieces(lines, length, room) for index, lines in enumerate(documents)}
    while pieces := {index: texts for index, texts in pieces.items() if texts}:
        written = iter(write([text for texts in pieces.values() for text in texts]))
        for index, texts in pieces.items():
            # Pegasus writes a line break as <n>.
            parts = [" ".join(part.replace("<n>", " ").split()) for part in itertools.islice(written, len(texts))]
            summaries[index] = " ".join(parts).strip()
            again = _pieces(parts, length, room) if len(parts) > 1 else []
            # Summaries that fill the input themselves would never shrink to one, so they stay side by side.
            pieces[index] = again if len(again) < len(texts) else []
    return summaries


def _pieces(lines: Iterable[str], length: Callable[[str], int], room: int) -> list[str]:
    pieces: list[list[str]] = []
    used = room
    for line in (part for whole in lines if whole.strip() for part in _halved(whole, length, room)):
        size = length(line) + 1  # For the line break.
        if used + size > room:
            pieces.append([])
            used = 0
        pieces[-1].append(line)
        used += size
    return ["\n".join(piece) for piece in pieces]


def _halved(line: str, length: Callable[[str], int], room: int) -> Iterator[str]:
    if length(line) < room:
        yield line
    elif len(line) < 2:
        raise UserError("the summarizer's input has no room for any text; choose another model.")
    else:
        middle = len(line) // 2
        cut = line.rfind(" ", middle // 2, middle) + 1 or middle
        yield from _halved(line[:cut], length, room)
        yield from _halved(line[cut:], length, room)
