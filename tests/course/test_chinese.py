"""The Chinese edition cannot drift from the English."""

import ast
import re
from random import Random

import pytest
from babel.messages import Catalog, Message
from fontTools.ttLib import TTFont
from matplotlib.font_manager import findfont
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from lessons_lib import language
from lessons_lib.course import load_course
from lessons_lib.course.loader import terms
from lessons_lib.figures import canvas
from lessons_lib.tutor import Choice
from lessons_lib.tutor.bank import PROBLEMS, SKILLS, fixed
from lessons_lib.tutor.projects import Project
from workbook import location
from workbook.build import catalogue
from workbook.render.text import question, solved


def test_no_entry_is_missing_stale_or_untrue_to_its_english():
    faults = list(catalogue.faults(catalogue.chinese(), catalogue.english()))
    assert not faults, "Run `make translations`."


@pytest.mark.parametrize(
    ("english", "chinese", "fault"),
    [
        ("It missed 14 of {n}, or 20%.", "{n}个中漏掉了14个，即20%。", None),
        (r"$\text{recall} = 1$", r"$\text{召回率} = 1$", None),
        ("It missed 14.", "", "missing"),
        ("It missed 14.", "漏掉了99个。", "numbers"),
        ("It missed 14%.", "漏掉了14个。", "numbers"),
        ("It missed {n}.", "漏掉了{m}个。", "placeholders"),
        ("So $a + b$.", "即$a - b$。", "formulas"),
        ("See [it](04_a.ipynb).", "见[此](05_a.ipynb)。", "links"),
        ("Use `cm.fp`.", "用`cm.fn`。", "code"),
        ("<!-- notebook -->\nRun it.", "运行。", "tags"),
        ("**Recall** is", "**召回率（recall）**是", "emphasis"),
    ],
)
def test_each_kind_of_drift_is_found(english, chinese, fault):
    found = catalogue.drift(Message(english, chinese))
    assert fault in found if fault else found is None


def test_a_new_text_is_missing_an_old_one_stale_and_a_reworded_one_in_doubt():
    ours, due = Catalog(), Catalog()
    ours.add("The model was right.", "模型是对的。")
    due.add("The model is right.", locations=[("lesson.md", 0)])
    assert [line.split(": ")[1] for line in catalogue.faults(ours, due)] == ["missing", "stale"]
    ours.update(due)
    assert [line.split(": ")[1] for line in catalogue.faults(ours, due)] == [
        "fuzzy, so its Chinese is that of a similar text"
    ]


def test_a_text_is_found_wherever_it_is_marked(tmp_path):
    source = """f"## {tr('One')}", language.tr("Two"), trn("A", "Many", n), tr(name), str("No")"""
    (tmp_path / "module.py").write_text(source, "utf-8")
    assert set(catalogue.marked_in(tmp_path / "module.py")) == {("One",), ("Two",), ("A", "Many")}


def test_the_code_is_shared_but_for_its_strings_and_comments():
    def names(lesson):
        cells = [solved(c.text) for c in lesson.cells if c.kind in ("python", "exercise")]
        nodes = ast.walk(ast.parse("\n".join(cells)))
        return {
            ast.dump(n)
            for n in nodes
            if isinstance(n, ast.Name | ast.BinOp) and "Constant" not in ast.dump(n)
        }

    english = load_course().lessons
    with language.using("zh"):
        assert list(map(names, load_course().lessons)) == list(map(names, english))


def every_problem():
    yield from map(fixed, PROBLEMS)
    for id in SKILLS:
        yield from (SKILLS[id].draw(Random(seed)) for seed in range(12))


def test_each_problem_has_the_same_answers_in_both_languages_and_no_english_sentence():
    english = list(every_problem())
    with language.using("zh"):
        for ours, theirs in zip(every_problem(), english, strict=True):
            assert ours.mistakes == theirs.mistakes
            if not (callable(ours.right) or isinstance(ours, Project)):
                with language.using("en"):
                    answer = theirs.written(theirs.right)
                assert ours.judge(answer).verdict == "right"
            assert ours.is_fair or not isinstance(ours, Choice)
            texts = [
                question(ours),
                ours.title,
                ours.why,
                *ours.hints,
                *(w.reply for w in ours.wrong),
            ]
            prose = re.sub(r"(?s)```.*?```|~~~.*?~~~|`[^`]*`|（[^）]*）", "", " ".join(texts))
            assert not re.search(r"[a-z]{2,} [a-z]{2,}", prose), prose


def test_every_chinese_name_in_the_glossary_is_taken_as_an_answer():
    table = location.GLOSSARY.read_text("utf-8").partition("## Chinese names")[2]
    ambiguous = set(terms()["precision"].ambiguous)
    rows = [line.split("|")[1:-1] for line in table.splitlines() if line.startswith("| ")]
    known = {term: row for row in rows if (term := row[0].split(",")[0].strip().lower()) in terms()}
    assert len(known) > 12
    for term, row in known.items():
        choice = Choice(question="", options=[term, "other"], right=term, why="")
        listed = re.split("[,;]", re.sub(r"\(.*?\)", "", ",".join(row[1:])))
        for name in set(map(str.strip, listed)) - {"", *ambiguous}:
            assert choice.judge(name).verdict == "right", name


def test_the_bundled_font_covers_the_catalogue():
    covered = {*TTFont(canvas.FONT).getBestCmap(), *TTFont(findfont("DejaVu Sans")).getBestCmap()}
    text = "".join("".join(entry.string) for entry in catalogue.chinese() if entry.id)
    assert not {character for character in text if ord(character) not in covered} - {"\n"}
    assert canvas.FALLBACK[0] == canvas.CHINESE[0]


def test_full_width_punctuation_in_code_is_explained(tmp_path):
    slips = {'check（"tumour-fpr", 1)': "（", "a = “召回率”": "“", "a = [1，2]": "，", "a = 8+": ""}
    slips |= {'a = "召回率”': "”", "a = 26、308": "、", "a = ８": "８", 'a = "是，否': ""}
    cells = ['from lessons_lib import check, language\nlanguage.use("zh")', *slips]
    notebook = new_notebook(cells=list(map(new_code_cell, cells)))
    ran = NotebookClient(notebook, allow_errors=True).execute(cwd=tmp_path)
    for cell, typed in zip(ran.cells[1:], slips.values(), strict=True):
        printed = "".join(output.get("text", "") for output in cell.outputs)
        assert (f"`{typed}`" in printed and "英文" in printed) if typed else not printed


@pytest.mark.parametrize(("edition", "verdict"), [("en", "unreadable"), ("zh", "wrong")])
def test_the_colliding_name_gets_a_word_and_is_judged_only_where_it_is_offered(edition, verdict):
    with language.using(edition):
        choice = Choice(question="", options=["precision", "accuracy"], right="precision", why="")
        said = choice.judge("准确率")
    assert said.verdict == verdict and "精确率" in said.reply
