"""A lesson as a deck: which of its parts become slides, and in what order.

Key ideas (blockquotes), tables, quizzes, outputs tagged `slide` and the exercises that can be
done on paper each get a slide. The rest of the prose becomes the speaker's notes.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lessons_lib.teaching.quizzes import QUIZZES
from workbook.classroom import course, markup
from workbook.classroom.course import EXERCISE_HEADING, Cell, Lesson, Section
from workbook.classroom.templating import fill

CAPTION_WORDS, LEAD_WORDS = 36, 60
TO_TRY = "Things to try:"
# Prose that is about the notebook's code makes no sense without the code.
ABOUT_CODE = re.compile(r"`|scikit-learn|\b(cell|arrays?|Python)\b")

Piece = str | Cell  # a block of Markdown, or a code cell


@dataclass
class Slide:
    kind: str  # the macro in templates/slides.html that sets it out
    title: str
    shows: dict[str, Any]
    notes: list[str] = field(default_factory=list)


def decks() -> dict[str, str]:
    return {lesson.page: deck(lesson) for lesson in course.lessons() if lesson.has_slides}


def deck(lesson: Lesson) -> str:
    *sections, recap = lesson.sections
    slides = [Slide("opening", lesson.title, {}, [lesson.teaching["demonstrate"]])]
    for section in sections:
        slides += _slides(section, lesson)
    points = next(block for block in _blocks(recap.cells[0].source) if block.startswith("- "))
    slides.append(Slide("recap", recap.title, {"text": points}))
    return fill("slides.html", lesson=lesson, slides=slides, markup=markup)


def _slides(section: Section, lesson: Lesson) -> list[Slide]:
    pieces = list(_pieces(section))
    slides: list[Slide] = []
    early_notes: list[str] = []
    for place, piece in enumerate(pieces):
        before, after = pieces[:place], pieces[place + 1 :]
        if made := _slide(piece, before, after, lesson):
            kind, shows = made
            title = shows.pop("title", section.title)
            slides.append(Slide(kind, title, shows, [] if slides else early_notes))
        elif _is_paragraph(piece):
            (slides[-1].notes if slides else early_notes).append(str(piece))
    return slides


def _slide(
    piece: Piece, before: list[Piece], after: list[Piece], lesson: Lesson
) -> tuple[str, dict[str, Any]] | None:
    if isinstance(piece, str):
        if piece.startswith(">"):
            return "idea", {"text": piece}
        if piece.startswith("|"):
            return "table", {"text": piece, "lead": _lead(before)}
        return None
    if piece.quiz:
        return "poll", {"id": piece.quiz, "quiz": QUIZZES[piece.quiz], "lead": _lead(before)}
    if piece.exercise:
        exercise = lesson.exercises[piece.exercise]
        asked = before[-1]
        if isinstance(asked, Cell) and not asked.is_code and _is_for_paper(exercise.solved):
            return "exercise", {
                "title": f"Your turn: {exercise.title}",
                "text": asked.source.partition("\n")[2],
                "answer": exercise.why,
            }
    if "slide" in piece.tags:
        is_explorer = any(course.stored(output, "explorer") for output in piece.outputs)
        if is_explorer:
            return "explorer", {"outputs": piece.outputs}
        return "output", {"outputs": piece.outputs, "caption": _caption(before, after)}
    return None


def _pieces(section: Section) -> Iterator[Piece]:
    """An exercise's prose stays in one piece, as a cell."""
    for cell in section.cells:
        if cell.is_code or cell.source.startswith(EXERCISE_HEADING):
            yield cell
        else:
            yield from _blocks(cell.source)


def _blocks(text: str) -> list[str]:
    return [block for block in re.split(r"\n{2,}", text.strip()) if block]


def _is_paragraph(piece: Piece) -> bool:
    return isinstance(piece, str) and not piece.startswith((">", "|"))


def _is_for_paper(solved: Cell) -> bool:
    """Is the answer a value or a sum, which needs nothing from the notebook?"""
    *answer, _check = ast.parse(solved.source).body
    names = (node for line in answer for node in ast.walk(line) if isinstance(node, ast.Name))
    return all(isinstance(name.ctx, ast.Store) for name in names) and all(
        isinstance(line, ast.Assign) for line in answer
    )


def _nearest(pieces: list[Piece]) -> str:
    """The first piece, if it is a paragraph that can stand alone. Unseen code is passed over."""
    for piece in pieces:
        if isinstance(piece, Cell) and piece.is_code and not (piece.tags or piece.quiz):
            continue
        if isinstance(piece, str) and re.match(r"[\w*]", piece) and not re.match(r"\d\. ", piece):
            return "" if piece == TO_TRY else piece
        break
    return ""


def _sentences(paragraph: str) -> list[str]:
    return re.split(r"(?<=[a-z\d%)*][.?])\s+(?=[A-Z\d*`])", paragraph) if paragraph else []


def _lead(before: list[Piece]) -> str:
    """What sets the scene for a poll or a table: the paragraph before it."""
    paragraph = _nearest(before[::-1])
    kept = [sentence for sentence in _sentences(paragraph) if not ABOUT_CODE.search(sentence)]
    while len(" ".join(kept).split()) > LEAD_WORDS:
        kept.pop(0)
    return " ".join(kept)


def _caption(before: list[Piece], after: list[Piece]) -> str:
    """What an output shows: the opening of the paragraph after it, or else the one before it."""
    kept: list[str] = []
    for sentence in _sentences(_nearest(after)):
        too_long = kept and len(" ".join([*kept, sentence]).split()) > CAPTION_WORDS
        if too_long or ABOUT_CODE.search(sentence):
            break
        kept.append(sentence)
    return " ".join(kept) or _lead(before)
