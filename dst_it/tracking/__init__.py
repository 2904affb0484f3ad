"""The Tracker, the decoders behind it, and evaluation runs."""

from dst_it.tracking.evaluation import Evaluation, evaluate
from dst_it.tracking.tracker import LiveDialogue, TrackedState, Tracker

__all__ = ["Evaluation", "LiveDialogue", "TrackedState", "Tracker", "evaluate"]
