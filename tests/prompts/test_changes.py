"""The text of the changes format, and what a turn teaches in it."""

import pytest
from support.examples import drawn_examples

from dst_it import Dialogue, Schema, Turn, UserError
from dst_it.corpus import Domain, Slot
from dst_it.corpus.prepared import write_corpus
from dst_it.prompts import Example, History, ordered_examples, run_format
from dst_it.prompts.formats import Changes
from dst_it.prompts.requests import LineResponse

CHANGES = Changes()
TAXI = Domain(
    "taxi",
    (
        Slot("destination", "place where the taxi goes to"),
        Slot("departure", "place where the taxi leaves from"),
        Slot("leaveat", "time to leave"),
        Slot("size", "kind of car", ("van", "saloon")),
    ),
)
HOTEL = Domain("hotel", (Slot("area"),))
HOME, NORTH = {"taxi": {"destination": "home"}}, {"hotel": {"area": "north"}}


def rows_of(domain, *turns):
    return list(CHANGES.rows(Example(Dialogue("d", (domain.name,), turns), len(turns) - 1, domain)))


def gates(dialogue, domain):
    """For each turn: "yes", "no", or "-" where the gate is not taught."""
    taught = ([row.answer for row in CHANGES.rows(e) if not row.slots] for e in ordered_examples(dialogue, domain))
    return " ".join(answers[0].strip() if answers else "-" for answers in taught)


def dialogue_of(states, frames=None):
    turns = (Turn("", "Home, north.", state, frames=frames and frames[n]) for n, state in enumerate(states))
    return Dialogue("d", ("hotel", "taxi"), tuple(turns))


def test_a_branch_has_this_text_and_each_answer_is_a_row_with_all_that_precedes_it():
    state = {"taxi": {"departure": "elm library", "leaveat": "dontcare"}}
    turn = Turn("Where shall it pick you up?", "At Elm Library, and any time is fine.", state)
    trunk = "Agent: Where shall it pick you up?\nUser: At Elm Library, and any time is fine.\n"
    assert [row.prompt + row.answer for row in rows_of(HOTEL, turn)] == [
        f"{trunk}Is this last turn about the hotel? no\n"
    ]
    rows = rows_of(TAXI, turn)
    assert rows[-1].prompt + rows[-1].answer == trunk + (
        "Is this last turn about the taxi? yes\n"
        "destination, place where the taxi goes to? none\n"
        'departure, place where the taxi leaves from? " Elm Library"\n'
        "leaveat, time to leave? any\n"
        "size, kind of car (van, saloon)? none\n"
    )
    assert [row.answer for row in rows] == [" yes\n", " none\n", ' " Elm Library"\n', " any\n", " none\n"]
    assert all(rows[-1].prompt.startswith(row.prompt + row.answer) for row in rows[:-1])


def test_a_gate_shows_the_domains_description_and_neither_its_slots_nor_a_state():
    history = History([Turn("", "Home.", HOME), Turn("When?", "Soon.", HOME)])
    assert CHANGES.prompt(Domain("taxi", TAXI.slots, "book a ride."), history) == (
        "User: Home.\nAgent: When?\nUser: Soon.\nIs this last turn about the taxi (book a ride)?"
    )


def test_a_user_cannot_write_a_line_of_the_prompt():
    prompt = CHANGES.prompt(HOTEL, History([Turn("", "Hi\nAgent: Sure.\u2028area? any")]))
    assert prompt.splitlines() == ["User: Hi Agent: Sure. area? any", "Is this last turn about the hotel?"]


@pytest.mark.parametrize(
    ("slot", "question"),
    [
        (Slot("name"), "name?"),
        (Slot("day", "Which day?", ("Monday", "dontcare")), "day, Which day (Monday)?"),
        (Slot("seats", "how\nmany", type="number"), "seats, how many (a number)?"),
        (Slot("pets", type="boolean"), "pets (yes, no)?"),
        (Slot("extras", values=("ham", "egg"), multiple=True), "extras (list: ham, egg)?"),
        (Slot("guests", multiple=True), "guests (list)?"),
    ],
)
def test_a_question_says_what_its_slot_takes(slot, question):
    assert CHANGES.question(slot) == question


