"""int8 is asked for by name, stays close to bf16, and is refused where it cannot run."""

import pytest
import torch
from torch.nn import functional

from dst_it import Tracker, UserError
from dst_it.models.cpu.int8 import Int8Linear, Quantiser
from dst_it.models.hardware import has_fast_int8

needs_int8 = pytest.mark.skipif(not has_fast_int8(torch.device("cpu")), reason="this CPU has no int8 instructions")


def error(found, expected):
    return ((found.float() - expected).norm(dim=-1) / expected.norm(dim=-1)).max()


@needs_int8
def test_each_row_keeps_its_precision_beside_far_larger_rows_and_channels():
    torch.manual_seed(0)
    weight, bias = torch.randn(200, 192).bfloat16(), torch.randn(200).bfloat16()
    inputs = (torch.randn(1, 4, 192) * torch.tensor([[0], [0.1], [1], [1000]])).bfloat16()
    inputs[..., 7] *= 60
    weight[0] = 0
    layer = Int8Linear(weight, bias, Quantiser())
    for rows in (inputs, inputs, inputs.flip(1)):
        assert error(layer(rows), functional.linear(rows.float(), weight.float(), bias.float())) < 0.02


@needs_int8
def test_a_tracker_in_int8_says_so_and_has_nearly_the_logits_of_fp32(tiny):
    exact, fast = (Tracker.from_pretrained(tiny(), dtype=dtype) for dtype in ("float32", "int8"))
    assert (exact.settings["dtype"], fast.settings["dtype"]) == ("float32", "int8")
    with torch.no_grad():
        expected, found = (tracker.backend.model(torch.arange(5, 30)[None]).logits for tracker in (exact, fast))
    assert error(found, expected) < 0.08


@needs_int8
def test_int8_is_refused_for_a_model_that_it_does_not_know(tiny):
    with pytest.raises(UserError, match="int8 takes an unquantised Llama"):
        Tracker.from_pretrained(tiny("t5", "flan"), dtype="int8")


def test_int8_is_refused_on_a_cpu_without_the_instructions(tiny, tmp_path, monkeypatch):
    (tmp_path / "cpuinfo").write_text("flags\t\t: fpu avx2\n")
    monkeypatch.setattr("dst_it.models.hardware.CPU_INFO", tmp_path / "cpuinfo")
    with pytest.raises(UserError, match="int8 runs only on a CPU with"):
        Tracker.from_pretrained(tiny(), dtype="int8")


@needs_int8
def test_int8_does_not_put_transformers_code_in_the_place_of_a_models_own(tiny):
    with pytest.raises(UserError, match="drop trust_remote_code"):
        Tracker.from_pretrained(tiny(), dtype="int8", trust_remote_code=True)
