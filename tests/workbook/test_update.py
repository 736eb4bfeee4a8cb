"""A folder from release 0.1.0, with one answered lesson in it, under today's workbook."""

import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell

from lessons_lib.course import load_course
from lessons_lib.tutor import record
from workbook.cli import main

NAME = "04_precision_and_recall.ipynb"
RELEASED = Path(__file__).parents[1] / "released" / "04_precision_and_recall.json"
ANSWERED = ["rule-precision", "write-recall", "tumour-fpr", "wire-the-slider", "lawyers-search"]


@pytest.fixture
def lesson(tmp_path):
    return shutil.copy(RELEASED, tmp_path / NAME)


def read(path):
    return nbformat.read(path, as_version=4)


def results_of_running(path):
    ran = NotebookClient(read(path)).execute(cwd=path.parent)  # as Run All does
    return {attempt.problem: attempt.verdict for attempt in record.saved_in(ran)}


def update(lesson, capsys, *options):
    assert main(["update", str(lesson.parent), *options]) == 0
    return capsys.readouterr().out


def test_it_still_runs_and_judges_its_answers_and_writes_no_record(lesson):
    assert results_of_running(lesson) == dict.fromkeys(ANSWERED, "right")
    assert list(lesson.parent.iterdir()) == [lesson]


def test_its_stored_results_count_as_progress(lesson, capsys):
    assert main(["progress", str(lesson.parent)]) == 0
    asked = load_course().numbered("04").ids("exercise")
    assert f"{len(set(asked) & set(ANSWERED))}/{len(asked)}  04" in capsys.readouterr().out


def test_after_an_update_its_answers_are_still_right_and_are_recorded(lesson, capsys):
    update(lesson, capsys)
    assert results_of_running(lesson) == dict.fromkeys(ANSWERED, "right")
    assert {attempt.problem for attempt in record.read(lesson.parent)} == set(ANSWERED)


def test_an_update_places_what_it_can_and_keeps_everything(lesson, capsys):
    old = read(lesson)
    [place] = [i for i, cell in enumerate(old.cells) if '"tumour-fpr"' in cell.source]
    old.cells[place + 1 : place + 1] = [new_markdown_cell("My note"), new_code_cell("mine = 1")]
    old.cells[1].source += " I added this."
    nbformat.write(old, lesson)
    before = lesson.read_bytes()

    said = update(lesson, capsys)
    new = read(lesson)
    nbformat.validate(new)
    ids, sources = [cell.id for cell in new.cells], [cell.source for cell in new.cells]
    there = ids.index("tumour-fpr")
    assert sources[there : there + 3] == [old.cells[place].source, "My note", "mine = 1"]
    assert sources[-3].endswith("I added this.")
    assert '"write-recall"' in sources[-2] and '"wire-the-slider"' in sources[-1]  # both retired
    assert said.count("No place") == 3
    assert record.saved_in(new) and set(record.saved_in(new)) == set(record.saved_in(old))
    assert (lesson.parent / "earlier" / NAME).read_bytes() == before

    assert "nothing newer" in update(lesson, capsys)
    assert read(lesson) == new


def test_a_second_try_in_a_copy_of_an_exercise_s_cell_does_not_replace_the_first(lesson, capsys):
    old = read(lesson)
    [place] = [i for i, cell in enumerate(old.cells) if '"tumour-fpr"' in cell.source]
    first = old.cells[place]
    second = new_code_cell('check("tumour-fpr", 0.5)', metadata=first.metadata)
    old.cells.insert(place + 1, second)
    nbformat.write(old, lesson)
    update(lesson, capsys)
    tries = [cell.source for cell in read(lesson).cells if '"tumour-fpr"' in cell.source]
    assert tries == [first.source, second.source]


def test_a_later_update_carries_the_same_work_again(lesson, capsys):
    update(lesson, capsys)
    first = read(lesson)
    first.metadata.beyond_accuracy.digest = "older"
    nbformat.write(first, lesson)
    update(lesson, capsys)
    assert [cell.source for cell in read(lesson).cells] == [cell.source for cell in first.cells]
    assert len(list(lesson.parent.glob("earlier/04*"))) == 2


def test_an_interrupted_update_loses_nothing_and_can_be_run_again(lesson, capsys, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("workbook.learn.update.write_whole", interrupt)
        assert main(["update", str(lesson.parent)]) == 130
    assert lesson.read_bytes() == RELEASED.read_bytes()
    assert f"{NAME}: updated" in update(lesson, capsys)


@pytest.mark.parametrize("command", ["update", "progress"])
def test_a_folder_with_no_lessons_is_refused(tmp_path, capsys, command):
    assert main([command, str(tmp_path / "nowhere")]) == 1
    assert "no lessons" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_work_and_progress_hold_through_a_move_to_chinese_and_back(lesson, capsys):
    def done():
        assert main(["progress", str(lesson.parent)]) == 0
        return re.findall(r"\d+/\d+ +\d\d", capsys.readouterr().out)

    update(lesson, capsys)
    english, progress = read(lesson), done()
    assert "3/4  04" in progress  # One of its exercises is new since that release.

    update(lesson, capsys, "--lang", "zh")
    assert "精确率与召回率" in read(lesson).cells[0].source
    assert done() == progress

    update(lesson, capsys, "--lang", "en")
    assert [cell.source for cell in read(lesson).cells] == [cell.source for cell in english.cells]
    assert done() == progress
