import json
import math
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from urllib.request import urlopen

import huggingface_hub
import pytest
from support.runs import free_port, python, start, wait_for
from support.servers import Hub, serving
from support.tiny import CHAT, THINKING, tokenizer

from dst_it import Schema, Tracker, UserError
from dst_it.prompts import ordered_examples
from dst_it.prompts.formats import Changes

KEY = "sk-very-secret"


def completion(text):
    return 200, {"choices": [{"index": 0, "text": text, "message": {"role": "assistant", "content": text}}]}


@contextmanager
def transformers_serving(model, log):
    port = free_port()
    where = ["--host", "127.0.0.1", "--port", port, "--device", "cpu", "--dtype", "float32"]
    server = start(python("-m", "transformers.cli.transformers", "serve", model, *where), log, {"HF_HUB_OFFLINE": "1"})

    def is_up():
        try:
            return urlopen(f"http://127.0.0.1:{port}/health", timeout=5).status == 200
        except OSError:
            return False

    try:
        wait_for(is_up, server, log)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


def test_a_real_server_gives_the_predictions_of_free_decoding(orders, trained, tmp_path, cli, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    cli("merge", trained(), "--out", merged := tmp_path / "merged")
    options = ["--data", orders.location, "--domain", "coffee", "--limit", 3, "--test", "B", "--out"]
    with transformers_serving(merged, tmp_path / "server.log") as url:
        cli("eval", merged, "--endpoint", url, "--key-variable", "OPENAI_API_KEY", *options, tmp_path / "served")
    cli("eval", trained(), "--decoding", "free", *options, tmp_path / "local")
    served, local = ((tmp_path / name / "test_B" / "predictions.jsonl").read_text() for name in ("served", "local"))
    assert served == local and '"drink"' in served
    assert not [path for path in (tmp_path / "served").rglob("*.json*") if KEY in path.read_text()]


def test_a_real_server_gives_the_states_of_changes_with_even_thresholds(orders, changes_run, tmp_path, cli):
    cli("merge", changes_run, "--out", merged := tmp_path / "merged")
    examples = [e for d in orders.dialogues("train", "coffee", 3) for e in ordered_examples(d, orders.schema["coffee"])]
    with transformers_serving(merged, tmp_path / "server.log") as url:
        served = list(Tracker.from_endpoint(url, merged, concurrency=2).predict(examples))
    local = Tracker.from_pretrained(merged, format=Changes(gate_threshold=0.5, change_threshold=0.5)).predict(examples)
    assert [prediction.state for prediction in served] == [prediction.state for prediction in local]
    assert "drink" in {slot for prediction in served for slot in prediction.state}


def test_requests_are_bounded_retried_and_kept_in_order(orders, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    lock, refused, load, keys = threading.Lock(), set(), [0], set()

    def answer(method, path, headers, body):
        word = json.loads(body)["messages"][0]["content"].split()[-1]
        keys.add(headers["Authorization"])
        with lock:
            load.append(load[-1] + 1)
        time.sleep(0.03)
        with lock:
            load.append(load[-1] - 1)
        if word not in refused:
            refused.add(word)
            return 429 if int(word) % 2 else 503, {}, {"retry-after-ms": 5}
        return completion(f"address: none\nsize: none\ntopping: {word}")

    with serving(answer) as url:
        tracked = Tracker.from_endpoint(url, "any", concurrency=3, key_variable="OPENAI_API_KEY").track_batch(
            map(str, range(30)), orders.schema.only("pizza")
        )
    assert tracked == [[{"pizza": {"topping": str(number)}}] for number in range(30)]
    assert max(load) == 3 and keys == {f"Bearer {KEY}"}


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, {"error": f"bad key {KEY}"}), "refused the key"),
        ((404, {"error": f"no such model for {KEY}"}), "no such model"),
        ((200, b"<html>"), "not an OpenAI-style completion"),
    ],
)
def test_a_failure_gives_one_message_without_the_key(orders, tmp_path, cli, monkeypatch, reply, message):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with serving(lambda *_: reply) as url:
        said = cli.fails(
            "eval",
            "any",
            "--endpoint",
            url,
            "--data",
            orders.location,
            "--out",
            tmp_path,
            "--key-variable",
            "OPENAI_API_KEY",
        )
    assert message in said and KEY not in said


def test_a_server_that_is_down_is_named(orders):
    with pytest.raises(UserError, match="check that the server is running"):
        Tracker.from_endpoint(f"http://127.0.0.1:{free_port()}/v1", "any", retries=1).track("Hello", orders.schema)


def test_a_base_model_is_asked_for_a_plain_completion(trained, orders):
    asked = []
    with serving(lambda _, path, __, body: asked.append((path, json.loads(body))) or completion("size: large")) as url:
        tracker = Tracker.from_endpoint(url, trained("llama", "compact", "base"), served_model="mine")
        assert tracker.track("Large.", orders.schema.only("pizza")) == [{"pizza": {"size": "large"}}]
    ((path, request),) = asked
    assert (path, request["model"]) == ("/v1/completions", "mine") and request["prompt"].endswith(
        "User: Large.\nState:\n"
    )


DATED = CHAT.replace("{{ bos_token }}", "{{ bos_token }}{{ date_string or strftime_now('%d %b %Y') }}")


