"""Setting an exam in each of its forms. Each gives the files, and what to tell the teacher."""

import argparse

from workbook import report
from workbook.assess import canvas, draw_papers, exams, moodle, notebooks, printing, question_bank
from workbook.assess.roster import Student, describe, read_roster
from workbook.assess.syllabus import Syllabus
from workbook.assess.tables import counted
from workbook.commanding import chosen_course, with_bar
from workbook.files import Files


def on_platform(args: argparse.Namespace, number: int, secret: str) -> tuple[Files, list[str]]:
    syllabus = Syllabus.of(chosen_course(args), args.skills)
    pages: Files
    if args.form == "moodle":
        pages = {**moodle.bank(question_bank.pools(syllabus, number, secret))}
        step = "Import into your Moodle course's question bank"
    else:
        pools = question_bank.pools(syllabus, number, secret, canvas.can_ask)
        pages = {"canvas.zip": canvas.package(pools, args.folder.resolve().name, secret)}
        step = "Import into your Canvas course, as a QTI .zip file"
    paths = ", ".join(str(args.folder / name) for name in pages)
    advice = [*syllabus.omissions([skill.id for skill in syllabus.skills]), f"{step}: {paths}."]
    return pages | {exams.EXAM: exams.as_json(args.form, secret)}, advice


def as_papers(args: argparse.Namespace, number: int, secret: str) -> tuple[Files, list[str]]:
    syllabus = Syllabus.of(chosen_course(args), args.skills)
    roster = _students(args, number)
    data = args.data and report.read(args.data, args)
    papers = draw_papers.papers(syllabus, roster, args.questions, secret, data)
    stored = [exams.stored_paper(p) for p in with_bar(papers, "Making papers")]
    questions, students = papers[0].questions, args.folder / "students"
    pages: Files
    if args.form == "paper":
        sheets = printing.of_exam(papers)
        printed = printing.questions(sheets, with_marks=True)
        pages = {"students/papers.html": printed, "key.html": printing.key(sheets)}
        step = f"Print {students / 'papers.html'}, and mark from {args.folder / 'key.html'}."
    else:
        pages = {f"students/{paper.file}.ipynb": notebooks.notebook(paper) for paper in papers}
        step = f"Give each student their own notebook from {students}."
    size = f"Set {counted(len(papers), 'paper')}, out of {counted(len(questions), 'mark')}."
    omissions = syllabus.omissions([problem.skill for problem in questions])
    return pages | {exams.EXAM: exams.as_json(args.form, secret, stored)}, [size, *omissions, step]


def as_project(args: argparse.Namespace, number: int, secret: str) -> tuple[Files, list[str]]:
    from workbook.assess import project_papers  # slow to import

    about = project_papers.described(args.project)
    pages, stored = project_papers.papers(args.project, _students(args, number), secret)
    advice = [
        f"Set {counted(len(stored), 'paper')}, with marks for {', '.join(about['parts'])}.",
        f"Give each student their own notebook and CSV file from {args.folder / 'students'}.",
    ]
    return pages | {exams.EXAM: exams.as_json("notebooks", secret, stored, about)}, advice


def _students(args: argparse.Namespace, number: int) -> list[Student]:
    """A roster is described at once, so that the teacher can stop if it was read wrongly."""
    if not args.roster:
        return draw_papers.numbered(number)
    students = read_roster(args.roster, args.encoding)
    print(describe(students), flush=True)
    return students
