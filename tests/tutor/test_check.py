"""Answers as people give them, and what `check` says and stores."""

import json
import math
from decimal import Decimal
from enum import Enum
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from lessons_lib import Confusion, Sweep, check, quiz
from lessons_lib.tutor import (
    Choice,
    Matrix,
    Number,
    Wrong,
    checking,
    problem,
    same_matrix,
    typos,
)
from lessons_lib.tutor.bank import fixed
from lessons_lib.tutor.rules import Key


def number(right, **more):
    return Number(question="", right=right, why="Because.", **more)


RECALL = number(57 / 71, wrong=[Wrong(57 / 61, "PRECISION_RECALL_SWAPPED", "Precision.")])


@pytest.mark.parametrize(
    "answer",
    [
        *(0.803, 0.80, 57 / 71, Fraction(57, 71), Decimal("0.803"), [0.803]),
        *(np.float32(0.803), np.array([0.803]), pd.Series([0.803])),
        *("80.3%", " 80 % ", "80,3%", "0,803", ".803", "57/71", "57 / 71", "８０．３％"),
    ],
    ids=repr,
)
def test_a_share_is_taken_in_any_form(answer):
    assert RECALL.judge(answer).verdict == "right"


@pytest.mark.parametrize("answer", [7186, 7186.0, np.int64(7186), "7186", "7,186"])
def test_a_count_is_taken_in_any_form(answer):
    assert number(7186).judge(answer).verdict == "right"


@pytest.mark.parametrize(
    ("right", "answer"),
    [(7186, 7185), (3, 3.004), (0.803, 0.81), (0.0336, 0.036), (0.803, 0.809)],
)
def test_near_is_not_right(right, answer):
    assert number(right).judge(answer).verdict == "wrong"


def test_nearly_every_case_is_not_every_case():
    assert number(0.996).judge(1).mistake == "TOO_ROUNDED"


@pytest.mark.parametrize("answer", [0.93, 0.934, 57 / 61, "93%", "57/(57+4)"])
def test_a_known_mistake_is_named_however_it_is_rounded(answer):
    assert RECALL.judge(answer) == ("mistake", "Precision.", "PRECISION_RECALL_SWAPPED")


def test_rounding_along_the_way_is_allowed_for():
    assert number(66 / 91).judge(0.727).verdict == "right"
    f1 = number(0.8636, also=[0.853])
    assert {f1.judge(x).verdict for x in (0.868, 0.864, 0.86, 0.855, 0.853, 0.85)} == {"right"}
    assert {f1.judge(x).verdict for x in (0.87, 0.869, 0.849)} == {"wrong"}


def test_the_right_range_stops_short_of_a_wrong_answer():
    asked = number(0.843, wrong=[Wrong(0.847, "COMPLEMENT", "Another.")])
    verdicts = [asked.judge(n / 1000).verdict for n in range(839, 851)]
    assert verdicts == ["right"] * 7 + ["mistake"] * 5


def test_a_threshold_is_judged_by_the_matrix_that_it_gives():
    sweep = Sweep.from_scores([False, True, False, True], [0.1, 0.4, 0.6, 0.9])
    asked = number(0.5, accept=same_matrix(sweep, 0.5))
    for threshold in (0.1, 0.4, 0.4000001, 0.41, 0.5, 0.6, 0.6000001, 0.9):
        assert (asked.judge(threshold).verdict == "right") == (sweep.at(threshold) == sweep.at(0.5))


def test_rules_judge_the_same_after_being_stored():
    for asked, answers in [
        (RECALL, [0.8, 0.93, 80, 1e9, 0.1, "?"]),
        (fixed("lawyers-search"), ["recall", "ppv", "?"]),
        (fixed("fill-the-matrix"), ["4 2 1 3", "4 1 2 3", "1 1 1 1"]),
    ]:
        stored = Key.from_data(json.loads(json.dumps(asked.key.as_data(), allow_nan=False)))
        assert list(map(stored.judge, answers)) == list(map(asked.judge, answers))


