"""The user opens a topic, or the agent asks and the user answers, or does not."""

from dst_it.corpus.generated.entries import NAME_KINDS, Special
from dst_it.corpus.generated.moves import Lines
from dst_it.corpus.generated.phrases import phrase_list
from dst_it.corpus.generated.text import extended, join, listing, mark
from dst_it.corpus.generated.topic import Topic, family, has_value, is_choice, is_single, mentions


def opening(topic: Topic, count: int, named: bool = True) -> str:
    """The user's first words on a topic, with `count` values. Unless `named`, they may be values alone."""
    if count and not named:
        return topic.tell_more(count)
    sentence = topic.rng.choice(topic.variant.entry.openings)
    tails = []
    for _ in range(topic.rng.randint(0, min(count, 3))):
        if slot := topic.empty(has_value):
            topic.set(slot, topic.draw_wish(slot))
            tails.append(topic.tail(slot, topic.values(slot)))
    return join(extended(sentence, tails, topic.rng.choice([", ", " "])), topic.tell_more(count - len(tails)))


def answer(topic: Topic) -> Lines | None:
    if slot := topic.empty():
        return topic.ask(slot), topic.tell(slot, asked=True)
    return None


def answer_with_more(topic: Topic) -> Lines | None:
    """A short answer with another slot's phrase tacked on."""
    first, second = topic.empty(is_single), topic.empty(has_value)
    if not first or not second:
        return None
    for slot in (first, second):
        topic.set(slot, topic.draw_wish(slot))
    return topic.ask(first), f"{listing(topic.values(first))}, {topic.tail(second, topic.values(second))}"


def answer_two(topic: Topic) -> Lines | None:
    first, second = topic.empty(is_single), topic.empty(is_single)
    if not first or not second:
        return None
    for slot in (first, second):
        topic.set(slot, topic.draw_wish(slot))
    nouns = {"first": topic.words(first, agent=True)["noun"], "second": topic.words(second, agent=True)["noun"]}
    values = [listing(topic.values(slot)) for slot in (first, second)]
    if family(first) != family(second) and "text" not in (family(first), family(second)):
        topic.rng.shuffle(values)
    reply = topic.writer.phrase("two answers", first=values[0], second=values[1])
    return topic.writer.phrase("agent asks two", **nouns), reply


def volunteer(topic: Topic) -> Lines | None:
    told = topic.tell_more(topic.rng.choice([1, 1, 2, 3]))
    return (topic.writer.phrase("agent prompts"), told) if told else None


def answer_another(topic: Topic) -> Lines | None:
    asked = topic.empty(has_value)
    slot = asked and topic.empty(lambda other: family(other) != family(asked))
    if not asked or not slot:
        return None
    return topic.ask(asked), topic.writer.phrase("sidesteps", sentence=topic.tell(slot))


def yes_or_no(topic: Topic) -> Lines | None:
    if not (slot := topic.empty(lambda slot: slot.boolean)):
        return None
    values = topic.draw_wish(slot)
    topic.set(slot, values)
    writer, yes = topic.writer, values == ("true",)
    reason = topic.sentence(slot, values) if writer.chance(0.25) else ""
    if writer.chance(0.2):
        question = writer.phrase("agent expects no", ask=topic.ask(slot))
        return question, join(writer.phrase("yes against expectation" if yes else "no as expected"), reason)
    return topic.ask(slot), join(writer.phrase("yes" if yes else "no"), reason)


def not_minding(topic: Topic) -> Lines | None:
    if not (slot := topic.empty(is_choice)):
        return None
    topic.set(slot, Special.ANY)
    name = "any for a slot" if topic.writer.chance(0.2) else "any"
    return topic.ask(slot), topic.writer.phrase(name, **topic.words(slot))


def not_minding_unasked(topic: Topic) -> Lines | None:
    if not (slot := topic.pick(lambda slot: is_choice(slot) and topic.wishes.get(slot.key) is not Special.ANY)):
        return None
    reply = topic.writer.phrase("any for a slot", **topic.words(slot))
    if slot.key in topic.wishes:
        reply = topic.writer.phrase("changes of mind", sentence=reply)
    topic.set(slot, Special.ANY)
    return topic.lead(slot), reply


def not_minding_two(topic: Topic) -> Lines | None:
    first, second = topic.empty(is_choice), topic.empty(is_choice)
    if not first or not second:
        return None
    topic.set(first, Special.ANY)
    topic.set(second, Special.ANY)
    if topic.writer.chance(0.5):
        return topic.lead(), topic.writer.phrase("any for two slots", first=first.noun, second=second.noun)
    nouns = {"first": topic.words(first, agent=True)["noun"], "second": topic.words(second, agent=True)["noun"]}
    return topic.writer.phrase("agent asks two", **nouns), topic.writer.phrase("any for both")


def not_knowing(topic: Topic) -> Lines | None:
    if slot := topic.empty(lambda slot: slot.kind not in NAME_KINDS):
        return topic.ask(slot), topic.writer.phrase("not knowing", **topic.words(slot))
    return None


def ruling_out(topic: Topic) -> Lines | None:
    """Ruling a value out sets nothing."""
    if slot := topic.empty(has_value, is_choice):
        return topic.ask(slot), topic.writer.phrase("ruling out", value=mark(topic.draw(slot)))
    return None


def not_this_but_that(topic: Topic) -> Lines | None:
    if not (slot := topic.empty(is_single, is_choice)):
        return None
    value, other = topic.draw_some(slot, 2)
    topic.set(slot, (value,))
    return topic.ask(slot), topic.writer.phrase("this and not that", value=mark(value), other=mark(other))


def self_repair(topic: Topic) -> Lines | None:
    if not (slot := topic.empty(is_single)):
        return None
    value, slip = topic.draw_some(slot, 2)
    topic.set(slot, (value,))
    start = topic.rng.choice([*slot.say, "{}"]).replace("{}", mark(slip)).rstrip(".?!")
    return topic.ask(slot), topic.writer.phrase("self-repairs", start=start, value=mark(value))


def described_count(topic: Topic) -> Lines | None:
    if not (slot := topic.empty(lambda slot: slot.kind == "count" and not topic.is_open(slot))):
        return None
    name = "counts of people" if mentions(slot, "words for people") else "counts of things"
    count, _, words = topic.rng.choice(phrase_list(name)).partition(" = ")
    topic.set(slot, (count,))
    return topic.ask(slot), words


def spelling_out(topic: Topic) -> Lines | None:
    if not (slot := topic.empty(lambda slot: slot.kind in ("first name", "surname", "person", "city", "username"))):
        return None
    value = topic.draw(slot)
    last = value.split()[-1]
    if not last.isascii() or not last.isalpha():
        return None
    topic.set(slot, (value,))
    letters = topic.rng.choice(["-", " ", ". "]).join(last.upper())
    return topic.ask(slot), topic.writer.phrase("spelling out", value=mark(value), letters=mark(letters))


def same_as_another(topic: Topic) -> Lines | None:
    kinds = [slot.kind for slot in topic.slots.values() if slot.kind and topic.values(slot)]
    slot = topic.empty(lambda slot: slot.kind in kinds and slot.kind not in ("code", "time"))
    source = slot and topic.filled(lambda other: other.kind == slot.kind)
    if not slot or not source:
        return None
    topic.set(slot, topic.values(source))
    return topic.ask(slot), topic.writer.phrase("same as a slot", noun=source.noun)
