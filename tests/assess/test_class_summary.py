import csv
import json
import os
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import pytest

from lessons_lib.course import load_course
from lessons_lib.tutor.bank import fixed, mistake_title
from lessons_lib.tutor.checking import Reply
from lessons_lib.tutor.record import Attempt
from lessons_lib.tutor.rules import Slip
from workbook import location
from workbook.assess import handins
from workbook.assess.results import SOLUTIONS, read_class
from workbook.assess.summary import as_csv, as_text
from workbook.cli import main
from workbook.render.notebook import SOLVED

COUNT, BLADE, F1 = "count-type-two", "cracked-blade", "read-the-report"
ONE = "01_two_kinds_of_error.ipynb"


def answered(id, answer, **changes):
    """A cell as Jupyter saves it after `check(id, answer)`."""
    said = fixed(id).judge(answer)
    result = {"version": 2, "exercise": id, "verdict": said.verdict, "mistake": said.mistake}
    data = {"text/html": Reply(fixed(id), said)._repr_html_()}
    metadata = {"beyond_accuracy": result | changes}
    output = {"output_type": "display_data", "data": data, "metadata": metadata}
    return {"cell_type": "code", "source": [f'check("{id}", answer)'], "outputs": [output]}


def not_run(id, outputs=()):
    return {"cell_type": "code", "source": f"check('{id}', answer)", "outputs": list(outputs)}


def notebook(*cells):
    return json.dumps({"cells": cells}).encode()


RIGHT = notebook(answered(COUNT, 3))


