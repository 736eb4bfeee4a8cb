"""Where scores go along the threshold explorer's axis, and where its line can stop."""

import math
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lessons_lib.measures import Sweep

BARS = 50
CROWDED = 0.12  # an axis won't do if the middle 80% of the scores get less of it than this
EVERY_SCORE = 400  # with more distinct scores than this, the line stops at only some


@dataclass(frozen=True)
class Axis:
    """The edges of the bars, which are evenly spaced on screen whatever their scores."""

    edges: NDArray[np.float64]
    title: str

    def place(self, scores: ArrayLike) -> NDArray[np.float64]:
        """From 0 at the left end to 1 at the right."""
        scores = np.clip(scores, self.edges[0], self.edges[-1])
        bar = np.searchsorted(self.edges[1:-1], scores, side="right")
        left, right = self.edges[bar], self.edges[bar + 1]
        return (bar + (scores - left) / (right - left)) / (len(self.edges) - 1)

    def round_numbers(self, count: int, slack: float = 0.5) -> list[float]:
        """About `count` evenly spaced scores, each moved up to `slack` of a step to be rounder."""
        places = (np.arange(count + 1)[:, None] + [-slack, slack]) / count
        ranges = np.interp(places, np.linspace(0, 1, len(self.edges)), self.edges)
        ranges[0, 0] = np.nextafter(ranges[0, 0], -math.inf)
        return sorted({roundest(low, high) for low, high in ranges.tolist()})


def roundest(above: float, up_to: float) -> float:
    """The number with the fewest digits that is above one number and no more than another."""
    low, high = Decimal(repr(above)), Decimal(repr(up_to))
    if low < 0 <= high:
        return 0.0
    largest = max(low.adjusted(), high.adjusted())
    for power in range(largest, largest - 17, -1):
        for step in (Decimal(5).scaleb(power), Decimal(1).scaleb(power)):
            first, last = math.floor(low / step) + 1, math.floor(high / step)
            number = float((first + last) // 2 * step)
            if first <= last and above < number <= up_to:
                return number
    return up_to


def axis_for(sweep: Sweep) -> Axis:
    """The plainest axis on which the scores can be told apart."""
    scores = sweep.thresholds
    low, high = float(scores[-1]), float(scores[0])
    crowd = scores[[len(scores) * 9 // 10, len(scores) // 10]].astype(float)

    def roomy(axis: Axis) -> bool:
        return len(axis.edges) > 1 and (low == high or np.ptp(axis.place(crowd)) >= CROWDED)

    if roomy(linear := Axis(_linear(low, high, whole=scores.dtype.kind in "iu"), "score")):
        return linear
    if low > 0:
        edges = np.unique(np.geomspace(low, math.nextafter(high, math.inf), BARS + 1))
        if roomy(log := Axis(edges, "score (log scale)")):
            return log
    # Give each class half of the axis, and each of its cases an equal part of that.
    passed = (sweep.counts.recall + sweep.counts.fpr) / 2
    edges = scores[np.searchsorted(passed, np.linspace(0, 1, BARS + 1))].astype(float)
    edges = np.unique([*edges, math.nextafter(high, math.inf)])
    return Axis(edges, "score (stretched where crowded)")


def _linear(low: float, high: float, *, whole: bool) -> NDArray[np.float64]:
    """Round edges, the last of them above the highest score."""
    if not whole and 0 <= low <= high <= 1 and (high - low > 0.5 or low == high):
        low, high = 0.0, max(high, 0.999)
    first, last = Decimal(repr(low)), Decimal(repr(high))
    if low == high:
        first, last = first - (abs(first) or 1), last + (abs(last) or 1)
    least = max((last - first) / (BARS + 10), Decimal(whole))
    step = next(s for m in (1, 2, 5, 10) if (s := Decimal(m).scaleb(least.adjusted())) >= least)
    steps = range(math.floor(first / step), math.floor(last / step) + 2)
    return np.unique(
        [
            *(float(n * step) for n in steps[:-1]),
            max(float(steps[-1] * step), math.nextafter(high, math.inf)),
        ]
    )


def stops(sweep: Sweep, axis: Axis, *, cheapest: bool) -> NDArray[np.float64]:
    """The thresholds that a drag can reach, lowest first.

    Each is a short decimal, so the number on screen, typed into `sweep.at`, gives the same counts.
    """
    scores, rows = sweep.thresholds, _telling_rows(sweep, cheapest)
    grid = np.array(axis.round_numbers(100))
    if scores.dtype.kind in "iu":
        grid = np.ceil(grid) + 0.0  # adding 0 turns -0 into 0
    high, low = float(scores[0]), float(scores[-1])
    beyond = max(float(axis.edges[-1]), float(np.nextafter(scores[0], math.inf)))
    # Row i is reached by any threshold in (scores[i + 1], scores[i]]. Row -1 flags nothing.
    ranges = {-1: (high, beyond), len(scores) - 1: (math.nextafter(axis.edges[0], -math.inf), low)}
    ranges |= {i: (float(scores[i + 1]), float(scores[i])) for i in rows if i not in ranges}
    found = set(rows_at(sweep, grid).tolist())
    wanted = [row for row in ranges if row not in found]
    rounded = np.array([roundest(*ranges[row]) for row in wanted])
    exact = [ranges[row][1] for row in wanted]  # for when float32 can't tell a round one apart
    return np.union1d(grid, np.where(rows_at(sweep, rounded) == wanted, rounded, exact))


def rows_at(sweep: Sweep, thresholds: NDArray[np.float64]) -> NDArray[np.intp]:
    """The row of `sweep.counts` that each threshold gives, or -1 if it flags nothing."""
    kind = np.result_type(sweep.thresholds, 0.0)  # compare as `score >= threshold` does
    rising = sweep.thresholds[::-1].astype(kind, copy=False)
    return len(rising) - 1 - np.searchsorted(rising, thresholds.astype(kind))


def spread_rows(sweep: Sweep, count: int) -> NDArray[np.intp]:
    """Rows of `sweep.counts` that are enough to draw both curves: up to about 4 × `count`."""
    tp, fp, size = sweep.counts.tp, sweep.counts.fp, len(sweep.thresholds)
    if size <= count:
        return np.arange(size)
    catches = np.searchsorted(tp, np.linspace(1, sweep.positives, count))
    alarms = np.searchsorted(fp, np.linspace(1, sweep.negatives, count))
    top = np.geomspace(1, size, count // 2).astype(int) - 1  # where precision moves fastest
    return np.unique(np.r_[catches, catches - 1, alarms, top, size - 1].clip(0))


def _telling_rows(sweep: Sweep, cheapest: bool) -> list[int]:
    if len(sweep.thresholds) <= EVERY_SCORE:
        return list(range(len(sweep.thresholds)))
    rows = spread_rows(sweep, 120).tolist()
    if cheapest:
        from scipy.optimize import isotonic_regression  # slow to import

        # Whatever the costs, the cheapest threshold is a corner of the ROC curve's convex hull,
        # and those corners are where the blocks of an isotonic regression end.
        cases = sweep.positives_at + sweep.negatives_at
        fit = isotonic_regression(sweep.negatives_at / cases, weights=cases)
        rows += (fit.blocks[1:] - 1).tolist()
    return rows
