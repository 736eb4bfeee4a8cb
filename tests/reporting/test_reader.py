"""One set of twelve cases, saved in many ways. Each is read exactly, or refused with the cause."""

import csv
import enum
import gzip
import re
import sys
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons_lib import read_predictions
from lessons_lib.reporting import reader
from lessons_lib.reporting.reader import sheets
from lessons_lib.reporting.reader.header import find_header

ACTUAL = [True, False, True, True, False, False, True, False, False, False, False, True]
SCORES = [0.95, 0.85, 0.8, 0.65, 0.6, 0.5, 0.5, 0.35, 0.3, 0.2, 0.15, 0.1]
ROWS = [["yes" if y else "no", p] for y, p in zip(ACTUAL, SCORES, strict=True)]


def text(header="y,p", row="{y},{p}", *, labels=("no", "yes"), number=str, end="\n"):
    cases = enumerate(zip(ACTUAL, SCORES, strict=True), 1)
    return end.join(
        [header, *(row.format(i=i, y=labels[y], p=number(p)) for i, (y, p) in cases), ""]
    )


def commas(number):
    return str(number).replace(".", ",")


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "mine.csv"
        if isinstance(content, openpyxl.Workbook):
            content.save(path := path.with_suffix(".xlsx"))
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_predictions(path, **{"label": "y", "score": "p", "positive": "yes"} | options)

    return read


def assert_exact(predictions):
    assert predictions.actual.tolist() == ACTUAL
    assert [scores.tolist() for scores in predictions.scores.values()] == [SCORES]


def offered(path):
    """The columns that the form offers."""
    with sheets.open_sheets(path) as ways:
        return find_header(ways).names


def workbook(**contents):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in contents.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


