"""Is one model's AUC really higher than another's? DeLong's paired test."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtr, ndtri

from lessons_lib.measures import inputs
from lessons_lib.measures.intervals import upper_tail
from lessons_lib.measures.sweep import Sweep, delong_error


@dataclass(frozen=True)
class Comparison:
    """The first model's AUC minus the second's, with its interval and a two-sided p-value."""

    difference: float
    low: float
    high: float
    z: float
    p_value: float


def compare(
    actual: ArrayLike,
    scores_a: ArrayLike,
    scores_b: ArrayLike,
    *,
    positive: Any = None,
    level: float = 0.95,
) -> Comparison:
    """Compare two models that scored the same cases. Assumes independent cases."""
    inputs.same_order(scores_a, scores_b)
    is_positive, a, _ = inputs.labels_and_scores(actual, scores_a, positive)
    _, b, _ = inputs.labels_and_scores(actual, scores_b, positive)
    auc_a, positives_a, negatives_a = _case_by_case(is_positive, a)
    auc_b, positives_b, negatives_b = _case_by_case(is_positive, b)

    difference = auc_a - auc_b
    error = delong_error(positives_a - positives_b, negatives_a - negatives_b)
    if np.array_equal(positives_a, positives_b) and np.array_equal(negatives_a, negatives_b):
        error, z = 0.0, 0.0
    else:
        error = error or math.nan  # a gap that never varies gives no measure of its noise
        z = difference / error
    margin = ndtri(upper_tail(level)) * error
    low, high = np.clip([difference - margin, difference + margin], -1, 1).tolist()
    return Comparison(difference, low, high, z, p_value=float(2 * ndtr(-abs(z))))


def _case_by_case(
    is_positive: NDArray[np.bool_], scores: NDArray[Any]
) -> tuple[float, NDArray[np.float64], NDArray[np.float64]]:
    """The AUC, then each positive's and each negative's number of pairs in the right order."""
    sweep = Sweep.from_scores(is_positive, scores)
    _, rank = np.unique(scores, return_inverse=True)
    place = len(sweep.thresholds) - 1 - rank
    return (
        sweep.auc,
        sweep.negatives_below[place[is_positive]],
        sweep.positives_above[place[~is_positive]],
    )
