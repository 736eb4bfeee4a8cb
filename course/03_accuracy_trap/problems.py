"""The accuracy trap."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lessons_lib import Confusion, data
from lessons_lib.tutor import Choice, Function, Number, Wrong, later, problem, tr
from lessons_lib.tutor.samples import LABELS, samples

from ..skills.shared.programs import wrong_baselines
from ..skills.shared.rates import baseline


@problem
def write_accuracy_and_baseline() -> Function:
    def with_baseline(baseline_of: Callable[[Confusion], float]) -> Callable[..., Any]:
        def program(actual: Any, predicted: Any) -> tuple[float, float]:
            cm = Confusion.from_labels(actual, predicted)
            return cm.accuracy, baseline_of(cm)

        return program

    return Function(
        title=tr("an accuracy beside its baseline"),
        question=tr(
            "Write the function, in as many lines as you like, and end with `return accuracy, "
            "baseline`. Both arguments are arrays of `True` and `False`. Either class may be the "
            "commoner one. Python's `max(a, b)` gives the larger of two numbers."
        ),
        right=with_baseline(lambda cm: max(cm.prevalence, 1 - cm.prevalence)),
        cases=samples(LABELS, LABELS),
        why=tr(
            "The accuracy is `np.mean(predicted == actual)`, and the prevalence is "
            "`np.mean(actual)`. The baseline is `max(prevalence, 1 - prevalence)`."
        ),
        wrong=[
            *wrong_baselines(with_baseline),
            Wrong(
                with_baseline(lambda cm: max(cm.tp + cm.fp, cm.tn + cm.fn) / cm.n),
                "WRONG_GROUP",
                tr("That uses the model's commoner answer. The baseline needs only `actual`."),
            ),
        ],
        hints=[
            tr("`predicted == actual` is `True` wherever the model is right."),
            tr("Always-yes gets the prevalence, and always-no gets the rest. Take the larger."),
        ],
        skill="baseline",
    )


@problem
def trained_accuracy() -> Choice:
    free = 1 - data.earthquakes().confusion.prevalence
    return Choice(
        guess=True,
        question=tr(
            "Always-no gets {free:.1%}. What accuracy will the trained model get?", free=free
        ),
        options={
            "higher": tr("Well above 99%"),
            "coin": tr("Around 50%"),
            "same": tr("About the same"),
        },
        right="same",
        why=tr(
            "To gain accuracy, its alarms must be right more often than wrong. For so rare an "
            "event it is hardly ever that sure."
        ),
        wrong=[
            Wrong(
                "higher",
                "ACCURACY_AS_SKILL",
                tr(
                    "For that it would have to catch many of the big quakes with almost no false "
                    "alarms. Nobody can."
                ),
            ),
            Wrong(
                "coin",
                "COIN_TOSS_BASELINE",
                tr(
                    "A model with little to go on does not toss a coin. It learns to give the "
                    "usual answer, which is no."
                ),
            ),
        ],
    )


@problem
def fraud_press_release() -> Choice:
    payments, frauds, mistakes = 50_000, 100, 400
    cm = Confusion(tp=0, fp=mistakes - frauds, fn=frauds, tn=payments - mistakes)
    return Choice(
        title=tr("find the error"),
        question=tr("One line of this press release does not follow. Give its number."),
        options={
            1: tr(
                "We tested our detector on {n:,} card payments that it had never seen.", n=payments
            ),
            2: tr("Only {n} of them were fraud, so the classes are imbalanced.", n=frauds),
            3: tr("It made {n} mistakes, so its accuracy is {cm.accuracy:.1%}.", n=mistakes, cm=cm),
            4: tr("A detector this accurate must be catching most of the fraud."),
        },
        right=4,
        why=tr(
            "Line 4 takes accuracy for skill. Missing all {cm.fn} frauds and raising {cm.fp} "
            "false alarms also gives {cm.accuracy:.1%}. Doing nothing gives {free:.1%}.",
            cm=cm,
            free=1 - cm.prevalence,
        ),
        wrong=[
            Wrong(
                3,
                "ACCURACY_AS_SKILL",
                tr(
                    "The arithmetic holds: {cm.tn:,} right of {cm.n:,} is {cm.accuracy:.1%}. The "
                    "question is what that proves. Could it miss every fraud and be as accurate?",
                    cm=cm,
                ),
            ),
            Wrong(
                1,
                None,
                tr("Line 1 is good practice: a model is judged on cases that it has not seen."),
            ),
            Wrong(
                2,
                None,
                tr(
                    "Line 2 is sound: the prevalence is {cm.prevalence:.1%}. What does that do to "
                    "accuracy?",
                    cm=cm,
                ),
            ),
        ],
        hints=[
            tr("What accuracy would a detector get by passing every payment?"),
            tr("There are more mistakes than frauds. How many of the frauds could be among them?"),
        ],
        skill="judge-an-accuracy",
    )


@problem
def commoner_error() -> Choice:
    cm, crowd, positives = data.cancer().confusion, 1000, 10
    false_alarms, misses = round((crowd - positives) * cm.fpr), round(positives * cm.fnr)
    return Choice(
        title=tr("read the explorer"),
        question=tr(
            "At a prevalence of {share:.0%}, which kind of error does the test make more of: "
            '`"false positive"` or `"false negative"`?',
            share=positives / crowd,
        ),
        options=[later("false positive"), later("false negative")],
        right="false positive" if false_alarms > misses else "false negative",
        why=tr(
            "Among {crowd:,} people it makes about {fp} false positives and {fn} false negatives. "
            "A small share of a large group outnumbers a larger share of a tiny one.",
            crowd=crowd,
            fp=false_alarms,
            fn=misses,
        ),
        wrong=[
            Wrong(
                "false negative",
                "PREVALENCE_IGNORED",
                tr(
                    "That was so among the biopsies, with {cm.fn} misses to {cm.fp} false alarms. "
                    "But among {crowd:,} people there are now only {positives} cancers to miss.",
                    cm=cm,
                    crowd=crowd,
                    positives=positives,
                ),
            )
        ],
        hints=[
            tr("Set that prevalence in the explorer, and compare the two counts."),
            tr("False positives come from the negatives, who are now nearly everyone."),
        ],
        skill="judge-an-accuracy",
    )


@problem
def click_baseline() -> Number:
    shown, clicks, vendor = 60_000, 287, 0.99
    cm = Confusion(tp=0, fp=0, fn=clicks, tn=shown - clicks)
    asked = baseline(
        cm,
        title=tr("will they click?"),
        question=tr(
            "The Japanese fashion retailer ZOZO has published records of the products that it "
            "recommended on its site (the Open Bandit Dataset). In one sample, {shown:,} "
            "recommendations drew {clicks} clicks. Suppose that a vendor offers a click predictor "
            "with {vendor:.0%} accuracy. What accuracy can you get for free? Give three decimals "
            "or more.",
            shown=shown,
            clicks=clicks,
            vendor=vendor,
        ),
        why=tr(
            "Always predicting “no click” is right {cm.tn:,} times in {cm.n:,}: "
            "{cm.accuracy:.2%}. The vendor's figure is below the baseline, and tells you nothing "
            "about the clicks.",
            cm=cm,
        ),
        digits=3,
        skill="baseline",
    )
    vendor_s = Wrong(
        vendor,
        "ACCURACY_AS_SKILL",
        tr(
            "That is the vendor's figure. Work out what always saying “no click” gets, and compare."
        ),
    )
    return replace(asked, wrong=[*asked.wrong, vendor_s])
