"""What the site's search looks through. ranking.js does the searching."""

import re
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from lessons_lib.course import Course, Lesson
from lessons_lib.tutor import bank
from workbook.publish import markup, scripts, terms
from workbook.render import text

VENDOR = scripts.FOLDER / "vendor"


def files(course: Course, defined: list[terms.Definition]) -> dict[str, str]:
    """The search page's script, and the licences of what it holds."""
    lessons = [
        {
            "id": lesson.id,
            "name": lesson.name,
            "question": lesson.question,
            "about": " ".join([*lesson.goals, *(bank.SKILLS[id].title for id in lesson.skills)]),
            "sections": list(_sections(lesson, course)),
        }
        for lesson in course.lessons
    ]
    contents = {
        "lessons": lessons,
        "terms": [term._asdict() | {"lesson": term.lesson and term.lesson.id} for term in defined],
        "names": terms.names(),
        "characters": (VENDOR / "characters.txt").read_text("utf-8").split(),
    }
    own = scripts.joined(
        "vendor/minisearch", "vendor/stemmer", "ranking", "search", contents=contents
    )
    return {"search.js": own, "search-licences.txt": (VENDOR / "LICENSES.txt").read_text("utf-8")}


def _sections(lesson: Lesson, course: Course) -> Iterator[dict[str, Any]]:
    """None gives an answer to an exercise or a quiz."""
    for section in lesson.sections:
        pieces = []
        for cell in section.cells:
            if cell.kind == "prose":
                pieces.append(text.prose(cell.text, course, in_notebook=False))
            elif cell.kind in ("exercise", "quiz"):
                pieces.append(bank.fixed(cell.id).question)
        yield {
            "id": section.id,
            "title": _words(markup.phrase(section.title)),
            "text": _words(markup.prose("\n\n".join(pieces))),
            "code": " ".join(cell.text for cell in section.cells if cell.kind == "python"),
        }


def _words(html: str) -> str:
    """Formulas are left out, since as plain text a fraction's top runs into its bottom."""
    return Markup(re.sub(r"(?s)(<math\b.*?</math>\s*)+", " … ", html)).striptags()
