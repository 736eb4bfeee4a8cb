"""Worksheets and exams to print, and their keys."""

import math
import re
from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from typing import NamedTuple

from lessons_lib import language
from lessons_lib.language import later, tr
from lessons_lib.tutor import Choice, Number, Problem, Span, Task
from lessons_lib.tutor.bank import mistake_title
from workbook.assess.draw_papers import DrawnPaper, is_numbered
from workbook.commanding import with_bar
from workbook.render.pictures import picture
from workbook.templating import fill

MOST_ROWS = 14  # of a table that fits in a third of a side
KEY_TABLE = re.compile(r'<table class="key">.*?</table>', re.DOTALL)


class Printout(NamedTuple):
    label: str  # translated where it is shown, since a key may be in another language
    number: int
    tasks: Sequence[Task]
    lang: str
    student: str = ""


def of_worksheets(sheets: list[list[Task]]) -> list[Printout]:
    return [
        Printout(later("Sheet {number}"), number, tasks, language.current())
        for number, tasks in enumerate(sheets, start=1)
    ]


def of_exam(papers: list[DrawnPaper]) -> list[Printout]:
    return [
        Printout(
            later("Paper {number}"),
            number,
            [Task([problem]) for problem in paper.questions],
            paper.lang,
            "" if is_numbered(paper.student) else paper.student.label,
        )
        for number, paper in enumerate(papers, start=1)
    ]


def questions(sheets: list[Printout], *, with_marks: bool = False) -> str:
    pages = []
    for sheet in with_bar(sheets, "Laying out"):
        sides = _sides(sheet.tasks)
        with language.using(sheet.lang):
            page = fill("sheet.html", sheet=sheet, sides=sides, picture=picture, marked=with_marks)
        pages.append(page)
    return fill("papers.html", pages=pages)


def _sides(tasks: Sequence[Task]) -> list[list[tuple[int, Task]]]:
    """Three numbered tasks to a side, or two where a table is long."""
    left, sides = list(enumerate(tasks, start=1)), []
    while left:
        rows = max(task.parts[0].question.count("\n|") for _, task in left[:3])
        room = 3 if rows <= MOST_ROWS else 2
        sides.append(left[:room])
        left = left[room:]
    return sides + [[]] * (len(sides) % 2)  # so that all can be printed on both sides at once


def key(sheets: list[Printout], seed: int | None = None) -> str:
    return fill("key.html", sheets=sheets, seed=seed, accepted=accepted, title_of=mistake_title)


def holds_every_sheet_of(new_key: str, old_key: str) -> bool:
    """Would every sheet that was printed from the old key still have its answers?"""
    return set(KEY_TABLE.findall(old_key)) <= set(KEY_TABLE.findall(new_key))


def rounded_inwards(span: tuple[float, float], digits: int) -> tuple[float, float]:
    """A span's ends to at least so many digits, with every number between them inside it."""
    low, high = (
        float(Context(digits, way).create_decimal(repr(end)))
        for end, way in zip(span, (ROUND_CEILING, ROUND_FLOOR), strict=True)
    )
    return (low, high) if low <= high else rounded_inwards(span, digits + 1)


def accepted(problem: Problem) -> str:
    """What is right besides the answer as it is written: a range, or an option's words."""
    if isinstance(problem, Choice) and problem.is_listed:
        return next(option.text for option in problem.offered if option.id == problem.right)
    if not isinstance(problem, Number) or not problem.right_spans:
        return ""
    ranges = dict.fromkeys(_range(span, problem.digits + 2) for span in problem.right_spans)
    if list(ranges) == [problem.written(problem.right)]:
        return ""
    return tr("Accept {ranges}.", ranges=tr(", or ").join(ranges))


def _range(span: Span, digits: int) -> str:
    low, high = rounded_inwards(span, digits)
    if low == high:
        return f"{low:.12g}"
    if math.isinf(low) or math.isinf(high):
        return f"≥ {low:.12g}" if math.isinf(high) else f"≤ {high:.12g}"
    return tr("{low:.12g} to {high:.12g}", low=low, high=high)
