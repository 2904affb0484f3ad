import json
from decimal import Decimal
from statistics import mean

import pytest
from nltk.tokenize import NLTKWordTokenizer
from nltk.translate.meteor_score import meteor_score

from dst_it import UserError
from dst_it.corpus.chats import Conversation, Pair, Utterance
from dst_it.scoring import uid


def test_every_published_uid_is_reproduced_to_its_printed_digit(real_data):
    facts, cases = json.loads((real_data / "uid_facts.json").read_text()), []
    for row in facts["per_model"]:
        cases += [([row], metric, "1", f"{printed:.2f}") for metric, printed in row["published_uid"].items()]
    for row in facts["model_averaged"]:
        cases += [(row["models"], metric, "1", f"{printed:.2f}") for metric, printed in row["table_4_uid"].items()]
        for metric, by_a in row.get("uid_by_a_as_printed", {}).items():
            cases += [(row["models"], metric, a, printed) for a, printed in by_a.items()]
    assert len(cases) > 60
    for models, metric, a, printed in cases:
        ours = mean(uid(m["metrics"][metric], m["prompt_len"] + m["output_len"], float(a)) for m in models)
        assert Decimal(ours).quantize(Decimal(printed)) == Decimal(printed), (metric, a)


def test_uid_is_on_the_papers_scale_and_refuses_a_percentage():
    assert (uid(0.25, 50), uid(0.25, 50, a=0.5)) == (50, 10)
    with pytest.raises(UserError, match="divide a percentage"):
        uid(25, 50)


def test_meteor_equals_nltks(meteor):
    cases = [
        (["I bought a car.", "It's fast!"], ["I purchased an auto.", "It is quick, isn't it?"]),
        (["The dogs were running home."], ["A dog runs home."]),
        (["Same words here."], ["Same words here."]),
        (["Nothing was said."], []),
    ]
    pairs = [Pair(Conversation("c", (Utterance(1, " ".join(reference)),)), 0) for reference, _ in cases]

    def words(sentences):
        return [word for sentence in sentences for word in NLTKWordTokenizer().tokenize(sentence)]

    scores = meteor.scores(pairs, [" ".join(reply) for _, reply in cases])
    assert scores == [meteor_score([words(reference)], words(reply)) for reference, reply in cases]
    assert scores[2:] == [1 - 0.5 / 4**3, 0]
    assert meteor.scores(pairs[:1], ["auto"])[0] > 0  # A synonym of car, which only WordNet knows.
