"""What a notebook's cells say to each question. Nothing is run, and no output is needed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import Any, NamedTuple

from lessons_lib.language import in_every_language, later
from lessons_lib.tutor import answer_cells, answers
from lessons_lib.tutor.exam import RUN_AT
from workbook.assess.exams import StoredExam
from workbook.assess.notebooks import CLOSING, MEMO_HEADING, MEMO_PROMPT

CELL_ID = re.compile(r"answer-(\d{1,3})")
LONGEST_MEMO = 20_000  # characters

# What may have befallen a question's cell. Each is shown to the teacher and to the student.
GONE = later("The cell is missing.")
UNREADABLE = later("The answer could not be read.")
VARIABLE = later("The cell holds a variable or words, `{text}`, and not the answer itself.")
COPIES = later("Several cells answer it differently. The one that says `{text}` is marked.")


class Response(NamedTuple):
    """What a student gave for one question."""

    text: str = ""
    fault: str = ""
    source: str = ""  # the cell as it was handed in
    time: str = ""  # when it was last run, if it was


class Candidate(NamedTuple):
    """One of the cells that answer a question."""

    response: Response
    is_in_place: bool  # and not in another question's cell
    is_unreadable: bool


def source_of(cell: dict[str, Any]) -> str:
    return "".join(cell.get("source") or "").strip()


def typed_responses(
    cells: list[dict[str, Any]], paper: str, exam: StoredExam
) -> dict[int, Response]:
    """Of several cells for one question, the last that can be read is marked."""
    copies = defaultdict(list)
    for cell in cells:
        for number, is_in_place, response in _typed_in(cell):
            if 1 <= number <= exam.answer_cells:
                is_unreadable = exam.is_unreadable(paper, number, response.text)
                copies[number].append(Candidate(response, is_in_place, is_unreadable))
    return {number: _copy_to_mark(some) for number, some in copies.items()}


def _typed_in(cell: dict[str, Any]) -> Iterator[tuple[int, bool, Response]]:
    """Each answer in a cell: its number, whether it is in place, and itself."""
    source, id = source_of(cell), CELL_ID.fullmatch(str(cell.get("id")))
    times = (output.get("metadata", {}).get(RUN_AT, "") for output in cell.get("outputs") or [])
    time = str(max(times, default=""))
    bodies = answer_cells.bodies(source) or ([(int(id[1]), source)] if id else [])
    for number, body in bodies:
        text = answer_cells.answer_in(body)
        response = Response(
            "" if answers.is_blank(text) else text, "", source[: answer_cells.LONGEST], time
        )
        yield number, not id or int(id[1]) == number, response


def _copy_to_mark(copies: list[Candidate]) -> Response:
    def claim(copy: Candidate) -> tuple[bool, ...]:
        return bool(copy.response.text), copy.is_in_place, not copy.is_unreadable

    chosen, _, is_unreadable = max(reversed(copies), key=claim)
    if len({copy.response.text for copy in copies} - {""}) > 1:
        return chosen._replace(fault=COPIES)
    if is_unreadable and answer_cells.NAME.search(chosen.text):
        return chosen._replace(fault=VARIABLE)
    return chosen


def memo_in(cells: list[dict[str, Any]]) -> str:
    """A project's memo: all the text between its heading and the closing, less the prompt."""
    from_heading = dropwhile(lambda cell: cell.get("id") != MEMO_HEADING, cells)
    between = list(takewhile(lambda cell: cell.get("id") != CLOSING, from_heading))[1:]
    memo = "\n\n".join(map(source_of, between))
    for prompt in in_every_language(MEMO_PROMPT):
        memo = memo.replace(f"*{prompt}*", "")
    return memo.strip()[:LONGEST_MEMO]
