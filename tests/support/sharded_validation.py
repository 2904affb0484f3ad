"""Run on two processes: prints validation JGA before and after sharding the model with FSDP."""

import sys

from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard

from dst_it.corpus import load_corpus
from dst_it.models import processes
from dst_it.models.loading import load_encoder, load_merged
from dst_it.models.saved import find_saved
from dst_it.tracking import Tracker
from dst_it.tracking.local import LocalBackend
from dst_it.training.validation import validation_jga

saved = find_saved(sys.argv[1])
model, encoder = load_merged(saved, "float32", processes.state().device), load_encoder(saved)
source = load_corpus(sys.argv[2]).without("pizza")
whole = validation_jga(model, Tracker(LocalBackend(model, encoder)), source, 2, False, lambda: False)
mesh = init_device_mesh("cpu", (2,))
for module in [*model.model.layers, model]:
    fully_shard(module, mesh=mesh)
sharded = validation_jga(model, Tracker(LocalBackend(model, encoder)), source, 2, True, lambda: False)
if processes.is_main():
    print(whole, sharded)