@pytest.mark.parametrize("answer", [80.3, 80, "80.3", 93.4])
def test_a_bare_percentage_is_pointed_out(answer):
    assert RECALL.judge(answer).mistake == "LOOKS_LIKE_PERCENTAGE"


@pytest.mark.parametrize(
    ("right", "answer"), [(0.934, 0.9), (0.934, "90%"), (0.877, 0.87), (0.0336, 0.03)]
)
def test_too_few_digits_are_asked_for_more(right, answer):
    assert number(right).judge(answer).mistake == "TOO_ROUNDED"


def test_a_known_mistake_comes_before_a_rounding():
    wrong = [Wrong(4 / 5, "COMPLEMENT", "Another.")]
    assert number(0.834, wrong=wrong).judge(4 / 5).mistake == "COMPLEMENT"
    assert number(0.803, wrong=wrong).judge(4 / 5).mistake == "COMPLEMENT"
    assert not number(0.803, wrong=wrong).is_fair


@pytest.mark.parametrize("answer", [(0, 803), (1 - 287 / 60, 000), (600 + 0.002 * 5, 000, 000)])
def test_a_comma_in_a_python_number_is_explained(answer):
    assert "comma" in RECALL.judge(answer).reply


@pytest.mark.parametrize("answer", [57 / 57 + 14, 57, 1.7, 283])
def test_a_share_above_one_that_is_no_percentage_points_to_the_brackets(answer):
    verdict, text, _ = RECALL.judge(answer)
    assert verdict == "wrong"
    assert "`a / (a + b)`" in text


def test_a_wrong_answer_is_not_called_too_rounded():
    assert number(0.59).judge(0.5).verdict == "wrong"


@pytest.mark.parametrize("answer", [math.nan, np.nan, "Undefined"])
def test_undefined_is_an_answer(answer):
    assert number(math.nan).judge(answer).verdict == "right"
    assert RECALL.judge(answer).verdict == "wrong"


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        *(
            ("cracked-blade", a)
            for a in [
                "False Positive",
                "a false-positive.",
                "FP",
                "Type I error",
                "type I errors",
                "false alarms",
                "第一类错误",
            ]
        ),
        *(
            ("lawyers-search", a)
            for a in [
                "RECALL",
                " the recall",
                "sensitivity",
                "recall (sensitivity)",
                "召回率",
                "查全率",
            ]
        ),
        *(("trial-plan", a) for a in [3, "3", "Line 3", np.int64(3), 3.0, [3], "第3行"]),
        *[("trial-plan", "第 3 行"), ("smoke-detectors", "选 B")],
        *(("smoke-detectors", a) for a in ["b", "(B)", "detector B"]),
        *(("gritting-the-roads", a) for a in [0.2, "0.2", "0.20", ".2", "0,2"]),
    ],
)
def test_a_choice_is_taken_in_any_wording(id, answer):
    assert fixed(id).judge(answer).verdict == "right"


@pytest.mark.parametrize(
    "answer", ["not recall", "precision and recall", "recall (precision)", "recal"]
)
def test_hedged_or_unknown_words_list_the_options(answer):
    verdict, text, _ = fixed("lawyers-search").judge(answer)
    assert verdict == "unreadable"
    assert "precision / recall" in text


@pytest.mark.parametrize("id", ["cracked-blade", "count-type-two", "new-scanner"])
def test_true_is_neither_a_number_nor_a_kind_of_error(id):
    assert fixed(id).judge(True).verdict == "unreadable"


@pytest.mark.parametrize("answer", ["准确率", "精度"])
def test_a_colliding_name_for_precision_gets_a_word_on_the_collision(answer):
    verdict, text, _ = fixed("fifty-inspections").judge(answer)
    assert verdict == "unreadable" and "精确率" in text


def test_a_word_without_its_quotes_is_explained():
    assert "in quotes" in fixed("lawyers-search").judge(lambda: 0).reply


def test_the_letter_a_is_an_option_not_an_article():
    assert (
        Choice(question="", options=["A", "B"], right="A", why="").judge("model a").verdict
        == "right"
    )


