"""Wrong programs that several exercises look for, each with its reply."""

from collections.abc import Callable
from typing import Any

from lessons_lib import Confusion
from lessons_lib.tutor import Wrong, tr

Program = Callable[..., Any]
# It turns a measure of a matrix into a program that takes an exercise's own arguments.
AsProgram = Callable[[Callable[[Confusion], float]], Program]


def zero_for_undefined(program: Program) -> Wrong:
    reply = tr("That puts 0 where there is nothing to divide by. Such a value is `np.nan`.")
    return Wrong(program, "UNDEFINED_AS_NUMBER", reply)


def strictly_above(program: Program) -> Wrong:
    reply = tr("That clears a score that equals the threshold. Flag it too: write `>=`, not `>`.")
    return Wrong(program, "THRESHOLD_EXCLUDED", reply)


def wrong_baselines(as_program: AsProgram) -> list[Wrong]:
    return [
        Wrong(
            as_program(lambda cm: 1 - cm.prevalence),
            "WRONG_GROUP",
            tr("It always says no. When positives are commoner, always saying yes does better."),
        ),
        Wrong(
            as_program(lambda cm: cm.prevalence),
            "COMPLEMENT",
            tr("That is the prevalence. The baseline is the share of the commoner class."),
        ),
        Wrong(
            as_program(lambda cm: 0.5),
            "COIN_TOSS_BASELINE",
            tr("A coin toss gets a half, but always naming the commoner class does better."),
        ),
    ]


def wrong_f1s(as_program: AsProgram) -> list[Wrong]:
    return [
        Wrong(
            as_program(lambda cm: (cm.precision + cm.recall) / 2),
            "F1_AS_ARITHMETIC_MEAN",
            tr("That is the arithmetic mean of precision and recall. F1 is their harmonic mean."),
        ),
        Wrong(
            as_program(lambda cm: cm.f1 / 2),
            "F1_HALVED",
            tr("That is half of F1. The true positives count twice on top as well."),
        ),
        Wrong(
            as_program(lambda cm: cm.tp / (cm.tp + cm.fp + cm.fn)),
            "F1_HALVED",
            tr("That counts the true positives once. F1 counts them twice, on top and underneath."),
        ),
        Wrong(
            as_program(lambda cm: 2 * cm.tp / (cm.tp + cm.n)),
            "F1_USES_TRUE_NEGATIVES",
            tr("That divides by the true negatives too. F1 ignores them."),
        ),
    ]
