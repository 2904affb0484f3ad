#!/usr/bin/env bash
# Makes .venv and installs dst-it into it, with its extras and development tools. Does nothing if that is done.
set -euo pipefail
cd "$(dirname "$0")"

if ! cmp -s setup.cfg .venv/installed-setup.cfg; then
    "${PYTHON:-python3}" -m venv .venv
    .venv/bin/pip install --quiet torch==2.13.0  # The release that the tests and figures were run with.
    .venv/bin/pip install --quiet --editable ".[dev]"
    cp setup.cfg .venv/installed-setup.cfg
fi
