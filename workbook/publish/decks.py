"""Slides put together as pages: a deck for each lesson, and one for each class in the plans."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from markupsafe import Markup

from lessons_lib import explore
from lessons_lib.course import Course, Lesson
from lessons_lib.language import tr
from lessons_lib.tutor import Choice, bank
from workbook.publish import markup
from workbook.render import notebook, plans, slides, text
from workbook.render.prose import Outputs
from workbook.render.slides import Element, Slide
from workbook.templating import fill


class Screen(NamedTuple):
    """A slide with everything that it names looked up. templates/slides.html sets it out."""

    id: str
    title: str
    parts: list[tuple[str, Any]]  # each the name of a macro there, and what it is given
    notes: str
    is_card: bool = False


def of_lessons(course: Course) -> dict[str, str]:
    """A deck for each lesson that has slides, by file name."""
    return {
        f"{lesson.id}.html": _page(lesson.name, _screens(lesson, written, course))
        for lesson in course.lessons
        if (written := slides.read(lesson))
    }


def of_classes(course: Course) -> dict[str, str]:
    meetings = [meeting for plan in plans.of(course) for meeting in plan.meetings]
    return {meeting.deck: _of_meeting(meeting, course) for meeting in meetings}


def slide_count(step: plans.Step) -> int:
    """A lesson has its title slide too."""
    return 1 + len(step.slides) if isinstance(step, plans.Teaching) else 1


def _of_meeting(meeting: plans.Meeting, course: Course) -> str:
    screens = []
    for step in meeting.steps:
        if isinstance(step, plans.Teaching):
            screens += _screens(step.lesson, step.slides, course)
        else:
            title = tr("{activity}: {n} minutes", activity=step.title, n=step.minutes)
            parts = [("prose", step.what)]
            screens.append(Screen("activity", title, parts, step.notes, is_card=True))
    if meeting.lessons:
        homework = [("prose", tr("Work through these lessons, and the practice that ends each."))]
        homework += [("prose", "\n".join(f"- {lesson.name}" for lesson in meeting.lessons))]
        notes = tr(
            "Ask for each learner's whole folder, so that `workbook summary` sees first tries."
        )
        screens.append(Screen("homework", tr("Homework"), homework, notes))
    return _page(meeting.title, screens)


def _page(name: str, screens: list[Screen]) -> str:
    has_explorer = any(kind == "explorer" for screen in screens for kind, _ in screen.parts)
    assets = Markup(explore.assets() if has_explorer else "")
    return fill("slides.html", name=name, screens=screens, assets=assets, markup=markup)


def _screens(lesson: Lesson, written: list[Slide], course: Course) -> list[Screen]:
    outputs = notebook.outputs(lesson)
    goals = "\n".join(f"- {goal}" for goal in lesson.goals)
    notes = "\n\n".join([tr("By the end you can:"), goals])
    screens = [Screen(lesson.id, lesson.title, [("opening", lesson)], notes, is_card=True)]
    for slide in written:
        parts = [part for block in slide.blocks for part in _parts(block, lesson, outputs, course)]
        title, notes = text.prose(slide.title, course), text.prose(slide.notes, course)
        screens.append(Screen(slide.id, title, parts, notes))
    return screens


def _parts(
    block: Element, lesson: Lesson, outputs: Outputs, course: Course
) -> Iterator[tuple[str, Any]]:
    match block:
        case "prose", words:
            yield "prose", text.prose(words, course)
        case "code", id:
            yield "code", next(cell.text for cell in lesson.cells if cell.id == id)
        case "ask", id:
            problem = bank.fixed(id)
            is_poll = isinstance(problem, Choice) and problem.is_listed
            yield "poll" if is_poll else "exercise", problem
        case _, id:
            for output in markup.visible(outputs[id]):
                yield _kind(output), markup.output(output)


def _kind(output: dict[str, Any]) -> str:
    if markup.stored(output, "explorer"):
        return "explorer"
    return "figure" if "image/png" in output.get("data", {}) else "result"
