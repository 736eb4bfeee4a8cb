"""Every problem and skill of the current course, by id.

One that is written in Python has its function's name for an id, with hyphens for underscores.
"""

import difflib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from random import Random
from typing import Any, Generic, TypeVar

from lessons_lib import folders, language
from lessons_lib.course import loader
from lessons_lib.course.entries import Entry
from lessons_lib.folders import Folders
from lessons_lib.tutor import from_toml
from lessons_lib.tutor.problems import Problem
from lessons_lib.tutor.rules import Slip
from lessons_lib.tutor.skills import Skill, Task

T = TypeVar("T")
P = TypeVar("P", bound=Problem)


class Bank(Mapping[str, T], Generic[T]):
    """What the course's folders define, and what a teacher adds to it in a notebook."""

    def __init__(
        self, kind: str, in_toml: Callable[[Folders], list[tuple[str, Entry, T]]] = lambda _: []
    ) -> None:
        self.kind = kind
        self._in_toml = in_toml
        self._in_packages: dict[str, dict[str, T]] = defaultdict(dict)
        self._in_notebook: dict[str, T] = {}
        self._in_course = cache(self._read)

    def add(self, function: Callable[..., Any], item: T) -> None:
        """A notebook may define its own id again, as it does each time that a cell is run."""
        id, package = id_of(function), function.__module__.partition(".")[0]
        if package.startswith(loader.PACKAGE_PREFIX):
            taken = defined = self._in_packages[package]
        else:
            taken, defined = self._in_course(folders.current()), self._in_notebook
        if id in taken:
            raise self._taken(id)
        defined[id] = item

    def _read(self, read: Folders) -> dict[str, T]:
        found: dict[str, T] = {}
        for folder in read:
            loader.import_python(folder)
            defined = self._in_packages[loader.package_of(folder)]
            if twice := found.keys() & defined:
                raise self._taken(min(twice))
            found |= defined
        for id, entry, item in self._in_toml(read):
            if id in found:
                raise ValueError(f"{entry.path}: {self._taken(id)}")
            found[id] = item
        return found

    def _taken(self, id: str) -> ValueError:
        return ValueError(f"There is already a {self.kind} called {id!r}. Choose another name.")

    @property
    def _all(self) -> dict[str, T]:
        return self._in_course(folders.current()) | self._in_notebook

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and id in self._all

    def __getitem__(self, id: str) -> T:
        if id not in self:
            [nearest] = difflib.get_close_matches(str(id), self, n=1, cutoff=0)
            raise ValueError(f"There is no {self.kind} called {id!r}. Did you mean {nearest!r}?")
        return self._all[id]


def id_of(function: Callable[..., Any]) -> str:
    return function.__name__.replace("_", "-")


def _problems_in_toml(read: Folders) -> list[tuple[str, Entry, Callable[[], Problem]]]:
    known = loader.mistakes(read)
    tables = loader.problem_tables(read)
    return [(id, entry, from_toml.fixed_problem(entry, known)) for id, entry in tables]


def _skills_in_toml(read: Folders) -> list[tuple[str, Entry, Skill]]:
    known = loader.mistakes(read)
    tables = loader.skill_tables(read)
    return [(id, entry, from_toml.skill(id, entry, known)) for id, entry in tables]


PROBLEMS: Bank[Callable[[], Problem]] = Bank("problem", _problems_in_toml)
SKILLS: Bank[Skill] = Bank("skill", _skills_in_toml)
WORKSHEET: Bank[Callable[[Random], Task | None]] = Bank("worksheet task")
ON_A_SAMPLE: Bank[Callable[..., list[Problem] | None]] = Bank("set of questions on a sample")


def problem(make: Callable[[], P]) -> Callable[[], P]:
    """A decorator for an exercise or a quiz: a problem whose numbers are fixed."""
    PROBLEMS.add(make, make)
    return make


def skill(title: str) -> Callable[[Callable[[Random], Problem | None]], Skill]:
    """A decorator for a function that draws a problem, or returns None to be called again."""

    def add(make: Callable[[Random], Problem | None]) -> Skill:
        SKILLS.add(make, added := Skill(id_of(make), title, make))
        return added

    return add


def worksheet_task(draw: Callable[[Random], Task | None]) -> Callable[[Random], Task | None]:
    """A decorator for the next task of the usual worksheet. It too may return None."""
    WORKSHEET.add(draw, draw)
    return draw


def on_a_sample(ask: Callable[..., list[Problem] | None]) -> Callable[..., list[Problem] | None]:
    """A decorator for what an exam asks about a student's own sample of predictions."""
    ON_A_SAMPLE.add(ask, ask)
    return ask


def fixed(id: str) -> Problem:
    """The exercise or quiz with this id, in the current language."""
    if (found := _made(PROBLEMS[id], language.current())).figure:
        raise ValueError(f"Only a skill takes figure=. Draw that of {id!r} in a cell above it.")
    return found


@cache
def _made(make: Callable[[], Problem], _language: str) -> Problem:
    return make()


def mistakes() -> dict[str, str]:
    """The descriptions of the course's mistakes and of the slips, untranslated, by name."""
    return loader.mistakes(folders.current()) | {slip.name: slip.value for slip in Slip}


def mistake_title(name: str) -> str:
    """A stored name in words. One that a teacher made up in a notebook stays as it is."""
    described = mistakes()
    return language.tr(described[name]) if name in described else name
