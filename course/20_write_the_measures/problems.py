"""Write the measures yourself. The keyword options of a `right` make its known wrong programs."""

import math
from functools import partial
from itertools import product
from operator import ge, gt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lessons_lib.tutor import Function, Wrong, problem, tr
from lessons_lib.tutor.samples import LABELS, SCORES, samples

from ..skills.shared.programs import strictly_above, zero_for_undefined

Array = NDArray[Any]


def scored_cases() -> list[tuple[Array, ...]]:
    """Labels and scores. The last ones defeat rounding, and any fixed list of thresholds."""
    awkward = [(0.5001, 0.5002), (-3.0, -1.0), (2.0, 5.0), (1e-9, 2e-9)]
    pairs = product([(False, True), (True, False)], awkward)
    return [*samples(LABELS, SCORES), *(tuple(map(np.array, pair)) for pair in pairs)]


def with_settings(cases: list[tuple[Array, ...]], *settings: tuple[float, ...]) -> list[Any]:
    """The cases with further arguments: every setting for the smallest, and then one in turn."""
    return [
        (*case, *setting)
        for place, case in enumerate(cases)
        for setting in (settings if len(case[0]) <= 2 else [settings[place % len(settings)]])
    ]


def share(part: Any, whole: Any, undefined: float = math.nan) -> float:
    return float(part / whole) if whole else undefined


def counts(actual: Array, predicted: Array) -> tuple[int, ...]:
    """TP, FP, FN and TN."""
    cells = [actual & predicted, ~actual & predicted, actual & ~predicted, ~actual & ~predicted]
    return tuple(int(cell.sum()) for cell in cells)


def ranking_faults(on_ties: str) -> list[Wrong]:
    """The weak spots of any function that walks down the scores."""
    unsorted = tr(
        "It is right only if the scores come sorted. Sort them, and the labels with them."
    )
    return [
        Wrong(lambda _, scores: len(set(scores)) < len(scores), "TIES_MISCOUNTED", on_ties),
        Wrong(lambda _, scores: any(np.diff(scores) > 0), None, unsorted),
        Wrong(lambda _, scores: any(np.diff(scores) < 0), None, unsorted),
    ]


def row_by_row() -> str:
    return tr(
        "It goes wrong only on ties, as a walk row by row does. Tied cases are flagged together, "
        "so make one point for each distinct score."
    )


def from_the_top() -> str:
    return tr("That starts from the lowest threshold. Start from the highest.")


@problem
def write_four_counts() -> Function:
    return Function(
        title=tr("the four counts"),
        question=tr(
            "`actual` and `predicted` are arrays of `True` and `False`, with one entry for each "
            "case. Return four whole numbers."
        ),
        right=counts,
        cases=samples(LABELS, LABELS),
        why=tr(
            "Each count joins two conditions: TP is `np.sum(predicted & actual)`, FP is "
            "`np.sum(predicted & ~actual)`, FN is `np.sum(~predicted & actual)` and TN is "
            "`np.sum(~predicted & ~actual)`."
        ),
        wrong=[
            Wrong(
                lambda actual, predicted: counts(predicted, actual),
                "ERRORS_SWAPPED",
                tr("FP and FN have changed places. A false positive is a case that was flagged."),
            ),
            Wrong(
                lambda actual, predicted: counts(~predicted, ~actual),
                "TP_TOP_LEFT",
                tr("That is scikit-learn's order, TN, FP, FN, TP. Here TP comes first."),
            ),
        ],
        hints=[
            tr("`&` is true where both arrays are, and `~` swaps `True` and `False`."),
            tr("`np.sum(predicted & ~actual)` counts the false positives. The rest are alike."),
        ],
        skill="count-the-matrix",
    )


