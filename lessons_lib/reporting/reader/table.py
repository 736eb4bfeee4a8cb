"""The chosen columns of a file or a DataFrame, as text, with the number of each row."""

import csv
import math
import re
from array import array
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import chain, islice, pairwise, takewhile

import numpy as np
from tqdm import tqdm

from lessons_lib.language import tr
from lessons_lib.measures import inputs
from lessons_lib.reporting.reader.header import NUMBER, Header
from lessons_lib.reporting.reader.sheets import BLOCK, END, Frame, Sheet, TextSheet, as_text, flat
from lessons_lib.reporting.reader.wording import folded, quoted
from lessons_lib.words import sentences

TOTALS = {"total", "totals", "grand total", "sum", "合计", "总计", "合計", "總計"}
BLANK = " \t\xa0\u3000\x1a"  # \x1a ends a file in DOS
PROSE = re.compile(r"\w\W? +\W?\w|[:：]|[一-鿿]{4}|^\s*[*†]")
QUIET = 3  # seconds of reading before progress is shown


@dataclass(frozen=True)
class Column:
    name: str
    blocks: list[str]  # cells joined by NUL, which takes a quarter of the memory of a list of them
    numbers: Sequence[int]  # the row of each cell
    sheet: Sheet

    def __post_init__(self) -> None:
        if sum(block.count("\0") + 1 for block in self.blocks) != len(self.numbers):
            raise self.sheet.mismatch(tr("Column {c.name!r} holds a NUL: it is not text.", c=self))

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(block.split("\0") for block in self.blocks)

    def holds(self, text: str) -> bool:
        return any(text in block for block in self.blocks)

    def index(self, cells: Collection[str]) -> int:
        return next(i for i, cell in enumerate(self) if cell in cells)

    def describe(self, index: int) -> str:
        cell, row = quoted(next(islice(self, index, None))), self.sheet.place(self.numbers[index])
        return tr("Column {name!r} has {cell} in {row}.", name=self.name, cell=cell, row=row)

    def refusal(self, index: int, problem: str) -> ValueError:
        """An error that names the cell and its row."""
        cell = next(islice(self, index, None))
        if folded(cell) == folded(self.name):
            problem = tr("A second table seems to start there. Keep one header and one table.")
        message = sentences(self.describe(index), problem)
        return ValueError(message) if cell.isascii() else self.sheet.mismatch(message)


def read_columns(header: Header, places: Sequence[int]) -> list[Column]:
    """The columns in these places, of which the first holds labels. Blank rows are skipped."""
    sheet, width = header.sheet, len(header.names)
    if isinstance(sheet, Frame):
        return [_frame_column(sheet, place, like=places[0]) for place in places]
    blocks: list[list[str]] = [[] for _ in places]
    numbers, swallowed = array("q"), {}
    for numbered, cells in _cases(header, places):
        if isinstance(sheet, TextSheet) and "\n" in "".join(cells):
            for number, row in _rows(numbered, cells, [width] * len(numbered)).items():
                if len(within := _rows_within(row, sheet)) > 1:
                    swallowed[number] = [folded(each[places[0]]) for each in within]
        for column, place in zip(blocks, places, strict=True):
            column.append("\0".join(cells[place::width]))
        numbers.extend(numbered)
        last_row = cells[-width:]
    if not numbers:
        raise ValueError(tr("There are no rows below the header. Give one row per case."))
    columns = [Column(header.names[p], blocks[i], numbers, sheet) for i, p in enumerate(places)]

    # A quoted cell may run over several lines, but not over lines that are cases.
    labels = set(map(folded, set(columns[0]))) - {""} if swallowed else set()
    unclosed = [n for n, found in swallowed.items() if sum(each in labels for each in found) > 1]
    if unclosed or END in last_row[-1]:
        at = sheet.place(min([*unclosed, numbers[-1]]))
        raise ValueError(tr("A quotation mark in {row} swallows rows below. Remove it.", row=at))
    if TOTALS & {folded(cell).rstrip(":") for cell in last_row} and any(map(_sums, columns[1:2])):
        raise columns[1].refusal(len(numbers) - 1, tr("That row seems to be a total. Remove it."))
    return columns


