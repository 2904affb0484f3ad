"""The formats of the PCDST paper: its instruction for causal models, and its masked template for T5."""

import re
from dataclasses import dataclass
from pathlib import Path

from dst_it.corpus import Domain
from dst_it.prompts.formats.base import Format
from dst_it.prompts.formats.states import StateFormat, full_name, separated
from dst_it.prompts.history import History

_PAPER_TEMPLATE = (Path(__file__).parents[1] / "templates" / "paper.txt").read_text("utf-8").strip()


@dataclass(frozen=True)
class Paper(StateFormat):
    """PCDST-IT's instruction, in our wording or in a user's."""

    name = "paper"
    none = "None"
    template: str = _PAPER_TEMPLATE

    def prompt(self, domain: Domain, history: History) -> str:
        lines = self.shown(domain, history, "<A>", "<U>")
        parts = {
            "slot_names": ", ".join(full_name(domain, slot) for slot in domain.slots),
            "dial_history": " ".join(lines),
            "domain": domain.name,
        }
        # One pass, so that a placeholder inside an utterance stays text.
        return re.sub(r"\{(slot_names|dial_history|domain)\}", lambda match: parts[match[1]], self.template)

    def slot_prefixes(self, domain: Domain) -> list[str]:
        return separated([f"<PAN> {full_name(domain, slot)} <PAV>" for slot in domain.slots], " ")

    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        pairs = (part.partition("<PAV>") for part in answer.split("<PAN>")[1:])
        return [
            (name.strip().removeprefix(f"{domain.name}-"), value.strip().partition("\n")[0])
            for name, marker, value in pairs
            if marker
        ]

    def for_model(self, seq2seq: bool) -> Format:
        if seq2seq:
            raise self.unsuited(seq2seq)
        return self


@dataclass(frozen=True)
class Sentinel(StateFormat):
    """PCDST's masked template for T5."""

    name = "sentinel"
    slots_per_prompt = 99  # T5 has 100 sentinels, and one ends the answer.
    added_tokens = ("[speaker1]", "[speaker2]")

    def prompt(self, domain: Domain, history: History) -> str:
        masks = (f"{full_name(domain, slot)} is <extra_id_{i}> ." for i, slot in enumerate(domain.slots))
        opening = [] if history.turns[0].system else ["[speaker1] [S]"]
        return " ".join([*masks, *opening, *self.shown(domain, history, *self.added_tokens)])

    def slot_prefixes(self, domain: Domain) -> list[str]:
        return separated([f"<extra_id_{i}>" for i in range(len(domain.slots))], " ")

    def tail(self, domain: Domain) -> str:
        return f" <extra_id_{len(domain.slots)}>"

    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        names = {str(index): name for index, name in enumerate(domain.slot_names)}
        spans = re.findall(r"<extra_id_(\d+)>([^<]*)", answer)
        if spans and not spans[-1][1].strip():
            spans.pop()
        return [(names.get(index, ""), value) for index, value in spans]

    def for_model(self, seq2seq: bool) -> Format:
        if not seq2seq:
            raise self.unsuited(seq2seq)
        return self
