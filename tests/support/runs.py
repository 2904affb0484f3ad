"""Starting dst-it, in this process and in others."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import torch
from safetensors.torch import load_file

from dst_it.training import parse_options, train, trainer_for
from dst_it.training.flags import as_flags
from dst_it.training.start import examples_for
from support.corpora import orders

ROOT = Path(__file__).parents[2]
RECIPE = ROOT / "recipes" / "sft_llama.py"
ENV = {
    "OMP_NUM_THREADS": "1",
    "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
    "CUDA_VISIBLE_DEVICES": "",
}


def flags(model, out, **options):
    data = {"data": orders().location, "held_out": "pizza"}
    small = {"max_steps": 3, "eval_strategy": "no", "validation_limit": 1}
    exact = {"dtype": "float32", "use_cpu": True, "disable_tqdm": True, "warmup_steps": 0, "test_limit": 3}
    return as_flags({"model_name_or_path": model, "output_dir": out, **data, **small, **exact, **options})


def options_of(model, out, **options):
    return parse_options(arguments=flags(model, out, **options))


def examples_of(model, out, **options):
    task, training, model = options_of(model, out, **options)
    return examples_for(task, model, training.seed)


def trainer_of(model, out, **options):
    return trainer_for(*options_of(model, out, **options))


def train_here(model, out, **options):
    return train(*options_of(model, out, **options)).folder


def weights(run):
    return load_file(next(Path(run).glob("*model.safetensors")))


def largest_difference(first, second):
    first, second = weights(first), weights(second)
    assert first.keys() == second.keys()
    return max(torch.max(torch.abs(first[name] - second[name])).item() for name in first)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def python(*words):
    return [sys.executable, *map(str, words)]


def on_two_processes(*words):
    launcher = ["--config_file", ROOT / "accelerate_configs" / "two_cpus.yaml", "--main_process_port", free_port()]
    return python("-m", "accelerate.commands.launch", *launcher, *words)


def finish(command, env=None, ok=True, **options):
    done = subprocess.run(
        command, env=os.environ | ENV | (env or {}), capture_output=True, text=True, timeout=600, **options
    )
    assert (done.returncode == 0) == ok, done.stderr[-4000:]
    return done


def start(command, log, env=None):
    with log.open("w") as output:
        return subprocess.Popen(command, env=os.environ | ENV | (env or {}), stdout=output, stderr=output)


def wait_for(condition, process, log):
    deadline = time.monotonic() + 400
    while not condition():
        assert process.poll() is None and time.monotonic() < deadline, log.read_text()[-4000:]
        time.sleep(0.01)