@pytest.mark.parametrize(
    ("template", "before", "after", "sent"),
    [
        (CHAT, "<s>", "", "messages"),
        (THINKING, "<s>", "<think></think>", "text"),
        (CHAT.replace("assistant\n", "assistant\n<think>"), "<s>", "", "text"),
        (DATED, "<s>26 Jul 2024", "", "text"),
        (THINKING.removeprefix("{{ bos_token }}"), "", "<think></think>", "ids"),
    ],
    ids=["plain", "closed thought", "open thought", "date", "no start token"],
)
def test_a_served_chat_model_reads_the_prompt_that_it_was_trained_on(
    tiny, orders, tmp_path, template, before, after, sent
):
    model, words, asked = shutil.copytree(tiny(), tmp_path / "model"), tokenizer(), []
    (model / "chat_template.jinja").write_text(template)
    with serving(lambda *request: asked.append(json.loads(request[-1])) or completion("size: large")) as url:
        Tracker.from_endpoint(url, model, format="compact").track("Large.", orders.schema.only("pizza"))
    (request,) = asked
    if sent == "messages":
        read = words.apply_chat_template(
            request["messages"], chat_template=template, add_generation_prompt=True, tokenize=False
        )
    else:
        read = words.decode(words.encode(request["prompt"]) if sent == "text" else request["prompt"])
    assert read.startswith(f"{before}<start>user\n") and read.endswith(f"User: Large.<end>\n<start>assistant\n{after}")


def test_sentinels_that_a_server_dropped_are_an_error_and_no_state(orders):
    def track(reply):
        with serving(lambda *_: completion(reply)) as url:
            return Tracker.from_endpoint(url, "t5", format="sentinel").track("Large.", orders.schema.only("pizza"))

    assert track("<extra_id_0> none <extra_id_1> large <extra_id_2> none <extra_id_3>") == [
        {"pizza": {"size": "large"}}
    ]
    with pytest.raises(UserError, match="keep special tokens"):
        track("none large none")


@pytest.mark.parametrize(("yes", "state"), [(0.2, {"bike": {"colour": "red"}}), (0.001, {})])
def test_the_gates_threshold_applies_where_a_server_gives_probabilities(yes, state):
    def answer(method, path, headers, body):
        if json.loads(body)["prompt"].endswith("about the bike?"):
            odds = {" no": math.log(1 - yes), " yes": math.log(yes)}
            return 200, {"choices": [{"text": " no", "logprobs": {"top_logprobs": [odds]}}]}
        return 200, {"choices": [{"text": ' " red"'}]}

    with serving(answer) as url:
        tracker = Tracker.from_endpoint(url, "served", format="changes")
        assert tracker.track("A red one.", Schema.from_dict({"bike": {"colour": "its colour"}})) == [state]


@pytest.mark.parametrize("format", ["compact", "changes"])
@pytest.mark.parametrize(
    ("text", "reason", "message"),
    [(None, "stop", "has no text"), ('size: "la', "length", "cut off"), ("", "content_filter", "content_filter")],
)
def test_a_null_filtered_or_cut_off_reply_is_an_error_and_no_state(orders, format, text, reason, message):
    def answer(method, path, headers, body):
        is_gate = json.loads(body).get("prompt", "").endswith("about the pizza?")
        choice = {"text": text, "message": {"content": text}, "finish_reason": reason}
        return 200, {"choices": [{"text": " yes", "finish_reason": "stop"} if is_gate else choice]}

    with serving(answer) as url, pytest.raises(UserError, match=message):
        Tracker.from_endpoint(url, "any", format=format).track("Large.", orders.schema.only("pizza"))


def test_the_gates_word_and_a_finished_line_are_whole_however_the_reply_goes_on():
    gate = [" yes it is, and"]

    def answer(method, path, headers, body):
        is_gate = json.loads(body)["prompt"].endswith("about the bike?")
        return 200, {"choices": [{"text": gate[0] if is_gate else ' " red"\nUser: an', "finish_reason": "length"}]}

    with serving(answer) as url:
        tracker = Tracker.from_endpoint(url, "served", format="changes")
        schema = Schema.from_dict({"bike": {"colour": "its colour"}})
        assert tracker.track("A red one.", schema) == [{"bike": {"colour": "red"}}]
        gate[0] = None
        with pytest.raises(UserError, match="cut off"):
            tracker.track("A red one.", schema)


def test_an_evaluation_belongs_to_its_endpoint_and_served_model(orders, tmp_path, cli, logged):
    def words(url, model="one"):
        return "eval", model, "--endpoint", url, "--data", orders.location, "--limit", 1, "--out", tmp_path

    with serving(lambda *_: completion("size: large")) as url, serving(lambda *_: (404, {})) as other:
        shown = cli(*words(url))
        assert cli(*words(url + "/v1/")) == shown
        assert "endpoint was" in cli.fails(*words(other))
        assert "served_model was 'one', is now 'two'" in cli.fails(*words(url, "two"))
        assert "secret" not in cli.fails(*words(url.replace("//", "//me:secret@")))

        stored = json.loads((tmp_path / "evaluation.json").read_text())
        released = ("model", "format", "decoding", "served_model", "data", "domains", "split", "limit")
        (tmp_path / "evaluation.json").write_text(json.dumps({key: stored[key] for key in released}))
        assert cli(*words(other)) == shown


def test_a_hub_id_that_cannot_be_looked_up_needs_a_format(monkeypatch, tmp_path):
    hub = Hub()
    hub.repos["me/private"], hub.private["me/private"] = {"config.json": b"{}"}, True
    hub.repos["me/plain"] = {"config.json": b"{}"}
    with serving(hub) as url:
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
        download = partial(huggingface_hub.hf_hub_download, endpoint=url, cache_dir=tmp_path, token=False)
        monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
        with pytest.raises(UserError, match=r"hf auth login.*--format compact"):
            Tracker.from_endpoint(url, "me/private")
        assert Tracker.from_endpoint(url, "me/private", format="per-slot").settings["format"]["name"] == "per-slot"
        assert Tracker.from_endpoint(url, "me/plain").settings["format"]["name"] == "compact"
