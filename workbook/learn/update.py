"""Bringing a learner's folder up to date. Each file is first kept as it was."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from lessons_lib.course import Course
from lessons_lib.language import tr
from lessons_lib.writing import write_whole
from workbook.learn.carry import Carried, carry_over
from workbook.learn.cells import checksum, id_of, problems_asked, source
from workbook.learn.copies import Copy, Folder, as_bytes, companions, create, fresh
from workbook.render.notebook import JsonCell

EARLIER = "earlier"  # the folder that keeps each file as it was


class Update:
    """The newer lessons with the work in them, all made before any is written."""

    def __init__(self, folder: Folder, course: Course) -> None:
        self.folder, self.course = folder, course
        self.lessons: dict[str, Carried] = {}  # by id
        self.remarks: dict[str, list[str]] = {}
        self.receivers: set[str] = set()  # the lessons that an answer has moved into
        for copy in folder.outdated(course):
            self._newer(copy)
        for id, carried in list(self.lessons.items()):
            carried.loose = [cell for cell in carried.loose if not self._follow(cell, id)]

    def _newer(self, copy: Copy) -> Carried:
        id = copy.lesson.id
        if id not in self.lessons:
            [lesson] = [lesson for lesson in self.course.lessons if lesson.id == id]
            self.lessons[id], self.remarks[id] = carry_over(copy, fresh(lesson, self.course)), []
        return self.lessons[id]

    def _follow(self, answer: JsonCell, old_lesson: str) -> bool:
        """Put an answer into the lesson that its exercise has moved to, unless that has another."""
        asked = {id_of(answer), *problems_asked(answer)}
        for copy in self.folder.readable:
            for id in asked.intersection(copy.lesson.ids("exercise")):
                carried = self._newer(copy)
                blank = carried.exercise(id)
                if blank and blank not in carried.placed:
                    carried.answer(blank, answer)
                if not blank or checksum(blank) != checksum(answer):
                    return False
                self.receivers.add(copy.lesson.id)
                moved = tr(
                    "This exercise has moved to {name}, with your answer: {line}",
                    name=copy.path.name,
                    line=_first_line(answer),
                )
                self.remarks[old_lesson].append(moved)
                return True
        return False

    def write(self) -> Iterator[str]:
        """Say what became of each. An answer reaches its new lesson before it leaves the old."""
        copies = [copy for copy in self.folder.readable if copy.lesson.id in self.lessons]
        for copy in copies:
            self.lessons[copy.lesson.id].add_loose()
        for copy in sorted(copies, key=lambda copy: copy.lesson.id not in self.receivers):
            _replace(copy.path, as_bytes(self.lessons[copy.lesson.id].notebook))
        for copy in copies:
            n = len(self.lessons[copy.lesson.id].placed)
            yield tr("{name}: updated. Cells of yours carried over: {n}.", name=copy.path.name, n=n)
            yield from (f"  {remark}" for remark in self._remarks_on(copy))

    def _remarks_on(self, copy: Copy) -> Iterator[str]:
        carried = self.lessons[copy.lesson.id]
        yield from self.remarks[copy.lesson.id]
        for cell in carried.loose:
            yield tr("No place for this one, so it is at the end: {line}", line=_first_line(cell))
        for cell, name in carried.broken():
            yield tr(
                "This one will not run until you mend it, as nothing above it sets “{name}”: "
                "{line}",
                name=name,
                line=_first_line(cell),
            )


def bring_up_to_date(folder: Folder, course: Course) -> Iterator[str]:
    added = folder.fill(course)
    with_added = Folder.read(folder.path).copies | folder.copies
    update = Update(Folder(folder.path, with_added), course)
    yield from update.write()
    for name, content in companions(course).items():
        if update.lessons and (path := folder.path / name).read_bytes() != content:
            _replace(path, content)
    if added:
        yield tr("New lessons added: {n}.", n=added)
    yield from folder.unreadable()
    if update.lessons:
        yield tr("Your files as they were are in {path}.", path=folder.path / EARLIER)
    elif not added:
        yield tr("There is nothing newer.")


def _first_line(cell: JsonCell) -> str:
    return source(cell).strip().partition("\n")[0][:60]


def _replace(path: Path, content: bytes) -> None:
    """The old file is safe in EARLIER before the new one takes its place, in one step."""
    old, was = path.read_bytes(), path.stat()
    for n in count(1):
        kept = path.parent / EARLIER / (f"{path.stem}-{n}{path.suffix}" if n > 1 else path.name)
        if create(kept, old):
            break
    write_whole(path, content)
    for each in (kept, path):  # so that the lesson last worked on is still the latest
        os.utime(each, ns=(was.st_atime_ns, was.st_mtime_ns))
