"""An exam as it is stored: all that marking needs, so that it never depends on today's course."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lessons_lib import folders, language
from lessons_lib.tutor import Problem, bank
from lessons_lib.tutor.rules import Judgement, Key
from workbook.assess.draw_papers import DrawnPaper
from workbook.assess.roster import Student
from workbook.render.pictures import picture
from workbook.render.text import question
from workbook.templating import markdown

if TYPE_CHECKING:
    from lessons_lib.tutor.projects import ProjectKey

EXAM, VERSION = "exam.json", 2  # docs/stored-formats.md gives the format


class Earned(NamedTuple):
    """What one paper's answers earn."""

    parts: Sequence[Judgement] = ()  # each is worth one mark
    mistakes: Sequence[str] = ()  # their names
    diagnosis: str = ""  # of a project as a whole


@dataclass(frozen=True)
class StoredExam:
    """An exam of questions. Each has one answer cell, and is worth one mark."""

    version: int
    papers: dict[str, dict[str, Any]]  # by id, in the roster's order
    students: dict[str, Student]  # by their paper's id
    mistakes: dict[str, str]  # the descriptions of a teacher's own
    project: dict[str, Any]  # empty, unless the exam is one

    @property
    def topics(self) -> dict[str, str]:
        """What each mark is for, by its column's heading. It is the same on every paper."""
        questions = enumerate(next(iter(self.papers.values()))["questions"], start=1)
        return {f"q{n}": q["skill"] or q.get("title") or "on the sample" for n, q in questions}

    @property
    def out_of(self) -> int:
        return len(self.topics)

    @cached_property
    def answer_cells(self) -> int:
        return self.out_of

    def is_unreadable(self, paper: str, number: int, text: str) -> bool:
        return self._judge(paper, number, text).verdict == "unreadable"

    def judge(self, paper: str, texts: Sequence[str]) -> Earned:
        parts = [self._judge(paper, number, text) for number, text in enumerate(texts, start=1)]
        return Earned(parts, list(dict.fromkeys(part.mistake for part in parts if part.mistake)))

    def mistake_title(self, name: str) -> str:
        return self.mistakes.get(name) or bank.mistake_title(name)

    def _judge(self, paper: str, number: int, text: str) -> Judgement:
        if text.startswith("? "):  # Version 1 recorded so what its notebook could not read.
            return Judgement("unreadable")
        return Key.from_data(self.papers[paper]["questions"][number - 1]["key"]).judge(text)


class StoredProject(StoredExam):
    """A project. Its answers are judged together, and the decision may take two cells."""

    @property
    def topics(self) -> dict[str, str]:
        return dict.fromkeys(self.project["parts"], "")

    @cached_property
    def answer_cells(self) -> int:
        return len(self.project["asks"])

    def is_unreadable(self, paper: str, number: int, text: str) -> bool:
        name = self.project["asks"][number - 1]
        lacking = self._key(paper).read({name: text})[1]
        return name in lacking and lacking[name].verdict == "unreadable"

    def judge(self, paper: str, texts: Sequence[str]) -> Earned:
        with language.using(self.papers[paper]["lang"]):
            found = self._key(paper).judge(dict(zip(self.project["asks"], texts, strict=True)))
        parts = [found.parts[name] for name in self.project["parts"]]
        if not any(part.mistake for part in parts):
            return Earned(parts)
        return Earned(parts, found.method.mistakes, found.method.reply)

    def _key(self, paper: str) -> "ProjectKey":
        from lessons_lib.tutor.projects import ProjectKey  # slow to import

        return ProjectKey.from_data(self.papers[paper]["key"])


def check_unused(folder: Path) -> None:
    if (folder / EXAM).exists():
        raise ValueError(f"{folder} holds an exam, which is never replaced. Name a new folder.")
    if any(folder.glob("students/*")):
        raise ValueError(f"{folder / 'students'} is not empty. Name a new folder.")


def as_json(
    form: str, secret: str, papers: Sequence[dict[str, Any]] = (), project: object = None
) -> str:
    exam = {
        "version": VERSION,
        "form": form,
        "secret": secret,
        "mistakes": _own_mistakes(),
        "project": project,
        "papers": papers,
    }
    return json.dumps(exam, ensure_ascii=False, allow_nan=False)


def _own_mistakes() -> dict[str, str]:
    """Those of a teacher's course, which `workbook mark` does not read."""
    with folders.using(None):
        built_in = bank.mistakes()
    return {name: text for name, text in bank.mistakes().items() if text != built_in.get(name)}


def stored_paper(paper: DrawnPaper) -> dict[str, Any]:
    with language.using(paper.lang):
        questions = list(map(_question, paper.questions))
    about = {"id": paper.id, "student": paper.student._asdict(), "file": paper.file}
    return about | {"lang": paper.lang, "questions": questions}


def _question(problem: Problem) -> dict[str, Any]:
    figure = picture(problem)
    return {
        "skill": problem.skill,
        "title": problem.title,
        "text": question(problem),
        "html": markdown(question(problem)),
        "figure": figure and figure._asdict(),
        "right": problem.written(problem.right),
        "why": problem.why,
        "key": problem.key.as_data(),
    }


def load(folder: Path) -> StoredExam:
    if not (folder / EXAM).is_file():
        raise ValueError(
            f"{folder} holds no exam. First name the folder that `workbook exam` made."
        )
    try:
        exam = json.loads((folder / EXAM).read_bytes())
        papers = {paper["id"]: paper for paper in exam["papers"]}
        students = {id: Student(**paper["student"]) for id, paper in papers.items()}
        version, form = exam["version"], exam["form"]
    except (ValueError, LookupError, TypeError):
        version = form = None
    if version not in (1, VERSION):
        raise ValueError(f"{folder / EXAM} is damaged, or from a later workbook. Update yours.")
    if form != "notebooks":
        raise ValueError(
            "Only notebooks are marked here. Paper has key.html, and Moodle and Canvas mark their "
            "own."
        )
    project = exam.get("project") or {}
    kind = StoredProject if project else StoredExam
    return kind(version, papers, students, exam.get("mistakes", {}), project)