@problem
def write_precision_recall_f() -> Function:
    def right(
        actual: Array, predicted: Array, beta: float, *, undefined: float = math.nan
    ) -> tuple[float, float, float]:
        tp, fp, fn, _ = counts(actual, predicted)
        top = (1 + beta**2) * tp
        f = share(top, top + beta**2 * fn + fp, undefined)
        return share(tp, tp + fp, undefined), share(tp, tp + fn, undefined), f

    def through_the_rates(actual: Array, predicted: Array, beta: float) -> tuple[float, ...]:
        p, r, _ = right(actual, predicted, beta)
        return p, r, share((1 + beta**2) * p * r, beta**2 * p + r)

    return Function(
        title=tr("precision, recall and F-beta"),
        question=tr(
            "Return three numbers. Any of them whose formula in counts comes to 0 / 0 is "
            "undefined: return `np.nan` for it."
        ),
        right=right,
        cases=with_settings(samples(LABELS, LABELS), (1,), (3,), (0.5,)),
        why=tr(
            "Precision is `tp / (tp + fp)` and recall is `tp / (tp + fn)`. With `top = (1 + "
            "beta**2) * tp`, F-beta is `top / (top + beta**2 * fn + fp)`. One small function can "
            "do all three divisions, and return `np.nan` when the bottom is 0."
        ),
        wrong=[
            zero_for_undefined(partial(right, undefined=0)),
            Wrong(
                lambda actual, predicted, beta: right(predicted, actual, 1 / beta),
                "PRECISION_RECALL_SWAPPED",
                tr("Precision and recall have changed places. Precision divides by the alarms."),
            ),
            Wrong(
                lambda actual, predicted, beta: right(actual, predicted, 1 / beta),
                "BETA_REVERSED",
                tr("That leans the wrong way. β² multiplies the misses, not the false alarms."),
            ),
            Wrong(
                lambda actual, predicted, beta: right(actual, predicted, beta**0.5),
                None,
                tr("That uses β where the formula has β². In Python, write `beta**2`."),
            ),
            Wrong(
                through_the_rates,
                None,
                tr("F is 0 when there are errors and no catches. Work it out from the counts."),
            ),
        ],
        hints=[
            tr("Count TP, FP and FN first. Look at the bottom of each fraction before you divide."),
            tr("F-beta is (1 + β²) TP, divided by (1 + β²) TP + β² FN + FP."),
        ],
        skill="f-beta",
    )


@problem
def write_roc_points() -> Function:
    def right(
        actual: Array, scores: Array, *, flags: Any = ge, undefined: float = math.nan
    ) -> tuple[list[float], ...]:
        thresholds = [math.inf, *np.unique(scores)[::-1]]
        return tuple(
            [share(flags(of_class, t).sum(), len(of_class), undefined) for t in thresholds]
            for of_class in (scores[~actual], scores[actual])
        )

    return Function(
        title=tr("the ROC points"),
        question=tr(
            "Return two lists or arrays, with one entry for each threshold. Start with the "
            "threshold `np.inf`, which flags nothing, and then take each distinct score from the "
            "highest down. Scores can be any numbers. If a class is absent, all its rates are "
            "`np.nan`. A case is flagged when its score is at or above the threshold."
        ),
        right=right,
        cases=scored_cases(),
        why=tr(
            "The thresholds are `[np.inf, *np.unique(scores)[::-1]]`. At each `t`, FPR is "
            "`np.mean(scores[~actual] >= t)` and TPR is `np.mean(scores[actual] >= t)`. For a "
            "large file, sort once, take `np.cumsum` of the labels, and keep the last row of each "
            "tie."
        ),
        wrong=[
            strictly_above(partial(right, flags=gt)),
            strictly_above(lambda *case: [rates[1:] for rates in right(*case, flags=gt)]),
            zero_for_undefined(partial(right, undefined=0)),
            Wrong(
                lambda *case: [[0, *rates[1:]] for rates in right(*case)],
                None,
                tr("When a class is absent, its rate is 0 / 0 at the first point too."),
            ),
            Wrong(
                lambda *case: [rates[1:] for rates in right(*case)],
                None,
                tr("The first point is missing. Start at `np.inf`, which flags nothing."),
            ),
            Wrong(lambda *case: [rates[::-1] for rates in right(*case)], None, from_the_top()),
            Wrong(
                lambda *case: list(zip(*right(*case), strict=True)),
                None,
                tr("That is a list of points. Return all the FPRs, and then all the TPRs."),
            ),
        ],
        weak_spots=ranking_faults(row_by_row()),
        hints=[
            tr("`np.unique(scores)` sorts the distinct scores, and `[::-1]` reverses them."),
            tr(
                "`scores[actual]` holds the positives' scores. At each threshold, find the share "
                "of them that reach it, and do the same for the negatives."
            ),
        ],
        skill="point-on-roc",
    )