LAYOUTS = {
    "clean": text(),
    "Windows line ends": text(end="\r\n"),
    "old Mac line ends": text(end="\r"),
    "doubled line ends": text(end="\r\r\n"),
    "byte-order mark before a quoted name": "\ufeff" + text('"y","p"'),
    "tabs": text("y\tp", "{y}\t{p}"),
    "bars": text("y|p", "{y}|{p}"),
    "full-width commas": text("y，p", "{y}，{p}"),
    "aligned with spaces": text("  y     p", "{y:>4}  {p} "),
    "semicolons and decimal commas": text("y;p", "{y};{p}", number=commas),
    "Excel's separator line": "sep=;\n" + text("y;p", "{y};{p}", number=commas),
    "quoted decimal commas": text(row='{y},"{p}"', number=commas),
    "percentages": text(number=lambda p: f"{p:.0%}"),
    "French percentages": text("y;p", "{y};{p}\u202f%", number=lambda p: commas(f"{100 * p:.1f}")),
    "exponents": text(number="{:.2E}".format),
    "exponents with commas": text("y;p", "{y};{p}", number=lambda p: commas(f"{p:.2E}")),
    "a title": "Clinic results, May\nModel:,y\n\n" + text(),
    "a title that has the names": "y against p\n" + text(),
    "notes above rows that all have spaces": "My first try\nRun on Monday\nBy a friend\n"
    + text("when,y,p", "1 May,{y},{p}"),
    "semicolons in every note": text("y,p,note", "{y},{p},a; b"),
    "blank rows": text(end="\n , \n\n"),
    "stray spaces and case": text(" Y , P\xa0", " {y}\xa0, {p} ", labels=("No", "YES")),
    "a comma at each line's end": text(row="{y},{p},"),
    "a comma at the header's end": text("y,p,"),
    "numpy's savetxt": text("# y p other", "{y} {p} 0.5"),
    "numpy's savetxt with commas": text("# y,p"),
    "a column called #": text("# y p", "{i} {y} {p}"),
    "total as a value": text("surgery,y,p", "total,{y},{p}"),
    "lines with commas in a cell": text(
        "y,p,note", '{y},{p},"Sent\nMonday, May 14, 2001\na, b, c"'
    ),
    "gaps in other columns": text("a,y,b,p", ",{y},NA,{p}"),
    "repeated names elsewhere": text("x,y,x,p", "1,{y},2,{p}"),
    "a name that differs only in case": text("y,P,p", "{y},7,{p}"),
    "quoted line breaks": text("note,y,p", '"a,\n""b""",{y},{p}'),
    "a quoted line break beside semicolons": text("note;y;p", '"a\nb";{y};{p}'),
    "a very long cell": text("y,p,note", "{y},{p}," + "x" * 140_000),
    "R's write.csv": text('"","y","p"', '"{i}","{y}",{p}'),
    "R's write.table": text('"y" "p"', '"{i}" "{y}" {p}'),
    "R's write.table with tabs": text("y\tp", "{i}\t{y}\t{p}"),
    "R's write.table with commas": text('"y","p"', '"{i}","{y}",{p}'),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_file_as_people_save_it_is_read_exactly(read, tmp_path, layout):
    assert_exact(read(gzip.compress(LAYOUTS[layout].encode())))
    assert_exact(read(LAYOUTS[layout]))
    assert {"y", "p"} <= {name.lower().strip("# ") for name in offered(tmp_path / "mine.csv")}


@pytest.mark.parametrize(
    ("labels", "positive"),
    [
        (("FALSE", "TRUE"), True),
        (("0.0", "1.0"), 1),
        (("0", "1"), "1.0"),
        (("-1", "+1"), "1"),
        (("1", "−1"), -1),
        (("2", "4"), "4"),
        (("0.000000000000000000e+00", "1.000000000000000000e+00"), 1),
        (("None", "Severe"), "severe"),
        (("Severe", "None"), "None"),
        (("-", "+"), "+"),
        (("EU", "NA"), "NA"),
        (("良性", "恶性"), "恶性"),
        (("❌❌", "✅✅"), "✅✅"),
    ],
)
def test_labels(read, labels, positive):
    predictions = read(text(labels=labels), positive=positive)
    assert_exact(predictions)
    assert predictions.sweep.counts.names == labels


@pytest.mark.parametrize(
    ("encoding", "y", "p", "labels"),
    [
        ("gbk", "诊断结果", "预测概率", ("良性", "恶性")),
        ("gbk", "y", "p", ("否", "是")),
        ("gbk", "y", "p", ("阴性", "阳性")),
        ("gbk", "y", "p", ("正常", "spam")),
        ("cp1252", "y", "p", ("no", "sí")),
        ("cp1252", "résultat", "probabilité", ("bénin", "malin")),
        ("utf-8", "y", "p", ("нет", "да")),
        ("utf-8", "y", "p", ("όχι", "ναι")),
        ("utf-16", "y", "p", ("no", "yes")),
        ("utf-16", "诊断结果", "预测概率", ("良性", "恶性")),
    ],
)
def test_encodings_need_no_option(read, encoding, y, p, labels):
    content = text(f"{y}\t{p}", "{y}\t{p}", labels=labels, end="\r\n").encode(encoding)
    assert_exact(read(content, label=y, score=p, positive=labels[1]))


@pytest.mark.parametrize("saved_as", ["gbk", "big5", "shift_jis", "utf-8"])
@pytest.mark.parametrize("read_as", [None, "gbk", "big5", "cp932", "cp1252", "cp874", "utf-8"])
def test_a_wrong_encoding_gives_the_right_result_or_points_to_the_option(read, saved_as, read_as):
    content = text(labels=("陰性", "陽性")).encode(saved_as)
    try:
        assert_exact(read(content, positive="陽性", encoding=read_as))
    except reader.NeedsOption as refusal:
        assert refusal.option == "encoding"
    assert_exact(read(content, positive="陽性", encoding=saved_as))


@pytest.mark.parametrize("padding", range(3))
def test_utf8_is_read_wherever_its_first_accent_falls(read, padding):
    for filler in ("no,0.1,x\n" * 30_000, "no,0.1,是\n" * 30_000):
        predictions = read("y,p,note" + " " * padding + f"\n{filler}sí,0.9,\n", positive="sí")
        assert predictions.names == ("no", "sí")


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,234.5", "999"], [1234.5, 999]),
        (["1,234", "2.5"], [1234, 2.5]),
        (["1,234", "2,5"], [1.234, 2.5]),
        (["1.234", "2,5"], [1234, 2.5]),
        (["1,234,567", "8"], [1234567, 8]),
        (["1 234,5", "−3"], [1234.5, -3]),
        (["1.234", "5.678"], [1.234, 5.678]),
        (["0,125", "0,5"], [0.125, 0.5]),
        (["0", "57%"], [0, 0.57]),
        (["0.30000000000000004", "0.3"], [0.1 + 0.2, 0.3]),
    ],
)
def test_one_cell_settles_how_a_column_writes_numbers(read, cells, numbers):
    content = "y;p\nyes;{}\nno;{}".format(*cells)
    assert read(content, encoding="utf-8").scores["p"].tolist() == numbers


