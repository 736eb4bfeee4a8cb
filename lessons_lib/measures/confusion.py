"""The confusion matrix, and every measure that is read from it."""

from dataclasses import dataclass, field, replace
from functools import reduce
from operator import add
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.measures import inputs
from lessons_lib.measures.inputs import NAMES
from lessons_lib.measures.intervals import Estimate, wilson
from lessons_lib.outcomes import html_table

Count: TypeAlias = Any  # an int, or an array with one int per threshold
Rate: TypeAlias = Any  # a float, or an array with one float per threshold
Cells: TypeAlias = tuple[str, ...]

TN, FP, FN, TP = ("tn",), ("fp",), ("fn",), ("tp",)  # so that TP + FN is a pair of cells
CELLS = TN + FP + FN + TP  # the matrix, row by row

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
    with np.errstate(invalid="ignore", divide="ignore"):
        value = np.divide(part, whole)
    if np.ndim(value):
        return value
    share = Share(value)
    share.part, share.whole = part, whole
    return share


class Fraction(property):
    """A measure that is the cases in some cells, divided by the cases in some cells."""

    def __init__(self, top: Cells, bottom: Cells, meaning: str) -> None:
        super().__init__(lambda cm: ratio(cm.total(top), cm.total(bottom)))
        self.top, self.bottom, self.__doc__ = top, bottom, meaning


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
        for cell, count in inputs.counts({cell: getattr(self, cell) for cell in CELLS}).items():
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

    def total(self, cells: Cells) -> Count:
        """The number of cases in these cells."""
        return reduce(add, (getattr(self, cell) for cell in cells))

    @property
    def n(self) -> Count:
        """The number of cases."""
        return self.total(CELLS)

    accuracy = Fraction(TP + TN, CELLS, "Of all cases, the share that were predicted correctly.")
    error_rate = Fraction(FP + FN, CELLS, "Of all cases, the share that were predicted wrongly.")
    prevalence = Fraction(TP + FN, CELLS, "Of all cases, the share that are actually positive.")

    precision = Fraction(TP, TP + FP, "Of the flagged cases, the share that are actually positive.")
    npv = Fraction(TN, TN + FN, "Of the cleared cases, the share that are actually negative.")

    recall = Fraction(TP, TP + FN, "Of the actual positives, the share that were flagged.")
    fnr = Fraction(FN, FN + TP, "Of the actual positives, the share that were missed.")

    specificity = Fraction(TN, TN + FP, "Of the actual negatives, the share that were cleared.")
    fpr = Fraction(FP, FP + TN, "Of the actual negatives, the share that were flagged.")

    f1 = Fraction(2 * TP, 2 * TP + FP + FN, "The harmonic mean of precision and recall.")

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

    @property
    def lr_positive(self) -> Rate:
        """Positive likelihood ratio: a flag multiplies the odds of being positive by this."""
        return ratio(self.recall, self.fpr)

    @property
    def lr_negative(self) -> Rate:
        """Negative likelihood ratio: being cleared multiplies those odds by this."""
        return ratio(self.fnr, self.specificity)

    def cost(self, *, fp: float, fn: float) -> Count:
        """The total cost of the errors, given the cost of one of each kind."""
        return inputs.amount(fp, "fp") * self.fp + inputs.amount(fn, "fn") * self.fn

    def interval(self, measure: str, level: float = 0.95, *, design_effect: float = 1) -> Estimate:
        """A rate, or F1, with its Wilson interval. groups.py explains `design_effect`."""
        if np.ndim(self.tp):
            raise ValueError("An interval needs one threshold. Pick one with sweep.at(threshold).")
        share = ratio(*map(self.total, plain_share(measure)))
        found = wilson(share, share.whole / design_effect, level)
        if measure == "f1":
            return replace(found.map(lambda j: 2 * j / (1 + j)), value=self.f1)
        return found

    def _repr_html_(self) -> str | None:
        """How a notebook shows the matrix. Counts at many thresholds stay plain text."""
        return None if np.ndim(self.tp) else html_table(vars(self), self.names)


class Expected(Confusion):
    """The counts to expect in a population. Unlike counts that were seen, they may be fractions."""

    def __post_init__(self) -> None:
        pass

    @classmethod
    def from_rates(cls, recall: Rate, fpr: Rate, prevalence: float, n: Count = 1) -> Self:
        positives, negatives = n * prevalence, n * (1 - prevalence)
        tp, fp = positives * recall, negatives * fpr
        return cls(tp=tp, fp=fp, fn=positives - tp, tn=negatives - fp)


def plain_share(measure: str) -> tuple[Cells, Cells]:
    """The share that an interval rests on: the rate itself, or the J in F1 = 2J / (1 + J)."""
    inputs.one_of(measure, (*RATES, "f1"))
    fraction = getattr(Confusion, measure)
    return (TP, TP + FP + FN) if measure == "f1" else (fraction.top, fraction.bottom)


def always_no(cm: Confusion) -> Confusion:
    """The same cases, with none of them flagged."""
    return replace(cm, tp=0, fp=0, fn=cm.tp + cm.fn, tn=cm.tn + cm.fp)


def precision_at(cm: Confusion, prevalence: float) -> Rate:
    """The precision to expect at another prevalence, if recall and false positive rate hold."""
    return Expected.from_rates(cm.recall, cm.fpr, prevalence).precision
