"""The words of a lesson that follow from the course: its opening, map, questions and ending."""

import re

from lessons_lib.course import Course, Lesson
from lessons_lib.language import tr
from lessons_lib.tutor import Choice, Problem
from lessons_lib.tutor.bank import SKILLS
from lessons_lib.words import sentences

# In prose: {~20} is supposed, not measured; {^71} was shown in an earlier section.
MARK = re.compile(r"\{([~^])([^{}]+)\}")
ALL_SUPPOSED = "<!-- supposed -->\n"
NOTEBOOK_ONLY = "<!-- notebook -->\n"  # a paragraph about cells, which a page has none of
LESSON_LINK = re.compile(r"\[([^]]+)\]\((\d\d_\w+)\.ipynb\)")

# In an exercise, what the learner has to write: a block between two marks, or a marked line.
SOLUTION = re.compile(
    r"""^(?: (?P<indent>\ *) \#\ begin\ solution\n (?P<block>(?s:.*?)) ^\ *\#\ end\ solution
           | (?P<line>.*) \ \#\ solution
         )$\n?""",
    re.MULTILINE | re.VERBOSE,
)
RESULT = re.compile(r" *(return |\w+ = )")  # how a line that gives a result starts


def prose(text: str, course: Course, *, in_notebook: bool = True) -> str:
    """Without the author's marks, and without links to lessons that the course lacks."""
    ids = {lesson.id for lesson in course.lessons}
    text = "\n\n".join(p for p in text.split("\n\n") if in_notebook or NOTEBOOK_ONLY not in p)
    text = MARK.sub(r"\2", text.replace(ALL_SUPPOSED, "").replace(NOTEBOOK_ONLY, ""))
    return LESSON_LINK.sub(lambda link: link[0] if link[2] in ids else link[1], text)


def link(lesson: Lesson) -> str:
    return f"[{lesson.name}]({lesson.id}.ipynb)"


def opening(lesson: Lesson, course: Course) -> str:
    lines = [f"# {lesson.name}", f"**{lesson.question}**", tr("By the end you can:")]
    lines.append("\n".join(f"- {goal}" for goal in lesson.goals))
    time = tr("About {minutes} minutes.", minutes=lesson.minutes)
    if needed := [link(x) for x in course.lessons if x.number in lesson.needs]:
        time = sentences(time, tr("It builds on {lessons}.", lessons=" · ".join(needed)))
    return "\n\n".join([*lines, time])


def course_map(course: Course, without: Lesson | None = None) -> str:
    """A table for each part, with the question and the minutes of each of its lessons."""
    tables = []
    for part in course.parts:
        rows = [f"| {link(x)} | {x.question} | {x.minutes} |" for x in part.lessons if x != without]
        header = [f"| {tr('Lesson')} | {tr('Its question')} | {tr('Minutes')} |", "|:--|:--|--:|"]
        tables += [f"**{part.title}** {part.about}", "\n".join(header + rows)] if rows else []
    return "\n\n".join(tables)


def question(problem: Problem) -> str:
    """The question in Markdown, with its options if they are to be listed."""
    if not (isinstance(problem, Choice) and problem.is_listed):
        return problem.question.strip()
    lines = [
        f"{o.label}. {o.text}" if o.label.isdigit() else f"- **{o.label}.** {o.text}"
        for o in problem.offered
    ]
    return "\n".join([problem.question.strip(), "", *lines])


def practice_offer(lesson: Lesson) -> str:
    skills = "\n".join(f"- {SKILLS[id].title}" for id in lesson.skills)
    more = tr(
        "With nothing between its brackets, `practice()` asks whatever is due, starting with your "
        "own mistakes. `progress()`, imported in the same way, shows where you stand."
    )
    offer = tr("Here are fresh problems on this lesson's skills, as many as you like.")
    return "\n\n".join([f"## {tr('Practise')}", offer, skills, more])


def onward(lesson: Lesson, course: Course) -> str:
    if following := course.after(lesson):
        return tr("Next: {lesson}", lesson=link(following))
    if len(course.lessons) == 1:
        return tr("That was the last lesson.")
    return tr("That was the last lesson. Back to {lesson}", lesson=link(course.lessons[0]))


def blank(code: str) -> str:
    """The code as the learner gets it, with `...` in place of the solution."""
    return SOLUTION.sub(_gap, code).rstrip()


def _gap(solution: re.Match[str]) -> str:
    """A marked line keeps its `name = ` or `return `, and any other is dropped.

    A block becomes one `...`. In a function it is returned, so that `check` can see that it is
    still there.
    """
    if solution["line"] is None:
        returns = re.search(rf"^{solution['indent']}return ", solution["block"], re.MULTILINE)
        return f"{solution['indent']}{'return ' if returns else ''}...\n"
    start = RESULT.match(solution["line"])
    return f"{start[0]}...\n" if start else ""


def solved(code: str) -> str:
    """The code with its solution, and without the marks."""
    return SOLUTION.sub(lambda m: m["block"] or f"{m['line'].rstrip()}\n", code).rstrip()