@problem
def write_auc_from_ranks() -> Function:
    def right(actual: Array, scores: Array, *, undefined: float = math.nan) -> float:
        leads = np.subtract.outer(scores[actual], scores[~actual])
        return share(np.sum(leads > 0) + np.sum(leads == 0) / 2, leads.size, undefined)

    def by_ranks(actual: Array, ranks: Array) -> float:
        p, n = actual.sum(), (~actual).sum()
        return share(ranks[actual].sum() - p * (p + 1) / 2, p * n)

    def from_zero(actual: Array, scores: Array) -> float:
        return right(actual, scores) - share(1, (~actual).sum())

    return Function(
        title=tr("AUC from ranks"),
        question=tr(
            "Return one number, or `np.nan` if a class is absent. Work out the ranks yourself, "
            "without `rankdata`."
        ),
        right=right,
        cases=scored_cases(),
        why=tr(
            "With `ordered = np.sort(scores)`, a score's first place is `np.searchsorted(ordered, "
            'scores, side="left") + 1`, and its last is `np.searchsorted(ordered, scores, '
            'side="right")`. Its rank is their mean. The AUC is then `(np.sum(ranks[actual]) - p * '
            "(p + 1) / 2) / (p * n)`."
        ),
        wrong=[
            zero_for_undefined(partial(right, undefined=0)),
            Wrong(
                partial(right, undefined=0.5),
                "UNDEFINED_AS_NUMBER",
                tr("With one class there are no pairs, so the AUC is undefined, not a half."),
            ),
            Wrong(
                lambda *case: 1 - right(*case),
                "COMPLEMENT",
                tr("That ranks from the top. The lowest score has rank 1."),
            ),
            Wrong(from_zero, None, tr("That counts the ranks from 0. The lowest rank is 1.")),
            Wrong(
                lambda actual, scores: by_ranks(actual, np.argsort(scores) + 1),
                None,
                tr(
                    "`np.argsort` says which case is in each place. A rank is the reverse: which "
                    "place each case is in. Tied cases must also share their rank."
                ),
            ),
        ],
        weak_spots=ranking_faults(
            tr("It goes wrong only on ties. Give tied cases the mean of their places.")
        ),
        hints=[
            tr("Sort the scores. A rank is halfway between a score's first place and its last."),
            tr(
                '`np.searchsorted(ordered, scores, side="left")` counts the sorted scores that lie '
                'below each score. With `side="right"`, it counts the equal ones too.'
            ),
        ],
        skill="auc-by-pairs",
    )


def pr_curve(
    actual: Array, scores: Array, *, flags: Any = ge, undefined: float = math.nan
) -> tuple[list[float], list[float], float]:
    flagged = [actual[flags(scores, t)] for t in np.unique(scores)[::-1]]
    precisions = [share(cases.sum(), len(cases)) for cases in flagged]
    recalls = [share(cases.sum(), actual.sum(), undefined) for cases in flagged]
    return precisions, recalls, float(np.diff(recalls, prepend=0) @ precisions)


