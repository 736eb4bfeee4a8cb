"""Problems that no lesson asks any more. Learners' older notebooks still do."""

from collections.abc import Callable
from dataclasses import replace

from lessons_lib import Confusion, data
from lessons_lib.tutor import Function, Number, Wrong, problem, table, tr
from lessons_lib.words import sentences

from ..skills.beyond_the_score import one_part_only
from ..skills.classes import SORTERS, average_problem, matrix_table
from ..skills.rebalancing import between, brier
from ..skills.results import after_problem, chance, odds, pair_problem, ratio_problem
from ..skills.shapes import area_problem, youden_problem
from ..skills.shared.programs import wrong_baselines, wrong_f1s
from ..skills.shared.rankings import across_on_roc, precision_at
from ..skills.shared.rates import f1_from
from ..skills.shared.stakes import bill
from ..skills.testing_fairly import best_setting, cases_for_margin, fits_in_search


@problem
def wire_the_slider() -> Function:
    sweep = data.cancer().sweep
    return Function(
        title=tr("wire up your own"),
        question=tr("Finish `recall_at`, so that it gives the recall of `sweep` at a threshold."),
        right=lambda threshold: sweep.at(threshold).recall,
        cases=[(0.1,), (0.5,), (0.8,)],
        why=tr("`sweep.at(threshold).recall` gives it."),
        wrong=[
            Wrong(
                lambda threshold: sweep.at(threshold).precision,
                "PRECISION_RECALL_SWAPPED",
                tr("That is the precision at this threshold. Ask the matrix for its recall."),
            ),
            Wrong(
                lambda threshold: sweep.at(0.5).recall,
                "WRONG_GROUP",
                tr("It always gives the recall at 0.5. Use the argument `threshold`."),
            ),
        ],
        hints=[
            tr("`sweep.at(threshold)` gives a confusion matrix."),
            tr("A confusion matrix has a `.recall`, with no brackets after it."),
        ],
        skill="recall",
    )


@problem
def point_by_hand() -> Number:
    actual, scores = [True, True, False, True, False, False], [0.9, 0.8, 0.6, 0.5, 0.4, 0.2]
    threshold = 0.5
    question = tr(
        "A case is flagged when its score is at or above {threshold:g}. What is the precision?",
        threshold=threshold,
    )
    truths = [tr("positive") if is_positive else tr("negative") for is_positive in actual]
    cases = table([tr("Score"), tr("Truth")], zip(scores, truths, strict=True))
    usual = precision_at(
        actual,
        scores,
        threshold,
        question=question + cases,
        title=tr("one point by hand"),
        skill="precision-at-threshold",
    )
    miscounted = Wrong(
        4 / 5,
        "WRONG_GROUP",
        tr(
            "That is four out of five. Count again: how many cases reach the threshold, and how "
            "many of those are positive?"
        ),
    )
    accuracy = Wrong(
        5 / 6,
        "WRONG_GROUP",
        tr("That is the accuracy. Look only at the cases that are flagged."),
    )
    return replace(usual, wrong=[*usual.wrong, miscounted, accuracy])


@problem
def add_up_a_bill() -> Number:
    cm, fp, fn = Confusion(tp=45, fp=120, fn=6, tn=9829), 5, 200
    question = tr(
        "A bank pays {fp} to look into a false alarm, and loses {fn} on each missed fraud. Last "
        "week it had TP {cm.tp}, FP {cm.fp}, FN {cm.fn} and TN {cm.tn:,}. What did the errors "
        "cost?",
        cm=cm,
        fp=fp,
        fn=fn,
    )
    return bill(
        cm, fp=fp, fn=fn, question=question, title=tr("add up a bill"), skill="cost-of-errors"
    )


@problem
def a_days_mail() -> Number:
    training, each, emails = 600, 0.002, 5_000_000
    predicting = round(each * emails)
    return Number(
        title=tr("a day's mail"),
        question=tr(
            "A much larger model takes {training} seconds to train, and {each} seconds to predict "
            "one email. It is retrained once a day, and {emails:,} emails arrive each day. How "
            "many seconds of computing does a day take?",
            training=training,
            each=each,
            emails=emails,
        ),
        right=training + predicting,
        why=tr(
            "{training} seconds of training and {predicting:,} of predicting make {total:,}. The "
            "tiny cost that is paid for every email is the one that counts.",
            training=training,
            predicting=predicting,
            total=training + predicting,
        ),
        wrong=one_part_only(training, predicting),
        hints=[
            tr("Training happens once a day. Prediction happens once for each email."),
            tr("Multiply the time for one email by the number of emails, then add the training."),
        ],
        skill="computing-time",
    )


