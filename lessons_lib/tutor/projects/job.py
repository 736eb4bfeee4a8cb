"""`project`: a learner's own draw, and the reply to what they submit."""

from collections.abc import Sequence
from operator import index
from typing import Any

from IPython.display import display

from lessons_lib.figures import show
from lessons_lib.language import later, tr
from lessons_lib.tutor import bank, markup, record
from lessons_lib.tutor.checking import HEADINGS
from lessons_lib.tutor.markup import Paragraph, box, markdown
from lessons_lib.tutor.projects import future
from lessons_lib.tutor.projects.draws import Project
from lessons_lib.tutor.projects.key import DECISION, Assessment
from lessons_lib.tutor.projects.saved import Saved
from lessons_lib.tutor.rules import Judgement
from lessons_lib.writing import write_whole

WORKED = 0  # the attempt that the solved notebook works through, which is the same for everyone
PASSED = {True: later("passes"), False: later("does not pass")}


def project(name: str, attempt: int = 1) -> "Job":
    """Your own draw of a project, the same on every run. Another `attempt` is another draw."""
    if not hasattr(attempt, "__index__") or attempt < WORKED:
        raise ValueError(f"attempt must be a whole number, such as 2, and not {attempt!r}.")
    return Job(name, index(attempt))


class Job:
    """It shows as its brief. `path` is its CSV file, and `asks` are the names `submit` takes."""

    def __init__(self, name: str, attempt: int) -> None:
        found, self._saved = Project.named(name), Saved()
        self.name, self.attempt, self._project = name, attempt, found
        if attempt == WORKED:
            self._draw = found.draw(f"/{name}/{attempt}")
        else:
            self._draw = found.attempt(f"{self._saved.seed}/{name}", attempt)
        self.asks = tuple(ask.name for ask in found.wording.asks)
        self.path = self._saved.folder / f"{name}-{attempt}.csv"
        if not self.path.exists():
            write_whole(self.path, self._draw.csv.encode())

    def _markdown(self) -> str:
        where = tr("Your file is `{file}`, at `job.path`.", file=self.path.name)
        if not self.path.exists() or self.path.read_bytes() != self._draw.csv.encode():
            where = tr(
                "`{file}` has been changed, and is left as it is. You are judged on the original. "
                "To get that back, rename the file and run this cell again.",
                file=self.path.name,
            )
        return "\n\n".join([self._draw.brief, where, self._draw.terms])

    def __repr__(self) -> str:
        return self._markdown().replace("\n\n", "\n")

    def _repr_html_(self) -> str:
        return box("brief", markup.PURPLE, markdown(self._markdown()))

    def submit(self, *unnamed: Any, **submission: Any) -> None:
        """Give your decision and forecast, by name. The first whole one on a draw counts."""
        assessment = self._draw.key.judge(submission)
        earlier = self._saved.submitted(self.name)
        if unnamed or not submission.keys() <= set(self.asks):
            call = ", ".join(f"{name}=..." for name in self.asks)
            advice = tr("Use just these names: `job.submit({call})`.", call=call)
            self._refuse(Judgement("unreadable"), [advice], earlier)
        elif assessment.verdict not in record.JUDGED:
            lacking = self._draw.key.read(submission)[1].values()
            self._refuse(Judgement(assessment.verdict), [x.reply for x in lacking], earlier)
        elif self.attempt not in earlier and assessment.given in earlier.values():
            advice = tr("These are your answers to another draw. Work this one from its own brief.")
            self._refuse(Judgement("unanswered"), [advice], earlier)
        else:
            if self.attempt not in earlier:
                self._count(assessment)
            self._reply(assessment, earlier.get(self.attempt, assessment.given))
            self._play(assessment.given)

    def _refuse(self, said: Judgement, advice: Sequence[str], earlier: dict[int, Any]) -> None:
        is_fresh = self.attempt not in earlier
        lead = tr(HEADINGS[said.verdict][0]), tr("This does not use up your draw.") * is_fresh
        counted = said if is_fresh else _overall(self._draw.key.judge(earlier[self.attempt]))
        self._display([lead, *(("", text) for text in advice)], said, counted)

    def _count(self, assessment: Assessment) -> None:
        self._saved.add(self.name, self.attempt, assessment.given)
        answer = [self.attempt, *assessment.given.values()]
        helped = self.attempt == WORKED
        made = record.Attempt.now(self.name, self._project, answer, _overall(assessment), helped)
        if warning := record.add(made, self._saved.folder):
            print(warning)

    def _reply(self, assessment: Assessment, first: dict[str, Any]) -> None:
        said, counted = _overall(assessment), _overall(self._draw.key.judge(first))
        is_right = said.verdict == "right"
        opening = tr("A careful analyst could have said this.") if is_right else ""
        paragraphs = [(tr(HEADINGS[said.verdict][0]), opening)]
        for name, part in assessment.parts.items():
            title = tr("Your decision") if name == DECISION else f"`{name}`"
            lead = tr("{part} {passes}.", part=title, passes=tr(PASSED[part.verdict == "right"]))
            paragraphs.append((lead, part.reply))
        method = assessment.method
        for mistake, reply in zip(method.mistakes, method.reply.splitlines(), strict=False):
            title = bank.mistake_title(mistake)
            lead = tr("Your answer fits this mistake: {mistake}.", mistake=title)
            paragraphs.append((lead, reply))
        invited = " · ".join(map(bank.mistake_title, self._draw.key.invited))
        paragraphs.append((tr("This file's traps, whether or not you fell into them:"), invited))
        if first != assessment.given:
            used = tr("You had already seen this draw's future, so your first submission counts.")
            paragraphs.append((tr("Not counted."), used))
        if counted.verdict != "right":
            again = tr(
                "Put `...` back in this cell, set `attempt={next}` where the job is made, and run "
                "that cell. The brief and the file will be new, and may hide other flaws.",
                next=max(self._saved.submitted(self.name)) + 1,
            )
            paragraphs.append((tr("Try another."), again))
        self._display(paragraphs, said, counted)

    def _display(self, paragraphs: list[Paragraph], said: Judgement, counted: Judgement) -> None:
        """Show the reply to what was `said`, and store the result that is `counted`."""
        html = markup.as_html(paragraphs)
        if said.verdict != "right":
            html += markup.folded_hints(self._project.hints, self._project.why)
        colour = HEADINGS[said.verdict][1]
        reply = box("reply", colour, html, verdict=said.verdict, mistake=said.mistake)
        shown = {"text/html": reply, "text/plain": markup.as_text(paragraphs)}
        display(shown, metadata=record.as_metadata(self.name, counted), raw=True)

    def _play(self, given: dict[str, Any]) -> None:
        key = self._draw.key
        played = self._draw.future(*key.place(given))
        luck = tr("The verdict rests on your file alone. What came next had its own luck.")
        told = [*future.comparisons(played, key.forecasts, given), luck]
        paragraphs = [(tr("What happened next."), played.story), *(("", text) for text in told)]
        html = box("future", markup.GREY, markup.as_html(paragraphs))
        display({"text/html": html, "text/plain": markup.as_text(paragraphs)}, raw=True)
        show(future.picture(played, key.forecasts, given))


def _overall(assessment: Assessment) -> Judgement:
    """The record has room for one mistake, so it takes the first."""
    return Judgement(assessment.verdict, mistake=next(iter(assessment.method.mistakes), None))