@problem
def write_pr_points() -> Function:
    def trapezoids(actual: Array, scores: Array, *, from_corner: bool) -> tuple[Any, ...]:
        precisions, recalls, _ = pr_curve(actual, scores)
        x, y = ([0, *recalls], [1, *precisions]) if from_corner else (recalls, precisions)
        return precisions, recalls, np.diff(x) @ np.add(y[1:], y[:-1]) / 2

    def mean_of_all(actual: Array, scores: Array) -> tuple[Any, ...]:
        precisions, recalls, _ = pr_curve(actual, scores)
        return precisions, recalls, np.mean(precisions) if actual.any() else math.nan

    def from_the_bottom(actual: Array, scores: Array) -> tuple[Any, ...]:
        precisions, recalls, area = pr_curve(actual, scores)
        return precisions[::-1], recalls[::-1], area

    lines = tr(
        "That area is of trapezoids, which join the points with straight lines. Add up steps: the "
        "recall gained since the last point, or since 0, times the new precision."
    )
    return Function(
        title=tr("the PR points and average precision"),
        question=tr(
            "Return two lists or arrays and a number. Take each distinct score as a threshold, "
            "from the highest down, and add no other point. With no positives, the recalls and the "
            "average precision are `np.nan`. A case is flagged when its score is at or above the "
            "threshold."
        ),
        right=pr_curve,
        cases=scored_cases(),
        why=tr(
            "At each `t` of `np.unique(scores)[::-1]`, the catches are `np.sum(actual[scores >= "
            "t])`. Divide by the cases flagged for precision, and by the positives for recall. The "
            "average precision is `np.sum(np.diff(recalls, prepend=0) * precisions)`."
        ),
        wrong=[
            Wrong(partial(trapezoids, from_corner=True), "TRAPEZOID", lines),
            Wrong(partial(trapezoids, from_corner=False), "TRAPEZOID", lines),
            Wrong(
                mean_of_all,
                "AVERAGED_OVER_THRESHOLDS",
                tr("That is the mean of all the precisions. Weight each by the recall it gains."),
            ),
            Wrong(from_the_bottom, None, from_the_top()),
            strictly_above(partial(pr_curve, flags=gt)),
            zero_for_undefined(partial(pr_curve, undefined=0)),
        ],
        weak_spots=ranking_faults(row_by_row()),
        hints=[
            tr("At each threshold, count the flagged cases, and the positives among them."),
            tr(
                "`np.diff(recalls, prepend=0)` gives the recall gained at each point. Multiply by "
                "the precisions, and add up."
            ),
        ],
        skill="average-precision",
    )


def total_cost(actual: Array, flagged: Array, fp_cost: float, fn_cost: float) -> float:
    _, fp, fn, _ = counts(actual, flagged)
    return fp * fp_cost + fn * fn_cost


