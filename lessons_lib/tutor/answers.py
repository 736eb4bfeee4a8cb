"""Reading an answer as people give it: a number or a matrix. naming.py reads a choice."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from lessons_lib import numerals
from lessons_lib.language import tr
from lessons_lib.measures import Confusion
from lessons_lib.measures.confusion import CELLS

UNDEFINED = "undefined"
LABEL = r"(?<![a-z])(tn|fp|fn|tp)s?(?![a-z])"
PLAIN = numerals.FULL_WIDTH | str.maketrans("【】、", "[],")
PREDICTED = r"predict|pred\b|预测"  # in a table's labels
# What parts a matrix's rows, and what parts the cells of a row. Each way is tried in turn.
ROW_BREAK = r"[\[\]{};|\n]"
LAYOUTS = ((ROW_BREAK, ","), (ROW_BREAK, r",\s"), (rf"{ROW_BREAK}|\s/\s", r"[,\s]"))


class Unreadable(Exception):
    """The answer is not of the kind asked for. The message says how to write it."""


def is_blank(answer: Any) -> bool:
    """Is it still `...`, or does it still hold one?"""
    if isinstance(answer, list | tuple):
        return any(map(is_blank, answer))
    return answer is ... or answer is None or (isinstance(answer, str) and not answer.strip(". "))


def shown(value: Any) -> str:
    """A value as a reply quotes it: short, and without numpy's type names."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float):
        return f"{value:.4g}" if abs(value) < 1 else f"{value:.7g}"
    if isinstance(value, list):
        text = f"[{', '.join(map(shown, value[:20]))}]"
    else:
        text = " ".join(repr(value).split())
    return text if len(text) <= 80 else text[:79] + "…"


def number(answer: Any) -> float | str:
    """The number that the answer stands for, or UNDEFINED."""
    if isinstance(answer, tuple) and len(answer) > 1 and isinstance(answer[-1], int | float):
        raise Unreadable(
            tr("In Python a comma splits a number in two. Write 0.25 or 1500, with none.")
        )
    with suppress(ArithmeticError, TypeError, ValueError):
        one = np.asarray(answer).item()
        if not isinstance(one, bool):
            value = numerals.read(one) if isinstance(one, str) else float(one)
            return UNDEFINED if math.isnan(value) else value
    raise Unreadable(tr("Give one number, such as 0.25, 3 or 1 / 4."))


def matrix(answer: Any, names: Sequence[str] = ()) -> str:
    """The counts as "TN FP FN TP". Labels on the cells, or the classes' `names`, outrank places."""
    cells: Any = vars(answer) if isinstance(answer, Confusion) else answer
    with suppress(ArithmeticError, LookupError, TypeError, ValueError):
        if isinstance(cells, str):
            text = cells.translate(PLAIN).lower().strip().rstrip(".。")
            cells = _labelled(text) if re.search(LABEL, text) else _in_rows(text)
        if isinstance(cells, Mapping):
            by_label = {str(label).lower(): count for label, count in cells.items()}
            cells = [by_label[cell] for cell in CELLS]
        grid = np.asarray(cells, dtype=float).reshape(2, 2)
        for axis, labels in enumerate(cells.axes if hasattr(cells, "columns") else ()):
            is_reversed = list(labels) == [1, 0] or _is_positive(labels[0], names)
            grid = np.flip(grid, axis) if is_reversed else grid
        if hasattr(cells, "columns") and re.search(PREDICTED, str(cells.index).lower()):
            grid = grid.T
        return " ".join(f"{count:.15g}" for count in grid.flat)
    raise Unreadable(tr("Give two rows of two counts, such as [[1, 2], [3, 4]]."))


def _labelled(text: str) -> dict[str, float]:
    """Counts that each follow their label, as in "TN = 10 - 6", or each come before it."""
    pieces = [piece.strip(" \t\n,;:={}[]'\"") for piece in re.split(LABEL, text)]
    labels, counts = pieces[1::2], pieces[::2]
    counts.remove("")
    if len(labels) != len(CELLS) or (pieces[0] and pieces[-1]):
        raise ValueError("not one count for each cell")
    listed = (re.sub(r"^and |,? and$", "", count) for count in counts)
    return dict(zip(labels, map(numerals.read, listed), strict=True))


def _in_rows(text: str) -> list[float]:
    """Four counts, in two rows, in one row or in one column."""
    text = re.sub(r"(?s)^(?:np\.)?array\((.*)\)$", r"\1", text)
    if text.startswith("(") and text.endswith(")"):
        text = text.replace("(", "[").replace(")", "]")
    for row_break, cell_break in LAYOUTS:
        lines = (line.strip(", \t\r") for line in re.split(row_break, text))
        rows = [[cell for cell in re.split(cell_break, line) if cell] for line in lines if line]
        if list(map(len, rows)) in ([2, 2], [4], [1, 1, 1, 1]):
            with suppress(ValueError):
                return [numerals.read(cell) for row in rows for cell in row]
    raise ValueError("not four counts")


def _is_positive(label: Any, names: Sequence[str]) -> bool:
    """Does a table's label, such as "actually spam", name the positive class?"""
    known = dict.fromkeys(["negative", "false", "no"], False)
    known |= dict.fromkeys(["positive", "true", "yes"], True)
    known |= {name.casefold(): bool(place) for place, name in enumerate(names)}
    said = [name for name in known if f" {label}".casefold().endswith(f" {name}")]
    return bool(said) and known[max(said, key=len)]
