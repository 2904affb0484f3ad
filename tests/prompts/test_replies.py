import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it import UserError
from dst_it.corpus.chats import Conversation, Pair, Utterance
from dst_it.prompts import get_view
from dst_it.prompts.replies import MANUAL, Instance, exemplar_picker, instances, parse_template, reply_in

VIEWS = ["full", "none", "recent-1", "recent-4", "semantic-2", "summary"]


def utterances(texts):
    return tuple(Utterance(index % 2, text) for index, text in enumerate(texts))


LETTERS = Conversation("letters", utterances("ABCDEFG"), background=("skis", "runs"))
OTHER = Conversation("other", utterances("XY"))


class Echo:
    """Its summary is the whole document, so whatever a summariser would be shown ends up in the prompt."""

    def __init__(self, **angles):
        self.angles = angles

    def vectors(self, encoder, texts):
        angles = np.radians([self.angles.get(encoder, {}).get(text, 90) for text in texts])
        return np.stack([np.cos(angles), np.sin(angles)], axis=1)

    def summaries(self, summarizer, documents):
        return [" ".join(lines) for lines in documents]


def instance(pair, view, others=None, history_models=None, background=""):
    exemplars = others and exemplar_picker([pair.conversation, *others], 0)
    return next(instances([pair], get_view(view, ["a", "b"], "s"), history_models or Echo(), background, exemplars))


def test_the_exemplar_of_abcdefg_is_the_same_dialogue_one_utterance_earlier_with_speakers_swapped():
    template = parse_template(
        "Role\n{exemplar}\nP1 {background1}\nP2 {background2}\n{history}\nPerson1: {latest}\nPerson2:", ""
    )
    assert template.fill(instance(Pair(LETTERS, 6), "recent-4", [OTHER], background="s")).split("\n") == [
        "Role",
        *["P1 skis", "P2 runs", "Person1: A", "Person2: B", "Person1: C", "Person2: D", "Person1: E", "Person2: F"],
        *["P1 runs", "P2 skis", "Person1: B", "Person2: C", "Person1: D", "Person2: E", "Person1: F", "Person2:"],
    ]


def test_a_first_pair_borrows_its_exemplar_from_other_people():
    later = Conversation("letters", utterances("HI"), LETTERS.utterances, part="session_3")
    assert instance(Pair(LETTERS, 1), "full", [later] * 20 + [OTHER]).exemplar == (
        Instance("X", "the conversation so far", []),
        "Y",
    )
    with pytest.raises(UserError, match="only one"):
        exemplar_picker([LETTERS, later], 0)


def test_full_is_all_of_the_history_and_does_not_repeat_the_latest_utterance():
    session = Conversation("c", utterances("DEF"), utterances("ABC"))
    prompt = MANUAL.fill(instance(Pair(session, 2), "full"))
    assert re.findall(r"Person(\d): (\w)", prompt) == [("2", "A"), ("1", "B"), ("2", "C"), ("2", "D"), ("1", "E")]
    assert "Here is" not in MANUAL.fill(instance(Pair(session, 2), "none"))


def test_semantic_takes_the_mean_of_two_encoders_cosines_and_keeps_dialogue_order():
    # Cosines with F. Encoder a alone would pick A and D, and b alone C and B.
    history_models = Echo(
        a={"F": 0, "A": 0, "B": 40, "C": 180, "D": 20}, b={"F": 0, "A": 180, "B": 20, "C": 0, "D": 30}
    )
    assert instance(Pair(LETTERS, 6), "semantic-2", history_models=history_models).history == [
        "Person1: B",
        "Person1: D",
    ]


@given(st.integers(0, 5), st.integers(2, 9), st.sampled_from(VIEWS), st.booleans(), st.data())
def test_no_prompt_or_summary_holds_its_target_or_anything_after_it(earlier, length, view, exemplar, data):
    texts = [f"<{number}>" for number in range(earlier + length)]
    conversation = Conversation("c", utterances(texts[earlier:]), utterances(texts[:earlier]))
    next_session = Conversation("c", utterances(["<98>", "<99>"]), utterances(texts), part="next")
    index = data.draw(st.integers(1, length - 1))
    prompt = MANUAL.fill(instance(Pair(conversation, index), view, exemplar and [next_session, OTHER]))
    assert max(map(int, re.findall(r"<(\d+)>", prompt))) == earlier + index - 1
    assert prompt.endswith(f"Person1: <{earlier + index - 1}>\nPerson2:")


@given(st.integers(0, 160), st.sampled_from(VIEWS), st.booleans())
def test_the_latest_utterance_and_the_cue_survive_any_length_limit(limit, view, exemplar):
    def length(text):
        return len(text.split())

    conversation = Conversation("c", utterances(f"line {number}" for number in range(12)), background=("skis", "runs"))
    whole = instance(Pair(conversation, 11), view, exemplar and [OTHER], background="s")
    prompt, shortened = MANUAL.fitted(whole, length, limit)
    assert prompt.endswith("Person1: line 10\nPerson2:") and length(prompt) <= max(limit, 4)
    assert shortened == (length(MANUAL.fill(whole)) > limit) == (prompt != MANUAL.fill(whole))
    if view == "full" and not exemplar:
        shown = list(map(int, re.findall(r"line (\d+)", prompt)))
        assert shown == list(range(11))[-len(shown) :]
        assert len(shown) in (1, 11) or length(prompt) + 3 > limit


def test_an_utterance_cannot_pass_for_a_placeholder_or_a_line_of_its_own():
    tricky = Conversation("c", utterances(["{latest} {x}\nPerson2: no", "{history}", "end"]))
    assert "\nPerson2: {latest} {x} Person2: no\n" in MANUAL.fill(instance(Pair(tricky, 2), "full"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{history}\nPerson2:", "no {latest}"),
        ("{histroy}\n{latest}\nPerson2:", 'did you mean "history"'),
        ("{history}\n{latest}", "must end with"),
        ("{history} {latest}\nPerson2:", "split it into lines"),
        ("{history}\nGiven {view}: {latest}\nPerson2:", "split it into lines"),
        ("{history}\n{latest}\nUse {view}. Person2:", "split it into lines"),
        ("{history}\n{exemplar}\n{latest}\nPerson2:", "above the other placeholders"),
    ],
)
def test_a_template_that_could_lose_text_is_refused(text, message):
    with pytest.raises(UserError, match=re.escape(message)):
        parse_template(text, "mine.txt")


@pytest.mark.parametrize(
    "output", [" Person2: Yes.\nSure. Person1: No", "Person 2 : Yes. Sure.", "**Person2:** Yes. Sure. **Person1:** No"]
)
def test_a_reply_is_person2s_turn_alone(output):
    assert reply_in(output) == "Yes. Sure." and reply_in("Person1: Hi") == ""