REFUSALS = {
    "unknown column": (text("y,risk"), "no column 'p'. Choose from 'y', 'risk'"),
    "unknown column below a title": (
        "Results\n\n" + text("a;b", "{y};{p}"),
        "Choose from 'a', 'b'",
    ),
    "unknown class": (text(labels=("well", "ill")), r"'well' \(7\), 'ill' \(5\)"),
    "third label": (text() + "unsure,0.4", "'unsure' in row 14. That is a third label"),
    "third label in the first row": (text("y,p\nmaybe,0.4"), "'maybe' in row 2"),
    "an id as the label": (
        text(row="{i},{p}"),
        "'3' in row 4. That is a third.*'6' .1., \\.\\.\\.",
    ),
    "word": (text() + "\n\nno,low", "'low' in row 16. That is not a number"),
    "row after line breaks": (
        text("y,p,note", '{y},{p},"a\nb"') + "no,low,",
        r"row 14 \(line 26 in a text editor\)",
    ),
    "both probabilities": ('y,p\nyes,"[0.2,0.8]"', "probability of the positive class"),
    "infinity": (text() + "no,-inf", "'-inf' in row 14. That is not finite"),
    "second table": (text() + "\n" + text(), "'y' in row 15. A second table"),
    "second table after a short first": ("y,p\nyes,\n" + text(), "'y' in row 3. A second"),
    "totals": (text("id,y,p", "{i},{y},{p}") + "Total,,6.1", "'6.1' in row 14.*total"),
    "totals named last": (
        text("y,p,id", "{y},{p},{i}") + "yes,6.1,Total",
        "'6.1' in row 14.*total",
    ),
    "scores as labels": (text(row="{p},{i}"), "If these are scores"),
    "an underscore in a score": (text() + "no,0_2", "'0_2' in row 14. That is not a number"),
    "same name twice": (text("y,p,p", "{y},{p},0"), "Several columns are called 'p'"),
    "unquoted decimal commas": (text(number=commas), "row 2 has 3: 'yes,0,95'.*decimal commas"),
    "unquoted decimal commas after an id": (
        text("id,y,p,note", "{i},{y},{p},x", number=commas),
        "'1,yes,0,95,x'.*decimal commas",
    ),
    "one unquoted decimal comma": (text("y,p,note", "{y},{p},") + "no,0,4,", "row 14 has 4"),
    "a cell too many": (text() + "no,0.4,0.7", "2 cells but row 14 has 3"),
    "an unclosed quote": (text('y,p,note\nno,0.1,"big'), "quotation mark in row 2"),
    "two stray quotes": (text("y,p,note", '{y},{p},"a'), "quotation mark in row 2"),
    "quotes that pair up": (
        text("y\tp\tn", "{y}\t{p}\tx") + 'no\t0.1\t"Free\nyes\t0.2\t15"\n',
        "quotation mark in row 14",
    ),
    "quotes in a first column": (text("n,y,p", "x,{y},{p}") + '"a,no,0.1\nb",no,0.2', "quotation"),
    "a cell too few": (text("y,age,p,q", "{y},40,{p},0.5") + "no,0.1,0.9", "4 cells but row 14"),
    "a gap between spaces": (text("y a p q", "{y} 40 {p} 0.5") + "no  0.1 0.9", "row 14 has 3"),
    "Weka's text": (text("y error p", "{y} + {p} ") + "no    0.9 \n", "row 14 has 2"),
    "a NUL": (text() + "no,0.1\0" + "\nno,0.2" * 50, "not text"),
    "percentages and fractions": (
        text() + "no,95%",
        "'0.95' in row 2.*'95%' in row 14.*percentages",
    ),
    "points and commas": (text() + 'no,"0,4"', "'0.95' in row 2.*'0,4' in row 14.*not both"),
    "1,234": ('y,p\nyes,"1,234"\nno,"2,500"', "'1,234' in row 2.*decimals or for thousands"),
    "1.200 beside 850": ("y;p\nno;850\nyes;1.200", "'1.200' in row 3.*thousands"),
    "one class": ("y,p\nyes,0.1\nyes,0.2", "Every complete row is 'yes'"),
    "no scores": (text(row="{y},"), "Every row has a missing value.*'p'"),
    "no labels": (text(row=",{p}"), r"'y' holds '' \(12\)"),
    "only a header": ("y,p\n", "no rows below the header"),
    "empty": ("", "nothing in the first 100 rows"),
    "binary": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "Save it as CSV or xlsx"),
    "a note": (text() + "\nSource: the clinic", "Notes lie under the table, from row 15"),
    "notes with empty cells": (
        text("id,y,p", "{i},{y},{p}") + "Checked in May,,\n* by hand,,",
        "Notes .* row 14: 'Checked in May'",
    ),
    "a note with a comma": (text() + "Made in May, by hand", "Notes .* row 14"),
    "a note in Chinese": (text() + "注：模拟数据,", "Notes .* row 14"),
    "damaged gzip": (gzip.compress(text().encode())[:-9], "compressed file is damaged"),
    "damaged xlsx": (b"PK\x03\x04 and no more", "damaged"),
}