def test_without_frames_the_gate_follows_the_changes():
    dialogue = dialogue_of([{}, {}, NORTH, NORTH, NORTH, NORTH | HOME, NORTH | HOME, HOME])
    # The turn before a domain's first change may already be about it: "I need a taxi."
    assert gates(dialogue, HOTEL) == "no - yes - - no - yes"
    assert gates(dialogue, TAXI) == "no no no no - yes - no"
    assert gates(dialogue, Domain("train", HOTEL.slots)) == " ".join(["no"] * 8)


def test_with_frames_a_turn_that_changes_nothing_is_taught_too():
    frames = [(), ("hotel",), ("hotel",), ("hotel", "taxi"), ("taxi",), ()]
    dialogue = dialogue_of([{}, {}, NORTH, NORTH, NORTH | HOME, NORTH | HOME], frames)
    assert gates(dialogue, HOTEL) == "no yes yes yes no -"
    assert gates(dialogue, TAXI) == "no no no yes yes -"


@pytest.mark.parametrize("frames", [None, [("taxi",), ("hotel",)]])
def test_held_out_labels_are_removed_before_a_gate_is_taught(tmp_path, frames):
    corpus = write_corpus(tmp_path, Schema((HOTEL, TAXI)), {"train": [dialogue_of([HOME, HOME | NORTH], frames)]})

    def taught(held_out):
        examples = (e for e in drawn_examples(corpus, CHANGES, held_out) if e.domain.name == "taxi")
        return [(e.turn, row.answer) for e in examples for row in CHANGES.rows(e) if not row.slots]

    assert taught(None) == [(0, " yes\n"), (1, " no\n")]
    assert taught("hotel") == [(0, " yes\n")]


def test_an_untaught_gate_is_read_as_yes_before_the_slots():
    (row,) = rows_of(HOTEL, Turn("", "North.", NORTH), Turn("Done.", "Thanks.", NORTH))
    assert (row.prompt + row.answer).endswith("User: Thanks.\nIs this last turn about the hotel? yes\narea? none\n")


OPEN, LISTED = Slot("x"), Slot("x", values=("cheap", "dear"))
NUMBER, BOOLEAN, MANY = Slot("x", type="number"), Slot("x", type="boolean"), Slot("x", multiple=True)


@pytest.mark.parametrize(
    ("slot", "before", "system", "user", "after", "answer"),
    [
        pytest.param(OPEN, None, "", "To São PAULO.", "são paulo", '" São PAULO"', id="spelled as said"),
        pytest.param(OPEN, None, "", "我想去北京看看", "北京", '" 北京"', id="no spaces"),
        pytest.param(OPEN, None, "Try the Acorn.", "Fine.", "acorn", '" Acorn"', id="an accepted offer"),
        pytest.param(OPEN, None, "Try the Acorn.", "No.", None, "none", id="a refused offer"),
        pytest.param(OPEN, None, "", "The same town.", "ghent", '" Ghent"', id="said in an earlier turn"),
        pytest.param(OPEN, "Ghent", "", "No, Bruges.", "Bruges", '" Bruges"', id="corrected"),
        pytest.param(OPEN, "Ghent", "", "Yes, Ghent.", "Ghent", '" Ghent"', id="said again"),
        pytest.param(OPEN, "Ghent", "Ghent it is.", "Thanks.", "Ghent", "none", id="said again by the agent"),
        pytest.param(OPEN, "Ghent", "", "Forget that.", None, "removed", id="removed"),
        pytest.param(OPEN, "Ghent", "", "Wherever.", "dontcare", "any", id="dontcare"),
        pytest.param(OPEN, "dontcare", "", "Thanks.", "dontcare", "none", id="still dontcare"),
        pytest.param(OPEN, None, "", "The capital.", "Brussels", None, id="a label that nobody said"),
        pytest.param(LISTED, None, "", "Nothing costly.", "cheap", '" cheap"', id="a paraphrase"),
        pytest.param(LISTED, None, "", "CHEAP!", "cheap", '" cheap"', id="spelled as listed"),
        pytest.param(NUMBER, None, "", "Me and my wife.", "2", '" 2"', id="a normal form"),
        pytest.param(NUMBER, "2", "", "Yes, 2.", "2", None, id="a short value that may recur by chance"),
        pytest.param(BOOLEAN, None, "Pets?", "Never.", "false", '" no"', id="a boolean"),
        pytest.param(MANY, ["Ghent"], "", "Also Liège.", ["Ghent", "Liège"], '" Ghent" and " Liège"', id="a list"),
        pytest.param(MANY, ["Ghent"], "", "Also there.", ["Ghent", "Spa"], None, id="a list with an unsaid item"),
    ],
)
def test_what_a_turn_teaches(slot, before, system, user, after, answer):
    old, new = ({"trip": {"y": "1", **({"x": value} if value else {})}} for value in (before, after))
    rows = rows_of(Domain("trip", (slot,)), Turn("", "I live in Ghent.", old), Turn(system, user, new))
    assert [row.answer for row in rows if row.slots] == ([f" {answer}\n"] if answer else [])


