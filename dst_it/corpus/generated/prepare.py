"""Writes a corpus of generated dialogues."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from dst_it.corpus.dialogue import Dialogue
from dst_it.corpus.generated.composer import compose
from dst_it.corpus.generated.reader import read_domains
from dst_it.corpus.generated.variants import Variant, draw_variants
from dst_it.corpus.generated.wording import Writer
from dst_it.corpus.prepared import Corpus, write_corpus
from dst_it.corpus.schema import Schema
from dst_it.errors import UserError
from dst_it.files import PathLike, checksum

DOMAIN_FILES = tuple(sorted((Path(__file__).parent / "domains").glob("*.yaml")))

_VARIANTS = 6
_SCENE_SHARE = 0.46
_SHARE_WITH_SEVERAL_DOMAINS = 0.2
_HELD_OUT_DOMAINS = 0.03
_HELD_OUT_DIALOGUES = 0.02


def prepare_generated(out: PathLike, dialogues: int = 20_000, seed: int = 42) -> Corpus:
    """Generate dialogues under made-up schemas, and write them as a prepared corpus.

    Args:
        out: The folder to write.
        dialogues: The size of the training split. The other two splits have a fiftieth as many each, and at least
            10, about made-up domains of their own, which the manifest lists as `unseen`.
        seed: Decides the schemas, the splits and the dialogues.
    """
    if dialogues < 1:
        raise UserError(f"cannot generate {dialogues} dialogues; ask for 1 or more.")
    families = draw_variants(read_domains(DOMAIN_FILES), _VARIANTS, seed)
    variants = [variant for family in families for variant in family]

    Random(f"{seed}/splits").shuffle(families)
    held = max(3, round(_HELD_OUT_DOMAINS * len(families)))
    few = max(10, round(_HELD_OUT_DIALOGUES * dialogues))
    splits = {
        "train": _split("train", families[2 * held :], dialogues, seed),
        "validation": _split("validation", families[:held], few, seed),
        "test": _split("test", families[held : 2 * held], few, seed),
    }
    return write_corpus(
        out,
        Schema(tuple(variant.domain for variant in variants)),
        splits,
        name="generated",
        source="generated from bundled, model-written domains",
        checksum=checksum(*DOMAIN_FILES),
        seed=seed,
        unseen=[variant.domain.name for family in families[: 2 * held] for variant in family],
        topics={variant.domain.name: variant.entry.key for variant in variants},
    )


def _split(name: str, families: Sequence[Sequence[Variant]], count: int, seed: int) -> list[Dialogue]:
    """Each made-up domain leads a dialogue in turn, so they are evenly used."""
    rng = Random()
    writer = Writer(rng)
    dialogues = []
    for number in range(count):
        rng.seed(f"{seed}/{name}/{number}")
        chosen = [families[number % len(families)]]
        if writer.chance(_SHARE_WITH_SEVERAL_DOMAINS):
            others = [family for family in families if family is not chosen[0]]
            chosen += rng.sample(others, rng.choice([1, 1, 1, 2]))
        variants = [rng.choice(family) for family in chosen]
        dialogues.append(compose(f"generated-{name}-{number}", variants, writer, _SCENE_SHARE))
    return dialogues