@pytest.mark.parametrize("drop_missing", [False, True])
@pytest.mark.parametrize("case", REFUSALS)
def test_what_is_unclear_is_refused_with_its_cause(read, case, drop_missing):
    content, message = REFUSALS[case]
    with pytest.raises(ValueError, match=message):
        read(content, drop_missing=drop_missing)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"score": None}, "one to eight columns"),
        ({"score": list("pqrstuvwx")}, "one to eight columns"),
        ({"predicted": "q"}, "one to eight columns"),
        ({"confidence": "q"}, "goes with one column of predicted"),
        ({"score": ["p", "P"]}, "named twice"),
        ({"encoding": "klingon"}, "read as 'klingon'"),
        ({"encoding": "utf-16"}, "read as 'utf-16'.*encoding="),
        ({"sheet": "May"}, "no sheet 'May'"),
    ],
)
def test_bad_options(read, options, message):
    with pytest.raises(ValueError, match=message):
        read(text(), **options)


@pytest.mark.parametrize(
    "gap", ["no,", "no,NA", "no,nan", "no,None", ",0.4", "N/A,0.4", "no,#NULL!", ".a,0.4", "no,.z"]
)
def test_a_gap_is_refused_unless_dropped(read, gap):
    content = f"{text()}{gap}\n{gap}\n"
    with pytest.raises(ValueError, match="2 of the 14 rows.*row 14.*drop_missing=True"):
        read(content)
    assert_exact(predictions := read(content, drop_missing=True))
    assert predictions.dropped == 2


def test_two_scores_stay_paired_when_rows_are_dropped(read):
    content = "y,p,q\nyes,0.9,\nyes,0.8,0.7\nno,,0.6\nno,0.1,0.2\n"
    predictions = read(content, score=["q", "p"], drop_missing=True)
    assert [(k, v.tolist()) for k, v in predictions.scores.items()] == [
        ("q", [0.7, 0.2]),
        ("p", [0.8, 0.1]),
    ]
    assert repr(predictions) == (
        "<Predictions for 2 cases, 1 of them 'yes'; scores 'q', 'p'; 2 left out>"
    )


@pytest.mark.parametrize(
    "rows",
    [
        "yes,1e-05,a\nno,0.3,b\nyes,0.9,c",
        "yes,NA,a\nno,0.3,b\nyes,0.9,c",
        "yes,no,a\nno,no,b\nyes,yes,3",
    ],
)
def test_the_form_never_offers_a_case_as_the_header(tmp_path, rows):
    (tmp_path / "mine.csv").write_text(f"y,p,note\n{rows}")
    assert offered(tmp_path / "mine.csv") == ["y", "p", "note"]


