"""Real parts for tests: tiny models, processes and loopback servers."""
