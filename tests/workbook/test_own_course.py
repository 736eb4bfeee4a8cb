"""A teacher's own course, from `workbook new-course` to a student's folder."""

import json
import re
import shutil

import pytest

from lessons_lib import check, folders, language
from lessons_lib.course import load_course, stories
from lessons_lib.course.adapting import adapt
from lessons_lib.course.entries import Entry
from lessons_lib.course.names import names_in
from lessons_lib.tutor import record
from lessons_lib.tutor.own_questions import own_questions
from lessons_lib.tutor.practice import Practice
from workbook.cli import main
from workbook.learn.cells import source
from workbook.render import plans, slides
from workbook.render.notebook import notebook

FOUR = "04_precision_and_recall"
SECRET = "One night the monitor"  # the words of the example's exam question


@pytest.fixture
def mine(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["new-course", "mine"]) == 0
    capsys.readouterr()
    return tmp_path / "mine"


def edit(path, old, new):
    text = path.read_text("utf-8") if path.exists() else ""
    assert old in text
    path.parent.mkdir(exist_ok=True)
    path.write_text(text.replace(old, new, 1), "utf-8")


def cells(path):
    return {cell["id"]: source(cell) for cell in json.loads(path.read_bytes())["cells"]}


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_students_get_the_changed_lessons_and_can_check_and_practise(mine, monkeypatch, capsys):
    (mine / "exam.toml.bak").write_bytes((mine / "exam.toml").read_bytes())
    assert main(["share-course", "mine", "copy"]) == 0
    assert "Advice" not in capsys.readouterr().out
    assert main(["start", "work", "--course", "copy", "--no-launch"]) == 0
    work = mine.parent / "work"
    assert SECRET.encode() not in everything_in(mine.parent / "copy") + everything_in(work)
    assert sorted(path.name[:2] for path in work.glob("*.ipynb")) == [
        "00",
        "01",
        "02",
        "03",
        "04",
        "50",
    ]
    assert (work / "sepsis.csv").is_file()
    four = cells(work / f"{FOUR}.ipynb")
    assert four["precision-text"].startswith("Imagine that our hospital")
    assert "rows-and-columns-heading" not in four and "50_sepsis.ipynb" in four["onward"]
    order = [id for id in four if id.endswith("-heading") or id == "true-alerts"]
    assert order[order.index("recall-heading") + 1] == "on-our-wards-heading"
    assert order[-2:] == ["true-alerts", "recap-heading"]

    shutil.rmtree(mine), shutil.rmtree(mine.parent / "copy")
    monkeypatch.chdir(work)
    check("alerts-a-shift", 28)  # first, since it would close the mistake below
    check("true-alerts", 1)
    assert [a.mistake for a in record.read(work)] == [None, "ALERTS_AS_PATIENTS"]
    assert "sepsis" in Practice(["precision"]).problem.question
    capsys.readouterr()
    assert main(["progress"]) == main(["update"]) == 0
    said = capsys.readouterr().out
    assert "1/1  50 A sepsis alert" in said and "Counted every alert" in said
    assert "nothing newer" in said


def test_an_update_brings_the_teacher_s_changes_and_keeps_the_answers(mine, capsys):
    main(["start", "work", "--course", "mine", "--no-launch"])
    lesson = mine.parent / "work" / "50_sepsis.ipynb"
    edit(lesson, "answer = ...", "answer = 28")
    edit(mine / "50_sepsis" / "lesson.md", "Move the threshold.", "Drag the line.")
    edit(mine / "50_sepsis" / "sepsis.csv", "patient,", "bed,")
    capsys.readouterr()
    assert main(["update", "work"]) == 0
    assert re.findall(r"(\d\d)_\w+.ipynb: updated", capsys.readouterr().out) == ["50"]
    assert "answer = 28" in cells(lesson)["alerts-a-shift"]
    assert "Drag the line." in cells(lesson)["after-fewer-misses"]
    assert (lesson.parent / "sepsis.csv").read_text("utf-8").startswith("bed,")
    assert (lesson.parent / "earlier" / "sepsis.csv").read_text("utf-8").startswith("patient,")


def test_a_student_who_starts_on_some_lessons_can_still_load_the_course(mine):
    assert main(["start", "work", "--course", "mine", "--lessons", "04", "--no-launch"]) == 0
    shutil.rmtree(mine)
    assert main(["progress", "work"]) == 0


def test_a_question_that_moves_to_the_exam_leaves_the_students_copy(mine):
    (mine / "course.toml").write_text('lessons = ["04"]', "utf-8")
    main(["share-course", "mine", "copy"])
    (mine / FOUR / "problems.toml").replace(mine / "exam.toml")
    assert main(["share-course", "mine", "copy"]) == 0
    assert b"true-alerts" not in everything_in(mine.parent / "copy")


