"""The class list, as a platform exports it or as a teacher types it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from lessons_lib.language import LOCALES
from lessons_lib.reporting.reader import NeedsOption, read_rows
from workbook.assess.headings import header_likeness, heading_of, name_key, role_of, words
from workbook.assess.tables import counted

# The students that platforms add for a teacher to try things with, and Canvas's row of totals.
NOT_STUDENTS = {"studenttest", "teststudent", "zzstudentzzdemo", "zzdemozzstudent"}
NOT_STUDENTS |= {"pointspossible", "puntosposibles", "pointspossibles", "满分"}
TEST_ACCOUNT = re.compile(r"[0-9a-f]{40}|.+_previewuser")  # Canvas's and Blackboard's
FOOTER = re.compile(
    r"\b(totals?|average|students|printed|exported|generated|signature|page \d|end of)\b|"
    r"^(count|mean|sum|gesamt|summe|anzahl|promedio|moyenne)$|"
    r"\D[:：]|[合总小]计|备注|平均|人数|签名|签字|共\s*\d+",
    re.IGNORECASE,
)
# A byte that the encoding lacks, or a sign that no name has.
GARBLED = re.compile(r"\\x[0-9a-f]{2}|[¢-©¬®-³µ¶¹¼-¾÷\ufffd]")
RULE = re.compile(r"[-=_*~`|:+ ]*")  # a line across a table, or the fence round one in Markdown
YEAR = re.compile(r"\b20\d\d\b")
EXPONENT = re.compile(r"\d[.,]\d+[eE]\+\d+")
LONGEST = 12  # words in a name or an id
SHOWN = 6  # names, when a roster is described


class Student(NamedTuple):
    label: str  # the name, with an id if another student has that name too
    name: str
    columns: dict[str, str]  # the roster's names and ids, which a gradebook knows them by
    ids: Sequence[str] = ()
    files: Sequence[str] = ()  # folders and files that the teacher says are theirs
    lang: str = ""


class Roster:
    """Looks students up by a name or an id. Each is given by their label."""

    def __init__(self, students: Iterable[Student]) -> None:
        self.students = list(students)
        self._as_written: dict[str, set[str]] = defaultdict(set)
        self._any_order: dict[str, set[str]] = defaultdict(set)
        self._with_word: dict[str, set[str]] = defaultdict(set)
        self._ids: set[str] = set()
        for student in self.students:
            name = words(student.name)
            orders = ["".join(name[i:] + name[:i]) for i in range(len(name))]
            ids = [name_key(form) for id in student.ids for form in (id, id.partition("@")[0])]
            self._ids.update(ids)
            written = orders if "," in student.name else orders[:1]  # "Li, Wei" goes both ways
            for key in filter(None, (name_key(student.label), *ids, *written)):
                self._as_written[key].add(student.label)
            for key in filter(None, (*ids, *orders)):
                self._any_order[key].add(student.label)
            for word in name:
                self._with_word[word].add(student.label)
        self._id_lengths = {len(number) for id in self._ids for number in re.findall(r"\d{3,}", id)}

    def called(self, name: str) -> set[str]:
        """Those with just this name or id. "Li Wei" is Wei Li only if nobody is Li Wei."""
        return self._as_written.get(name_key(name)) or self.in_any_order(name)

    def in_any_order(self, name: str) -> set[str]:
        return self._any_order.get(name_key(name), set())

    def partly_called(self, name: str) -> set[str]:
        """Those whose name has all these words, as Ana Li's has "ana"."""
        return set.intersection(*[self._with_word[word] for word in words(name)] or [set()])

    def scan(self, text: str, among: Collection[str]) -> tuple[set[str], set[str]]:
        """The longest whole names and ids in a text, and the words that may be someone else's.

        Only the words `among` count. Part of a student's own name is nobody else's beside their
        id, and neither is a number unlike any id beside their name.
        """
        keys: set[str] = set()
        rest: set[str] = set()
        said, start = words(text), 0
        while start < len(said):
            ends = range(min(len(said), start + LONGEST), start, -1)
            end = next((end for end in ends if self.called("".join(said[start:end]))), None)
            piece = said[start : end or start + 1]
            if any(word in among for word in piece):
                (keys if end else rest).add("".join(piece))
            start += len(piece)
        for key in keys:
            if key in self._ids:
                rest -= {word for word in rest if self.called(key) & self._with_word[word]}
            else:
                rest -= {n for n in rest if n.isdigit() and len(n) not in self._id_lengths}
        return keys, rest