@pytest.mark.parametrize(
    "answer",
    [
        [[4, 2], [1, 3]],
        ((4, 2), (1, 3)),
        np.array([[4.0, 2], [1, 3]]),
        pd.DataFrame([[4, 2], [1, 3]], index=["B", "M"], columns=["B", "M"]),
        Confusion(tn=4, fp=2, fn=1, tp=3),
        "4 2\n1 3",
        "TP 3, FP 2, FN 1, TN 4",
        {"tp": 3, "fp": 2, "fn": 1, "tn": 4},
    ],
)
def test_a_matrix_is_taken_in_any_form(answer):
    assert fixed("fill-the-matrix").judge(answer).verdict == "right"


def test_a_matrix_is_read_by_its_labels():
    cm = Confusion(tn=4, fp=2, fn=1, tp=3, names=("not spam", "spam"))
    judge = Matrix(question="", right=cm, why="").judge
    backwards = {"index": ["is spam", "is not spam"], "columns": ["spam", "not spam"]}
    assert judge(pd.DataFrame([[3, 1], [2, 4]], **backwards)).verdict == "right"
    assert judge(pd.DataFrame([[4, 2], [1, 3]], **backwards)).verdict == "wrong"
    assert judge(pd.DataFrame([[3, 1], [2, 4]], [1, 0], [1, 0])).verdict == "right"
    assert judge("TP 4 FP 2 FN 1 TN 3").verdict == "wrong"
    assert judge("hits 4, alarms 2, misses 1, rest 3").verdict == "unreadable"
    assert judge([[4, ...], [1, 3]]).verdict == "unanswered"


@pytest.mark.parametrize(
    "answer",
    [
        *("[[1200, 2], [1, 3]]", "[[1,200, 2], [1, 3]]", "1200,2,1,3", "1200 2; 1 3"),
        *("[[1206 - 6, 2], [1, 3]]", "((1200, 2), (1, 3))", "1200 2 / 1 3", "1200; 2; 1; 3"),
        *(
            "[[1200    2]\n [   1    3]]",
            "np.array([[1200, 2], [1, 3]])",
            "【【1200，2】，【1，3】】",
        ),
        *(
            "TN = 1206-6, FP = 2, FN = 1, TP = 3",
            "3 TP, 2 FP, 1 FN and 1,200 TN.",
            "tp:3 fp:2 fn:1 tn:1200",
        ),
        *(
            "{'tp': 3, 'fp': 2, 'fn': 1, 'tn': 1200}",
            "ＴＰ＝３，ＦＰ＝２，ＦＮ＝１，ＴＮ＝１２００",
        ),
    ],
)
def test_a_matrix_in_text_is_read_whole(answer):
    asked = Matrix(question="", right=Confusion(tn=1200, fp=2, fn=1, tp=3), why="")
    assert asked.judge(answer).verdict == "right"


@pytest.mark.parametrize(
    "answer",
    [
        *(
            "4 2 1 3 5",
            "[[4, 2, 1], [3]]",
            "4 2 1",
            "[[4, 2], [1, 3]] or [[4, 1], [2, 3]]",
            "4 2 1 3?",
        ),
        *(
            "TN 4 FP 2 FN 1 TP 3 or 5",
            "TN 4 FP 2 FN 1 TP 5 TP 3",
            "TN FP FN TP 4 2 1 3",
            "not 4 2 1 3",
        ),
        *("9 TN 4 FP 2 FN 1 TP 3", "TN 4 FP 2 FN 1 FN 3", "TN 4 dozen FP 2 FN 1 TP 3"),
    ],
)
def test_a_matrix_with_anything_left_over_is_unreadable(answer):
    assert fixed("fill-the-matrix").judge(answer).verdict == "unreadable"


@pytest.mark.parametrize("answer", ["-4 2 1 3", "[[4², 2], [1, 3]]", "[[4%, 2], [1, 3]]"])
def test_no_sign_in_a_matrix_is_dropped(answer):
    assert fixed("fill-the-matrix").judge(answer).verdict == "wrong"


