"""The names of the splits, and the one way in which dialogues are held back for them."""

from collections.abc import Callable, Hashable, Sequence

from dst_it.corpus.dialogue import D, sample
from dst_it.errors import UserError

_SPELLINGS = {
    "train": ("train", "training"),
    "validation": ("validation", "valid", "val", "dev", "development"),
    "test": ("test", "testing"),
}


def split_named(name: str) -> str | None:
    """The split that the whole of `name` stands for, as "dev" does for "validation"."""
    return next((split for split, names in _SPELLINGS.items() if name.strip().lower() in names), None)


def check_held_back(share: float) -> None:
    if not 0 <= share <= 0.5:
        raise UserError(f"--held-back is a share from 0 to 0.5, not {share}.")


def hold_back(
    dialogues: Sequence[D], text: Callable[[D], Hashable], share: float, seed: int, held: Sequence[str], rest: str
) -> dict[str, list[D]]:
    """Split by dialogue, with word-for-word copies on one side so that none is both trained on and tested.

    Args:
        dialogues: What to split. Each split keeps their order.
        text: Gives what the copies of a dialogue have in common.
        share: The share of the distinct dialogues that each of `held` gets.
        seed: With the dialogues' ids, it alone decides the draw.
        held: The names of the splits to draw, in the order of drawing.
        rest: The name of the split that gets all the others.

    Returns:
        The dialogues of each split, by its name.
    """
    first_copies: dict[Hashable, D] = {}
    originals = [first_copies.setdefault(text(dialogue), dialogue) for dialogue in dialogues]
    size = max(round(share * len(first_copies)), 1 if share and len(first_copies) >= 3 else 0)
    sides: dict[str, str] = {}
    for number, name in enumerate(held, 1):
        # A smaller sample lies inside a larger one, so each split takes what its sample adds.
        for dialogue in sample(first_copies.values(), number * size, seed):
            sides.setdefault(dialogue.id, name)
    splits: dict[str, list[D]] = {name: [] for name in (*held, rest)}
    for dialogue, original in zip(dialogues, originals, strict=True):
        splits[sides.get(original.id, rest)].append(dialogue)
    return splits
