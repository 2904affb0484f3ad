"""Prompt formats. Each writes a prompt and its answer, and reads an answer back.

An answer is always `head value head value ... tail`, which is what lets a decoder feed the heads itself.
"""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from dst_it.corpus import Domain, Slot, Slots, Turn
from dst_it.corpus.dialogue import NONE, label
from dst_it.corpus.words import plain
from dst_it.errors import UserError, suggest
from dst_it.files import MB, PathLike, read_text
from dst_it.prompts.heard import Heard, Thresholds
from dst_it.prompts.options import last_sentence

_PAPER_TEMPLATE = (Path(__file__).parent / "templates" / "paper.txt").read_text("utf-8").strip()
_MARKER = re.compile(r"<(?=(U|A|PAN|PAV|extra_id_\d+)>)|\[(?=speaker[12]\])")


@dataclass(frozen=True)
class History:
    """What a prompt shows of a dialogue. An utterance that a view leaves out is empty."""

    turns: Sequence[Turn]
    whole: bool = True
    """It is the dialogue from its start, so the next turn's history continues it."""
    summary: str = ""
    previous: Slots | None = None
    """The state before the last turn."""


@dataclass(frozen=True)
class Parsed:
    state: Slots
    mismatch: bool = False
    """The answer has the wrong number of slots."""
    unparsable: bool = False
    """No slot that was asked for can be found in the answer."""


@dataclass(frozen=True)
class Format(ABC):
    name: ClassVar[str]
    stop: ClassVar[str] = "<"
    """The character that ends a value; a value that holds it is quoted."""
    none: ClassVar[str] = NONE
    cue: ClassVar[str] = "\n"
    """What separates prompt from answer for a causal model that has no chat template."""
    decoding: ClassVar[str] = "free"
    slots_per_prompt: ClassVar[int | None] = None
    added_tokens: ClassVar[tuple[str, ...]] = ()
    lists_options: ClassVar[bool] = False
    """A slot's values were found in the dialogue, so an answer only has to choose among them and `none`."""

    @property
    def beats_none(self) -> float:
        """Under guided decoding, a value that starts with this probability wins even where `none` is likelier."""
        return 1.0

    @abstractmethod
    def prompt(self, domain: Domain, history: History) -> str:
        """Ask for `domain`'s slots, in their order, after the last turn of `history`."""

    @abstractmethod
    def heads(self, domain: Domain) -> list[str]:
        """The answer's text before each slot's value."""

    @abstractmethod
    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        """The slot names and value texts that an answer holds, right or wrong."""

    def tail(self, domain: Domain) -> str:
        return ""

    def answer(self, domain: Domain, state: Slots) -> str:
        values = (self.write_value(state.get(slot.name, "")) for slot in domain.slots)
        return "".join(head + value for head, value in zip(self.heads(domain), values, strict=True)) + self.tail(domain)

    def parse(self, domain: Domain, answer: str) -> Parsed:
        fields = self.fields(domain, answer)
        names = {name.casefold(): name for name in domain.slot_names}
        values: Slots = {}
        for name, text in fields:
            if slot := names.get(name.strip().casefold()):
                values.setdefault(slot, self.read_value(text))
        state = {slot: value for slot, value in values.items() if value}
        return Parsed(state, mismatch=len(fields) != len(domain.slots), unparsable=not values)

    def write_value(self, value: str) -> str:
        """The value after its head. One that would not read back as itself is written as a JSON string."""
        if value and (self.read_value(value) != value or not value.isprintable() or {"<", self.stop} & set(value)):
            value = json.dumps(value, ensure_ascii=False)
            value = re.sub(r"[<;\x85\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", value)
        return " " + (value or self.none)

    def read_value(self, text: str) -> str:
        text = text.strip()
        if text.startswith('"'):
            with suppress(ValueError):
                return json.loads(text)
        return label(text)

    def groups(self, domain: Domain) -> list[Domain]:
        """The domain's slots, cut into as many prompts as they need."""
        size = self.slots_per_prompt or len(domain.slots)
        return [domain.with_slots(domain.slots[start : start + size]) for start in range(0, len(domain.slots), size)]

    def asked(self, domain: Domain, history: History) -> list[Domain]:
        """The slots of each prompt that tracking asks."""
        return self.groups(domain)

    def taught(self, domain: Domain, history: History, gold: Slots) -> list[tuple[Domain, Slots]]:
        """The slots of each prompt that training asks, and the state that answers it."""
        return [(group, gold) for group in self.groups(domain)]

    def check_view(self, view: str) -> None:  # noqa: B027
        """Refuse a view of the history that the format cannot show."""

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, **vars(self)}

    def _shown(self, domain: Domain, history: History, system: str, user: str) -> Iterator[str]:
        """Each text on one line and with any marker in it broken, so that none can pass for the prompt's own."""
        texts = [("Summary so far:", history.summary)] if history.summary else []
        if (state := history.previous) is not None:
            values = (
                f"{name} = {self.write_value(state[name]).strip()}" for name in domain.slot_names if name in state
            )
            texts.append(("State so far:", ", ".join(values) or "empty"))
        for turn in history.turns:
            texts += [(system, turn.system)] if turn.system else []
            texts += [(user, turn.user)] if turn.user or history.whole or turn is history.turns[-1] else []
        return (start + " " + _MARKER.sub(r"\g<0> ", " ".join(text.splitlines())) for start, text in texts)


