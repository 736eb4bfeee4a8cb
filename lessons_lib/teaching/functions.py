"""Exercises whose answer is a function, which is tried on several inputs."""

import inspect
import io
import warnings
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple

from lessons_lib.teaching.answers import Unreadable, shown
from lessons_lib.teaching.exercises import Exercise, Judgement, close
from lessons_lib.teaching.mistakes import Mistake


class Attempt(NamedTuple):
    value: Any = None
    error: BaseException | None = None
    printed: str = ""

    @property
    def is_number(self) -> bool:
        return isinstance(self.value, Real) and not isinstance(self.value, bool)

    def agrees_with(self, other: "Attempt") -> bool:
        return self.is_number and other.is_number and close(self.value, other.value)


def attempt(function: Callable[..., Any], case: tuple[Any, ...]) -> Attempt:
    """Call the function on a copy of the input, keeping whatever it prints or raises."""
    with redirect_stdout(io.StringIO()) as printed, warnings.catch_warnings(action="ignore"):
        try:
            return Attempt(function(*deepcopy(case)), printed=printed.getvalue())
        except (Exception, SystemExit) as error:
            return Attempt(error=error)


@dataclass(frozen=True, kw_only=True)
class Function(Exercise):
    """`right` and each wrong answer are functions that return a number."""

    cases: Sequence[tuple[Any, ...]]  # smallest first

    def _judge(self, answer: Any) -> Judgement:
        if not callable(answer):
            raise Unreadable(
                "Give `check` the function itself: its name, with no brackets after it."
            )
        attempts = [attempt(answer, case) for case in self.cases]
        if all(tried.value is ... for tried in attempts):
            return Judgement("unanswered")
        for case, tried in zip(self.cases, attempts, strict=True):
            due = attempt(self.right, case)
            if not tried.agrees_with(due):
                return self._explain(case, tried, due, attempts)
        return Judgement("right", self.why)

    def _explain(
        self, case: tuple[Any, ...], tried: Attempt, due: Attempt, attempts: list[Attempt]
    ) -> Judgement:
        given = zip(inspect.signature(self.right).parameters, case, strict=True)
        call = (
            f"With `{', '.join(f'{name}={shown(value)}' for name, value in given)}`, your function"
        )
        if tried.error is not None:
            cause = " ".join(str(tried.error).split())[:120]
            return Judgement("wrong", f"{call} stops with {type(tried.error).__name__}: {cause}")
        if tried.value is None and tried.printed:
            text = "Your function prints its result. Hand it back with `return` instead."
            return Judgement("mistake", text, Mistake.PRINTS_INSTEAD)
        if tried.value is None:
            return Judgement("wrong", f"{call} returns nothing. Is a `return` missing?")
        if not tried.is_number:
            return Judgement("wrong", f"{call} returns {shown(tried.value)}, not one number.")
        text = f"{call} returns {shown(tried.value)}, not {shown(due.value)}."
        for wrong in self.wrong:
            theirs = [attempt(wrong.answer, case) for case in self.cases]
            pairs = zip(attempts, theirs, strict=True)
            if all(a.agrees_with(b) for a, b in pairs if b.is_number and b.value == b.value):
                return Judgement("mistake", f"{text} {wrong.reply}", wrong.mistake)
        return Judgement("wrong", text)
