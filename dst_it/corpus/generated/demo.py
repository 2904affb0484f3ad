"""The demo corpus: a few generated dialogues under a dozen plain schemas. It shows that the pipeline works."""

from functools import cache
from pathlib import Path
from random import Random

from dst_it.corpus.dialogue import Dialogue
from dst_it.corpus.generated.composer import compose
from dst_it.corpus.generated.reader import read_domains
from dst_it.corpus.generated.variants import Variant, plain_variant
from dst_it.corpus.generated.wording import Writer
from dst_it.corpus.schema import Schema

DEMO_FILE = Path(__file__).parent / "demo.yaml"
HELD_OUT = "flowers"

_PER_DOMAIN = {"train": 30, "validation": 2, "test": 4}
_HELD_OUT_PER_SPLIT = 30
_SCENE_SHARE = 0.15


@cache
def _variants() -> list[Variant]:
    return [plain_variant(entry) for entry in read_domains([DEMO_FILE])]


def demo_schema() -> Schema:
    return Schema(tuple(variant.domain for variant in _variants()))


@cache
def demo_dialogues() -> dict[str, tuple[Dialogue, ...]]:
    """By split. Each split has every domain, and each dialogue has one."""
    return {
        split: tuple(
            _dialogue(f"{variant.domain.name}-{split}-{number}", variant)
            for variant in _variants()
            for number in range(_HELD_OUT_PER_SPLIT if variant.domain.name == HELD_OUT else count)
        )
        for split, count in _PER_DOMAIN.items()
    }


def _dialogue(id: str, variant: Variant) -> Dialogue:
    # Each of Faker's locales takes time to load.
    return compose(id, [variant], Writer(Random(id), international=False), _SCENE_SHARE)