def agreed(clues: Iterable[set[str]]) -> set[str]:
    """The students who fit every clue. If clues disagree, it is all whom any of them fits."""
    some = [students for students in clues if students] or [set()]
    return set.intersection(*some) or set.union(*some)


def read_roster(path: Path, encoding: str | None = None) -> list[Student]:
    """Everyone in every sheet and every block of columns, each once."""
    try:
        sheets = read_rows(path, header_likeness, encoding)
        listed = [s for title, rows in sheets.items() for s in _on_sheet(title, rows, sheets)]
        return _told_apart(_each_once(listed))
    except ValueError as error:
        said = error.worded("--encoding") if isinstance(error, NeedsOption) else error
        raise ValueError(f"{path}: {said}") from None


def describe(students: Sequence[Student]) -> str:
    """How many were read, with the names most likely to show a slip: the ends, and accents."""
    accented = [student for student in students if not student.name.isascii()]
    chosen = dict.fromkeys(s.label for s in (students[0], students[-1], *accented, *students))
    shown = list(chosen)[:SHOWN]
    names = "; ".join(student.label for student in students if student.label in shown)
    among = ", among them" if len(students) > SHOWN else ":"
    advice = "\nIf a name is garbled, give the roster's --encoding, such as gbk or cp1252."
    return f"Read {counted(len(students), 'student')}{among} {names}.{advice * bool(accented)}"


def _on_sheet(title: str, rows: list[list[str]], sheets: Iterable[str]) -> Iterator[Student]:
    """The students under a sheet's header, which may be repeated further down."""
    sheet = f" of sheet {title!r}" if title else ""
    header = max(rows, key=header_likeness, default=[])
    if not header_likeness(header):
        is_only_notes = len(list(sheets)) > 1 and not any(_is_like_a_student(row) for row in rows)
        if is_only_notes:
            return
        raise ValueError(
            f"The top{sheet} names no column of names or ids. Put a row above them that says name, "
            "or first name and last name, with id or email beside it if you have those. "
            "If there is one, give the file's --encoding."
        )
    roles, blocks, is_after_gap = set(map(role_of, header)) - {""}, [], False
    headers = {n for n, row in enumerate(rows, start=1) if roles <= set(map(role_of, row))}
    for number, row in enumerate(rows, start=1):
        place, is_above_header = f"Row {number}{sheet}", number + 1 in headers
        is_title = is_after_gap and is_above_header and sum(map(bool, row)) == 1
        if number in headers:
            header, blocks, is_after_gap = row, _blocks(row, place), False
        elif blocks and not is_title:
            unheaded = row[max(i for i, cell in enumerate(header) if cell) + 1 :]
            is_too_long = any(row[len(header) :]) or _is_like_a_student(unheaded)
            if is_too_long and not FOOTER.search(row[0]):
                raise ValueError(f"{place} has more cells than the header. Mend it.")
            for block in blocks:
                student = _student(header[block], row[block])
                if _is_student(student, row[block]):
                    is_set_apart = is_after_gap or is_above_header or YEAR.search(student.name)
                    _check(student, place, needs_id=bool(is_set_apart) and "id" in roles)
                    yield student
            is_after_gap = not any(row)


def _is_like_a_student(row: list[str]) -> bool:
    """A name beside an id, in cells that have no headings."""
    return any(re.search(r"\d\d|@", cell) for cell in row) and sum(map(bool, row)) > 1


