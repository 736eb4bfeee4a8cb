"""A lesson as a deck: which of its parts become slides, and in what order.

Key ideas (blockquotes), tables, quizzes, outputs tagged `slide`, exercises that can be done on
paper, and paragraphs that define a bold term or end in a question each get a slide. The rest of
the prose becomes the speaker's notes. Optional sections are left out.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lessons_lib.teaching.quizzes import QUIZZES
from workbook.classroom import course, markup
from workbook.classroom.course import EXERCISE_HEADING, Cell, Exercise, Lesson, Section
from workbook.classroom.templating import fill

CAPTION_WORDS, LEAD_WORDS = 36, 60
DEFINES_OR_ASKS = re.compile(r"\*\*(?!row|column)\w|\?\*?$")
POINTS_BACK = re.compile(r"Those|That|Look")
TO_TRY = "Things to try:"
# Prose that is about the notebook's code makes no sense without the code.
ABOUT_CODE = re.compile(r"`|scikit-learn|\b(cell|arrays?|Python)\b")

Piece = str | Cell  # a block of Markdown, or a code cell


@dataclass
class Slide:
    kind: str  # the macro in templates/slides.html that sets it out
    subject: Any  # Markdown, a quiz or a cell's outputs
    words: str = ""  # a lead-in, a caption or an answer
    title: str = ""
    notes: list[str] = field(default_factory=list)


def decks() -> dict[str, str]:
    return {lesson.page: deck(lesson) for lesson in course.lessons() if lesson.has_slides}


def deck(lesson: Lesson) -> str:
    *sections, recap = lesson.sections
    slides = [Slide("opening", lesson, notes=[lesson.teaching["demonstrate"]])]
    for section in sections:
        if not section.title.startswith("Optional"):
            slides += _slides(section, lesson)
    points = next(block for block in _blocks(recap.cells[0].source) if block.startswith("- "))
    slides.append(Slide("recap", points, title=recap.title))
    return fill("slides.html", lesson=lesson, slides=slides, markup=markup)


def _slides(section: Section, lesson: Lesson) -> list[Slide]:
    pieces = list(_pieces(section))
    slides: list[Slide] = []
    early_notes: list[str] = []
    for place, piece in enumerate(pieces):
        said = " ".join(slide.words for slide in slides)
        if slide := _slide(piece, pieces[:place], pieces[place + 1 :], said, lesson):
            slide.title = slide.title or section.title
            slide.notes = [] if slides else early_notes
            slides.append(slide)
        elif isinstance(piece, str):
            (slides[-1].notes if slides else early_notes).append(piece)
    return slides


def _slide(
    piece: Piece, before: list[Piece], after: list[Piece], said: str, lesson: Lesson
) -> Slide | None:
    if isinstance(piece, str):
        if piece.startswith("|"):
            return Slide("table", piece, _lead(before, said))
        if piece.startswith(">"):
            return Slide("idea", piece)
        words = _lead([piece], said)
        is_wanted = DEFINES_OR_ASKS.search(words) and not _opens_with_poll(after)
        return Slide("say", None, words) if is_wanted else None
    if piece.quiz:
        return Slide("poll", QUIZZES[piece.quiz], _lead(before, said))
    if piece.exercise:
        exercise, asked = lesson.exercises[piece.exercise], before[-1]
        if isinstance(asked, Cell) and not asked.is_code and _is_for_paper(exercise):
            question = asked.source.partition("\n")[2]
            return Slide("exercise", question, exercise.why, f"Your turn: {exercise.title}")
    if "slide" not in piece.tags:
        return None
    if any(course.stored(output, "explorer") for output in piece.outputs):
        return Slide("explorer", piece.outputs)
    return Slide("output", piece.outputs, _caption(after) or _lead(before, said))


def _pieces(section: Section) -> Iterator[Piece]:
    """An exercise's prose stays in one piece, as a cell."""
    for cell in section.cells:
        if cell.is_code or cell.source.startswith(EXERCISE_HEADING):
            yield cell
        else:
            yield from _blocks(cell.source)


def _blocks(text: str) -> list[str]:
    return [block for block in re.split(r"\n{2,}", text.strip()) if block]


def _is_for_paper(exercise: Exercise) -> bool:
    """Is the answer a value or a sum, which needs nothing from the notebook or another slide?"""
    if exercise.title.startswith("read the "):
        return False
    *answer, _check = ast.parse(exercise.solved.source).body
    names = (node for line in answer for node in ast.walk(line) if isinstance(node, ast.Name))
    return all(isinstance(name.ctx, ast.Store) for name in names) and all(
        isinstance(line, ast.Assign) for line in answer
    )


def _first_seen(pieces: list[Piece]) -> Piece | None:
    """The first piece, passing over code that the class will not see."""
    seen = (p for p in pieces if isinstance(p, str) or not p.is_code or p.tags or p.quiz)
    return next(seen, None)


def _nearest(pieces: list[Piece]) -> str:
    """The first piece that is seen, if it is an ordinary paragraph."""
    first = _first_seen(pieces)
    is_paragraph = isinstance(first, str) and re.match(r"(?!\d\. )[\w*`]", first)
    return str(first) if is_paragraph and first != TO_TRY else ""


def _opens_with_poll(pieces: list[Piece]) -> bool:
    first = _first_seen(pieces)
    return isinstance(first, Cell) and bool(first.quiz)


def _sentences(paragraph: str) -> list[str]:
    return re.split(r"(?<=[a-z\d%)*][.?])\s+(?=[A-Z\d*`]|scikit)", paragraph) if paragraph else []


def _lead(before: list[Piece], said: str) -> str:
    """What sets the scene: the end of the paragraph before, unless a slide has said it."""
    sentences = _sentences(_nearest(before[::-1]))
    kept = [one for one in sentences if one not in said and not ABOUT_CODE.search(one)]
    while kept and (len(" ".join(kept).split()) > LEAD_WORDS or POINTS_BACK.match(kept[0])):
        kept.pop(0)
    return " ".join(kept)


def _caption(after: list[Piece]) -> str:
    """What an output shows: the start of the paragraph after it."""
    kept: list[str] = []
    for sentence in _sentences(_nearest(after)):
        too_long = kept and len(" ".join([*kept, sentence]).split()) > CAPTION_WORDS
        if too_long or ABOUT_CODE.search(sentence) or "explorer" in sentence:
            break
        kept.append(sentence)
    return " ".join(kept)
