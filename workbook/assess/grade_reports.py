"""A marked exam as a table, as advice for the teacher, and as a page for each student."""

import csv
from collections import Counter
from pathlib import Path

from lessons_lib import language
from workbook.assess import tables
from workbook.assess.grade import Marking
from workbook.assess.tables import listed
from workbook.commanding import with_bar
from workbook.templating import fill

MARKS = "marks.csv"
LISTED = 8  # mistakes


def as_csv(marking: Marking) -> bytes:
    """Only a formula is guarded, so that each id stays as the roster gave it."""
    questions = marking.exam.topics
    rows: list[list[str | int]] = [
        [*marking.papers[0].student.columns, "total", *questions, "handed in by", "file", "notes"]
    ]
    for marked in marking.papers:
        origin = [marked.script.account, marked.script.path] if marked.script else ["", ""]
        marks = [sum(marked.marks), *marked.marks]
        rows.append([*marked.student.columns.values(), *marks, *origin, " ".join(marked.notes)])
    return tables.as_csv(rows, guarded=tables.FORMULA)


def check_none_lost(folder: Path, marking: Marking) -> None:
    """Refuse to lower a total in marks.csv, as would happen if its scripts were not kept."""
    if not (folder / MARKS).is_file():
        return
    rows = csv.DictReader((folder / MARKS).read_text("utf-8-sig", "replace").splitlines())
    for row, marked in zip(rows, marking.papers, strict=False):
        total = str(row.get("total"))
        if total.isdecimal() and int(total) > sum(marked.marks):
            raise ValueError(
                f"{marked.student.label} has {total} in {folder / MARKS}, and would now get "
                f"{sum(marked.marks)}, so nothing was written. Put the earlier work with this, "
                f"or move {MARKS}."
            )


def as_text(marking: Marking) -> str:
    sat = [marked for marked in marking.papers if marked.script]
    mean = sum(sum(marked.marks) for marked in sat) / len(sat)
    made = Counter(mistake for marked in sat for mistake in marked.result.mistakes)
    topics = [f"{heading} {topic}".strip() for heading, topic in marking.exam.topics.items()]
    right = [sum(marks) for marks in zip(*(marked.marks for marked in sat), strict=True)]
    parts = [
        f"Marked {len(sat):,} of {tables.counted(len(marking.papers), 'paper')}. "
        f"The mean is {mean:.1f} out of {marking.exam.out_of}.",
        listed(
            "Commonest mistakes, by how many students made them",
            (f"{n:4}  {marking.exam.mistake_title(name)}" for name, n in made.most_common(LISTED)),
        ),
        listed(
            "Questions, by how many students were right",
            (f"{n:4}  {topic}" for n, topic in zip(right, topics, strict=True)),
        ),
        listed(
            "Look at these before you return the marks",
            (f"{m.student.label}: {note}" for m in marking.papers for note in m.notes),
        ),
        listed("Could not mark", (f"{s.path}: {s.why_unread}" for s in marking.unread)),
    ]
    return "\n\n".join(filter(None, parts))


def feedback(marking: Marking) -> dict[str, bytes]:
    """A page for each student, in the language of their paper, with nothing of anyone else's."""
    pages = {}
    for marked in with_bar(marking.papers, "Writing feedback"):
        with language.using(marked.paper["lang"]):
            page = fill("feedback.html", marked=marked, exam=marking.exam)
        pages[f"feedback/{marked.paper['file']}.html"] = page.encode(errors="replace")
    return pages


def memos(marking: Marking) -> bytes:
    """A project's memos on one page, for the teacher to read. Nothing marks them."""
    sat = [marked for marked in marking.papers if marked.script]
    exam = marking.exam
    page = fill("memos.html", papers=sat, project=exam.project, title_of=exam.mistake_title)
    return page.encode(errors="replace")
