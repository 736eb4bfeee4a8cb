"""What the Moodle and Canvas exports share: the problems to draw from, and how to type answers."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from lessons_lib.language import tr
from lessons_lib.tutor import Choice, Matrix, Problem
from lessons_lib.tutor.rules import Judgement, Rule
from lessons_lib.tutor.skills import MOST_DRAWS, Skill
from workbook.assess.draw_papers import chance, like
from workbook.assess.syllabus import Syllabus
from workbook.commanding import with_bar

FEWEST, MOST = 30, 500  # problems of a skill
PATIENCE = 200  # draws in a row that bring nothing new, before a skill counts as used up
SPELLINGS = (  # of a matrix, which a platform can only compare as text
    *("[[{}" + a + "{}]" + b + "[{}" + c + "{}]]" for a, b, c in product((", ", ","), repeat=3)),
    *(between.join(["{}"] * 4) for between in (" ", ", ", ",")),
)


class Pool(NamedTuple):
    """Problems that take the same steps. The platform gives each student one of them."""

    id: str
    lesson: str  # the heading that it is listed under, if there is one
    title: str
    problems: list[Problem]


def has_a_value(problem: Problem) -> bool:
    """A platform's box for a number cannot take "undefined"."""
    return not isinstance(problem.right, float) or math.isfinite(problem.right)


def pools(
    syllabus: Syllabus, size: int, secret: str, can_ask: Callable[[Problem], bool] = has_a_value
) -> Iterator[Pool]:
    """One for each skill, and then one for each of the teacher's own questions."""
    if not FEWEST <= size <= MOST:
        raise ValueError(f"Ask for {FEWEST} to {MOST} variants of each skill.")
    fixed = syllabus.fixed_questions(for_exam=True)
    if refused := [id for id, problem in fixed.items() if not can_ask(problem)]:
        raise ValueError(
            f"The platform's box cannot take the answer to your question {refused[0]!r}. Ask for "
            "a number with at most four decimals, such as a percentage or a count."
        )
    lesson_of = {id: lesson.name for lesson in syllabus.course.lessons for id in lesson.skills}
    for skill in with_bar(syllabus.skills, "Drawing"):
        problems = drawn(skill, size, chance(secret, skill.id), can_ask)
        yield Pool(skill.id, lesson_of.get(skill.id, ""), skill.title, problems)
    for id, problem in fixed.items():
        yield Pool(id, tr("Your own questions"), id, [problem])


def drawn(
    skill: Skill, size: int, random: Random, can_ask: Callable[[Problem], bool] = has_a_value
) -> list[Problem]:
    """So many different problems of one variant of the skill, or as many as there are."""
    model = next(filter(can_ask, (skill.draw(random) for _ in range(MOST_DRAWS))), None)
    if model is None:
        raise ValueError(
            f"The platform cannot take the answers to {skill.id!r}. Choose others with --skills."
        )
    found, fruitless = {(model.question, model.why): model}, 0
    while len(found) < size and fruitless < PATIENCE:
        problem, fruitless = like(model, skill, random), fruitless + 1
        if problem and can_ask(problem) and (problem.question, problem.why) not in found:
            found[problem.question, problem.why], fruitless = problem, 0
    return list(found.values())


def how_to_type(problem: Problem) -> str:
    if isinstance(problem, Choice):
        return ""
    if isinstance(problem, Matrix):
        return tr("Type the four counts, row by row, exactly in this form: [[1, 2], [3, 4]]")
    return tr(
        "Type one number, such as 1200 or 0.0125, with no comma, % sign or fraction. "
        "If you round a decimal, keep three significant digits or more."
    )


def options(choice: Choice) -> list[tuple[str, Judgement]]:
    """Each option's text, and what choosing it earns."""
    return [
        (f"{o.label}. {o.text}" if choice.is_listed else o.text, choice.judge(o.label))
        for o in choice.offered
    ]


def spellings(rule: Rule) -> list[str]:
    """The ways to type the matrix that meets a rule."""
    return [spelling.format(*rule.words[0].split()) for spelling in SPELLINGS]


def finite(span: tuple[float, float]) -> tuple[float, float]:
    """A span whose open end is moved to far beyond any answer that a student would give."""
    far = 1000 * max([1, *(abs(end) for end in span if abs(end) < 1e300)])
    return max(span[0], -far), min(span[1], far)
