"""A teacher's changes to a lesson. docs/your-own-course.md gives the format."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from lessons_lib import language
from lessons_lib.course.entries import Entry
from lessons_lib.course.lesson import Cell, Lesson, Section, read_sections
from lessons_lib.course.names import Variables, names_in
from lessons_lib.language import tr

QUESTIONS = "more-questions"  # the id of the section for questions that were given no place
CALLS = {"exercise": "check", "quiz": "quiz"}  # what a cell with no code of its own calls


def adapt(lesson: Lesson, change: Entry, folder: Path, questions: dict[str, Entry]) -> Lesson:
    """`change` is the lesson's table in course.toml, and `folder` is the teacher's for it."""
    change.allow("leave_out", "reword")
    original = lesson
    for entry in change.each("reword", []):
        lesson = _reworded(lesson, entry)
    written = read_sections(path) if (path := folder / "sections.md").is_file() else []
    lesson = _rearranged(lesson, _left_out(lesson, change), written, path)
    lesson = _with_questions(lesson, questions)
    lesson.check_ids(path)
    return replace(
        lesson,
        own_folder=folder if folder.is_dir() else None,
        has_own_code=folder == lesson.folder or _code(lesson) != _code(original),
    )


def _code(lesson: Lesson) -> list[tuple[str, str]]:
    return [(cell.id, cell.text) for cell in lesson.cells if cell.kind == "python"]


def _paragraphs(lesson: Lesson) -> Iterator[tuple[str, int, str]]:
    """The id of each paragraph's cell, its place there, and its text."""
    for cell in lesson.cells:
        if cell.kind == "prose":
            yield from ((cell.id, n, text) for n, text in enumerate(cell.text.split("\n\n")))


def _letters(text: str) -> str:
    """What a reader would copy, whatever its marks, links, punctuation and capitals."""
    return re.sub(r"<!--.*?-->|\]\(.*?\)|[\W_]", "", text).casefold()


def _reworded(lesson: Lesson, entry: Entry) -> Lesson:
    """The paragraph may be named in any language, since each edition has it in the same place."""
    entry.allow("starts", "text")
    start, found = _letters(entry.get("starts", str)), []
    for edition in language.LOCALES:
        with language.using(edition):
            paragraphs = _paragraphs(Lesson.read(lesson.folder))
        if found := [(id, n) for id, n, text in paragraphs if _letters(text).startswith(start)]:
            break
    if len(found) != 1:
        fault = f"begins {len(found)} paragraphs of lesson {lesson.number}"
        raise entry.slip("starts", f"{fault}. Copy the first words of one, as it reads now")
    [(id, place)] = found

    def reworded(cell: Cell) -> Cell:
        paragraphs = cell.text.split("\n\n")
        # The new text keeps to one entry of the list, so that later places still hold.
        paragraphs[place] = entry.text("text").replace("\n\n", "\n \n")
        return replace(cell, text="\n\n".join(paragraphs))

    sections = [
        replace(section, cells=[reworded(c) if c.id == id else c for c in section.cells])
        for section in lesson.sections
    ]
    return replace(lesson, sections=sections)


def _left_out(lesson: Lesson, change: Entry) -> set[str]:
    sections = [section.id for section in lesson.sections]
    known = {*sections, *(cell.id for cell in lesson.cells), *lesson.skills}
    for id in change.list_of("leave_out", str, []):
        if id not in known:
            fault = f"names {id!r}, which lesson {lesson.number} does not have"
            raise change.slip("leave_out", f"{fault}. Its sections are {', '.join(sections)}")
    return set(change.list_of("leave_out", str, []))


def _rearranged(lesson: Lesson, left_out: set[str], written: list[Section], path: Path) -> Lesson:
    """Leave out, replace and add sections. Of what goes, code that later cells need is kept."""
    sections = list(lesson.sections)
    written = [section for section in written if section.title or section.cells]
    replaced = {section.id for section in written if not section.after}
    going = [c for s in sections for c in s.cells if {s.id, c.id} & left_out or s.id in replaced]
    for section in written:
        sections = _with_section(sections, section, path)
    needed = _needed([cell for section in sections for cell in section.cells], going)
    kept: list[Section] = []
    for section in sections:
        cells = [
            _as_needed(cell) if _is_among(cell, going) else cell
            for cell in section.cells
            if _is_among(cell, needed) or not _is_among(cell, going)
        ]
        if section.id not in left_out:
            kept.append(replace(section, cells=cells))
        elif cells:
            kept.append(Section(section.id, "", cells))
    rewritten = {cell.id for section in written for cell in section.cells}
    gone = left_out | {cell.id for cell in going} - rewritten
    skills = tuple(id for id in lesson.skills if id not in left_out)
    return replace(lesson, sections=kept, skills=skills, gone=frozenset(gone))


def _with_section(sections: list[Section], new: Section, path: Path) -> list[Section]:
    """A section that replaces another keeps the old cells in front, for `_needed` to sift."""
    ids = [section.id for section in sections]
    if (named := new.after or new.id) not in ids:
        raise ValueError(
            f"{path}: the lesson has no section {named!r}. It has {', '.join(ids)}. "
            f"To add one, end its heading with {{#its-id after={ids[-2]}}}."
        )
    place = ids.index(named)
    if new.after:
        return [*sections[: place + 1], new, *sections[place + 1 :]]
    old = [cell for cell in sections[place].cells if cell.id not in {c.id for c in new.cells}]
    return [*sections[:place], replace(new, cells=old + new.cells), *sections[place + 1 :]]


def _is_among(cell: Cell, cells: Iterable[Cell]) -> bool:
    return any(cell is other for other in cells)


def _names(cell: Cell) -> Variables:
    """A learner may leave an exercise unanswered, so only plain code is relied on to set names."""
    sets, needs = names_in(cell.text if cell.kind in ("python", "exercise") else "")
    if cell.kind in CALLS:
        return Variables(frozenset(), needs if cell.text else frozenset([CALLS[cell.kind]]))
    return Variables(sets, needs)


def _needed(cells: list[Cell], going: list[Cell]) -> list[Cell]:
    """Those of the cells that are going which set a name that a later cell uses."""
    needed, wanted = [], set[str]()
    for cell in reversed(cells):
        sets, needs = _names(cell)
        if not _is_among(cell, going) or sets & wanted:
            needed.append(cell)
            wanted = wanted - sets | needs
    return needed


def _as_needed(cell: Cell) -> Cell:
    return replace(cell, text=f"# {tr('Later cells need this one.')}\n{cell.text}")


def _with_questions(lesson: Lesson, questions: dict[str, Entry]) -> Lesson:
    """Ask any of the teacher's questions that have no place yet, before the recap."""
    placed = {cell.id for cell in lesson.cells}
    cells = [
        Cell(id, "quiz" if entry.get("guess", bool, False) else "exercise", "")
        for id, entry in questions.items()
        if id not in placed
    ]
    sections = list(lesson.sections)
    if cells:
        place = len(sections) - (sections[-1].id == "recap")
        sections.insert(place, Section(QUESTIONS, tr("More questions"), cells))
    cells = [cell for section in sections for cell in section.cells]
    calls = {name for cell in cells for name in _names(cell).needs if name in CALLS.values()}
    if lacking := sorted(calls.difference(*(_names(cell).sets for cell in cells))):
        imports = Cell("imports", "python", f"from lessons_lib import {', '.join(lacking)}")
        sections[0] = replace(sections[0], cells=[imports, *sections[0].cells])
    return replace(lesson, sections=sections)
