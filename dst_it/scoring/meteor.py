"""nltk's METEOR, for one reply at a time."""

import re
from collections.abc import Sequence
from functools import lru_cache

from dst_it.corpus.chats import Pair
from dst_it.errors import UserError, missing_extra


class Meteor:
    """Needs the "uid" extra and WordNet, and says so when it is made without them."""

    name = "METEOR (nltk)"

    def __init__(self) -> None:
        try:
            from nltk.corpus import wordnet
            from nltk.translate.meteor_score import single_meteor_score
        except ImportError:
            raise missing_extra("METEOR", "uid") from None
        try:
            wordnet.ensure_loaded()
        except LookupError:
            raise UserError("METEOR needs WordNet: run python -m nltk.downloader wordnet omw-1.4") from None
        self.score = lru_cache(65536)(lambda reference, reply: single_meteor_score(words(reference), words(reply)))

    def scores(self, pairs: Sequence[Pair], replies: Sequence[str]) -> list[float]:
        """Score generated replies.

        Args:
            pairs: The contexts, each with its reference reply.
            replies: The generated reply to each.

        Returns:
            Each reply's METEOR, from 0 to 1.
        """
        return [self.score(pair.reply.text, reply) for pair, reply in zip(pairs, replies, strict=True)]


def words(text: str) -> list[str]:
    """nltk's tokens. Sentences are split at end punctuation, which spares the download of Punkt."""
    from nltk import word_tokenize

    return [word for part in re.split(r"(?<=[.!?])\s+", text) for word in word_tokenize(part, preserve_line=True)]
