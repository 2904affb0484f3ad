import os
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from dst_it.corpus import DONTCARE, SPLITS, load_corpus, prepare_generated
from dst_it.corpus.generated.composer import compose
from dst_it.corpus.generated.demo import DEMO_FILE
from dst_it.corpus.generated.draft import Draft
from dst_it.corpus.generated.entries import KINDS, PLACEHOLDER
from dst_it.corpus.generated.moves import offers, revisions
from dst_it.corpus.generated.phrases import phrase_book
from dst_it.corpus.generated.pools import Pools
from dst_it.corpus.generated.prepare import DOMAIN_FILES
from dst_it.corpus.generated.reader import check_domains, read_domains
from dst_it.corpus.generated.scenes import play
from dst_it.corpus.generated.styles import Style
from dst_it.corpus.generated.text import MARKED, mark, tidy, unmarked
from dst_it.corpus.generated.topic import Topic
from dst_it.corpus.generated.variants import draw_variants, plain_variant
from dst_it.corpus.generated.wording import Writer
from dst_it.errors import UserError

KITES = """\
kites:
  names: kite shop
  about: Order a kite
  open: I want a kite.
  slots:
    shape:
      names: form
      about: shape of the kite
      noun: the shape
      values:
        box: One with four sides.
        flat_delta: A triangle.
      say: A {} kite.
      with: shaped like a {}
      ask: Which shape?
    owner:
      names: name
      about: who it is for
      noun: the owner
      kind: person
      say: It's for {}.
      with: for {}
      ask: Who is it for?
    count:
      names: qty
      about: how many kites
      noun: the quantity
      kind: count
      say: I need {} kites.
      with: "{} of them"
      ask: How many?
    extras:
      names: add_ons
      about: things to add
      noun: the extras
      multiple: "true"
      such as: reel | bag | spare line | streamers
      say: Include {}.
      with: with {}
      ask: Any extras?
    tail:
      names: has_tail
      about: whether it has a tail
      noun: the tail
      "yes": Give it a tail.
      "no": No tail.
      ask: With a tail?
  scenes:
    - |
      U: Three triangular ones for {owner}, with a Bell and a bag. => count=3, shape=flat_delta, owner, extras=bell+bag
      A: With a tail?
      U: <Yes|Please>. Any shape, and no name after all. => tail=true, shape=any, -owner
      A: Done.
      U: Thanks!
"""


def write_domains(folder, text=KITES):
    path = folder / "kites.yaml"
    path.write_text(text, "utf-8")
    return path


@pytest.fixture
def kites(tmp_path):
    return read_domains([write_domains(tmp_path)])[0]


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    return prepare_generated(tmp_path_factory.mktemp("generated") / "corpus", dialogues=2000, seed=7)


@pytest.fixture(params=["generated", "demo"])
def corpus(request):
    return load_corpus("demo") if request.param == "demo" else request.getfixturevalue("generated")


def labels(corpus):
    """Each label, with its slot, its other spellings and the dialogue's text up to it."""
    for dialogue in (dialogue for split in SPLITS for dialogue in corpus.split(split)):
        text = ""
        for turn in dialogue.turns:
            text += f"{turn.system}\n{turn.user}\n"
            for domain, state in turn.state.items():
                slots = {slot.name: slot for slot in corpus.schema[domain].slots}
                for name, value in state.items():
                    if value != DONTCARE:
                        yield slots[name], value, turn.spellings.get(domain, {}).get(name, []), text


def test_every_label_fits_its_slot(corpus):
    for slot, value, _, _ in labels(corpus):
        items = value if slot.multiple else [value]
        assert isinstance(value, list) == slot.multiple
        assert items and all(items) and len(set(items)) == len(items)
        assert not slot.values or set(items) <= set(slot.values)
        assert slot.type != "boolean" or value in ("true", "false")


def test_every_open_label_stands_in_the_dialogue_so_far(corpus):
    for slot, value, spellings, text in labels(corpus):
        if not slot.values and not slot.type:
            assert all(item in text for item in (value if slot.multiple else [value]))
        if slot.type in ("time", "date"):
            assert (spellings or [value])[0] in text


def test_a_state_changes_only_in_the_domains_that_the_turn_is_about(corpus):
    for dialogue in corpus.split("train"):
        before = {}
        for turn in dialogue.turns:
            changed = {name for name in before | turn.state if before.get(name) != turn.state.get(name)}
            assert changed <= set(turn.frames) <= set(dialogue.domains)
            before = turn.state


def test_no_markup_is_left_in_the_text(corpus):
    for dialogue in corpus.split("train"):
        assert all(turn.system for turn in dialogue.turns[1:])
        for turn in dialogue.turns:
            assert turn.user
            assert not set("{}<>|\x02\x03\n") & set(turn.system + turn.user)


