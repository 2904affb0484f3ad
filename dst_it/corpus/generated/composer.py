"""Puts a dialogue together from scenes and moves."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from dst_it.corpus.dialogue import Dialogue
from dst_it.corpus.generated.draft import Draft
from dst_it.corpus.generated.moves import Lines, answers, asides, crossings, offers, revisions
from dst_it.corpus.generated.scenes import play
from dst_it.corpus.generated.styles import Style
from dst_it.corpus.generated.text import join
from dst_it.corpus.generated.topic import Topic, Unusable
from dst_it.corpus.generated.variants import Variant
from dst_it.corpus.generated.wording import Writer
from dst_it.errors import UserError

Move = Callable[[Topic], Lines | None]

# A move that does not fit the state is passed over, so one that seldom fits has a high weight.
ASKED: dict[Move, float] = {
    answers.answer: 14,
    answers.answer_with_more: 2,
    answers.answer_two: 2,
    answers.volunteer: 4,
    answers.answer_another: 2.5,
    answers.yes_or_no: 9,
    answers.not_minding: 4,
    answers.not_minding_two: 1,
    answers.not_knowing: 2,
    answers.ruling_out: 2,
    answers.not_this_but_that: 2,
    answers.self_repair: 2,
    answers.described_count: 10,
    answers.spelling_out: 2,
    answers.same_as_another: 5,
    offers.accept: 4,
    offers.counter: 2,
    offers.accept_package: 4,
    offers.pick_from_list: 6,
    asides.recall: 2,
    asides.ask_back: 1,
}
"""Moves that need an empty slot."""
UNASKED: dict[Move, float] = {
    answers.not_minding_unasked: 1.5,
    offers.refuse: 3,
    offers.accept_swap: 1.5,
    offers.read_back: 3,
    offers.change_on_read_back: 1.5,
    revisions.correct: 7,
    revisions.correct_last: 3,
    revisions.go_back: 8,
    revisions.start_minding: 4,
    revisions.remove: 5,
    revisions.remove_two: 0.5,
    revisions.keep: 1.2,
    revisions.adjust_count: 5,
    revisions.edit_list: 16,
    asides.hear_details: 2,
    asides.ask_about: 2.5,
    asides.ramble: 1.5,
}
_ATTEMPTS = 200


def compose(id: str, variants: Sequence[Variant], writer: Writer, scene_share: float) -> Dialogue:
    """A dialogue over the variants, in which each plays a scene with the probability `scene_share`."""
    with_scene = [variant.plays_scenes and writer.chance(scene_share) for variant in variants]
    for attempt in range(_ATTEMPTS):
        with suppress(Unusable):
            # Under some variants no scene has clear labels.
            return _Composer(variants, writer).compose(id, [wanted and attempt < 20 for wanted in with_scene])
    raise UserError(f'no dialogue can be made for "{variants[0].entry.key}"; give its slots more values.')


class _Composer:
    def __init__(self, variants: Sequence[Variant], writer: Writer) -> None:
        self.writer = writer
        self.rng = writer.rng
        self.topics = [Topic(variant, writer) for variant in variants]
        self.draft = Draft(self.topics, writer, Style.draw(self.rng))
        self.begun: list[Topic] = []
        """Those that the dialogue has come to, with the current one last."""

    def compose(self, id: str, with_scene: Sequence[bool]) -> Dialogue:
        alone = len(self.topics) == 1
        if self.writer.chance(0.05):
            self.draft.add(self._greeting(), self.writer.phrase("hellos"), None)
        for topic, plays in zip(self.topics, with_scene, strict=True):
            if plays and topic.variant.entry.scenes:
                goes_on = not alone or self.writer.chance(0.35)
                self._play_scene(topic, goes_on)
                if not goes_on:
                    return self.draft.dialogue(id)
                moves = self.rng.randint(1, 2) if alone else self.rng.randint(0, 1)
            else:
                self._open(topic)
                moves = self.rng.randint(1, 6) if alone else self.rng.randint(1, 3)
            for _ in range(moves):
                self._move(topic)
                if len(topic.wishes) == len(topic.slots) and self.writer.chance(0.4):
                    break  # Only revisions are left.
        for _ in range(0 if alone else self.rng.choice([0, 1, 1, 2])):
            self._return_to(self.rng.choice(self.begun[:-1]))
        if self.writer.chance(0.35):
            self._close()
        return self.draft.dialogue(id)

    def _greeting(self) -> str:
        """What the agent says before a new topic: at the start of a dialogue, often nothing."""
        if self.begun:
            return self.writer.phrase("agent wraps up")
        return self.writer.phrase("agent invites") if self.draft.turns else self.writer.sometimes(0.4, "agent greets")

    def _open(self, topic: Topic, count: int | None = None) -> None:
        count = self.rng.choice([0, 1, 1, 2, 2, 3, 4]) if count is None else count
        user = answers.opening(topic, count, named=len(self.topics) > 1 or self.writer.chance(0.85))
        if self.begun:
            user = self.writer.phrase("new topics", sentence=user)
        elif self.writer.chance(0.08):
            user = join(asides.user_aside(topic), user)
        self.draft.add(self._greeting(), user, topic)
        self.begun.append(topic)

    def _play_scene(self, topic: Topic, goes_on: bool) -> None:
        scene = self.rng.choice(topic.variant.entry.scenes)
        if self.begun:
            self._open(topic, count=0)  # The scene's own first line may not say what it is about.
        else:
            self.begun.append(topic)
        for index, (agent, user, about) in enumerate(play(scene, topic, with_farewell=not goes_on)):
            self.draft.add(agent if index else self._scene_opening(agent), user, about)

    def _scene_opening(self, agent: str) -> str:
        """The agent's first line of a scene, which may have none, fitted to what came before."""
        writer = self.writer
        if len(self.begun) > 1:
            return join(writer.phrase("agent hands over"), agent) if agent else writer.phrase("agent listens")
        return agent or (writer.phrase("agent invites") if self.draft.turns else writer.sometimes(0.2, "agent greets"))

    def _move(self, topic: Topic) -> None:
        writer = self.writer
        if writer.chance(0.03):
            self.draft.add(writer.phrase("agent pauses"), writer.phrase("small talk"), None)
            return
        moves = ASKED | UNASKED | {partial(revisions.start_over, alone=len(self.topics) == 1): 1.2}
        for other in self.begun[:-1]:
            moves |= {partial(crossings.carry_over, source=other): 60, partial(crossings.tell_both, other=other): 4}
        move, (agent, user) = self._first_that_fits(moves, topic)
        is_plain = move in ASKED and not any(other.touched for other in self.begun[:-1])
        if is_plain and writer.chance(0.15):
            user = join(user, self._one_more(topic))
        elif writer.chance(0.05):
            user = join(user, asides.user_aside(topic))
        if move in ASKED and writer.chance(0.15):
            agent = join(asides.agent_aside(topic), agent)
        elif move in ASKED and move is not answers.volunteer and topic.just_set:
            agent = join(writer.sometimes(0.4, "agent acknowledges"), agent)
        # These are about the topic only if they set something, which the draft sees for itself.
        self.draft.add(agent, user, None if move in (asides.ramble, asides.hear_details) else topic)

    def _first_that_fits(self, moves: dict[Move, float], topic: Topic) -> tuple[Move, Lines]:
        while True:
            move = self.rng.choices(list(moves), list(moves.values()))[0]
            if lines := move(topic):
                return move, lines
            del moves[move]
            for other in self.topics:
                other.mentioned.clear()

    def _one_more(self, topic: Topic) -> str:
        """A further sentence for the user's turn: another value, or a revision of an earlier one."""
        if self.writer.chance(0.7):
            sentence = topic.tell_more()
        else:
            lines = self.rng.choice([revisions.correct, revisions.remove, answers.not_minding_unasked])(topic)
            sentence = lines[1] if lines else ""
        return sentence and self.writer.phrase("additions", sentence=sentence)

    def _return_to(self, topic: Topic) -> None:
        moves: dict[Move, float] = {
            revisions.correct: 5,
            answers.volunteer: 4,
            revisions.remove: 2,
            revisions.edit_list: 3,
            answers.not_minding_unasked: 1,
            asides.ask_about: 1,
            asides.ramble: 0.01,  # It always fits.
        }
        _, (_, sentence) = self._first_that_fits(moves, topic)
        user = self.writer.phrase("returns", subject=topic.subject, sentence=sentence)
        self.draft.add(self.begun[-1].lead(), user, topic)
        self.begun.remove(topic)
        self.begun.append(topic)
        if self.writer.chance(0.4):
            self._move(topic)

    def _close(self) -> None:
        aside = asides.agent_aside(self.begun[-1]) if self.writer.chance(0.4) else ""
        self.draft.add(join(aside, self.writer.phrase("agent wraps up")), self.writer.phrase("goodbyes"), None)