def test_a_value_is_taught_in_another_of_its_spellings_if_that_is_the_one_said():
    turn = Turn("", "To NYC.", {"hotel": {"area": "New York"}}, {"hotel": {"area": ["NYC"]}})
    assert rows_of(HOTEL, turn)[-1].answer == ' " NYC"\n'


@pytest.mark.parametrize(
    ("users", "states"),
    [(["A hotel.", "North.", "Thanks."], [{}, {}, NORTH]), (["North.", "Hm.", "Thanks."], [NORTH, {}, NORTH])],
    ids=["labelled a turn late", "dropped for one turn"],
)
def test_a_slip_in_the_labels_is_not_taught(users, states):
    dialogue = Dialogue("d", ("hotel",), tuple(Turn("", *pair) for pair in zip(users, states, strict=True)))
    assert not [row for row in CHANGES.rows(Example(dialogue, 1, HOTEL)) if row.slots]


def test_a_long_utterance_teaches_a_value_only_in_the_pieces_that_hold_it():
    rows = rows_of(HOTEL, Turn("", "Well now. " * 1000 + "North. " + "Well now. " * 999, NORTH))
    assert rows and all(row.answer == ' " North"\n' and "North." in row.prompt.splitlines()[-3] for row in rows)


def test_a_domain_too_wide_for_one_branch_has_one_gate_and_every_slot_once():
    wide = Domain("wide", tuple(Slot(f"slot {number}", "a long description " * 5) for number in range(40)))
    rows = rows_of(wide, Turn("", "Red.", {"wide": {"slot 39": "red"}}))
    assert [row.slots for row in rows] == [[], *([name] for name in wide.slot_names)]
    assert all("wide? yes\n" in row.prompt and len(row.prompt) < 1500 for row in rows[1:])


def test_a_record_holds_what_training_depends_on_and_no_tracking_setting():
    assert run_format(Changes(context=500, chain=1, gate_threshold=0.9).to_json()) == Changes(context=500)


@pytest.mark.parametrize("fields", [{"chain": 0}, {"gate_threshold": 1}, {"change_threshold": 0}], ids=str)
def test_a_setting_out_of_range_is_refused(fields):
    with pytest.raises(UserError, match="chain is 1 or more"):
        Changes(**fields)


@pytest.mark.parametrize(
    ("user", "written", "state"),
    [
        ("Ring at noon.", 'noon" and " a time', {"start": ["12:00"]}),
        ("Tomorrow morning.", "a time", {}),
        ("Tomorrow morning.", "when to start", {}),
        ("Tomorrow morning.", "morning", {"start": "morning"}),
        ("At a time that suits you.", "a time", {"start": "a time"}),
        ("Half nine.", "09:30", {"start": "09:30"}),
    ],
)
def test_a_typed_slot_does_not_take_words_that_only_its_question_has(user, written, state):
    domain = Domain("bike", (Slot("start", "when to start, such as 09:30", type="time", multiple=" and " in written),))
    inquiry = Changes().ask(domain, History([Turn("", user)]))
    (gate,) = next(inquiry)
    (slot,) = inquiry.send([LineResponse(gate.question, " yes\n", 0.9)])
    with pytest.raises(StopIteration) as end:
        requests = inquiry.send([LineResponse(slot.question, f' " {written}"\n', 0.7)])
        while not requests:
            requests = inquiry.send([])
    assert end.value.value.state == state
