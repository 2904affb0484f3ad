"""How the changes format turns a model's answers into states. The answers are scripted; all else is real."""

import json
import re

import pytest
from support.plain import plain_model
from support.scripted import by_turn, scripted_tracker
from support.servers import serving

from dst_it import Dialogue, Schema, Tracker, Turn, UserError
from dst_it.prompts import get_view, order_for_test, ordered_examples
from dst_it.prompts.formats import Changes

SLOTS = {
    "town": "where to go",
    "room": ["single", "Double", "double deluxe", '12" bunk', "Château"],
    "guests": {"type": "number"},
    "arrival": {"type": "time"},
    "day": {"type": "date"},
    "pets": {"type": "boolean"},
    "names": {"multiple": True},
    "meals": {"values": ["breakfast", "dinner"], "multiple": True},
}
SCHEMA = Schema.from_dict({"stay": {"slots": SLOTS}})
STORY = {
    "To Ghent, two of us.": {"town": '" Ghent"', "guests": '" two"'},
    "Thanks, take care!": {},
    "No, Bruges.": {"town": '" Bruges"'},
    "Whichever room.": {"room": "any"},
    "Forget the town.": {"town": "removed"},
    "Ann and Bo Li come.": {"names": '" Ann" and " Bo Li"'},
    "Not Ann.": {"names": '" Bo Li"', "room": "removed", "pets": "removed"},
}
STATES = [
    {"town": "Ghent", "guests": "2"},
    {"town": "Ghent", "guests": "2"},
    {"town": "Bruges", "guests": "2"},
    {"town": "Bruges", "guests": "2", "room": "dontcare"},
    {"guests": "2", "room": "dontcare"},
    {"guests": "2", "room": "dontcare", "names": ["Ann", "Bo Li"]},
    {"guests": "2", "names": ["Bo Li"]},
]
TURNS = [Turn("Go on.", user) for user in STORY]


@pytest.fixture(scope="module")
def scripted(tiny):
    model = plain_model(tiny())
    return lambda answers, **options: scripted_tracker(model, by_turn(answers), **options)


def stays(states):
    return [state.get("stay", {}) for state in states]


def asked(tracker):
    return list(map(tracker.backend.prompt_tokenizer.text, tracker.backend.decoder.prompts))


def last_state(tracker, *users):
    return stays(tracker.track([Turn("", user) for user in users], SCHEMA))[-1]


@pytest.mark.parametrize("kind", ["lines", "chat", "base"])
@pytest.mark.parametrize("chain", [1, 3, 12])
def test_the_state_is_the_sum_of_the_changes_batched_and_live(scripted, kind, chain):
    tracker = scripted(STORY, kind=kind, chain=chain)
    assert list(map(stays, tracker.track_batch([TURNS, TURNS[1:3]], SCHEMA))) == [STATES, [{}, {"town": "Bruges"}]]
    live = tracker.live(SCHEMA)
    assert stays(live.add(turn.user, turn.system) for turn in TURNS) == STATES


def test_editing_a_returned_state_leaves_the_live_dialogue_as_it_was(scripted):
    live = scripted(STORY).live(SCHEMA)
    first = live.add("Ann and Bo Li come.")
    first["stay"]["names"].clear()
    first["stay"].clear()
    assert live.add("Hm.") == {"stay": {"names": ["Ann", "Bo Li"]}}