def test_the_site_has_the_teacher_s_lessons_in_one_language_and_no_exam(mine):
    edit(mine / "course.toml", '"00", "01", "02", "03", ', "")
    edit(mine / "course.toml", '["rows-and-columns"]', '["rows-and-columns", "move-the-threshold"]')
    assert main(["site", "site", "--course", "mine"]) == 0
    site = mine.parent / "site"
    page = (site / "50_sepsis.html").read_text("utf-8")
    assert "predicted yes" in page and "alerts in a shift" in page
    assert "our hospital" in (site / f"{FOUR}.html").read_text("utf-8")
    assert not (site / "zh").exists() and not (site / "practice/move-the-threshold.js").exists()
    assert (site / "practice/precision.js").exists()
    assert SECRET.encode() not in everything_in(site)


def test_worksheets_get_the_lessons_questions_and_only_exams_get_the_exam_s(mine):
    with folders.using(mine):
        course = load_course()
        shared = ["true-alerts", "quiet-monitor"]
        assert list(own_questions(course, for_exam=False)) == shared
        assert list(own_questions(course, for_exam=True)) == [*shared, "night-shift"]
        assert list(own_questions(course.only("01"), for_exam=False)) == []
        assert len(stories()) == 1
    assert own_questions(load_course(), for_exam=True) == {} and len(stories()) > 1


def test_slides_and_plans_follow_what_is_left_out(mine):
    def fourth(course):
        steps = (s for m in plans.of(course)[-1].meetings for s in m.steps if hasattr(s, "lesson"))
        return next(step for step in steps if step.lesson.id == FOUR)

    whole = fourth(load_course())
    with folders.using(mine):
        cut = fourth(load_course())
        assert cut.slides == slides.read(cut.lesson)
    [section] = [s for s in whole.lesson.sections if s.id == "rows-and-columns"]
    gone = {cell.id for cell in section.cells}
    assert cut.slides == [slide for slide in whole.slides if gone.isdisjoint(slide.cells)]
    assert len(cut.slides) < len(whole.slides) and cut.minutes < whole.minutes


def test_a_lesson_that_the_teacher_leaves_alone_is_unchanged(tmp_path):
    for lesson in load_course().lessons:
        assert adapt(lesson, Entry(tmp_path, "", {}), tmp_path / lesson.id, {}) == lesson


def test_any_section_can_be_left_out_and_no_later_cell_loses_a_name(tmp_path):
    def lacking(lesson):
        is_set, missing = set(), set()
        for cell in lesson.cells:
            sets, needs = names_in(cell.text if cell.kind in ("python", "exercise") else "")
            missing, is_set = missing | (needs - is_set), is_set | sets
        return missing

    for lesson in load_course().lessons:
        for section in lesson.sections:
            change = Entry(tmp_path, "", {"leave_out": [section.id]})
            cut = adapt(lesson, change, tmp_path / lesson.id, {})
            assert lacking(cut) <= lacking(lesson), (lesson.id, section.id)
            assert not {c.id for c in section.cells if c.kind != "python"} & {
                c.id for c in cut.cells
            }


def test_rewording_one_paragraph_as_two_does_not_move_the_next_rewording(tmp_path):
    lesson = load_course().numbered("04")
    cell = next(c for c in lesson.cells if c.kind == "prose" and "\n\n" in c.text)
    first, second, *rest = cell.text.split("\n\n")
    reword = [{"starts": first, "text": "One.\n\nTwo."}, {"starts": second, "text": "Three."}]
    changed = adapt(lesson, Entry(tmp_path, "", {"reword": reword}), tmp_path / lesson.id, {})
    [text] = [c.text for c in changed.cells if c.id == cell.id]
    assert re.split(r"\n ?\n", text) == ["One.", "Two.", "Three.", *rest]