@pytest.mark.parametrize(
    ("content", "label", "said", "positive"),
    [
        ("0.05,0\n0.9,1\n0.8,1\n0.7,0", "1", {"score": "0.9"}, 1),
        ("0.05,0\n0.9,1\n0.8,1\n0.7,0", "y", {"score": "p"}, 1),
        ("P1,rare,0.9\nP2,no,0.4\nP3,no,0.2", "rare", {"score": "0.9"}, "no"),
        ("yes;87\nno;12\nyes;50\nno;60", "yes", {"score": "87"}, "yes"),
        ("yes,no\nyes,yes\nno,no\nno,yes", "yes", {"predicted": "no"}, "yes"),
        ("Results\n\nyes 0.9\nno 0.3\nyes 0.2", "yes", {"score": "0.9"}, "yes"),
    ],
)
def test_a_file_with_no_header_is_refused(read, tmp_path, content, label, said, positive):
    with pytest.raises(ValueError, match="no header"):
        read(content, label=label, positive=positive, **{"score": None} | said)
    with pytest.raises(ValueError, match="no header"):
        offered(tmp_path / "mine.csv")


def test_a_name_may_be_a_class_or_a_whole_number(read, tmp_path):
    assert_exact(read(text("yes,p"), label="yes"))
    assert offered(tmp_path / "mine.csv") == ["yes", "p"]
    assert_exact(read(text("y,0,1", "{y},0,{p}"), score="1"))
    assert offered(tmp_path / "mine.csv") == ["y", "0", "1"]


def test_rows_keep_their_numbers_and_order_through_a_long_file(read):
    rows = [f"{'yes' if i % 3 else 'no'},{i / 1000}" for i in range(1000)]
    lines = ["y,p", *rows[:300], *[""] * 600, *rows[300:]]
    predictions = read("\n".join(lines))
    assert predictions.scores["p"].tolist() == [i / 1000 for i in range(1000)]
    assert predictions.actual.tolist() == [i % 3 > 0 for i in range(1000)]
    with pytest.raises(ValueError, match="'low' in row 1602. "):
        read("\n".join([*lines, "no,low", *[""] * 600]))


def test_predicted_labels(read):
    cm = read("y,g\nyes,YES\nyes,no\nyes,No\nno,no", score=None, predicted="g").confusion
    assert (cm.tp, cm.fn, cm.fp, cm.tn, cm.names) == (1, 2, 0, 1, ("no", "yes"))
    with pytest.raises(ValueError, match="'y' holds 'yes'.*'no'.*'g' holds '1'.*'0'"):
        read("y,g\nyes,1\nno,0", score=None, predicted="g")


def test_xlsx_is_read_from_the_sheet_that_has_the_columns(read):
    rows = [["Results"], [], [None, "y", "p"], *([None, *row] for row in ROWS)]
    rows[5][2], rows[6] = " 0.8", [*rows[6], None, "a note in the margin"]
    assert_exact(read(workbook(Notes=[["Read me"]], Empty=[], Data=rows)))


def test_xlsx_with_two_sheets_that_fit_needs_a_choice(read):
    book = workbook(Train=[["y", "p"], *ROWS[:4]], Test=[["y", "p"], *ROWS])
    with pytest.raises(ValueError, match="sheets 'Train', 'Test'.*sheet="):
        read(book)
    assert_exact(read(book, sheet="test"))


def test_xlsx_rows_are_numbered_as_in_the_spreadsheet(read):
    with pytest.raises(ValueError, match="'low' in row 17"):
        read(workbook(Data=[[], ["y", "p"], *ROWS, [], [], ["no", "low"]]))


