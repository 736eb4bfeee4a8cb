"""Drawing the problems for a class: worksheets, and exam papers."""

import hmac
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count, islice
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np

from lessons_lib import language
from lessons_lib.reporting.reader import Predictions
from lessons_lib.tutor import Choice, Problem, Task
from lessons_lib.tutor.bank import ON_A_SAMPLE, WORKSHEET
from lessons_lib.tutor.skills import MOST_DRAWS, Skill
from workbook.assess.roster import Student
from workbook.assess.syllabus import Syllabus
from workbook.commanding import with_bar

MakeTask: TypeAlias = Callable[[Random], Task | None]  # it returns None to be called again

MOST_SHEETS, MOST_PAPERS = 500, 2000
ON_A_SHEET = 6  # tasks
NEIGHBOURS = 4  # a task's numbers differ from those on this many sheets either side
SAMPLE, FEWEST = 200, 20  # cases in a student's sample, and of either class


class Sample(NamedTuple):
    labels: list[str]
    scores: list[float]
    positive: str
    questions: int  # how many of the paper's last questions are about it


@dataclass(frozen=True)
class DrawnPaper:
    id: str  # it gives nothing away, and cannot be guessed
    student: Student
    file: str  # a name for the student's files
    lang: str
    questions: Sequence[Problem]
    sample: Sample | None = None


def chance(secret: str, purpose: str) -> Random:
    """What is drawn for one purpose says nothing of the secret, or of any other draw."""
    return Random(hmac.digest(secret.encode(), purpose.encode(), "sha256"))


def like(model: Problem, skill: Skill, random: Random) -> Problem | None:
    """Another of the skill's problems, or None if it takes other steps than the model does."""
    drawn = skill.draw(random)
    return drawn if (type(drawn), drawn.variant) == (type(model), model.variant) else None


def _draws(syllabus: Syllabus, number: int | None, random: Random) -> list[MakeTask]:
    """A way to draw each question, in the one variant of its skill that everyone gets."""

    def draw(model: Problem, skill: Skill, random: Random) -> Task | None:
        problem = like(model, skill, random)
        return Task([problem]) if problem else None

    skills = syllabus.spread(number, random)
    return [partial(draw, skill.draw(Random(random.random())), skill) for skill in skills]


def _if_fair(draw: MakeTask, random: Random) -> Task | None:
    """A skill checks its own problems. A task of the usual worksheet does not."""
    task = draw(random)
    return task if task and all(part.is_fair for part in task.parts) else None


def _tasks(draws: list[MakeTask], random: Random, neighbours: list[list[Task]]) -> list[Task]:
    """Each is new to its sheet and, unless it is a choice, has no neighbour's answers."""

    def answers(task: Task) -> list[str]:
        return [part.written(part.right) for part in task.parts]

    tasks: list[Task] = []
    for place, draw in enumerate(draws):
        nearby = [answers(neighbour[place]) for neighbour in neighbours]
        drawn = (draw(random) for _ in count())
        for task in islice(filter(None, drawn), 50):  # A skill may have too few to avoid them all.
            is_copied = answers(task) in nearby and not isinstance(task.parts[0], Choice)
            is_repeated = task.parts[0].why in [other.parts[0].why for other in tasks]
            if not (is_copied or is_repeated):
                break
        tasks.append(task)
    return tasks


def worksheets(syllabus: Syllabus | None, number: int, seed: int) -> list[list[Task]]:
    """The usual sheet, or one on some lessons. Asking for more leaves the first ones alone."""
    if not 1 <= number <= MOST_SHEETS:
        raise ValueError(f"Ask for 1 to {MOST_SHEETS} sheets. For more, use another --seed.")
    if seed < 0:
        raise ValueError("Give --seed a number that is not negative.")
    random = Random(seed)
    usual: list[MakeTask] = [partial(_if_fair, draw) for draw in WORKSHEET.values()]
    draws = _draws(syllabus, ON_A_SHEET, random) if syllabus else usual
    fixed = syllabus.fixed_questions(for_exam=False) if syllabus else {}
    sheets: list[list[Task]] = []
    for _ in with_bar(range(number), "Drawing"):
        sheets.append(_tasks(draws, random, sheets[-NEIGHBOURS:]))
    return [sheet + [Task([problem]) for problem in fixed.values()] for sheet in sheets]


