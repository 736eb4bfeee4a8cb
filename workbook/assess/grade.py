"""Marking: which copy of each student's paper counts, what it earns, and what the teacher is told.

Every script that has been read is kept in the exam's folder, so marking more loses no marks.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from workbook.assess.draw_papers import is_numbered
from workbook.assess.exams import Earned, StoredExam
from workbook.assess.responses import UNREADABLE, Response
from workbook.assess.roster import Student
from workbook.assess.scripts import Script

SCRIPTS, VERSION = "handed-in.json", 1  # docs/stored-formats.md gives the format


@dataclass
class MarkedPaper:
    paper: dict[str, Any]  # as it is stored
    student: Student
    marks: list[int]
    script: Script | None = None
    responses: list[Response] = field(default_factory=list)
    result: Earned = Earned()
    notes: list[str] = field(default_factory=list)


class Marking(NamedTuple):
    exam: StoredExam
    papers: list[MarkedPaper]
    unread: list[Script]


def earlier_scripts(folder: Path) -> list[Script]:
    if not (path := folder / SCRIPTS).exists():
        return []
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] == VERSION:
            scripts = [Script(**script) for script in stored["scripts"]]
            return [replace(s, responses=[Response(*r) for r in s.responses]) for s in scripts]
    except (ValueError, LookupError, TypeError):
        pass
    raise ValueError(f"{path} is damaged or from a later workbook. Move it, and mark all again.")


def as_json(scripts: list[Script]) -> str:
    return json.dumps({"version": VERSION, "scripts": list(map(vars, scripts))})


def together(earlier: list[Script], new: list[Script]) -> list[Script]:
    """The scripts of every run. One that is read again, unchanged, keeps its first batch."""

    def identity(script: Script) -> tuple[object, ...]:
        return script.path, script.paper, _texts(script)

    batches = {identity(script): script.batch for script in earlier}
    this_batch = max(batches.values(), default=0) + 1
    new = [replace(script, batch=batches.get(identity(script), this_batch)) for script in new]
    identities, paths = set(map(identity, new)), {script.path for script in new}
    still_stand = [s for s in earlier if s.paper or s.path not in paths]
    kept = [script for script in still_stand if identity(script) not in identities]
    return sorted(kept + new, key=lambda script: script.batch)


def mark(exam: StoredExam, scripts: list[Script]) -> Marking:
    copies, notes = defaultdict(list), defaultdict(list)
    for script in scripts:
        copies[script.paper].append(script)
        for label, note in _notes_on_sender(script, exam):
            notes[label].append(note)
    papers = [_mark_paper(exam, id, copies[id]) for id in exam.papers]
    for marked in papers:
        marked.notes[:0] = dict.fromkeys(notes[marked.student.label])
    return Marking(exam, papers, unread=copies[""])


def _notes_on_sender(script: Script, exam: StoredExam) -> Iterator[tuple[str, str]]:
    """Each note comes after the label of the student in whose row it belongs."""
    if not script.paper:
        for label in script.senders:
            yield label, f"{script.path} could not be marked: {script.why_unread}."
        return
    owner = exam.students[script.paper]
    others = [label for label in script.senders if label != owner.label]
    if others and owner.label in script.senders:  # A path that says "Wei Li" names every Wei Li.
        names = {student.label: student.name for student in exam.students.values()}
        others = [label for label in others if names[label] != owner.name]
    if others:
        senders = " or ".join(script.senders)
        yield owner.label, f"Handed in under the name of {senders}: {script.path}."
        for label in others:
            yield label, f"Handed in the paper of {owner.label}: {script.path}."
    elif script.account and not script.senders and not is_numbered(owner):
        yield owner.label, f"Handed in by {script.account}, who is not on the roster."


def _mark_paper(exam: StoredExam, id: str, copies: list[Script]) -> MarkedPaper:
    """The student's own copies count first. Of the latest in each batch, the best is marked."""
    student = exam.students[id]
    if not copies:
        notes = ["This paper was not handed in."]
        return MarkedPaper(exam.papers[id], student, [0] * exam.out_of, notes=notes)
    own = [copy for copy in copies if not copy.senders or student.label in copy.senders]
    in_order = sorted(own or copies, key=lambda copy: _lateness(copy, exam))
    latest = {copy.batch: copy for copy in in_order}
    each = [_judged(exam, latest[batch]) for batch in sorted(latest, reverse=True)]
    marked = max(each, key=lambda judged: sum(judged.marks))
    if len(set(map(_texts, copies))) > 1:
        totals = [f"{copy.path} ({sum(_judged(exam, copy).marks)})" for copy in copies]
        chosen = next(t for t, c in zip(totals, copies, strict=True) if c is marked.script)
        note = f"Handed in {len(copies)} times, with these totals: {' | '.join(totals)}."
        marked.notes.insert(0, f"{note} Marked {chosen}.")
    return marked


def _lateness(script: Script, exam: StoredExam) -> tuple[int, str, str]:
    """A later copy has more answers or, failing that, a later reply or a later name."""
    answered = [response for response in script.responses if response.text]
    last_run = max((response.time for response in answered), default="")
    is_always_timed = exam.version == 1
    name = str(PurePosixPath(script.path).with_suffix(""))  # so that "a (1)" follows "a"
    return 0 if is_always_timed else len(answered), last_run, name


def _texts(script: Script) -> tuple[str, ...]:
    return tuple(response.text for response in script.responses)


def _judged(exam: StoredExam, script: Script) -> MarkedPaper:
    id, result = script.paper, exam.judge(script.paper, _texts(script))
    marks = [int(part.verdict == "right") for part in result.parts]
    marked = MarkedPaper(exam.papers[id], exam.students[id], marks, script, result=result)
    numbers_by_fault = defaultdict(list)
    for number, response in enumerate(script.responses, start=1):
        if not response.fault and exam.is_unreadable(id, number, response.text):
            response = response._replace(fault=UNREADABLE)
        marked.responses.append(response)
        if response.fault:
            numbers_by_fault[response.fault.format(text=response.text[:60])].append(str(number))
    for fault, numbers in numbers_by_fault.items():
        marked.notes.append(f"Question{'s' if numbers[1:] else ''} {', '.join(numbers)}: {fault}")
    if not numbers_by_fault and not any(_texts(script)):
        marked.notes.append("It holds no answer. It may have been handed in before it was saved.")
    return marked
