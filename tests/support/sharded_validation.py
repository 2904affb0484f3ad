"""Run on two processes: prints validation JGA before and after sharding the model with FSDP."""

import os
import sys

from torch.distributed import barrier
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard

from dst_it import processes
from dst_it.corpus import load_corpus
from dst_it.models.loading import load_merged, load_prompt_tokenizer
from dst_it.models.source import find_model
from dst_it.tracking import Tracker
from dst_it.tracking.local import LocalBackend
from dst_it.training.validation import validation_jga

saved = find_model(sys.argv[1])
model, prompt_tokenizer = load_merged(saved, "float32", processes.state().device), load_prompt_tokenizer(saved)
source = load_corpus(sys.argv[2]).without("pizza")
whole = validation_jga(model, Tracker(LocalBackend(model, prompt_tokenizer)), source, 2, False, lambda: False)
mesh = init_device_mesh("cpu", (2,))
for module in [*model.model.layers, model]:
    fully_shard(module, mesh=mesh)
sharded = validation_jga(model, Tracker(LocalBackend(model, prompt_tokenizer)), source, 2, True, lambda: False)
if processes.is_main():
    print(whole, sharded, flush=True)
# The mesh keeps gloo's threads alive even after the group is left, and they can abort a normal exit.
barrier()
os._exit(0)
