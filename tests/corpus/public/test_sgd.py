import gzip
import runpy
import shutil
from dataclasses import replace

import pytest
from support.runs import ROOT

from dst_it import UserError
from dst_it.corpus import load_corpus, prepare_multiwoz, prepare_sgd
from dst_it.corpus.prepared import write_corpus
from dst_it.corpus.public.frames import framed_turns
from dst_it.files import read_json, write_json
from dst_it.scoring import Prediction, judge


def user(text, **services):
    frames = [{"service": name, "state": {"slot_values": values}} for name, values in services.items()]
    return {"speaker": "USER", "utterance": text, "frames": frames}


def test_a_service_keeps_its_state_without_a_frame_and_a_value_its_first_spelling():
    system = {"speaker": "SYSTEM", "utterance": "San Francisco?"}
    entries = [user("In sf.", a={"city": ["San Francisco", "SF"]}), system, user("A cab.", b={"seats": ["2"]})]
    entries += [system, user("San Francisco, yes.", a={"city": ["San Francisco", "SF"]}, b={})]
    turns = list(framed_turns({"turns": entries}, lambda service, slot: slot))
    assert [turn.state for turn in turns] == [
        {"a": {"city": "SF"}},
        {"a": {"city": "SF"}, "b": {"seats": "2"}},
        {"a": {"city": "SF"}},
    ]
    assert turns[1].spellings == {"a": {"city": ["San Francisco"]}} and turns[1].system == "San Francisco?"


def test_any_listed_spelling_is_right_and_another_is_not(sgd, real_data):
    assert sgd.manifest["counts"] == {"train": 742, "validation": 384, "test": 384}
    shards = [d for path in (real_data / "sgd/test").glob("dialogues_*") for d in read_json(path)]

    def jga(choose):
        predictions = []
        for record in (record for record in shards if "Services_1" in record["services"]):
            state = {}
            for number, turn in enumerate(record["turns"][::2]):
                for frame in (frame for frame in turn["frames"] if frame["service"] == "Services_1"):
                    state = {slot: choose(values) for slot, values in frame["state"]["slot_values"].items()}
                predictions.append(Prediction(record["dialogue_id"], number, "Services_1", state))
        return {turn.right for turn in judge(predictions, sgd, "test")}

    assert jga(min) == jga(max) == {True} and jga(" or ".join) == {True, False}


def test_unseen_services_and_those_that_overlap_are_neither_trained_nor_validated_on(sgd):
    assert {"Alarm_1", "Trains_1"} <= set(sgd.unseen) and "Hotels_2" not in sgd.unseen
    assert sgd.without(None).domains_in("validation") == ["Homes_1", "RideSharing_1", "Travel_1", "Weather_1"]
    assert not [name for name in sgd.without("hotels_2").schema.names if name.startswith("Hotels")]
    assert "Hotels_1" in sgd.without("Hotels_2", keep_overlap=True).schema.names


def test_multiwoz_2_2_gets_the_fields_slot_names_and_its_splits_from_its_folders(real_data, tmp_path, cli):
    records = read_json(real_data / "multiwoz/samples/2.2-dialogues.json.gz")
    write_json(tmp_path / "MultiWOZ_2.2/dev/dialogues_001.json", records[:2])
    write_json(tmp_path / "MultiWOZ_2.2/test/dialogues_001.json", records[2:])
    corpus = prepare_multiwoz(tmp_path / "out", tmp_path / "MultiWOZ_2.2")
    assert (corpus.manifest["version"], corpus.manifest["counts"]) == ("2.2", {"train": 0, "validation": 2, "test": 3})
    assert corpus.split("validation")[0].turns[0].state == {"restaurant": {"area": "centre", "food": "chinese"}}
    states = [turn.state for split in ("validation", "test") for d in corpus.split(split) for turn in d.turns]
    assert "frames" not in (tmp_path / "out/test.jsonl").read_text()
    assert any("book day" in slots for state in states for slots in state.values())
    assert "not MultiWOZ" in cli.fails("prepare", "multiwoz", "--source", real_data / "sgd", "--out", tmp_path / "no")


