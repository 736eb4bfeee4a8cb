"""The question bank, read back and marked as Moodle does: by the first answer that matches."""

import base64
import html
import math
import re
from collections.abc import Iterable
from pathlib import Path
from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

import pytest

from lessons_lib import language
from lessons_lib.course import Course, load_course
from lessons_lib.measures import Confusion
from lessons_lib.tutor import Choice, Matrix, Number, Problem
from lessons_lib.tutor.bank import SKILLS
from lessons_lib.tutor.problems import Span, Wrong
from lessons_lib.tutor.rules import Slip
from lessons_lib.tutor.skills import Skill
from workbook.assess import moodle, question_bank
from workbook.assess.syllabus import Syllabus
from workbook.cli import main
from workbook.render import pictures

HOSTILE = "<script>x</script> &amp; ]]> (n) {0}"


def exported(problem: Problem, with_figure: bool = False) -> Element:
    figure = pictures.picture(problem) if with_figure else None
    xml = moodle.macros().question("q", figure, *moodle.question(problem))
    return ElementTree.fromstring(xml)


def bank(course: Course, size: int, secret: str) -> dict[str, str]:
    return moodle.bank(question_bank.pools(Syllabus(course), size, secret))


def by_category(files: Iterable[str]) -> dict[str, list[Element]]:
    found: dict[str, list[Element]] = {}
    for file in files:
        category = None
        for question in ElementTree.fromstring(file):
            if question.get("type") == "category":
                category = found.setdefault(question.findtext("category/text", ""), [])
            else:
                assert category is not None
                category.append(question)
    return found


def shown(element: Element, path: str) -> str:
    """What a browser makes of some HTML, with code in backticks."""
    source = re.sub("</?code>", "`", element.findtext(path, ""))
    return html.unescape(re.sub("<[^>]*>", "", source)).strip()


def marked(question: Element, typed: str) -> tuple[bool, str]:
    def matches(answer: Element) -> bool:
        text = shown(answer, "text")
        if question.get("type") != "numerical" or text == "*":
            return text in (typed, "*")
        stored = (text, answer.findtext("tolerance", ""))
        middle, tolerance = (float(f"{float(number):.14g}") for number in stored)
        return abs(float(typed) - middle) <= tolerance + 1e-14 * max(tolerance, abs(middle))

    first = next(filter(matches, question.iter("answer")))
    return first.get("fraction") == "100", shown(first, "feedback/text")


def tries(problem: Problem) -> dict[str, str]:
    """What a student might give in Moodle, and the same as our judge takes it."""
    if isinstance(problem, Choice):
        listed = problem.is_listed
        return {f"{o.label}. {o.text}" if listed else o.text: o.label for o in problem.offered}
    answers = [problem.right, *(wrong.answer for wrong in problem.wrong)]
    typed = [text for text in map(problem.written, answers) if text != "undefined"]
    if isinstance(problem, Matrix):
        typed += [text.replace(" ", "") for text in typed] + ["[[99, 1], [1, 1]]"]
    else:
        typed += [f"{float(text):.{digits}g}" for text in typed for digits in (1, 2, 3)]
        ends = [end for rule in problem.key.rules for end in rule.span or () if abs(end) < 1e300]
        typed += [repr(end + step * (abs(end) or 1)) for end in ends for step in (-1e-7, 1e-7)]
    return {text: text for text in typed}


@pytest.mark.parametrize("id", SKILLS)
def test_marks_and_feedback_are_ours(id: str) -> None:
    for problem in question_bank.drawn(SKILLS[id], 3, Random(0)):
        question = exported(problem)
        assert shown(question, "generalfeedback/text") == problem.why
        for typed, ours in tries(problem).items():
            said = problem.judge(ours)
            is_right, feedback = marked(question, typed)
            assert is_right == (said.verdict == "right"), typed
            if not is_right and said.mistake != Slip.TOO_ROUNDED.name:
                assert feedback == said.reply, typed


@pytest.mark.parametrize("id", SKILLS)
def test_a_numeric_skill_has_thirty_variants_and_takes_three_digits(id: str) -> None:
    problems = question_bank.drawn(SKILLS[id], 30, Random(1))
    assert len(problems) >= (5 if isinstance(problems[0], Choice) else 30)
    assert len({problem.variant for problem in problems}) == 1
    for problem in problems:
        if isinstance(problem, Number) and not problem.is_count:
            rounded = f"{problem.right * (1 + 1e-12):.3g}"  # with halves going up
            assert problem.judge(rounded).verdict == "right"


def test_a_threshold_s_range_keeps_its_open_end() -> None:
    accept = Span(math.nextafter(0.35, 1), 0.62)
    question = exported(Number(question="?", right=0.62, accept=accept, why="."))
    due = {"0.35": False, "0.3501": True, "0.62": True, "0.6201": False}
    assert {typed: marked(question, typed)[0] for typed in due} == due