@problem
def precision_low_end() -> Number:
    cm = data.cancer().confusion
    estimate, p = cm.interval("precision"), cm.precision
    return Number(
        title=tr("how low could precision be?"),
        question=tr(
            "The clinic will adopt our cancer model only if its precision is surely high. What is "
            "the low end of Wilson's interval for its precision? An interval has a `.value`, a "
            "`.low` and a `.high`."
        ),
        right=estimate.low,
        why=tr(
            '`cm.interval("precision")` is {estimate}. With only {n} alarms to go on, as many as '
            "{false:.0%} of alarms could be false.",
            estimate=format(estimate),
            n=p.whole,
            false=1 - estimate.low,
        ),
        wrong=[
            Wrong(
                estimate.value,
                "NOISE_IGNORED",
                tr(
                    "That is the estimate itself, from {n} alarms. How far below it does the "
                    "interval reach?",
                    n=p.whole,
                ),
            ),
            Wrong(
                cm.interval("recall").low,
                "PRECISION_RECALL_SWAPPED",
                tr("That is the low end for recall. The clinic asked about precision."),
            ),
            Wrong(estimate.high, None, tr("That is the high end. The clinic fears the worst.")),
            Wrong(
                p - 2 * (p * (1 - p) / p.whole) ** 0.5,
                None,
                tr(
                    "That is the rule of thumb, which is too confident with only {cm.fp} false "
                    "alarms. Use `interval`.",
                    cm=cm,
                ),
            ),
        ],
        hints=[tr("`cm.interval` takes the name of a measure."), tr("Put `.low` after the call.")],
        needs_python=True,
        skill="margin-of-a-rate",
    )


@problem
def neighbours_to_ask() -> Number:
    return best_setting(
        tr("Neighbours asked"),
        {1: (1.0, 0.78), 5: (0.95, 0.85), 15: (0.92, 0.89), 100: (0.85, 0.83), 300: (0.72, 0.72)},
        story=tr(
            "Another kind of model lets the most similar training cases vote on each new one."
        ),
        title=tr("how many neighbours?"),
        skill="pick-the-setting",
    )


@problem
def count_the_fits() -> Number:
    return fits_in_search(
        6, 3, 10, title=tr("the cost of a search"), skill="cross-validation-counts"
    )


@problem
def fraud_test_size() -> Number:
    return cases_for_margin(
        0.9,
        0.03,
        0.02,
        story=tr("A bank is planning a test of its fraud model."),
        title=tr("plan a test"),
        skill="test-set-size",
    )


@problem
def write_baseline() -> Function:
    def always_no(positives: int, negatives: int) -> Confusion:
        return Confusion(tp=0, fp=0, fn=positives, tn=negatives)

    return Function(
        title=tr("a baseline for any data"),
        question=tr(
            "Finish the function, so that it gives the accuracy of always predicting the commoner "
            "class. That may be either class, and the arguments say how many cases each has. "
            "Python's `max(a, b)` gives the larger of two numbers."
        ),
        right=lambda positives, negatives: always_no(*sorted([positives, negatives])).accuracy,
        cases=[(1, 3), (3, 1), (5, 5), (2, 98)],
        why=tr(
            "The lazy model is right on every case of the commoner class, and on no other: "
            "`max(positives, negatives) / (positives + negatives)`."
        ),
        wrong=[
            *wrong_baselines(lambda measure: lambda *counts: measure(always_no(*counts))),
            Wrong(
                max,
                "WRONG_DENOMINATOR",
                tr("That is the number of cases that it gets right. Divide by all the cases."),
            ),
        ],
        hints=[
            tr("If you always name the commoner class, how many cases do you get right?"),
            tr("Divide the larger of the two counts by their sum."),
        ],
        skill="baseline",
    )


@problem
def f1_by_hand() -> Number:
    p, r = 0.9, 0.3
    return f1_from(
        p,
        r,
        title=tr("F1 by hand"),
        question=tr(
            "A model has a precision of {p} and a recall of {r}. What is its F1?", p=p, r=r
        ),
        skill="f1",
    )


def from_counts(measure: Callable[[Confusion], float]) -> Callable[..., float]:
    return lambda tp, fp, fn, tn: measure(Confusion(tp=tp, fp=fp, fn=fn, tn=tn))


@problem
def write_f1() -> Function:
    return Function(
        title=tr("write F1"),
        question=tr("Finish the function. It should work even when nothing is flagged."),
        right=from_counts(lambda cm: cm.f1),
        cases=[(1, 0, 3, 2), (2, 3, 1, 5), (57, 4, 14, 115), (0, 0, 4, 6)],
        why=tr("`2 * tp / (2 * tp + fp + fn)` needs no `tn`, and gives 0 when nothing is flagged."),
        wrong=wrong_f1s(from_counts),
        hints=[
            tr("Use the formula in counts. Going through precision fails when nothing is flagged."),
            tr("Twice `tp` on top. Underneath, in brackets, twice `tp` plus both errors."),
        ],
        skill="f1",
    )


@problem
def roc_point() -> Number:
    cm = Confusion(tp=30, fp=20, fn=10, tn=140)
    question = tr(
        "At some threshold, a model has TP {cm.tp}, FP {cm.fp}, FN {cm.fn} and TN {cm.tn}. How "
        "far across is its point on the ROC plot?",
        cm=cm,
    )
    return across_on_roc(cm, question=question, title=tr("one point by hand"), skill="point-on-roc")


