"""What the projects share: scores in hundredths, choosing under a limit, and untidy exports."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.random import RandomState
from numpy.typing import ArrayLike, NDArray

from lessons_lib.tutor.projects import THRESHOLDS

Array = NDArray[Any]

BLANK = -1  # a score that is missing, and so raises no alarm
DAY = np.timedelta64(1, "D")
GRACE = 0.1  # a limit may be passed by this share, since no file measures it exactly
WRITTEN_SCORES = np.array([*(f"{threshold:.2f}" for threshold in THRESHOLDS), ""])


def as_scores(random: RandomState, log_odds: Array) -> Array:
    """Whole hundredths, so that a score is also the last row that flags it. A few are blank."""
    scores = np.rint(100 / (1 + np.exp(-log_odds))).astype(int)
    return np.where(random.rand(len(scores)) < 0.002, BLANK, scores)


def flagged(scores: Array, weights: ArrayLike) -> Array:
    """For each threshold, the total weight of the cases that score at least that."""
    at_each = np.bincount(scores - BLANK, np.asarray(weights, float), len(THRESHOLDS) + 1)
    return np.cumsum(at_each[::-1])[::-1][1:]


def share(part: ArrayLike, whole: ArrayLike) -> Array:
    """It is nan where there is no whole."""
    return np.asarray(part) / np.where(np.asarray(whole) > 0, whole, np.nan)


def best_within(
    limit: float, loads: Mapping[str, Array], gains: Mapping[str, Array]
) -> tuple[str, int]:
    """The option and the row with the most gain, among those whose load keeps to the limit."""
    allowed = {option: np.where(loads[option] <= limit, gains[option], -1) for option in gains}
    option = max(allowed, key=lambda option: allowed[option].max())
    return option, int(allowed[option].argmax())


def repeats(random: RandomState, is_repeated: Array, most: int) -> Array:
    """The cases' numbers, in order. Each that is repeated comes 2 to `most` times."""
    times = np.where(is_repeated, random.randint(2, most + 1, len(is_repeated)), 1)
    return np.repeat(np.arange(len(is_repeated)), times)


def as_typed(random: RandomState, words: Array) -> Array:
    """One in fifty is in capitals, or has a space after it."""
    distinct, which = np.unique(words, return_inverse=True)
    spellings = np.array([[word, word.upper(), word and f"{word} "] for word in distinct.tolist()])
    return spellings[which, random.choice(3, len(words), p=[0.98, 0.01, 0.01])]


def ids(random: RandomState, letter: str, count: int) -> Array:
    """Different numbers that rise unevenly, as a database's do."""
    numbers = 100_000 + np.cumsum(random.randint(1, 9, count))
    return np.array([f"{letter}{number}" for number in numbers.tolist()])
