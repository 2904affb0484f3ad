"""Loopback servers: any handler, and as much of the Hub as its client needs to push and load."""

import base64
import hashlib
import json
import re
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import pytest


@contextmanager
def serving(answer):
    """`answer(method, path, headers, body)` gives (status, body) or (status, body, headers)."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            request = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, body, *extra = answer(self.command, unquote(urlsplit(self.path).path), self.headers, request)
            is_json = not isinstance(body, bytes)
            body = json.dumps(body).encode() if is_json else body
            self.send_response(status)
            kind = "application/json" if is_json else "application/octet-stream"
            for name, value in {"Content-Length": len(body), "Content-Type": kind, **dict(*extra)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(b"" if self.command == "HEAD" else body)

        do_GET = do_HEAD = do_POST = respond

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Hub:
    TOKEN = "hf_loopback_secret"

    def __init__(self):
        self.repos, self.private, self.failing_commits = {}, {}, 0
        self.card_data, self.card_error, self.paths = {}, None, []

    def __call__(self, method, path, headers, body):
        self.paths.append(path)
        known = headers.get("Authorization") == f"Bearer {self.TOKEN}"
        if path == "/api/whoami-v2":
            return (200, {"name": "me"}) if known else (401, {"error": "Invalid token"})
        if path == "/api/validate-yaml":
            return (400, {"errors": [{"message": self.card_error}]}) if self.card_error else (200, {})
        if path == "/api/repos/create":
            asked = json.loads(body)
            name = f"{asked['organization']}/{asked['name']}"
            if asked["organization"] != "me":
                return 403, {"error": "You don't have the rights to create a model under this namespace"}
            if name in self.repos:
                return 409, {"error": "You already created this model repo", "url": f"http://{headers['Host']}/{name}"}
            self.repos[name] = {}
            self.private.setdefault(name, asked.get("private") or asked.get("visibility") == "private")
            return 200, {"url": f"http://{headers['Host']}/{name}"}
        match = re.fullmatch(r"(?:/api/models)?/([^/]+/[^/]+)/?([^/]*)/?([^/]*)/?(.*)", path)
        name, action, _, file = match.groups() if match else ("", "", "", "")
        if name.startswith("gated/"):
            return 403, {"error": "Access is restricted"}, {"X-Error-Code": "GatedRepo"}
        if name not in self.repos or (self.private.get(name) and not known):
            return 404, {"error": "Repository not found"}, {"X-Error-Code": "RepoNotFound"}
        files = self.repos[name]
        commit = hashlib.sha1(b"".join(files.values())).hexdigest()
        if action == "auth-check":
            return (200, {}) if known and name.startswith("me/") else (403, {"error": "Forbidden"})
        if action == "preupload":
            modes = [
                {"path": f["path"], "uploadMode": "regular", "shouldIgnore": False} for f in json.loads(body)["files"]
            ]
            return 200, {"files": modes}
        if action == "commit":
            return self.commit(files, body, f"http://{headers['Host']}/{name}/commit/{commit}")
        if action == "resolve" and file in files:
            return 200, files[file], {"X-Repo-Commit": commit, "ETag": hashlib.sha1(files[file]).hexdigest()}
        if action == "tree" and not file:
            return 200, [
                {"type": "file", "path": p, "size": len(c), "oid": hashlib.sha1(c).hexdigest()}
                for p, c in files.items()
            ]
        if action in ("", "revision"):
            about = {"id": name, "sha": commit, "private": self.private.get(name, False)}
            siblings = [{"rfilename": file} for file in files]
            return 200, about | {"cardData": self.card_data.get(name), "siblings": siblings}
        return 404, {"error": "Entry not found"}, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": commit}

    def commit(self, files, body, url):
        if self.failing_commits:
            self.failing_commits -= 1
            return 400, {"error": "The upload broke off"}
        for line in map(json.loads, body.splitlines()):
            if line["key"] == "file":
                files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
            elif line["key"] == "deletedFile":
                del files[line["value"]["path"]]
        return 200, {"commitUrl": url, "commitOid": url[-40:]}


@contextmanager
def as_the_hub(hub, cache):
    """Point this process's Hub clients at `hub`, logged in. They read the environment only when they are imported."""
    look_up = socket.getaddrinfo

    def loopback_only(host, *rest, **options):
        assert host == "127.0.0.1", f"{host} is not the loopback Hub"
        return look_up(host, *rest, **options)

    with serving(hub) as url, pytest.MonkeyPatch.context() as patch:
        constants = {
            "ENDPOINT": url,
            "HUGGINGFACE_CO_URL_TEMPLATE": url + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(cache),
            "HF_HUB_OFFLINE": False,
            "HF_HUB_DISABLE_XET": True,
            "HF_HUB_DISABLE_TELEMETRY": True,
        }
        for name, value in constants.items():
            patch.setattr(f"huggingface_hub.constants.{name}", value)
        patch.setattr("huggingface_hub.hf_api.api.endpoint", url)
        patch.setattr("transformers.utils.hub._hf_api", None, raising=False)
        patch.setattr(socket, "getaddrinfo", loopback_only)
        patch.setenv("HF_TOKEN", Hub.TOKEN)
        yield url
