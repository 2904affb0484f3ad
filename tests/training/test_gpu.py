"""What a CPU can show of training on a GPU. benchmarks/gpu.py checks the rest."""

import logging
import math
from functools import partial
from types import SimpleNamespace

import pytest
import torch
from peft import LoraConfig, get_peft_model
from support.runs import ROOT, finish, largest_difference, python, train_here, trainer_of
from transformers import AutoModelForCausalLM, Trainer, TrainerState

from dst_it import UserError
from dst_it.models.cpu import speed_up_training
from dst_it.models.loading import tracking_dtype
from dst_it.training import ModelOptions, TrainingOptions
from dst_it.training.arguments import settle_precision
from dst_it.training.callbacks import RequireFiniteGradients
from dst_it.training.start import load_for_training
from dst_it.trees.attention import Layout

CUDA = torch.device("cuda")


@pytest.fixture
def trainer_with(tiny, tmp_path):
    return partial(trainer_of, tiny(), tmp_path)


def raising(error):
    def fail(*_, **__):
        raise error

    return fail


def test_a_gpu_that_torch_cannot_use_is_an_error_unless_the_cpu_is_asked_for(tiny, tmp_path, monkeypatch):
    (tmp_path / "nvidia-smi").touch(mode=0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setattr(torch.version, "cuda", "13.0")
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: None)
    assert trainer_of(tiny(), tmp_path, use_cpu=False).args.use_cpu  # The tests hide all GPUs.
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES")
    with pytest.raises(UserError, match=r"needs a driver for CUDA 13\.0.*--use_cpu"):
        trainer_of(tiny(), tmp_path, use_cpu=False)
    assert trainer_of(tiny(), tmp_path, use_cpu=True).args.use_cpu


def test_a_gpu_older_than_torchs_kernels_is_an_error(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.version, "cuda", "13.0")
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: CUDA)
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: (7, 0))
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_90a", "sm_120", "compute_120"])
    with pytest.raises(UserError, match=r"no kernels for compute capability 7\.0"):
        trainer_of(tiny(), tmp_path, use_cpu=False)


def test_training_names_its_device_and_precision_and_why_it_has_no_flex_attention(trainer_with, logged):
    logged.set_level(logging.INFO, "dst_it")
    trainer = trainer_with(max_steps=1, attn_implementation="flex_attention")
    trainer.train()
    assert "Device: cpu. Weights: float32. Mixed precision: no." in logged.text
    assert trainer.batching.layout is Layout and "it trains only on CUDA" in logged.text


@pytest.mark.parametrize(
    ("has_bf16", "model_type", "launcher", "given", "expected"),
    [
        (True, "llama", "no", {}, "bf16 bfloat16"),
        (True, "llama", "no", {"bf16": False}, "float32"),
        (True, "llama", "no", {"use_peft": False}, "bf16 float32"),
        (False, "llama", "no", {}, "fp16 float16"),
        (False, "llama", "no", {"dtype": "float32"}, "float32"),
        (False, "t5", "no", {}, "float32"),
        (False, "gemma3_text", "no", {}, "float32"),
        (True, "llama", "no", {"dtype": "float16"}, "fp16 float16"),
        (True, "llama", "no", {"dtype": "float16", "use_peft": False}, "fp16 float32"),
        (True, "llama", "fp16", {}, "fp16 float16"),
        (True, "llama", "fp16", {"bf16": True}, "bf16 bfloat16"),
    ],
    ids=str,
)
def test_a_gpus_precision_follows_the_flags_then_the_launcher_then_the_hardware(
    monkeypatch, has_bf16, model_type, launcher, given, expected
):
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **_: has_bf16)
    monkeypatch.setenv("ACCELERATE_MIXED_PRECISION", launcher)
    options = TrainingOptions(bf16=given.get("bf16"))
    dtype = settle_precision(options, given.get("dtype", "auto"), given.get("use_peft", True), CUDA, model_type)
    assert [*(name for name in ("bf16", "fp16") if getattr(options, name)), dtype] == expected.split()


def test_an_overflow_stops_training_only_when_no_loss_scaler_will_deal_with_it(tmp_path):
    model = torch.nn.Linear(1, 1)
    model.weight.grad = torch.tensor([[math.inf]])
    check = partial(RequireFiniteGradients().on_pre_optimizer_step, state=TrainerState(), model=model)
    check(SimpleNamespace(fp16=True, device=CUDA, output_dir=tmp_path))
    with pytest.raises(UserError, match="gradient at step 1 is not finite"):
        check(SimpleNamespace(fp16=False, device=CUDA, output_dir=tmp_path))


def test_a_model_trained_in_fp16_is_tested_in_it_on_a_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **_: False)
    assert tracking_dtype(CUDA, "float16") == "float16"
    assert tracking_dtype(CUDA, "bfloat16") == tracking_dtype(torch.device("cpu"), "float16") == "float32"