def test_the_dialogues_hold_what_public_corpora_lack(generated):
    dialogues = generated.split("train")
    steps = [
        (slots.get(name), after.state.get(domain, {}).get(name))
        for dialogue in dialogues
        for before, after in pairwise(dialogue.turns)
        for domain, slots in before.state.items()
        for name in slots
    ]
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    assert sum(new is None for _, new in steps) > 100
    assert sum(new not in (None, old) for old, new in steps) > 100
    assert sum(old == DONTCARE and new not in (None, DONTCARE) for old, new in steps) > 5
    assert sum(turn.frames == () for turn in turns) > 100
    assert any(len(turn.user.split()) > 150 for turn in turns)
    assert any(not slot.multiple and max(value) > "\u0400" for slot, value, _, _ in labels(generated))
    assert 0.15 < sum(len(dialogue.domains) > 1 for dialogue in dialogues) / len(dialogues) < 0.25


def test_validation_and_test_have_made_up_domains_of_their_own(generated):
    topics = generated.manifest["topics"]
    train, validation, test = ({topics[name] for name in generated.domains_in(split)} for split in SPLITS)
    assert validation and test
    assert not train & validation and not train & test and not validation & test
    assert {topics[name] for name in generated.unseen} == set(topics.values()) - train


def test_variants_have_distinct_names_and_so_do_their_slots(generated):
    assert len({name.casefold() for name in generated.schema.names}) == 6 * len(read_domains(DOMAIN_FILES))
    for domain in generated.schema.domains:
        assert len({slot.name.casefold() for slot in domain.slots}) == len(domain.slots) >= 2


def test_a_seed_gives_the_same_bytes_whatever_the_hash_seed(tmp_path):
    def files(hash_seed, seed):
        out = tmp_path / f"{hash_seed}-{seed}"
        code = f"from dst_it.corpus import prepare_generated; prepare_generated({str(out)!r}, 1500, {seed})"
        subprocess.run([sys.executable, "-c", code], check=True, env=os.environ | {"PYTHONHASHSEED": hash_seed})
        return {path.name: path.read_bytes() for path in out.iterdir()}

    first = files("1", 5)
    assert first == files("2", 5)
    assert first["train.jsonl"] != files("1", 6)["train.jsonl"]


def test_no_dialogues_at_all_is_refused(tmp_path):
    with pytest.raises(UserError, match="1 or more"):
        prepare_generated(tmp_path / "none", dialogues=0)


def test_each_split_of_the_demo_has_all_its_domains():
    demo = load_corpus("demo")
    assert "flowers" in demo.schema.names
    assert all(demo.domains_in(split) == demo.schema.names for split in SPLITS)


def test_a_scene_gives_the_labels_that_it_is_written_with(kites):
    writer = Writer(Random(0))
    topic = Topic(plain_variant(kites), writer)
    draft = Draft([topic], writer, Style())
    for agent, user, about in play(kites.scenes[0], topic, with_farewell=True):
        draft.add(agent, user, about)
    first, second, last = draft.turns
    owner = first.user.removeprefix("Three triangular ones for ").removesuffix(", with a Bell and a bag.")
    assert first.state == {"kites": {"count": "3", "shape": "flat_delta", "owner": owner, "extras": ["Bell", "bag"]}}
    assert second.state == {"kites": {"count": "3", "shape": DONTCARE, "extras": ["Bell", "bag"], "tail": "true"}}
    assert (last.state, last.frames) == (second.state, ())


def test_a_variant_with_an_opened_list_is_labelled_only_with_words_that_were_said(kites):
    (variants,) = draw_variants([kites], 60, seed=0)
    opened = [variant for variant in variants if "shape" in variant.slots and not variant.slots["shape"].slot.values]
    found = set()
    for seed, variant in enumerate(opened * 20):
        dialogue = compose("id", [variant], Writer(Random(seed)), scene_share=0.5)
        assert not any("triangle" in turn.user or "triangular" in turn.user for turn in dialogue.turns)
        states = (turn.state.get(variant.domain.name, {}) for turn in dialogue.turns)
        found |= {state.get(variant.slots["shape"].slot.name, DONTCARE).lower() for state in states}
    assert found == {"box", "flat delta", DONTCARE}


def test_picking_by_position_takes_the_value_in_that_place(kites):
    checked = 0
    for seed in range(300):
        topic = Topic(plain_variant(kites), Writer(Random(seed)))
        agent, user = offers.pick_from_list(topic)
        options = MARKED.findall(agent)
        for word, index in {"former": 0, "second": 1, "third": 2, "latter": -1, "final": -1}.items():
            if word in user:
                assert list(topic.wishes.values()) == [(options[index],)]
                checked += 1
    assert checked > 30


