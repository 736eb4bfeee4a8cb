"""What a class did with the lessons, from its saved notebooks and its progress records."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from lessons_lib.course import load_course
from lessons_lib.tutor import record
from lessons_lib.tutor.bank import PROBLEMS
from lessons_lib.tutor.record import RESULT_KEY, Attempt
from workbook import location
from workbook.assess.handins import File, Unread, files_in
from workbook.assess.learners import Sorting
from workbook.assess.names import Account, Clues, Paths, receipt, signer
from workbook.assess.roster import Roster
from workbook.assess.tables import listed
from workbook.render.notebook import SOLVED

CHECK = re.compile(r"""\b(?:check|project)\(\s*["']([\w-]+)["']""")
VERSIONS = (1, 2)  # of a reply's result
# From least to most. Of several results for one exercise, the furthest counts.
VERDICTS = ("not run", "unanswered", "error", "unreadable", "wrong", "mistake", "right")
# The SHA-256 of each solved notebook that was released without the mark of one.
RELEASED = Path(__file__).with_name("released_solutions.txt")
SOLUTIONS = "an untouched copy of the solutions"
LISTED = 10  # doubts, and files in each
WITHOUT_ROSTER = "Put each learner's files in a folder with their name, or add --roster FILE.csv."
WITH_ROSTER = (
    "Add anyone who is missing to the roster. Or give it a column headed files, and put a file's "
    "or a folder's path in its learner's row, with | between several."
)


class Result(NamedTuple):
    verdict: str
    mistake: str = ""

    @property
    def rank(self) -> tuple[int, str]:
        return VERDICTS.index(self.verdict), self.mistake

    @property
    def is_attempt(self) -> bool:
        return self.verdict not in ("not run", "unanswered")


@dataclass
class Work:
    """What one file holds, or all of one learner's."""

    files: list[str] = field(default_factory=list)
    results: dict[str, Result] = field(default_factory=dict)
    attempts: set[Attempt] = field(default_factory=set)

    def add(self, results: Iterable[tuple[str, Result]]) -> None:
        for id, result in results:
            self.results[id] = max(self.results.get(id, result), result, key=lambda r: r.rank)

    @property
    def is_started(self) -> bool:
        return any(result.verdict != "not run" for result in self.results.values())

    def first_tries(self, *, drawn: bool = False) -> dict[str, bool]:
        """For each exercise in the records, or each practice problem: right at once, unaided?"""
        latest_first = sorted(self.attempts, key=lambda attempt: attempt.time, reverse=True)
        some = (
            (a.problem if drawn else a.exercise, a) for a in latest_first if a.is_drawn == drawn
        )
        return {id: a.verdict == "right" and not a.helped for id, a in some if id}


@dataclass
class ClassResults:
    learners: dict[str, Work]
    exercises: dict[str, str]  # each id's heading, in the order of the lessons
    unread: dict[str, str]  # each file's reason
    never_run: list[str]
    remarks: list[str]


def read_class(place: Path, roster: Roster | None = None) -> ClassResults:
    lessons = load_course().lessons
    lesson_of = {id: lesson.number for lesson in lessons for id in lesson.ids("exercise")}
    found, unread, others, receipts = _read_files(place)
    contents: dict[PurePosixPath, set[str]] = {path: set() for path in (*unread, *others)}
    for path, work in found.items():
        is_record = ".jsonl" in path.name.lower()
        contents[path] = {record.NAME} if is_record else {lesson_of.get(x, x) for x in work.results}
    clues = Clues(dict(sorted(contents.items())), receipts, [lesson.id for lesson in lessons])
    sorting = Sorting(clues, place.resolve().name.removesuffix(".zip"), roster)
    if sorting.doubts:
        doubts = listed("It is not clear whose these files are", _worded(sorting.doubts))
        raise ValueError(f"{doubts}\n{WITH_ROSTER if roster else WITHOUT_ROSTER}")

    learners = {}
    for name in sorted(sorting.learners, key=str.casefold):
        paths, learner = sorting.learners[name], Work()
        if not (work_paths := [path for path in paths if path in found or path in unread]):
            unread |= dict.fromkeys(paths, "not a notebook (.ipynb)")
        learner.files = list(map(str, work_paths or paths))
        for work in (found[path] for path in paths if path in found):
            learner.add(work.results.items())
            learner.attempts |= work.attempts
        learners[name] = learner

    exercises = _headings(list(found.values()), lesson_of)
    never_run = (p for p, w in found.items() if not w.is_started and w.results.keys() & exercises)
    return ClassResults(
        learners,
        exercises,
        unread={str(path): why for path, why in sorted(unread.items())},
        never_run=list(map(str, sorted(never_run))),
        remarks=_worded(sorting.remarks, most=len(sorting.remarks)),
    )


def _worded(notes: list[tuple[Paths, str]], most: int = LISTED) -> list[str]:
    lines = [
        f"{' | '.join(map(str, paths[:LISTED]))}{' | …' * (len(paths) > LISTED)}: {note}"
        for paths, note in notes[:most]
    ]
    return lines + [f"and {len(notes) - most} more"] * (len(notes) > most)


class HandedIn(NamedTuple):
    found: dict[PurePosixPath, Work]
    unread: dict[PurePosixPath, str]  # each one's reason
    others: list[PurePosixPath]  # such as a photo, which still shows that someone handed in
    receipts: dict[PurePosixPath, Account]


def _read_files(place: Path) -> HandedIn:
    files = HandedIn({}, {}, [], {})
    for file in files_in(place):
        if account := receipt(file):
            files.receipts[file.path] = account
        elif file.is_meant_as_work:
            read = read_record if file.is_a(".jsonl") else read_notebook
            try:
                files.found[file.path] = read(file)
            except Unread as reason:
                files.unread[file.path] = str(reason)
        elif file.path.parent.name or signer(file.path, {}):  # or else it is the teacher's own
            files.others.append(file.path)
    if not files.found and SOLUTIONS not in files.unread.values():
        said = f"{place} holds no notebook with the workbook's exercises, and no progress record"
        reasons = [f"{path}: {why}" for path, why in files.unread.items()]
        raise ValueError(listed(said, reasons[:10]) or f"{said}.")
    return files


def _headings(works: list[Work], lesson_of: dict[str, str]) -> dict[str, str]:
    """A learner may hand in every lesson. Those that nobody has started were not set."""
    ids = {id for work in works if work.is_started for id in work.results}
    ids = ids or {id for work in works for id in work.results}
    started = {lesson_of[id] for id in ids if id in lesson_of}
    headings = {id: f"{id} ({number})" for id, number in lesson_of.items() if number in started}
    for id in sorted(ids - set(lesson_of)):
        headings[id] = f"{id} ({'retired' if id in PROBLEMS else 'unknown'})"
    return headings


def read_record(file: File) -> Work:
    content = file.read()
    known = (*record.JUDGED, record.PLACED)
    work = Work(attempts={a for a in record.parse(content) if a.verdict in known})
    if content.strip() and not work.attempts:
        raise Unread("damaged, or saved by a later version of the workbook")
    work.add((a.exercise, Result(a.verdict, a.mistake or "")) for a in work.attempts if a.exercise)
    return work


def read_notebook(file: File) -> Work:
    """What became of each exercise in a notebook, wherever its cell has been moved to."""
    work = Work()
    with file.notebook() as notebook:
        for cell in notebook["cells"]:
            work.add(_results(cell) if cell["cell_type"] == "code" else ())
        # A lesson began blank, so its answers were typed, however like the solutions they are.
        is_solved = SOLVED in notebook.get("metadata", {})
        is_released = hashlib.sha256(file.read()).hexdigest() in RELEASED.read_text()
        if work.results and (is_released or is_solved and fingerprint(notebook) in _solutions()):
            raise Unread(SOLUTIONS)
    if not work.results:
        raise Unread("has none of the workbook's exercises")
    return work


def _results(cell: dict[str, Any]) -> Iterator[tuple[str, Result]]:
    outputs = cell.get("outputs") or []
    failed = any(output.get("output_type") == "error" for output in outputs)
    replies = [reply for o in outputs if (reply := (o.get("metadata") or {}).get(RESULT_KEY))]
    replies = [reply for reply in replies if "exercise" in reply]  # not quizzes or explorers
    for reply in replies:
        if reply["version"] not in VERSIONS or reply["verdict"] not in VERDICTS:
            raise Unread("saved by a later version of the workbook; update yours")
        yield str(reply["exercise"]), Result(reply["verdict"], str(reply.get("mistake") or ""))
    ids = CHECK.findall("".join(cell.get("source") or ""))
    pages = ("".join((output.get("data") or {}).get("text/html", "")) for output in outputs)
    if ids and not replies and any(page.startswith('<div class="reply ') for page in pages):
        raise Unread("its replies have lost their results; run and save it in JupyterLab")
    for id in ids:
        yield id, Result("error" if failed and not replies else "not run")


def fingerprint(notebook: dict[str, Any]) -> str:
    """Of the code in its exercises. Running, renaming or reformatting it changes nothing."""
    code = ("".join(c.get("source") or "") for c in notebook["cells"] if c["cell_type"] == "code")
    exercises = (source for source in code if CHECK.search(source) or ".submit(" in source)
    answers = re.sub(r"\s", "", "".join(exercises))
    return hashlib.sha256(answers.encode(errors="replace")).hexdigest()


@cache
def _solutions() -> set[str]:
    shipped = location.NOTEBOOKS.glob("**/solutions/*.ipynb")
    return {fingerprint(json.loads(path.read_bytes())) for path in shipped}