def test_the_script_prepares_sgd_and_eval_scores_its_unseen_services(
    orders, tiny, real_data, tmp_path, monkeypatch, cli
):
    monkeypatch.setattr("sys.argv", ["sgd.py", "--source", str(real_data / "sgd"), "--out", str(tmp_path / "sgd")])
    runpy.run_path(str(ROOT / "data_prep" / "sgd.py"), run_name="__main__")
    corpus = load_corpus(tmp_path / "sgd")
    short = [replace(d, turns=d.turns[:1]) for d in corpus.split("test")]
    write_corpus(tmp_path / "short", corpus.schema, {"test": short}, **corpus.manifest)
    shown = cli(
        "eval", tiny(), "--data", tmp_path / "short", "--unseen", "--limit", 1, "--test", "A", "--out", tmp_path / "e"
    )
    assert "Alarm_1" in shown and "Hotels_2" not in shown and "SGD's official JGA" in shown
    assert read_json(tmp_path / "e/test_A/scores.json")["sgd_jga"].keys() == {"all", "seen", "unseen"}
    assert "no unseen services" in cli.fails(
        "eval", tiny(), "--data", orders.location, "--unseen", "--out", tmp_path / "f"
    )


def test_each_turn_has_the_frames_of_its_source(sgd, real_data):
    records = [record for path in sorted((real_data / "sgd/test").glob("dialogues_*")) for record in read_json(path)]
    expected = [[tuple(f["service"] for f in turn["frames"]) for turn in record["turns"][::2]] for record in records]
    assert [[turn.frames for turn in dialogue.turns] for dialogue in sgd.split("test")] == expected


def test_several_topics_are_left_out_at_once_and_a_mixed_dialogue_keeps_its_other_services(sgd):
    left = sgd.apart_from(["hotel", "restaurant", "taxi", "train", "bus", "attraction"])
    gone = {name.split("_")[0] for name in set(sgd.without(None).schema.names) - set(left.schema.names)}
    assert gone == {"Hotels", "Restaurants", "RideSharing", "Buses", "Travel"}
    before = {dialogue.id: dialogue for dialogue in sgd.split("train")}
    mixed = [dialogue for dialogue in left.split("train") if dialogue.domains != before[dialogue.id].domains]
    assert mixed and all({*turn.state, *turn.frames} <= set(d.domains) for d in mixed for turn in d.turns)
    assert not [name for name in sgd.apart_from("bus").schema.names if name.startswith("Buses")]


@pytest.fixture
def with_sgd_x(real_data, tmp_path):
    dev = real_data / "sgd-large/dev"
    write_json(tmp_path / "source/dev/schema.json", read_json(dev / "schema.json.gz"))
    write_json(tmp_path / "source/dev/dialogues_001.json", read_json(min(dev.glob("dialogues_*")))[:2])
    plain = prepare_sgd(tmp_path / "plain", tmp_path / "source")
    shutil.copytree(real_data / "sgd-large/sgd_x", tmp_path / "source/sgd_x", copy_function=shutil.copyfile)
    return plain, tmp_path / "source"


def test_sgd_x_rewords_each_tracked_slot_and_leaves_the_sources_checksum_alone(with_sgd_x, tmp_path):
    plain, source = with_sgd_x
    corpus = prepare_sgd(tmp_path / "out", source)
    assert plain.rewordings == {} and corpus.manifest["checksum"] == plain.manifest["checksum"]
    assert corpus.checksum != plain.checksum
    for domain in corpus.schema.domains:
        values = [[slot.values for slot in other.slots] for other in corpus.rewordings[domain.name]]
        assert values == [[slot.values for slot in domain.slots]] * 5
    weather = read_json(source / "sgd_x/data/v5/dev/schema.json.gz")[-1]
    last = corpus.rewordings["Weather_1"][-1]
    assert (last.name, last.description) == ("Weather_15", weather["description"])
    assert [(s.name, s.description) for s in last.slots] == [
        (s["name"], s["description"]) for s in weather["slots"][4:]
    ]
    assert "Hotels_1" in corpus.rewordings and "Hotels_1" not in corpus.apart_from("hotel").rewordings


def test_rewordings_of_other_services_are_refused(with_sgd_x, tmp_path):
    _, source = with_sgd_x
    (source / "sgd_x/data/v2/dev/schema.json.gz").write_bytes(gzip.compress(b"[]"))
    with pytest.raises(UserError, match=r"v2/dev/schema\.json\.gz: does not have the services"):
        prepare_sgd(tmp_path / "out", source)
