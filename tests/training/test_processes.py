"""Real processes: two of them, and ones that are killed."""

import json
import re
import shutil
import signal

import psutil
import pytest
from support.runs import (
    RECIPE,
    ROOT,
    finish,
    flags,
    largest_difference,
    on_two_processes,
    python,
    start,
    train_here,
    wait_for,
)

from dst_it.training.checkpoints import last_whole_checkpoint, steps_saved

# Three epochs, with dropout so that each process's random state matters too.
LONG = {"limit": 40, "max_steps": 30, "save_steps": 4, "lora_dropout": 0.1, "eval_strategy": "steps", "eval_steps": 14}


def record(run):
    return json.loads((run / "dst_it.json").read_text())


def rows(folder):
    lines = (folder / "predictions.jsonl").read_text().splitlines()
    return [[row[key] for key in ("dialogue_id", "turn", "domain", "state")] for row in map(json.loads, lines)]


def signalled(command, run, number, step=16, everyone=True):
    """Start a run and signal it once it has saved `step`."""
    log = run.with_suffix(".log")
    process = start(command, log)
    try:
        wait_for((run / f"checkpoint-{step}" / "seal.json").exists, process, log)
    finally:
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
        for member in family if everyone else family[:1]:
            member.send_signal(number)
    code = process.wait(120)
    psutil.wait_procs(family, 5)
    assert not (run / "dst_it.json").exists()
    return code, log.read_text()


def damage(path):
    content = path.read_bytes()
    path.write_bytes(content[:500] + bytes(100) + content[600:])


@pytest.mark.parametrize(
    ("model", "load_in_4bit"),
    [(("changes", "lines"), False), (("changes", "lines"), True)],
    ids=["changes with LoRA", "changes with QLoRA"],
)
def test_two_processes_give_the_one_process_adapter_and_rows(taught, orders, tmp_path, cli, model, load_in_4bit):
    base = taught("llama", *model)
    # Seven trees in steps of three: the processes divide the last step's one tree between them.
    options = {"limit": 7, "trees_per_step": 3, "max_steps": 4, "eval_strategy": "steps"}
    options |= {"load_in_4bit": load_in_4bit, "tokens_per_batch": 200}
    shown = finish(on_two_processes(RECIPE, *flags(base, tmp_path / "two", **options))).stdout
    one, two = train_here(base, tmp_path / "one", **options), tmp_path / "two"
    assert (record(one)["world_size"], record(two)["world_size"]) == (1, 2)
    assert largest_difference(one, two) < 1e-5
    assert all(record(one)[key] == record(two)[key] for key in ("examples", "validation_jga"))
    assert record(two)["validation_jga"]["4"] > 0

    shown = re.sub(r"(?s)\A\[Gloo\].*ranks is :[\d\s]*", "", shown)  # torch 2.8 prints this on joining a group.
    assert shown == cli("eval", two, "--data", orders.location, "--limit", 3, "--out", tmp_path / "eval")
    for test in ("test_A", "test_B"):
        assert rows(two / "eval-3" / test) == rows(tmp_path / "eval" / test)


def test_two_process_eval_gives_the_same_rows_each_once(orders, trained, tmp_path, cli):
    options = [trained(), "--data", orders.location, "--domain", "pizza", "--limit", 7, "--test", "B", "--out"]
    finish(on_two_processes(ROOT / "eval" / "jga.py", *options, tmp_path / "two"))
    cli("eval", *options, tmp_path / "one")
    found = rows(tmp_path / "two" / "test_B")
    assert found == rows(tmp_path / "one" / "test_B")
    assert len({row[0] for row in found}) == 7 and len({tuple(row[:3]) for row in found}) == len(found)


@pytest.fixture(scope="module")
def unbroken(tiny, tmp_path_factory):
    return train_here(tiny(), tmp_path_factory.mktemp("unbroken"), **LONG)


def test_a_killed_run_ends_with_the_unbroken_adapter_even_when_checkpoints_are_damaged(tiny, unbroken, tmp_path, cli):
    run = tmp_path / "run"
    signalled(python(RECIPE, *flags(tiny(), run, **LONG)), run, signal.SIGKILL)
    newest = last_whole_checkpoint(run).name
    assert "learning_rate was 0.0005, is now 0.1" in cli.fails("train", *flags(tiny(), run, **LONG, learning_rate=0.1))
    harms = {
        "none": lambda copy: None,
        "half written": lambda copy: (copy / newest / "seal.json").unlink(),
        "no optimiser": lambda copy: (copy / newest / "optimizer.pt").unlink(),
        "flipped bytes": lambda copy: damage(copy / newest / "adapter_model.safetensors"),
        "best damaged": lambda copy: damage(copy / "checkpoint-14" / "adapter_model.safetensors"),
    }
    for name, harm in harms.items():
        copy = shutil.copytree(run, tmp_path / name)
        harm(copy)
        train_here(tiny(), copy, **LONG)
        assert largest_difference(copy, unbroken) == 0, name
        assert largest_difference(copy / "checkpoint-30", unbroken / "checkpoint-30") == 0, name
        assert (f"checkpoint-{record(copy)['resumed_from_step']}" == newest) == (name == "none"), name
        assert all(record(copy)[key] == record(unbroken)[key] for key in ("examples", "tokens", "validation_jga"))


def test_ctrl_c_saves_and_exits(tiny, unbroken, tmp_path):
    run, options = tmp_path / "run", LONG | {"save_steps": 16}
    code, log = signalled(python("-m", "dst_it", "train", *flags(tiny(), run, **options)), run, signal.SIGINT)
    step = steps_saved(run)[0]
    assert code == 130 and f"saved at step {step}" in log and "Traceback" not in log
    assert largest_difference(train_here(tiny(), run, **options), unbroken) == 0
    assert record(run)["resumed_from_step"] == step


def test_two_processes_survive_a_kill_a_damaged_checkpoint_and_slurms_signal(tiny, tmp_path):
    options = LONG | {"max_steps": 48, "test_limit": 1}
    unbroken, run = tmp_path / "unbroken", tmp_path / "run"
    finish(on_two_processes(RECIPE, *flags(tiny(), unbroken, **options)))

    signalled(on_two_processes(RECIPE, *flags(tiny(), run, **options)), run, signal.SIGKILL)
    (last_whole_checkpoint(run) / "rng_state_1.pth").unlink()
    _, log = signalled(on_two_processes(RECIPE, *flags(tiny(), run, **options)), run, signal.SIGTERM, 24, False)
    assert "Passing over" in log and "Stopped and saved" in log

    finish(on_two_processes(RECIPE, *flags(tiny(), run, **options)))
    assert record(run)["resumed_from_step"] >= 24
    assert (
        largest_difference(run, unbroken) == largest_difference(run / "checkpoint-48", unbroken / "checkpoint-48") == 0
    )


def test_a_model_sharded_over_two_processes_validates_as_a_whole_one_does(trained, orders):
    """Accelerate does not shard on a CPU, so the script does; the processes need different numbers of passes."""
    script = ROOT / "tests/support/sharded_validation.py"
    whole, sharded = finish(on_two_processes(script, trained(), orders.location)).stdout.split()[-2:]
    assert float(whole) == float(sharded) > 0


def test_accelerate_takes_every_launcher_config_and_none_trains_on_a_cpu_unless_it_says_so():
    from accelerate.commands.config.config_args import load_config_from_file

    files = sorted((ROOT / "accelerate_configs").glob("*.yaml"))
    assert [file.stem for file in files if load_config_from_file(str(file)).use_cpu] == ["two_cpus"]
