"""Instruction examples: a turn of a dialogue, and the slots that are asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dst_it.corpus import Dialogue, Domain, Slots, Turn
from dst_it.corpus.chats import Utterance
from dst_it.prompts.history import History, HistoryModels, Selection, View
from dst_it.prompts.slots import order_for_test


@dataclass(frozen=True)
class Example:
    """One turn of a dialogue, asked about one domain."""

    dialogue: Dialogue
    turn: int
    domain: Domain
    """Holds only the slots that are asked for, in the order that they are asked."""
    shown: History | None = None
    """What a view shows of the dialogue; None for the full history."""

    @property
    def history(self) -> History:
        """What the prompt shows of the dialogue, up to this turn."""
        return self.shown or History(self.dialogue.turns[: self.turn + 1])

    def after(self, previous: Slots) -> "Example":
        """With only the latest exchange, and `previous` as the state before it."""
        return replace(self, shown=History([self.dialogue.turns[self.turn]], whole=False, previous=previous))

    @property
    def gold(self) -> Slots:
        """The domain's labelled state after this turn."""
        return self.dialogue.turns[self.turn].state.get(self.domain.name, {})


def ordered_examples(dialogue: Dialogue, domain: Domain, test: str = "A") -> list[Example]:
    """Every turn of a dialogue, with all of the domain's slots in a test's order."""
    turns = range(len(dialogue.turns))
    return [Example(dialogue, turn, order_for_test(test, domain, dialogue.id, turn)) for turn in turns]


def viewed_for_training(
    examples: Sequence[Example], view: View, history_models: HistoryModels | None
) -> Sequence[Example]:
    """As `viewed`, but the previous state is the gold one."""
    if not view.shows_state:
        return viewed(examples, view, history_models)
    return [example.after(replace(example, turn=example.turn - 1).gold if example.turn else {}) for example in examples]


def viewed(examples: Sequence[Example], view: View, history_models: HistoryModels | None) -> Sequence[Example]:
    """Each with its history as `view` shows it. The latest utterance is the user's. Reads no state."""
    if view.kind == "full":
        return examples
    contexts = [_utterances(example.history.turns) for example in examples]
    histories = map(_history, contexts, view.see(contexts, history_models))
    return [replace(example, shown=history) for example, history in zip(examples, histories, strict=True)]


def _utterances(turns: Sequence[Turn]) -> list[Utterance]:
    said = [Utterance(speaker, text) for turn in turns for speaker, text in ((1, turn.system), (0, turn.user))]
    return [*(utterance for utterance in said[:-1] if utterance.text), said[-1]]


def _history(context: Sequence[Utterance], selection: Selection) -> History:
    kept = (context[index] for index in (*selection.kept, -1))
    turns: list[Turn] = []
    for said in kept:
        if said.speaker == 1:
            turns.append(Turn(said.text, ""))
        elif turns and not turns[-1].user:
            turns[-1] = Turn(turns[-1].system, said.text)
        else:
            turns.append(Turn("", said.text))
    return History(turns, whole=False, summary=selection.summary)
