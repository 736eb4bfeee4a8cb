"""The course as a static site. It needs no server, and every link is relative."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from lessons_lib import explore, language
from lessons_lib.course import Course, Lesson, load_course
from lessons_lib.course.own import all_data_files
from lessons_lib.tutor import bank, placement
from lessons_lib.tutor.skills import Drawn
from workbook.commanding import with_bar
from workbook.files import Files
from workbook.learn import copies
from workbook.publish import decks, markup, offline, projects, questions, scripts, search, terms
from workbook.render import text
from workbook.render.notebook import built, outputs
from workbook.render.prose import Outputs
from workbook.start import DEFAULT_FOLDER
from workbook.templating import LANGUAGE_TAGS, fill

Pools = dict[str, list[Drawn]]  # by the skill's id
Edition = tuple[str, str, str]  # its language's own name, its tag, and the way to its folder

OWN_NAMES = {"en": "English", "zh": "中文"}
ARCHIVE = "notebooks/all-lessons.zip"
LESSON_LINK = re.compile(r'href="(\d\d_\w+)\.ipynb"')
# The files that one site may have and the next may lack. No other command writes such names.
WITHDRAWN = r"(en|zh|practice|projects|notebooks|slides)/.*|(\d\d_\w+|placement)\.html"
HELPERS = {
    "markup": markup,
    "text": text,
    "questions": questions,
    "bank": bank,
    "explore": explore,
    "placement": placement,
    "projects": projects,
}


def files(lessons: str | None = None, *, one_language: bool = False) -> Files:
    """The site in the current language, and in a subfolder each other edition that is built."""
    chosen, first = load_course().only(lessons).lessons, language.current()
    folders = {}
    for name in language.LOCALES:
        with language.using(name):
            if name == first or not one_language and all(built(x).exists() for x in chosen):
                folders[name] = "" if name == first else f"{name}/"
    found: Files = {"store.html": fill("site/store.html")}
    pools = _pools(load_course().only(lessons))
    for name, folder in folders.items():
        root = "../" if folder else ""
        others = [
            (OWN_NAMES[n], LANGUAGE_TAGS[n], root + f) for n, f in folders.items() if n != name
        ]
        with language.using(name):
            edition = _edition(load_course().only(lessons), pools, root=root, others=others)
        found |= {folder + path: content for path, content in edition.items()}
    return found


def _pools(course: Course) -> Pools:
    """The same problems serve every edition."""
    pools = {id: questions.pool(bank.SKILLS[id]) for id in with_bar(course.skills, "Practice")}
    exercises = (bank.fixed(id) for lesson in course.lessons for id in lesson.ids("exercise"))
    others = {it.skill for it in exercises if it.skill and it.skill not in pools}
    return pools | {id: questions.pool(bank.SKILLS[id]) for id in sorted(others)}


def _edition(course: Course, pools: Pools, *, root: str, others: list[Edition]) -> Files:
    shown = {lesson.id: _outputs(lesson) for lesson in course.lessons}
    slides = {f"slides/{name}": deck for name, deck in decks.of_lessons(course).items()}
    found: Files = {**all_data_files(course)}  # a teacher's lesson may show or link to them
    can_place = len(placement.lessons_asked(course)) >= placement.FEWEST_RIGHT
    shared = HELPERS | {
        "course": course,
        "others": others,
        "archive": ARCHIVE,
        "can_place": can_place,
    }

    def page(name: str, template: str, **values: Any) -> None:
        html = fill(f"site/{template}.html", address=f"{name}.html", **shared, **values)
        found[f"{name}.html"] = LESSON_LINK.sub(r'href="\1.html"', html)

    glossary, defined = terms.page(course)
    page("index", "home", explorer=next(_explorers(course, shown), None))
    page("glossary", "glossary", terms=glossary)
    for name in ("search", "practice", "progress", *(["placement"] if can_place else [])):
        page(name, name)
    for lesson in course.lessons:
        has_slides = f"slides/{lesson.id}.html" in slides
        page(lesson.id, "lesson", lesson=lesson, outputs=shown[lesson.id], has_slides=has_slides)
    for skill, pool in with_bar(pools.items(), "Pages"):
        asked = [fill("site/drawn.html", problem=drawn.problem, **HELPERS) for drawn in pool]
        found[f"practice/{skill}.js"] = scripts.holding(asked)
    found["site.js"] = scripts.main(course, pools, root)
    found |= search.files(course, defined)
    draws = projects.draws(course)
    found |= {f"{path}.js": projects.script(draw) for path, draw in draws.items()}
    tables = {} if root else {f"{path}.csv": draw.csv for path, draw in draws.items()}
    return found | offline.files(found) | tables | slides | _downloads(course)


def _explorers(course: Course, shown: dict[str, Outputs]) -> Iterator[tuple[Lesson, str, Any]]:
    """Each that some prose introduces, after its lesson and that prose."""
    for lesson in course.lessons:
        for before, cell in pairwise(lesson.cells):
            for output in shown[lesson.id].get(cell.id, []):
                if before.kind == "prose" and markup.stored(output, "explorer"):
                    yield lesson, text.prose(before.text, course, in_notebook=False), output


def _outputs(lesson: Lesson) -> Outputs:
    shown = outputs(lesson) if lesson.has_own_code or built(lesson).exists() else {}
    if not shown or not shown.keys() >= set(lesson.ids("python")):
        raise ValueError(
            f"{built(lesson)} is missing or out of date. Install the workbook again or, in a "
            f'clone, run: make notebooks ARGS="--lang {language.current()}"'
        )
    return shown


def _downloads(course: Course) -> Files:
    """The notebooks just as `workbook` hands them out, singly and in one archive."""
    handout, archive = copies.handout(course), io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in handout.items():
            entry = zipfile.ZipInfo(f"{DEFAULT_FOLDER}/{name}")  # undated, so builds repeat
            entry.external_attr = 0o644 << 16
            zipped.writestr(entry, content, zipfile.ZIP_DEFLATED)
    notebooks: Files = {f"notebooks/{n}": c for n, c in handout.items() if n.endswith(".ipynb")}
    return notebooks | {ARCHIVE: archive.getvalue()}
