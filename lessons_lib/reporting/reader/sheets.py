"""A file as rows of text.

An xlsx file has several sheets, and a Parquet file has one. A text file gives a sheet for each
separator that it might use, and the caller picks the one that fits.
"""

import csv
import gzip
import re
import warnings
import zipfile
import zlib
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from io import StringIO
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from lessons_lib.language import tr
from lessons_lib.reporting.reader.wording import NeedsOption, tidy
from lessons_lib.words import sentences

MOST_ROWS, MOST_BYTES, MOST_UNPACKED_BYTES = 20_000_000, 2_000_000_000, 200_000_000
TOP_ROWS, TOP_BYTES = 100, 200_000  # all that is looked at to find the encoding and the header
BLOCK, BLOCK_BYTES = 512, 20_000  # taken at a time: a regular block needs no Python loop
SEPARATORS = ("\t", ";", ",", "|", "，", " ")  # of two that fit equally well, the first wins
XLSX, GZIP, PARQUET = b"PK\x03\x04", b"\x1f\x8b", b"PAR1"  # how each kind of file begins
# Rare in tables, and easily guessed for a few Western names or labels.
LIKE_CP1252 = (
    "cp437 cp850 cp852 cp857 windows-1253 windows-1257 windows-1258 iso-8859-2 iso8859-3 iso8859-4 "
    "iso8859-10 iso8859-13 iso8859-14 iso8859-16 macroman maclatin2 macturkish maciceland "
    "cp720"
)
LIKE_GBK = "cp949 johab cp500"  # easily guessed for Chinese names with a rare character
UNCALCULATED = "=..."  # stands for a formula with no saved result
NO_RESULT = {UNCALCULATED, "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"}
END = "\x1a\x1a"  # put after a text file's last line, so that an open quotation swallows it
Block = tuple[list[str], list[int]]  # some rows' cells in one list, and their lengths


def detect_encoding(data: bytes, unlikely: Iterable[str] = ()) -> str:
    """The likeliest encoding of some text. Valid Unicode is always taken as itself."""
    from bs4 import UnicodeDammit

    never = [*LIKE_GBK.split(), *unlikely]
    read = UnicodeDammit(data or b" ", user_encodings=["utf-8", "gb2312"], exclude_encodings=never)
    return str(read.original_encoding)


def flat(rows: list[list[str]]) -> Block:
    return list(chain.from_iterable(rows)), list(map(len, rows))


def as_text(value: Any) -> str:
    """A value as a cell. The number 3.125 gains a 0, so that its point can't mark thousands."""
    text = "" if value is None else str(value.value if isinstance(value, Enum) else value)
    has_three_decimals = text[-4:-3] == "." and not isinstance(value, str)
    return text + "0" if has_three_decimals and re.fullmatch(r"-?[1-9]\d*\.\d+", text) else text


class Sheet:
    """Rows of cells, which can be read any number of times."""

    name, separator, encoding = "", "", "utf-8"

    def rows(self) -> Iterator[list[str]]:
        raise NotImplementedError

    def top(self) -> list[list[str]]:
        return list(islice(self.rows(), TOP_ROWS))

    def blocks(self, skip: int) -> Generator[Block, None, None]:
        rows = islice(self.rows(), skip, None)
        while block := list(islice(rows, BLOCK)):
            yield flat(block)

    def place(self, number: int) -> str:
        return tr("row {n}", n=number)

    def mismatch(self, message: str) -> ValueError:
        """The error for text that is not as expected, perhaps through a wrong encoding."""
        if self.encoding.lower().startswith("utf") and "\\x" not in message:
            return ValueError(message)
        doubt = tr("The file was read as {encoding}, perhaps wrongly.", encoding=self.encoding)
        return NeedsOption(sentences(message, doubt), "encoding")


@dataclass
class TextSheet(Sheet):
    path: Path
    opener: Any  # `open` or `gzip.open`
    separator: str
    encoding: str

    def split(self, lines: Iterable[str], **how: Any) -> Any:
        if self.separator == " ":  # a space at the end of a line opens no cell
            lines = (line.rstrip() + "\n" for line in lines)
        return csv.reader(lines, delimiter=self.separator, skipinitialspace=True, **how)

    @contextmanager
    def _opened(self) -> Iterator[TextIO]:
        try:  # a byte that the encoding lacks is spelled out, so two labels can never become one
            with self.opener(
                self.path, "rt", encoding=self.encoding, errors="backslashreplace"
            ) as file:
                if file.read(1) != "\ufeff":  # a byte-order mark is no part of the first cell
                    file.seek(0)
                yield file
        except (UnicodeError, LookupError):
            cause = tr("The file can't be read as {encoding!r}.", encoding=self.encoding)
            raise NeedsOption(cause, "encoding") from None

    def top(self) -> list[list[str]]:
        with self._opened() as file:
            return list(islice(self.split(file.readlines(TOP_BYTES)), TOP_ROWS))

    def blocks(self, skip: int) -> Generator[Block, None, None]:
        sign = self.separator
        with self._opened() as file:
            list(islice(self.split(file), skip))
            while text := file.read(BLOCK_BYTES) + file.readline():
                cells = text.replace("\n", f"{sign}\n{sign}").split(sign)
                rows, width = text.count("\n", 0, -1) + 1, text.partition("\n")[0].count(sign) + 1
                is_plain = sign != " " and '"' not in text
                if is_plain and cells[width :: width + 1] == ["\n"] * rows:
                    # Every row is as wide as the first, so splitting gives what csv would, faster.
                    del cells[-1], cells[width :: width + 1]
                    yield cells, [width] * rows
                else:
                    yield flat(list(islice(self.split(chain(StringIO(text), file, [END])), rows)))

    def place(self, number: int) -> str:
        with self._opened() as file:
            reader = self.split(file)
            line = max((reader.line_num for _ in islice(reader, number - 1)), default=0) + 1
        both = tr("row {n} (line {line} in a text editor)", n=number, line=line)
        return super().place(number) if line == number else both