@pytest.mark.parametrize(
    ("user", "slot", "written", "value"),
    [
        ("To São Paulo.", "town", "São Paulo", "São Paulo"),
        ("To ŁÓDŹ.", "town", "łódź", "ŁÓDŹ"),
        ("我想去北京看看", "town", "北京", "北京"),
        ("إلى القاهرة", "town", "القاهرة", "القاهرة"),
        ("To 🏝️ then.", "town", "🏝️", "🏝️"),
        ('To "The Pit" now.', "town", '"The Pit"', '"The Pit"'),
        ('The 12" Inn.', "town", '12" Inn', '12" Inn'),
        ('The "Fox" and "Hound" inn.', "town", 'The "Fox" and "Hound" inn', 'The "Fox" and "Hound" inn'),
        ("For the two of us.", "room", "double", "Double"),
        ("The best.", "room", "double deluxe", "double deluxe"),
        ("Something narrow.", "room", '12" bunk', '12" bunk'),
        ("A castle.", "room", "château", "Château"),
        ("Me and my wife.", "guests", "2", "2"),
        ("Say 1.5 million.", "guests", "1.5 million", "1500000"),
        ("Say 3 or 4.", "guests", "3 or 4", "3 or 4"),
        ("At 5:30 pm.", "arrival", "5:30 pm", "17:30"),
        ("Soon after 5 pm.", "arrival", "after 5 pm", "after 5 pm"),
        ("On 3 March 2027.", "day", "3 March 2027", "2027-03-03"),
        ("On 3 March.", "day", "3 March", "3 March"),
        ("I have a dog.", "pets", "yes", "true"),
        ("No animals.", "pets", "no", "false"),
        ("Only Zoë.", "names", "Zoë", ["Zoë"]),
        ("Both meals.", "meals", 'Dinner" and " breakfast" and " dinner', ["dinner", "breakfast"]),
    ],
)
def test_a_value_is_spelled_as_said_or_listed_and_a_typed_one_is_converted_whole_or_kept(
    scripted, user, slot, written, value
):
    assert last_state(scripted({"": {slot: f'" {written}"'}}), user) == {slot: value}


@pytest.mark.parametrize(("slot", "written"), [("town", "Quebec"), ("room", "yurt"), ("pets", "maybe")])
def test_a_value_that_is_neither_said_nor_listed_changes_nothing_unless_values_are_let_go(scripted, slot, written):
    answers = {"": {slot: f'" {written}"'}}
    assert last_state(scripted(answers), "To Ireland.") == {}
    assert last_state(scripted(answers, constrain=False), "To Ireland.") == {slot: written}


def test_an_allowed_value_does_not_stand_in_for_a_likelier_one_that_is_not_allowed(scripted):
    tracker = scripted({"": {"room": {'" suite"': 0.6, '" single"': 0.4}}})
    assert last_state(tracker, "A suite.") == {}


@pytest.mark.parametrize("recheck", [True, False])
def test_slots_that_give_the_same_answer_are_asked_again_after_the_surest(tiny, recheck):
    def script(prompt):
        question = prompt.rpartition("\n")[2]
        if question.startswith("Is this"):
            return "yes"
        if question.startswith("to"):
            return '" Ely"'
        return "none" if 'to? " Ely"' in prompt else {'" Ely"': 0.7, "none": 0.3}

    tracker = scripted_tracker(plain_model(tiny()), script, recheck=recheck)
    (state,) = tracker.track("To Ely.", Schema.from_dict({"cab": ["from", "to"]}))
    assert state["cab"] == ({"to": "Ely"} if recheck else {"from": "Ely", "to": "Ely"})


def test_a_long_question_takes_its_room_from_the_oldest_turns(scripted):
    tracker = scripted({"Room": {"room": '" A7"'}})
    schema = Schema.from_dict({"stay": {"room": [f"A{number}" for number in range(500)]}})
    prompt_tokenizer = tracker.backend.prompt_tokenizer
    prompt_tokenizer.max_length = (
        len(prompt_tokenizer.prompt(prompt_tokenizer.format.question(schema["stay"].slots[0]))) + 200
    )
    turns = [Turn("Go on.", "Hello there.")] * 40 + [Turn("Which?", "Room A7.")]
    assert stays(tracker.track(turns, schema))[-1] == {"room": "A7"}


@pytest.mark.parametrize("likelier", ["Iceland", "Ire"])
def test_a_likelier_open_value_gives_way_to_one_that_was_said(scripted, likelier):
    tracker = scripted({"": {"town": {f'" {likelier}"': 0.8, '" Ireland"': 0.2}}})
    assert last_state(tracker, "To Ireland.") == {"town": "Ireland"}


