"""Which dialogues and domains a run trains on."""

import json
from collections import Counter

import pytest
from support.runs import examples_of, trainer_of

from dst_it import Dialogue, Schema, Turn, UserError
from dst_it.corpus import Domain, Slot
from dst_it.corpus.prepared import write_corpus
from dst_it.files import write_json

NAMES = ("Hotels_1", "Hotels_2", "Buses_1", "Banks_1", "Music_1")
SCHEMA = Schema(tuple(Domain(name, (Slot("x"),)) for name in NAMES))


def dialogue(name, value, *domains):
    return Dialogue(name, domains, (Turn("", "Red.", {domain: {"x": value} for domain in domains}),))


@pytest.fixture
def examples(tiny, tmp_path):
    """examples(...) are those of a first epoch under these options."""
    dialogues = [dialogue(name, "red", name) for name in NAMES]
    dialogues += [dialogue("mixed", "red", "Hotels_1", "Banks_1"), dialogue("easy-going", "dontcare", "Music_1")]
    rewordings = {"Banks_1": (Domain("Banks_11", (Slot("y"),)),)}
    corpus = write_corpus(tmp_path / "data", SCHEMA, {"train": dialogues}, rewordings, name="x")

    def first_epochs(epochs=1, **options):
        chosen = examples_of(tiny(), tmp_path / "run", data=corpus.location, held_out=None, **options)
        return [example for epoch in range(epochs) for example in chosen.epoch(epoch)]

    return first_epochs


def test_leave_out_removes_whole_topics_from_every_corpus_even_as_absent_domains(examples, tmp_path):
    found = examples(leave_out=["hotel", "train"], mix=f"{tmp_path / 'data'}=1", off_topic=1)
    assert Counter(name for name, _ in {(e.dialogue.id, e.domain.name[:5]) for e in found}) == dict.fromkeys(
        ["Banks_1", "Music_1", "mixed", "easy-going"], 2
    )
    named = {name for e in found for name in (e.domain.name, *e.dialogue.domains, *e.dialogue.turns[0].state)}
    assert {name[:5] for name in named} == {"Banks", "Music"}


def test_repeat_dontcare_adds_that_many_copies_of_only_the_dialogues_that_have_one(examples):
    counts = Counter(example.dialogue.id for example in examples(repeat_dontcare=3, off_topic=0))
    assert counts == {**dict.fromkeys(NAMES, 1), "mixed": 2, "easy-going": 4}
    with pytest.raises(UserError, match="repeat_dontcare must be 0 or more"):
        examples(repeat_dontcare=-1)


@pytest.mark.parametrize(("format", "wordings"), [("changes", {"Banks_1", "Banks_11"}), ("compact", {"Banks_1"})])
def test_changes_trains_on_a_corpus_rewordings_and_draws_them_anew_each_epoch(examples, format, wordings):
    found = [example for example in examples(12, format=format, off_topic=0) if example.dialogue.id == "Banks_1"]
    assert {example.domain.name for example in found} == wordings
    assert all(example.gold == {example.domain.slots[0].name: "red"} for example in found)


@pytest.mark.parametrize(
    ("family", "options"),
    [
        ("llama", {"format": "changes", "max_length": 100, "skip_unchanged": 0.5, "balance_domains": True}),
        ("llama", {"format": "compact", "max_length": 130, "few_shot": 0.1}),
        ("t5", {"history": "previous-state", "format": "compact", "mix": "demo=0.5"}),
    ],
    ids=str,
)
def test_the_export_of_a_config_is_the_text_that_training_is_fed(tiny, orders, tmp_path, cli, family, options):
    model = tiny(family, "base" if family == "llama" else "chat")
    config = {"model_name_or_path": str(model), "data": orders.location, "held_out": "pizza", "max_steps": 3, "seed": 7}
    write_json(tmp_path / "c.yaml", config | options)
    cli("examples", "--config", tmp_path / "c.yaml", "--out", tmp_path / "rows.jsonl")
    rows = [json.loads(line) for line in (tmp_path / "rows.jsonl").read_text().splitlines()]

    trainer = trainer_of(model, tmp_path / "run", **config | options, prefix_trees=False)
    tokenizer, fed = trainer.processing_class, set()
    for step in trainer.get_train_dataloader():
        fed |= {tuple(each.prompt + each.answer) for batch in step["step"].shares[0] for each in batch}

    def words(ids):
        return "".join(tokenizer.decode(ids, skip_special_tokens=True).split())

    exported = {words(tokenizer.encode(row["prompt"]) + tokenizer.encode(row["completion"])) for row in rows}
    fed = set(map(words, fed))
    # In changes, a branch is one sequence, and a row for each of its answers.
    assert fed <= exported and all(any(text.startswith(row) for text in fed) for row in exported)
