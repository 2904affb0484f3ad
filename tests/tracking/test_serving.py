"""The server, on uvicorn at a loopback port."""

import gc
import http.client
import json
import logging
import os
import re
import shlex
import signal
import socket
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.desks import ANSWERS, DESK
from support.plain import plain_model
from support.runs import ROOT, python, start, wait_for
from support.scripted import by_turn, scripted_tracker
from support.servers import serving

from dst_it import Schema, Tracker, Turn, UserError
from dst_it.cli import main
from dst_it.tracking.serving.app import create_app
from dst_it.tracking.serving.bodies import read_job
from dst_it.tracking.serving.caches import MemoryCache, TextCaches
from dst_it.tracking.serving.running import bound_socket, uvicorn_server
from dst_it.tracking.serving.worker import Worker

SECRET = "my PIN is 8841"


@contextmanager
def served(tracker, schema=DESK, **options):
    server = uvicorn_server(create_app(tracker, schema, **options))
    with bound_socket("127.0.0.1", 0) as listener:
        listener.listen()
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


def connect(port):
    return closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60))


def reply_to(connection):
    response = connection.getresponse()
    return response.status, json.load(response)


def send(port, body=None, path="/track", **headers):
    """A dict is sent as JSON, and an iterator in chunks."""
    with connect(port) as connection:
        sent = json.dumps(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, sent, headers)
        return reply_to(connection)


def chat(*users, **fields):
    return {"messages": [{"role": "user", "content": user} for user in users], **fields}


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Script:
    """The answers about desks. "Wait" holds the model until `go` is set, and "Crash" is a bug that quotes it all."""

    def __init__(self):
        self.asked, self.waiting, self.go = [], threading.Event(), threading.Event()

    def __call__(self, prompt):
        user = re.findall("User: (.*)", prompt)[-1]
        self.asked.append(user)
        if "Wait" in user:
            self.waiting.set()
            assert self.go.wait(60)
        if "Crash" in user:
            raise KeyError(prompt)
        return by_turn(ANSWERS)(prompt)


@pytest.fixture(scope="module")
def model(tiny):
    return plain_model(tiny())


@pytest.fixture
def script():
    return Script()


@pytest.fixture
def tracker(model, script):
    return scripted_tracker(model, script)


@pytest.fixture(scope="module")
def port(model):
    with served(scripted_tracker(model, Script())) as port:
        yield port


def test_a_request_may_bring_a_schema_a_known_state_and_the_day(port):
    known = {"desk": {"town": "Ghent", "colour": "white", "assembly": True}}
    status, reply = send(port, chat("Two oak desks.", "For tomorrow.", known=known, today="2027-03-10"))
    desk = {"town": "Ghent", "colour": "oak", "assembly": "true", "count": "2", "day": "2027-03-11"}
    assert (status, reply["state"]) == (200, {"desk": desk})
    assert reply["confidence"]["desk"].keys() == set(DESK["desk"].slot_names)
    _, reply = send(port, chat("Two oak desks.", "For tomorrow."))
    assert reply["state"] == {"desk": {"colour": "oak", "count": "2", "day": "tomorrow"}}
    tools = [{"name": "buy", "input_schema": {"type": "object", "properties": {"count": {"type": "integer"}}}}]
    assert send(port, chat("Two oak desks.", schema=tools))[1]["state"] == {"buy": {"count": "2"}}


def test_a_state_that_the_server_gave_can_come_back_as_known(port):
    state = send(port, chat("A few desks for next Friday."))[1]["state"]
    assert state == {"desk": {"count": "a few", "day": "next Friday"}} == send(port, chat(known=state))[1]["state"]


