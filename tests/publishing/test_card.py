from support.runs import train_here

from dst_it.files import read_json
from dst_it.prompts.formats import Changes, Questions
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
