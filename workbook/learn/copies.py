"""A learner's own copies of the lessons: making them, and knowing what each began as."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from lessons_lib import language
from lessons_lib.course import Course, Lesson, load_course
from lessons_lib.course.own import all_data_files, data_files
from lessons_lib.language import LOCALES, tr
from lessons_lib.tutor import record
from workbook import location
from workbook.learn.cells import checksum, shipped, source
from workbook.learn.kept_course import keep
from workbook.render import glossary
from workbook.render.notebook import JsonCell, built, linking_cells, needed_beside, notebook

Notebook = dict[str, Any]

# A copy's metadata holds a stamp and an origin. docs/stored-formats.md gives both.
STAMP, ORIGIN, VERSION = "beyond_accuracy", record.COPY_KEY, 1


def stamp(lesson: Lesson) -> dict[str, Any]:
    """What the lesson is today."""
    sources = [source(cell) for cell in _original(lesson, load_course())["cells"]]
    sources += [hashlib.sha256(content).hexdigest() for content in data_files(lesson).values()]
    return {"version": VERSION, "digest": hashlib.sha256(json.dumps(sources).encode()).hexdigest()}


def _original(lesson: Lesson, course: Course) -> Notebook:
    """A stored notebook is quicker to get, since making one has to work out its exercises."""
    if course.own_folder:
        return notebook(lesson, course)
    stored, linking = json.loads(built(lesson).read_bytes()), linking_cells(lesson, course)
    for cell in stored["cells"]:
        if cell["id"] in linking:
            cell["source"] = linking[cell["id"]]["source"].splitlines(keepends=True)
    return stored


def fresh(lesson: Lesson, course: Course) -> Notebook:
    """The lesson with nothing run."""
    copy = _original(lesson, course)
    for cell in copy["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    copy["metadata"][STAMP] = stamp(lesson)
    copy["metadata"][ORIGIN] = {
        "version": VERSION,
        "language": language.current(),
        "whole_course": not course.left_out,
        "cells": _checksums(copy),
    }
    return copy


def _checksums(notebook: Notebook) -> dict[str, str]:
    return {cell["id"]: checksum(cell) for cell in notebook["cells"]}


def as_bytes(notebook: Notebook) -> bytes:
    text = json.dumps(notebook, indent=1, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")


def companions(course: Course) -> dict[str, bytes]:
    """The files that come with the notebooks, and that an update may replace, by name."""
    return all_data_files(course) | {location.GLOSSARY.name: glossary.text().encode()}


def handout(course: Course, skip: Container[str] = ()) -> dict[str, bytes]:
    """The files of a new folder, by name, without the lessons whose ids are in `skip`."""
    lessons = (lesson for lesson in course.lessons if lesson.id not in skip)
    notebooks = {f"{lesson.id}.ipynb": as_bytes(fresh(lesson, course)) for lesson in lessons}
    return needed_beside(course) | notebooks | companions(course) | {record.NAME: b""}


def create(path: Path, content: bytes) -> bool:
    """Write a file unless its name is taken, and say whether it was written."""
    if os.path.lexists(path):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        path.unlink()  # or the next start would keep half a lesson as the learner's work
        raise
    return True


@dataclass(frozen=True)
class Copy:
    lesson: Lesson
    path: Path
    notebook: Notebook
    among: str  # the numbers of the lessons in its folder, as `Course.only` takes them

    @classmethod
    def read(cls, lesson: Lesson, path: Path, among: str) -> "Copy | None":
        """None if the file cannot be read as a notebook."""
        try:
            copy = cls(lesson, path, json.loads(path.read_bytes()), among)
            copy.work()
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return None
        return copy

    @property
    def origin(self) -> dict[str, Any]:
        """Empty if the copy was downloaded, is from 0.1.0, or has lost its metadata."""
        return self.notebook.get("metadata", {}).get(ORIGIN, {})

    @cached_property
    def language(self) -> str:
        """Without an origin, it is the edition with which the copy shares most cells."""
        checksums = set(map(checksum, self.notebook["cells"]))

        def shared_with(edition: str) -> int:
            return sum(crc in checksums for _, crc in shipped(self.lesson, edition))

        return self.origin.get("language") or max(LOCALES, key=shared_with)

    @cached_property
    def given(self) -> set[tuple[str, str]]:
        """The id and the checksum of each cell that could have come with the lesson."""
        cells = self.origin.get("cells") or self._made_today()
        return shipped(self.lesson, self.language) | set(cells.items())

    def _made_today(self) -> dict[str, str]:
        """A lesson links only to those in its folder, so its text may be none that was shipped."""
        with language.using(self.language):
            course = load_course().only(self.among)
            [lesson] = [lesson for lesson in course.lessons if lesson.id == self.lesson.id]
            return _checksums(_original(lesson, course))

    def work(self) -> list[JsonCell]:
        """The cells that the learner has added or changed."""
        checksums = {crc for _, crc in self.given}
        cells = self.notebook["cells"]
        return [cell for cell in cells if source(cell).strip() and checksum(cell) not in checksums]

    @property
    def is_begun(self) -> bool:
        was_run = any(cell.get("execution_count") for cell in self.notebook["cells"])
        return was_run or bool(self.work())


@dataclass(frozen=True)
class Folder:
    """A learner's folder. It keeps to the language and the lessons that it was made with."""

    path: Path
    copies: dict[str, Copy | None]  # by the lesson's id; None for one that cannot be read

    @classmethod
    def read(cls, path: Path) -> "Folder":
        files = [(lesson, path / f"{lesson.id}.ipynb") for lesson in load_course().lessons]
        present = [(lesson, file) for lesson, file in files if os.path.lexists(file)]
        numbers = ",".join(lesson.number for lesson, _ in present)
        return cls(path, {x.id: Copy.read(x, file, numbers) for x, file in present})

    @property
    def readable(self) -> list[Copy]:
        return [copy for copy in self.copies.values() if copy]

    @property
    def language(self) -> str:
        """That of most of its lessons."""
        editions = Counter(copy.language for copy in self.readable)
        return max(LOCALES, key=editions.__getitem__)

    def course(self, more: str | None = None) -> Course:
        """All the lessons or, if only some were chosen, those and any `more` that are named."""
        origins = [copy.origin for copy in self.readable if copy.origin]
        was_chosen = origins and not any(origin["whole_course"] for origin in origins)
        whole = load_course()
        present = [lesson.number for lesson in whole.lessons if lesson.id in self.copies]
        return whole.only(",".join([more or "", *present])) if more or was_chosen else whole

    def fill(self, course: Course) -> int:
        """Add what the folder lacks and touch nothing that it has. Say how many lessons came."""
        if self.copies and not os.access(self.path, os.W_OK):
            return 0  # the lessons that it has can still be opened
        files = handout(course, skip=self.copies)
        keep(course, self.path)
        added = [name for name, content in files.items() if create(self.path / name, content)]
        return sum(name.endswith(".ipynb") for name in added)

    def outdated(self, course: Course) -> list[Copy]:
        """The stamp says what a copy began as, so the learner's own edits make no difference."""
        return [
            copy
            for lesson in course.lessons
            if (copy := self.copies.get(lesson.id))
            and copy.notebook.get("metadata", {}).get(STAMP) != stamp(lesson)
        ]

    def unreadable(self) -> list[str]:
        """A sentence for each lesson that cannot be read."""
        return [
            tr(
                "{name} cannot be read as a notebook. Rename it to get a fresh copy.",
                name=f"{id}.ipynb",
            )
            for id, copy in self.copies.items()
            if not copy
        ]

    def last_worked_on(self) -> str | None:
        begun = [copy.path for copy in self.readable if copy.is_begun]
        return max(begun, key=lambda path: path.stat().st_mtime).name if begun else None