def _frame_column(frame: Frame, place: int, like: int) -> Column:
    name, given, first = frame.names[place], frame.columns[place], frame.columns[like]
    values = np.asarray(given, dtype=object if isinstance(given, Sequence) else None)
    if values.ndim != 1 or not values.size or len(values) != len(first):
        raise ValueError(f"Column {name!r} has shape {values.shape}. Give one value per case.")
    inputs.same_order(first, given)
    # Python's own values become text more quickly, but a float32 or a date would read differently.
    plain = object if values.dtype.kind in "biuU" or values.dtype == float else values.dtype
    parts = (values[start : start + BLOCK].astype(plain) for start in range(0, len(values), BLOCK))
    return Column(name, ["\0".join(map(as_text, p)) for p in parts], range(len(values)), frame)


def _cases(header: Header, places: Sequence[int]) -> Iterator[tuple[Sequence[int], list[str]]]:
    """A block of cases at a time: their row numbers, and their cells, one for each name."""
    width, start = len(header.names), header.number + 1
    progress = tqdm(desc=tr("Reading..."), unit="", unit_scale=True, delay=QUIET, leave=False)
    with progress, closing(header.sheet.blocks(header.number)) as blocks:
        for (cells, lengths), (_, following) in pairwise(chain(blocks, [flat([])])):
            progress.update(len(lengths))
            numbered: Sequence[int] = range(start, start := start + len(lengths))
            is_regular = set(lengths) == {width} and all(map(str.strip, cells[places[0] :: width]))
            if not (is_regular and following):
                rows = _rows(numbered, cells, lengths)
                rows = {n: row for n, row in rows.items() if "".join(row).strip(BLANK)}
                if not following:
                    _check_no_notes(rows, header, places)
                numbered = list(rows)
                cells, _ = flat([_case(n, row, header, places) for n, row in rows.items()])
            if cells:
                yield numbered, cells


def _check_no_notes(rows: dict[int, list[str]], header: Header, places: Sequence[int]) -> None:
    """Refuse the last rows if they have prose where the first case has none, and no data."""

    def is_data(place: int, cell: str) -> bool:
        recurs = sum(row[place : place + 1] == [cell] for row in header.below) > 1
        return bool(cell.strip() and (recurs or NUMBER.fullmatch(cell.strip())))

    def is_note(number: int) -> bool:
        row, usual = rows[number], dict(enumerate(header.below[0]))
        start = next(i for i, cell in enumerate(row) if cell.strip(BLANK))
        is_prose = PROSE.search(row[start]) and not PROSE.search(usual.get(start, ""))
        return bool(is_prose) and not any(is_data(i, row[i]) for i in places if i < len(row))

    if header.below and (notes := list(takewhile(is_note, reversed(rows)))):
        text = quoted(header.sheet.separator.join(filter(None, rows[notes[-1]])))
        found = {"row": header.sheet.place(notes[-1]), "text": text}
        raise ValueError(tr("Notes lie under the table, from {row}: {text}. Remove them.", **found))


def _rows(numbers: Iterable[int], cells: list[str], lengths: list[int]) -> dict[int, list[str]]:
    rest = iter(cells)
    return {n: list(islice(rest, length)) for n, length in zip(numbers, lengths, strict=True)}


def _case(number: int, row: list[str], header: Header, places: Sequence[int]) -> list[str]:
    """In a text file, a row has a cell for each name, and any more are empty."""
    width, sign = len(header.names), header.sheet.separator
    named = max(i + 1 for i, name in enumerate(header.names) if name or i in places)
    pairs = (sign.join(row[i : i + 2]) for i in places[1:] if len(row) > width)
    has_split_number = any(re.fullmatch(r"-?\d+,\d+%?", pair) for pair in pairs)
    is_ragged = sign and (len(row) < named or "".join(row[width:]).strip())
    if has_split_number or is_ragged:
        found = {"row": header.sheet.place(number), "n": len(row), "text": quoted(sign.join(row))}
        cause = tr("The header has {m} cells but {row} has {n}: {text}.", m=width, **found)
        advice = tr("Give every column a cell, and check quotation marks and decimal commas.")
        raise ValueError(sentences(cause, advice))
    return (row + [""] * width)[:width]


def _rows_within(row: list[str], sheet: TextSheet) -> list[list[str]]:
    """The whole rows that this one would be without its quotation marks."""
    lines = sheet.split(sheet.separator.join(row).split("\n"), quoting=csv.QUOTE_NONE)
    return [cells for cells in lines if len(cells) >= len(row) and not any(cells[len(row) :])]


def _sums(column: Column) -> bool:
    """A row of totals could pass for a case: the labels 0, 0 and 1 add up to 1."""
    with suppress(ValueError):
        *above, last = (float(cell.replace(",", ".").strip("% ") or 0) for cell in column)
        return math.isclose(last, sum(above), rel_tol=0.05)
    return False