def test_an_open_value_may_come_from_the_agent_or_an_earlier_turn_but_not_a_later_one(scripted):
    tracker = scripted({"Yes": {"town": '" Quebec"'}})
    turns = [Turn("", "Yes?"), Turn("There is Quebec.", "Hm."), Turn("Well?", "Yes.")]
    assert stays(tracker.track(turns, SCHEMA)) == [{}, {}, {"town": "Quebec"}]


def test_a_no_at_the_gate_asks_about_no_slot(scripted):
    tracker = scripted({"": {"gate": {"no": 0.9, "yes": 0.1}, "town": '" Ghent"'}}, gate_threshold=0.2)
    (state,) = tracker.track("Ghent.", SCHEMA)
    assert state == {} and state.confidence == {"stay": dict.fromkeys(SLOTS, 0.9)}
    assert asked(tracker) == ["<s>User: Ghent.\nIs this last turn about the stay?"]


@pytest.mark.parametrize(
    ("gate", "change", "state", "confidence"),
    [(0.25, 0.35, {"town": "Ghent"}, 0.3), (0.25, 0.45, {}, 0.6), (0.35, 0.35, {}, 0.7)],
)
def test_a_threshold_lets_a_change_beat_a_likelier_none_and_the_first_token_gives_the_confidence(
    scripted, gate, change, state, confidence
):
    lines = {"gate": {"no": 0.7, "yes": 0.3}, "town": {"none": 0.6, '" Ghent"': 0.3, "any": 0.1}}
    (found,) = scripted({"": lines}, gate_threshold=gate, change_threshold=change).track("Ghent.", SCHEMA)
    assert stays([found]) == [state] and found.confidence["stay"]["town"] == confidence


def test_a_filled_slot_keeps_the_confidence_of_the_turn_that_set_it(scripted):
    answers = {"Ghent": {"town": {'" Ghent"': 0.8, "none": 0.2}}, "Hm": {"town": {"none": 0.7, "any": 0.3}}}
    states = scripted(answers).track([Turn("", user) for user in ("Hm.", "Bye.", "Ghent.", "Hm.")], SCHEMA)
    assert [state.confidence["stay"]["town"] for state in states] == [0.7, 0.7, 0.8, 0.8]


@pytest.mark.parametrize(
    ("chain", "before_town"),
    [(1, ""), (2, "room (single, twin)? any\n"), (12, 'pets (yes, no)? " no"\nroom (single, twin)? any\n')],
)
def test_a_chained_question_follows_the_earlier_answers_and_no_other_branch(scripted, chain, before_town):
    slots = {"town": "where to go", "room": ["single", "twin"], "pets": {"type": "boolean"}}
    schema = Schema.from_dict({"stay": {"slots": slots | ({"area": "part"} if chain == 2 else {})}, "cab": ["to"]})
    tracker = scripted({"Hi": {"town": '" Ghent"'}, "Any": {"room": "any", "pets": '" no"'}}, chain=chain)
    tracker.track([Turn("", "Hi Ghent."), Turn("Which?", "Any.")], schema)
    assert [prompt for prompt in asked(tracker) if "Any." in prompt and prompt.endswith("go?")] == [
        "<s>User: Hi Ghent.\nAgent: Which?\nUser: Any.\nIs this last turn about the stay? yes\n"
        f"{before_town}town, where to go?"
    ]


def test_test_a_and_test_b_order_the_slots(scripted):
    def orders(test):
        examples = ordered_examples(Dialogue("d", ("stay",), tuple(TURNS[2:])), SCHEMA["stay"], test)
        exchanges = scripted(STORY, chain=12).turn_results(examples)
        return [[re.match(r"\w+", reply.prompt)[0] for reply in exchange.responses[1:]] for exchange in exchanges]

    assert orders("A") == [sorted(SLOTS)] * 5
    assert orders("B") == [order_for_test("B", SCHEMA["stay"], "d", turn).slot_names for turn in range(5)]
    assert len(set(map(tuple, orders("B")))) == 5


