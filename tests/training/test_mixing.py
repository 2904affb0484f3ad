"""Several corpora in one run."""

from collections import Counter
from dataclasses import replace

import pytest
from support.runs import examples_of, flags, train_here

from dst_it.corpus.prepared import write_corpus
from dst_it.prompts import Plan


@pytest.mark.parametrize(
    ("held_out", "overlap"), [("train", "Buses_1"), ("taxi", "RideSharing_2"), ("hotel", "Hotels_2")]
)
def test_a_mix_leaves_out_what_overlaps_the_held_out_domain(tiny, multiwoz, sgd, tmp_path, held_out, overlap):
    def trained(**options):
        options |= {"data": multiwoz.location, "held_out": held_out, "mix": f"{sgd.location}=1", "limit": 300}
        return {d.name for _, d in examples_of(tiny(), tmp_path, **options).pairs}

    assert "Banks_1" in trained() and not {held_out, overlap} & trained() and overlap in trained(keep_overlap=True)


def test_a_dialogue_is_never_off_topic_for_a_sibling_of_its_service(tiny, sgd, tmp_path):
    examples = examples_of(tiny(), tmp_path, data=sgd.location, held_out=None, off_topic=1)
    own = {dialogue.id: dialogue.domains for dialogue in sgd.dialogues("train")}
    added = [(d.id, domain.name) for d, domain in examples.pairs if domain.name not in own[d.id]]
    assert len(added) == len(own)
    assert not [name for key, name in added if name[:-2] in {service[:-2] for service in own[key]}]


def test_a_run_that_saw_the_held_out_topic_is_refused_as_a_start(tiny, multiwoz, sgd, tmp_path, cli):
    start = train_here(tiny(), tmp_path / "sgd", data=sgd.location, held_out=None, limit=2, max_steps=1)
    message = cli.fails("train", *flags(start, tmp_path / "on", data=multiwoz.location, held_out="hotel", limit=2))
    assert 'trained on "Hotels_1"' in message and "keep_overlap" in message


def test_a_mix_has_its_weight_and_goes_through_all_of_a_corpus_before_it_repeats(tiny, orders, tmp_path, cli):
    extra = [replace(d, id=f"extra-{d.id}").restricted_to(["coffee"]) for d in orders.dialogues("train", "coffee", 5)]
    extra += [dialogue.restricted_to(["pizza"]) for dialogue in orders.dialogues("test", "pizza", 2)]
    other = write_corpus(
        tmp_path / "other", orders.schema.only("coffee", "pizza"), {"train": extra}, name="x", source="y"
    )
    options = {"mix": f"{other.location}=0.25", "limit": 12, "trees_per_step": 1}
    examples = examples_of(tiny(), tmp_path / "run", **options)
    plan, own = Plan(examples, 1), len(examples.subjects_by_corpus[0])
    share = -(-own // 4)
    trees = [plan.step(number)[0] for number in range(5 * plan.steps_per_epoch)]
    mixed = Counter(tree[0].dialogue.id for tree in trees if tree[0].dialogue.id.startswith("extra"))
    assert plan.steps_per_epoch == own + share and list(mixed.values()) == [share] * 5
    assert "pizza" not in {tree[0].domain.name for tree in trees}
    assert plan.examples_in(len(trees) - 2) == sum(map(len, trees[:-2]))

    run = train_here(tiny(), tmp_path / "run", **options)
    card = (run / "README.md").read_text()
    assert "--mix data/x=0.25" in card and "| Mixed in | `y`" in card
    assert "mix was" in cli.fails("train", *flags(tiny(), run, **options | {"mix": f"{other.location}=1"}))
    assert "not DIR=WEIGHT" in cli.fails("train", *flags(tiny(), run, mix=other.location))
