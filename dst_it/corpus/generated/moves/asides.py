"""Talk that holds values and sets none."""

from dst_it.corpus.generated.entries import NAME_KINDS
from dst_it.corpus.generated.moves import Lines
from dst_it.corpus.generated.phrases import phrase_book, phrase_list
from dst_it.corpus.generated.text import MARKED, choose, join, mark
from dst_it.corpus.generated.topic import Topic, has_value, is_choice, is_single


def _aside(topic: Topic, speaker: str) -> tuple[str, str]:
    """A kind, most often one that a slot has too, and a remark that holds a value of it."""
    kinds = [slot.kind for slot in topic.slots.values()] * 3 + ["person", "code", "phone", "amount", "time"]
    kinds = ["person" if kind in NAME_KINDS else kind for kind in kinds]
    kind = topic.rng.choice([kind for kind in kinds if f"{speaker} {kind}" in phrase_book()])
    return kind, topic.writer.phrase(f"{speaker} {kind}")


def agent_aside(topic: Topic) -> str:
    return _aside(topic, "agent's own")[1]


def user_aside(topic: Topic) -> str:
    return _aside(topic, "passing")[1]


def hear_details(topic: Topic) -> Lines | None:
    """The agent gives its own details, and the user may repeat them."""
    kind, aside = _aside(topic, "agent's own")
    value = mark(MARKED.findall(aside)[0])
    return aside, topic.writer.phrase("greeting by name" if kind == "person" else "taking note", value=value)


def ask_about(topic: Topic) -> Lines | None:
    if not (slot := topic.pick(lambda slot: has_value(slot) and is_choice(slot) and topic.spare(slot))):
        return None
    return topic.lead(slot), topic.writer.phrase("idle questions", **topic.words(slot, (topic.draw(slot),)))


def ask_back(topic: Topic) -> Lines | None:
    if slot := topic.empty():
        return topic.ask(slot), topic.writer.phrase("questions back", **topic.words(slot))
    return None


def recall(topic: Topic) -> Lines | None:
    """A value from the past or of someone else, and perhaps then the user's own."""
    if not (slot := topic.empty(is_single, lambda slot: slot.kind not in NAME_KINDS)):
        return None
    past, value = topic.draw_some(slot, 2)
    reply = topic.writer.phrase("recollections" if is_choice(slot) else "outdated facts", **topic.words(slot, (past,)))
    if topic.writer.chance(0.4):
        return topic.ask(slot), join(reply, topic.writer.phrase("not knowing yet"))
    topic.set(slot, (value,))
    return topic.ask(slot), join(reply, topic.writer.phrase("but now", value=mark(value)))


def ramble(topic: Topic) -> Lines | None:
    """Values among sentences that have nothing to do with them; now and then, 150 words or more."""
    rng = topic.rng
    count = rng.randint(10, 17) if rng.random() < 0.15 else rng.randint(2, 4)
    sentences = [choose(sentence, rng) for sentence in rng.sample(phrase_list("rambling"), count)]
    told = [user_aside(topic), *(topic.tell_more() for _ in range(rng.choice([0, 1, 1, 2, 3])))]
    for sentence in told:
        sentences.insert(rng.randint(0, len(sentences)), sentence)
    return topic.writer.phrase("agent prompts"), join(*sentences)