def numbered(number: int) -> list[Student]:
    """Students whose names are not known."""
    if not 1 <= number <= MOST_PAPERS:
        raise ValueError(f"Ask for 1 to {MOST_PAPERS:,} papers.")
    names = (f"paper-{n:0{max(2, len(str(number)))}}" for n in range(1, number + 1))
    return [Student(name, name, {"paper": name}) for name in names]


def is_numbered(student: Student) -> bool:
    return "paper" in student.columns


def papers(
    syllabus: Syllabus,
    students: Sequence[Student],
    questions: int | None,
    secret: str,
    data: Predictions | None = None,
) -> list[DrawnPaper]:
    draws = _draws(syllabus, questions, chance(secret, "skills"))
    fixed = cache(lambda _language: syllabus.fixed_questions(for_exam=True).values())
    made = []
    previous: list[list[Task]] = []
    for paper, random in blank_papers(students, secret):
        with language.using(paper.lang):
            tasks = _tasks(draws, random, previous)
            sample, on_sample = _sampled(data, random) if data else (None, [])
            asked = [*(task.parts[0] for task in tasks), *fixed(paper.lang), *on_sample]
        made.append(replace(paper, questions=asked, sample=sample))
        previous = [tasks]
    return made


def blank_papers(students: Sequence[Student], secret: str) -> Iterator[tuple[DrawnPaper, Random]]:
    """Each student's paper with no questions yet, and the chance that is to draw them."""
    if len(students) > MOST_PAPERS:
        raise ValueError(f"An exam has at most {MOST_PAPERS:,} papers. Split the roster.")
    taken = {""}
    for number, student in enumerate(with_bar(students, "Drawing"), start=1):
        file = re.sub(r"[^\w-]+", "_", student.label).strip("_")[:60]
        while file.casefold() in taken:
            file += f"_{number}"
        taken.add(file.casefold())
        id = chance(secret, f"id {number}").randbytes(6).hex()
        paper = DrawnPaper(id, student, file, student.lang or language.current(), [])
        yield paper, chance(secret, f"paper {number}")


def _sampled(data: Predictions, random: Random) -> tuple[Sample, list[Problem]]:
    if len(data.scores) != 1:
        raise ValueError("An exam needs one model's scores. Give --score COL, once.")
    if data.repeated:
        raise ValueError(
            f"Rows share a value of {data.repeated[0]!r}, and an interval needs separate cases. "
            f"Add --group {data.repeated[0]} to take one row from each, or --group none."
        )
    [scores] = data.scores.values()
    if np.isin(scores, (scores.min(), scores.max())).all():
        raise ValueError("That column looks like predicted labels. Give --score a model's scores.")
    generator = np.random.default_rng(random.getrandbits(128))
    for _ in range(MOST_DRAWS // 4):
        rows = _some_rows(data, generator)
        problems = ON_A_SAMPLE["questions"](data.actual[rows], scores[rows], data.names, random)
        if problems and all(problem.is_fair for problem in problems):
            labels = [data.names[is_positive] for is_positive in data.actual[rows].tolist()]
            return Sample(labels, scores[rows].tolist(), data.names[1], len(problems)), problems
    raise ValueError(
        "This model makes too few errors, or gives too few different scores, for a wrong method "
        "to give a wrong answer. Use a weaker model's scores."
    )


def _some_rows(data: Predictions, generator: np.random.Generator) -> np.ndarray:
    """At most half of the cases, one from a group, with enough of the rarer class."""
    rows = np.arange(len(data.actual))
    if data.groups is not None:
        rows = generator.permutation(rows)
        rows = rows[np.unique(data.groups[rows], return_index=True)[1]]
    classes = rows[data.actual[rows]], rows[~data.actual[rows]]
    if min(map(len, classes)) < 2 * FEWEST:
        raise ValueError(f"--data needs at least {2 * FEWEST} separate cases of each class.")
    size = min(SAMPLE, len(rows) // 2)
    by_chance = generator.choice(data.actual[rows], size, replace=False).sum()
    positives = np.clip(by_chance, FEWEST, size - FEWEST)
    some = map(partial(generator.choice, replace=False), classes, (positives, size - positives))
    return generator.permutation(np.concatenate(list(some)))
