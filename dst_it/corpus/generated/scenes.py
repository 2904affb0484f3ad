"""Plays a domain's scene with values drawn afresh."""

import re
from collections.abc import Iterator

from dst_it.corpus.generated.entries import PLACEHOLDER, Drawn, Exchange, Label, Scene, Special, find_words
from dst_it.corpus.generated.phrases import phrase_list
from dst_it.corpus.generated.text import choose, mark, pieces
from dst_it.corpus.generated.topic import Topic, Unusable


def is_farewell(exchange: Exchange, scene: Scene) -> bool:
    """Whether the exchange only closes the scene."""
    words = set(re.findall("[a-z]+", exchange.user.lower()))
    if len(scene) == 1 or exchange is not scene[-1] or exchange.labels or "?" in exchange.user:
        return False
    return not words.isdisjoint(phrase_list("words of farewell"))


def play(scene: Scene, topic: Topic, with_farewell: bool) -> Iterator[tuple[str, str, Topic | None]]:
    """Yield each agent's line, user's line and what they are about, having set that turn's wishes on the topic."""
    performance = _Performance(scene, topic)
    for exchange in scene:
        closes = is_farewell(exchange, scene)
        if closes and not with_farewell:
            return
        agent, user = performance.render(exchange.agent), performance.render(exchange.user)
        for label in exchange.labels:
            performance.apply(label)
        yield agent, user, None if closes else topic


class _Performance:
    def __init__(self, scene: Scene, topic: Topic) -> None:
        self.topic = topic
        self.drawn: dict[Drawn, str] = {}
        self.literals = [
            (label.slot, topic.slots[label.slot].spoken(item))
            for exchange in scene
            for label in exchange.labels
            if isinstance(label.value, tuple) and not topic.slots[label.slot].boolean
            for item in label.value
            if isinstance(item, str)
        ]

    def render(self, line: str) -> str:
        line = PLACEHOLDER.sub(lambda found: mark(self._placeholder(found[1])), choose(line, self.topic.rng))
        for _, literal in sorted(self.literals, key=lambda pair: -len(pair[1])):
            line = "".join(part if index % 2 else _marked(part, literal) for index, part in enumerate(pieces(line)))
        return line

    def apply(self, label: Label) -> None:
        slot = self.topic.slots[label.slot]
        if isinstance(label.value, Special):
            self.topic.set(slot, label.value)
            return
        values = tuple(self._value(item) if isinstance(item, Drawn) else slot.spoken(item) for item in label.value)
        if not all(self.topic.is_allowed(slot, value) for value in values):
            raise Unusable  # The scene's own words may be near enough to an allowed value to mean it.
        self.topic.set(slot, values)

    def _placeholder(self, name: str) -> str:
        return self.topic.writer.pools.draw(name[1:]) if name.startswith(":") else self._value(Drawn.parse(name))

    def _value(self, drawn: Drawn) -> str:
        if drawn not in self.drawn:
            slot = self.topic.slots[drawn.slot]
            rivals = [key for key, other in self.topic.slots.items() if other is slot or slot.kind == other.kind != ""]
            taken = [value for other, value in self.drawn.items() if other.slot in rivals]
            literals = [literal for key, literal in self.literals if key == slot.key]
            self.drawn[drawn] = self.topic.draw(slot, [*taken, *literals])
        return self.drawn[drawn]


def _marked(text: str, literal: str) -> str:
    if not find_words(literal, text):
        return text
    return re.sub(rf"(?<!\w){re.escape(literal)}(?!\w)", lambda found: mark(found[0]), text, flags=re.IGNORECASE)