def test_a_request_pays_only_for_the_turns_that_no_earlier_one_had(tracker, script):
    def asked(*users, **fields):
        script.asked.clear()
        state = send(port, chat(*users, **fields))[1]["state"]
        return set(script.asked), state.get("desk", {}).get("town")

    with served(tracker) as port:
        assert asked("Hi.", "To Bruges.") == ({"Hi.", "To Bruges."}, "Bruges")
        assert asked("Hi.", "To Bruges.", "Forget the town.") == ({"Forget the town."}, None)
        assert asked("Hi.", "To Bruges.", "Thanks.") == ({"Thanks."}, "Bruges")
        assert asked("Hi.", "To Bruges.", known={"desk": {"town": "Ghent"}}) == (set(), "Bruges")
        assert asked("Hi.", "To Bruges.", schema={"van": {"town": "where"}}) == ({"Hi.", "To Bruges."}, None)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not valid JSON"),
        (b'{"messages": [', 400, "not valid JSON"),
        (b'{"messages": ["\xff"]}', 400, "not UTF-8"),
        (b"[" * 100_000, 400, "nested too deeply"),
        (b'{"messages": [' + b"1" * 5000 + b"]}", 400, "huge number"),
        (b"[]", 422, 'must be {"messages"'),
        ({}, 422, "messages: Field required"),
        ({"messages": [], "tody": "x"}, 422, "tody"),
        ({"messages": [], "\ud83d": 1}, 422, "body"),
        ({"messages": [{"role": "narrator", "content": "Hi."}]}, 422, "entry 1"),
        (chat("a" * 20_001), 422, "limit of 20,000"),
        (chat(*"a" * 1001), 422, "limit of 1,000"),
        (chat("Hi.", today="Monday"), 422, "not a date"),
        (chat("Hi.", schema="/no/such/file.yaml"), 422, "expected a dict"),
        (chat("Hi.", schema={"desk": {"town": "where to " * 3000}}, known={"desk": {"x": 1}}), 422, 'no slot "x"'),
        (chat("Bruges", schema={"desk": {"town": "where to " * 3000}}), 422, "shorten the schema"),
        (chat("Hi.", known={"\ud83d": {}}), 422, "known"),
        (chat("Hi.", known={"desk": {"colour": "red"}}), 422, "not an allowed value"),
        (b" " * (4 * 2**20 + 1), 413, "limit of 4 MB"),
        ([b" " * 2**20] * 5, 413, "limit of 4 MB"),
    ],
    ids=lambda value: f"{value!r:.30}",
)
def test_bad_input_gets_its_cause_and_the_server_goes_on(port, body, status, cause):
    got, reply = send(port, body)
    assert got == status and cause in reply["detail"]
    assert send(port, chat("To Bruges \ud83d"))[1]["state"] == {"desk": {"town": "Bruges"}}


def test_no_depth_of_nesting_is_an_error_of_the_servers(port):
    for depth in range(900, 1010, 5):
        nested = "[" * depth + "]" * depth
        for body in (f'{{"messages": [{{"role": {nested}}}]}}', f'{{"messages": [], "schema": {nested}}}'):
            assert send(port, body)[0] in (400, 422)


_WORDS = "role content user text type data kwargs lc id desk town count slots values name parameters properties enum"
_TEXT = st.sampled_from([*_WORDS.split(), "", "\ud83d", "$ref"])
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXT, inner, max_size=3),
    max_leaves=8,
)


@given(_JSON)
def test_any_json_in_any_field_is_a_job_or_a_users_error(value):
    fields = [{"messages": [value]}, {"schema": value}, {"known": {"desk": value}}, {"today": value}]
    for field in fields:
        try:
            job = read_job({"messages": []} | field, DESK)
        except UserError:
            continue
        json.dumps([job.schema.to_json(), [turn.to_json() for turn in job.turns]], ensure_ascii=False).encode()


def test_a_body_that_stalls_is_given_up_on(port, monkeypatch):
    monkeypatch.setattr("dst_it.tracking.serving.app.BODY_SECONDS", 0.05)
    assert send(port, b"{", **{"Content-Length": "9"})[0] == 408


def test_a_token_guards_tracking_but_not_health_or_the_description(tracker):
    with served(tracker, token="s3cret") as port:
        for wrong in ("", "Bearer", "Bearer s3cre", "Basic s3cret", "Bearer é"):
            assert send(port, chat("Hi."), Authorization=wrong)[0] == 401
        assert send(port, chat("Hi."), Authorization="bearer s3cret")[0] == 200
        assert send(port, path="/health") == (200, {"status": "ok"})
        track = send(port, path="/openapi.json")[1]["paths"]["/track"]["post"]
    fields = track["requestBody"]["content"]["application/json"]["schema"]["properties"]
    assert list(fields) == ["messages", "schema", "known", "today"] and track["security"]


