"""A project as an exam. Each student gets a draw of their own: a notebook, and a CSV file.

Only the brief, the file and what is asked are handed out. The key stays in the stored exam.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from lessons_lib import language
from lessons_lib.language import tr
from lessons_lib.tutor.projects import Draw, Project
from lessons_lib.tutor.projects.key import DECISION, THRESHOLD
from workbook.assess import draw_papers, exams, notebooks
from workbook.assess.draw_papers import DrawnPaper
from workbook.assess.notebooks import MEMO_HEADING, MEMO_PROMPT
from workbook.assess.roster import Student
from workbook.files import Files
from workbook.render.escaping import without_markup
from workbook.render.notebook import JsonCell, code_cell, markdown_cell

MOST_PAPERS = 500  # every file is held in memory until all are ready


def described(name: str) -> dict[str, Any]:
    """What the stored exam says of the project, whatever the draw."""
    wording = Project.named(name).wording
    asks = [ask.name for ask in wording.asks]
    parts = [DECISION, *(ask for ask in asks[1:] if ask != THRESHOLD)]
    return {"name": name, "asks": asks, "parts": parts, "rubric": wording.memo}


def papers(
    name: str, students: Sequence[Student], secret: str
) -> tuple[Files, list[dict[str, Any]]]:
    """The files to hand out, and each paper as it is stored."""
    if len(students) > MOST_PAPERS:
        raise ValueError(f"A project has at most {MOST_PAPERS} papers. Split the class.")
    files: Files = {}
    stored = []
    for paper, random in draw_papers.blank_papers(students, secret):
        with language.using(paper.lang):
            draw = Project.named(name).draw(random.randbytes(32).hex())
            files[f"students/{paper.file}.ipynb"] = notebooks.as_json(paper, _cells(paper, draw))
            files[f"students/{paper.file}.csv"] = draw.csv.encode()
            stored.append(exams.stored_paper(paper) | _stored(draw))
    return files, stored


def _stored(draw: Draw) -> dict[str, Any]:
    return {
        "brief": draw.brief,
        "flaws": draw.scenario.flaws,
        "right": {name: str(x).removesuffix(".0") for name, x in draw.submission().items()},
        "key": draw.key.as_data(),
    }


def _cells(paper: DrawnPaper, draw: Draw) -> Iterator[JsonCell]:
    file, asks = f"{paper.file}.csv", dict(enumerate(draw.wording.asks, start=1))
    about = tr(
        "Your brief and your file, `{file}`, are your own. Keep that file in the same folder as "
        "this notebook. The decision is worth one mark, and so is each forecast.",
        file=file,
    )
    kinds = {
        number: {"options": ask.options} if ask.options else {"least": ask.least, "most": ask.most}
        for number, ask in asks.items()
    }
    yield from notebooks.opening(paper, about, len(asks), asks=kinds)
    yield markdown_cell("brief", without_markup(f"## {tr('The job')}\n\n{draw.brief}"))
    tools = tr("Use any tools that you like, and add as many cells as you need.")
    yield markdown_cell("analysis", f"## {tr('Your analysis')}\n\n{tools}")
    first_look = f'import pandas as pd\n\ntable = pd.read_csv("{file}")\ntable.head()'
    yield code_cell("first-look", first_look)
    yield markdown_cell("terms", without_markup(f"## {tr('Your answer')}\n\n{draw.wording.judged}"))
    for number, ask in asks.items():
        yield from notebooks.asking(number, f"`{ask.name}`", ask.about)
    memo = tr(
        "Write to the client in under 200 words: what they should do, what they should expect, "
        "what you did about any faults in the file, and what could still go wrong."
    )
    yield markdown_cell(MEMO_HEADING, f"## {tr('Your memo')}\n\n{memo}")
    yield markdown_cell("memo", f"*{tr(MEMO_PROMPT)}*")
    yield from notebooks.closing()
