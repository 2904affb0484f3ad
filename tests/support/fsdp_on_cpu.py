"""Run on two processes: trains with the given flags under Accelerate's own FSDP2, which it would not use on a CPU."""

import os

from accelerate import DistributedType, PartialState
from accelerate.state import AcceleratorState
from torch.distributed.fsdp import FSDPModule

from dst_it.errors import script
from dst_it.training import TreeSFTTrainer, parse_options, train

os.environ |= {
    "ACCELERATE_USE_FSDP": "true",
    "FSDP_VERSION": "2",
    "FSDP_AUTO_WRAP_POLICY": "TRANSFORMER_BASED_WRAP",
    "FSDP_RESHARD_AFTER_FORWARD": "true",
    "FSDP_CPU_RAM_EFFICIENT_LOADING": "false",
    "FSDP_SYNC_MODULE_STATES": "false",
}
initialise, take_step = AcceleratorState.__init__, TreeSFTTrainer.training_step


def initialise_sharded(state, *arguments, fsdp_plugin=None, **options):
    initialise(state, *arguments, fsdp_plugin=fsdp_plugin, **options)
    if fsdp_plugin:
        state.distributed_type = PartialState._shared_state["distributed_type"] = DistributedType.FSDP
        state.fsdp_plugin = fsdp_plugin
        if state.mixed_precision != "no":
            fsdp_plugin.set_mixed_precision(state.mixed_precision)


def take_sharded_step(trainer, *arguments):
    assert any(isinstance(layer, FSDPModule) for layer in trainer.model.modules())
    return take_step(trainer, *arguments)


AcceleratorState.__init__, TreeSFTTrainer.training_step = initialise_sharded, take_sharded_step
script(lambda: train(*parse_options()))()
