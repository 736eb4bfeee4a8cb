"""Both curves, AUC and average precision: `Sweep` against scikit-learn's four calls.

The scores are distinct float64 values and the labels are 0 and 1, with 1% positive. Our time
includes the input checks. The contenders take turns in one process, and the table gives the median
of nine turns (three at ten million) after one to warm up. `numpy.sort` of the same scores shows how
fast the time has to grow.
"""

import math
import statistics
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn import metrics

from lessons_lib import Sweep


def ours(actual: NDArray[Any], scores: NDArray[Any]) -> tuple[Any, ...]:
    sweep = Sweep.from_scores(actual, scores, positive=1)
    counts = sweep.counts
    return sweep.auc, sweep.average_precision, counts.fpr, counts.recall, counts.precision


def peer(actual: NDArray[Any], scores: NDArray[Any]) -> tuple[Any, ...]:
    return (
        metrics.roc_auc_score(actual, scores),
        metrics.average_precision_score(actual, scores),
        metrics.roc_curve(actual, scores),
        metrics.precision_recall_curve(actual, scores),
    )


def sorting(actual: NDArray[Any], scores: NDArray[Any]) -> NDArray[Any]:
    return np.sort(scores)


def seconds(size: int, turns: int) -> list[float]:
    """The median time of each contender: ours, the peer, sorting."""
    random = np.random.default_rng(0)
    actual = (random.random(size) < 0.01).astype(int)
    scores = random.normal(size=size) + 2 * actual
    if not all(map(math.isclose, ours(actual, scores)[:2], peer(actual, scores)[:2])):
        raise ValueError("Sweep and scikit-learn disagree.")

    def timed(contender: Any) -> float:
        start = time.perf_counter()
        contender(actual, scores)
        return time.perf_counter() - start

    times = [[timed(contender) for contender in (ours, peer, sorting)] for _ in range(turns)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def main() -> None:
    print("| Scores | Sweep, ms | scikit-learn, ms | Times faster | numpy.sort, ms |")
    print("|---|---|---|---|---|")
    rows = []
    for size, turns in [(1_000_000, 9), (10_000_000, 3)]:
        rows.append(seconds(size, turns))
        mine, theirs, sort = (1000 * taken for taken in rows[-1])
        print(f"| {size:,} | {mine:,.0f} | {theirs:,.0f} | {theirs / mine:.1f} | {sort:,.0f} |")
    growth, _, sort_growth = np.divide(rows[1], rows[0])
    print(
        f"\nTen times the scores takes {growth:.1f} times as long. Sorting takes {sort_growth:.1f} "
        f"times as long. The ratio is {growth / sort_growth:.2f}."
    )
