"""The checks on lessons can fail: each is shown a fault here."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from babel.messages import Catalog

from lessons_lib.course import Lesson, load_course
from lessons_lib.folders import BUILT_IN
from lessons_lib.tutor import Number, bank
from workbook.build import __main__ as build
from workbook.build import readme
from workbook.render import text
from workbook.render.notebook import notebook
from workbook.render.prose import unsupported

ROOT = BUILT_IN.parent
FRONT = 'title = "T"\nquestion = "Q?"\ngoals = []\nminutes = 1\ndemonstrate = ""\ncut = ""\n'


def lesson(tmp_path, body, front=FRONT):
    (tmp_path / "lesson.md").write_text(f"+++\n{front}+++\n\n{body}\n", "utf-8")
    return Lesson.read(tmp_path)


def stale(tmp_path, prose, printed="caught 57 of 7,305: 0.8028, -1.5"):
    read = lesson(tmp_path, f"## First {{#first}}\n\n```python a\nprint()\n```\n\n{prose}")
    return [fault.split()[0] for fault in unsupported(read, {"a": [{"text": printed}]})]


@pytest.mark.parametrize(
    "prose",
    [
        "It caught 57 of 7,305.",
        "That is 0.803, or 0.80, or 80%, or 80.3%, and −1.5.",
        "Suppose {~20} more.",
        "<!-- supposed -->\nSuppose 20 more, or 30.",
        "## Second {#second}\n\nIt caught {^57}.",
        "See lessons 04 and 06, F1, `x[3]`, $2 + 2$ and [07 ROC](07_roc.ipynb).\n\n1. First",
        "模型检出了57个癌症，F1见第 05 课。",
    ],
)
def test_supported_numbers_pass(tmp_path, prose):
    assert stale(tmp_path, prose) == []


@pytest.mark.parametrize(
    ("prose", "number"),
    [
        ("It caught 58.", "58"),
        ("That is 0.804.", "0.804"),
        ("That is 81%.", "81%"),
        ("It missed 1.", "1"),
        ("It is 1.5.", "1.5"),
        ("A 58-day run.", "58"),
        ("## Second {#second}\n\nIt caught 57.", "57"),
        ("## Second {#second}\n\nIt caught {^58}.", "58"),
        ("<!-- supposed -->\nIt caught {^58}.", "58"),
        ("<!-- supposed -->\nSuppose 20.\n\nIt caught 58.", "58"),
        ("模型漏掉了99个癌症", "99"),
    ],
)
def test_stale_numbers_are_found(tmp_path, prose, number):
    assert stale(tmp_path, prose) == [number]


def test_one_source_gives_the_blank_and_the_solved_cell():
    code = "x = 1 # solution\ndef f(a):\n    print(a)  # solution\n    return a  # solution\nf(x)"
    assert text.blank(code) == "x = ...\ndef f(a):\n    return ...\nf(x)"
    assert text.solved(code) == "x = 1\ndef f(a):\n    print(a)\n    return a\nf(x)"


@pytest.mark.parametrize(
    ("body", "front", "message"),
    [
        ("## No id", FRONT, "needs an id"),
        ("```python\n1\n```", FRONT, "needs an id"),
        ("```pyton a\n1\n```", FRONT, "no kind of cell"),
        ("```python a\n1\n```\n\n```python a\n2\n```", FRONT, "two cells have the id 'a'"),
        ("It wins.\n\n```claim It loses\nassert True\n```", FRONT, "must quote the prose"),
        ("Text\n\n```python a\n1", FRONT, "'```python a' is no kind of cell, or is not closed"),
        ("", FRONT.replace('title = "T"\n', ""), "`title` is missing"),
        ("", FRONT.replace("minutes = 1", 'minutes = "1"'), "`minutes` must be a whole number"),
        ("", FRONT + "skils = []\n", "skils"),
    ],
)
def test_a_slip_in_a_source_is_named(tmp_path, body, front, message):
    with pytest.raises(ValueError, match=f"lesson.md: .*{message}"):
        lesson(tmp_path, body, front)


def test_maps_and_links_follow_the_order_of_the_course(tmp_path):
    folder = shutil.copytree(BUILT_IN, tmp_path / "course")
    lines = (folder / "course.toml").read_text("utf-8").splitlines(keepends=True)
    five, six, seven = (next(x for x in lines if x.startswith(f'    "0{n}_')) for n in (5, 6, 7))
    changed = ({five: "", six: seven, seven: six}.get(line, line) for line in lines)
    (folder / "course.toml").write_text("".join(changed), "utf-8")
    course = load_course(folder)

    def links(number):
        cells = notebook(course.numbered(number), course)["cells"]
        return [id[:2] for cell in cells for _, id in text.LESSON_LINK.findall(cell["source"])]

    assert links("00")[:6] == ["01", "02", "03", "04", "07", "06"]
    assert [links(number)[-1] for number in ("04", "07", "06")] == ["07", "06", "08"]
    assert "05" not in links("11")


@pytest.mark.parametrize(
    ("ids", "message"),
    [(["01_typo"], "no 01_typo/lesson.md"), (["01_a", "01_b"], "two digits"), (["c"], "NN_name")],
)
def test_a_slip_in_the_list_of_lessons_is_named(tmp_path, ids, message):
    for name in ("01_a", "01_b", "c"):
        (tmp_path / name).mkdir()
        lesson(tmp_path / name, "")
    listed = f'[[part]]\ntitle = ""\nabout = ""\nlessons = {ids}'
    (tmp_path / "course.toml").write_text(listed, "utf-8")
    with pytest.raises(ValueError, match=message):
        load_course(tmp_path)


def test_an_exercise_s_figure_is_refused_since_no_notebook_would_draw_it(tmp_path, monkeypatch):
    drawn = Number(question="Read it off.", right=1, why="", figure=lambda: None)
    monkeypatch.setattr(bank, "PROBLEMS", {"read-off": lambda: drawn})
    with pytest.raises(ValueError, match="'read-off' in a cell above"):
        notebook(lesson(tmp_path, "```exercise read-off\n1\n```"), load_course())


def test_a_build_covers_both_languages_and_says_what_else_is_behind(tmp_path, monkeypatch, capsys):
    def write(unrun, _claims, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(unrun), "utf-8")

    def make_notebooks(*arguments):
        monkeypatch.setattr(sys, "argv", ["build", *arguments])
        assert build.main() is None
        return capsys.readouterr().out

    for name in readme.NAMES.values():
        shutil.copy(ROOT / name, tmp_path)
    monkeypatch.setattr(readme, "NOTEBOOKS", tmp_path / "notebooks")
    monkeypatch.setattr("workbook.render.notebook.NOTEBOOKS", tmp_path / "notebooks")
    monkeypatch.setattr(build, "run", write)
    monkeypatch.setattr(build, "add_to_shipped", (noted := []).append)
    monkeypatch.setattr(build, "unsupported", lambda *_: ())
    monkeypatch.setattr(build.slides, "unsupported", lambda *_: ())
    monkeypatch.setattr(build.catalogue, "english", Catalog)  # so every entry is stale
    kept = "01-03"
    monkeypatch.setattr(build, "load_course", lambda: load_course().only(kept))

    assert "out of date" not in make_notebooks()
    kept = "01,03"
    said = make_notebooks("--lessons", "03")
    assert [lesson.number for lesson in noted] == ["01", "02", "03"] * 2 + ["03"] * 2
    assert '"--lessons 01"' in said and "make translations" in said
    assert sorted(path.name[:2] for path in tmp_path.rglob("*.ipynb")) == ["01"] * 4 + ["03"] * 4
    assert not any("/02_" in path.read_text("utf-8") for path in tmp_path.glob("README*"))


def test_nbval_fails_when_an_output_or_a_claim_stops_being_true(tmp_path):
    for folder in ("course", "lessons_lib", "workbook", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    first = "notebooks/00_start_here.ipynb"
    settings = ("pyproject.toml", "conftest.py", "tests/nbval_sanitize.cfg")
    for name in (*settings, "tests/forked_kernels.py", first):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for file, right, wrong in [
        ("lessons_lib/data/datasets.py", "y[~test], y[test]", "y[~test], y[test][1:]"),
        ("course/00_start_here/lesson.md", ".min() > 0", ".min() == 0"),
    ]:
        spoilt = (ROOT / file).read_text("utf-8").replace(right, wrong)
        (tmp_path / file).write_text(spoilt, "utf-8")

    command = [sys.executable, "-m", "pytest", "-n0", first]
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
    run = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 1
    assert "mismatch" in run.stdout and "There is no such place" in run.stdout
