"""A host program: it imports all of dst_it, tracks and trains, and prints the process's settings that dst_it touched.

Other libraries touch them too, so a call counts only if dst_it's own code makes it.
"""

import atexit
import ctypes
import importlib
import json
import logging
import os
import pkgutil
import random
import sys
import warnings

import numpy as np
import torch

touched = set()


def watch(owner, *names):
    def watched(name, function):
        def call(*args, **kwargs):
            if sys._getframe(1).f_globals["__name__"].startswith("dst_it"):
                touched.add(name)
            return function(*args, **kwargs)

        return call

    for name in names:
        setattr(owner, name, watched(name, getattr(owner, name)))


def global_state():
    from accelerate import PartialState

    return {
        "threads": torch.get_num_threads(),
        "random": random.getstate(),
        "numpy's random": np.random.get_state()[1].tolist(),
        "torch's random": torch.get_rng_state().tolist(),
        "gradient mode": torch.is_grad_enabled(),
        "accelerate": dict(PartialState._shared_state),
    }


watch(atexit, "register")
watch(ctypes.CDLL, "__init__")
watch(logging, "basicConfig", "disable")
watch(logging.Logger, "setLevel", "addFilter", "addHandler")
watch(type(os.environ), "__setitem__", "setdefault", "update", "pop")
watch(torch, "set_num_threads")
watch(warnings, "filterwarnings", "simplefilter")

import dst_it  # noqa: E402

for module in pkgutil.walk_packages(dst_it.__path__, "dst_it."):
    if module.name != "dst_it.__main__":
        importlib.import_module(module.name)

model, out = sys.argv[1:]
before = global_state()
dst_it.Tracker.from_pretrained(model).track("A latte.", dst_it.Schema.from_dict({"coffee": {"drink": ["latte"]}}))
touched.update(name for name, value in global_state().items() if value != before[name])

importlib.import_module("support.runs").train_here(model, out, max_steps=1, format="compact", save_strategy="no")
unasked = sorted(touched)
dst_it.host.tune_process()
print(json.dumps({"unasked": unasked, "asked": sorted(touched)}))