@pytest.fixture
def reply(monkeypatch):
    """What `check` shows, as HTML, and what it stores."""

    def reply_to(*args, **kwargs):
        shown = []
        monkeypatch.setattr(
            checking, "display", lambda r, metadata: shown.extend([r._repr_html_(), metadata])
        )
        check(*args, **kwargs)
        return shown

    return reply_to


@pytest.mark.parametrize(
    ("answer", "verdict", "mistake"),
    [
        (..., "unanswered", None),
        (3, "right", None),
        (1, "mistake", "ERRORS_SWAPPED"),
        (9, "wrong", None),
        ("lots", "unreadable", None),
    ],
)
def test_the_stored_format(reply, answer, verdict, mistake):
    stored = {"version": 2, "exercise": "count-type-two", "verdict": verdict, "mistake": mistake}
    assert reply("count-type-two", answer)[1] == {"beyond_accuracy": stored}


def test_the_page_holds_the_solution_only_on_request(reply):
    why = fixed("count-type-two").why
    assert why not in reply("count-type-two", 9)[0]
    assert why in reply("count-type-two", 9, solution=True)[0]


def test_an_unreadable_answer_is_told_only_how_to_write_it(reply):
    html = reply("count-type-two", "lots")[0]
    assert "could not be read" in html and "Not right" not in html and "Hint" not in html


def test_a_learners_text_stays_text(reply):
    html = reply("write-recall", lambda *counts: "<img src=x> `<i>`")[0]
    assert "&lt;img src=x&gt;" in html
    assert "<i>" not in html


@pytest.mark.parametrize("answer", [..., "lots", 1, 9])
def test_strict_raises_unless_right(answer):
    check("count-type-two", 3, strict=True)
    with pytest.raises(AssertionError, match="not right"):
        check("count-type-two", answer, strict=True)


def test_a_teacher_can_define_and_redefine_her_own(reply, monkeypatch):
    monkeypatch.setattr("lessons_lib.tutor.bank.PROBLEMS._in_notebook", {})
    hers = Enum("Hers", {"SIX_DAYS": "A week of six days"})
    for days in (6, 7):

        @problem
        def her_week(days=days):
            return number(days, wrong=[Wrong(days - 1, hers.SIX_DAYS, "Count again.")])

        assert reply("her-week", days - 1)[1]["beyond_accuracy"]["mistake"] == "SIX_DAYS"
    with pytest.raises(ValueError, match="already a problem called 'write-recall'"):

        @problem
        def write_recall(): ...


def test_a_mistyped_id_gets_a_suggestion():
    with pytest.raises(ValueError, match="Did you mean 'write-recall'"):
        check("write-recal", 1)
    with pytest.raises(ValueError, match="Did you mean 'lowest-auc'"):
        quiz("lowest_auc")


def test_a_negative_number_is_not_the_line_of_that_number():
    assert fixed("trial-plan").judge(-3).verdict == "unreadable"


@pytest.mark.parametrize(
    ("rows", "columns", "right"),
    [
        (["yes", "no"], ["yes", "no"], [[3, 1], [2, 4]]),
        (["predicted no", "predicted yes"], ["actual no", "actual yes"], [[4, 1], [2, 3]]),
        (pd.Index(["malignant", "benign"], name="Predicted"), ["no", "yes"], [[2, 3], [4, 1]]),
    ],
)
def test_a_table_is_read_by_its_labels(rows, columns, right):
    judge = fixed("fill-the-matrix").judge
    assert judge(pd.DataFrame(right, rows, columns)).verdict == "right"
    assert judge(pd.DataFrame([[4, 2], [1, 3]], rows, columns)).verdict != "right"


@pytest.mark.parametrize(
    ("typed", "is_an_answer"),
    [("8.4%", True), ("116 days", True), ("false positive", True), ("26 /", False), ("(1", False)],
)
def test_an_answer_without_its_quotes_is_explained(typed, is_an_answer):
    with pytest.raises(SyntaxError) as refusal:
        compile(f"answer = {typed}\ncheck(id, answer)", "cell", "exec")
    assert (f'`"{typed}"`' in (typos.explained(refusal.value) or "")) == is_an_answer