def test_no_reply_asks_for_a_division_which_moodle_cannot_read() -> None:
    is_right, feedback = marked(exported(Number(question="?", right=0.734, why=".")), "0.7")
    assert not is_right
    assert "three significant digits" in feedback


def test_what_is_undefined_is_not_asked() -> None:
    def make(random: Random) -> Problem:
        right = random.choice([0.5, math.nan])
        return Number(question=str(right), right=right, why=".")

    assert [p.right for p in question_bank.drawn(Skill("s", "S", make), 30, Random(0))] == [0.5]


def test_a_matrix_question_says_how_to_write_it() -> None:
    question = exported(Matrix(question="?", right=Confusion(tn=5, fp=6, fn=7, tp=8), why="."))
    assert "[[1, 2], [3, 4]]" in shown(question, "questiontext/text")
    assert marked(question, "[[5,6], [7, 8]]")[0]
    assert not marked(question, "[[5, 7], [6, 8]]")[0]


def test_a_figure_travels_with_its_question() -> None:
    question = exported(SKILLS["area-under-corners"].draw(Random(0)), with_figure=True)
    [file] = question.iter("file")
    text = question.findtext("questiontext/text", "")
    assert re.search(f'alt="[^"]+" .*src="@@PLUGINFILE@@/{file.get("name")}"', text)
    assert base64.b64decode(file.text or "").startswith(b"\x89PNG")


def test_text_stays_text() -> None:
    options, wrong = {"a": HOSTILE, "b": "No"}, [Wrong("b", None, HOSTILE)]
    text = HOSTILE.replace("&", r"\&")  # a question is Markdown
    question = exported(Choice(question=text, options=options, right="a", wrong=wrong, why=HOSTILE))
    assert shown(question, "questiontext/text") == HOSTILE
    assert shown(question, "generalfeedback/text") == HOSTILE
    assert marked(question, f"A. {HOSTILE}")[0]
    assert marked(question, "B. No") == (False, HOSTILE)
    for part in question.iterfind(".//*[@format='html']/text"):
        assert (part.text or "").startswith('<span class="nolink">')
    category = ElementTree.fromstring(moodle.macros().category(["A & B", "TP/FP"]))
    assert category.findtext("category/text") == "$course$/top/A & B/TP//FP"


def test_spaces_outlast_a_parser_that_drops_blank_pieces_of_text() -> None:
    problem = Number(question="`a` `b` 的值？", right=1, why=".")
    pieces: list[str] = []
    parser = expat.ParserCreate()
    parser.CharacterDataHandler = pieces.append
    parser.Parse(moodle.macros().question("a & & b", None, *moodle.question(problem)), True)
    read = "".join(piece for piece in pieces if piece.strip())
    assert "<code>a</code> <code>b</code> 的值？" in read
    assert "a & & b" in read


def test_a_large_bank_is_split_and_loses_nothing(monkeypatch: pytest.MonkeyPatch) -> None:
    def texts(files: dict[str, str]) -> dict[str, list[str]]:
        found = by_category(files.values()).items()
        return {name: [shown(q, "questiontext/text") for q in some] for name, some in found}

    course = load_course().only("01")
    whole = bank(course, 30, "secret")
    monkeypatch.setattr(moodle, "LARGEST", 50_000)
    parts = bank(course, 30, "secret")
    assert list(whole) == ["moodle.xml"]
    assert len(parts) > 3
    assert all(len(part.encode()) <= 50_000 for part in parts.values())
    assert texts(parts) == texts(whole) != texts(bank(course, 30, "another"))


def test_a_translated_bank_has_no_english_of_its_own() -> None:
    chinese = re.compile("[一-鿿]").search
    with language.using("zh"):
        found = by_category(bank(load_course().only("02"), 30, "secret").values())
    for name, [question, *_] in found.items():
        assert all(chinese(part) for part in name.split("/", 4)[3:])
        assert all(chinese(shown(answer, "feedback/text")) for answer in question.iter("answer"))
        assert "<em>Type" not in question.findtext("questiontext/text", "")


def test_the_command_writes_a_category_for_each_skill(
    tmp_path: Path, capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(moodle, "LARGEST", 100_000)
    main(["exam", str(tmp_path / "exam"), "--as", "moodle", "--lessons", "01"])
    files, said = list((tmp_path / "exam").glob("*.xml")), capsys.readouterr().out
    assert len(files) > 1
    assert all(file.name in said for file in files)
    [lesson] = load_course().only("01").lessons
    assert set(by_category(file.read_text("utf-8") for file in files)) == {
        f"$course$/top/Beyond Accuracy/{lesson.name}/{SKILLS[id].title}" for id in lesson.skills
    }


@pytest.mark.parametrize("variants", [29, 501])
def test_too_few_or_too_many_variants_are_refused(variants: int) -> None:
    with pytest.raises(ValueError, match="30 to 500"):
        bank(load_course(), variants, "secret")
