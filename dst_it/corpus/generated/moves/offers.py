"""The agent names values, and the user takes one, or none."""

from dst_it.corpus.generated.entries import SlotEntry
from dst_it.corpus.generated.moves import Lines
from dst_it.corpus.generated.text import join, listing, mark
from dst_it.corpus.generated.topic import Topic, has_value, is_choice, is_single


def _offer(topic: Topic, slot: SlotEntry, value: str) -> str:
    name = "agent offers" if is_choice(slot) else "agent guesses"
    return topic.writer.phrase(name, **topic.words(slot, (value,), agent=True))


def accept(topic: Topic) -> Lines | None:
    if not (slot := topic.empty(has_value)):
        return None
    value = topic.draw(slot)
    topic.set(slot, (value,))
    reply = topic.writer.phrase("accepting" if is_choice(slot) else "confirming", value=mark(value))
    return _offer(topic, slot, value), reply


def refuse(topic: Topic) -> Lines | None:
    """An empty slot stays empty, and a filled one keeps its value."""
    if not (slot := topic.pick(lambda slot: is_single(slot) and (is_choice(slot) or not topic.values(slot)))):
        return None
    value = topic.draw(slot)
    if held := topic.values(slot):
        offer = topic.writer.phrase("agent offers a swap", **topic.words(slot, (value,), agent=True))
        return offer, topic.writer.phrase("keeping", old=listing(held))
    reply = topic.writer.phrase("refusing" if is_choice(slot) else "denying", value=mark(value))
    return _offer(topic, slot, value), reply


def accept_swap(topic: Topic) -> Lines | None:
    if not (slot := topic.filled(is_single, is_choice)):
        return None
    old, value = listing(topic.values(slot)), topic.draw(slot)
    topic.set(slot, (value,))
    offer = topic.writer.phrase("agent offers a swap", old=old, **topic.words(slot, (value,), agent=True))
    return offer, topic.writer.phrase("accepting", value=mark(value))


def counter(topic: Topic) -> Lines | None:
    if not (slot := topic.empty(is_single)):
        return None
    offered, value = topic.draw_some(slot, 2)
    topic.set(slot, (value,))
    refusal = topic.writer.phrase("refusing" if is_choice(slot) else "denying", value=mark(offered))
    return _offer(topic, slot, offered), join(refusal, topic.sentence(slot, (value,), asked=True))


def accept_package(topic: Topic) -> Lines | None:
    """Two or three values at once, taken as they are, with one change, or not at all."""
    slots = [slot for _ in range(topic.rng.choice([2, 2, 3])) if (slot := topic.empty(is_single, is_choice))]
    if len(slots) < 2:
        return None
    writer = topic.writer
    values = [topic.draw(slot) for slot in slots]
    offer = writer.phrase("agent offers several", summary=_summary(topic, list(zip(slots, values, strict=True))))
    if writer.chance(0.2):
        return offer, writer.phrase("refusing")
    for slot, value in zip(slots, values, strict=True):
        topic.set(slot, (value,))
    if writer.chance(0.45):
        return offer, writer.phrase("accepting")
    slot = topic.rng.choice(slots)
    old = topic.values(slot)
    topic.set(slot, (topic.draw(slot),))
    topic.earlier[slot.key].remove(old)
    return offer, writer.phrase("accepting but", old=listing(old), **topic.words(slot, topic.values(slot)))


def pick_from_list(topic: Topic) -> Lines | None:
    if not (slot := topic.empty(has_value, lambda slot: is_choice(slot) or topic.writer.chance(0.4))):
        return None
    writer = topic.writer
    options = topic.draw_some(slot, max(2, min(topic.rng.choice([2, 2, 3, 3, 4]), topic.spare(slot))))
    listed = listing(options, "or")
    if writer.chance(0.2):
        style = topic.rng.choice(["{})", "({})", "{}.", "option {}:"])
        listed = " ".join(f"{style.format(number)} {mark(value)}" for number, value in enumerate(options, 1))
    name = "agent lists" if is_choice(slot) else "agent lists records"
    offer = writer.phrase(name, options=listed, **topic.words(slot, agent=True))
    if writer.chance(0.08):
        return offer, writer.phrase("picking none")
    index = topic.rng.randrange(len(options))
    topic.set(slot, (options[index],))
    if writer.chance(0.25):
        return offer, writer.phrase("short answers", value=mark(options[index]))
    names = [f"position {index + 1}"] * 2
    if len(options) == 2:
        names.append(("position former", "position latter")[index])
    if index == len(options) - 1:
        names.append("position last")
    if (index, len(options)) == (1, 3):
        names.append("position middle")
    position = writer.phrase(topic.rng.choice(names)).lower()
    return offer, writer.phrase("picking", position=position)


def read_back(topic: Topic) -> Lines | None:
    """The agent reads values back, sometimes with one wrong. Either way the state stays as it was."""
    slots = [slot for _ in range(topic.rng.randint(1, 4)) if (slot := topic.filled(is_single))]
    if not slots:
        return None
    writer = topic.writer
    pairs = [(slot, topic.values(slot)[0]) for slot in slots]
    if writer.chance(0.45):
        return writer.phrase("agent reads back", summary=_summary(topic, pairs)), writer.phrase("confirming")
    index = topic.rng.randrange(len(pairs))
    slot, wrong = slots[index], topic.draw(slots[index])
    pairs[index] = (slot, wrong)
    reply = writer.phrase("putting right", wrong=mark(wrong), **topic.words(slot, topic.values(slot)))
    return writer.phrase("agent reads back", summary=_summary(topic, pairs)), reply


def change_on_read_back(topic: Topic) -> Lines | None:
    slots = [slot for _ in range(topic.rng.randint(2, 3)) if (slot := topic.filled(is_single))]
    if len(slots) < 2:
        return None
    summary = _summary(topic, [(slot, topic.values(slot)[0]) for slot in slots])
    slot = topic.rng.choice(slots)
    old = listing(topic.values(slot))
    topic.set(slot, (topic.draw(slot),))
    reply = topic.writer.phrase("accepting but", old=old, **topic.words(slot, topic.values(slot)))
    return topic.writer.phrase("agent reads back", summary=summary), reply


def _summary(topic: Topic, pairs: list[tuple[SlotEntry, str]]) -> str:
    form = topic.rng.choice(["{value} for {noun}", "{value} as {noun}", "{label}: {value}", "{label} {value}"])
    parts = []
    for slot, value in pairs:
        words = topic.words(slot, (value,), agent=True)
        parts.append(form.format(label=words["thing"] or words["noun"], **words))
    return ", ".join(parts)
