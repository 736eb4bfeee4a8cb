"""Judging a file of predictions whose negatives were sampled."""

from random import Random

from lessons_lib.tutor import Number, Wrong, later, rounded, skill, stories, tr
from lessons_lib.words import sentences

from .shared.matrices import some_matrix


@skill(later("Correct precision for sampled negatives"))
def undo_the_sampling(random: Random) -> Number:
    cm, k = some_matrix(random), random.choice([4, 5, 8, 10, 20, 25, 50])
    right = cm.tp / (cm.tp + k * cm.fp)
    given = tr(
        "The test file has every positive, but only one negative in {k}, picked at random. In the "
        "file, the model has TP {cm.tp}, FP {cm.fp}, FN {cm.fn} and TN {cm.tn:,}.",
        k=k,
        cm=cm,
    )
    asked = sentences(given, tr("What is its precision in use, where no case is left out?"))
    return Number(
        question=f"{random.choice(stories()).setting}\n\n{asked}",
        right=right,
        why=tr(
            "Each false alarm in the file stands for {k}, so the precision is {cm.tp} / ({cm.tp} + "
            "{k} × {cm.fp}) = {right:#.3g}.",
            k=k,
            cm=cm,
            right=rounded(right, 3),
        ),
        wrong=[
            Wrong(
                cm.precision,
                "PREVALENCE_IGNORED",
                tr("That is the precision in the file, which lacks most of the false alarms."),
            ),
            Wrong(
                cm.precision / k,
                "WRONG_GROUP",
                tr("That scales up all the flagged cases. Only the negatives were sampled."),
            ),
            Wrong(
                k * cm.tp / (k * cm.tp + cm.fp),
                "WRONG_GROUP",
                tr("That scales up the positives, but every one of those is in the file."),
            ),
            Wrong(
                cm.tp / (cm.tp + k * cm.fn),
                "PRECISION_RECALL_SWAPPED",
                tr("That uses the misses. Precision sets the catches against the false alarms."),
            ),
        ],
        hints=[
            tr("Which of the four counts are negatives?"),
            tr("Multiply those by {k}, and work out precision as usual.", k=k),
        ],
    )
