"""`check` and `quiz`: a tutor's reply to an answer, and a question that answers itself."""

from dataclasses import dataclass
from typing import Any

from IPython.display import display

from lessons_lib.language import later, tr
from lessons_lib.tutor import bank, markup, record, typos
from lessons_lib.tutor.markup import Paragraph, box, fold, inline
from lessons_lib.tutor.problems import Choice, Problem
from lessons_lib.tutor.rules import Judgement

HEADINGS = {
    "unanswered": (later("Not answered yet."), markup.GREY),
    "unreadable": (later("That could not be read."), markup.GREY),
    "right": (later("Right."), markup.BLUE),
    "mistake": (later("Not yet."), markup.AMBER),
    "wrong": (later("Not right."), markup.ORANGE),
}

typos.explain_from_now_on()


def check(id: str, answer: Any = ..., *, solution: bool = False, strict: bool = False) -> None:
    """Reply to your answer to an exercise. With `solution=True`, show the working too.

    With `strict=True`, any answer but a right one raises AssertionError, as a grader needs.
    """
    problem = bank.fixed(id)
    judgement = problem.judge(answer)
    warning = record.add(record.Attempt.now(id, problem, answer, judgement, helped=solution))
    display(Reply(problem, judgement, solution), metadata=record.as_metadata(id, judgement))
    if warning:
        print(warning)
    if strict and judgement.verdict != "right":
        raise AssertionError(f"The answer to {id!r} is not right.")


@dataclass(frozen=True, repr=False)
class Reply:
    problem: Problem
    judgement: Judgement
    with_solution: bool = False
    in_lesson: bool = True  # and not in practice, which has its own buttons

    def paragraphs(self) -> list[Paragraph]:
        """What is on show, each with its lead."""
        verdict, reply, _ = self.judgement
        said = [(tr(HEADINGS[verdict][0]), reply or self._how_to_answer())]
        if self.with_solution and verdict != "right":
            said.append((tr("Solution."), self.problem.why))
        elif verdict == "wrong" and self.problem.hints:
            said.append((tr("Hint {number}.", number=1), self.problem.hints[0]))
        if verdict == "mistake" and self.in_lesson and self.problem.skill:
            call = f'from lessons_lib import practice; practice("{self.problem.skill}")'
            said.append((tr("Try another."), tr("In a new cell, run `{call}`.", call=call)))
        return said

    def _how_to_answer(self) -> str:
        return tr("Replace `...` with your answer and run the cell.") if self.in_lesson else ""

    def _folded_hints(self) -> str:
        if self.with_solution or self.judgement.verdict in ("right", "unreadable"):
            return ""
        last = tr("Add `solution=True` inside `check(...)` to see the working.")
        shown = int(self.judgement.verdict == "wrong")
        return markup.folded_hints(self.problem.hints, last if self.in_lesson else "", shown)

    def __repr__(self) -> str:
        return markup.as_text(self.paragraphs())

    def _repr_html_(self) -> str:
        verdict, _, mistake = self.judgement
        html = markup.as_html(self.paragraphs()) + self._folded_hints()
        return box("reply", HEADINGS[verdict][1], html, verdict=verdict, mistake=mistake)


def quiz(id: str) -> None:
    """Show a question. Open the option that you believe."""
    problem = bank.fixed(id)
    if not isinstance(problem, Choice):
        raise ValueError(f"{id!r} has no options. Answer it with check({id!r}, your_answer).")
    display(Quiz(problem))


@dataclass(frozen=True, repr=False)
class Quiz:
    """A choice in which each option unfolds to its own reply."""

    problem: Choice

    @property
    def lead(self) -> str:
        return tr("Guess first.") if self.problem.guess else tr("Quiz.")

    def __repr__(self) -> str:
        options = (f"{option.label}. {option.text}" for option in self.problem.offered)
        return "\n".join([f"{self.lead} {self.problem.question}", *options])

    def _repr_html_(self) -> str:
        html = f"<div><b>{self.lead}</b> {inline(self.problem.question)}</div>"
        for option in self.problem.offered:
            verdict, reply, _ = self.problem.judge(option.label)
            lead = tr("Right.") if verdict == "right" else tr("Not this one.")
            html += fold(f"{option.label}. {inline(option.text)}", f"<b>{lead}</b> {inline(reply)}")
        return box("quiz", markup.PURPLE, html)
