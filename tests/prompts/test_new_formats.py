"""Formats and samplers that shared code has never heard of."""

import random
import re
from dataclasses import dataclass

import pytest
from support.runs import ROOT, train_here
from support.scripted import RecitingDecoder
from transformers import LlamaConfig, T5Config

from dst_it import Tracker, UserError
from dst_it.models.loading import load_prompt_tokenizer
from dst_it.models.prompt_tokenizer import format_for
from dst_it.prompts import FORMATS, Example, SlotSampler, ordered_examples, run_format
from dst_it.prompts.changes import added_up, changed_slots
from dst_it.prompts.formats import Compact, StateFormat

_PAGE = (ROOT / "docs" / "own-format.md").read_text()
exec(re.search(r'```python title="plain.py"\n(.*?)```', _PAGE, re.DOTALL)[1])  # It defines Plain.


class Deltas(StateFormat):
    """One answer, about the last turn alone, gives the slots that it changes."""

    name = "deltas"
    stop = "#"
    decoding = "guided"

    def prompt(self, domain, history):
        return f"{history.turns[-1].system} {history.turns[-1].user} What is new?"

    def slot_prefixes(self, domain):
        return [f"# {slot.name} =" for slot in domain.slots]

    def fields(self, domain, answer):
        return re.findall(r"# (.+?) =([^#]*)", answer)

    def targets(self, example):
        changed = changed_slots(example.dialogue, example.turn, example.domain.name)
        return [(example.domain, {slot: example.gold[slot] for slot in changed})]

    def update(self, before, now):
        return added_up(before, now)


@pytest.fixture
def examples(orders):
    dialogue = max(orders.dialogues("test", "coffee"), key=lambda dialogue: len(dialogue.turns))
    return ordered_examples(dialogue, orders.schema["coffee"])


@pytest.mark.parametrize(("name", "family"), [("Plain", "llama"), ("Deltas", "llama"), ("Deltas", "t5")])
def test_a_format_that_adds_up_changes_trains_and_tracks(tiny, examples, tmp_path, monkeypatch, name, family):
    format = globals()[name]()
    monkeypatch.setattr("dst_it.prompts.formats._imported", lambda *_: format)
    run = train_here(tiny(family), tmp_path, format=f"mine:{name}", max_steps=1, save_strategy="no")
    tracker = Tracker.from_pretrained(run, format=format)
    assert len(list(tracker.predict(examples[:1]))) == 1

    # Were training to succeed, the model would know each turn's changes by heart, and they would add up to the labels.
    backend = tracker.backend
    backend.decoder = RecitingDecoder(backend.prompt_tokenizer, backend.scorer, examples)
    assert [prediction.state for prediction in tracker.predict(examples)] == [example.gold for example in examples]
    assert len(changed_slots(examples[-1].dialogue, examples[-1].turn, "coffee")) < len(examples[-1].gold)


def test_a_turn_with_no_change_is_counted_from_the_formats_own_requests(tiny, examples):
    domain, history = examples[0].domain, examples[0].history

    def answers(format):
        return [answer for _, answer in load_prompt_tokenizer(str(tiny()), format).empty_turn(domain, history)]

    assert answers("changes") == [" no\n"]
    assert answers(globals()["Plain"]()) == [" same\n"] * len(domain.slots)


@dataclass(frozen=True)
class Signed(Compact):
    signature: str = "A"


def test_a_subclass_of_compact_stays_itself_on_t5_and_needs_no_newlines(examples):
    format = format_for(T5Config(), Signed("B"))
    assert type(format) is Signed and format.signature == "B" and format_for(T5Config(), format) == format
    (row,) = format.rows(examples[-1])
    assert "\n" not in row.prompt + row.answer
    assert format.parse(examples[-1].domain, row.answer).state == examples[-1].gold
    assert format_for(T5Config(), run_format(format.to_json(), Signed("B"))) == format


def test_compact_is_recorded_by_its_name_alone():
    assert format_for(LlamaConfig(), "compact").to_json() == {"name": "compact"}
    assert format_for(T5Config(), "compact").to_json() == {"name": "compact-line"}


@pytest.mark.parametrize(
    ("config", "format"), [(T5Config, "changes"), (T5Config, "paper"), (T5Config, "Plain"), (LlamaConfig, "sentinel")]
)
def test_a_format_refuses_a_model_that_has_no_tokens_for_it(config, format):
    with pytest.raises(UserError, match=f"no tokens for the {format.lower()} format"):
        format_for(config(), globals()[format]() if format.istitle() else format)


class Last(SlotSampler):
    def __init__(self, count):
        self.count = count

    def draw(self, domain, rng):
        return domain.with_slots(domain.alphabetical().slots[::-1][: self.count])


@pytest.mark.parametrize("name", FORMATS)
def test_a_sampler_that_overrides_only_draw_decides_in_every_format(examples, name):
    example = Example(examples[0].dialogue, 0, examples[0].domain)
    for seed in range(20):
        first, second = FORMATS[name]().draw(example, Last(2), random.Random(seed)).slot_names
        assert first > second
