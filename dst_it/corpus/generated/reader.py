"""Reads and checks files of made-up domains."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

import yaml

from dst_it.corpus.generated.entries import KINDS, DomainEntry, SlotEntry
from dst_it.corpus.generated.scene_reader import read_scene
from dst_it.errors import UserError

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_DOMAIN_KEYS = ("names", "about", "open", "slots", "scenes")
_SLOT_KEYS = ("names", "about", "noun", "ask")
_SOURCES = ("values", "such as", "kind", "yes")
_RESERVED = ("any", "none", "dontcare", "dont care", "don't care", "do not care", "not mentioned")


def read_domains(paths: Iterable[Path]) -> list[DomainEntry]:
    """The domains of all the files. Raises one `UserError` that lists every fault."""
    domains, faults = check_domains(paths)
    if faults:
        raise UserError("\n".join(faults))
    return domains


def check_domains(paths: Iterable[Path]) -> tuple[list[DomainEntry], list[str]]:
    """The domains that have no fault, and a message for each fault of the others."""
    reader = _Reader()
    for path in paths:
        reader.read_file(path)
    return reader.domains, reader.faults


def items(text: str) -> tuple[str, ...]:
    """The items of a list, which these files write as one scalar."""
    return tuple(item.strip() for item in text.split(" | "))


class _Reader:
    def __init__(self) -> None:
        self.domains: list[DomainEntry] = []
        self.faults: list[str] = []
        self.homes: dict[str, Path] = {}
        self.path = Path()

    def read_file(self, path: Path) -> None:
        self.path = path
        try:
            root = yaml.compose(path.read_text("utf-8"), LOADER)
        except yaml.YAMLError as error:
            self.faults.append(f"{path}: not valid YAML: {' '.join(str(error).split())}.")
            return
        for key, node in self._mapping(root, "the file").items() if root else ():
            before = len(self.faults)
            if key in self.homes:
                self._fault(node, f'domain "{key}"', f"{self.homes[key].name} has this key too; rename one")
            self.homes[key] = path
            domain = self._domain(key, node)
            if len(self.faults) == before:
                self.domains.append(domain)

    def _fault(self, node: yaml.Node, place: str, message: str, offset: int = 0) -> None:
        self.faults.append(f"{self.path}:{node.start_mark.line + 1 + offset}: {place}: {message}.")

    def _mapping(self, node: yaml.Node | None, place: str) -> dict[str, yaml.Node]:
        found: dict[str, yaml.Node] = {}
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if not isinstance(key, yaml.ScalarNode):
                    self._fault(key, place, "a key must be text; put it in double quotes")
                    continue
                if key.value in found:
                    self._fault(key, place, f'"{key.value}" is listed twice; keep one')
                found[key.value] = value
        elif node:
            self._fault(node, place, "must be a mapping")
        return found

    def _keys(self, node: yaml.Node, place: str, given: Collection[str], needed: Collection[str]) -> None:
        for key in given:
            if key not in needed:
                self._fault(node, place, f'"{key}" does not belong here; the keys are {", ".join(needed)}')
        for key in needed:
            if key not in given:
                self._fault(node, place, f'"{key}" is missing')

    def _list(self, node: yaml.Node | None, place: str, holes: int = 0) -> tuple[str, ...]:
        """A list whose items each hold `{}` that many times."""
        if node is None:
            return ()
        if not isinstance(node, yaml.ScalarNode):
            self._fault(node, place, 'must be one scalar, with " | " between items; put it in double quotes')
            return ()
        found = items(node.value)
        for item in found:
            if not item:
                self._fault(node, place, "an item is empty")
            elif item.count("{}") != holes:
                self._fault(node, place, f'"{item}" must hold {{}} {"once" if holes else "nowhere"}')
            elif re.search(r"[{}|\n]", item.replace("{}", "")):
                self._fault(node, place, f'"{item}" has a stray brace, bar or line break')
        return found

    def _domain(self, key: str, node: yaml.Node) -> DomainEntry:
        place = f'domain "{key}"'
        if not re.fullmatch("[a-z0-9_]+", key):
            self._fault(node, place, "the key must be snake_case")
        parts = self._mapping(node, place)
        self._keys(node, place, parts, _DOMAIN_KEYS)
        names, about, openings = (self._list(parts.get(part), f'{place}, "{part}"') for part in _DOMAIN_KEYS[:3])
        slot_nodes = self._mapping(parts.get("slots"), f'{place}, "slots"')
        slots = {name: self._slot(name, slot, f'{place}, slot "{name}"') for name, slot in slot_nodes.items()}
        if len(slots) < 2:
            self._fault(node, place, "needs at least 2 slots")

        scenes = []
        listed = parts.get("scenes")
        if listed and not isinstance(listed, yaml.SequenceNode):
            self._fault(listed, f'{place}, "scenes"', 'must be a sequence of blocks, each after "- |"')
        for number, block in enumerate(listed.value if isinstance(listed, yaml.SequenceNode) else (), 1):
            if not isinstance(block, yaml.ScalarNode):
                self._fault(block, f"{place}, scene {number}", 'must be a block of text after "- |"')
                continue
            scene, faults = read_scene(block.value, slots)
            scenes.append(scene)
            for index, message in faults:
                self._fault(block, f"{place}, scene {number}", message, index + 1)
        return DomainEntry(key, names, about, openings, slots, tuple(scenes))

    def _slot(self, key: str, node: yaml.Node, place: str) -> SlotEntry:
        parts = self._mapping(node, place)

        def listed(part: str, holes: int = 0) -> tuple[str, ...]:
            return self._list(parts.get(part), f'{place}, "{part}"', holes)

        if not re.fullmatch(r"\w+", key):
            self._fault(node, place, "the key may hold only letters, digits and underscores")
        sources = [source for source in _SOURCES if source in parts]
        boolean = sources == ["yes"]
        if len(sources) != 1:
            self._fault(node, place, 'needs exactly one of "values", "such as", "kind", or "yes" with "no"')
        else:
            lists = ["multiple"] if "multiple" in parts and sources[0] in ("values", "such as") else []
            self._keys(node, place, parts, [*_SLOT_KEYS, *sources, *(["no"] if boolean else ["say", "with"]), *lists])

        if boolean:
            meanings = {"true": listed("yes"), "false": listed("no")}
        else:
            values = self._mapping(parts.get("values"), f'{place}, "values"')
            meanings = {value: self._list(means, f'{place}, value "{value}"') for value, means in values.items()}
        slot = SlotEntry(
            key=key,
            names=listed("names"),
            about=listed("about"),
            noun=next(iter(listed("noun")), ""),
            ask=listed("ask"),
            say=listed("say", holes=1),
            tails=listed("with", holes=1),
            meanings=meanings,
            examples=listed("such as"),
            kind=" | ".join(listed("kind")),
            boolean=boolean,
            multiple=listed("multiple") == ("true",),
        )
        if "multiple" in parts and not slot.multiple:
            self._fault(node, place, '"multiple" must be "true", or left out')
        if "kind" in parts and slot.kind not in KINDS:
            self._fault(node, place, f'no kind "{slot.kind}"; choose from {", ".join(KINDS)}')
        self._check_listed(slot, node, place, least=2 if "values" in parts else 4 if "such as" in parts else 0)
        return slot

    def _check_listed(self, slot: SlotEntry, node: yaml.Node, place: str, least: int) -> None:
        spoken = [value.lower().replace("_", " ") for value in slot.listed]
        if len(spoken) < least:
            self._fault(node, place, f"needs at least {least} values")
        if len(set(spoken)) < len(spoken):
            self._fault(node, place, "a value is listed twice; keep one")
        for value in spoken:
            if value in _RESERVED:
                self._fault(node, place, f'"{value}" means something else in a state; name the value otherwise')
