"""Seal-Tools (model-written; Apache-2.0). Each tool is a domain, and each request a dialogue of one turn.

It is here for its thousands of slot descriptions, so every request goes to the train split.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal, InvalidOperation
from pathlib import Path, PurePosixPath
from typing import Any

from dst_it.corpus.archives import by_folder_and_stem, source_texts, texts_checksum
from dst_it.corpus.dialogue import Dialogue, State, Turn, label
from dst_it.corpus.domain import Domain, Slot
from dst_it.corpus.prepared import Corpus, write_corpus
from dst_it.corpus.schema import Schema
from dst_it.corpus.values import convert
from dst_it.errors import UserError
from dst_it.files import PathLike, json_records

_FILES = re.compile(r"(seal-)?(tool|train|dev|test_in_domain|test_out_domain)\.jsonl")
_TYPES = {"int": "number", "float": "number", "bool": "boolean"}
_EXAMPLES = re.compile(r"\s*\(e\.?g\b(?:[^()]|\([^()]*\))*\)", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?")
_HELD_OUT = re.compile(
    r"\b(hotels?|hospitality|lodging|accommodations?|restaurants?|dining|taxis?|cabs?|rides?|ridesharing|uber"
    r"|(a|the|by|bus|car) trains?|train (tickets?|stations?|schedules?)|rail(ways?|roads?)?|subways?|bus|buses"
    r"|transit|public transport\w*|travel\w*|touris\w+|tours?|attractions?"
    r"|coffee|baristas?|cafes?|drinks?|beverages?|cocktails?)\b"
)
"""The subjects of the corpora that trackers are tested on without having seen them."""
_UNFILLED_SLOTS = (2, 3)
_COMMON_WORD_SHARE = 0.03
"""A word in more of the descriptions than this does not show that two of them are alike."""
_MAX_DRAWS = 200


@dataclass(frozen=True)
class _Request:
    id: str
    text: str
    calls: list[tuple[str, dict[str, Any]]]
    """Each tool that it calls, with the arguments as labelled."""


def prepare_seal_tools(out: PathLike, source: PathLike) -> Corpus:
    """Write Seal-Tools as a prepared corpus, from a clone or zip of its repository, and return it.

    A parameter leaves its tool if a request and its label disagree. Seal-Tools nearly always fills its parameters,
    which would teach a model to invent values, so each tool gets two or three slots that stay empty.
    """
    source = Path(source)
    texts = source_texts(source, _is_wanted)
    tools, topics, requests = _read(source, texts)
    tools = {name: tool for name, tool in tools.items() if not _is_held_out(_text_of(tool), topics[name])}
    requests = [request for request in requests if _is_usable(request, tools)]
    if not requests:
        raise UserError(f"{source}: has no request to use; pass the folder that holds tool.jsonl and dev.jsonl.")

    doubtful = {pair for request in requests for pair in _doubtful(request, tools)}
    dialogues = [_dialogue(request, tools, doubtful) for request in requests]
    turns: dict[str, list[Turn]] = {name: [] for name in tools}
    for dialogue in dialogues:
        for name in dialogue.domains:
            turns[name] += dialogue.turns
    domains = [_as_taught(tool, turns[tool.name], doubtful) for tool in tools.values()]
    spare = _SpareSlots(tools, domains, turns)
    schema = Schema(tuple(domain for domain in map(spare.added_to, domains) if domain.slots))
    names = set(schema.names)
    return write_corpus(
        out,
        schema,
        {"train": [dialogue.restricted_to(names) for dialogue in dialogues]},
        name="seal-tools",
        version=None,
        source=source.resolve().name,
        checksum=texts_checksum(texts),
        topics={name: topics[name].partition("/")[0] for name in schema.names},
    )


def _is_wanted(name: PurePosixPath) -> bool:
    """The repository also holds its requests in an older shape, under the same names."""
    return bool(_FILES.fullmatch(name.name)) and name.parent.name != "dataset_in_old_format"


def _read(source: Path, texts: dict[Path, str]) -> tuple[dict[str, Domain], dict[str, str], list[_Request]]:
    """The tools and their fields, by name, and the requests."""
    tools, topics, requests = {}, {}, []
    for (_, stem), path in by_folder_and_stem(texts).items():
        for place, record in json_records(texts[path], path):
            try:
                if stem.endswith("tool"):
                    tools[record["api_name"]] = _tool(record)
                    topics[record["api_name"]] = str(record["field"])
                else:
                    calls = [(str(call["api"]), dict(call["parameters"])) for call in record["calling"]]
                    requests.append(_Request(str(record["id"]), record["query"].strip(), calls))
            except (KeyError, TypeError, AttributeError, ValueError):
                raise UserError(f"{place}: not as Seal-Tools has it; pass its Seal-Tools_Dataset folder.") from None
    if not tools:
        raise UserError(f"{source}: has no tool.jsonl; pass a clone or zip of GitHub's fairyshine/Seal-Tools.")
    if len({request.id for request in requests}) < len(requests):
        raise UserError(f"{source}: holds some requests twice; pass the folder of one copy.")
    return tools, topics, requests


def _tool(record: dict[str, Any]) -> Domain:
    slots = (
        Slot(name, " ".join(parameter["description"].split()), type=_TYPES.get(parameter["type"], ""))
        for name, parameter in record["parameters"].items()
    )
    return Domain(record["api_name"], tuple(slots), " ".join(record["api_description"].split()))


def _words(text: str) -> list[str]:
    """In lower case, with snake_case and camelCase names taken apart."""
    return re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).lower())


def _text_of(tool: Domain) -> str:
    return " ".join([tool.name, tool.description, *(f"{slot.name} {slot.description}" for slot in tool.slots)])


def _is_held_out(*texts: str) -> bool:
    return any(_HELD_OUT.search(" ".join(_words(text))) for text in texts)


def _is_usable(request: _Request, tools: dict[str, Domain]) -> bool:
    """A state has no room for two calls of one tool."""
    called = {name for name, _ in request.calls}
    return 0 < len(called) == len(request.calls) and called <= tools.keys() and not _is_held_out(request.text)


def _labels(request: _Request, tools: dict[str, Domain]) -> Iterator[tuple[str, str, str]]:
    """Each argument's tool, slot and value. The value is "" where the request does not state it."""
    for name, arguments in request.calls:
        for slot in tools[name].slots:
            if slot.name in arguments:
                yield name, slot.name, _stated(str(arguments[slot.name]), slot, request.text)


