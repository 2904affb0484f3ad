"""Loading models, turning prompts into tokens, and running many examples as one prefix tree."""

import logging
import warnings
from typing import Any

from dst_it.prompts import View

# On import, bitsandbytes reports that it was not allowed to run a kernel from the Hub, which is as we want it.
logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)
# transformers marks every T5 as tied. On finding that FLAN-T5 is not, it and PEFT do the right thing, and complain.
logging.getLogger("transformers.modeling_utils").addFilter(lambda record: "will NOT tie them" not in str(record.msg))
warnings.filterwarnings("ignore", "Input and output embeddings are no longer tied after merging")

SMALL_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
"""The model that is trained when none is named."""


def history_models_for(view: View, device: str | None = None) -> Any:
    """The models that `view` needs, found but not yet loaded; None, and no import of torch, if it needs none."""
    if not view.encoders and not view.summarizer:
        return None
    from dst_it.models.generators import InferenceOptions
    from dst_it.models.history.models import LocalHistoryModels

    history_models = LocalHistoryModels(InferenceOptions(device=device))
    history_models.identities(view)
    return history_models
