"""What a Tracker asks of a model, wherever that model runs."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from dst_it.corpus import Domain
from dst_it.prompts import Format, Reading
from dst_it.prompts.requests import Request, Response
from dst_it.scoring.explanation import Explanation

if TYPE_CHECKING:
    from dst_it.models.prompt_tokenizer import PromptTokenizer


@dataclass
class Carryover:
    """What one turn hands to the next turn's request about the same slots."""

    dropped_turns: int = 0
    values: dict[str, tuple[int, ...]] | None = None
    """The tokens of each value of the latest answer, filled in as they are decided."""
    reading: Reading = field(default_factory=Reading)
    """The state after the latest turn."""
    explanation: dict[str, Explanation] | None = None
    """Of that state's slots, if it was asked for."""


Carryovers = defaultdict[tuple[str, frozenset[str]], Carryover]
"""Those of one dialogue."""


def carryover_of(carryovers: Carryovers, domain: Domain) -> Carryover:
    return carryovers[domain.name, frozenset(domain.slot_names)]


@dataclass(frozen=True, eq=False)
class PendingRequest:
    request: Request
    carryovers: Carryovers
    explain: bool = False
    """Whether the response should name a runner-up, where decoding knows one."""


NextRequest = Callable[[], PendingRequest | None]
"""Gives None when it has no request for now. A response may give it more."""


class Backend(Protocol):
    @property
    def format(self) -> Format: ...

    @property
    def prompt_tokenizer(self) -> "PromptTokenizer | None":
        """None for a server whose tokenizer is unknown."""

    settings: dict[str, Any]
    """Whatever can change a prediction; it is stamped on results."""
    width: int
    """How many requests at once keep it busy."""

    def respond(self, next_request: NextRequest) -> Iterator[tuple[PendingRequest, Response]]:
        """Each request as it is answered, until none is under way and there is no next one."""
