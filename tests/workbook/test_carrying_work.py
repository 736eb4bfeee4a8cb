"""However an editor saved a lesson, and however the course changed, an update keeps the work."""

import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell

from lessons_lib import language
from lessons_lib.course import load_course
from lessons_lib.writing import write_whole
from workbook.cli import main
from workbook.learn.carry import carry_over
from workbook.learn.cells import checksum, source
from workbook.learn.copies import ORIGIN, STAMP, Copy
from workbook.render.notebook import built

NAME, ANSWER = "04_precision_and_recall.ipynb", "4 / 119"


def as_downloaded(notebook):
    notebook.update(json.loads(built(load_course().numbered("04")).read_bytes()))


def with_crlf(notebook):
    for cell in notebook["cells"]:
        cell["source"] = source(cell).replace("\n", "\r\n")


def without_metadata(notebook):
    for each in (notebook, *notebook["cells"]):
        each["metadata"] = {}


def without_ids(notebook):
    without_metadata(notebook)
    for cell in notebook["cells"]:
        del cell["id"]


def as_colab_saves(notebook):
    notebook["metadata"] = {"colab": {}}
    for cell in notebook["cells"]:
        cell["metadata"] = {"id": cell.pop("id")}


def change(path, *changes):
    notebook = json.loads(path.read_bytes())
    notebook["metadata"][STAMP] = "older"
    for each in changes:
        each(notebook)
    path.write_text(json.dumps(notebook), "utf-8")


def answering(id, answer=ANSWER):
    def type_it(notebook):
        [cell] = [cell for cell in notebook["cells"] if f'check("{id}"' in source(cell)]
        cell["source"] = source(cell).replace("...", answer)

    return type_it


def sources(path):
    return [source(cell) for cell in json.loads(path.read_bytes())["cells"]]


@pytest.mark.parametrize("lessons", ["04", "03-04,07"])
def test_nothing_is_added_to_a_lesson_that_was_copied_with_only_some_others(tmp_path, lessons):
    main(["start", str(tmp_path), "--no-launch", "--lang", "zh", "--lessons", lessons])
    cells = len(sources(tmp_path / NAME))
    change(tmp_path / NAME, without_metadata, answering("tumour-fpr"))
    assert main(["update", str(tmp_path)]) == 0
    assert len(sources(tmp_path / NAME)) == cells and ANSWER in "".join(sources(tmp_path / NAME))


@pytest.mark.parametrize("lang", language.LOCALES)
@pytest.mark.parametrize(
    "saved", [as_downloaded, with_crlf, without_metadata, without_ids, as_colab_saves]
)
def test_the_answer_stays_in_place_and_nothing_is_added(tmp_path, saved, lang):
    main(["start", str(tmp_path), "--no-launch", "--lang", lang])
    first = tmp_path / "00_start_here.ipynb"
    given, untouched = sources(tmp_path / NAME), first.read_bytes()
    with language.using(lang):
        change(tmp_path / NAME, saved, answering("tumour-fpr"))
    assert main(["update", str(tmp_path)]) == 0
    nbformat.validate(nbformat.read(tmp_path / NAME, 4))
    changed = [new for old, new in zip(given, sources(tmp_path / NAME), strict=True) if old != new]
    assert len(changed) == 1 and ANSWER in changed[0] and "tumour-fpr" in changed[0]
    assert first.read_bytes() == untouched


def test_a_lone_chinese_lesson_with_no_metadata_stays_chinese(tmp_path):
    main(["start", str(tmp_path), "--no-launch", "--lang", "zh", "--lessons", "04"])
    change(tmp_path / NAME, without_metadata)
    main(["update", str(tmp_path)])
    assert "精确率与召回率" in sources(tmp_path / NAME)[0]
    assert language.current() == "en"


def test_one_downloaded_english_lesson_does_not_turn_a_chinese_folder(tmp_path):
    main(["start", str(tmp_path), "--no-launch", "--lang", "zh"])
    first = load_course().lessons[0]
    (tmp_path / f"{first.id}.ipynb").write_bytes(built(first).read_bytes())
    main(["update", str(tmp_path)])
    notebooks = [json.loads(path.read_bytes()) for path in tmp_path.glob("*.ipynb")]
    assert {notebook["metadata"][ORIGIN]["language"] for notebook in notebooks} == {"zh"}


