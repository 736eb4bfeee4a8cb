"""The glossary as a page in which each term links to its lesson, and the names of each term."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from lessons_lib import folders, language
from lessons_lib.course import Course, Lesson, loader
from workbook.publish import markup
from workbook.render import glossary

LESSON_NUMBER = re.compile(r"\b\d\d\b")


class Definition(NamedTuple):
    id: str  # of its row
    name: str
    about: str
    lesson: Lesson | None


def page(course: Course) -> tuple[Markup, list[Definition]]:
    """The page in the current language, and the terms that it defines."""
    shown, terms = _parsed(), []
    taught: dict[str, str] = {}  # the number of each English name's lesson
    for place, (row, english) in enumerate(zip(_rows(shown), _english_rows(), strict=True)):
        row["id"], (first, *rest) = f"row-{place}", row.find_all("td")
        names = _split(english.find_all("td")[0].text)
        number = _lesson_number(english) or next((taught[x] for x in names if x in taught), "")
        taught = dict.fromkeys(names, number) | taught
        if lesson := course.numbered(number):
            link = shown.new_tag("a", href=f"{lesson.id}.html", title=lesson.name)
            link.extend(list(first.children))
            first.append(link)
        if "Simplified" not in _cells(english):
            about = " · ".join(cell.text for cell in rest if re.search(r"[^\d, ]", cell.text))
            terms.append(Definition(f"row-{place}", first.text, about, lesson))
    return Markup(shown), terms


def names() -> dict[str, str]:
    """Each name of a term, in any language, with the one that stands for them all."""
    found: dict[str, str] = {}
    for first, *others in _synonyms():
        term = found.setdefault(first, first)
        found = dict.fromkeys(others, term) | found
    return found


def _synonyms() -> Iterator[list[str]]:
    """The surest come first, since a name that two terms share goes to the earlier."""
    for name, term in loader.terms().items():
        yield [name, *(other for other in term.names if len(other) > 1)]
    for file in loader.files(folders.current(), "synonyms.toml"):
        yield from ([name, *file.list_of(name, str)] for name in file.fields)
    rows = list(map(_cells, _english_rows()))
    for cells in (cells for cells in rows if "Simplified" in cells):
        english, simplified, traditional, others = map(_split, cells.values())
        if len(english) == len(simplified) == len(traditional) > 1:  # several terms in one row
            yield from map(list, zip(english, simplified, traditional, strict=True))
        else:
            yield [*english, *simplified, *traditional, *others]
    for cells in (cells for cells in rows if "Also called" in cells):
        yield _split(f"{cells['Measure']}, {cells['Also called']}")


def _parsed() -> BeautifulSoup:
    return BeautifulSoup(markup.prose(glossary.text()), "html.parser")


def _rows(page: BeautifulSoup) -> list[Tag]:
    return list(page.select("tbody tr"))


def _english_rows() -> list[Tag]:
    with language.using("en"):
        return _rows(_parsed())


def _cells(row: Tag) -> dict[str, str]:
    """The text of each, by the heading of its column."""
    headings = row.find_all_previous("thead", limit=1)[0].select("th, td")
    return {x.text: cell.text for x, cell in zip(headings, row.find_all("td"), strict=True)}


def _lesson_number(row: Tag) -> str:
    """From the row's own column or, failing that, from the words that introduce its table."""
    said = _cells(row).get("Lesson") or row.find_all_previous(["p", "h2"], limit=1)[0].text
    return next(iter(LESSON_NUMBER.findall(said)), "")


def _split(text: str) -> list[str]:
    return [name for piece in re.split(r"[,;()]", text.lower()) if (name := piece.strip())]
