"""A few fixed draws of each project, with all that a page needs to look a submission up."""

import math
from typing import Any

from lessons_lib.course import Course
from lessons_lib.language import tr
from lessons_lib.tutor import bank
from lessons_lib.tutor.checking import HEADINGS
from lessons_lib.tutor.projects import THRESHOLDS, Draw, Future, Project
from lessons_lib.tutor.projects.key import THRESHOLD
from lessons_lib.words import listed
from workbook.commanding import with_bar
from workbook.publish import scripts
from workbook.templating import markdown

DRAWS = range(1, 4)


def draws(course: Course) -> dict[str, Draw]:
    """In the current language, by the path of their files without a suffix."""
    names = [id for x in course.lessons if x.is_project for id in x.ids("exercise")]
    wanted = [(name, number) for name in names for number in DRAWS]
    return {f"projects/{name}-{n}": draw(name, n) for name, n in with_bar(wanted, "Projects")}


def draw(name: str, number: int) -> Draw:
    return Project.named(name).attempt(f"site/{name}", number)


def script(draw: Draw) -> str:
    key = draw.key
    futures = {
        option: [_future(draw.future(option, row)) for row in range(len(rows))]
        for option, rows in key.table.items()
    }
    titles = [listed(map(bank.mistake_title, method.mistakes)) for method in key.methods]
    brief = markdown(f"{draw.brief}\n\n{draw.terms}")
    traps = " · ".join(map(bank.mistake_title, key.invited))
    words = {"brief": brief, "titles": titles, "traps": traps}
    return scripts.holding(words | {"key": key.as_data(), "futures": futures})


def _future(future: Future) -> dict[str, Any]:
    def short(value: float) -> float | None:
        return None if math.isnan(value) else round(float(value), 4)

    series = [
        it._asdict() | {"values": list(map(short, it.values)), "overall": short(it.overall)}
        for it in future.series
    ]
    return future._asdict() | {"series": series}


def facts(name: str) -> dict[str, Any]:
    """What project.js needs for any draw. Its words are those of a notebook's reply."""
    words = {verdict: tr(heading) for verdict, (heading, _) in HEADINGS.items()} | {
        "unused": tr("This does not use up your draw."),
        "missing": tr("`{name}` is missing. {about}"),
        "unread": tr("`{name}` could not be read. {advice}"),
        "range": tr("Give a number from {least} to {most}."),
        "careful": tr("A careful analyst could have said this."),
        "decision": tr("Your decision"),
        "passes": tr("{part} {passes}.", part="{part}", passes=tr("passes")),
        "fails": tr("{part} {passes}.", part="{part}", passes=tr("does not pass")),
        "unsupported": tr(
            "The client could not use that decision, so no forecast for it can pass."
        ),
        "beside": tr(
            "You said {forecast}. For your decision, a sound reading of the file gives {due}."
        ),
        "fits": tr("Your answer fits this mistake: {mistake}."),
        "traps": tr("This file's traps, whether or not you fell into them:"),
        "uncounted": tr("Not counted."),
        "seen": tr("You had already seen this draw's future, so your first submission counts."),
        "another": tr("Choose another draw above. Its brief, its file and its flaws will be new."),
        "noMore": tr("You have used the site's draws. The notebook has as many more as you like."),
        "happened": tr("What happened next."),
        "promised": tr("{title}: you said {promised}, and it came to {happened}."),
        "luck": tr("The verdict rests on your file alone. What came next had its own luck."),
        "forecast": tr("your forecast"),
        "limit": tr("the client's limit"),
    }
    project = {"name": name, "mistakes": bank.fixed(name).mistakes, "words": words}
    return project | {"threshold": THRESHOLD, "thresholds": THRESHOLDS}
