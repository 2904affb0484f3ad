"""The Tracker, the decoders behind it, and evaluation runs."""

from dst_it.scoring.explanation import Explanation
from dst_it.tracking.evaluation import Evaluation, evaluate
from dst_it.tracking.live import LiveDialogue
from dst_it.tracking.state import TrackedState
from dst_it.tracking.tracker import Tracker

__all__ = ["Evaluation", "Explanation", "LiveDialogue", "TrackedState", "Tracker", "evaluate"]
