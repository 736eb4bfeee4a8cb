"""Problems and skills that are written in TOML. docs/writing-problems.md gives the format.

In each function, `known` holds the names of the course's mistakes.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import Any, NamedTuple

from lessons_lib import language
from lessons_lib.course.entries import Entry, suggestion
from lessons_lib.language import tr
from lessons_lib.measures import Confusion
from lessons_lib.tutor.problems import Choice, Matrix, Number, Problem, Wrong
from lessons_lib.tutor.skills import Skill, one_of

Mistakes = Collection[str]
MakeProblem = Callable[[Random], Problem]

COMMON = ("title", "question", "why", "hints", "skill", "needs_python", "lesson_only")
OFFERED = 4  # the most options in a problem that is put together from a skill's parts


def fixed_problem(entry: Entry, known: Mistakes) -> Callable[[], Problem]:
    """What makes the problem in the current language. A slip is refused now, and not on use."""
    read_problem(entry, known)
    return partial(read_problem, entry, known)


def read_problem(entry: Entry, known: Mistakes) -> Problem:
    """A choice if it has options, a matrix if its answer is a list, and otherwise a number."""
    if "options" in entry.fields:
        return _choice(entry, known)
    entry.allow(*COMMON, "right", "wrong", "digits", "options")
    is_matrix = isinstance(entry.get("right", (int, float, list)), list)
    answer = _matrix if is_matrix else _number
    wrong = []
    for each in entry.each("wrong", []):
        each.allow("answer", "mistake", "reply")
        wrong.append(Wrong(answer(each, "answer"), _mistake(each, known), each.text("reply")))
    fields: dict[str, Any] = {**_common(entry), "right": answer(entry, "right"), "wrong": wrong}
    return Matrix(**fields) if is_matrix else Number(**fields, digits=entry.get("digits", int, 2))


def _common(entry: Entry) -> dict[str, Any]:
    return {
        "title": entry.text("title", ""),
        "question": entry.text("question"),
        "why": entry.text("why"),
        "hints": entry.texts("hints", []),
        "skill": entry.get("skill", str, None),
        "needs_python": entry.get("needs_python", bool, False),
    }


def _number(entry: Entry, field: str) -> float:
    return entry.get(field, (int, float))


def _matrix(entry: Entry, field: str) -> Confusion:
    try:
        (tn, fp), (fn, tp) = entry.get(field, list)
        return Confusion(tn=tn, fp=fp, fn=fn, tp=tp)
    except (TypeError, ValueError):
        raise entry.slip(field, "must be four counts, as [[TN, FP], [FN, TP]]") from None


def _mistake(entry: Entry, known: Mistakes) -> str | None:
    name = entry.get("mistake", str, None)
    if name is not None and name not in known:
        raise entry.slip("mistake", f"is not in mistakes.toml{suggestion(name, known)}")
    return name


def _choice(entry: Entry, known: Mistakes) -> Choice:
    entry.allow(*COMMON, "options", "guess")
    options = entry.each("options")
    are_words = any("word" in option.fields for option in options)
    texts, right, wrong = {}, [], []
    for place, option in enumerate(options, start=1):
        option.allow(*(["word"] if are_words else ["id", "text"]), "right", "mistake", "reply")
        if are_words:
            id = option.get("word", (str, int, float))
            texts[id] = tr(str(id))
        else:
            id = option.get("id", (str, int), f"option-{place}")
            texts[id] = option.text("text")
        if option.get("right", bool, False):
            right.append(id)
        else:
            wrong.append(Wrong(id, _mistake(option, known), option.text("reply")))
    if len(right) != 1:
        raise entry.slip("options", f"must have one with `right = true`, and has {len(right)}")
    if len(set(texts.values())) < max(2, len(options)):
        raise entry.slip("options", "must be two or more, each with its own text and id")
    return Choice(
        **_common(entry),
        options=list(texts) if are_words else texts,
        right=right[0],
        wrong=wrong,
        guess=entry.get("guess", bool, False),
    )


def skill(id: str, entry: Entry, known: Mistakes) -> Skill:
    """It draws in the current language. A slip is refused now, and not on use."""
    in_language = cache(lambda _language: read_skill(entry, known))
    in_language(language.current())
    return Skill(id, entry.get("title", str), lambda r: in_language(language.current())(r))


def read_skill(entry: Entry, known: Mistakes) -> MakeProblem:
    """What draws one of the skill's problems. Its fields say which of three forms it has."""
    entry.text("title")
    if "situations" in entry.fields:
        return _situations(entry, known)
    if "lines" in entry.fields:
        return _flawed_line(entry, known)
    return _one_of_several(entry, known)


