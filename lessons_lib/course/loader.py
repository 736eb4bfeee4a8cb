"""The one loader. It reads folders by path, in order, and installs nothing.

Each function takes the folders to read, or else takes the current ones, and keeps what it has read.
"""

import re
import sys
import zlib
from functools import cache, reduce
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import NamedTuple

from lessons_lib import folders, language
from lessons_lib.course.entries import Entry
from lessons_lib.course.lesson import Lesson
from lessons_lib.course.outline import Course, Part
from lessons_lib.course.own import LESSON_ID, own_course
from lessons_lib.folders import Folders

PACKAGE_PREFIX = "_beyond_accuracy_course_"  # no learner's file can have such a name by chance
LESSONS = "[0-9][0-9]_*"
PYTHON_FILES = (f"{LESSONS}/problems.py", "retired/problems.py", "skills/*.py")


def load_course(*read: Path) -> Course:
    """The whole course, in the current language."""
    return _course(Folders(read) if read else folders.current(), language.current())


@cache
def _course(read: Folders, _language: str) -> Course:
    return read_course(read)


def read_course(read: Folders) -> Course:
    """Like `load_course`, but it keeps nothing."""
    first, *rest = read
    return reduce(own_course, rest, _whole_course(first))


def _whole_course(folder: Path) -> Course:
    listed = Entry.read(folder / "course.toml")
    listed.allow("part", "plan")
    numbers: set[str] = set()
    parts = []
    for part in listed.each("part"):
        part.allow("title", "about", "lessons")
        for id in (ids := part.list_of("lessons", str)):
            if not (folder / id / "lesson.md").is_file():
                raise part.slip("lessons", f"lists {id!r}, but there is no {id}/lesson.md")
            if not LESSON_ID.fullmatch(id) or id[:2] in numbers:
                fault = f"lists {id!r}. Name it NN_name, with two digits of its own"
                raise part.slip("lessons", fault)
            numbers.add(id[:2])
        lessons = [Lesson.read(folder / id) for id in ids]
        parts.append(Part(part.text("title"), part.text("about"), lessons))
    return Course(parts, listed.list_of("plan", dict, []))


@cache
def files(read: Folders, *patterns: str) -> list[Entry]:
    """The TOML files that match the patterns, folder by folder."""
    found = (sorted(folder.glob(pattern)) for folder in read for pattern in patterns)
    return [Entry.read(path) for paths in found for path in paths]


def problem_tables(read: Folders) -> list[tuple[str, Entry]]:
    """The exercises and quizzes that are written in TOML, each with its id."""
    found = files(read, f"{LESSONS}/problems.toml", "retired/problems.toml")
    return [pair for file in found for pair in file.tables().items()]


def skill_tables(read: Folders) -> list[tuple[str, Entry]]:
    """The skills that are written in TOML, each with its id."""
    return [pair for file in files(read, "skills/*.toml") for pair in file.tables().items()]


@cache
def mistakes(read: Folders) -> dict[str, str]:
    """Each mistake's description, untranslated, by its name. A later folder may reword one."""
    return {name: text for folder in read for name, text in _mistakes_in(folder).items()}


def _mistakes_in(folder: Path) -> dict[str, str]:
    found: dict[str, str] = {}
    for file in files(Folders((folder,)), "mistakes.toml", f"{LESSONS}/mistakes.toml"):
        for name in file.fields:
            if name in found:
                raise file.slip(name, "is already the name of a mistake. Choose another")
            found[name] = file.get(name, str)
    return found


class Term(NamedTuple):
    names: list[str]  # its other names, in any language
    ambiguous: list[str]  # names that mean this term in some books, and another in others
    caution: str  # what to say to someone who uses one of those


NO_TERM = Term([], [], "")


def terms() -> dict[str, Term]:
    """By the term's English name, in lower case."""
    found = {}
    for file in files(folders.current(), "terms.toml"):
        for name, term in file.tables().items():
            term.allow(*Term._fields)
            names, ambiguous = term.list_of("names", str), term.list_of("ambiguous", str, [])
            found[name] = Term(names, ambiguous, term.text("caution", ""))
    return found


class Story(NamedTuple):
    """A believable setting in which to ask about a matrix."""

    setting: str  # it says which class is positive
    actually: list[str]  # a table's words for the truth, negative first
    predicted: list[str]  # and for what the model said
    counts: str  # the matrix in sentences, with {tp}, {fp}, {fn} and {tn} for its cells


def stories() -> list[Story]:
    """Those of the last folder that has any, in the current language."""
    return _stories(folders.current(), language.current())


@cache
def _stories(read: Folders, _language: str) -> list[Story]:
    return read_stories(read)


def read_stories(read: Folders) -> list[Story]:
    return [_story(entry) for entry in files(read, "stories.toml")[-1].tables().values()]


def _story(entry: Entry) -> Story:
    entry.allow(*Story._fields)
    for field in ("actually", "predicted"):
        if len(set(entry.texts(field))) != 2 or len(entry.texts(field)) != 2:
            raise entry.slip(field, "must hold two different texts, with the negative one first")
    if sorted(re.findall(r"\{(.*?)\}", entry.text("counts"))) != ["fn", "fp", "tn", "tp"]:
        raise entry.slip("counts", "must hold each of {tp}, {fp}, {fn} and {tn}, once")
    labels = entry.texts("actually"), entry.texts("predicted")
    return Story(entry.text("setting"), *labels, entry.text("counts"))


def package_of(folder: Path) -> str:
    """The name under which a folder's Python is imported. Its files import each other by dots."""
    return f"{PACKAGE_PREFIX}{zlib.crc32(bytes(folder)):08x}"


@cache
def import_python(folder: Path) -> None:
    """Run the files that define a folder's computed problems."""
    spec = ModuleSpec(package_of(folder), None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[spec.name] = module_from_spec(spec)
    for pattern in PYTHON_FILES:
        for path in sorted(folder.glob(pattern)):
            import_module(f"{spec.name}.{path.parent.name}.{path.stem}")