def test_going_back_restores_the_first_value(kites):
    topic = Topic(plain_variant(kites), Writer(Random(0)))
    topic.set(kites.slots["owner"], ("Ana",))
    topic.set(kites.slots["owner"], ("Bo",))
    revisions.go_back(topic)
    assert topic.wishes == {"owner": ("Ana",)}


def test_no_style_changes_more_of_a_value_than_its_case():
    rng = Random(0)
    pools = Pools(rng)
    for _ in range(2000):
        value = pools.draw(rng.choice(KINDS))
        style = Style(*(rng.random() < 0.5 for _ in range(6)))
        (styled,) = MARKED.findall(style.apply(f"Please, remember: {mark(value)}, whatever happens.", rng))
        assert styled.casefold() == value.casefold()


@pytest.mark.parametrize(
    ("before", "value", "after", "expected"),
    [
        ("It's a ", "Orbea", ".", "It's an Orbea."),
        ("I ride an ", "unicycle", "", "I ride a unicycle"),
        ("Come on ", "next Friday", ".", "Come next Friday."),
        ("At ", "7 p.m.", ".", "At 7 p.m."),
        ("Under £", "ninety", "", "Under ninety pounds"),
        ("Near the ", "the old mill", "", "Near the old mill"),
    ],
)
def test_a_wording_is_fitted_to_its_value(before, value, after, expected):
    assert unmarked(tidy(before + mark(value) + after)) == expected


def test_every_fresh_value_in_the_phrases_has_a_pool():
    book = phrase_book()
    fields = {field for wordings in book.values() for wording in wordings for field in PLACEHOLDER.findall(wording)}
    assert all(f"pool {kind}" in book for kind in [*KINDS, *(field[1:] for field in fields if field[0] == ":")])


def test_the_shipped_files_pass_every_check():
    assert check_domains(DOMAIN_FILES)[1] == []
    assert check_domains([DEMO_FILE])[1] == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  open: I want a kite.\n", "", ':2: domain "kites": "open" is missing'),
        ("kind: person", "kind: human", 'slot "owner": no kind "human"'),
        ("kind: person", "kind: person\n      such as: a | b", "needs exactly one of"),
        ("kind: person", "kind: person\n      kind: city", ':21: domain "kites", slot "owner": "kind" is listed twice'),
        ("kind: person", "kind: person\n      multiple: true", '"multiple" does not belong here'),
        ("say: A {} kite.", "say: A kite.", "must hold {} once"),
        ("names: form", "names: [form, outline]", "must be one scalar"),
        ("box: One", "none: One", '"none" means something else'),
        ("say: A {} kite.", "say: {} kite.", "not valid YAML"),
        ("shape=flat_delta", "shape=delta", ':50: domain "kites", scene 1: label "shape=delta": "delta" is not one of'),
        ("count=3", "number=3", '"number" is no slot'),
        ("owner, extras", "owner.2, extras", "{owner.2} has not been said"),
        ("for {owner}", "<for {owner}|please>", "{owner} has not been said so far, in every wording"),
        ("bell+bag", "whistle+bag", '"whistle" does not stand in the scene'),
        ("count=3", "count+count", "only a multiple slot takes a list"),
        ("shape=flat_delta", "shape={owner}", "does not allow every value"),
        ("tail=true", "-tail", "no value to withdraw"),
        ("A: With a tail?", "A: With a {tail}?", "a boolean has no drawn value"),
        ("A: With a tail?", "A: A {shape.3}?", "only 2 values"),
        ("A: Done.", "A: Done. => count=4", "only a user's line takes labels"),
        ("A: Done.", "U: Done.", "must alternate"),
        ("      U: Thanks!\n", "", 'the last line must start with "U: "'),
        ("<Yes|Please>", "<Yes|<Please|Do>>", "cannot nest"),
    ],
)
def test_a_fault_in_a_domain_file_is_reported_with_its_place(tmp_path, old, new, message):
    path = write_domains(tmp_path, KITES.replace(old, new))
    with pytest.raises(UserError) as raised:
        read_domains([path])
    assert str(raised.value).startswith(str(path))
    assert message in str(raised.value)


def test_a_domain_in_two_files_is_refused(tmp_path):
    other = tmp_path / "other.yaml"
    other.write_text(KITES, "utf-8")
    with pytest.raises(UserError, match=r"kites\.yaml has this key too"):
        read_domains([write_domains(tmp_path), other])