@dataclass(frozen=True)
class Paper(Format):
    """PCDST-IT's instruction, in our wording or in a user's."""

    name = "paper"
    none = "None"
    template: str = _PAPER_TEMPLATE

    def prompt(self, domain: Domain, history: History) -> str:
        lines = self._shown(domain, history, "<A>", "<U>")
        parts = {
            "slot_names": ", ".join(_full_name(domain, slot) for slot in domain.slots),
            "dial_history": " ".join(lines),
            "domain": domain.name,
        }
        # One pass, so that a placeholder inside an utterance stays text.
        return re.sub(r"\{(slot_names|dial_history|domain)\}", lambda match: parts[match[1]], self.template)

    def heads(self, domain: Domain) -> list[str]:
        return _separated([f"<PAN> {_full_name(domain, slot)} <PAV>" for slot in domain.slots], " ")

    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        pairs = (part.partition("<PAV>") for part in answer.split("<PAN>")[1:])
        return [
            (name.strip().removeprefix(f"{domain.name}-"), value.strip().partition("\n")[0])
            for name, marker, value in pairs
            if marker
        ]


@dataclass(frozen=True)
class Compact(Format):
    """Described slots before the history and nothing after it, since what follows is paid at every turn."""

    name = "compact"
    stop = "\n"
    cue = "\nState:\n"
    decoding = "guided"
    separator: ClassVar[str] = "\n"

    def prompt(self, domain: Domain, history: History) -> str:
        about = f" ({domain.description})" if domain.description else ""
        opening = f"Track these {domain.name} slots{about}; write none if not given."
        lines = self._shown(domain, history, "System:", "User:")
        return self.separator.join([opening, *map(_described, domain.slots), *lines])

    def heads(self, domain: Domain) -> list[str]:
        return _separated([f"{slot.name}:" for slot in domain.slots], self.separator)

    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        pairs = (line.partition(":") for line in answer.split(self.stop))
        return [(name, value) for name, colon, value in pairs if colon]


@dataclass(frozen=True)
class CompactLine(Compact):
    """`compact` for T5, whose tokenizer drops newlines."""

    name = "compact-line"
    stop = ";"
    separator = "; "


@dataclass(frozen=True)
class Sentinel(Format):
    """PCDST's masked template for T5."""

    name = "sentinel"
    slots_per_prompt = 99  # T5 has 100 sentinels, and one ends the answer.
    added_tokens = ("[speaker1]", "[speaker2]")

    def prompt(self, domain: Domain, history: History) -> str:
        masks = (f"{_full_name(domain, slot)} is <extra_id_{i}> ." for i, slot in enumerate(domain.slots))
        opening = [] if history.turns[0].system else ["[speaker1] [S]"]
        return " ".join([*masks, *opening, *self._shown(domain, history, *self.added_tokens)])

    def heads(self, domain: Domain) -> list[str]:
        return _separated([f"<extra_id_{i}>" for i in range(len(domain.slots))], " ")

    def tail(self, domain: Domain) -> str:
        return f" <extra_id_{len(domain.slots)}>"

    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        names = {str(index): name for index, name in enumerate(domain.slot_names)}
        spans = re.findall(r"<extra_id_(\d+)>([^<]*)", answer)
        if spans and not spans[-1][1].strip():
            spans.pop()
        return [(names.get(index, ""), value) for index, value in spans]


