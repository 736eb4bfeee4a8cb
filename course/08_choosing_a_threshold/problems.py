"""Choosing a threshold."""

import math
from typing import Any

from lessons_lib import Confusion, Sweep, data
from lessons_lib.tutor import Choice, Function, Number, Span, Wrong, problem, same_matrix, tr
from lessons_lib.tutor.samples import LABELS, SCORES, samples

from ..skills.shared.programs import strictly_above
from ..skills.shared.stakes import cheapest, results_table


@problem
def write_total_cost() -> Function:
    def right(actual: Any, scores: Any, threshold: float, fp_cost: float, fn_cost: float) -> float:
        return Confusion.from_labels(actual, scores >= threshold).cost(fp=fp_cost, fn=fn_cost)

    def clearing_ties(actual: Any, scores: Any, threshold: float, *costs: float) -> float:
        return right(actual, scores, math.nextafter(threshold, 1), *costs)

    def charging_every_alarm(actual: Any, scores: Any, threshold: float, *costs: float) -> float:
        catches = (actual & (scores >= threshold)).sum()
        return float(right(actual, scores, threshold, *costs) + catches * costs[0])

    each = samples(LABELS, SCORES)
    return Function(
        title=tr("the cost of a threshold"),
        question=tr(
            "Write the function, in as many lines as you like. `actual` is an array of `True` and "
            "`False`, and `scores` holds the same cases' scores. A false alarm costs `fp_cost`, "
            "and a miss `fn_cost`. A case is flagged when its score is at or above the threshold."
        ),
        right=right,
        cases=[(*case, 0.5, 2, 10) for case in each] + [(*case, 0.25, 5, 3) for case in each[::5]],
        why=tr(
            "With `flagged = scores >= threshold`, the false alarms are `np.sum(flagged & "
            "~actual)` and the misses are `np.sum(~flagged & actual)`. Multiply each by its cost, "
            "and add the two."
        ),
        wrong=[
            strictly_above(clearing_ties),
            Wrong(
                lambda actual, scores, threshold, a, b: right(actual, scores, threshold, b, a),
                "ERRORS_SWAPPED",
                tr("That charges each error at the other's cost."),
            ),
            Wrong(
                lambda actual, scores, threshold, *_: right(actual, scores, threshold, 1, 1),
                "COSTS_IGNORED",
                tr("That is the number of errors. Multiply each kind by its cost."),
            ),
            Wrong(
                charging_every_alarm,
                "WRONG_GROUP",
                tr("That charges for every alarm. Only the false ones are errors."),
            ),
        ],
        hints=[
            tr("First work out which cases are flagged. Then count each kind of error."),
            tr("A false alarm is flagged and not positive: `flagged & ~actual`. What is a miss?"),
        ],
        skill="cost-of-errors",
    )


@problem
def trial_threshold() -> Number:
    from sklearn.model_selection import cross_val_predict  # slow to import, and needed only here

    tumours, cap = data.cancer(), 0.05
    X, y = tumours.X_train, tumours.y_train == tumours.positive
    both = cross_val_predict(data.logistic_regression(), X, y, cv=5, method="predict_proba")
    validation = Sweep.from_scores(y, both[:, 1])
    threshold = validation.for_fpr(cap)
    right = same_matrix(validation, threshold)
    return Number(
        title=tr("a threshold for a drug trial"),
        question=tr(
            "A drug trial enrols the patients whom the cancer model flags. It aims for a false "
            "positive rate of at most {cap:.0%}, and needs no safety margin. Choose its "
            "threshold.",
            cap=cap,
        ),
        right=threshold,
        accept=right,
        why=tr(
            "`validation.for_fpr({cap})` is {threshold}. It flags {cm.fp} of the {cm.fpr.whole} "
            "benign validation cases, and has a recall of {cm.recall:.2f}.",
            cap=cap,
            threshold=threshold,
            cm=validation.at(threshold),
        ),
        wrong=[
            Wrong(
                same_matrix(tumours.sweep, tumours.sweep.for_fpr(cap)),
                "TUNED_ON_TEST",
                tr(
                    "That was chosen on the test set, which would leave nothing fair to report "
                    "on. Use `validation`."
                ),
            ),
            Wrong(
                0.5,
                "COSTS_IGNORED",
                tr(
                    "That is the default, whose false positive rate on the validation scores is "
                    "{cm.fpr:.1%}. It is over the cap.",
                    cm=validation.at(0.5),
                ),
            ),
            Wrong(
                Span(math.nextafter(right.high, 1), 1),
                "THRESHOLD_DIRECTION",
                tr(
                    "That keeps to the cap, but so does a lower threshold that catches more "
                    "cancers."
                ),
            ),
            Wrong(
                Span(0, math.nextafter(right.low, 0)),
                "THRESHOLD_DIRECTION",
                tr("On the validation scores, that flags more benign tumours than the cap allows."),
            ),
        ],
        hints=[
            tr("This is a cap on false alarms, like the mail provider's. Use `validation`."),
            tr("Call its `for_fpr`, with the cap as a share."),
        ],
        needs_python=True,
        skill="threshold-for-a-limit",
    )


@problem
def gritting_the_roads() -> Choice:
    fp, fn = 2000, 30_000
    results = {
        0.05: Confusion(tp=30, fp=90, fn=0, tn=80),
        0.2: Confusion(tp=29, fp=35, fn=1, tn=135),
        0.5: Confusion(tp=23, fp=6, fn=7, tn=164),
        0.8: Confusion(tp=14, fp=1, fn=16, tn=169),
    }
    question = tr(
        "A town grits its roads on nights when a model flags ice. Gritting for nothing costs "
        "{fp:,}. An icy night with no grit costs {fn:,}. These are the validation results. Which "
        "of the thresholds should the town use?",
        fp=fp,
        fn=fn,
    )
    return cheapest(
        results,
        fp=fp,
        fn=fn,
        question=question + results_table(results),
        title=tr("gritting the roads"),
        skill="cheapest-threshold",
    )