@pytest.fixture
def moved(tmp_path):
    """A folder whose lesson 03 began with an exercise that is now in 04, and has it answered."""
    main(["start", str(tmp_path), "--no-launch"])
    [path] = tmp_path.glob("03_*.ipynb")
    cells = json.loads((tmp_path / NAME).read_bytes())["cells"]
    [exercise] = [cell for cell in cells if cell["id"] == "tumour-fpr"]

    def add(notebook):
        notebook["cells"].insert(5, exercise)
        notebook["metadata"][ORIGIN]["cells"]["tumour-fpr"] = "00000000"

    change(path, add, answering("tumour-fpr"))
    return path


def holders(folder, answer=ANSWER):
    paths = sorted(folder.glob("*.ipynb"))
    return [path.name[:2] for path in paths for cell in sources(path) if f"= {answer}\n" in cell]


def test_an_answer_follows_its_exercise_to_another_lesson(moved, capsys):
    main(["update", str(moved.parent)])
    assert holders(moved.parent) == ["04"]
    assert f"has moved to {NAME}" in capsys.readouterr().out


def test_it_never_replaces_an_answer_that_is_there_already(moved):
    change(moved.parent / NAME, answering("tumour-fpr", "0.0336"))
    main(["update", str(moved.parent)])
    assert (holders(moved.parent), holders(moved.parent, "0.0336")) == (["03"], ["04"])


def test_an_update_that_stops_in_the_middle_of_a_move_can_be_run_again(moved, monkeypatch):
    def only_once(path, content, real=write_whole):
        if path == moved:
            raise KeyboardInterrupt
        real(path, content)

    with monkeypatch.context() as patch:
        patch.setattr("workbook.learn.update.write_whole", only_once)
        assert main(["update", str(moved.parent)]) == 130
    assert holders(moved.parent) == ["03", "04"]
    main(["update", str(moved.parent)])
    assert holders(moved.parent) == ["04"]


def carried(old_cells, new_order):
    """Each cell is code; one that calls `check` is an exercise. Those with no id are added."""
    lesson = load_course().numbered("04")
    blanks = {"a": "a = 1", "b": "b = 2", "c": "c = 3", "x": 'x = ...\ncheck("x", x)'}

    def cell(id, text):
        tags = ["exercise"] if id == "x" else []
        return new_code_cell(text, id=id or f"own-{len(text)}", metadata={"tags": tags})

    top = new_code_cell("from lessons_lib import check", id="top")
    origin = {"cells": {id: checksum(cell(id, text)) for id, text in blanks.items()}}
    old = [top, *(cell(id, text or blanks[id]) for id, text in old_cells)]
    copy = Copy(lesson, None, {"cells": old, "metadata": {ORIGIN: origin}}, lesson.number)
    result = carry_over(copy, {"cells": [top, *(cell(id, blanks[id]) for id in new_order)]})
    result.add_loose()
    lines = [source(cell).partition("\n")[0] for cell in result.notebook["cells"][1:]]
    return lines, [name for _, name in result.broken()]


def test_a_cell_of_the_learner_s_moves_down_to_the_names_that_it_uses():
    old = [("a", ""), ("b", ""), ("", "mine = a + b"), ("", "print(mine)")]
    assert carried(old, "ba") == (["b = 2", "a = 1", "mine = a + b", "print(mine)"], [])


def test_a_cell_that_uses_the_answer_to_a_retired_exercise_follows_it_to_the_end():
    old = [("a", ""), ("x", 'x = 1\ncheck("x", x)'), ("", "print(x)"), ("b", "")]
    heading = "## From your earlier copy"
    assert carried(old, "ab") == (["a = 1", "b = 2", heading, "x = 1", "print(x)"], [])


def test_a_cell_that_an_answer_uses_comes_up_to_it():
    old = [("a", ""), ("b", ""), ("", "mine = a"), ("x", 'x = mine\ncheck("x", x)')]
    assert carried(old, "axb") == (["a = 1", "mine = a", "x = mine", "b = 2"], [])


@pytest.mark.parametrize(("order", "lacking"), [("axb", ["b"]), ("ax", ["b"]), ("bx", [])])
def test_an_answer_that_will_not_run_is_named(order, lacking):
    old = [("a", ""), ("b", ""), ("x", 'x = len([b])\ncheck("x", x)')]
    assert carried(old, order)[1] == lacking


def test_the_command_says_which_cell_will_not_run(tmp_path, capsys):
    main(["start", str(tmp_path), "--no-launch"])
    change(
        tmp_path / NAME, answering("tumour-fpr", "gone.fpr"), answering("rule-precision", "cm.fp")
    )
    main(["update", str(tmp_path)])
    [line] = [line for line in capsys.readouterr().out.splitlines() if "will not run" in line]
    assert "“gone”" in line
