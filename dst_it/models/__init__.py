"""Loading models, turning prompts into tokens, and generating text."""

from typing import TYPE_CHECKING

from dst_it.prompts import View

if TYPE_CHECKING:
    from dst_it.models.history.models import LocalHistoryModels

SMALL_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
"""The model that is trained when none is named."""


def history_models_for(view: View, device: str | None = None) -> "LocalHistoryModels | None":
    """The models that `view` needs, found but not yet loaded; None, and no import of torch, if it needs none."""
    if not view.encoders and not view.summarizer:
        return None
    from dst_it.models.generators import InferenceOptions
    from dst_it.models.history.models import LocalHistoryModels

    history_models = LocalHistoryModels(InferenceOptions(device=device))
    history_models.identities(view)
    return history_models
