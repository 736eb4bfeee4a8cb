"""A model's scores seen at every threshold, and the areas under its two curves."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lessons_lib.measures import inputs
from lessons_lib.measures.confusion import Confusion
from lessons_lib.measures.intervals import Estimate, auc_interval, wilson


@dataclass(frozen=True, eq=False, repr=False)
class Sweep:
    """Every distinct score, highest first, and the counts with each one as the threshold.

    A case is flagged when `score >= threshold`, so tied scores move together.
    """

    thresholds: NDArray[Any]
    counts: Confusion

    @classmethod
    def from_scores(cls, actual: ArrayLike, scores: ArrayLike, *, positive: Any = None) -> Self:
        """`positive` names the positive class; a higher score means more likely positive."""
        is_positive, scores, names = inputs.labels_and_scores(actual, scores, positive)
        distinct, cases = np.unique(scores, return_counts=True)
        inputs.warn_if_labels(distinct)
        places = np.searchsorted(distinct, np.sort(scores[is_positive]))
        positives = np.bincount(places, minlength=len(distinct))
        # Lower the threshold one score at a time, keeping a running total of what is flagged.
        tp = np.cumsum(positives[::-1])
        fp = np.cumsum(cases[::-1]) - tp
        counts = Confusion(tp=tp, fp=fp, fn=tp[-1] - tp, tn=fp[-1] - fp, names=names)
        return cls(distinct[::-1], counts)

    @property
    def positives(self) -> int:
        """The number of actual positives."""
        return int(self.counts.tp[-1])

    @property
    def negatives(self) -> int:
        """The number of actual negatives."""
        return int(self.counts.fp[-1])

    @cached_property
    def positives_at(self) -> NDArray[np.int64]:
        """How many positives have each threshold as their score."""
        return np.diff(self.counts.tp, prepend=0)

    @cached_property
    def negatives_at(self) -> NDArray[np.int64]:
        """How many negatives have each threshold as their score."""
        return np.diff(self.counts.fp, prepend=0)

    def at(self, threshold: float) -> Confusion:
        """The confusion matrix when every score at or above `threshold` is flagged."""
        passed = np.count_nonzero(self.thresholds >= inputs.threshold(threshold, self.thresholds))
        tp, fp = (self.counts.tp[passed - 1], self.counts.fp[passed - 1]) if passed else (0, 0)
        return replace(self.counts, tp=tp, fp=fp, fn=self.positives - tp, tn=self.negatives - fp)

    @cached_property
    def average_precision(self) -> float:
        """The area under the PR steps: the mean, over the positives, of precision at each."""
        return float(np.sum(self.positives_at * self.counts.precision) / self.positives)

    @cached_property
    def positives_above(self) -> NDArray[np.float64]:
        """For each score, how many positives beat it. A tie counts as half."""
        return self.counts.tp - self.positives_at / 2

    @cached_property
    def negatives_below(self) -> NDArray[np.float64]:
        """For each score, how many negatives it beats. A tie counts as half."""
        return self.counts.tn + self.negatives_at / 2

    @cached_property
    def auc(self) -> float:
        """The area under the ROC curve: the share of positive-negative pairs in the right order."""
        right_order = np.sum(self.negatives_at * self.positives_above)
        return float(right_order / (self.positives * self.negatives))

    @cached_property
    def auc_standard_error(self) -> float:
        """DeLong's standard error. Undefined unless each class has two cases or more."""
        return delong_error(
            np.repeat(self.negatives_below, self.positives_at),
            np.repeat(self.positives_above, self.negatives_at),
        )

    def interval(self, measure: str, level: float = 0.95) -> Estimate:
        """AUC or average precision with its interval. Assumes independent cases."""
        inputs.one_of(measure, ("auc", "average_precision"))
        m, n = self.positives, self.negatives
        if measure == "auc":
            return auc_interval(self.auc, self.auc_standard_error, m, n, level)
        return wilson(self.average_precision, min(m, n), level)

    def __repr__(self) -> str:
        return (
            f"<Sweep of {self.positives:,} positives and {self.negatives:,} negatives "
            f"over {len(self.thresholds):,} thresholds>"
        )


def delong_error(by_positive: NDArray[np.float64], by_negative: NDArray[np.float64]) -> float:
    """The standard error of an AUC, from how many of each case's pairs are in the right order."""
    m, n = len(by_positive), len(by_negative)
    if min(m, n) < 2:
        return math.nan
    return math.sqrt(
        np.var(by_positive, ddof=1) / n**2 / m + np.var(by_negative, ddof=1) / m**2 / n
    )
