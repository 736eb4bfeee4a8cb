"""The class plans. The minutes are estimates: no class has been timed."""

from typing import NamedTuple


class Step(NamedTuple):
    minutes: int
    lesson: str | None  # its number
    what: str


class Meeting(NamedTuple):
    title: str
    before: str
    steps: list[Step]
    after: str


LENGTH = 90
BREAK = Step(5, None, "Break.")

ONE_CLASS = Meeting(
    "One class of 90 minutes",
    "Print a worksheet each. Teach from the slides with laptops shut, passing over the "
    "exercises: this plan needs no installation and no wifi. If the class already knows the "
    "confusion matrix, give the time for lessons 01 and 02 to lesson 07, after the worksheet.",
    [
        Step(5, "00", "Sell the class the forecaster, take the poll aloud, then reveal it."),
        Step(15, "01", "The two errors. Stop after “Which error is worse?”"),
        Step(10, "02", "The matrix and accuracy. Stop before “Which way round?”"),
        Step(13, "03", "Always-no. Stop after “Same accuracy, different worth”."),
        BREAK,
        Step(22, "04", "The rates, then the explorer in “Scores and the threshold”."),
        Step(14, None, "The front of the worksheet, in pairs, leaving out F1 (2f)."),
        Step(6, None, "Go over the classic wrong answers, from the key."),
    ],
    "Lessons 05 to 08, as notebooks or on the site, and then the rest of the worksheet.",
)

THREE_CLASSES = [
    Meeting(
        "Class 1: counting mistakes",
        "Learners install the workbook and do lesson 00, which shows that it works. "
        "Pair anyone who is stuck with a neighbour, or give them the site.",
        [
            Step(8, "00", "The forecaster, and how to answer an exercise."),
            Step(15, "01", "Slides and polls."),
            Step(10, "01", "Learners do the exercises in the notebook."),
            Step(15, "02", "Slides and polls."),
            Step(10, "02", "Learners do the exercises in the notebook."),
            BREAK,
            Step(20, "03", "Slides, polls and the explorer."),
            Step(7, None, "Questions, and how to hand in a notebook."),
        ],
        "Finish the exercises of lessons 01 to 03, and hand in the notebooks.",
    ),
    Meeting(
        "Class 2: precision and recall",
        "Run `workbook summary` on what was handed in. Print a worksheet each.",
        [
            Step(7, None, "Go over the summary's commonest mistakes."),
            Step(25, "04", "Slides, polls and the explorer."),
            Step(16, "05", "Slides and polls, up to F-beta."),
            BREAK,
            Step(15, None, "The front of the worksheet, alone and then in pairs."),
            Step(22, "06", "Slides and polls, up to average precision."),
        ],
        "The exercises of lessons 04 to 06, handed in. Learners keep their worksheets.",
    ),
    Meeting(
        "Class 3: ranking, deciding and doubting",
        "Run `workbook summary` again.",
        [
            Step(5, None, "Go over the summary's commonest mistakes."),
            Step(25, "07", "Slides, polls and both kinds of explorer."),
            Step(20, "08", "Costs, choosing on validation scores, and screening."),
            BREAK,
            Step(18, None, "The back of the worksheet, in pairs."),
            Step(17, "09", "The bootstrap, and the two models."),
        ],
        "The exercises of lessons 07 to 09, and lesson 10 as reading. In lesson 11, each learner "
        "writes a verdict on a model of their own or on the example file.",
    ),
]
