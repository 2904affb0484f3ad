import json
import threading
import time
from urllib.request import urlopen

import pytest
from support.runs import free_port, python, start, wait_for
from support.servers import serving

from dst_it import Tracker, UserError

KEY = "sk-very-secret"


def completion(text):
    return 200, {"choices": [{"index": 0, "text": text, "message": {"role": "assistant", "content": text}}]}


def test_a_real_server_gives_the_predictions_of_free_decoding(trained, tmp_path, cli, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    merged, port, log = tmp_path / "merged", free_port(), tmp_path / "server.log"
    cli("merge", trained(), "--out", merged)
    where = ["--host", "127.0.0.1", "--port", port, "--device", "cpu", "--dtype", "float32"]
    server = start(python("-m", "transformers.cli.transformers", "serve", merged, *where), log, {"HF_HUB_OFFLINE": "1"})

    def is_up():
        try:
            return urlopen(f"http://127.0.0.1:{port}/health", timeout=5).status == 200
        except OSError:
            return False

    options = ["--data", "demo", "--domain", "coffee", "--limit", 3, "--test", "B", "--out"]
    try:
        wait_for(is_up, server, log)
        cli(
            "eval",
            merged,
            "--endpoint",
            f"http://127.0.0.1:{port}/v1",
            "--concurrency",
            2,
            *options,
            tmp_path / "served",
        )
    finally:
        server.kill()
        server.wait()
    cli("eval", trained(), "--decoding", "free", *options, tmp_path / "local")
    served, local = ((tmp_path / name / "test_B" / "predictions.jsonl").read_text() for name in ("served", "local"))
    assert served == local and '"drink"' in served
    assert not [path for path in (tmp_path / "served").rglob("*.json*") if KEY in path.read_text()]


def test_requests_are_bounded_retried_and_kept_in_order(demo, monkeypatch):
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
        tracked = Tracker.from_endpoint(url, "any", concurrency=3).track_batch(
            map(str, range(30)), demo.schema.only("pizza")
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
def test_a_failure_gives_one_message_without_the_key(tmp_path, cli, monkeypatch, reply, message):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with serving(lambda *_: reply) as url:
        said = cli.fails("eval", "any", "--endpoint", url, "--data", "demo", "--out", tmp_path)
    assert message in said and KEY not in said


def test_a_server_that_is_down_is_named(demo):
    with pytest.raises(UserError, match="check that the server is running"):
        Tracker.from_endpoint(f"http://127.0.0.1:{free_port()}/v1", "any", retries=1).track("Hello", demo.schema)


def test_a_base_model_is_asked_for_a_plain_completion(trained, demo):
    asked = []
    with serving(lambda _, path, __, body: asked.append((path, json.loads(body))) or completion("size: large")) as url:
        tracker = Tracker.from_endpoint(url, trained("llama", "compact", "base"), served_model="mine")
        assert tracker.track("Large.", demo.schema.only("pizza")) == [{"pizza": {"size": "large"}}]
    ((path, request),) = asked
    assert (path, request["model"]) == ("/v1/completions", "mine") and request["prompt"].endswith(
        "User: Large.\nState:\n"
    )
