"""The user changes or withdraws what they asked for."""

from dst_it.corpus.generated.entries import SlotEntry, Special
from dst_it.corpus.generated.moves import Lines
from dst_it.corpus.generated.phrases import phrase_list
from dst_it.corpus.generated.text import join, listing, mark
from dst_it.corpus.generated.topic import Topic, family, has_value, is_choice, is_single
from dst_it.corpus.generated.variants import normal_form


def _old(topic: Topic, slot: SlotEntry) -> str:
    """The slot's value, unless another slot has it too, when naming it would not name the slot."""
    held = topic.values(slot)
    return listing(held) if list(topic.wishes.values()).count(held) == 1 and not slot.boolean else ""


def correct(topic: Topic) -> Lines | None:
    if not (slot := topic.filled(lambda slot: not slot.multiple)):
        return None
    old, values = _old(topic, slot), (topic.draw(slot),)
    topic.set(slot, values)
    if slot.boolean or topic.writer.chance(0.35):
        return topic.lead(slot), topic.writer.phrase("changes of mind", sentence=topic.sentence(slot, values))
    return topic.lead(slot), topic.writer.phrase("corrections", old=old, **topic.words(slot, values))


def correct_last(topic: Topic) -> Lines | None:
    """The correction names no slot: it is the only one that the turn before set."""
    if not (slot := topic.filled(is_single, lambda slot: topic.just_set == [slot.key])):
        return None
    old, value = listing(topic.values(slot)), topic.draw(slot)
    topic.set(slot, (value,))
    # Free text could be the answer to any question.
    echoes = family(slot) == "text" or topic.writer.chance(0.4)
    agent = topic.writer.phrase("agent echoes", value=old) if echoes else topic.lead(slot)
    return agent, topic.writer.phrase("second thoughts", value=mark(value))


def go_back(topic: Topic) -> Lines | None:
    def changed_once(slot: SlotEntry) -> bool:
        history = topic.earlier[slot.key]
        return len(history) == 2 and history[0] != history[1]

    if not (slot := topic.filled(is_single, changed_once)):
        return None
    first = topic.earlier[slot.key][0]
    topic.set(slot, first)
    return topic.lead(slot), topic.writer.phrase("going back", **topic.words(slot, first))


def start_minding(topic: Topic) -> Lines | None:
    if not (slot := topic.pick(lambda slot: topic.wishes.get(slot.key) is Special.ANY)):
        return None
    reply = topic.writer.phrase("minding after all", sentence=topic.tell(slot), **topic.words(slot))
    return topic.lead(slot), reply


def remove(topic: Topic) -> Lines | None:
    if not (slot := topic.filled(has_value)):
        return None
    name = "ruling out the value" if is_choice(slot) and _old(topic, slot) and topic.writer.chance(0.3) else "removals"
    reply = topic.writer.phrase(name, old=_old(topic, slot), **topic.words(slot))
    topic.set(slot, Special.REMOVED)
    return topic.lead(slot), reply


def remove_two(topic: Topic) -> Lines | None:
    first, second = topic.filled(has_value), topic.filled(has_value)
    if not first or not second:
        return None
    topic.set(first, Special.REMOVED)
    topic.set(second, Special.REMOVED)
    return topic.lead(), topic.writer.phrase("removing two", first=first.noun, second=second.noun)


def keep(topic: Topic) -> Lines | None:
    """Words like those of a removal or a correction, which leave the value alone."""
    if not (slot := topic.filled(is_single, lambda slot: topic.spare(slot))):
        return None
    other = mark(topic.draw(slot))
    return topic.lead(slot), topic.writer.phrase("standing by", other=other, **topic.words(slot, topic.values(slot)))


def start_over(topic: Topic, alone: bool = True) -> Lines | None:
    """Unless the topic is `alone` in its dialogue, the user names it."""
    if len(topic.wishes) < 2:
        return None
    agent = topic.lead()
    for key in list(topic.wishes):
        topic.set(topic.slots[key], Special.REMOVED)
    topic.earlier.clear()
    reply = topic.writer.phrase("starting over" if alone else "dropping a topic", subject=topic.subject)
    return agent, join(reply, topic.tell_more(topic.rng.choice([0, 0, 1, 2]) if alone else 0))


def adjust_count(topic: Topic) -> Lines | None:
    if not (slot := topic.filled(lambda slot: slot.kind == "count" and not topic.is_open(slot))):
        return None
    step, _, words = topic.rng.choice(phrase_list("steps of a count")).partition(" = ")
    held = normal_form("number", topic.values(slot)[0])
    if not held.isdigit() or int(held) + int(step) < 1:
        return None
    topic.set(slot, (str(int(held) + int(step)),))
    return topic.lead(slot), topic.writer.phrase("adjusting a count", step=words, **topic.words(slot))


def edit_list(topic: Topic) -> Lines | None:
    if not (slot := topic.filled(lambda slot: slot.multiple)):
        return None
    held = topic.values(slot)
    old = topic.rng.choice(held)
    rest = tuple(value for value in held if value != old)
    edits = ["taking from a list", *(["keeping one of a list"] if rest else [])]
    if topic.spare(slot):
        edits += ["adding to a list", "adding to a list", "swapping in a list", "replacing a list"]
    edit = topic.rng.choice(edits)
    new = topic.draw_some(slot, min(topic.spare(slot), topic.rng.choice([1, 1, 2])))
    after = {
        "taking from a list": rest,
        "keeping one of a list": (old,),
        "adding to a list": (*held, *new),
        "swapping in a list": (*rest, *new),
        "replacing a list": new,
    }[edit]
    topic.set(slot, after or Special.REMOVED)
    return topic.lead(slot), topic.writer.phrase(edit, old=mark(old), **topic.words(slot, new))