def test_a_section_is_replaced_by_its_id_and_a_paragraph_is_named_in_either_language(mine):
    edit(mine / FOUR / "sections.md", "{#on-our-wards after=recall}", "{#recall}")
    with language.using("zh"):
        chinese = load_course().numbered("04").cells[0].text[:8]
    edit(mine / "course.toml", "Imagine a trial", chinese)
    with folders.using(mine):
        lesson = load_course().numbered("04")
    [section] = [section for section in lesson.sections if section.id == "recall"]
    assert section.title == "On our wards" and section.cells[-1].text.startswith("A missed case")
    assert "recall-dots" in lesson.gone and lesson.cells[0].text.startswith("Imagine that our")


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("course.toml", '"03"', '"93"', "`lessons` names '93', which is no lesson"),
        ("course.toml", '"03"', '"04"', "names a lesson twice"),
        ("course.toml", "lessons = [", "lesons = [", "the nearest is `lessons`"),
        ("course.toml", '["rows-and-columns"]', '["gone"]', "names 'gone', which lesson 04 does"),
        ("course.toml", "Imagine a trial", "Once upon", "`starts` begins 0 paragraphs of lesson"),
        ("course.toml", "[change.04]", "[change.44]", "names '44', which is no lesson"),
        (f"{FOUR}/sections.md", " after=recall", "", "has no section 'on-our-wards'"),
        (f"{FOUR}/sections.md", "after=recall", "after=gone", "has no section 'gone'"),
        (f"{FOUR}/sections.md", "#on-our-wards", "#recap", "have the id 'recap"),
        (f"{FOUR}/section.md", "", "Text", "Move or rename it"),
        (f"{FOUR}/exam.toml", "", "", "Move or rename it"),
        (f"{FOUR}/problems.toml", "true-alerts]", "tumour-fpr]", "already a problem called"),
        (f"{FOUR}/problems.toml", "true-alerts]", "True_Alerts]", "an id of small letters"),
        (f"{FOUR}/problems.toml", "hints", 'skill = "recal"\nhints', "no skill 'recal'; the near"),
        (f"{FOUR}/problems.toml", "answer = 0.9,", "answer = 0.151,", "could be taken for each"),
        (
            "50_sepsis/lesson.md",
            "exercise alerts-a-shift",
            "exercise alerts",
            "no problem 'alerts'",
        ),
        ("50_sepsis/lesson.md", "minutes = 15", "minutes = 15 min", "line 5"),
        ("05_sepsis/lesson.md", "", "", "a number from 50"),
        ("stories.toml", "{tn}", "{tnn}", "`counts` must hold each of"),
        ("exam.toml", "right = 0.8", "rihgt = 0.8", "in [night-shift], `rihgt`"),
    ],
)
def test_a_slip_gets_one_line_with_its_file_and_writes_nothing(mine, capsys, file, old, new, said):
    edit(mine / file, old, new)
    assert main(["start", "work", "--course", "mine", "--no-launch"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert said in line and str(mine) in line
    assert not (mine.parent / "work").exists()


def test_a_lesson_that_stops_is_refused_and_a_house_rule_is_only_advice(mine, capsys):
    edit(mine / "course.toml", '"00", "01", "02", "03", "04", ', "")
    edit(mine / "50_sepsis" / "lesson.md", "Move the threshold.", "It misses 777 patients.")
    other = shutil.copytree(mine, mine.with_name("other"))
    assert main(["share-course", "mine", "copy"]) == 0
    assert "Advice: In lesson 50, no output shows 777" in capsys.readouterr().out

    edit(other / "50_sepsis" / "lesson.md", "sepsis.csv", "sepsis.tsv")
    assert main(["share-course", "other", "copy-2"]) == 1
    assert "stops at the cell 'load', with FileNotFoundError" in capsys.readouterr().err
    assert not (mine.parent / "copy-2").exists()


@pytest.mark.parametrize("words", [["new-course", "mine"], ["share-course", "mine", "mine"]])
def test_the_teacher_s_folder_is_never_written_over(mine, words):
    before = everything_in(mine)
    assert main(words) == 1 and everything_in(mine) == before


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("starts = “Imagine”", "straight quotes"),
        ('starts = "Imagine”', "straight quotes"),
        ('options = [{ text = "a “b”", right = True }]', "small letters"),
        ("right = 15%", "plainly"),
        ("right = $1,700", "plainly"),
        ('why = "The "alert" was false."', "holds a quote"),
        ('why = "One line\nand another"', "Close the quote"),
        ("right 1", r"column 7\)\.$"),
    ],
)
def test_a_line_that_is_not_toml_gets_a_way_out(line, advice, tmp_path):
    with pytest.raises(ValueError, match=f"line 2.*{advice}"):
        Entry.parse(f"[mine]\n{line}\n", tmp_path)


def test_a_students_notebook_shows_a_question_as_it_was_typed(mine):
    edit(mine / FOUR / "problems.toml", "In a month", "At $x$ when a<b")
    with folders.using(mine):
        course = load_course()
        made = notebook(next(x for x in course.lessons if x.id == FOUR), course)
    [asked] = [cell["source"] for cell in made["cells"] if cell["id"] == "true-alerts-question"]
    assert "$" not in asked and "a&lt;b" in asked