def _one_of_several(entry: Entry, known: Mistakes) -> MakeProblem:
    """Whole problems. Those with options list them in a fresh order."""
    entry.allow("title", "hints", "problems", "situations", "lines")
    problems = [read_problem(each, known) for each in entry.each("problems")]
    hints = entry.texts("hints", [])
    if not problems:
        raise entry.slip("problems", "is empty")

    def draw(random: Random) -> Problem:
        problem = random.choice(problems)
        return shuffled(replace(problem, hints=problem.hints or hints), random)

    return draw


def shuffled(problem: Problem, random: Random) -> Problem:
    """The same problem, with any listed options in a fresh order."""
    if not (isinstance(problem, Choice) and problem.is_listed):
        return problem
    texts = {option.id: option.text for option in problem.offered}
    wrong = [each._replace(answer=texts[each.answer]) for each in problem.wrong]
    right, why, hints = texts[problem.right], problem.why, problem.hints
    return one_of(random, problem.question, right=right, why=why, wrong=wrong, hints=hints)


class Situation(NamedTuple):
    story: str
    right: str  # the id of an answer
    mistake: str | None  # what any other answer shows
    why: str


def _situations(entry: Entry, known: Mistakes) -> MakeProblem:
    """Stories that share their answers. A wrong one is told where it would have fitted."""
    entry.allow("title", "hints", "question", "answers", "situations")
    question, hints = entry.text("question"), entry.texts("hints", [])
    answers = entry.table("answers").tables()
    situations = []
    for each in entry.each("situations"):
        each.allow(*Situation._fields)
        if (right := each.get("right", str)) not in answers:
            raise each.slip("right", f"is not among the answers{suggestion(right, answers)}")
        situations.append(
            Situation(each.text("story"), right, _mistake(each, known), each.text("why"))
        )
    fits = {situation.right: situation.story for situation in situations}
    as_wrong = {}
    for id, answer in answers.items():
        answer.allow("text", "mistake", "reply")
        if id in fits and "reply" not in answer.fields:
            reply = tr("That would fit a case like this one: {story}", story=fits[id])
        else:
            reply = answer.text("reply")
        as_wrong[id] = Wrong(answer.text("text"), _mistake(answer, known), reply)

    def draw(random: Random) -> Problem:
        story, right, mistake, why = random.choice(situations)
        others = [wrong for id, wrong in as_wrong.items() if id != right]
        others = random.sample(others, min(OFFERED - 1, len(others)))
        wrong = [other._replace(mistake=other.mistake or mistake) for other in others]
        asked = question.replace("{story}", story)
        return one_of(
            random, asked, right=as_wrong[right].answer, why=why, wrong=wrong, hints=hints
        )

    return draw


class Line(NamedTuple):
    sound: str
    flawed: str
    mistake: str | None  # of overlooking the flaw
    why: str


def _flawed_line(entry: Entry, known: Mistakes) -> MakeProblem:
    """Lines that are each written soundly and badly. Some are shown, and one of them is bad."""
    entry.allow("title", "hints", "question", "reply", "lines")
    question, reply, hints = entry.text("question"), entry.text("reply"), entry.texts("hints", [])
    lines = []
    for each in entry.each("lines"):
        each.allow(*Line._fields)
        texts = each.text("sound"), each.text("flawed")
        lines.append(Line(*texts, _mistake(each, known), each.text("why")))
    if len(lines) < OFFERED:
        raise entry.slip("lines", f"must hold at least {OFFERED}")

    def draw(random: Random) -> Problem:
        shown = dict(enumerate(random.sample(lines, OFFERED), start=1))
        right = random.randint(1, OFFERED)
        return Choice(
            question=question,
            options={n: line.flawed if n == right else line.sound for n, line in shown.items()},
            right=right,
            why=shown[right].why,
            wrong=[Wrong(n, shown[right].mistake, reply) for n in shown if n != right],
            hints=hints,
        )

    return draw