def _doubtful(request: _Request, tools: dict[str, Domain]) -> set[tuple[str, str]]:
    """The parameters with a label that the request does not state, and those that it may state with no label.

    Seal-Tools often leaves out the label of an optional parameter, which would teach a model to miss values.
    """
    labels = list(_labels(request, tools))
    words = set(_words(request.text))
    labelled = {number for _, _, value in labels for number in _numbers(value)}
    has_spare_number = not labelled.issuperset(_numbers(request.text))
    unlabelled = {
        (name, slot.name)
        for name, arguments in request.calls
        for slot in tools[name].slots
        if slot.name not in arguments
        and (words.issuperset(_words(slot.name)) or (slot.type == "number" and has_spare_number))
    }
    return unlabelled | {(name, slot) for name, slot, value in labels if not value}


def _numbers(text: str) -> dict[Decimal, str]:
    """Each number in the text, with its spelling."""
    return {Decimal(written.replace(",", "")): written for written in _NUMBER.findall(text)}


def _stated(value: str, slot: Slot, text: str) -> str:
    """`value` as `text` spells it, or in its type's normal form; "" if `text` does not have it."""
    if slot.type == "number":
        try:
            return convert(slot.type, _numbers(text)[Decimal(value.replace(",", ""))])
        except (InvalidOperation, KeyError):
            return ""
    found = _spelling(value, text)
    if slot.type:
        return found and convert(slot.type, found)
    # "Find a shelter near the address" is labelled with the location "address", which only repeats the question.
    is_placeholder = _spelling(value, " ".join(_words(slot.name)) + " " + _EXAMPLES.sub("", slot.description))
    return "" if is_placeholder or label(found) != found else found