@problem
def write_cheapest_threshold() -> Function:
    def right(
        actual: Array,
        scores: Array,
        fp_cost: float,
        fn_cost: float,
        *,
        flags: Any = ge,
        beyond: tuple[float, ...] = (math.inf,),
        order: int = 1,
    ) -> float:
        thresholds = [*np.unique(scores), *beyond][::order]
        return min(thresholds, key=lambda t: total_cost(actual, flags(scores, t), fp_cost, fn_cost))

    def flaw(threshold: float, actual: Array, scores: Array, *costs: float) -> str | None:
        if math.isnan(threshold):
            return tr("That is not a threshold.")
        best = right(actual, scores, *costs)
        cost, least = (total_cost(actual, scores >= t, *costs) for t in (threshold, best))
        if cost == least:
            return None
        return tr("There the errors cost {cost}, and the least is {least}.", cost=cost, least=least)

    return Function(
        title=tr("the cheapest threshold"),
        question=tr(
            "A false alarm costs `fp_cost`, and a miss `fn_cost`. Scores can be any numbers. If "
            "several thresholds are equally cheap, any of them will do. To flag nothing, return "
            "`np.inf`. A case is flagged when its score is at or above the threshold."
        ),
        right=right,
        flaw=flaw,
        cases=with_settings(scored_cases(), (2, 7), (7, 2)),
        why=tr(
            "The counts change only at a score, so try `[*np.unique(scores), np.inf]`. At each, "
            "flag with `scores >= threshold` and add up `fp * fp_cost + fn * fn_cost`. `np.argmin` "
            "of the totals says which to return."
        ),
        wrong=[
            strictly_above(partial(right, flags=gt)),
            strictly_above(partial(right, flags=gt, order=-1)),
            Wrong(
                partial(right, beyond=()),
                None,
                tr("That always flags something. Try `np.inf` too: no alarms may be cheapest."),
            ),
            Wrong(
                lambda actual, scores, fp_cost, fn_cost: right(actual, scores, fn_cost, fp_cost),
                "ERRORS_SWAPPED",
                tr("That charges each error at the other's cost."),
            ),
            Wrong(
                lambda actual, scores, *_: right(actual, scores, 1, 1),
                "COSTS_IGNORED",
                tr("That makes the fewest errors. Multiply each kind by its cost."),
            ),
        ],
        hints=[
            tr("Nothing changes between two scores. Try each score, and one threshold above all."),
            tr("Keep the total cost of each in a list. `np.argmin` gives the place of the lowest."),
        ],
        skill="cheapest-threshold",
    )


@problem
def write_bootstrap_interval() -> Function:
    def case(n: int, correct: int) -> tuple[Any, ...]:
        actual = np.arange(n) % 2 == 0
        return actual, actual ^ (np.arange(n) >= correct), 5000, np.random.default_rng(n)

    def middle(n: int, accuracy: Any, level: float = 0.95) -> tuple[float, ...]:
        """Where endless rounds would end up: the number drawn that are right is binomial."""
        from scipy.stats import binom  # slow to import, and needed only here

        return tuple(np.maximum(binom.interval(level, n, accuracy), 0) / n)

    def right(actual: Array, predicted: Array, rounds: int, rng: Any) -> tuple[float, ...]:
        return middle(len(actual), np.mean(actual == predicted))

    return Function(
        title=tr("a bootstrap interval"),
        question=tr(
            "In each of `rounds` rounds, draw a new test set of the same size from all the cases, "
            "and note its accuracy. Return the two values that enclose the middle 95% of those. "
            "`rng` is a `np.random.default_rng()` for you to draw with."
        ),
        right=right,
        # On these, each end is the same in all but under one run in a million.
        cases=[case(1, 1), case(2, 2), case(2, 1), case(4, 3), case(16, 8), case(16, 14)],
        tolerance=0.02,
        why=tr(
            "In each round, draw `rows = rng.choice(len(actual), size=len(actual))`, and note "
            "`np.mean(actual[rows] == predicted[rows])`. The ends are `np.percentile(accuracies, "
            "[2.5, 97.5])`."
        ),
        wrong=[
            Wrong(
                lambda actual, predicted, *_: (np.mean(actual == predicted),) * 2,
                "BROKEN_RESAMPLE",
                tr(
                    "Every round gives the same accuracy, as when you draw without replacement. A "
                    "case must be able to come up twice."
                ),
            ),
            Wrong(
                lambda actual, predicted, *_: middle(
                    len(actual), np.mean(np.equal.outer(actual, predicted))
                ),
                None,
                tr(
                    "That draws labels and predictions separately, which parts each case from its "
                    "prediction. Draw row numbers once, and use them for both."
                ),
            ),
            Wrong(
                lambda actual, predicted, *_: middle(
                    len(actual), np.mean(actual == predicted), 0.9
                ),
                None,
                tr("That is the middle 90%. Leave out 2.5% at each end."),
            ),
        ],
        hints=[
            tr("Draw row numbers with `rng.choice`, and use the same ones on both arrays."),
            tr("`np.percentile(values, 2.5)` is the value that 2.5% of them lie below."),
        ],
        skill="flaw-in-a-study",
    )


