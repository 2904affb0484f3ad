import json
import socket

import pytest
from support.servers import serving

from dst_it.errors import UserError
from dst_it.models.server import Server, key_variable_for

REPLY = 200, {"choices": [{"text": "fine", "finish_reason": "stop"}]}


@pytest.fixture(autouse=True)
def openai_account(monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"secret-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: secret-GATEWAY")
    monkeypatch.setenv("MINE", "secret-MINE")


def recording(secrets, reply=REPLY):
    def answer(method, path, headers, body):
        secrets.extend(value.rpartition("secret-")[2] for value in headers.values() if "secret-" in value)
        return reply

    return serving(answer)


@pytest.mark.parametrize(
    ("url", "variable"),
    [
        ("https://api.openai.com/v1", "OPENAI_API_KEY"),
        ("https://EU.api.openai.com:443/v1/", "OPENAI_API_KEY"),
        ("http://api.openai.com/v1", None),
        ("https://api.openai.com.example/v1", None),
        ("https://myapi.openai.com/v1", None),
        ("https://proxy.example/https://api.openai.com/v1", None),
        ("http://localhost:8000/v1", None),
    ],
)
def test_only_openais_own_host_gets_its_key_unasked(url, variable):
    """No client is made, so nothing is connected to."""
    assert key_variable_for(url) == variable
    assert key_variable_for(url, "MINE") == "MINE"


@pytest.mark.parametrize(
    ("variable", "sent"),
    [(None, []), ("MINE", ["MINE"]), ("OPENAI_API_KEY", ["API_KEY", "GATEWAY", "ORG_ID", "PROJECT_ID"])],
)
def test_a_server_gets_only_the_named_credentials_and_a_redirect_gets_none(variable, sent):
    here, there = [], []
    with recording(there) as other, recording(here, (307, {}, {"Location": f"{other}/v1/completions"})) as url:
        assert Server(url, "any", key_variable=variable).complete("Hello", chat=False) == "fine"
    assert (sorted(here), there) == (sent, [])


def test_an_authorization_among_openais_custom_headers_is_withheld_too(monkeypatch):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer secret-CUSTOM")
    secrets = []
    with recording(secrets) as url:
        for variable in (None, "MINE"):
            Server(url, "any", key_variable=variable).complete("Hello", chat=False)
    assert secrets == ["MINE"]


def test_a_command_sends_no_key_unasked_and_says_how_to_name_one(orders, tmp_path, cli):
    secrets = []
    with recording(secrets, (401, {})) as url:
        said = cli.fails("eval", "any", "--endpoint", url, "--data", orders.location, "--out", tmp_path)
    assert "--key-variable" in said and not secrets


def test_a_slow_server_is_given_up_on_at_the_timeout(orders, tmp_path, cli, monkeypatch):
    monkeypatch.setattr("openai._base_client.INITIAL_RETRY_DELAY", 0)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        scope = ["--data", orders.location, "--limit", 1, "--concurrency", 1, "--out", tmp_path]
        said = cli.fails("eval", "any", "--endpoint", url, "--timeout", 0.02, *scope)
    assert "no answer within 0.02 s" in said
    with pytest.raises(UserError, match="above 0"):
        Server(url, "any", timeout=0)


def test_a_reasoning_model_is_asked_again_without_the_parameters_that_it_refuses(logged):
    asked = []
    refusals = {
        "max_tokens": "Unsupported parameter: 'max_tokens' is not supported with this model.",
        "temperature": "Unsupported value: 'temperature' does not support 0 with this model.",
    }

    def answer(method, path, headers, body):
        asked.append(request := json.loads(body))
        for name, message in refusals.items():
            if name in request:
                return 400, {"error": {"message": message, "param": name}}
        has_room = request["max_completion_tokens"] > 2000
        return 200, {"choices": [{"message": {"content": "fine" if has_room else None}}]}

    with serving(answer) as url:
        server = Server(url, "reasoner")
        assert [server.complete("Hello", chat=True, max_tokens=96) for _ in range(2)] == ["fine", "fine"]
    assert len(asked) == 4 and "may differ from run to run" in logged.text


@pytest.mark.parametrize(
    ("message", "requests"), [("'max_tokens' is too large: 96.", 1), ("Unsupported parameter: 'max_tokens'", 2)]
)
def test_a_refusal_that_other_parameters_do_not_mend_is_reported(message, requests):
    asked = []
    with (
        serving(lambda *request: asked.append(request) or (400, {"error": {"message": message}})) as url,
        pytest.raises(UserError, match=message),
    ):
        Server(url, "any").complete("Hello", chat=True, max_tokens=96)
    assert len(asked) == requests
