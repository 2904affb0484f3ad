from dst_it.files import read_json
from dst_it.publishing.card import card


def test_a_questions_card_shows_the_prompt_that_tracking_sends(trained):
    run = trained("t5", "questions")
    text = card(run, read_json(run / "dst_it.json"), "run", [])
    assert "prompt = 'User: a large pizza with olives, please. What is the size of the pizza? (large)'" in text
    assert "| History | the latest exchange |" in text and "Slot draws" not in text
