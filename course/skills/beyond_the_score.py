"""What a model costs in time."""

from random import Random

from lessons_lib.tutor import Number, Wrong, later, skill, tr


def one_part_only(training: int, predicting: int) -> list[Wrong]:
    return [
        Wrong(
            predicting,
            "WRONG_GROUP",
            tr("That is the time spent predicting. Add the daily retraining."),
        ),
        Wrong(
            training,
            "WRONG_GROUP",
            tr("That is the training alone. Each prediction is quick, but how many are there?"),
        ),
    ]


@skill(later("Work out a day's computing time"))
def computing_time(random: Random) -> Number:
    minutes, each = random.randint(5, 90), random.randint(2, 40)
    thousands = 50 * random.randint(2, 40)
    training, predicting = 60 * minutes, each * thousands
    return Number(
        question=tr(
            "A model is retrained once a day, which takes {minutes} minutes. It needs {each} "
            "milliseconds to predict one case, and {cases:,} cases arrive each day. How many "
            "seconds of computing does a day take?",
            minutes=minutes,
            each=each,
            cases=1000 * thousands,
        ),
        right=training + predicting,
        why=tr(
            "In seconds, training and predicting take {minutes} × 60 + {cases} × {each} / 1000 = "
            "{total}.",
            minutes=minutes,
            cases=1000 * thousands,
            each=each,
            total=training + predicting,
        ),
        wrong=[
            *one_part_only(training, predicting),
            Wrong(minutes + predicting, None, tr("That adds minutes to seconds.")),
        ],
        hints=[
            tr("Put both times in seconds. A second is 1,000 milliseconds."),
            tr("Multiply the time for one case by the number of cases, then add the training."),
        ],
    )
