"""The F-measure."""

import math
from collections.abc import Callable

from lessons_lib import Confusion, data
from lessons_lib.tutor import Choice, Function, Number, Wrong, problem, table, tr
from lessons_lib.tutor.samples import LABELS, samples

from ..skills.shared.programs import wrong_f1s
from ..skills.shared.rearranged import classes_swapped


@problem
def write_f1_from_labels() -> Function:
    def returning(measure: Callable[[Confusion], float]) -> Callable[..., float]:
        return lambda actual, predicted: measure(Confusion.from_labels(actual, predicted))

    return Function(
        title=tr("write F1"),
        question=tr(
            "Write the function, in as many lines as you like. Both arguments are arrays of `True` "
            "and `False`, and `actual` has at least one `True`."
        ),
        right=returning(lambda cm: cm.f1),
        cases=[case for case in samples(LABELS, LABELS) if case[0].any()],
        why=tr(
            "Count `tp = np.sum(predicted & actual)`, and `fp` and `fn` in the same way. Then `2 * "
            "tp / (2 * tp + fp + fn)` needs no `tn`, and gives 0 when nothing is flagged."
        ),
        wrong=[
            *wrong_f1s(returning),
            Wrong(
                returning(lambda cm: cm.f1 if cm.tp else math.nan),
                None,
                tr("F is 0 when there are errors and no catches. Work it out from the counts."),
            ),
        ],
        hints=[
            tr("Count TP, FP and FN first, with `&` and `~`, as in lesson 02."),
            tr("Use the formula in counts. Going through precision fails when nothing is flagged."),
        ],
        skill="f1",
    )


@problem
def read_the_report() -> Number:
    cm = data.earthquakes().confusion
    quiet = classes_swapped(cm)
    weighted = cm.prevalence * cm.f1 + quiet.prevalence * quiet.f1
    return Number(
        title=tr("read the report"),
        question=tr(
            "A colleague wants “the F1” of the earthquake model for a talk on warning of big "
            "quakes. Which number in the report do you give?"
        ),
        right=cm.f1,
        why=tr(
            "The positive class is “quake”, and that row's F1 is {cm.f1:.3f}. Every larger F1 in "
            "the report is propped up by the quiet days.",
            cm=cm,
        ),
        wrong=[
            Wrong(
                quiet.f1,
                "POSITIVE_CLASS_CHANGED",
                tr("That is the F1 for finding quiet days. Which class is the talk about?"),
            ),
            Wrong(
                cm.accuracy,
                "ACCURACY_AS_SKILL",
                tr(
                    "That is the accuracy, which the report prints in the F1 column. Find the row "
                    "of the positive class."
                ),
            ),
            Wrong(
                weighted,
                "ACCURACY_AS_SKILL",
                tr(
                    "That is the weighted average, nearly all of it from the quiet days. Find the "
                    "row of the positive class."
                ),
            ),
            Wrong(
                (cm.f1 + quiet.f1) / 2,
                "POSITIVE_CLASS_CHANGED",
                tr(
                    "That is the macro average, half of which is for finding quiet days. Use one "
                    "row only."
                ),
            ),
            Wrong(cm.precision, None, tr("That is the right row, but it is the precision.")),
            Wrong(cm.recall, None, tr("That is the right row, but it is the recall.")),
        ],
        hints=[
            tr("Which class is positive here?"),
            tr("Take the `quake` row and the `f1-score` column."),
        ],
        skill="reason-about-f",
    )


@problem
def smoke_detectors() -> Choice:
    detectors = {
        "A": Confusion(tp=16, fp=2, fn=4, tn=978),
        "B": Confusion(tp=19, fp=12, fn=1, tn=968),
        "C": Confusion(tp=20, fp=80, fn=0, tn=900),
    }
    rows = [[name, cm.tp, cm.fp, cm.fn, cm.tn] for name, cm in detectors.items()]
    f2 = {name: cm.f_beta(2) for name, cm in detectors.items()}
    return Choice(
        title=tr("three smoke detectors"),
        question=tr(
            "Three smoke detectors were tried in the same kitchens. A missed fire is far worse "
            'than a false alarm, and the buyer has settled on F2. Which wins: `"A"`, `"B"` or '
            '`"C"`?'
        )
        + table(["", "TP", "FP", "FN", "TN"], rows),
        options=list(detectors),
        right=max(f2, key=f2.__getitem__),
        why=tr(
            "F2 is {A:.3f} for A, {B:.3f} for B and {C:.3f} for C. It leans towards recall "
            "without forgetting precision. A buyer who minds a missed fire even more should use a "
            "larger β, or real costs.",
            **f2,
        ),
        wrong=[
            Wrong(
                "A",
                "BETA_REVERSED",
                tr(
                    "A wins on F1 and F0.5, but it misses {n} fires, and F2 leans towards recall.",
                    n=detectors["A"].fn,
                ),
            ),
            Wrong(
                "C",
                "COSTS_IGNORED",
                tr(
                    "C has the best recall, but F2 still counts its {n} false alarms. Work out F2 "
                    "for all three.",
                    n=detectors["C"].fp,
                ),
            ),
        ],
        hints=[
            tr("With β = 2, the formula is 5 TP / (5 TP + 4 FN + FP)."),
            tr(
                "For A, that is 5 × {cm.tp} / (5 × {cm.tp} + 4 × {cm.fn} + {cm.fp}).",
                cm=detectors["A"],
            ),
        ],
        skill="f-beta",
    )