def test_a_full_queue_gets_a_503_and_a_client_that_leaves_frees_its_place(tracker, script):
    with served(tracker, max_requests=1) as port:
        with connect(port) as leaving:
            leaving.request("POST", "/track", json.dumps(chat("Wait.", "Never read.")))
            assert script.waiting.wait(60)
            assert send(port, chat("Hi."))[0] == 503 and send(port, path="/health")[0] == 200
        until(lambda: send(port, b"")[0] == 400)
        script.go.set()
        assert send(port, chat("Hi."))[0] == 200
    assert "Never read." not in script.asked


def test_no_utterance_is_logged_whatever_goes_wrong(tracker, logged, capfd):
    logged.set_level(logging.DEBUG)
    with served(tracker) as port:
        bodies = [chat(SECRET), chat(f"Crash, {SECRET}"), {"messages": SECRET}, SECRET]
        assert [send(port, body, "/track?pin=8841")[0] for body in bodies] == [200, 500, 422, 400]
    assert "failed with KeyError" in logged.text and "is 8841" not in logged.text + "".join(capfd.readouterr())
    assert "pin=" not in logged.text


def test_a_failure_of_the_models_own_server_is_a_502():
    with serving(lambda *_: (404, {"error": "gone"})) as url, served(Tracker.from_endpoint(url, "any")) as port:
        assert send(port, chat("Hi."))[0] == 502


def test_a_short_job_that_arrives_overtakes_a_long_one(tracker, script):
    with Worker(tracker) as worker:
        long = worker.submit(DESK, (Turn("", "Wait."), *[Turn("", "Long.")] * 100))
        assert script.waiting.wait(60)
        worker.submit(DESK, (Turn("", "Short."),))
        script.go.set()
    assert long.result().turns == 101 and script.asked.index("Short.") < 70


@pytest.mark.parametrize(
    ("run", "history"), [(("llama", "changes", "lines"), None), ((), None), ((), "previous-state")], ids=str
)
def test_jobs_share_passes_and_get_the_states_that_they_would_alone_even_beside_a_bad_one(
    trained, orders, run, history
):
    tracker, schema = Tracker.from_pretrained(trained(*run), history=history), orders.schema.only("coffee")
    dialogues, counts = orders.dialogues("test", "coffee"), tracker.backend.decoder.counts
    alone = [tracker.track(dialogue, schema)[-1].get("coffee", {}) for dialogue in dialogues]
    passes_alone = counts.pop("passes")

    def together(*others):
        worker = Worker(tracker)
        futures = [worker.submit(schema, dialogue.turns) for dialogue in dialogues]
        futures += [worker.submit(other, dialogues[0].turns) for other in others]
        with worker:
            pass
        assert [future.result().reading(schema["coffee"]).state for future in futures[: len(alone)]] == alone
        return futures[-1]

    together()
    assert any(alone) and counts["passes"] < passes_alone / 1.5
    too_long = Schema.from_dict({"tea": {"description": "leaf " * 3000, "slots": {"kind": "leaf " * 3000}}})
    assert isinstance(together(too_long).exception(), UserError)


def test_memory_stays_level_under_ever_new_dialogues_and_schemas(model):
    tracker = scripted_tracker(model, lambda prompt: "no")
    text_caches = TextCaches(tracker.backend, limit=20_000)

    def kept_after(numbers):
        for number in numbers:
            message = {"role": "user", "content": f"{number} " * 100, f"{number}-" * 200: 1}
            body = {"messages": [message], "schema": {f"desk {number}": {f"town {number}": "where"}}}
            job = read_job(body, DESK)
            worker.submit(job.schema, job.turns).result()
            text_caches.count(2000)
        tracker.backend.decoder.prompts.clear()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    with Worker(tracker, MemoryCache(5000)) as worker:
        tracemalloc.start()
        try:
            early, late = kept_after(range(100, 130)), kept_after(range(130, 230))
        finally:
            tracemalloc.stop()
    assert late - early < 30_000  # The texts alone have 120,000 characters.


def test_the_command_refuses_a_taken_port_and_an_empty_token_before_it_loads_a_model(port, tmp_path, cli, monkeypatch):
    (tmp_path / "schema.yaml").write_text("desk:\n  town: where\n")
    words = ["serve", tmp_path / "no-model", "--schema", tmp_path / "schema.yaml", "--port", port]
    assert "choose another --port" in cli.fails(*words)
    monkeypatch.setenv("DST_IT_SERVE_TOKEN", "")
    assert "is empty" in cli.fails(*words)


