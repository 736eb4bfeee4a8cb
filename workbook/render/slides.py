"""A lesson's slides, read from its slides.md. docs/teaching.md gives the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lessons_lib.course import Lesson
from lessons_lib.course.entries import read_text
from lessons_lib.language import tr
from lessons_lib.tutor import Problem, bank
from workbook.render import text
from workbook.render.prose import NUMBER, Outputs, shown, stale

HEADING = re.compile(r"(.+?)(?: \{#([a-z0-9-]+)\})?")
NAMING = re.compile(r"@(\w+) (\S+)")
NOTES = "\n???\n"
CELL_KINDS = {"show": ["python"], "code": ["python"], "ask": ["quiz", "exercise"]}


class Element(NamedTuple):
    kind: str  # prose, show, code or ask
    text: str  # Markdown for prose, and otherwise a cell's id


@dataclass(frozen=True)
class Slide:
    id: str
    title: str
    blocks: list[Element]
    notes: str = ""

    @property
    def prose(self) -> str:
        return "\n\n".join(block.text for block in self.blocks if block.kind == "prose")

    @property
    def cells(self) -> list[str]:
        return [block.text for block in self.blocks if block.kind != "prose"]

    @property
    def problem(self) -> Problem | None:
        return next((bank.fixed(id) for kind, id in self.blocks if kind == "ask"), None)


def read(lesson: Lesson, *, with_gone: bool = False) -> list[Slide]:
    """In the current language. A lesson with no slides.md has none.

    A slide that shows what a teacher has left out goes too, unless `with_gone`.
    """
    paths = [folder / "slides.md" for folder in (lesson.own_folder, lesson.folder) if folder]
    if not (path := next(filter(Path.exists, paths), None)):
        return []
    source = read_text(path)
    try:
        written = parse(source, lesson)
    except ValueError as fault:
        raise ValueError(f"{path}: {fault}.") from None
    gone = frozenset() if with_gone else lesson.gone
    return [slide for slide in written if gone.isdisjoint([slide.id, *slide.cells])]


def parse(source: str, lesson: Lesson) -> list[Slide]:
    before, *each = re.split(r"^## ", source, flags=re.MULTILINE)
    if before.strip():
        raise ValueError("it must open with a slide's title, after ##")
    slides = [_slide(one, lesson) for one in each]
    ids = [slide.id for slide in slides]
    if twice := [id for id in ids if ids.count(id) > 1]:
        raise ValueError(f"two slides have the id {twice[0]!r}. End one's title with {{#its-id}}")
    return slides


def _slide(source: str, lesson: Lesson) -> Slide:
    seen, _, notes = source.partition(NOTES)
    first_line, _, body = seen.partition("\n")
    blocks = [_block(paragraph, lesson) for paragraph in _paragraphs(body)]
    heading = HEADING.fullmatch(first_line.strip())
    named = next((block.text for block in blocks if block.kind != "prose"), None)
    if not (heading and (id := heading[2] or named)):
        raise ValueError(
            f"the slide {first_line!r} names no cell, so end its title with {{#an-id}}"
        )
    return Slide(id, tr(heading[1]), blocks, "\n\n".join(map(tr, _paragraphs(notes))))


def _paragraphs(source: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(r"\n\s*\n", source))))


def _block(paragraph: str, lesson: Lesson) -> Element:
    if not re.search("^@", paragraph, re.MULTILINE):
        return Element("prose", tr(paragraph))
    if not (naming := NAMING.fullmatch(paragraph)) or naming[1] not in CELL_KINDS:
        raise ValueError(
            f"{paragraph!r} must be @show, @code or @ask and an id, between blank lines"
        )
    ids = [id for kind in CELL_KINDS[naming[1]] for id in lesson.ids(kind)]
    if naming[2] not in (*ids, *lesson.gone):
        raise ValueError(f"{paragraph!r} must name one of {', '.join(ids)}")
    return Element(naming[1], naming[2])


def unsupported(lesson: Lesson, slides: list[Slide], outputs: Outputs) -> Iterator[str]:
    """Each number that neither a slide's problem nor the sections that it draws on bear out."""
    anywhere = shown(output for id in lesson.ids("python") for output in outputs[id])
    for slide in slides:
        sections = [s for s in lesson.sections if any(c.id in slide.cells for c in s.cells)]
        cells = [cell for section in sections for cell in section.cells if cell.kind == "python"]
        here = shown(output for cell in cells for output in outputs[cell.id])
        if problem := slide.problem:
            here += NUMBER.findall(f"{text.question(problem)} {problem.why}")
        words = "\n\n".join([slide.title, slide.prose, slide.notes])
        yield from (f"{n} on the slide {slide.id}" for n in stale(words, here, anywhere))
