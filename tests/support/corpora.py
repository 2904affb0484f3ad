"""The prepared corpus that fixtures, tiny tokenizers and training flags share."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from support.orders import prepare_orders


@cache
def orders():
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return prepare_orders(Path(folder, "orders"))
