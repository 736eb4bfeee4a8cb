"""The course as one value: its parts, its lessons in order, and its class plans."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, Self

from lessons_lib.course.lesson import Lesson


class Part(NamedTuple):
    title: str
    about: str
    lessons: list[Lesson]


@dataclass(frozen=True)
class Course:
    parts: list[Part]
    plans: list[dict[str, Any]]
    own_folder: Path | None = None  # a teacher's
    left_out: tuple[Lesson, ...] = ()  # by `only`

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for part in self.parts for lesson in part.lessons]

    @property
    def skills(self) -> list[str]:
        return [skill for lesson in self.lessons for skill in lesson.skills]

    def numbered(self, number: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.number == number), None)

    def explaining(self, topic: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if topic in lesson.explains), None)

    def after(self, lesson: Lesson) -> Lesson | None:
        following = (after for before, after in pairwise(self.lessons) if before.id == lesson.id)
        return next(following, None)

    def only(self, choice: str | None) -> Self:
        """The lessons that `--lessons 01-04,07` names, or all of them for None."""
        if choice is None:
            return self
        numbers, chosen = [lesson.number for lesson in self.lessons], set()
        for piece in re.split(r"[,，\s]+", re.sub(r"\s*[-–]\s*", "-", choice.strip(" ,"))):
            ends = [end.zfill(2) for end in piece.split("-", 1)]
            if not piece or not set(ends) <= set(numbers):
                raise ValueError(
                    f"There is no lesson {piece!r}. Choose from {', '.join(numbers)}, "
                    "as in --lessons 01-04,07."
                )
            chosen |= {n for n in numbers if min(ends) <= n <= max(ends)}
        parts = [
            p._replace(lessons=[x for x in p.lessons if x.number in chosen]) for p in self.parts
        ]
        rest = tuple(lesson for lesson in self.lessons if lesson.number not in chosen)
        return replace(self, parts=[part for part in parts if part.lessons], left_out=rest)

    def gaps(self) -> Iterator[str]:
        """A sentence for each lesson that needs one that is left out."""
        for lesson in self.lessons:
            if lacking := [number for number in lesson.needs if not self.numbered(number)]:
                yield f"Lesson {lesson.number} builds on {', '.join(lacking)}, which you left out."
