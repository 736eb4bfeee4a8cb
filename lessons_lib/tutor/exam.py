"""What an exam's notebook calls. It says how an answer is read, and knows no right answers.

Notebooks that have been handed out call `start` or `Paper`, so their arguments never change.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, TypeAlias

from IPython import get_ipython
from IPython.display import display

from lessons_lib import language
from lessons_lib.language import tr
from lessons_lib.tutor import answer_cells, answers
from lessons_lib.tutor.markup import GREY, ORANGE, PURPLE, box, inline
from lessons_lib.tutor.problems import Choice
from lessons_lib.tutor.rules import Key, Rule
from lessons_lib.words import listed

Options: TypeAlias = Mapping[Any, str] | Sequence[Any]

# docs/stored-formats.md describes these.
RUN_AT = "beyond_accuracy_run_at"
ANSWER_TYPE, ANSWER_VERSION = "application/vnd.beyond-accuracy.answer+json", 1


def start(id: str, lang: str, questions: int, **kinds: Mapping[int, Any]) -> None:
    """Have `%%answer` cells say how they will be read, and `%answers` list them."""
    replies = Replies(Paper(id, lang, **kinds), questions)
    if shell := get_ipython():
        shell.register_magic_function(replies.answer, "cell")
        shell.register_magic_function(replies.answers, "line")
        shell.input_transformers_cleanup.insert(0, _with_header_anywhere)
    with language.using(lang):
        _reply(PURPLE, tr("Ready."), tr("Each answer's cell will now say how it is read."))


def _with_header_anywhere(lines: list[str]) -> list[str]:
    """Marking finds a header on any line. IPython would look only on the first."""
    source = "".join(lines)
    if not (header := answer_cells.HEADER.search(source)):
        return lines
    above, answer = source[: header.start()], source[header.start() :]
    call = f"get_ipython().run_cell_magic('answer', '', {answer!r})\n"
    return [*above.splitlines(keepends=True), call]


@dataclass(frozen=True)
class Paper:
    """The kind of answer that each question takes: an option, a matrix, or else a number."""

    id: str
    lang: str = "en"
    choices: Mapping[int, Options] = field(default_factory=dict)
    matrices: Mapping[int, Sequence[str]] = field(default_factory=dict)  # the classes' names
    asks: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)  # a project's limits

    def read(self, question: int, answer: Any) -> str:
        """The answer in its plainest form, as the teacher's key reads it. Raises `Unreadable`."""
        if limits := self.asks.get(question):
            from lessons_lib.tutor.projects.key import Ask  # slow to import

            return str(Ask("", "", **limits).read(answer)).removesuffix(".0")
        if options := self.choices.get(question):
            return _option_named(answer, options)
        any_answer = (Rule("wrong", ""),)
        if question in self.matrices:
            counts = Key("matrix", any_answer, tuple(self.matrices[question])).read(answer)
            return "[[{}, {}], [{}, {}]]".format(*str(counts).split())
        return str(Key("number", any_answer).read(answer)).removesuffix(".0")

    def answer(self, question: int, answer: Any = ...) -> None:
        """Record an answer in the cell's output, as the notebooks of exam version 1 do."""
        with language.using(self.lang):
            try:
                text = "" if answers.is_blank(answer) else self.read(question, answer)
                reply = (PURPLE, tr("Recorded:"), text) if text else _not_answered()
            except answers.Unreadable as advice:
                text, reply = f"? {answers.shown(answer)}", _unreadable(str(advice))
        shell = get_ipython()
        recorded = {
            "version": ANSWER_VERSION,
            "paper": self.id,
            "question": question,
            "answer": text,
            "source": shell.history_manager.input_hist_raw[-1] if shell else "",
            "time": _now(),
        }
        _reply(*reply, {ANSWER_TYPE: recorded})


@dataclass
class Replies:
    """The replies to a student's cells. Nothing here is marked: only what the cells say is."""

    paper: Paper
    questions: int
    readings: dict[int, str] = field(default_factory=dict)  # of the cells that have been run

    def answer(self, line: str, cell: str) -> None:
        """Say how the answer in this cell will be read when it is marked."""
        bodies = answer_cells.bodies(f"%%answer {line}\n{cell}")
        with language.using(self.paper.lang):
            if not bodies or any(not 1 <= number <= self.questions for number, _ in bodies):
                advice = tr("Give the question's number in the first line, as in `%%answer 1:`.")
                _reply(*_unreadable(advice))
                return
            for number, body in bodies:
                _reply(*self._read(number, body))

    def answers(self, line: str) -> None:
        """List the answers that have been run, and the questions that have not."""
        numbers = range(1, self.questions + 1)
        lines = [f"{n}: {self.readings[n]}" for n in numbers if n in self.readings]
        with language.using(self.paper.lang):
            if not_run := [str(number) for number in numbers if number not in self.readings]:
                lines.append(tr("Not run: {numbers}.", numbers=listed(not_run)))
            lines.append(tr("What each cell says when you save is marked, whether run or not."))
            _reply(GREY, tr("Your answers, as they were last run:"), "\n".join(["", *lines]))

    def _read(self, number: int, body: str) -> tuple[str, str, str]:
        if answers.is_blank(text := answer_cells.answer_in(body)):
            self.readings[number] = tr("Not answered yet.")
            return _not_answered()
        try:
            reading = self.readings[number] = _shortened(self.paper.read(number, text))
        except answers.Unreadable as advice:
            self.readings[number] = tr("That could not be read.")
            return _unreadable(self._value_to_type(number, body) or str(advice))
        return PURPLE, tr("Question {number} is read as:", number=number), reading

    def _value_to_type(self, number: int, body: str) -> str | None:
        """Advice for a cell that holds a variable or other Python, if that gives an answer."""
        *working, last = answer_cells.statements(body)
        if not answer_cells.NAME.search(last):
            return None
        names = dict(get_ipython().user_ns)
        with suppress(Exception):  # It is the student's own code, which may fail in any way.
            exec("\n".join([*working, f"_value = {last}"]), names)
            return tr(
                "Variables and other Python are not run when this is marked. Its value is "
                "`{value}` now. Type that in its place.",
                value=self.paper.read(number, names["_value"]),
            )
        return None


def _option_named(answer: Any, options: Options) -> str:
    """The label of the option that the answer names, whichever of them is the right one."""
    choices = [Choice(question="", why="", options=options, right=id) for id in options]
    judged = {choice.written(choice.right): choice.judge(answer) for choice in choices}
    for judgement in judged.values():
        if judgement.verdict == "unreadable":
            raise answers.Unreadable(judgement.reply)
    return next((label for label, j in judged.items() if j.verdict == "right"), str(answer))


def _shortened(reading: str) -> str:
    with suppress(ValueError):
        return f"{float(reading):.10g}"
    return reading


def _not_answered() -> tuple[str, str, str]:
    return GREY, tr("Not answered yet."), tr("Replace `...` with your answer and run the cell.")


def _unreadable(advice: str) -> tuple[str, str, str]:
    return ORANGE, tr("That could not be read."), advice


def _reply(colour: str, heading: str, text: str, data: dict[str, Any] | None = None) -> None:
    html = box("recorded", colour, f"<b>{heading}</b> {inline(text)}".replace("\n", "<br>"))
    shown = {"text/html": html, "text/plain": f"{heading} {text}"}
    display(shown | (data or {}), metadata={RUN_AT: _now()}, raw=True)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
