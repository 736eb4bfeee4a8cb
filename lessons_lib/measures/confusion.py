"""The confusion matrix, and every measure that is read from it."""

import math
from dataclasses import dataclass, field
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.measures import inputs
from lessons_lib.measures.intervals import Estimate, wilson
from lessons_lib.measures.outcomes import NAMES, OUTCOMES, html_table

Count: TypeAlias = Any  # an int, or an array with one int per threshold
Rate: TypeAlias = Any  # a float, or an array with one float per threshold

# The measures that are a plain share of some group of cases.
RATES = (
    *("accuracy", "error_rate", "prevalence"),
    *("precision", "recall", "specificity", "npv", "fpr", "fnr"),
)


class Share(float):
    """A float that remembers the two numbers that it came from."""

    part: Count
    whole: Count


def ratio(part: Count, whole: Count) -> Rate:
    """part / whole, where 0/0 is undefined: nan, never 0."""
    if np.ndim(whole):
        with np.errstate(invalid="ignore"):
            return part / whole
    share = Share(part / whole if whole else math.nan)
    share.part, share.whole = part, whole
    return share


@dataclass(frozen=True, kw_only=True)
class Confusion:
    """How many cases ended in each of the four outcomes.

    The counts may be arrays, one entry per threshold. Each measure is then a whole curve.
    """

    tp: Count
    fp: Count
    fn: Count
    tn: Count
    names: tuple[str, str] = field(default=NAMES, repr=False, compare=False)  # negative first

    def __post_init__(self) -> None:
        for cell, count in inputs.counts({cell: getattr(self, cell) for cell in OUTCOMES}).items():
            object.__setattr__(self, cell, count)

    @classmethod
    def from_labels(cls, actual: ArrayLike, predicted: ArrayLike, *, positive: Any = None) -> Self:
        """Count the outcomes. `positive` names the positive class; booleans don't need it."""
        is_positive, flagged, names = inputs.labels_and_predictions(actual, predicted, positive)
        return cls(
            tp=np.sum(flagged & is_positive),
            fp=np.sum(flagged & ~is_positive),
            fn=np.sum(~flagged & is_positive),
            tn=np.sum(~flagged & ~is_positive),
            names=names,
        )

    @property
    def n(self) -> Count:
        """The number of cases."""
        return self.tp + self.fp + self.fn + self.tn

    @property
    def accuracy(self) -> Rate:
        """Of all cases, the share that were predicted correctly."""
        return ratio(self.tp + self.tn, self.n)

    @property
    def error_rate(self) -> Rate:
        """Of all cases, the share that were predicted wrongly."""
        return ratio(self.fp + self.fn, self.n)

    @property
    def prevalence(self) -> Rate:
        """Of all cases, the share that are actually positive."""
        return ratio(self.tp + self.fn, self.n)

    @property
    def precision(self) -> Rate:
        """Of the flagged cases, the share that are actually positive."""
        return ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> Rate:
        """Of the actual positives, the share that were flagged."""
        return ratio(self.tp, self.tp + self.fn)

    @property
    def specificity(self) -> Rate:
        """Of the actual negatives, the share that were cleared."""
        return ratio(self.tn, self.tn + self.fp)

    @property
    def npv(self) -> Rate:
        """Negative predictive value: of the cleared cases, the share that are actually negative."""
        return ratio(self.tn, self.tn + self.fn)

    @property
    def fpr(self) -> Rate:
        """False positive rate: of the actual negatives, the share that were flagged."""
        return ratio(self.fp, self.fp + self.tn)

    @property
    def fnr(self) -> Rate:
        """False negative rate: of the actual positives, the share that were missed."""
        return ratio(self.fn, self.fn + self.tp)

    @property
    def f1(self) -> Rate:
        """The harmonic mean of precision and recall: 2TP / (2TP + FP + FN)."""
        return self.f_beta(1)

    def f_beta(self, beta: float) -> Rate:
        """Like F1, with a miss weighing beta² times as much as a false alarm."""
        weight = float(inputs.amount(beta, "beta")) ** 2
        return ratio((1 + weight) * self.tp, (1 + weight) * self.tp + weight * self.fn + self.fp)

    @property
    def balanced_accuracy(self) -> Rate:
        """The accuracy that there would be if both classes were equally common."""
        return (self.recall + self.specificity) / 2

    @property
    def mcc(self) -> Rate:
        """Matthews correlation between the predictions and the truth, from -1 to 1."""
        tp, fp, fn, tn = 1.0 * self.tp, 1.0 * self.fp, 1.0 * self.fn, 1.0 * self.tn  # no overflow
        return ratio(tp * tn - fp * fn, ((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)) ** 0.5)

    def cost(self, *, fp: float, fn: float) -> Count:
        """The total cost of the errors, given the cost of one of each kind."""
        return inputs.amount(fp, "fp") * self.fp + inputs.amount(fn, "fn") * self.fn

    def interval(self, measure: str, level: float = 0.95) -> Estimate:
        """A rate, or F1, with its Wilson interval. Assumes independent cases."""
        inputs.one_of(measure, (*RATES, "f1"))
        if np.ndim(self.tp):
            raise ValueError("An interval needs one threshold. Pick one with sweep.at(threshold).")
        if measure == "f1":  # F1 = 2J / (1 + J), where J is a plain share
            j = wilson(ratio(self.tp, self.tp + self.fp + self.fn), self.n - self.tn, level)
            return Estimate(self.f1, 2 * j.low / (1 + j.low), 2 * j.high / (1 + j.high))
        rate = getattr(self, measure)
        return wilson(rate, rate.whole, level)

    def _repr_html_(self) -> str | None:
        return None if np.ndim(self.tp) else html_table(vars(self), self.names)


def cells_of(measure: str) -> tuple[dict[str, int], dict[str, int]]:
    """The cells on the top and on the bottom of a measure's fraction, each with its weight."""
    one_case: dict[str, Any] = {cell: {c: int(c == cell) for c in OUTCOMES} for cell in OUTCOMES}
    shares = {cell: getattr(Confusion(**one_case[cell]), measure) for cell in OUTCOMES}
    top = {cell: int(share.part) for cell, share in shares.items() if share.part}
    bottom = {cell: int(share.whole) for cell, share in shares.items() if share.whole}
    return top, bottom
