"""Both curves, AUC and average precision: `Sweep` against scikit-learn's four calls.

The scores are distinct float64 values and the labels are 0 and 1, with 1% positive. Our time
includes the input checks. `numpy.sort` of the same scores shows how fast the time has to grow.

Times are medians of nine runs (three at ten million), taken in two ways in one process: with the
contenders taking turns, and with each run back to back after a warm-up. They differ on a virtual
machine that hands idle memory back to its host, since touching that memory again is slow.
"""

import math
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


def seconds(size: int, runs: int) -> dict[str, list[float]]:
    """For each way of timing, the median time of ours, the peer and sorting."""
    random = np.random.default_rng(0)
    actual = (random.random(size) < 0.01).astype(int)
    scores = random.normal(size=size) + 2 * actual
    if not all(map(math.isclose, ours(actual, scores)[:2], peer(actual, scores)[:2])):
        raise ValueError("Sweep and scikit-learn disagree.")

    def timed(contender: Any) -> float:
        start = time.perf_counter()
        contender(actual, scores)
        return time.perf_counter() - start

    contenders = (ours, peer, sorting)
    in_turn = np.array([[timed(each) for each in contenders] for _ in range(runs)])
    in_a_row = np.array([[timed(each) for _ in range(1 + runs)] for each in contenders])
    return {
        "in turn": np.median(in_turn, axis=0).tolist(),
        "back to back": np.median(in_a_row[:, 1:], axis=1).tolist(),
    }


def main() -> None:
    small, large = seconds(1_000_000, 9), seconds(10_000_000, 3)
    print("| Timed | Scores | Sweep, ms | scikit-learn, ms | Times faster | numpy.sort, ms |")
    print("|---|---|---|---|---|---|")
    for way in small:
        for size, (mine, theirs, sort) in {
            "1,000,000": small[way],
            "10,000,000": large[way],
        }.items():
            print(
                f"| {way} | {size} | {1000 * mine:,.0f} | {1000 * theirs:,.0f} "
                f"| {theirs / mine:.1f} | {1000 * sort:,.0f} |"
            )
    for way in small:
        growth, _, sort_growth = np.divide(large[way], small[way])
        print(
            f"\nTimed {way}, ten times the scores takes {growth:.1f} times as long, and sorting "
            f"{sort_growth:.1f} times: a ratio of {growth / sort_growth:.2f}."
        )
