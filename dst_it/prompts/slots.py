"""Slot order and count: PCDST's two draws for training, and the orders that are tested."""

import random
from dataclasses import dataclass

from dst_it.corpus import Domain
from dst_it.errors import UserError

TESTS = ("A", "B", "reversed", "schema")


@dataclass(frozen=True)
class SlotSampler:
    """Shuffles the n slots, and with probability `alpha` keeps only the first k, uniform in 1..n-1."""

    shuffle: bool = True
    alpha: float = 0.4

    def __post_init__(self) -> None:
        if not 0 <= self.alpha <= 1:
            raise UserError(f"alpha is a probability from 0 to 1, not {self.alpha}.")

    def draw(self, domain: Domain, rng: random.Random) -> Domain:
        slots = list(domain.alphabetical().slots)
        if self.shuffle:
            rng.shuffle(slots)
        if len(slots) > 1 and rng.random() < self.alpha:
            del slots[rng.randint(1, len(slots) - 1) :]
        return domain.with_slots(slots)


def order_for_test(test: str, domain: Domain, dialogue_id: str, turn: int) -> Domain:
    """Test_A is alphabetical. Test_B is random for each example, and the same for every model."""
    match test:
        case "A":
            return domain.alphabetical()
        case "B":
            return SlotSampler(alpha=0).draw(domain, random.Random(f"B/{dialogue_id}/{domain.name}/{turn}"))
        case "reversed":
            return domain.with_slots(reversed(domain.alphabetical().slots))
        case "schema":
            return domain
    raise UserError(f'unknown test "{test}"; choose from {", ".join(TESTS)}.')
