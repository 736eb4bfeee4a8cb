"""Whose notebook is this? A notebook holds no name, so its path has to say.

A name is the path without the words that name a lesson or mark a copy. When in doubt, one
learner gets two rows: that is easier to see and to mend than two learners in one row.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from workbook.start import DEFAULT_FOLDER

GAP = "[ _.-]"
NUMBERED = rf"(?:lesson|week){GAP}*\d\d?"
NOBODY = re.compile(rf"{DEFAULT_FOLDER}|notebooks|{NUMBERED}", re.IGNORECASE)
# Not "(1)": a browser adds that to the second of two learners' files that share a name.
COPY = re.compile(rf"(?:-Copy\d+|{GAP}old)+$")


def learners(notebooks: Mapping[Path, set[str]], stems: Sequence[str]) -> dict[Path, str]:
    """Each path's learner, given the numbers of the lessons in it and the lessons' file names."""
    titles = "|".join(re.sub("_", GAP, stem) for stem in stems)
    lesson = re.compile(rf"{titles}|(?<![^\W_]){NUMBERED}(?!\d)", re.IGNORECASE)
    rest = {path: lesson.sub("", COPY.sub("", _stem(path))) for path in notebooks}

    # In ana_04 the number is the lesson. In student_04 it is not, as student_17 shows.
    numbers = {p: rf"(?<!\d)(?:{'|'.join(held) or '$^'})(?!\d)" for p, held in notebooks.items()}
    with_digits = [path for path in rest if re.search(r"\d", rest[path])]
    pattern = {path: re.sub(r"\d+", "0", rest[path]) for path in with_digits}
    not_lessons = {pattern[p] for p in with_digits if not re.search(numbers[p], rest[p])}
    for path in with_digits:
        if pattern[path] not in not_lessons:
            rest[path] = re.sub(numbers[path], "", rest[path], count=1)

    folders: dict[str, dict[Path, str]] = defaultdict(dict)
    for path in notebooks:
        parts = (p for p in path.parent.parts if not (NOBODY.fullmatch(p) or lesson.fullmatch(p)))
        folders["/".join(parts)][path] = rest[path].strip(" _.-")

    names = {}
    for folder, files in folders.items():
        handed_in = {(number, name) for path, name in files.items() for number in notebooks[path]}
        is_shared = len(handed_in) > len({number for number, _ in handed_in})
        for path, name in files.items():
            whole = "/".join(filter(None, [folder, name])) if is_shared else folder or name
            names[path] = unicodedata.normalize("NFC", whole or path.as_posix())
    return names


def _stem(path: Path) -> str:
    return path.name[: path.name.lower().index(".ipynb")]
