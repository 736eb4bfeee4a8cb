"""How far a measure could be from its true value. docs/intervals.md gives the methods."""

import math
from bisect import bisect_left
from dataclasses import dataclass

from scipy.special import ndtri, stdtrit

from lessons_lib.measures import inputs

STEPS = 2**44  # how finely the end of an AUC's interval is searched for


@dataclass(frozen=True, repr=False)
class Estimate:
    """A measured value, and the range of true values that could well have produced it."""

    value: float
    low: float
    high: float

    def __repr__(self) -> str:
        if math.isnan(self.value):
            return "undefined (there are no cases to divide by)"
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


def upper_tail(level: float) -> float:
    """Where a central interval ends: the middle 0.95 ends at 0.975."""
    if not 0 < inputs.number(level, "level") < 1:
        raise ValueError(f"level is {level!r}, but must lie between 0 and 1. For 95%, give 0.95.")
    return (1 + float(level)) / 2


def wilson(share: float, n: int, level: float) -> Estimate:
    """Wilson's interval: every p with |share - p| <= z * sqrt(p * (1 - p) / n)."""
    z = float(ndtri(upper_tail(level)))
    if n == 0:
        return Estimate(math.nan, math.nan, math.nan)

    def lowest(p: float) -> float:
        root = math.sqrt(z**2 + 4 * n * p * (1 - p))
        return 2 * n * p**2 / (2 * n * p + z**2 + z * root)

    return Estimate(float(share), lowest(share), 1 - lowest(1 - share))


def auc_interval(auc: float, standard_error: float, m: int, n: int, level: float) -> Estimate:
    """Every θ with |auc - θ| <= t * sqrt(k * variance(θ)), for m positives and n negatives.

    The variance is Newcombe's. Widening it by k and t is this project's own adjustment.
    """
    t = stdtrit(min(m, n) - 1, upper_tail(level))
    if min(m, n) < 2:
        return Estimate(auc, 0.0, 1.0)  # a single case rules nothing out

    def variance(theta: float) -> float:
        shape = (1 - theta) / (2 - theta) + theta / (1 + theta)
        return theta * (1 - theta) * (1 + ((m + n) / 2 - 1) * shape) / (m * n)

    k = max(1, standard_error**2 / variance(auc)) if 0 < auc < 1 else 1

    def lowest(seen: float) -> float:
        def near_enough(step: int) -> bool:
            theta = seen * step / STEPS
            return seen - theta <= t * math.sqrt(k * variance(theta))

        return seen * bisect_left(range(STEPS), True, key=near_enough) / STEPS

    return Estimate(auc, lowest(auc), 1 - lowest(1 - auc))
