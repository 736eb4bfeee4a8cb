"""A lesson as a notebook, and the outputs that were stored when it was run."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lessons_lib import folders, language
from lessons_lib.course import Cell, Course, Lesson, load_course
from lessons_lib.course.own import all_data_files, students_files
from lessons_lib.folders import Folders
from lessons_lib.language import tr
from lessons_lib.tutor import Choice, Problem, bank
from lessons_lib.writing import write_whole
from workbook.location import NOTEBOOKS
from workbook.render import text
from workbook.render.escaping import with_prices, without_markup

JsonCell = dict[str, Any]  # a cell as a notebook's file holds it

IMPORT = re.compile(r"^from lessons_lib import (\([^)]*\)|.*)", re.MULTILINE)
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
SOLVED = "beyond_accuracy_solved"  # in the metadata of a solved notebook
# With the second tag, a slip in one exercise does not stop Run All.
EXERCISE_TAGS = ["exercise", "raises-exception"]


def built(lesson: Lesson, *, solved: bool = False) -> Path:
    """Where a lesson's notebook belongs, in the current language."""
    edition = "" if language.current() == "en" else language.current()
    return NOTEBOOKS / edition / ("solutions" if solved else "") / f"{lesson.id}.ipynb"


def outputs(lesson: Lesson, *, solved: bool = False) -> dict[str, list[dict[str, Any]]]:
    """What each cell showed in the learner's notebook or the solved one, by id."""
    if lesson.has_own_code:
        cells = _run_now(lesson.id, language.current(), folders.current())
    else:
        cells = json.loads(built(lesson, solved=solved).read_bytes())["cells"]
    return {cell["id"]: cell.get("outputs", []) for cell in cells}


@cache
def _run_now(id: str, _language: str, _folders: Folders) -> list[JsonCell]:
    """The cells of a teacher's lesson, run in a folder like a student's."""
    from workbook.render import running

    course = load_course()
    [lesson] = [lesson for lesson in course.lessons if lesson.id == id]
    print(f"Running lesson {lesson.number}...", file=sys.stderr, flush=True)
    with TemporaryDirectory() as scratch:
        for name, content in needed_beside(course).items():
            write_whole(Path(scratch, name), content)
        try:
            return running.run(notebook(lesson, course), Path(scratch), {}).cells
        except running.Stopped as stopped:
            where = lesson.own_folder or course.own_folder
            fault = f"lesson {lesson.number} stops at the cell {stopped.cell!r}"
            raise ValueError(f"{where}: {fault}, with {stopped.cause}") from None


def needed_beside(course: Course) -> dict[str, bytes]:
    """What the notebooks of a teacher's course need in their folder: its data, and the course."""
    kept = {f"{folders.KEPT}/{name}": content for name, content in students_files(course).items()}
    return all_data_files(course) | kept


def notebook(lesson: Lesson, course: Course, *, solved: bool = False) -> dict[str, Any]:
    """The learner's notebook or the solved one, not yet run."""
    made = of_cells(_cells(lesson, course, solved))
    if solved:
        made["metadata"][SOLVED] = True
    return made


def is_current(lesson: Lesson, course: Course, *, solved: bool) -> bool:
    """Does the stored notebook have the cells that its source gives? nbval checks the outputs."""

    def written(cells: list[JsonCell]) -> list[tuple[Any, ...]]:
        return [(c["id"], c["cell_type"], "".join(c["source"]), c["metadata"]) for c in cells]

    path = built(lesson, solved=solved)
    stored = json.loads(path.read_bytes())["cells"] if path.exists() else []
    return written(stored) == written(notebook(lesson, course, solved=solved)["cells"])


def of_cells(cells: Iterable[JsonCell]) -> dict[str, Any]:
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    return {"cells": list(cells), "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def linking_cells(lesson: Lesson, course: Course) -> dict[str, JsonCell]:
    """The cells that link to other lessons, by id. No others depend on which the course has."""
    start = tr(
        "*To begin, and each time you come back, choose **Run ▸ Run All Cells**. "
        "It keeps everything that you have typed. Your attempts are noted in `progress.jsonl`, "
        "in this folder, and go nowhere unless you hand that file in.*"
    )
    texts = {
        "opening": f"{text.opening(lesson, course)}\n\n{start}",
        **{c.id: text.prose(c.text, course) for c in lesson.cells if c.kind == "prose"},
        **{id: text.course_map(course, without=lesson) for id in lesson.ids("map")},
        "onward": text.onward(lesson, course),
    }
    return {id: markdown_cell(id, source) for id, source in texts.items()}


def _cells(lesson: Lesson, course: Course, solved: bool) -> Iterator[JsonCell]:
    shown = lesson.solved if solved else lesson
    linking = linking_cells(shown, course)
    yield linking["opening"]
    for section in shown.sections:
        if section.title:
            yield markdown_cell(f"{section.id}-heading", f"## {section.title}")
        for cell in section.cells:
            yield from [linking[cell.id]] if cell.id in linking else _cell(cell, solved)
    if lesson.skills:
        yield markdown_cell("practice-text", text.practice_offer(lesson))
        yield code_cell("practice", _in_language(_practice_call(lesson)))
    yield linking["onward"]


def _cell(cell: Cell, solved: bool) -> Iterator[JsonCell]:
    match cell.kind:
        case "placement":
            call = "from lessons_lib import placement\n\nplacement()"
            yield code_cell(cell.id, _in_language(call))
        case "quiz":
            yield code_cell(cell.id, f'quiz("{cell.id}")')
        case "exercise":
            problem = bank.fixed(cell.id)
            heading = tr("Exercise: {title}", title=problem.title)
            asked = without_markup(f"### {heading}\n\n{text.question(problem)}")
            yield markdown_cell(f"{cell.id}-question", asked)
            code = cell.text or _answer_cell(cell.id, problem)
            source = text.solved(code) if solved else text.blank(code)
            yield code_cell(cell.id, source, tags=EXERCISE_TAGS)
        case _:
            yield code_cell(cell.id, _in_language(cell.text))


def _answer_cell(id: str, problem: Problem) -> str:
    """For an exercise whose author gave it no code."""
    blank = '"..."' if isinstance(problem, Choice) else "..."
    return f'answer = {blank}\ncheck("{id}", answer)'


def _in_language(code: str) -> str:
    """A notebook carries its language: a cell that imports from the library also sets it."""
    if language.current() == "en":
        return code
    setting = f'\nfrom lessons_lib import language\n\nlanguage.use("{language.current()}")'
    return IMPORT.sub(lambda found: found[0] + setting, code, count=1)


def _practice_call(lesson: Lesson) -> str:
    skills = "".join(f'    "{id}",\n' for id in lesson.skills)
    return f"from lessons_lib import practice\n\npractice(\n{skills})"


def markdown_cell(id: str, source: str) -> JsonCell:
    return {"cell_type": "markdown", "id": id, "metadata": {}, "source": with_prices(source)}


def code_cell(id: str, source: str, **metadata: Any) -> JsonCell:
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "id": id, "metadata": metadata, "source": source, **unrun}


def claims(lesson: Lesson) -> dict[str, str]:
    """Code that checks the prose's claims, by the id of the cell that it runs after."""
    checks: dict[str, str] = {}
    last = ""
    for cell in lesson.cells:
        last = last if cell.kind in ("prose", "map") else cell.id
        for words, code in cell.claims:
            # On a copy of the lesson's names, so that a claim changes nothing that comes later.
            run = f"exec(compile({code!r}, {f'the claim “{words}”'!r}, 'exec'), dict(globals()))\n"
            checks[last] = checks.get(last, "") + run
    return checks