def test_the_serving_page_runs_as_written(model, tmp_path, monkeypatch, capsys):
    """A scripted model stands in for the built-in one, and a free port for 8000."""
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "serving.md").read_text()
    blocks = re.findall(r'```(\w+)(?: title="(.+?)")?\n(.*?)```', page, re.DOTALL)
    (_, name, tools), (_, _, commands), (_, _, reply), (_, _, example), (_, _, printed) = blocks[:5]
    (tmp_path / name).write_text(tools)
    serve, curl = (shlex.split(line) for line in commands.splitlines()[1:])
    answers = {"two oak": ANSWERS["Two oak"], "Ghent": {"town": '" Ghent"', **ANSWERS["tomorrow"]}}
    monkeypatch.setattr(Tracker, "from_pretrained", lambda *_, **__: scripted_tracker(model, by_turn(answers)))
    monkeypatch.setattr(os, "environ", os.environ | {"LRU_CACHE_CAPACITY": "7"})
    ran = []

    def run_clients(app, listener, has_token):
        monkeypatch.setattr(f"{__name__}.create_app", lambda *_: app)
        with served(None) as port:
            assert send(port, curl[-1])[1]["state"] == json.loads(reply)["state"]
            exec(example.replace("8000", str(port)), {})
        ran.append(listener.getsockname()[0])

    monkeypatch.setattr("dst_it.tracking.serving.running.serve_until_stopped", run_clients)
    main([*serve[1:], "--port", "0"])
    assert capsys.readouterr().out == printed and ran == ["127.0.0.1"]
    assert (os.environ["ONEDNN_PRIMITIVE_CACHE_CAPACITY"], os.environ["LRU_CACHE_CAPACITY"]) == ("128", "7")


_RESUME_THEN_SERVE = """
import json, sys
from dst_it import Schema, Tracker, cli
run, schema, saved = sys.argv[1:]
print("resumed", json.dumps(Tracker.from_pretrained(run).live(Schema.from_file(schema), saved).add("Make it tall.")))
assert not {"bitsandbytes", "datasets", "faker", "peft", "trl"} & sys.modules.keys()
cli.main(["serve", run, "--schema", schema, "--port", "0"])
"""


def is_refused(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_another_process_resumes_a_dialogue_and_serves_until_sigterm(changes_run, orders, tmp_path):
    tracker, schema, log = Tracker.from_pretrained(changes_run), orders.schema.only("coffee"), tmp_path / "log"
    (tmp_path / "schema.json").write_text(json.dumps(schema.to_json()))
    live = tracker.live(schema)
    live.add("A mocha please.")
    live.set("coffee", "syrup", "rose")
    words = python("-uc", _RESUME_THEN_SERVE, changes_run, tmp_path / "schema.json", live.to_json())
    process = start(words, log, {"DST_IT_SERVE_TOKEN": "s3cret"})
    try:
        wait_for(lambda: "/docs" in log.read_text(), process, log)
        port = int(re.search(r"http://127\.0\.0\.1:(\d+)", log.read_text())[1])
        assert json.loads(re.search("resumed (.*)", log.read_text())[1]) == live.add("Make it tall.")
        assert send(port, chat("Hi."))[0] == 401
        chats = [chat(*(turn.user for turn in dialogue.turns)) for dialogue in orders.dialogues("test", "coffee")]
        with ThreadPoolExecutor(4) as pool:
            replies = list(pool.map(lambda body: send(port, body, Authorization="Bearer s3cret")[1], chats))
        assert [reply["state"] for reply in replies] == [tracker.track(body, schema)[-1] for body in chats]

        body = json.dumps(chat("A mocha please.")).encode()
        with connect(port) as begun:
            headers = {"Authorization": "Bearer s3cret", "Content-Length": len(body), "Expect": "100-continue"}
            begun.request("POST", "/track", headers=headers)
            assert begun.sock.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 100"
            process.send_signal(signal.SIGTERM)
            until(lambda: is_refused(port))
            begun.send(body)
            assert reply_to(begun)[1]["state"]["coffee"]["drink"] == "mocha"
        assert process.wait(60) == 0 and "mocha" not in log.read_text().partition("Serving on")[2]
    finally:
        process.kill()