class ExcelSheet(Sheet):
    """The same sheet twice: with its formulas, and with the results that were saved for them."""

    def __init__(self, typed: Any, saved: Any, never_calculated: bool) -> None:
        self.name, self.typed, self.saved = typed.title, typed, saved
        # A script that writes a formula saves no result for it, or saves 0.
        self.unsaved = (None, 0) if never_calculated else (None,)
        typed.reset_dimensions()  # some programs state too small a size
        saved.reset_dimensions()

    def rows(self) -> Iterator[list[str]]:
        results = enumerate(self.saved.rows)  # read only as far as there are formulas
        with _damage_named():
            for number, row in enumerate(self.typed.rows):
                values = [cell.value for cell in row]
                if formulas := [i for i, cell in enumerate(row) if cell.data_type == "f"]:
                    saved = next(cells for at, cells in results if at == number)
                    for i in formulas:
                        unsaved = saved[i].value in self.unsaved and saved[i].data_type != "str"
                        values[i] = UNCALCULATED if unsaved else saved[i].value
                yield list(map(as_text, values))


class Frame(Sheet):
    """A DataFrame of pandas or polars, or a dict of columns. A named index is a column too."""

    def __init__(self, table: Any) -> None:
        if not (isinstance(table, Mapping) or {"shape", "columns"} <= set(dir(table))):
            raise ValueError(f"A {type(table).__name__} is no table. Give a DataFrame or a dict.")
        named = {key: table[key] for key in getattr(table, "columns", table)}
        for key in filter(None, getattr(getattr(table, "index", None), "names", [])):
            named.setdefault(key, table.index.get_level_values(key))
        self.names, self.columns = [tidy(str(key)) for key in named], list(named.values())

    def rows(self) -> Iterator[list[str]]:
        yield self.names
        cells = [map(as_text, column) if np.iterable(column) else () for column in self.columns]
        yield from map(list, zip(*cells, strict=False))

    def place(self, number: int) -> str:
        return tr("position {n}, counting from 0", n=number)


@contextmanager
def open_sheets(path: Path, encoding: str | None = None) -> Iterator[list[Sheet]]:
    """Every way to see the file as rows, once it is known to be within the limits."""
    if not path.is_file():
        raise ValueError(tr("There is no file at {path}. Check its name and folder.", path=path))
    check_size(path.stat().st_size, MOST_BYTES)
    with path.open("rb") as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles that it can't keep
        signature = file.read(4)
        if signature == XLSX:
            yield _excel_sheets(file)
        elif signature == PARQUET:
            yield [_parquet_sheet(path)]
        else:
            yield _text_sheets(path, encoding, gzip.open if signature.startswith(GZIP) else open)


def _text_sheets(path: Path, encoding: str | None, opener: Any) -> list[Sheet]:
    try:
        with opener(path, "rb") as file:
            piece = top = file.read(TOP_BYTES)
            lines = 0
            while piece:
                lines += piece.count(b"\n") or piece.count(b"\r")
                _check_rows(lines - 1)
                check_size(file.tell(), MOST_BYTES)
                piece = file.read(2**20)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise ValueError(tr("The compressed file is damaged. Copy or save it again.")) from None
    if len(top) == TOP_BYTES:  # a cut at an even place by a line's end splits no character
        end = max(top.rfind(b"\n"), top.rfind(b"\r")) + 1
        top = top[: end - end % 2]
    csv.field_size_limit(MOST_BYTES)
    if not encoding:
        encoding = detect_encoding(top, unlikely=LIKE_CP1252.split())
        if "\0" in top[:1000].decode(encoding, "replace"):
            raise NeedsOption(tr("The file is not text. Save it as CSV or xlsx."), "encoding")
    return [TextSheet(path, opener, sign, encoding) for sign in SEPARATORS]


def _parquet_sheet(path: Path) -> Sheet:
    import pandas as pd

    try:
        table = pd.read_parquet(path)
    except ImportError:
        raise ValueError(tr("Parquet needs pyarrow. Install it, or save as CSV.")) from None
    except (ValueError, OSError, NotImplementedError):
        raise ValueError(tr("The Parquet file is damaged. Copy or save it again.")) from None
    _check_rows(len(table))
    return Frame(table)


def _check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise ValueError(tr("The file has over {n:,} rows. Give a random sample.", n=MOST_ROWS))


def check_size(size: int, limit: int = MOST_BYTES) -> None:
    if size > limit:
        cause = tr("The file holds {n:,.0f} MB; the limit is {m:,g}.", n=size / 1e6, m=limit / 1e6)
        raise ValueError(sentences(cause, tr("Save only the label and score columns, as CSV.")))


def _excel_sheets(file: Any) -> list[Sheet]:
    from openpyxl import load_workbook

    with _damage_named():
        archive = zipfile.ZipFile(file)
    check_size(sum(part.file_size for part in archive.infolist()), MOST_UNPACKED_BYTES)
    with _damage_named():
        never_calculated = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
        books = [load_workbook(file, True, data_only=saved).worksheets for saved in (False, True)]
    return [ExcelSheet(typed, saved, never_calculated) for typed, saved in zip(*books, strict=True)]


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl raises errors of many kinds
        raise ValueError(tr("The file is damaged or not xlsx. Save it as CSV or xlsx.")) from error
