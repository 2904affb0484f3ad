"""Which domains, of one corpus or of two, are about the same thing."""

import re

_TOPICS = {
    "bus": "train",
    "buses": "train",
    "hotels": "hotel",
    "restaurants": "restaurant",
    "ridesharing": "taxi",
    "trains": "train",
    "travel": "attraction",
}


def topic(domain: str) -> str:
    """SGD's Hotels_1 and Hotels_2 have the topic of MultiWOZ's hotel. Any other name is its own topic."""
    name = re.sub(r"_\d+$", "", domain.casefold())
    return _TOPICS.get(name, name)