def rewritten(path, *changes):
    """The bytes of an xlsx file, as another program would have written it."""
    copy = path.with_name("copy.xlsx")
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(copy, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for pattern, replacement in changes:
                part = re.sub(pattern, replacement, part)
            new.writestr(name, part)
    return copy.read_bytes()


def test_xlsx_formulas_count_only_once_calculated(read, tmp_path):
    book = workbook(Data=[["y", "p"], *([y, f"={p}"] for y, p in ROWS)])
    with pytest.raises(ValueError, match="row 2.*formula has no saved result"):
        read(book, drop_missing=True)
    path, formula = tmp_path / "mine.xlsx", rb"<f>([^<]*)</f><v ?(/>|></v>)"
    with pytest.raises(ValueError, match="formula has no saved result"):
        read(rewritten(path, (formula, rb"<f>\1</f><v>0</v>")))
    calculated = (formula, rb"<f>\1</f><v>\1</v>"), (b'fullCalcOnLoad="1"', b"")
    assert_exact(read(rewritten(path, *calculated, (b'ref="A1:B13"', b'ref="A1:B3"'))))
    blank = rb'<c r="B2"><f>.*?</c>', b'<c r="B2" t="str"><f>""</f><v></v></c>'
    assert read(rewritten(path, *calculated, blank), drop_missing=True).dropped == 1


@pytest.mark.parametrize(
    ("limit", "content", "message"),
    [
        ("MOST_ROWS", text(), "over 10 rows"),
        ("MOST_ROWS", text(end="\r"), "over 10 rows"),
        ("MOST_ROWS", gzip.compress(text().encode()), "over 10 rows"),
        ("MOST_BYTES", text(), "MB; the limit"),
        ("MOST_UNPACKED_BYTES", workbook(Data=ROWS), "MB; the limit"),
    ],
    ids=["rows", "Mac rows", "gzip", "bytes", "xlsx"],
)
def test_limits(read, monkeypatch, limit, content, message):
    assert sheets.MOST_ROWS >= 10_000_000
    monkeypatch.setattr(sheets, limit, 10)
    with pytest.raises(ValueError, match=message):
        read(content)


def test_only_a_long_file_shows_progress(read, monkeypatch, capsys):
    read(text())
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr("lessons_lib.reporting.reader.table.QUIET", 0)
    assert_exact(read(text()))
    assert "Reading" in capsys.readouterr().err


@given(
    cases=st.lists(
        st.tuples(st.text(' ,;|\t"\n\rab1é好'), st.booleans(), st.floats(-1e300, 1e300))
    ),
    separator=st.sampled_from(",;\t|"),
    number=st.sampled_from([str, commas]),
)
def test_whatever_the_csv_module_writes_is_read_back(tmp_path_factory, cases, separator, number):
    cases = [*cases, ("", True, 0.5), ("", False, 0.25)]
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [(note, y, number(p)) for note, y, p in cases]
        csv.writer(file, delimiter=separator).writerows([("note", "y", "p"), *rows])
    predictions = read_predictions(path, label="y", score="p", positive=True)
    assert predictions.actual.tolist() == [y for _, y, _ in cases]
    assert np.array_equal(predictions.scores["p"], [p for _, _, p in cases])


def test_a_wrong_separator_is_tried_on_only_the_top_of_a_file(read, tmp_path):
    rows = 'no,0.1,x\nyes,0.9,"ends in a space "\n' + f"no,0.2,{'word ' * 20_000}\n" * 120
    assert len(read(f"y,p,note\n{rows}").actual) == 122
    with sheets.open_sheets(tmp_path / "mine.csv") as ways:
        assert all(sum(map(len, way.top())) < 100_000 for way in ways)


def test_xlsx_numbers_are_never_in_doubt_but_text_can_be(read):
    numbers = workbook(Data=[["y", "p"], ["yes", 3.125], ["no", -1.234], ["no", 2]])
    assert read(numbers).scores["p"].tolist() == [3.125, -1.234, 2]
    with pytest.raises(ValueError, match="thousands"):
        read(workbook(Data=[["y", "p"], ["yes", "1.200"], ["no", "850"]]))


@pytest.mark.parametrize("cell", ["=0", "#DIV/0!"])
def test_a_formula_without_a_value_is_no_class(read, cell):
    with pytest.raises(ValueError, match="row 3.*formula"):
        read(workbook(Data=[["y", "p"], ["yes", 0.9], [cell, 0.2]]))


@pytest.mark.parametrize("word", ["null", "NA", "?", ""])
def test_a_whole_class_is_never_dropped_as_missing(read, word):
    rows = f"yes,yes\n{word},yes\nyes,{word}\nyes,yes"
    for content in (f"y,g\n{rows}", f"y,g\nno,yes\nyes,{word}\nyes,yes"):
        with pytest.raises(ValueError, match="missing value or a class"):
            read(content, score=None, predicted="g", drop_missing=True)


def test_three_classes_point_to_one_against_the_rest(read, explained):
    explained["multiclass"] = "42"
    with pytest.raises(ValueError, match="one class against the rest.*lesson 42"):
        read("y,p\n" + "1,0.9\n2,0.5\n3,0.1\n" * 5, positive=3)


def confidences(labels):
    """As Weka and PyCaret save them."""
    cases = zip(ACTUAL, SCORES, strict=True)
    rows = [f"{labels[y]},{labels[p >= 0.55]},{p if p >= 0.55 else 1 - p:.2f}" for y, p in cases]
    return "\n".join(["y,guess,p", *rows])


@pytest.mark.parametrize("labels", [("0", "1"), ("1:no", "2:yes")])
def test_confidence_in_the_predicted_class_is_no_score(read, labels):
    with pytest.raises(reader.NeedsOption, match="'p'.*'guess'") as refusal:
        read(confidences(labels), positive=labels[1])
    assert refusal.value.option == "confidence"
    options = {"score": None, "predicted": "guess", "confidence": "p", "positive": labels[1]}
    predictions = read(confidences(labels), **options)
    assert predictions.scores["p"] == pytest.approx(SCORES)
    assert (predictions.scores["p"] >= 0.5).tolist() == [p >= 0.55 for p in SCORES]
    assert predictions.sweep.at(0.1).fn == 0
    with pytest.raises(ValueError, match="from 0 to 1"):
        read(confidences(labels).replace("0.95", "95"), **options)


def test_a_confidence_out_of_100_is_no_score_either(read):
    with pytest.raises(ValueError, match="seems to be the confidence"):
        read("y,guess,p\nyes,yes,90\nno,yes,55\nyes,no,60\nno,no,95")
    assert read("y,guess,p\nyes,yes,90\nno,yes,80\nyes,no,70\nno,no,60").sweep.auc == 0.75


def test_high_scores_that_agree_with_their_predictions_are_scores(read):
    content = "y,guess,p\nyes,yes,0.9\nno,yes,0.8\nyes,no,0.7\nno,no,0.6"
    assert read(content).sweep.auc == 0.75


@pytest.mark.parametrize(
    ("name", "waits"),
    [
        *[(n, True) for n in ["id", "ID", "Patient No.", "patient", "customerId", "rowIndex"]],
        *[
            (n, True)
            for n in [".row", "pid", "ID_patient", "subject_id", "PATIENTID", "患者编号", "用户ID"]
        ],
        *[(n, False) for n in ["paid", "patient_age", "fold_id", "Resample", "case"]],
    ],
)
def test_a_column_that_names_the_case_is_noticed_if_it_repeats(read, name, waits):
    content = text(f"y,p,{name}", "{y},{p},{i}")
    assert read(content + "no,0.1,\nno,0.1,\n").repeated == []
    assert read(content + "no,0.1,3").repeated == [name] * waits
    assert read(content + "no,0.1,3", group="none").repeated == []


def test_groups_ignore_case_and_spaces_and_may_not_be_missing(read):
    content = "y,p,who\nyes,0.9,Ann\nno,0.1,Bo\nno,0.2,ann \nno,0.3,\n"
    with pytest.raises(ValueError, match="'who' has '' in row 5"):
        read(content, group="who")
    assert read(content, group="who", drop_missing=True).groups.tolist() == [0, 1, 0]


TABLE = {"note": [None] * 12, "y": [y for y, _ in ROWS], "p": SCORES}


@pytest.mark.parametrize(
    "table",
    [
        TABLE,
        {name: np.array(column) for name, column in TABLE.items()},
        pd.DataFrame(TABLE, index=range(12, 0, -1)),
        pd.DataFrame(TABLE).astype({"y": "category", "p": "float32"}),
        pd.DataFrame(TABLE).convert_dtypes(),
    ],
)
def test_a_table_is_read_as_a_file_is(table):
    assert_exact(read_predictions(table, label="Y", score="p", positive="yes"))


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (TABLE | {"p": [np.nan, *SCORES[1:]]}, "position 0, counting from 0.*drop_missing"),
        (pd.DataFrame(TABLE | {"p": [*SCORES[1:], None]}).convert_dtypes(), "position 11"),
        (TABLE | {"p": SCORES[1:]}, r"'p' has shape \(11,\)"),
        (TABLE | {"p": np.ones((12, 2))}, r"shape \(12, 2\)"),
        ({"y": pd.Series(TABLE["y"]), "p": pd.Series(SCORES)[::-1]}, "different order"),
        ({"y": TABLE["y"], "q": SCORES}, "no column 'p'. Choose from 'y', 'q'"),
        (ROWS, "A list is no table"),
    ],
)
def test_a_faulty_table_is_refused(table, message):
    with pytest.raises(ValueError, match=message):
        read_predictions(table, label="y", score="p", positive="yes")


