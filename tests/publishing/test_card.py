import re
import shutil

from support.runs import train_here
from support.tiny import THINKING

from dst_it.files import read_json
from dst_it.prompts.formats import Changes, Compact, Questions
from dst_it.publishing.card import card


def test_a_questions_card_shows_the_prompt_that_tracking_sends(tiny, orders, tmp_path):
    run = train_here(tiny("t5"), tmp_path, data=orders.location, format="questions", max_steps=1)
    text = card(run, read_json(run / "dst_it.json"), Questions(), "run", [])
    question = "What is the size of the pizza (size of the pizza)? (small or large)"
    assert f"prompt = 'User: A large pizza with olives, please. {question}'" in text
    assert "| History | the latest turns |" in text and "Slot draws" not in text


def test_a_changes_card_shows_a_plain_prompt_with_no_chat_template(changes_run):
    text = card(changes_run, read_json(changes_run / "dst_it.json"), Changes(), "run", [])
    assert r"prompt = 'User: A large pizza with olives, please.\nIs this last turn about the pizza?" in text
    assert "| Prompt format | `changes` |" in text and "apply_chat_template" not in text


def test_a_cards_snippet_gives_a_chat_model_the_prompt_that_it_was_trained_on(tiny, tmp_path):
    base = shutil.copytree(tiny(), tmp_path / "base")
    (base / "chat_template.jinja").write_text("{{ date_string or strftime_now('%d %b %Y') }}" + THINKING)
    run = train_here(base, tmp_path / "run", format="compact", chat=True, max_steps=1, save_strategy="no")
    text = card(run, read_json(run / "dst_it.json"), Compact(), str(run), [])
    names = {}
    exec(re.findall(r"```python\n(.*?)```", text, re.DOTALL)[1], names)
    prompt = names["tokenizer"].decode(names["inputs"]["input_ids"][0])
    assert prompt == f"26 Jul 2024<s><start>user\n{names['prompt']}<end>\n<start>assistant\n<think></think>"
