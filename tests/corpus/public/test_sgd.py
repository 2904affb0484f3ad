import gzip
import runpy
import shutil
from collections import Counter
from dataclasses import replace

import pytest
from support.runs import ROOT, examples_of, flags, train_here

from dst_it import UserError
from dst_it.corpus import load_corpus, prepare_multiwoz, prepare_sgd
from dst_it.corpus.prepared import write_corpus
from dst_it.corpus.public.frames import framed_turns
from dst_it.files import read_json, write_json
from dst_it.prompts import Plan
from dst_it.scoring import Prediction, judge


@pytest.fixture(scope="module")
def sgd(real_data, tmp_path_factory):
    return prepare_sgd(tmp_path_factory.mktemp("sgd"), real_data / "sgd")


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