def test_a_recent_view_hides_old_turns_from_the_prompt_and_loses_nothing_of_the_state(scripted):
    tracker = scripted(STORY | {"Not Ann.": {"town": '" Ghent"'}}, view=get_view("recent-2"))
    assert stays(tracker.track(TURNS, SCHEMA)) == [*STATES[:-1], STATES[-2]]
    assert "<s>User: Ann and Bo Li come.\nAgent: Go on.\nUser: Not Ann.\nIs this last turn about the stay?" in asked(
        tracker
    )


def test_a_semantic_view_shows_the_earlier_utterance_that_is_most_like_the_last(scripted, bert):
    tracker = scripted(STORY, view=get_view("semantic-1", [str(bert("encoder"))]))
    turns = [*TURNS[:4], TURNS[0]]
    assert stays(tracker.track(turns, SCHEMA))[-1] == {"town": "Ghent", "guests": "2", "room": "dontcare"}
    assert "<s>" + "User: To Ghent, two of us.\n" * 2 + "Is this last turn about the stay?" in asked(tracker)


def test_a_dialogue_longer_than_the_context_loses_nothing_and_gives_no_warning(scripted, logged):
    tracker = scripted(STORY, context=200)
    assert stays(tracker.track([TURNS[0], *[TURNS[1]] * 40, TURNS[3]], SCHEMA))[-1] == STATES[0] | {"room": "dontcare"}
    assert "Ghent" not in asked(tracker)[-1] and not logged.text


@pytest.mark.parametrize(
    ("filler", "first", "last", "name"),
    [
        ("Well, let me think. ", " Ghent ", " Bruges ", " Ann Lee "),
        ("我们再想一想。", "北京", "上海", "王小明"),
        ("x-", "-Ghent-", "-Bruges-", "-Ann-"),
    ],
    ids=["ASCII", "CJK", "no spaces"],
)
def test_an_utterance_of_20000_characters_is_read_to_its_end(scripted, filler, first, last, name):
    padding = (filler * 10_000)[:9_990]
    user = (name + first + padding + padding)[: 20_000 - len(last)].ljust(20_000 - len(last), "-") + last
    first, last, name = (text.strip(" -") for text in (first, last, name))
    answers = {first: {"town": f'" {first}"'}, name: {"names": f'" {name}"'}, last: {"town": f'" {last}"'}}
    tracker = scripted(answers)
    assert len(user) == 20_000 and last_state(tracker, user, "Thanks.") == {"town": last, "names": [name]}
    assert max(map(len, tracker.backend.decoder.prompts)) <= 4096


def test_free_decoding_and_the_previous_state_are_refused(tiny):
    with pytest.raises(UserError, match="always guided"):
        Tracker.from_pretrained(tiny(), format="changes", decoding="free")
    with pytest.raises(UserError, match="never shows a state"):
        Tracker.from_pretrained(tiny(), format="changes", history="previous-state")


def test_an_endpoint_is_asked_the_same_lines_through_completions_and_its_values_are_held_too(scripted):
    story = STORY | {"Hm.": {"town": '" Quebec"', "room": '" yurt"', "pets": "I cannot say."}}
    turns, script, requests = [*TURNS, Turn("", "Hm.")], by_turn(story), []

    def answer(method, path, headers, body):
        requests.append(json.loads(body) | {"path": path})
        return 200, {"choices": [{"index": 0, "text": " " + script(requests[-1]["prompt"])}]}

    with serving(answer) as url:
        states = Tracker.from_endpoint(url, "any", format="changes").track(turns, SCHEMA)
    assert stays(states) == [*STATES, STATES[-1]] and not states[0].confidence
    assert {(request["path"], *request["stop"]) for request in requests} == {("/v1/completions", "\n")}
    local = scripted(story)
    local.track(TURNS, SCHEMA)
    sent = [f"<s>{request['prompt']}" for request in requests if "Hm." not in request["prompt"]]
    assert sorted(sent) == sorted(asked(local))


def test_the_chain_is_stamped_on_results_here_and_on_an_endpoint(scripted):
    with serving(lambda *_: (404, {})) as url:
        served = Tracker.from_endpoint(url, "any", format=Changes(chain=1))
    assert served.settings["chain"] == scripted({}, chain=1).settings["chain"] == 1