@problem
def write_calibration_bins() -> Function:
    def right(
        actual: Array, scores: Array, bins: int, *, side: Any = "left", empty: float | None = None
    ) -> tuple[list[float], ...]:
        bin_of = np.searchsorted(np.arange(1, bins) / bins, scores, side)
        kept = [bin_of == b for b in range(bins) if b in bin_of or empty is not None]
        return tuple(
            [share(values[rows].sum(), rows.sum(), empty or 0) for rows in kept]
            for values in (actual, scores)
        )

    def centres(actual: Array, scores: Array, bins: int) -> tuple[Any, ...]:
        shares, means = right(actual, scores, bins)
        return shares, (np.ceil(np.multiply(means, bins)).clip(1) - 0.5) / bins

    drop = tr("That keeps the empty bins. They have no share and no mean, so leave them out.")
    return Function(
        title=tr("calibration bins"),
        question=tr(
            "Cut the range from 0 to 1 into `bins` bins of equal width. A score on the edge "
            "between two belongs to the lower one, and the first bin includes 0. Return two lists "
            "or arrays, from the lowest bin up, leaving out any bin that is empty."
        ),
        right=right,
        # With these numbers of bins, a float holds every edge exactly.
        cases=with_settings(samples(LABELS, SCORES), (2,), (4,)),
        why=tr(
            "`bin_of = np.searchsorted(np.arange(1, bins) / bins, scores)` counts the inner edges "
            "below each score. For each `b` in `np.unique(bin_of)`, take the mean of "
            "`actual[bin_of == b]` and of `scores[bin_of == b]`."
        ),
        wrong=[
            Wrong(partial(right, empty=0), "UNDEFINED_AS_NUMBER", drop),
            Wrong(partial(right, empty=math.nan), None, drop),
            Wrong(
                partial(right, side="right"),
                None,
                tr("That puts a score on an edge into the bin above. It belongs to the one below."),
            ),
            Wrong(
                centres,
                None,
                tr(
                    "That gives the middle of each bin. Take the mean of the scores that are in it."
                ),
            ),
        ],
        hints=[
            tr("First give each case the number of its bin. Take care with scores of 0 and 1."),
            tr("A case's bin is the number of inner edges that lie below its score."),
        ],
        skill="rebalance-wisely",
    )


@problem
def write_macro_f1() -> Function:
    def mean_f1(actual: Array, predicted: Array, names: Any) -> float:
        each = [counts(actual == name, predicted == name) for name in names]
        return float(np.mean([2 * tp / (2 * tp + fp + fn) for tp, fp, fn, _ in each]))

    def right(actual: Array, predicted: Array) -> float:
        return mean_f1(actual, predicted, {*actual, *predicted})

    def f1_of_means(actual: Array, predicted: Array) -> float:
        each = [counts(actual == name, predicted == name) for name in {*actual, *predicted}]
        p = np.mean([share(tp, tp + fp, 0) for tp, fp, _, _ in each])
        r = np.mean([share(tp, tp + fn, 0) for tp, _, fn, _ in each])
        return share(2 * p * r, p + r, 0)

    animals = ("cat", "dog", "fox", "owl")
    return Function(
        title=tr("macro F1"),
        question=tr(
            "`actual` and `predicted` now hold the names of classes. Count every class that "
            "appears in either."
        ),
        right=right,
        cases=samples(animals, animals),
        why=tr(
            "For each `name` in `set(actual) | set(predicted)`, compare `actual == name` with "
            "`predicted == name` to get `2 * tp / (2 * tp + fp + fn)`. Return the mean. A class "
            "that appears in either array always gives something to divide by."
        ),
        wrong=[
            Wrong(
                lambda actual, predicted: np.mean(actual == predicted),
                "AVERAGES_CONFUSED",
                tr(
                    "That is micro F1, which pools the counts. Work out an F1 for each class first."
                ),
            ),
            Wrong(
                lambda actual, predicted: mean_f1(actual, predicted, actual),
                "AVERAGES_CONFUSED",
                tr("That weights each class by its size. In a macro average, each counts once."),
            ),
            Wrong(
                lambda actual, predicted: mean_f1(actual, predicted, set(actual)),
                None,
                tr("That leaves out a class that is only predicted. Its F1 is 0, and it counts."),
            ),
            Wrong(
                f1_of_means,
                "AVERAGES_CONFUSED",
                tr("That is the F1 of the mean precision and recall. Take the mean of the F1s."),
            ),
        ],
        hints=[
            tr("`set(actual) | set(predicted)` holds every class once."),
            tr("For one class, `actual == name` marks the positives. Use F1's formula in counts."),
        ],
        skill="average-over-classes",
    )


