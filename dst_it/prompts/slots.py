"""Slot order and count: PCDST's two draws for training, and the orders that are tested."""

import copy
import random
from collections.abc import Collection
from dataclasses import dataclass, replace

from dst_it.corpus import Domain
from dst_it.errors import UserError

TESTS = ("A", "B", "reversed", "schema")

_CHANGED_KEPT = 0.9
_SET_ELSEWHERE_ODDS = 3


@dataclass(frozen=True)
class SlotSampler:
    """Draws the order and the number of the slots that a training example asks for.

    Args:
        shuffle: Put the n slots in a random order, and not in alphabetical order.
        alpha: The probability of keeping only the first k of them, with k uniform from 1 to n - 1.
    """

    shuffle: bool = True
    alpha: float = 0.4

    def __post_init__(self) -> None:
        if not 0 <= self.alpha <= 1:
            raise UserError(f"alpha is a probability from 0 to 1, not {self.alpha}.")

    def draw(self, domain: Domain, rng: random.Random) -> Domain:
        """`domain` with the slots to ask for, in order. Every format's draw ends here, so a subclass overrides this."""
        slots = list(domain.alphabetical().slots)
        if self.shuffle:
            rng.shuffle(slots)
        if len(slots) > 1 and rng.random() < self.alpha:
            del slots[rng.randint(1, len(slots) - 1) :]
        return domain.with_slots(slots)

    def draw_around(
        self, domain: Domain, changed: Collection[str], set_elsewhere: Collection[str], rng: random.Random
    ) -> Domain:
        """A draw for a turn that changes some slots. It shuffles allowed values too.

        With probability `alpha` it keeps only most of the changed slots and two or three others. Those that the
        dialogue sets elsewhere are likelier, since their values are there to be mistaken for a change.
        """
        slots = list(domain.slots)
        if rng.random() < self.alpha:
            others = [slot for slot in slots if slot.name not in changed]
            others.sort(key=lambda slot: rng.expovariate(_SET_ELSEWHERE_ODDS if slot.name in set_elsewhere else 1))
            kept = [slot for slot in slots if slot.name in changed and rng.random() < _CHANGED_KEPT]
            slots = kept + others[: rng.randint(2, 3)] or slots
        if self.shuffle:
            slots = [replace(slot, values=tuple(rng.sample(slot.values, len(slot.values)))) for slot in slots]
        # The count is settled, so `draw` must not cut it again. Not `replace`: a subclass may have its own __init__.
        uncut = copy.copy(self)
        object.__setattr__(uncut, "alpha", 0.0)
        return uncut.draw(domain.with_slots(slots), rng)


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