def _blocks(header: list[str], place: str) -> list[slice]:
    """A list that is laid out for printing has blocks of the same columns side by side."""
    keys = {i: name_key(heading_of(cell)) for i, cell in enumerate(header) if role_of(cell)}
    first = keys[min(keys)]
    starts = [0, *[i for i, key in keys.items() if key == first][1:], len(header)]
    blocks = [slice(start, end) for start, end in pairwise(starts)]
    each = {tuple(sorted(key for i, key in keys.items() if b.start <= i < b.stop)) for b in blocks}
    roles = [role_of(cell) for cell in header[blocks[0]] if role_of(cell)]
    is_two_lists = "name" in roles and "id" in roles and roles == 2 * roles[: len(roles) // 2]
    if len(each) > 1 or len(set(min(each))) < len(min(each)) or is_two_lists:
        raise ValueError(f"{place} repeats some headings. Keep one column of each, or one list.")
    return blocks


def _student(header: list[str], row: list[str]) -> Student:
    cells: dict[str, list[str]] = defaultdict(list)
    columns = {}
    for heading, cell in zip(header, [*row, *[""] * len(header)], strict=False):
        if role_of(heading) == "id":  # pandas saves whole numbers so, in a column with a gap
            cell = re.sub(r"^(\d+)\.0$", r"\1", cell)
        cells[role_of(heading)] += [cell] if cell else []
        if role_of(heading) not in ("", "files", "lang"):
            columns[heading_of(heading)] = cell
    ids = [id for id in cells["id"] if name_key(id) not in ("", "na", "nan")]
    name = _name(*("".join(cells[role][:1]) for role in ("first", "name", "last")))
    name = name or "".join(ids[:1]).lstrip("#")  # Brightspace puts a # before each id
    files = [file.strip(" /'") for cell in cells["files"] for file in cell.split("|")]
    return Student(name, name, columns, ids, files, "".join(cells["lang"]).lower())


def _name(first: str, name: str, last: str) -> str:
    """Beside one part of a name, a column such as `Name` or `Nombre` is the other part."""
    if not (first and last):
        if name != first + last and set(words(first + last)) < set(words(name)):
            return name
        first, last = (first, name) if first else (name, last)
    return last + first if re.fullmatch("[一-鿿]+", last + first) else f"{first} {last}".strip()


def _is_student(student: Student, row: list[str]) -> bool:
    """An empty row, a platform's own row and a footer are not students."""
    is_for_testing = any(map(TEST_ACCOUNT.fullmatch, student.ids))
    is_blank = RULE.fullmatch("".join([student.name, *student.ids]))
    if is_blank or name_key(student.name) in NOT_STUDENTS or is_for_testing:
        return False
    has_letters = any(map(str.isalpha, student.name))
    said = [student.name, *student.ids[:1]] if has_letters else row[:1]
    return not any(FOOTER.search(text) and "@" not in text for text in said)


def _check(student: Student, place: str, needs_id: bool) -> None:
    if student.lang not in ("", *LOCALES):
        raise ValueError(f"{place}: lang must be {' or '.join(LOCALES)}.")
    if GARBLED.search(student.name):
        raise NeedsOption(f"{place} has a name that seems garbled: {student.name}.", "encoding")
    if rounded := next(filter(EXPONENT.fullmatch, student.ids), None):
        raise ValueError(
            f"{place} has the id {rounded}, which a spreadsheet has rounded. Export the list "
            "again, and use it unopened or keep its ids as text."
        )
    if needs_id and (not student.ids or " " in student.ids[0] and student.name == student.ids[0]):
        raise ValueError(
            f"{place} has {student.name!r}, which has no id and seems to be a note. "
            "Remove it, or give it an id if it is a student."
        )


def _each_once(listed: list[Student]) -> list[Student]:
    """A student may be listed twice, as in two sections. Only the same ids can show that."""
    if not listed:
        raise ValueError("There are no students under a header, such as name and id.")
    headings = list(listed[0].columns)
    students: dict[object, Student] = {}
    for number, student in enumerate(listed):
        cells = {name_key(heading): cell for heading, cell in student.columns.items()}
        if cells.keys() != set(map(name_key, headings)):
            raise ValueError(
                f"{listed[0].name} is under {', '.join(headings)}, but {student.name} is under "
                f"{', '.join(student.columns)}. Give every sheet the same headings, or keep one."
            )
        first = students.setdefault(
            frozenset(student.ids) or number,
            student._replace(columns={heading: cells[name_key(heading)] for heading in headings}),
        )
        if name_key(first.name) != name_key(student.name):
            raise ValueError(f"{first.name} and {student.name} have the same id. Correct one.")
    return list(students.values())


def _told_apart(students: list[Student]) -> list[Student]:
    names = Counter(name_key(student.name) for student in students)
    students = [
        s._replace(label=f"{s.name} ({s.ids[0]})") if names[name_key(s.name)] > 1 and s.ids else s
        for s in students
    ]
    [(label, times)] = Counter(student.label.casefold() for student in students).most_common(1)
    if times > 1:
        raise ValueError(f"It has {label!r} twice. Remove one, or give each an id of their own.")
    return students
