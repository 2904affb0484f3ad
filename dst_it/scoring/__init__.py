"""Joint goal accuracy and the figures that explain it, METEOR, and UID."""

from pathlib import Path

from dst_it.scoring.density import uid
from dst_it.scoring.jga import Judged, judge, paired_difference, score
from dst_it.scoring.joint import score_predictions
from dst_it.scoring.prediction_files import read_predictions
from dst_it.scoring.predictions import Prediction, WholeState
from dst_it.scoring.tables import scores_table, slots_table
from dst_it.scoring.values import normalise, same_state

JGA_METRIC = str(Path(__file__).parent / "metric" / "jga")
"""Pass this to `evaluate.load`."""

__all__ = [
    "JGA_METRIC",
    "Judged",
    "Prediction",
    "WholeState",
    "judge",
    "normalise",
    "paired_difference",
    "read_predictions",
    "same_state",
    "score",
    "score_predictions",
    "scores_table",
    "slots_table",
    "uid",
]
