"""An exam paper as a notebook. It is given the questions, and nothing of their keys."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from lessons_lib import language
from lessons_lib.language import later, tr
from lessons_lib.tutor import Choice, Matrix, Number, Problem, answer_cells
from workbook.assess.draw_papers import DrawnPaper, Sample
from workbook.render.escaping import without_markup
from workbook.render.notebook import EXERCISE_TAGS, JsonCell, code_cell, markdown_cell, of_cells
from workbook.render.pictures import picture
from workbook.render.text import question

PAPER_ID = "beyond_accuracy_paper"  # in the notebook's metadata
MEMO_HEADING, CLOSING = "about-the-memo", "closing"  # the ids of the cells around a project's memo
MEMO_PROMPT = later("Double-click here, and write your memo.")


def notebook(paper: DrawnPaper) -> str:
    with language.using(paper.lang):
        return as_json(paper, _cells(paper))


def as_json(paper: DrawnPaper, cells: Iterable[JsonCell]) -> str:
    made = of_cells(cells)
    made["metadata"][PAPER_ID] = paper.id
    return json.dumps(made, indent=1, ensure_ascii=False)


def opening(paper: DrawnPaper, about: str, questions: int, **kinds: object) -> Iterator[JsonCell]:
    """The steps to follow, and the cell that says which kind of answer each question takes."""
    steps = tr(
        "1. Run the cell below now, after any restart, and whenever `%%answer` is not found.\n"
        "2. Under each question, type your answer over the three dots: the number, sum, option or "
        "matrix itself, and not a variable. Do any working in cells of your own.\n"
        "3. Run the answer's cell. It says how it will be read, and not whether that is right.\n"
        "4. Save this file and hand it in. What each answer's cell says is what is marked."
    )
    heading = tr("Exam: {name}", name=_as_text(paper.student.label))
    yield markdown_cell("opening", f"# {heading}\n\n{about}\n\n{steps}")
    given = [f'"{paper.id}"', f'"{paper.lang}"', f"questions={questions}"]
    given += [f"{kind}={each!r}" for kind, each in kinds.items() if each]
    call = f"from lessons_lib.tutor import exam\n\nexam.start({', '.join(given)})"
    source = f"# {tr('Run this cell first.')}\n{call}"
    yield code_cell("paper", source, jupyter={"source_hidden": True})


def asking(number: int, *paragraphs: str) -> Iterator[JsonCell]:
    """A question, and the cell for its answer."""
    heading = f"## {tr('Question {number}', number=number)}"
    yield markdown_cell(f"question-{number}", without_markup("\n\n".join([heading, *paragraphs])))
    blank = answer_cells.BLANK.format(number=number)
    yield code_cell(f"answer-{number}", blank, tags=EXERCISE_TAGS)


def closing() -> Iterator[JsonCell]:
    last_step = tr("Run this cell to see which answers you have run. Then save the file.")
    yield markdown_cell(CLOSING, f"## {tr('Before you hand in')}\n\n{last_step}")
    yield code_cell("all-answers", "%answers")


def _cells(paper: DrawnPaper) -> Iterator[JsonCell]:
    numbered = list(enumerate(paper.questions, start=1))
    about = tr(
        "There are {n} questions, each worth one mark. Each student has their own numbers.",
        n=len(numbered),
    )
    choices = {number: _options(p) for number, p in numbered if isinstance(p, Choice)}
    matrices = {number: p.key.names for number, p in numbered if isinstance(p, Matrix)}
    yield from opening(paper, about, len(numbered), choices=choices, matrices=matrices)
    for number, problem in numbered:
        if paper.sample and number == len(numbered) - paper.sample.questions + 1:
            yield from _sample(paper.sample)
        yield from asking(number, *_question(problem))
    yield from closing()


def _question(problem: Problem) -> Iterator[str]:
    yield question(problem)
    if figure := picture(problem):
        # Colab shows no attachment, and VS Code none in HTML. Every editor shows this form.
        yield f"![{_as_text(figure.alt)}](data:image/png;base64,{figure.png})"
    yield f"*{_how_to_answer(problem)}*"


def _options(choice: Choice) -> dict[str | int, str] | list[Any]:
    """A listed option's id may say whether it is right, so its label stands in for it."""
    if not choice.is_listed:
        return [option.id for option in choice.offered]
    return {int(o.label) if o.label.isdigit() else o.label: o.text for o in choice.offered}


def _sample(sample: Sample) -> Iterator[JsonCell]:
    about = tr(
        "The remaining questions are about your own sample of {n} cases. Run the cell below. Then "
        "`actual` holds each case's true class, and `scores` the score that a model gave it. The "
        "positive class is {positive}, and a higher score means that it is more likely.",
        n=len(sample.labels),
        positive=_as_text(f"“{sample.positive}”"),
    )
    yield markdown_cell("about-the-sample", f"## {tr('Your sample')}\n\n{about}")
    classes = sorted(set(sample.labels), key=sample.positive.__eq__)
    lines = [
        "import numpy as np\n",
        f"classes = np.array({classes!r})",
        f"actual = classes[{[classes.index(label) for label in sample.labels]}]",
        f"scores = np.array({sample.scores})",
    ]
    lines[2:] = (
        textwrap.fill(x, 88, subsequent_indent="    ", break_on_hyphens=False) for x in lines[2:]
    )
    yield code_cell("sample", "\n".join(lines), jupyter={"source_hidden": True})


def _how_to_answer(problem: Problem) -> str:
    if isinstance(problem, Choice):
        labels = " / ".join(f"`{option.label}`" for option in problem.offered)
        return tr("Give one of these: {listed}", listed=labels)
    if isinstance(problem, Matrix):
        return tr("Give two rows of two counts, such as [[1, 2], [3, 4]].")
    if isinstance(problem, Number) and problem.accept:
        return tr("Give one number.")
    return tr("Give a number or the arithmetic itself. If you round, keep 3 significant digits.")


def _as_text(text: str) -> str:
    """So that Markdown shows it as it is."""
    return re.sub(r"[][\\`*_<>&~#!|$]", lambda sign: f"&#{ord(sign[0])};", " ".join(text.split()))
