"""Invariants that every exercise and every quiz must keep."""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from workings import check_working

from lessons_lib.course import load_course
from lessons_lib.tutor import Choice, Function
from lessons_lib.tutor.bank import PROBLEMS, SKILLS, fixed, mistakes
from lessons_lib.tutor.checking import Quiz, Reply

HERE = Path(__file__).parent
LESSONS = load_course().lessons
EXERCISES = [id for x in LESSONS if not x.is_project for id in x.ids("exercise")]
QUIZZES = [id for lesson in LESSONS for id in lesson.ids("quiz")]
RELEASED = json.loads((HERE / "released_answers.json").read_text("utf-8"))
RANGES = json.loads((HERE / "released_ranges.json").read_text("utf-8"))

every_exercise = pytest.mark.parametrize("id", EXERCISES)
every_quiz = pytest.mark.parametrize("id", QUIZZES)


@pytest.mark.parametrize("id", RELEASED)
def test_a_released_problem_keeps_its_answer(id):
    problem, answer = fixed(id), RELEASED[id]
    if isinstance(problem, Function):
        for arguments, value in answer["calls"]:
            given = [np.array(a) if isinstance(a, list) else a for a in arguments]
            assert problem.right(*given) == pytest.approx(value)
    else:
        assert problem.judge(answer).verdict == "right"


@pytest.mark.parametrize("id", RANGES)
def test_a_released_problem_accepts_all_that_it_did_with_no_gap(id):
    assert {fixed(id).judge(x).verdict for x in np.linspace(*RANGES[id], 50)} == {"right"}


@every_exercise
def test_right_blank_and_each_known_mistake_get_their_own_reply(id):
    exercise = fixed(id)
    assert exercise.judge(exercise.written(exercise.right)) == ("right", exercise.why, None)
    assert exercise.judge(...).verdict == "unanswered"
    assert exercise.title and exercise.wrong
    for wrong in exercise.wrong:
        verdict, text, mistake = exercise.judge(exercise.written(wrong.answer))
        assert (verdict, mistake) == wrong.judgement()[::2]
        assert text.endswith(wrong.reply)


@every_exercise
def test_what_the_working_prints_can_be_typed_back(id):
    check_working(fixed(id))


@every_exercise
def test_an_exercise_that_needs_python_names_a_skill_for_the_site_to_ask(id):
    exercise = fixed(id)
    assert exercise.skill in SKILLS or not (exercise.skill or exercise.needs_python)


@every_exercise
def test_nonsense_gets_one_short_line(id):
    for junk in [object(), "<b>x", {}, [1, [2]], 1j, 10**400, float("inf"), len, True]:
        verdict, text, _ = fixed(id).judge(junk)
        assert verdict in ("unreadable", "wrong")
        assert len(text) < 330
        assert "\n" not in text


@every_exercise
def test_hints_come_in_stages_and_the_solution_only_on_request(id):
    exercise = fixed(id)
    assert len(exercise.hints) >= 2
    for answer in (..., "nonsense", exercise.written(exercise.wrong[0].answer)):
        judgement = exercise.judge(answer)
        assert exercise.why not in repr(Reply(exercise, judgement))
        assert exercise.hints[1] not in repr(Reply(exercise, judgement))
        assert exercise.why in repr(Reply(exercise, judgement, with_solution=True))


def test_stored_names_are_never_dropped():
    """Learners' notebooks and records hold these. Add new ones to the file, and remove none."""
    lines = (HERE / "stored_names.txt").read_text("utf-8").splitlines()
    assert sorted(line for line in lines if not line.startswith("#")) == sorted(
        [*PROBLEMS, *SKILLS, *mistakes()]
    )
    assert len(set(lines)) == len(lines)


def test_no_problem_is_asked_twice():
    assert len({*EXERCISES, *QUIZZES}) == len(EXERCISES) + len(QUIZZES)


@every_quiz
def test_every_option_has_its_own_reply_and_none_shows_with_the_tags_stripped(id):
    quiz = fixed(id)
    replies = {quiz.why, *(wrong.reply for wrong in quiz.wrong)}
    assert len({option.text for option in quiz.offered}) == len(replies) >= 3
    html = Quiz(quiz)._repr_html_()
    assert "Right." in html
    assert "Right." not in re.sub(r"<[^>]*>", "", html) + repr(Quiz(quiz))


@pytest.mark.parametrize("order", ["position", "length"])
def test_no_blind_strategy_does_much_better_than_chance(order):
    """Always picking the first, second or last option, or the shortest, next or longest."""
    wins = Counter()
    for quiz in map(fixed, QUIZZES):
        options = sorted(quiz.offered, key=lambda o: len(o.text) if order == "length" else 0)
        wins.update(place for place in (0, 1, -1) if options[place].id == quiz.right)
    assert len(wins) == 3
    assert all(0.2 < count / len(QUIZZES) < 0.42 for count in wins.values()), wins


def test_no_letter_is_right_three_times_running():
    letters = "".join(quiz.written(quiz.right) for quiz in map(fixed, QUIZZES))
    run = re.search(r"(.)\1\1", letters)
    assert not run, f"Reorder the options of one of {QUIZZES[run.start() : run.end()]}."


def test_no_line_is_usually_the_one_to_name():
    choices = [problem.right for problem in map(fixed, EXERCISES) if isinstance(problem, Choice)]
    lines = Counter(right for right in choices if isinstance(right, int))
    assert max(lines.values()) / lines.total() < 0.42
