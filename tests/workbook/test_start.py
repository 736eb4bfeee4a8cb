import json
import os
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from workbook import location, start
from workbook.cli import main
from workbook.saving import WIDGET_VIEW, before_save

FIRST, SECOND = "00_first.ipynb", "01_second.ipynb"


def lesson(prose="Précision 精确率", shown="2"):
    output = new_output("display_data", {"text/plain": shown, WIDGET_VIEW: {"model_id": "a"}})
    code = new_code_cell("1 + 1", outputs=[output], execution_count=1)
    return new_notebook(cells=[new_markdown_cell(prose), code])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(autouse=True)
def originals(tmp_path, monkeypatch):
    folder = tmp_path / "notebooks"
    folder.mkdir()
    for name in (FIRST, SECOND):
        nbformat.write(lesson(), folder / name)
    monkeypatch.setattr(location, "NOTEBOOKS", folder)
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture
def again(capsys):
    """Run `workbook --no-launch`, and return what it printed."""

    def run(*words):
        assert main([*words, "--no-launch"]) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def mine(again, tmp_path):
    """The learner's folder, after a first start."""
    assert "2 added, 0 kept" in again()
    return tmp_path / "my-lessons"


def test_a_first_start_gives_unrun_lessons_and_the_glossary(mine):
    assert sorted(contents(mine)) == [FIRST, SECOND, "glossary.md"]
    copy = nbformat.read(mine / FIRST, as_version=4)
    nbformat.validate(copy)
    assert [cell.source for cell in copy.cells] == [cell.source for cell in lesson().cells]
    assert (copy.cells[1].outputs, copy.cells[1].execution_count) == ([], None)


def test_the_stamp_keeps_its_stored_format(mine):
    stamp = json.loads((mine / FIRST).read_bytes())["metadata"]["beyond_accuracy"]
    assert stamp == {
        "version": 1,
        "digest": "bd384dae298ead7041eb6f82a17408e0580f63cd677df436921a0d3e8165c532",
    }


def test_a_second_start_adds_what_is_missing_and_overwrites_nothing(mine, again):
    edited = nbformat.read(mine / FIRST, as_version=4)
    edited.cells[1].source = "my answer"
    nbformat.write(edited, mine / FIRST)
    (mine / "glossary.md").write_text("my notes")
    before = contents(mine)
    (mine / SECOND).unlink()
    assert again().splitlines() == [f"Your lessons are in {mine.resolve()} (1 added, 1 kept)."]
    assert contents(mine) == before


def test_a_newer_lesson_is_named_and_renaming_brings_it(mine, again, originals):
    nbformat.write(lesson(prose="Better"), originals / FIRST)
    nbformat.write(lesson(shown="only an output differs"), originals / SECOND)
    before = contents(mine)
    said = again()
    assert f"{FIRST} has a newer version" in said and "rename yours" in said and SECOND not in said
    assert contents(mine) == before

    (mine / FIRST).rename(mine / "00_first-old.ipynb")
    assert "has a newer version" not in again()
    assert b"Better" in contents(mine)[FIRST]
    assert contents(mine)["00_first-old.ipynb"] == before[FIRST]


@pytest.mark.parametrize(
    "content, remark",
    [
        *((broken, "cannot be read") for broken in (b"", b'{"cel', b"\xff\x00\xfe", b"[]", b"{}")),
        (b'{"metadata": null}', "cannot be read"),
        (b'{"metadata": {}}', "has no version"),
        (b'{"metadata": {"beyond_accuracy": 3}}', "has no version"),
        (b'{"metadata": {"beyond_accuracy": {"version": 2}}}', "has no version"),
    ],
)
def test_a_damaged_or_foreign_notebook_is_named_and_kept(mine, again, content, remark):
    (mine / FIRST).write_bytes(content)
    assert f"{FIRST} {remark}" in again()
    assert (mine / FIRST).read_bytes() == content


def test_a_copy_that_fails_leaves_no_half_lesson(monkeypatch, tmp_path, capsys):
    real_open = Path.open

    def on_a_full_disk(path, mode="r", *args, **options):
        file = real_open(path, mode, *args, **options)
        if mode == "xb":
            os.close(file.fileno())
        return file

    monkeypatch.setattr(Path, "open", on_a_full_disk)
    assert main(["--no-launch"]) == 1
    assert capsys.readouterr().err.startswith("workbook: ")
    assert contents(tmp_path / "my-lessons") == {}


def test_starting_inside_the_folder_makes_no_second_one(mine, again, monkeypatch):
    monkeypatch.chdir(mine)
    assert "0 added, 2 kept" in again()


@pytest.mark.parametrize("words", [["a b/课程"], ["start", "a b/课程"], ["start", "report"]])
def test_a_named_folder(again, tmp_path, words):
    again(*words)
    assert (tmp_path / words[-1] / FIRST).is_file()


@pytest.mark.parametrize(
    "words, message",
    [
        (["notebooks"], "is for the originals"),
        (["a-file"], "is a file"),
        (["a-file/lessons"], "a-file"),
        (["reprot"], "Did you mean `workbook report`"),
        (["lab"], "Did you mean `workbook start`"),
        (["version"], "Did you mean `workbook --version`"),
        (["--port", "99999"], "no port 99999"),
    ],
)
def test_a_refusal_is_one_line_and_makes_nothing(tmp_path, capsys, words, message):
    (tmp_path / "a-file").touch()
    before = set(tmp_path.rglob("*"))
    assert main([*words, "--no-launch"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert set(tmp_path.rglob("*")) == before


def test_an_installation_without_lessons(originals, capsys):
    shutil.rmtree(originals)
    assert main(["--no-launch"]) == 1
    assert "no lessons" in capsys.readouterr().err


def test_jupyterlab_stays_private_and_opens_the_first_lesson(monkeypatch, tmp_path):
    from jupyter_server.serverapp import ServerApp
    from jupyterlab.labapp import LabApp

    launched = []
    monkeypatch.setattr(LabApp, "launch_instance", launched.append)
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "theirs")
    assert main(["--port", "9000"]) == 0
    assert os.environ["JUPYTER_CONFIG_PATH"].split(os.pathsep) == [
        str(start.LAB_SETTINGS),
        "theirs",
    ]

    lab = LabApp()
    lab.parse_command_line(launched[0])
    server = ServerApp(config=lab.config)
    assert (server.ip, server.port) == ("127.0.0.1", 9000)
    assert Path(server.root_dir).samefile(tmp_path / "my-lessons")
    assert "token" not in " ".join(launched[0]).replace(str(tmp_path), "")
    assert lab.default_url == f"/lab/tree/{FIRST}"
    assert (lab.news_url, lab.extension_manager) == (None, "readonly")
    assert lab.check_for_updates_class.__name__ == "NeverCheckForUpdate"


def test_saving_drops_live_widgets_and_keeps_the_rest():
    notebook = lesson()
    notebook.metadata.update(widgets={"state": {}}, beyond_accuracy="kept")
    notebook.cells[1].outputs.append(new_output("stream", text="printed"))
    before_save(model={"type": "notebook", "content": notebook}, path="", contents_manager=None)
    assert notebook.metadata == {"beyond_accuracy": "kept"}
    assert notebook.cells[1].outputs[0].data == {"text/plain": "2"}
    assert notebook.cells[1].outputs[1].text == "printed"


def test_saving_leaves_other_files_alone():
    model = {"type": "file", "content": WIDGET_VIEW}
    before_save(model=model, path="notes.txt", contents_manager=None)
    assert model["content"] == WIDGET_VIEW
