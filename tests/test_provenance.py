import time
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

import pytest

from dst_it import UserError
from dst_it.prompts import SlotSampler, run_format
from dst_it.prompts.formats import Changes, Compact
from dst_it.provenance import describe


def reads_a_flag(count):
    flags = Namespace(count=count, unused=time.time())

    class Sampler(SlotSampler):
        def draw(self, domain, rng):
            return domain.with_slots(domain.slots[: flags.count])

    return Sampler()


class Constructed(SlotSampler):
    def __init__(self, count):
        self.most = count + 1
        self.began = time.time()


def closes_over(value):
    return lambda outputs: [outputs == value for _ in range(2)]


@pytest.mark.parametrize(
    ("make", "first", "second"),
    [(reads_a_flag, 1, 2), (Constructed, 1, 2), (closes_over, "sum", "mean"), (closes_over, [1, 2.0], [1, 3.0])],
)
def test_objects_are_described_alike_only_when_they_were_made_alike(make, first, second):
    assert describe(make(first)) == describe(make(first)) != describe(make(second))


@dataclass(frozen=True)
class WithFields(Compact):
    words: tuple[str, ...] = ("a",)
    file: Path = Path("a.txt")


def test_a_formats_fields_come_back_in_their_types_and_other_values_are_refused():
    trained = WithFields(words=("a", "b"), file=Path("b.txt"))
    assert run_format(trained.to_json(), WithFields()) == trained
    with pytest.raises(UserError, match="words set to"):
        run_format(trained.to_json(), WithFields(words=("c",)))


def test_a_format_may_have_a_constructor_of_its_own():
    class Signed(Changes):
        def __init__(self, signature):
            super().__init__()
            self.signature = signature

    shortened = Signed("B").within(100)
    assert (shortened.signature, shortened.context) == ("B", 75)
