"""The real Hub client against a loopback Hub. The client reads its address on import, so it runs in other processes."""

import json
import re
import shutil

import pytest
from huggingface_hub import ModelCard
from support.runs import finish, flags, python, train_here
from support.servers import Hub, serving

from dst_it import Tracker

COMMANDS = """
import json, sys
from dst_it.cli import main
for words in json.loads(sys.argv[1]):
    try:
        main(words)
    except SystemExit as stop:
        print("exit", stop.code)
"""


@pytest.fixture
def hub(taught, tmp_path):
    hub = Hub()
    hub.repos["tiny/llama"] = {path.name: path.read_bytes() for path in taught().iterdir()}
    with serving(hub) as url:
        hub.env = {
            "HF_ENDPOINT": url,
            "HF_HOME": str(tmp_path / "home"),
            "HF_TOKEN": Hub.TOKEN,
            "HF_HUB_DISABLE_XET": "1",
        }
        hub.env |= {
            "HF_HUB_CACHE": str(tmp_path / "home" / "hub"),
            "HF_HUB_OFFLINE": "0",
            "DISABLE_SAFETENSORS_CONVERSION": "1",
        }
        yield hub


def run_all(hub, *commands, **env):
    done = finish(python("-c", COMMANDS, json.dumps([list(map(str, words)) for words in commands])), hub.env | env)
    assert "Traceback" not in done.stderr
    return done.stdout, [line for line in done.stderr.splitlines() if line.startswith("error: ")]


def test_a_pushed_run_holds_nothing_private_and_predicts_the_same_by_id(hub, trained, orders, tmp_path, cli):
    run = shutil.copytree(trained(), tmp_path / "run")
    (run / "notes.txt").write_text("private")
    (run / "checkpoint-1").mkdir()
    options = ["--data", orders.location, "--domain", "coffee", "--test", "A", "--out"]
    cli("eval", run, *options, run / "eval")
    push = ["push", run, "tracker", "--hub_base_model", "tiny/llama"]
    hub.failing_commits = 1
    hub.repos["me/old"], hub.private["me/old"] = {"config.json": b"{}", "notes.md": b"kept"}, True
    over = [*push[:2], "old", *push[3:], "--replace"]
    _, errors = run_all(hub, push[:3], push, push, push, over, ["eval", "me/tracker", *options, tmp_path / "by-id"])
    assert len(errors) == 2 and "--hub_base_model" in errors[0] and "Nothing is lost" in errors[1]

    files = hub.repos["me/tracker"]
    assert (
        hub.repos["me/old"].keys() == {*files, "notes.md"} and b"--model_name_or_path tiny/llama" in files["README.md"]
    )
    assert hub.private["me/tracker"]
    assert files.keys() == {
        *("adapter_config.json", "adapter_model.safetensors", "dst_it.json", "README.md"),
        *("tokenizer.json", "tokenizer_config.json", "chat_template.jinja"),
    }
    secrets = [tmp_path.parts[-2], Hub.TOKEN, *{turn.user for d in orders.split("train") for turn in d.turns}]
    assert not [(name, secret) for name, content in files.items() for secret in secrets if secret.encode() in content]
    by_id, local = (
        (folder / "test_A" / "predictions.jsonl").read_text() for folder in (tmp_path / "by-id", run / "eval")
    )
    assert by_id == local

    card = ModelCard(files["README.md"].decode())
    jga = json.loads((run / "eval" / "test_A" / "scores.json").read_text())["average_jga"]
    assert card.data.base_model == "tiny/llama" and "| Held-out domain | pizza |" in card.text
    assert [(result.dataset_config, result.metric_value) for result in card.data.eval_results] == [
        ("coffee", round(jga, 2))
    ]
    ours, plain = re.findall(r"```python\n(.*?)```", card.text, re.DOTALL)
    code = f"{plain}\nimport sys\nassert 'dst_it' not in sys.modules\n{ours}"
    shown = finish(python("-c", code), hub.env).stdout
    assert ": none" in shown.partition("assistant")[2] and shown.splitlines()[-1].startswith("[{")


def test_push_to_hub_is_checked_before_training_and_never_replaces_another_model(hub, tmp_path):
    def train(name, model="tiny/llama", **options):
        return ["train", *flags(model, tmp_path / name, **{"push_to_hub": True, "save_steps": 1} | options)]

    _, errors = run_all(
        hub,
        train("a"),
        train("b", hub_token="hf_wrong"),
        train("c", "gated/llama", push_to_hub=False),
        train("d", "nobody/nothing", push_to_hub=False),
        train("e", hub_token=Hub.TOKEN, hub_private_repo=False),
        train("f", hub_token=Hub.TOKEN, hub_model_id="me/e", seed=1),
        HF_TOKEN="",
    )
    causes = ["needs a Hub token", "refused your token", "is gated", "neither a folder here nor", "holds other files"]
    assert len(errors) == len(causes) and all(cause in error for cause, error in zip(causes, errors, strict=True))
    assert [path.parent.name for path in tmp_path.glob("?/checkpoint-3")] == ["e"]
    assert "adapter_model.safetensors" in hub.repos["me/e"] and not hub.private["me/e"]
    assert not [path for path in tmp_path.glob("?/**/*") if path.is_file() and Hub.TOKEN.encode() in path.read_bytes()]


@pytest.mark.parametrize(
    "options",
    [{}, {"load_in_4bit": True}, {"load_in_4bit": True, "dtype": "bfloat16"}],
    ids=["LoRA", "QLoRA", "QLoRA in bf16"],
)
def test_a_merged_model_predicts_as_its_adapter_does(trained, orders, tmp_path, cli, options):
    run, schema = trained(**options), orders.schema.only("coffee")
    cli("merge", run, "--out", tmp_path / "merged")
    assert "quantization_config" not in json.loads((tmp_path / "merged" / "config.json").read_text())
    adapter, merged = (
        [
            state
            for states in Tracker.from_pretrained(model).track_batch(orders.dialogues("test", "coffee"), schema)
            for state in states
        ]
        for model in (run, tmp_path / "merged")
    )
    assert adapter == merged and any(merged)
    for ours, theirs in zip(adapter, merged, strict=True):
        assert ours.confidence["coffee"] == pytest.approx(theirs.confidence["coffee"], abs=1e-3)
    assert "already in use" in cli.fails("merge", run, "--out", tmp_path / "merged")


def test_a_pushed_t5_run_tracks_as_it_did_and_names_no_local_encoder_path(orders, hub, tiny, bert, tmp_path):
    encoder = shutil.copytree(bert("encoder"), tmp_path / "private" / "encoder")
    options = {"use_peft": False, "history": "semantic-1", "history_encoders": [encoder]}
    run = train_here(tiny("t5"), tmp_path / "run", **options)
    scope = ["--data", orders.location, "--limit", 1, "--test", "A", "--history", "none", "--out"]
    run_all(
        hub,
        ["push", run, "t5", "--hub_base_model", "tiny/t5"],
        ["eval", "me/t5", *scope, tmp_path / "pushed"],
        ["eval", run, *scope, tmp_path / "local"],
    )
    pushed, local = ((tmp_path / name / "test_A/predictions.jsonl").read_text() for name in ("pushed", "local"))
    assert pushed == local and json.loads(hub.repos["me/t5"]["dst_it.json"])["history"]["encoders"] == ["./encoder"]
    assert not [name for name, content in hub.repos["me/t5"].items() if str(tmp_path).encode() in content]