@problem
def write_group_folds() -> Function:
    def right(groups: Array, k: int) -> Array:
        folds = np.full(len(groups), -1)
        for group in np.unique(groups):
            folds[groups == group] = min(range(k), key=lambda fold: np.sum(folds == fold))
        return folds

    def flaw(folds: list[int], groups: Array, k: int) -> str | None:
        if len(folds) != len(groups) or not set(folds) <= set(range(k)):
            return tr("Give each case one whole number, from 0 to `k - 1`.")
        if len(set(zip(groups, folds, strict=True))) > len(set(groups)):
            return tr("A group is split between folds.")
        sizes = [folds.count(fold) for fold in range(k)]
        if min(sizes) == 0:
            return tr("A fold is empty.")
        if max(sizes) - min(sizes) > np.bincount(groups).max():
            return tr("Two folds differ in size by more than the largest group.")
        return None

    drawn = [groups for (groups,) in samples((7, 3, 5, 12, 20, 21, 40))]
    # Dealt in turn, whether by number or as they come, the large groups land in one fold.
    lopsided = np.array([1, 1, 2, 3, 3, 4, 5, 5])
    by_rows = tr("That deals out rows. Choose a fold once for each group, and put all its rows in.")
    return Function(
        title=tr("folds that keep groups together"),
        question=tr(
            "`groups` holds each scan's patient number, in no order, and there are at least `k` "
            "patients. Keep each group in one fold, and leave no fold empty. Keep the folds even: "
            "their numbers of rows may differ by the size of the largest group, and no more."
        ),
        right=right,
        flaw=flaw,
        cases=[(g, k) for k in (2, 3) for g in [*drawn, lopsided] if len(set(g)) >= k],
        why=tr(
            "Keep a count of the rows in each fold. For each `group` in `np.unique(groups)`, find "
            "the fold with the fewest, set `folds[groups == group]` to it, and add the group's "
            "rows to its count. No fold can then get more than one group ahead."
        ),
        wrong=[
            Wrong(lambda groups, k: np.arange(len(groups)) % k, "WRONG_SPLIT", by_rows),
            Wrong(
                lambda groups, k: np.arange(len(groups)) * k // len(groups), "WRONG_SPLIT", by_rows
            ),
            Wrong(
                lambda groups, k: groups % k,
                None,
                tr("Patient numbers need not run 0, 1, 2, so their remainders may all be alike."),
            ),
            Wrong(
                lambda groups, k: np.unique(groups, return_inverse=True)[1] % k,
                None,
                tr("That deals the groups in turn. Give each to the fold that is smallest so far."),
            ),
        ],
        hints=[
            tr("Go through the groups, not the rows. `groups == group` marks one group's rows."),
            tr("Keep a count of the rows in each fold, and give each group to the smallest."),
        ],
        skill="test-it-fairly",
    )
