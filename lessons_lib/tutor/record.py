"""A learner's record: one attempt a line, in their own folder. docs/stored-formats.md has it."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from lessons_lib.language import tr
from lessons_lib.tutor.answers import shown
from lessons_lib.tutor.problems import Problem
from lessons_lib.tutor.rules import Judgement

NAME, VERSION = "progress.jsonl", 1
JUDGED = ("right", "mistake", "wrong")  # the verdicts that count as an attempt
PLACED = "placed"  # the verdict of the line that holds a placement's result
STAND_IN = "/for-"  # joins a skill to the exercise for which the site asks one of its problems

# Each reply also stores its result in its output's metadata, under this key.
RESULT_KEY, RESULT_VERSION = "beyond_accuracy", 2
# The metadata of a learner's copy of a lesson has this key.
COPY_KEY = "beyond_accuracy_origin"


class Attempt(NamedTuple):
    time: str  # ISO 8601 in UTC, so that it sorts as text
    problem: str  # an exercise's id, or "skill/checksum-asking" for a problem that was drawn
    verdict: str
    mistake: str | None = None
    skill: str | None = None
    answer: str = ""
    at_stake: tuple[str, ...] = ()  # the mistakes that the problem could have provoked
    helped: bool = False  # the working was on show

    @property
    def is_drawn(self) -> bool:
        """Was it made in practice?"""
        return "/" in self.problem and STAND_IN not in self.problem

    @property
    def exercise(self) -> str | None:
        """The id of the exercise that it counts towards."""
        return None if self.is_drawn or self.verdict == PLACED else self.question

    @property
    def question(self) -> str:
        return question_of(self.problem)

    @property
    def is_well_formed(self) -> bool:
        """Has each field the type that it should? A record may have been edited."""
        optional = [name for name in (self.mistake, self.skill) if name is not None]
        texts = [self.time, self.problem, self.verdict, self.answer, *optional, *self.at_stake]
        return all(isinstance(text, str) for text in texts) and isinstance(self.helped, bool)

    @classmethod
    def now(cls, id: str, problem: Problem, answer: Any, said: Judgement, helped: bool) -> Self:
        given = "a function" if callable(answer) else shown(answer)
        return cls(
            _now(), id, said.verdict, said.mistake, problem.skill, given, problem.mistakes, helped
        )

    @classmethod
    def placed(cls, numbers: Iterable[str]) -> Self:
        """The result of a placement: the lessons that can be skipped."""
        return cls(_now(), "placement", PLACED, answer=" ".join(numbers))


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def question_of(asking: str) -> str:
    """The id that every asking of one problem shares. A stand-in's is that of its exercise."""
    if STAND_IN in asking:
        return asking.partition(STAND_IN)[2]
    return re.sub(r"(/.*)-\w*$", r"\1", asking)


def skipped(attempts: Iterable[Attempt]) -> list[str]:
    """The numbers of the lessons that the latest placement lets the learner skip."""
    placements = (attempt for attempt in attempts if attempt.verdict == PLACED)
    latest = max(placements, key=lambda attempt: attempt.time, default=None)
    return latest.answer.split() if latest else []


def parse(content: bytes) -> list[Attempt]:
    """The attempts in a record, oldest first. A damaged line costs only itself."""
    attempts = []
    for line in content.splitlines():
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            fields = json.loads(line)
            fields["at_stake"] = tuple(fields["at_stake"])
            attempt = Attempt(*(fields[name] for name in Attempt._fields))
            if fields["version"] == VERSION and attempt.is_well_formed:
                attempts.append(attempt)
    return sorted(dict.fromkeys(attempts), key=lambda attempt: (attempt.time, attempt.problem))


def read(folder: Path) -> list[Attempt]:
    try:
        return parse((folder / NAME).read_bytes())
    except OSError:
        return []


def is_kept(folder: Path = Path()) -> bool:
    """Is this a learner's folder? It has a record or, if that was deleted, copies of lessons."""
    with suppress(OSError):
        notebooks = folder.glob("[0-9][0-9]_*.ipynb")
        has_copies = (f'"{COPY_KEY}"'.encode() in path.read_bytes() for path in notebooks)
        return (folder / NAME).is_file() or any(has_copies)
    return False


def add(attempt: Attempt, folder: Path = Path()) -> str | None:
    """Add to the record of a learner's folder. If it cannot be written, return a warning."""
    if attempt.verdict not in (*JUDGED, PLACED) or not is_kept(folder):
        return None
    try:
        _append(attempt, folder / NAME)
    except OSError as error:
        return tr(
            "This attempt was not recorded, because {name} could not be written: {cause}. Free "
            "some space or make the file writable, and answer again.",
            name=NAME,
            cause=error.strerror or type(error).__name__,
        )
    return None


def _append(attempt: Attempt, path: Path) -> None:
    content = path.read_bytes() if path.exists() else b""
    same = b"\n".join(line for line in content.splitlines() if attempt.problem.encode() in line)
    earlier = [other for other in parse(same) if other.problem == attempt.problem]
    if earlier and earlier[-1]._replace(time=attempt.time) == attempt:
        return  # the cell was only run again, as by Run All
    line = json.dumps({"version": VERSION, **attempt._asdict()}) + "\n"
    after_torn = "\n" if content and not content.endswith(b"\n") else ""
    # The line is far shorter than the buffer, so it is one write and two kernels cannot mix theirs.
    with path.open("ab") as file:
        file.write((after_torn + line).encode())


def as_metadata(exercise: str, said: Judgement) -> dict[str, Any]:
    """What a reply's output stores of its result."""
    result = {"exercise": exercise, "verdict": said.verdict, "mistake": said.mistake}
    return {RESULT_KEY: {"version": RESULT_VERSION} | result}


def saved_in(notebook: dict[str, Any]) -> list[Attempt]:
    """The results that a notebook's replies hold. They have no time, so they sort first."""
    outputs = (output for cell in notebook["cells"] for output in cell.get("outputs", []))
    results = (output.get("metadata", {}).get(RESULT_KEY, {}) for output in outputs)
    return [
        Attempt("", result["exercise"], result["verdict"], result["mistake"])
        for result in results
        if result.get("verdict") in JUDGED
    ]