@problem
def write_recall() -> Function:
    return Function(
        title=tr("write recall"),
        question=tr("Finish the function. You will not need all four counts."),
        right=from_counts(lambda cm: cm.recall),
        cases=[(1, 1, 3, 2), (2, 3, 0, 1), (57, 4, 14, 115)],
        why=tr("The actual positives are the catches and the misses: `tp / (tp + fn)`."),
        wrong=[
            Wrong(
                from_counts(lambda cm: cm.precision),
                "PRECISION_RECALL_SWAPPED",
                tr(
                    "That is precision: it divides by the flagged cases. Recall divides by the "
                    "actual positives."
                ),
            ),
            Wrong(
                from_counts(lambda cm: cm.fnr),
                "COMPLEMENT",
                tr("That is the share of the positives that were missed. Put the catches on top."),
            ),
            Wrong(
                lambda tp, fp, fn, tn: tp / (tp + fp + fn + tn),
                "WRONG_DENOMINATOR",
                tr("It divides by all cases. Recall divides by the actual positives only."),
            ),
            Wrong(
                lambda tp, fp, fn, tn: tp / (tp + tn),
                "WRONG_DENOMINATOR",
                tr(
                    "It divides by the correct predictions. Which two counts are actually positive?"
                ),
            ),
        ],
        hints=[
            tr("Recall starts “of the actual positives”. Which two counts are those?"),
            tr("A false negative is actually positive. Put brackets around the sum."),
        ],
        skill="recall",
    )


@problem
def one_corner_area() -> Number:
    fpr, recall = 0.1, 0.7
    return area_problem(
        [(fpr, recall)],
        Wrong(recall, None, tr("That is the height of the corner, not the area under the curve.")),
        title=tr("one corner"),
        question=tr(
            "A colleague's ROC curve has one corner, at an FPR of {fpr} and a recall of {recall}. "
            "What AUC will scikit-learn report?",
            fpr=fpr,
            recall=recall,
        ),
        skill="area-under-corners",
    )


@problem
def best_youden() -> Number:
    corners = [(0.1, 0.4), (0.3, 0.8), (0.7, 0.9)]
    return youden_problem(
        corners,
        title=tr("read Youden's index"),
        question=tr("A ROC curve has these corners. What is its greatest Youden's index, J?")
        + table([tr("FPR"), tr("Recall")], corners),
        skill="youdens-index",
    )


@problem
def made_up_fraud() -> Number:
    feature = tr("Amount of the payment")
    return between(feature, 200, 120, 0.3, title=tr("make up a fraud"), skill="smote")


@problem
def rain_brier() -> Number:
    return brier(
        [0.8, 0.3, 0.4, 0.1],
        [True, False, True, False],
        story=tr("A forecaster gives the chance of rain on four days. Rain is the positive class."),
        title=tr("judge a forecaster"),
        skill="brier-score",
    )


@problem
def rapid_test_ratio() -> Number:
    recall, specificity = 0.9, 0.85
    return ratio_problem(
        recall,
        specificity,
        flagged=True,
        title=tr("a rapid test"),
        question=tr(
            "A rapid test has a sensitivity of {recall:.0%} and a specificity of "
            "{specificity:.0%}. By what does a positive result multiply the odds?",
            recall=recall,
            specificity=specificity,
        ),
        skill="likelihood-ratio",
    )


@problem
def after_an_all_clear() -> Number:
    before, ratio = 0.6, 0.2
    return after_problem(
        before,
        ratio,
        Wrong(
            1 - chance(odds(before) * ratio),
            "COMPLEMENT",
            tr("That is the chance that she is well. You want the rest."),
        ),
        title=tr("after an all-clear"),
        question=tr(
            "Another patient has a {before:.0%} chance of cancer before the test. Her result is "
            "negative, and LR− is {ratio}. What is her chance of cancer now?",
            before=before,
            ratio=ratio,
        ),
        skill="chance-after-a-result",
    )


@problem
def either_test_flags() -> Number:
    a, b = 0.8, 0.7
    return pair_problem(
        a,
        b,
        needs_both=False,
        title=tr("two tests in parallel"),
        question=tr(
            "Two independent tests have recalls of {a:.0%} and {b:.0%}. A patient is flagged if "
            "either is positive. What is the recall of the pair?",
            a=a,
            b=b,
        ),
        skill="two-tests",
    )


@problem
def ticket_macro_recall() -> Number:
    counts = [[720, 75, 5], [28, 120, 2], [25, 15, 10]]
    story, names = SORTERS[0]
    return average_problem(
        counts,
        "recall",
        "macro",
        title=tr("support tickets"),
        question=sentences(tr(story), matrix_table(counts, [tr(name) for name in names]))
        + tr("What is the macro average of recall?"),
        skill="average-over-classes",
    )
