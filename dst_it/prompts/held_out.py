"""The filter that keeps a domain's labels out of training."""

from collections.abc import Sequence
from dataclasses import dataclass

from dst_it.corpus import Corpus, Dialogue
from dst_it.errors import UserError


@dataclass(frozen=True)
class HeldOut:
    """What training must not see.

    Args:
        domain: The domain that is neither trained on nor used to pick a checkpoint.
        leave_out: More domains that no corpus trains on, nor on any of their topics.
        drop_mixed: Also drop the dialogues that mix one of these domains with others.
        keep_overlap: Train on other domains of the held-out one's topic after all.
        few_shot: The share of the held-out domain's training dialogues to train on after all.
    """

    domain: str | None = None
    leave_out: Sequence[str] | None = None
    drop_mixed: bool = False
    keep_overlap: bool = False
    few_shot: float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= self.few_shot <= 1:
            raise UserError(f"few_shot is a share from 0 to 1, not {self.few_shot}.")
        if self.few_shot and not self.domain:
            raise UserError("few_shot is a share of the held-out domain; name one with --held-out.")

    def name_in(self, corpus: Corpus) -> str | None:
        """The domain's name as `corpus` spells it."""
        return corpus.schema[self.domain].name if self.domain else None

    def source(self, corpus: Corpus) -> Corpus:
        """The source domains of the corpus that the held-out domain belongs to."""
        return corpus.without(self.domain, self.drop_mixed, self.keep_overlap).apart_from(self.leave_out)

    def mixed_source(self, other: Corpus) -> Corpus:
        """The source domains of another corpus."""
        return other.apart_from(self.domain, self.drop_mixed, self.keep_overlap).apart_from(self.leave_out)

    def shots(self, corpus: Corpus, seed: int) -> list[Dialogue]:
        """The held-out domain's dialogues that `few_shot` lets in."""
        return corpus.share_of(self.domain, self.few_shot, seed) if self.domain and self.few_shot else []
