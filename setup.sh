#!/usr/bin/env bash
# Makes .venv and installs dst-it into it, with its extras and development tools. Does nothing if that is done.
# For another build of torch, set TORCH_INDEX to its index, such as https://download.pytorch.org/whl/cu126.
set -euo pipefail
cd "$(dirname "$0")"

if ! cmp -s setup.cfg .venv/installed-setup.cfg; then
    python=${PYTHON:-python3}
    oldest=$(sed -n 's/^python_requires *= *>= *//p' setup.cfg)
    if ! "$python" -c "import sys; sys.exit(sys.version_info < (${oldest//./, }))"; then
        echo "error: dst-it needs Python $oldest or later, which $python is not; name one, as in PYTHON=python$oldest ./setup.sh" >&2
        exit 1
    fi
    "$python" -m venv .venv
    # The release that the tests are run with.
    .venv/bin/pip install --quiet torch==2.13.0 ${TORCH_INDEX:+--index-url "$TORCH_INDEX"}
    .venv/bin/pip install --quiet --editable ".[dev]"
    cp setup.cfg .venv/installed-setup.cfg
fi
