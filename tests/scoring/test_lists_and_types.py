import json

import pytest

from dst_it import Schema, UserError
from dst_it.corpus import prepare_dialogues
from dst_it.corpus.prepared import write_corpus
from dst_it.files import write_jsonl
from dst_it.reports.errors import write_error_report
from dst_it.scoring import JGA_METRIC, judge, read_predictions, score

SLOTS = {"stops": {"multiple": True}, "at": {"type": "time"}, "tip": {"type": "number"}, "van": {"type": "boolean"}}
SCHEMA = Schema.from_dict({"cab": SLOTS})
GOLD = {"stops": ["Ely", "the Mill"], "at": "19:00", "tip": "-3", "van": "true"}


@pytest.fixture
def corpus(tmp_path):
    write_jsonl(tmp_path / "rides.jsonl", [{"id": "D", "turns": [{"user": "Hello.", "state": GOLD}]}])
    return prepare_dialogues(tmp_path / "data", tmp_path / "rides.jsonl", SCHEMA, held_back=0)


@pytest.fixture
def predict(tmp_path):
    def write(changes):
        write_jsonl(tmp_path / "run.jsonl", [{"dialogue_id": "D", "turn": 0, "domain": "cab", "state": GOLD | changes}])
        return tmp_path / "run.jsonl"

    return write


@pytest.mark.parametrize(
    ("changes", "errors", "lenient"),
    [
        ({"stops": ["The Mill", "ely", "Ely"]}, {}, 100),
        ({"stops": ["Ely", "Mill"]}, {"stops": "wrong"}, 0),
        ({"stops": "Ely"}, {"stops": "wrong"}, 0),
        ({"stops": ["Ely", "the Mill", "Diss"]}, {"stops": "wrong"}, 0),
        ({"stops": []}, {"stops": "missed"}, 0),
        ({"at": "7 pm", "tip": -3.0, "van": True}, {}, 100),
        ({"tip": "3"}, {"tip": "wrong"}, 0),
    ],
)
def test_lists_are_compared_as_sets_and_typed_values_in_normal_form(corpus, predict, changes, errors, lenient):
    turns = judge(read_predictions(predict(changes)), corpus, "train")
    assert turns[0].errors == errors
    assert score(turns, corpus, "train")["domains"]["cab"]["lenient_jga"] == lenient


def test_multiwoz_compares_typed_labels_as_they_are_spelled(corpus, predict, tmp_path):
    public = write_corpus(tmp_path / "public", SCHEMA, {"test": corpus.split("train")}, name="x", matching="multiwoz")
    assert judge(read_predictions(predict({"at": "7 pm"})), public, "test")[0].errors == {"at": "wrong"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"at": ["19:00"]}, r'D turn 0 \(cab\) has a list for "at"'), ({"stops": [["Ely"]]}, "run.jsonl.*expected")],
)
def test_a_misplaced_list_is_refused(corpus, predict, changes, message):
    with pytest.raises(UserError, match=message):
        judge(read_predictions(predict(changes)), corpus, "train")


def test_the_error_page_shows_a_list_as_text(corpus, predict, tmp_path):
    write_error_report(tmp_path / "page.html", [predict({"stops": ["Diss", "Ely"]})], corpus, "train")
    assert '"gold":"Ely; the Mill","predicted":["Diss; Ely"],"errors":["wrong"]' in (tmp_path / "page.html").read_text()


def test_the_metric_takes_lists_and_types():
    import evaluate

    metric = evaluate.load(JGA_METRIC)
    predictions = [GOLD | {"stops": ["the Mill", "Ely"]}, json.dumps(GOLD | {"at": "7pm"})]
    assert metric.compute(predictions=predictions, references=[GOLD, GOLD])["jga"] == 50
    assert metric.compute(predictions=predictions, references=[GOLD, GOLD], types={"at": "time"})["jga"] == 100
