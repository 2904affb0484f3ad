"""A corpus of short orders, put together from a model-written phrase book. It is plain enough for tiny models."""

import random
from functools import cache
from pathlib import Path

import yaml

from dst_it.corpus.dialogue import Dialogue, Slots, Turn
from dst_it.corpus.domain import Domain, Slot
from dst_it.corpus.prepared import Corpus, write_corpus
from dst_it.corpus.schema import Schema

HELD_OUT = "pizza"
_PER_DOMAIN = {"train": 40, "validation": 2, "test": 4}
_HELD_OUT_PER_SPLIT = 30


def prepare_orders(out) -> Corpus:
    return write_corpus(out, orders_schema(), orders_dialogues(), name="orders", source="model-written")


@cache
def _phrase_book() -> dict:
    return yaml.load((Path(__file__).parent / "orders.yaml").read_text("utf-8"), yaml.BaseLoader)


def orders_schema() -> Schema:
    def slot(name: str, entry: dict) -> Slot:
        return Slot(name, entry["is"], tuple(entry.get("one of", ())))

    domains = _phrase_book()["domains"].items()
    return Schema(tuple(Domain(name, tuple(slot(*item) for item in d["slots"].items())) for name, d in domains))


def orders_dialogues() -> dict[str, list[Dialogue]]:
    return {
        split: [
            _dialogue(f"{domain}-{split}-{number}", domain)
            for domain in _phrase_book()["domains"]
            for number in range(_HELD_OUT_PER_SPLIT if domain == HELD_OUT else count)
        ]
        for split, count in _PER_DOMAIN.items()
    }


def _dialogue(name: str, domain: str) -> Dialogue:
    rng, book = random.Random(name), _phrase_book()
    slots = book["domains"][domain]["slots"]
    state: Slots = {}

    def tell(slot: str) -> str:
        values = slots[slot].get("one of") or slots[slot]["such as"]
        state[slot] = rng.choice([value for value in values if value != state.get(slot)])
        return rng.choice(slots[slot]["say"]).replace("_", state[slot])

    to_tell = rng.sample(list(slots), rng.randint(2, len(slots)))
    opening = rng.choice(book["domains"][domain]["open"])
    if rng.random() < 0.75:
        opening += " " + tell(to_tell.pop())
    turns = [Turn("", opening, {domain: dict(state)} if state else {})]
    while to_tell:
        slot = to_tell.pop()
        system = slots[slot]["ask"] if rng.random() < 0.6 else rng.choice(book["go on"])
        user = tell(slot) + (" " + tell(to_tell.pop()) if to_tell and rng.random() < 0.25 else "")
        turns.append(Turn(system, user, {domain: dict(state)}))
    if rng.random() < 0.25:
        user = rng.choice(book["change"]) + " " + tell(rng.choice(list(state)))
        turns.append(Turn(rng.choice(book["go on"]), user, {domain: dict(state)}))
    return Dialogue(name, (domain,), tuple(turns))
