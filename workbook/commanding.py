"""What the modules that offer commands share."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from lessons_lib import folders
from lessons_lib.course import Course, load_course
from lessons_lib.tutor.own_questions import check_own_course

Commands = argparse._SubParsersAction
T = TypeVar("T")


def command(
    commands: Commands, run: Callable[[argparse.Namespace], None], about: str, more: str = ""
) -> argparse.ArgumentParser:
    """Offer a function as the command of the same name."""
    description = f"{about[0].upper()}{about[1:]}. {more}"
    parser = commands.add_parser(
        run.__name__.replace("_", "-"), help=about, description=description
    )
    parser.set_defaults(run=run)
    return parser


def with_bar(items: Iterable[T], doing: str) -> Iterable[T]:
    """In a terminal, work that takes over a second shows its progress."""
    return tqdm(items, doing, delay=1, leave=False, disable=None)


def path(text: str) -> Path:
    """Not every shell expands a ~."""
    return Path(text).expanduser()


def chosen_course(args: argparse.Namespace) -> Course:
    """Follow `--lessons`, and say if a lesson needs one that is left out."""
    course = load_course().only(args.lessons)
    for gap in course.gaps():
        print(gap)
    return course


@contextmanager
def own_course(folder: Path | None) -> Iterator[None]:
    """Read any teacher's folder inside the `with` block. A slip in it is refused first."""
    with folders.using(folder):
        if folder:
            check_own_course(load_course())
        yield
