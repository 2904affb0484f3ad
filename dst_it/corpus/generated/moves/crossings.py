"""Turns that involve two domains."""

from dst_it.corpus.generated.entries import SlotEntry
from dst_it.corpus.generated.moves import Lines
from dst_it.corpus.generated.phrases import phrase_book
from dst_it.corpus.generated.text import join
from dst_it.corpus.generated.topic import Topic


def carry_over(topic: Topic, source: Topic) -> Lines | None:
    """The user refers to the one value of its kind that the other domain has."""

    def alike(other: Topic, slot: SlotEntry) -> list[SlotEntry]:
        return [entry for entry in other.slots.values() if entry.kind == slot.kind and other.values(entry)]

    def can_take(slot: SlotEntry) -> bool:
        return f"word for {slot.kind}" in phrase_book() and len(alike(source, slot)) == 1 and not alike(topic, slot)

    if not (slot := topic.empty(can_take)):
        return None
    topic.set(slot, source.values(alike(source, slot)[0]))
    writer = topic.writer
    fields = {"word": writer.phrase(f"word for {slot.kind}").lower(), "subject": source.subject}
    if writer.chance(0.7):
        return topic.ask(slot), writer.phrase("carrying over", **fields)
    return topic.lead(slot), writer.phrase("carrying over unasked", noun=slot.noun, **fields)


def tell_both(topic: Topic, other: Topic) -> Lines | None:
    first, second = topic.empty(), other.empty()
    if not first or not second:
        return None
    aside = topic.writer.phrase("and for a topic", subject=other.subject, sentence=other.tell(second))
    return topic.ask(first), join(topic.tell(first, asked=True), aside)