def bf16_lora(folder, **options):
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.bfloat16)
    for name, parameter in model.named_parameters():
        if "norm" in name:
            parameter.data += 0.2 * torch.randn_like(parameter)
    return get_peft_model(model, LoraConfig(target_modules="all-linear", init_lora_weights=False, **options))


def patched_layers(model):
    return {type(layer).__name__ for layer in model.modules() if "forward" in vars(layer)}


def test_a_model_that_fsdp_will_move_to_a_gpu_gets_no_cpu_layers(tiny):
    model = bf16_lora(tiny(), lora_dropout=0.1)
    speed_up_training(model, CUDA, sharded=True)
    assert not patched_layers(model)
    speed_up_training(model, CUDA)
    assert patched_layers(model) == {"LlamaRMSNorm"}


def test_a_gpus_fused_layers_give_the_stock_gradients(tiny):
    def gradient(model):
        tokens = torch.arange(5, 65)[None]
        model(input_ids=tokens, labels=tokens).loss.backward()
        return torch.cat([parameter.grad.flatten() for parameter in model.parameters() if parameter.requires_grad])

    fused, expected = bf16_lora(tiny()), gradient(bf16_lora(tiny()).float())
    speed_up_training(fused, CUDA)
    assert patched_layers(fused) == {"Linear", "LlamaRMSNorm"}
    assert (gradient(fused) - expected).norm() < 0.05 * expected.norm()


def test_resuming_reads_the_adapter_onto_the_cpu_and_not_the_first_gpu(tiny, tmp_path, monkeypatch):
    unbroken = train_here(tiny(), tmp_path / "unbroken", save_steps=2)
    run = train_here(tiny(), tmp_path / "run", save_steps=2)
    (run / "dst_it.json").unlink()
    (run / "checkpoint-3" / "seal.json").unlink()
    monkeypatch.setattr("peft.peft_model.infer_device", lambda: "cuda")
    assert largest_difference(train_here(tiny(), run, save_steps=2), unbroken) == 0


@pytest.mark.parametrize("method", ["training_step", "_save_checkpoint"])
def test_running_out_of_memory_names_the_setting_to_lower(trainer_with, monkeypatch, method):
    monkeypatch.setattr(Trainer, method, raising(torch.OutOfMemoryError("CUDA out of memory.")))
    with pytest.raises(UserError, match=r"ran out of memory.*lower tokens_per_batch from 700"):
        trainer_with(tokens_per_batch=700, max_steps=1).train()


def test_weights_that_do_not_fit_suggest_four_bits(trainer_with, monkeypatch):
    monkeypatch.setattr(AutoModelForCausalLM, "from_pretrained", raising(torch.OutOfMemoryError("CUDA out of memory.")))
    with pytest.raises(UserError, match=r"ran out of memory.*load_in_4bit"):
        trainer_with()


@pytest.mark.parametrize("kind", [torch.AcceleratorError, torch.distributed.DistBackendError])
def test_a_cuda_or_nccl_error_in_a_save_is_not_blamed_on_the_disk(trainer_with, monkeypatch, kind):
    monkeypatch.setattr(Trainer, "_save_checkpoint", raising(kind("unhandled CUDA error")))
    with pytest.raises(kind):
        trainer_with(max_steps=1).train()


def test_the_gpu_benchmark_passes_every_check_and_times_both_trainers_on_a_cpu():
    lines = finish(python(ROOT / "benchmarks" / "gpu.py", "--tiny")).stdout.splitlines()
    passed = [line.split()[1] for line in lines if line.startswith("ok")]
    assert passed == ["trees-llama", "trees-gemma2", "qlora", "fp16", "resuming", "tracking"]
    timed = {(line.split()[1], line.split()[5]) for line in lines if "| paper" in line}
    assert timed == {(trainer, draw) for trainer in ("stock", "dst-it") for draw in ("dialogue", "turn")}


def test_a_check_that_fails_does_not_stop_the_next(monkeypatch, capsys):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    import gpu

    monkeypatch.setitem(gpu.CHECKS, "qlora", raising(RuntimeError("no kernel image")))
    with pytest.raises(SystemExit, match="1"):
        gpu.main(["--tiny", "--checks", "qlora", "resuming", "--formats"])
    _, failed, passed = capsys.readouterr().out.splitlines()
    assert failed.startswith("FAILED qlora") and "no kernel image" in failed and passed.startswith("ok")


def test_a_mac_trains_on_its_cpu(trainer_with, monkeypatch):
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: torch.device("mps"))
    assert trainer_with(use_cpu=False).args.use_cpu


def test_hub_kernels_have_a_flag_of_their_own(tiny, monkeypatch):
    monkeypatch.setattr(AutoModelForCausalLM, "from_pretrained", lambda *_, **options: raising(KeyError(options))())
    for options in ({"trust_remote_code": True}, {"use_kernels": True}):
        with pytest.raises(KeyError) as loaded:
            load_for_training(ModelOptions(str(tiny()), **options), "bfloat16", CUDA)
        asked = loaded.value.args[0]
        assert {name for name in ("trust_remote_code", "use_kernels") if asked[name]} == options.keys()
