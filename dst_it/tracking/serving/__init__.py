"""A tracker behind HTTP. It needs the `serve` extra."""

MAX_REQUESTS = 64
TOKEN_VARIABLE = "DST_IT_SERVE_TOKEN"
