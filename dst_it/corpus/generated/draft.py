"""A dialogue as it is written, turn by turn. The labels are read off the finished text."""

from dst_it.corpus.dialogue import DONTCARE, Dialogue, Slots, Spellings, Turn, Value
from dst_it.corpus.generated.entries import SlotEntry, Special, find_words
from dst_it.corpus.generated.styles import Style
from dst_it.corpus.generated.text import MARKED, tidy, unmarked
from dst_it.corpus.generated.topic import Topic, Unusable, Values
from dst_it.corpus.generated.variants import normal_form
from dst_it.corpus.generated.wording import Writer


class Draft:
    def __init__(self, topics: list[Topic], writer: Writer, style: Style) -> None:
        self.topics = topics
        self.writer = writer
        self.style = style
        self.turns: list[Turn] = []
        self._heard: dict[str, str] = {}
        """The latest spelling of each marked value, by its casefold."""
        self._text = ""
        self._labelled: dict[tuple[Topic, str], Values | Special | None] = {}
        self._state: dict[str, Slots] = {topic.variant.domain.name: {} for topic in topics}
        self._spellings: dict[str, Spellings] = {name: {} for name in self._state}

    def add(self, agent: str, user: str, about: Topic | None) -> None:
        """Add a turn, labelled with what the topics have set since the last one."""
        agent, user = tidy(agent), self.style.apply(tidy(user), self.writer.rng)
        self._heard |= {value.casefold(): value for value in MARKED.findall(agent + user)}
        agent, user = unmarked(agent), unmarked(user)
        self._text += f"\n{agent}\n{user}"
        frames = tuple(topic.variant.domain.name for topic in self.topics if topic is about or topic.touched)
        for topic in self.topics:
            for key in topic.touched:
                self._relabel(topic, topic.slots[key])
            topic.end_turn()
        state = {name: dict(slots) for name, slots in self._state.items() if slots}
        spellings = {name: dict(slots) for name, slots in self._spellings.items() if slots}
        self.turns.append(Turn(agent, user, state, spellings, frames))

    def dialogue(self, id: str) -> Dialogue:
        return Dialogue(id, tuple(self._state), tuple(self.turns))

    def _relabel(self, topic: Topic, entry: SlotEntry) -> None:
        wish = topic.wishes.get(entry.key)
        if entry.key not in topic.variant.slots or self._labelled.get((topic, entry.key)) == wish:
            return
        self._labelled[topic, entry.key] = wish
        slot = topic.variant.slots[entry.key].slot
        state, spellings = self._state[topic.variant.domain.name], self._spellings[topic.variant.domain.name]
        spellings.pop(slot.name, None)
        if wish is None:
            state.pop(slot.name, None)
        elif isinstance(wish, Special):
            state[slot.name] = DONTCARE
        elif labels := [self._label(topic, entry, value) for value in wish if topic.is_allowed(entry, value)]:
            state[slot.name] = _keeping_spellings(labels, state.get(slot.name)) if slot.multiple else labels[0]
            said = self._heard.get(wish[0].casefold(), labels[0])
            if slot.type and not entry.boolean and said != labels[0]:
                spellings[slot.name] = [said]
        elif slot.name in state:
            raise Unusable  # A wish outside the list, in place of one inside it, could keep the slot or clear it.

    def _label(self, topic: Topic, entry: SlotEntry, value: str) -> str:
        if listed := topic.listed_label(entry, value):
            return listed
        type = topic.variant.slots[entry.key].slot.type
        said = self._heard.get(value.casefold())
        if type:
            return normal_form(type, said or value)
        if said := said or find_words(value, self._text):
            return said
        raise Unusable


def _keeping_spellings(labels: list[str], before: Value | None) -> list[str]:
    """An item that stays in a list keeps the spelling that it had there."""
    kept = {item.casefold(): item for item in before} if isinstance(before, list) else {}
    return [kept.get(label.casefold(), label) for label in labels]
