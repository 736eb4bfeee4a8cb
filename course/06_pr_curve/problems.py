"""The precision-recall curve."""

import math
from typing import Any

import numpy as np

from lessons_lib import Confusion, data
from lessons_lib.tutor import Choice, Function, Number, Span, Wrong, later, problem, tr
from lessons_lib.tutor.samples import LABELS, SCORES, samples
from lessons_lib.words import listed

from ..skills.shared.programs import strictly_above, zero_for_undefined
from ..skills.shared.rankings import average_precision


def class_of(is_positive: bool) -> str:
    return tr("positive") if is_positive else tr("negative")


@problem
def write_pr_point() -> Function:
    def right(actual: Any, scores: Any, threshold: float) -> tuple[float, float]:
        cm = Confusion.from_labels(actual, scores >= threshold)
        return cm.precision, cm.recall

    def of_all_cases(actual: Any, scores: Any, threshold: float) -> tuple[float, float]:
        cm = Confusion.from_labels(actual, scores >= threshold)
        return cm.precision, cm.tp / cm.n

    each = [case for case in samples(LABELS, SCORES) if case[0].any()]
    return Function(
        title=tr("one point of the curve"),
        question=tr(
            "Write the function, in as many lines as you like. `actual` is an array of `True` and "
            "`False` with at least one `True`, and `scores` holds the same cases' scores. End with "
            "`return precision, recall`. If nothing is flagged, the precision is `np.nan`. A case "
            "is flagged when its score is at or above the threshold."
        ),
        right=right,
        cases=[(*case, 0.5) for case in each] + [(*case, 0.25) for case in each[::5]],
        why=tr(
            "With `flagged = scores >= threshold`, the catches are `np.sum(flagged & actual)`. "
            "Divide them by `np.sum(flagged)` for the precision, unless that is 0, and by "
            "`np.sum(actual)` for the recall."
        ),
        wrong=[
            strictly_above(lambda actual, scores, t: right(actual, scores, math.nextafter(t, 1))),
            Wrong(
                lambda *case: right(*case)[::-1],
                "PRECISION_RECALL_SWAPPED",
                tr("Precision and recall have changed places. Precision divides by the alarms."),
            ),
            zero_for_undefined(lambda *case: np.nan_to_num(right(*case))),
            Wrong(
                of_all_cases,
                "WRONG_DENOMINATOR",
                tr("It divides by all cases. Recall divides by the actual positives only."),
            ),
            Wrong(
                lambda actual, scores, _: right(actual, scores, 0.5),
                None,
                tr("It always flags at 0.5. Use the argument `threshold`."),
            ),
        ],
        hints=[
            tr("First work out which cases are flagged. Then count the positives among them."),
            tr("The loop over the ten thresholds does this. Use `actual` for `is_malignant`."),
        ],
        skill="precision-at-threshold",
    )


@problem
def read_pr_curve() -> Number:
    sweep, floor = data.cancer().sweep, 0.9
    enough = sweep.thresholds[sweep.counts.recall >= floor]
    cm = max(map(sweep.at, enough), key=lambda cm: cm.precision)
    default = sweep.at(0.5)
    return Number(
        title=tr("read the curve"),
        question=tr(
            "A clinic insists on a recall of at least {floor}. What is the best precision that it "
            "can get on these test patients? Use the explorer, and give two decimals.",
            floor=floor,
        ),
        right=cm.precision,
        why=tr(
            "Of the points at or right of recall {floor}, the highest has precision "
            "{cm.precision:.2f}: {cm.tp} cancers caught, with {cm.fp} false alarms.",
            floor=floor,
            cm=cm,
        ),
        wrong=[
            Wrong(
                sweep.at(floor).precision,
                "THRESHOLD_DIRECTION",
                tr(
                    "That is the precision at a threshold of {floor}. The clinic wants a recall "
                    "of {floor}, which takes a much lower threshold.",
                    floor=floor,
                ),
            ),
            Wrong(
                default.precision,
                "THRESHOLD_DIRECTION",
                tr(
                    "That is the precision at the default threshold, where recall is only "
                    "{cm.recall:.2f}. Follow the curve further to the right.",
                    cm=default,
                ),
            ),
            Wrong(
                Span(cm.precision + 0.005, floor - 0.005),
                "THRESHOLD_DIRECTION",
                tr(
                    "The curve is that high only where recall is still short of {floor}. Lower "
                    "the threshold a little more.",
                    floor=floor,
                ),
            ),
            Wrong(
                Span(cm.prevalence - 0.005, cm.precision - 0.002),
                None,
                tr(
                    "The clinic can do better than that. Find the highest threshold at which "
                    "recall is still {floor} or more.",
                    floor=floor,
                ),
            ),
        ],
        hints=[
            tr("Find {floor} on the recall axis, and go straight up to the curve.", floor=floor),
            tr(
                "In the explorer, lower the threshold until recall first reaches {floor}.",
                floor=floor,
            ),
        ],
        skill="read-a-pr-curve",
    )


@problem
def ap_by_hand() -> Number:
    actual = [False, True, True, False, True]
    question = tr(
        "From the highest score to the lowest, the cases are: {cases}. What is the average "
        "precision?",
        cases=listed(map(class_of, actual)),
    )
    return average_precision(
        actual, question=question, title=tr("average precision by hand"), skill="average-precision"
    )


@problem
def two_teams() -> Choice:
    givens = {"rare": 0.002, "fraud": 0.30, "common": 0.6, "renewals": 0.62}
    return Choice(
        title=tr("two teams"),
        question=tr(
            "One team's model finds fraud, which makes up {rare:.1%} of its cases, with an "
            "average precision of {fraud:.2f}. Another team's model finds customers who will "
            "renew a subscription, {common:.0%} of its cases, with an average precision of "
            "{renewals:.2f}.\n\n"
            'Which model has clearly learned something: `"fraud"`, `"renewals"`, `"both"` or '
            '`"neither"`?',
            **givens,
        ),
        options=[later("fraud"), later("renewals"), later("both"), later("neither")],
        right="fraud",
        why=tr(
            "Guessing gets about the prevalence. For fraud, {fraud:.2f} is far above {rare}. For "
            "renewals, {renewals:.2f} is barely above {common:.2f}.",
            **givens,
        ),
        wrong=[
            Wrong(
                "renewals",
                "PR_CHANCE_IS_HALF",
                tr(
                    "That is the larger number, and above a half, but chance is not 0.5 here. "
                    "What would random scores get when {common:.0%} of the cases are positive?",
                    **givens,
                ),
            ),
            Wrong(
                "both",
                "PREVALENCE_IGNORED",
                tr(
                    "One of the two is barely above its chance line. Set each beside its "
                    "prevalence."
                ),
            ),
            Wrong(
                "neither",
                "PR_CHANCE_IS_HALF",
                tr(
                    "{fraud:.2f} is low only beside a fixed pass mark. What would random scores "
                    "get when {rare:.1%} of the cases are positive?",
                    **givens,
                ),
            ),
        ],
        hints=[
            tr("Each team has its own chance line."),
            tr(
                "The chance line is the prevalence: {rare} for one team, and {common:.2f} for the "
                "other.",
                **givens,
            ),
        ],
        skill="average-precision",
    )
