"""The copy of a teacher's course that a learner's folder keeps, so that `check` can find it."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from lessons_lib.course import Course
from lessons_lib.course.own import students_files
from lessons_lib.folders import KEPT
from lessons_lib.writing import write_whole

SOURCE, VERSION = ".source.json", 1  # where the copy came from: docs/stored-formats.md


def own_course_of(folder: Path, *, newest: bool) -> Path | None:
    """The folder's copy or, for the `newest`, what it was copied from if that is still there."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        source = Path(json.loads((folder / KEPT / SOURCE).read_bytes())["path"])
        if newest and (source / "course.toml").is_file():
            return source
    return folder / KEPT if (folder / KEPT).is_dir() else None


def keep(course: Course, folder: Path) -> None:
    """Replace the copy. It is written in full beside the old one first."""
    kept, draft = folder / KEPT, folder / f"{KEPT}.part"
    if course.own_folder in (None, kept):
        return
    source = json.dumps({"version": VERSION, "path": str(course.own_folder)})
    shutil.rmtree(draft, ignore_errors=True)
    for name, content in (students_files(course) | {SOURCE: source.encode()}).items():
        write_whole(draft / name, content)
    shutil.rmtree(kept, ignore_errors=True)
    draft.rename(kept)
