"""Runs the application on uvicorn, at an address that is claimed before the model is loaded."""

import ipaddress
import logging
import os
import signal
import socket

import uvicorn
from fastapi import FastAPI

from dst_it.errors import UserError
from dst_it.tracking.serving import TOKEN_VARIABLE

log = logging.getLogger(__name__)


def token_from_environment() -> str | None:
    """The bearer token, if one is set. An empty one is refused: it is likelier a missing secret than a choice."""
    if TOKEN_VARIABLE not in os.environ:
        return None
    token = os.environ[TOKEN_VARIABLE].strip()
    if not token or not token.isascii() or not token.isprintable():
        raise UserError(f"${TOKEN_VARIABLE} is empty or not ASCII; put a token in it, or unset it to need none.")
    return token


def bound_socket(host: str, port: int) -> socket.socket:
    """A socket at that address, which does not listen yet. Port 0 takes any free one."""
    listener = None
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except (OSError, UnicodeError) as error:
        if listener:
            listener.close()
        cause = getattr(error, "strerror", "not a host's name")
        raise UserError(
            f'cannot listen on port {port} of "{host}" ({cause}); choose another --port or --host.'
        ) from None
    return listener


def uvicorn_server(app: FastAPI) -> uvicorn.Server:
    """It keeps no access log, since a client may put anything in an address."""
    return uvicorn.Server(uvicorn.Config(app, access_log=False, log_config=None, log_level="warning", lifespan="on"))


def serve_until_stopped(app: FastAPI, listener: socket.socket, has_token: bool) -> None:
    """Serve until SIGTERM or Ctrl-C, and then finish the requests that have begun. Call it in the main thread."""
    host, port = listener.getsockname()[:2]
    if not has_token and not ipaddress.ip_address(host).is_loopback:
        log.warning("Anyone who can reach this port can use the model; set $%s to need a token.", TOKEN_VARIABLE)
    server = uvicorn_server(app)
    # uvicorn raises the signal again once it has finished, and by default that would end the process as a failure.
    previous = signal.signal(signal.SIGTERM, server.handle_exit)
    try:
        listener.listen()
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        log.info("Serving on %s, with the API's description at /docs", url)
        server.run([listener])
    finally:
        signal.signal(signal.SIGTERM, previous)