def _spelling(value: str, text: str) -> str:
    """The whole words of `text` that are `value`, but for case and underscores; "" if there are none."""
    words = value.replace("_", " ").split()
    if not words or words[0].lower() not in text.lower():
        return ""
    found = re.findall(rf"(?<!\w){'[ _]'.join(map(re.escape, words))}(?!\w)", text, re.IGNORECASE)
    return value if value in found else next(iter(found), "")


def _dialogue(request: _Request, tools: dict[str, Domain], doubtful: set[tuple[str, str]]) -> Dialogue:
    state: State = {}
    for name, slot, value in _labels(request, tools):
        if (name, slot) not in doubtful:
            state.setdefault(name, {})[slot] = value
    called = tuple(name for name, _ in request.calls)
    return Dialogue(request.id, called, (Turn("", request.text, state, frames=called),))


def _values(turns: Iterable[Turn], domain: str, slot: str) -> list[str]:
    return [str(turn.state[domain][slot]) for turn in turns if slot in turn.state.get(domain, {})]


def _as_taught(tool: Domain, turns: Sequence[Turn], doubtful: set[tuple[str, str]]) -> Domain:
    """Without its doubtful parameters, and without examples that give an answer away."""

    def without_answers(slot: Slot) -> Slot:
        examples = " ".join(_EXAMPLES.findall(slot.description))
        if any(_spelling(value, examples) for value in _values(turns, tool.name, slot.name)):
            return replace(slot, description=_EXAMPLES.sub("", slot.description))
        return slot

    return tool.with_slots(without_answers(slot) for slot in tool.slots if (tool.name, slot.name) not in doubtful)


class _SpareSlots:
    """The slots that some request fills, to be lent to tools whose requests cannot fill them."""

    def __init__(self, tools: dict[str, Domain], domains: Sequence[Domain], turns: dict[str, list[Turn]]) -> None:
        self.tools, self.turns = tools, turns
        self.slots: list[Slot] = []
        self.values: dict[str, set[str]] = defaultdict(set)
        for domain in domains:
            for slot in domain.slots:
                if values := _values(turns[domain.name], domain.name, slot.name):
                    self.slots.append(slot)
                    self.values[slot.name].update(value.lower() for value in values)
        descriptions = [slot.description for tool in tools.values() for slot in tool.slots]
        counts = Counter(word for description in descriptions for word in set(_words(description)))
        most = max(2, _COMMON_WORD_SHARE * len(descriptions))
        self.common = {word for word, count in counts.items() if count > most}

    def added_to(self, domain: Domain) -> Domain:
        """With two or three slots that none of its requests fills: its own first, and then seeded draws."""
        rng, turns = random.Random(f"unfilled/{domain.name}"), self.turns[domain.name]
        own = sum(not _values(turns, domain.name, slot.name) for slot in domain.slots)
        wanted = len(domain.slots) + rng.choice(_UNFILLED_SLOTS) - own
        # A request states values for the other tools that it calls, and for parameters that were dropped.
        called = {domain.name, *(name for turn in turns for name in turn.frames or ())}
        taken = {trait for name in called for slot in self.tools[name].slots for trait in self._traits(slot)}
        slots = list(domain.slots)
        for slot in rng.sample(self.slots, min(_MAX_DRAWS, len(self.slots))):
            if len(slots) >= wanted:
                break
            if taken.isdisjoint(traits := self._traits(slot)) and not self._could_fill(slot, turns):
                slots.append(slot)
                taken |= traits
        return domain.with_slots(slots)

    def _traits(self, slot: Slot) -> set[str]:
        """What makes two slots alike: a word of the name, a rare word of the description, the type, or a value."""
        described = set(_words(_EXAMPLES.sub("", slot.description))) - self.common
        typed = {f"type:{slot.type}"} if slot.type else set()
        return {*_words(slot.name), *described, *typed, *self.values.get(slot.name, ())}

    def _could_fill(self, slot: Slot, turns: Sequence[Turn]) -> bool:
        """Whether a request holds a value that a slot of this name has elsewhere."""
        return any(_spelling(value, turn.user) for turn in turns for value in self.values[slot.name])
