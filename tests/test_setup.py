import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(("version", "is_taken"), [((3, 9, 6), False), ((3, 10, 12), False), ((3, 11, 0), True)])
def test_setup_refuses_an_old_python_before_it_installs_anything(tmp_path, version, is_taken):
    for name in ("setup.sh", "setup.cfg"):
        shutil.copy(ROOT / name, tmp_path)
    python = tmp_path / "python"
    python.write_text(f"""#!/bin/sh
if [ "$1" != -c ]; then echo "$@"; exit 7; fi
exec "{sys.executable}" -S -c "import sys; sys.version_info = {version}; $2"
""")
    python.chmod(0o755)
    env = os.environ | {"PYTHON": str(python)}
    done = subprocess.run([tmp_path / "setup.sh"], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == ((7, "-m venv .venv\n") if is_taken else (1, ""))
    assert is_taken or "needs Python 3.11 or later" in done.stderr