@pytest.fixture
def read(tmp_path):
    def hand_in(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
        return read_class(tmp_path)

    return hand_in


def rows(group):
    table = csv.DictReader(as_csv(group).decode("utf-8-sig").splitlines())
    return {row["learner"]: row for row in table}


def test_each_kind_of_result_reaches_the_table(read):
    crash = {"output_type": "error", "ename": "NameError"}
    cells = {
        "right": answered(COUNT, 3),
        f"mistake: {mistake_title('ERRORS_SWAPPED')}": answered(COUNT, 1),
        "wrong": answered(COUNT, 77),
        "unanswered": answered(COUNT, ...),
        "not run": not_run(COUNT),
        "error": not_run(COUNT, [crash]),
        "": answered(BLADE, "false positive"),
    }
    table = rows(
        read({f"{n}.ipynb": notebook(c) for n, c in zip("abcdefg", cells.values(), strict=True)})
    )
    assert [row[f"{COUNT} (01)"] for row in table.values()] == list(cells)
    assert "".join(row["right"] for row in table.values()) == "1000001"
    assert "".join(row["attempted"] for row in table.values()) == "1110011"


def test_mistakes_are_counted_by_learner_and_slips_are_left_out(read):
    twice = notebook(
        answered(COUNT, 1), answered(BLADE, 0, verdict="mistake", mistake="ERRORS_SWAPPED")
    )
    files = {f"{name}.ipynb": notebook(answered(F1, 0.984)) for name in ("ben", "cy")}
    files |= {f"slip{name}.ipynb": notebook(answered(F1, 4.9)) for name in "abc"}
    group = read(files | {"ana.ipynb": twice})
    text = as_text(group)
    first, second = mistake_title("ACCURACY_AS_SKILL"), mistake_title("ERRORS_SWAPPED")
    assert text.index(f"2  {first}") < text.index(f"1  {second}")
    assert Slip.LOOKS_LIKE_PERCENTAGE.value not in text
    assert rows(group)["slipa"][f"{F1} (05)"].startswith("slip: ")
    assert f"5 of 5 who tried are not yet right on {F1}" in text
    assert "not exam grading" in text


def test_order_and_repeats_make_no_difference(read):
    cells = [
        answered(COUNT, 1),
        answered(COUNT, 3),
        not_run(COUNT),
        answered(BLADE, "false negative"),
    ]
    group = read({"ana.ipynb": notebook(*cells), "ben.ipynb": notebook(*cells[::-1])})
    assert group.learners["ana"].results == group.learners["ben"].results
    assert group.learners["ana"].results[COUNT].verdict == "right"


def test_untouched_solutions_are_listed_and_never_credited(read):
    own = json.loads((location.NOTEBOOKS / "solutions" / ONE).read_bytes())
    own["metadata"][SOLVED] = True
    solved = json.dumps(own).encode()
    for cell in own["cells"]:
        cell["source"] = "".join(cell["source"]) + "  # mine"
    group = read({f"ana/{ONE}": solved, f"ben/solutions/{ONE}": json.dumps(own).encode()})
    assert group.unread == {f"ana/{ONE}": SOLUTIONS}
    assert [row["right"] for row in rows(group).values()] == ["0", str(len(group.exercises))]


def test_a_downloaded_lesson_with_the_obvious_answers_is_the_learner_s_own(read):
    lesson = json.loads((location.NOTEBOOKS / ONE).read_bytes())
    lesson["cells"] = json.loads((location.NOTEBOOKS / "solutions" / ONE).read_bytes())["cells"]
    group = read({f"ana/{ONE}": json.dumps(lesson).encode()})
    assert not group.unread and int(rows(group)["ana"]["right"]) > 0


def test_an_edited_line_of_a_record_costs_only_itself(read):
    good = {"version": 1, **Attempt("2026-01-01", COUNT, "right")._asdict()}
    lines = [good, *(good | {field: [1]} for field in Attempt._fields)]
    group = read({"ana/progress.jsonl": "\n".join(map(json.dumps, lines)).encode()})
    assert rows(group)["ana"]["right at first try"] == "1"


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        (None, ["Ana Núñez", "Ben"]),
        ("utf-8", ["Анна", "Олег"]),
        ("gbk", ["郑伟", "张三"]),
        ("gbk", ["王堃", "刘喆", "张三", "李四"]),
        ("cp437", ["José García", "Jürgen Müller"]),
    ],
)
def test_a_zip_s_names_are_read_as_they_were_written(tmp_path, encoding, names):
    class Unflagged(ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits & ~0x800  # UTF-8's flag

    with ZipFile(tmp_path / "in.zip", "w") as archive:
        for name in names:
            archive.writestr((Unflagged if encoding else ZipInfo)(f"{name}/{ONE}"), RIGHT)
    assert set(read_class(tmp_path / "in.zip").learners) == set(names)


def test_a_platform_s_index_and_receipts_are_nobody_s_work(read):
    stem = "作业_pb1_尝试_2026-01-05-09-30-00"
    files = {"index.html": b"<html>", f"{stem}.txt": "名称：张三 (pb1)\r\n".encode()}
    group = read(files | {f"{stem}_{ONE}": RIGHT})
    assert {name: work.files for name, work in group.learners.items()} == {
        "张三": [f"{stem}_{ONE}"]
    }
    assert not group.unread


def test_a_record_shows_first_tries_and_corrected_mistakes(read):
    tries = [
        Attempt("2026-01-01", COUNT, "mistake", "ERRORS_SWAPPED"),
        Attempt("2026-01-02", COUNT, "right"),
        Attempt("2026-01-03", BLADE, "right"),
        Attempt("2026-01-04", F1, "right", helped=True),
        Attempt("2026-01-05", "precision/a", "wrong"),
        Attempt("2026-01-06", "precision/b", "right"),
    ]
    lines = "".join(json.dumps({"version": 1, **each._asdict()}) + "\n" for each in tries).encode()
    files = {"ana/progress.jsonl": lines + b'{"torn', "ana/progress (1).jsonl": lines}
    group = read(files | {f"ana/{ONE}": RIGHT, f"ben/{ONE}": RIGHT})
    ana, ben = rows(group).values()
    assert (ana["right"], ana["right at first try"], ben["right at first try"]) == ("3", "1", "")
    assert ana["missed at first try"] == f"{COUNT} | {F1}"
    assert (ana["practised"], ana["practised right"]) == ("2", "1")
    assert f"1  {mistake_title('ERRORS_SWAPPED')}" in as_text(group)


def test_never_run_notebooks_are_named_unless_nobody_ran_that_lesson(read, tmp_path):
    main(["start", str(tmp_path / "ben" / "my-lessons"), "--no-launch"])
    group = read({f"ana/{ONE}": RIGHT})
    assert list(group.learners) == ["ana", "ben"]
    assert group.never_run == [f"ben/my-lessons/{ONE}"]
    assert not group.unread
    assert list(group.exercises) == list(load_course().lessons[1].ids("exercise"))


stripped = answered(COUNT, 3)
stripped["outputs"][0]["metadata"] = {}


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("cut.ipynb", RIGHT[:50], "damaged"),
        ("empty.ipynb", b"", "damaged"),
        ("binary.ipynb", b"\x89PNG\xff\xfe", "damaged"),
        ("list.ipynb", b"[1]", "damaged"),
        ("cells.ipynb", b'{"cells": [3]}', "damaged"),
        ("deep.ipynb", b"[" * 100_000, "damaged"),
        ("other.ipynb", notebook({"cell_type": "code", "source": "1"}), "none of the workbook's"),
        ("later.ipynb", notebook(answered(COUNT, 3, version=3)), "later version"),
        ("stripped.ipynb", notebook(stripped), "lost their results"),
        ("ben.zip", b"PK", "cannot be opened"),
        ("ben.pdf", b"%PDF", "not a notebook"),
        ("ben/photo.jpg", b"", "not a notebook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named_and_the_rest_is_read(read, name, content, reason):
    group = read({"ana.ipynb": RIGHT, name: content})
    assert [row["right"] for row in rows(group).values() if name in row["files"]] == ["0"]
    assert rows(group)["ana"]["right"] == "1" and len(group.learners) == 2
    assert reason in group.unread[name]
    assert f"{name}: {group.unread[name]}" in as_text(group)


def test_a_huge_file_is_refused(read, monkeypatch):
    monkeypatch.setattr(handins, "LARGEST", len(RIGHT))
    assert "larger" in read({"ana.ipynb": RIGHT, "ben.ipynb": RIGHT + b" "}).unread["ben.ipynb"]


def test_a_notebook_resaved_by_an_editor_or_renamed_by_email_is_read(read):
    text = RIGHT.decode()
    files = {"a.ipynb": text.encode("utf-8-sig"), "b.IPYNB": text.encode("utf-16")}
    table = rows(read(files | {"c.ipynb.txt": RIGHT}))
    assert {name: row["right"] for name, row in table.items()} == dict.fromkeys("abc", "1")


def test_checkpoints_are_not_the_learner_s_work(read):
    files = {f"ana/.ipynb_checkpoints/{ONE}": RIGHT}
    group = read(files | {f"ana/{ONE}": notebook(answered(COUNT, 77)), "__MACOSX/a.ipynb": b""})
    assert {name: row["right"] for name, row in rows(group).items()} == {"ana": "0"}
    assert not group.unread


def test_unknown_exercises_and_mistakes_are_kept_as_they_are(read):
    group = read({"ana.ipynb": notebook(answered(COUNT, 1, exercise="new", mistake="NEWER"))})
    assert rows(group)["ana"]["new (unknown)"] == "mistake: NEWER"
    assert "1  NEWER" in as_text(group)


def test_no_code_is_run(read, tmp_path):
    cell = answered(COUNT, 3)
    cell["source"].insert(0, f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    assert rows(read({"ana.ipynb": notebook(cell)}))["ana"]["right"] == "1"
    assert not (tmp_path / "ran").exists()


def test_names_stay_text(read):
    risky = ["=7+7", "+7", "@a", "007", "2e5", "3-4", "March 7", "TRUE"]
    safe = ["Zoë, O'Neil", "李明", "May"]
    table = rows(read({f"{name}/{ONE}": RIGHT for name in [*risky, *safe, "a;=7"]}))
    assert set(table) == {*(f"'{name}" for name in risky), *safe, "a;'=7"}
    assert table["'=7+7"]["files"].startswith("'=")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such names")
def test_a_name_cannot_steer_the_terminal(read):
    assert r"\x1b[2J.ipynb" in as_text(read({"ana.ipynb": RIGHT, "\x1b[2J.ipynb": b""}))


def summarised(folder, paths, roster=None):
    """The learners, or None if it stops to ask. A file with "05" in its name is that lesson."""
    for name in paths:
        content = notebook(answered(F1, 0.984)) if "05" in Path(name).name else RIGHT
        outer, is_zipped, inner = name.partition(".zip/")
        path = folder / "in" / (outer + ".zip" * bool(is_zipped))
        path.parent.mkdir(parents=True, exist_ok=True)
        if is_zipped:
            with ZipFile(path, "a") as archive:
                archive.writestr(inner, content)
        else:
            path.write_text(RECEIPT) if path.suffix == ".txt" else path.write_bytes(content)
    (folder / "roster.csv").write_text(roster or "", "utf-8")
    options = ["--roster", str(folder / "roster.csv")] if roster else []
    if main(["summary", str(folder / "in"), "--output", str(folder / "out.csv"), *options]):
        return None
    table = csv.DictReader((folder / "out.csv").read_text("utf-8-sig").splitlines())
    return {row["learner"]: row["files"].count(".ipynb") for row in table}


RECEIPT = "Name: Ana Li (ali)\nAssignment: HW 1\n"
ALI, BEN = (f"HW 1_{name}_attempt_2026-01-05-09-30-" for name in ("ali", "ben"))


@pytest.mark.parametrize(
    ("paths", "learners"),
    [
        ("ana_01.ipynb|Ana_05.ipynb|01-ben.ipynb", {"Ana": 2, "ben": 1}),
        ("ana_01_two_kinds_of_error.ipynb|Lesson 05 ana.ipynb", {"ana": 2}),
        ("student_01.ipynb|student_17.ipynb", {"student_01": 1, "student_17": 1}),
        ("s01_01.ipynb|s17_01.ipynb|s01_05.ipynb", {"s01": 2, "s17": 1}),
        ("Ana/first try.ipynb|Ana/my-lessons/05.ipynb|Ben/x.ipynb", {"Ana": 2, "Ben": 1}),
        (
            "A/ana.ipynb|A/ben.ipynb|B/cy.ipynb|B/di.ipynb",
            dict.fromkeys(["A/ana", "A/ben", "B/cy", "B/di"], 1),
        ),
        ("lesson01/ana.ipynb|lesson05/ana_05.ipynb", {"ana": 2}),
        ("Ana/01.ipynb|Ana/01-Copy1.ipynb|Ana/01 (1).ipynb|Ben/01.ipynb", {"Ana": 3, "Ben": 1}),
        ("李明_01.ipynb|迟交/李明_05.ipynb|补交/王伟_01.ipynb", {"李明": 2, "王伟": 1}),
        ("late/ana_01.ipynb|late/ben_05.ipynb|cy_01.ipynb", {"ana": 1, "ben": 1, "cy": 1}),
        ("Zoe\u0308/01.ipynb|Zoë/05.ipynb", {"Zoë": 2}),
        ("李明_第1课.ipynb|李明 05.ipynb|王芳 作业.ipynb", {"李明": 2, "王芳": 1}),
        ("all.zip/ana/01.ipynb|all.zip/ben/01.ipynb", {"ana": 1, "ben": 1}),
        ("ana.zip/my-lessons/01.ipynb|ana (1).zip/05.ipynb|ben/01.ipynb", {"ana": 2, "ben": 1}),
        ("jli/01.ipynb|jli1/01.ipynb", {"jli": 1, "jli1": 1}),
        ("01.ipynb|05.ipynb", {"in": 2}),
        (
            "liana_41_8841_01.ipynb|liana_LATE_41_8849_05-1.ipynb|ben_43_8843_a.zip/01.ipynb",
            {"liana": 2, "ben": 1},
        ),
        ("liana_41_8841_01.ipynb|liana_42_8849_05.ipynb", {"liana (41)": 1, "liana (42)": 1}),
        (
            "Ana Li_7_assignsubmission_file/01.ipynb|Ana Li_7_assignsubmission_file/ben 05.ipynb",
            {"Ana Li": 2},
        ),
        (
            "a.zip/Li_7_assignsubmission_file_01.ipynb|b.zip/Li_9_assignsubmission_file_05.ipynb",
            {"Li": 2},
        ),
        (
            f"{ALI}01.txt|{ALI}01_01.ipynb|{BEN}01_01.ipynb|{BEN}02_01.ipynb",
            {"Ana Li": 1, "ben": 2},
        ),
        ("01.ipynb|01 (1).ipynb", None),
        ("01.ipynb|ana/05.ipynb", None),
        ("ana_01.ipynb|Ana Li_05.ipynb", None),
        ("Tuesday/ana_01.ipynb|Tuesday/ben_05.ipynb|cy_01.ipynb", None),
    ],
    ids=lambda value: ascii(value[:40]) if isinstance(value, str) else "",
)
def test_whose_files(tmp_path, capsys, paths, learners):
    assert summarised(tmp_path, paths.split("|")) == learners
    said = capsys.readouterr().err
    assert learners or (paths.split("|")[0] in said and "--roster" in said)


def test_a_roster_settles_the_doubts_and_shows_who_is_missing(tmp_path):
    paths = ["ana_li_01.ipynb", "Li Ana 05.ipynb", "2402/05.ipynb", "01.ipynb"]
    roster = "name,id,files\nAna Li,2401,\nBen,2402,{}\nCy,2403,\n"
    assert summarised(tmp_path, paths, roster.format("")) is None
    assert summarised(tmp_path, paths, roster.format("01.ipynb")) == {
        "Ana Li": 2,
        "Ben": 2,
        "Cy": 0,
    }


def test_the_command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["summary", "nowhere"]) == main(["summary", "."]) == 1
    assert "holds no notebook" in capsys.readouterr().err
    Path("ana.ipynb").write_bytes(RIGHT)
    assert main(["summary", ".", "--output", "ana.ipynb"]) == 1
    assert main(["summary", "."]) == 0
    Path("ben.ipynb").write_bytes(RIGHT)
    assert main(["summary", "."]) == 0
    said = capsys.readouterr().out
    assert "2 files from 2 learners" in said and "Could not read" not in said
    assert "\nben,1,1," in Path("class-summary.csv").read_text("utf-8-sig")
    Path("class.csv").write_text("name\nAna\nBen\nCy\n", "utf-8")
    assert main(["summary", ".", "--roster", "class.csv"]) == 0
    assert "2 files from 2 learners" in capsys.readouterr().out
