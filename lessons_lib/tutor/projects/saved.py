"""What a learner's projects keep in their folder. docs/stored-formats.md gives the format."""

import json
import os
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lessons_lib.tutor import record
from lessons_lib.writing import write_whole

NAME, VERSION = "projects.json", 1


class Saved:
    """The seed and the first submissions. With no folder, they last as long as the kernel."""

    def __init__(self) -> None:
        is_learners = record.is_kept() and os.access(".", os.W_OK)
        self.folder = Path.cwd() if is_learners else Path(_scratch().name)
        self.path = self.folder / NAME
        if not self.path.exists():
            seed = secrets.token_hex(16) if is_learners else ""
            self._write({"version": VERSION, "seed": seed, "submitted": {}})

    @property
    def seed(self) -> str:
        return self._read()["seed"]

    def submitted(self, project: str) -> dict[int, dict[str, Any]]:
        """The first submission on each draw, by attempt."""
        draws = self._read()["submitted"].get(project, {})
        return {int(attempt): given for attempt, given in draws.items()}

    def add(self, project: str, attempt: int, given: dict[str, Any]) -> None:
        stored = self._read()
        stored["submitted"].setdefault(project, {})[str(attempt)] = given
        self._write(stored)

    def _read(self) -> dict[str, Any]:
        with suppress(ValueError, LookupError, TypeError):
            stored = json.loads(self.path.read_bytes())
            is_whole = isinstance(stored["seed"], str) and isinstance(stored["submitted"], dict)
            if is_whole and stored["version"] == VERSION:
                return stored
        raise ValueError(
            f"{self.path} is damaged, or is from a later version of the workbook. Update the "
            "workbook, or rename that file and the projects' CSV files to start on new draws."
        )

    def _write(self, stored: dict[str, Any]) -> None:
        write_whole(self.path, f"{json.dumps(stored, indent=1)}\n".encode())


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="beyond-accuracy-")
