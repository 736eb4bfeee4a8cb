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
    """The first model's AUC minus the second's, with its interval and a two-sided p-value.

    All but the difference are undefined (nan) if the cases give no measure of its noise.
    """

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
    reach = ndtri(upper_tail(level))
    auc_a, place_a, pairs_a = _case_by_case(is_positive, a)
    auc_b, place_b, pairs_b = _case_by_case(is_positive, b)
    if np.array_equal(place_a, place_b):  # one ranking, so one model
        return Comparison(difference=0.0, low=0.0, high=0.0, z=0.0, p_value=1.0)

    difference, gaps = auc_a - auc_b, pairs_a - pairs_b
    # A gap that never varies, as when both models are perfect, gives no measure of its noise.
    error = delong_error(gaps[is_positive], gaps[~is_positive]) or math.nan
    z = difference / error
    margin = reach * error
    low, high = np.clip([difference - margin, difference + margin], -1, 1).tolist()
    return Comparison(difference, low, high, z, p_value=float(2 * ndtr(-abs(z))))


def _case_by_case(
    is_positive: NDArray[np.bool_], scores: NDArray[Any]
) -> tuple[float, NDArray[np.intp], NDArray[np.float64]]:
    """The AUC, each case's place in the ranking, and its number of pairs in the right order."""
    sweep = Sweep.from_scores(is_positive, scores)
    _, rank = np.unique(scores, return_inverse=True)
    place = len(sweep.thresholds) - 1 - rank
    pairs = np.where(is_positive, sweep.negatives_below[place], sweep.positives_above[place])
    return sweep.auc, place, pairs
