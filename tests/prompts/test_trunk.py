"""The part of a dialogue that a prompt has room for."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it import Turn
from dst_it.prompts.trunk import trunks

rooms = st.integers(120, 400)
utterances = st.lists(st.sampled_from(["word ", "Stop. ", "é", "北京", "。", "🙂", "x" * 70]), max_size=60).map("".join)
dialogues = st.lists(st.builds(Turn, utterances, utterances), min_size=1, max_size=6)


def size(turns):
    return len("".join(f"Agent: {turn.system}\nUser: {turn.user}\n" for turn in turns).encode())


@st.composite
def without_repeats(draw):
    """Text in which each letter comes once, so that a piece has one place in it."""
    letters = map(chr, itertools.count(draw(st.sampled_from([0x100, 0x4E00, 0x20000]))))
    words = draw(
        st.lists(st.tuples(st.integers(1, 30), st.sampled_from(["", " ", ". ", "。"])), min_size=8, max_size=30)
    )
    return "".join("".join(itertools.islice(letters, length)) + gap for length, gap in words)


@given(dialogues, rooms)
def test_every_trunk_is_within_the_room_and_the_last_ends_with_the_users_last_words(turns, room):
    found = trunks(turns, room)
    assert all(size(trunk) <= room for trunk in found)
    assert turns[-1].user.startswith(found[0][-1].user) and turns[-1].user.endswith(found[-1][-1].user)
    assert turns[-1].system.endswith(found[0][-1].system)


@given(without_repeats(), rooms)
def test_the_pieces_of_a_long_utterance_cover_it_in_order_and_overlap(text, room):
    pieces = [trunk[-1].user for trunk in trunks([Turn("Go on.", text)], room)]
    spans = [(text.rindex(piece), text.rindex(piece) + len(piece)) for piece in pieces]
    assert spans[0][0] == 0 and spans[-1][1] == len(text)
    for (start, end), (next_start, _) in itertools.pairwise(spans):
        assert start < next_start < end


@pytest.mark.parametrize("filler", ["Some words here. ", "北京", "x"])
def test_a_value_is_whole_in_some_piece_wherever_it_lies(filler):
    value = "Flat 12, 140 Upper Harbour Road, Port Ellen"
    for place in range(0, 2500, 7):
        text = (filler * 3000)[:place] + value + (filler * 3000)[:1500]
        assert any(value in trunk[-1].user for trunk in trunks([Turn("", text)], 3072)), place


def test_a_dialogue_that_fits_is_shown_once_and_whole():
    turns = [Turn("", "A taxi."), Turn("Where to?", "Home.")]
    assert trunks(turns, 3072) == [turns]


def test_a_long_dialogue_loses_its_oldest_turns_and_neighbours_mostly_start_alike():
    turns = [Turn("Go on.", f"Number {number:03}.") for number in range(200)]
    shown = [trunks(turns[:end], 1000) for end in range(1, 201)]
    for end, (trunk,) in enumerate(shown, 1):
        assert trunk == turns[end - len(trunk) : end] and len(trunk) >= min(end, 15)
    assert 5 < len({trunk[0].user for (trunk,) in shown}) < 15


@given(st.lists(dialogues, min_size=1, max_size=2), rooms, st.randoms())
def test_a_trunk_does_not_depend_on_what_was_asked_before(several, room, rng):
    def afresh(turns):
        trunks([Turn("", "Another dialogue."), Turn("", "")], room + 1)
        return trunks(turns, room)

    histories = [[*several[0][:1], *turns[:end]] for turns in several for end in range(len(turns) + 1)]
    histories += rng.sample(histories, len(histories))
    assert [trunks(turns, room) for turns in histories] == list(map(afresh, histories))


def test_asking_about_every_turn_of_a_dialogue_reads_each_only_a_few_times():
    reads = itertools.count()

    class Counted(Turn):
        def __getattribute__(self, name):
            next(reads)
            return super().__getattribute__(name)

    turns = tuple(Counted("Go on.", f"Number {number}.") for number in range(500))
    for end in range(1, 501):
        trunks(turns[:end], 1000)
    assert next(reads) < 10 * len(turns)