def test_only_booleans_need_no_positive_class():
    assert_exact(read_predictions({"y": ACTUAL, "p": SCORES}, label="y", score="p"))
    with pytest.raises(ValueError, match="positive class"):
        read_predictions({"y": np.array(ACTUAL, int), "p": SCORES}, label="y", score="p")


def test_a_named_index_is_a_column():
    table = pd.DataFrame(TABLE, index=pd.Index([1, 2, 3] * 4, name="patient"))
    options = {"label": "y", "score": "p", "positive": "yes"}
    assert read_predictions(table, **options).repeated == ["patient"]
    assert read_predictions(table, **options, group="patient").groups.tolist() == [0, 1, 2] * 4


def test_an_enum_names_the_positive_class_by_its_value():
    answer = enum.Enum("Answer", {"ILL": "yes"}, type=str)
    assert_exact(read_predictions(TABLE, label="y", score="p", positive=answer.ILL))


def test_gaps_in_another_column_never_take_a_whole_class_with_them(read):
    with pytest.raises(ValueError, match="Every complete row is 'yes'"):
        read("y,g\nyes,yes\nyes,no\nno,\nno,", score=None, predicted="g", drop_missing=True)


def test_a_confidence_is_noticed_beside_a_gap_and_a_score_is_not_taken_for_one(read):
    with pytest.raises(ValueError, match="seems to be the confidence"):
        read(confidences(("no", "yes")) + "\nno,NA,0.7")
    content = "y,g,p\nyes,yes,0.6\nno,no,0.1\nno,no,0.45"
    with pytest.raises(ValueError, match="not a confidence"):
        read(content, score=None, predicted="g", confidence="p")


def test_a_refusal_is_in_the_readers_language(read, monkeypatch):
    monkeypatch.setattr("gettext.NullTranslations.gettext", lambda _, text: f"[{text}]")
    for content, _ in REFUSALS.values():
        with pytest.raises(ValueError, match=r"^\[.*\]$"):
            read(content)


def test_a_last_case_with_words_and_gaps_is_no_note(read):
    content = text("review,y,p", "good stuff,{y},{p}") + "bad stuff,,"
    assert_exact(read(content, drop_missing=True))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_long_file_in_utf16(read, encoding):
    content = "\ufeffy,p\r\n" + "否,0.1\r\n是,0.9\r\n" * 10_000
    assert read(content.encode(encoding), positive="是").actual.sum() == 10_000


def test_parquet(read):
    pytest.importorskip("pyarrow")
    assert_exact(read(content := pd.DataFrame(TABLE).to_parquet()))
    with pytest.raises(ValueError, match="Parquet file is damaged"):
        read(content[:-9])


def test_parquet_names_what_it_needs(read, monkeypatch):
    for engine in ("pyarrow", "fastparquet"):
        monkeypatch.setitem(sys.modules, engine, None)
    with pytest.raises(ValueError, match="needs pyarrow"):
        read(b"PAR1")