@dataclass(frozen=True)
class PerSlot(Format):
    """One query for each slot: the baseline that joint tracking is compared with."""

    name = "per-slot"
    stop = "\n"
    slots_per_prompt = 1

    def prompt(self, domain: Domain, history: History) -> str:
        shown = " ".join(self._shown(domain, history, "System:", "User:"))
        return f"{shown} What is {_full_name(domain, domain.slots[0])}?"

    def heads(self, domain: Domain) -> list[str]:
        return [""]

    def write_value(self, value: str) -> str:
        return super().write_value(value).removeprefix(" ")

    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        return [(domain.slots[0].name, answer.strip().partition("\n")[0])] if answer.strip() else []


@dataclass(frozen=True)
class Questions(PerSlot):
    """A plain question for each slot that the latest exchange may change. The answers are added to the state.

    The model reads and writes lower case, so that it does not depend on how its training corpus was cased.
    """

    name = "questions"
    decoding = "guided"
    lists_options = True
    thresholds: Thresholds = field(default_factory=Thresholds)

    @property
    def beats_none(self) -> float:
        return min(astuple(self.thresholds))

    def prompt(self, domain: Domain, history: History) -> str:
        slot, turn = domain.slots[0], history.turns[-1]
        system = turn.system if slot.is_open else last_sentence(turn.system)
        lines = self._shown(domain, History([Turn(plain(system), plain(turn.user))]), "System:", "User:")
        about = (slot.description.rstrip(".") or slot.name.replace("_", " ")).lower()
        if not about.endswith("?"):
            about = f"Does the user say {about}?" if about.startswith("whether") else f"What is the {about}?"
        options = f" ({' or '.join(map(plain, slot.values))})" if slot.values else ""
        return " ".join([*lines, about[0].upper() + about[1:] + options])

    def to_json(self) -> dict[str, Any]:
        """Without the thresholds, which training does not depend on."""
        return {"name": self.name}

    def write_value(self, value: str) -> str:
        return super().write_value(plain(value))

    def groups(self, domain: Domain) -> list[Domain]:
        """Each slot as an open one, since its options depend on the exchange."""
        return [domain.with_slots([Slot(slot.name, slot.description)]) for slot in domain.slots]

    def asked(self, domain: Domain, history: History) -> list[Domain]:
        return [domain.with_slots([slot]) for slot in Heard(domain, history.turns).worth_asking()]

    def taught(self, domain: Domain, history: History, gold: Slots) -> list[tuple[Domain, Slots]]:
        answers = Heard(domain, history.turns).right_answers()
        return [(domain.with_slots([slot]), {slot.name: value}) for slot, value in answers]

    def check_view(self, view: str) -> None:
        if view != "full":
            raise UserError(f"the questions format reads one exchange at a time, so it takes no {view} history.")


FORMATS: dict[str, type[Format]] = {f.name: f for f in (Paper, Compact, CompactLine, Sentinel, PerSlot, Questions)}


def get_format(spec: "PathLike | dict[str, Any] | Format") -> Format:
    """A format from its name, from a template file, or from what a run recorded."""
    if isinstance(spec, Format):
        return spec
    if isinstance(spec, dict):
        return FORMATS[spec["name"]](**{key: value for key, value in spec.items() if key != "name"})
    if str(spec).lower() in FORMATS:
        return FORMATS[str(spec).lower()]()
    if not Path(spec).is_file():
        hint = suggest(str(spec), FORMATS)
        raise UserError(f'unknown format "{spec}"{hint}; choose from {", ".join(FORMATS)}, or name a template file.')
    template = read_text(spec, MB).strip()
    for placeholder in ("{slot_names}", "{dial_history}"):
        if placeholder not in template:
            raise UserError(f"{spec}: the template has no {placeholder}; add it where that text belongs.")
    return Paper(template)


def _full_name(domain: Domain, slot: Slot) -> str:
    return f"{domain.name}-{slot.name}"


def _described(slot: Slot) -> str:
    values = f" ({', '.join(slot.values)})" if slot.values else ""
    return (f"{slot.name}: {slot.description}" if slot.description else slot.name) + values


def _separated(heads: list[str], separator: str) -> list[str]:
    return [heads[0], *(separator + head for head in heads[1:])]
