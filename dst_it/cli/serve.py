"""`serve`."""

import argparse
from importlib.util import find_spec
from typing import Any

from dst_it.cli.arguments import command, positive
from dst_it.cli.tracking import SCHEMA_HELP, add_model, load_tracker
from dst_it.corpus import Schema
from dst_it.errors import missing_extra
from dst_it.tracking.serving import MAX_REQUESTS, TOKEN_VARIABLE


def add_commands(commands: Any) -> None:
    parser = command(commands, "serve", serve)
    parser.epilog = f"If ${TOKEN_VARIABLE} is set, requests need it as a bearer token."
    add_model(parser)
    parser.add_argument("--schema", required=True, metavar="FILE", help=SCHEMA_HELP)
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1, which only this machine can reach")
    parser.add_argument("--port", type=_port, default=8000, metavar="N", help="0 takes a free one (default: 8000)")
    parser.add_argument(
        "--max-requests",
        type=positive,
        default=MAX_REQUESTS,
        metavar="N",
        help=f"under way or waiting; one more gets a 503 (default: {MAX_REQUESTS})",
    )


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"expected a port from 0 to 65535, not {text!r}")
    return int(text)


def serve(args: argparse.Namespace) -> None:
    """Track dialogues for other programs, over HTTP."""
    if not all(map(find_spec, ("cachetools", "fastapi", "uvicorn"))):
        raise missing_extra("dst-it serve", "serve")
    from dst_it.tracking.serving.app import create_app
    from dst_it.tracking.serving.running import bound_socket, serve_until_stopped, token_from_environment

    schema, token = Schema.from_file(args.schema), token_from_environment()
    with bound_socket(args.host, args.port) as listener:
        app = create_app(load_tracker(args), schema, token=token, max_requests=args.max_requests)
        serve_until_stopped(app, listener, has_token=bool(token))
