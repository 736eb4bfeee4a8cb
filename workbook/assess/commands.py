"""The commands that set work and read it back: worksheets, summary, exam and mark."""

import argparse
import secrets
from pathlib import Path

from lessons_lib import language
from workbook import files, report
from workbook.commanding import Commands, chosen_course, command, path

SEED, KEY = "seed.txt", "key.html"
PLATFORMS = ("moodle", "canvas")
FORMS = ("paper", "notebooks", *PLATFORMS)
USUAL_NUMBER = 30  # of papers, or of variants of a skill
LESSONS = "such as 01-04,07"
ROSTER = "the class list, as CSV or xlsx, with a column of names"


def add_commands(commands: Commands) -> None:
    add = command(commands, worksheets, "write printable worksheets and their key").add_argument
    sheets = "worksheets"
    add("folder", nargs="?", type=path, default=sheets, metavar="DIR", help=f"default: {sheets}")
    add("-n", "--variants", type=int, default=30, metavar="N", help="how many (default: 30)")
    add("--seed", type=int, help="it decides the numbers (default: DIR's last, or a random one)")
    add("--lessons", help=f"{LESSONS} (default: a sheet on 01 to 08, or on all of --course)")
    add("--lang", choices=language.LOCALES, default="en")

    add = command(
        commands,
        summary,
        "summarise a class's notebooks and progress records",
        "It reads saved replies and runs no code, so it is feedback, not exam grading.",
    ).add_argument
    add("folder", type=path, metavar="DIR", help="a folder or a zip, as it was downloaded")
    table = "class-summary.csv"
    add("--output", type=path, default=table, metavar="FILE.csv", help=f"default: {table}")
    add("--roster", type=path, metavar="FILE.csv", help=ROSTER)
    add("--encoding", metavar="NAME", help="of the roster, such as gbk, if it was read wrongly")

    parser = command(
        commands,
        exam,
        "set an exam with other numbers for each student",
        "Hand out what is in DIR/students, and keep the rest of DIR to yourself.",
    )
    add = parser.add_argument
    add("folder", type=path, metavar="DIR", help="a new folder")
    add("--as", dest="form", choices=FORMS, help="needed, except with --project")
    add("--project", metavar="NAME", help="set a project, such as card-fraud, and no questions")
    add("--lessons", help=f"{LESSONS} (default: all)")
    add("--skills", metavar="A,B", help="examine just these, by the ids that `practice` takes")
    who = parser.add_mutually_exclusive_group().add_argument
    who("--roster", type=path, metavar="FILE.csv", help=ROSTER)
    who("-n", type=int, help="how many papers or, on a platform, problems of a skill (default: 30)")
    add("--questions", type=int, metavar="N", help="default: about 12, as many on each lesson")
    add("--lang", choices=language.LOCALES, default="en")
    add("--data", type=path, metavar="FILE", help="predictions, to give each student a sample of")
    report.add_column_options(parser, required=False)

    add = command(
        commands,
        mark,
        "mark an exam's notebooks",
        "It writes DIR/marks.csv and DIR/gradebook.csv, and runs no student's code.",
    ).add_argument
    add("folder", type=path, metavar="DIR", help="the folder that `workbook exam` wrote")
    add("handed_in", type=path, metavar="HANDED_IN", help="a folder or a zip, as downloaded")


def worksheets(args: argparse.Namespace) -> None:
    from workbook.assess import draw_papers, printing
    from workbook.assess.syllabus import Syllabus

    last_seed = _last_seed(args.folder)
    seed = next(s for s in (args.seed, last_seed, secrets.randbelow(10**12)) if s is not None)
    is_usual_sheet = args.lessons is None and args.course is None
    syllabus = None if is_usual_sheet else Syllabus(chosen_course(args))
    drawn = draw_papers.worksheets(syllabus, args.variants, seed)
    sheets = printing.of_worksheets(drawn)
    key = printing.key(sheets, seed)
    old_key = (
        (args.folder / KEY).read_text("utf-8", "replace") if (args.folder / KEY).exists() else ""
    )
    if last_seed not in (None, seed) or not printing.holds_every_sheet_of(key, old_key):
        raise ValueError(
            f"{args.folder} holds the key to other sheets, which may have been printed, so it is "
            "never replaced. Name a new folder."
        )
    pages = {"worksheets.html": printing.questions(sheets), KEY: key, SEED: f"{seed}\n"}
    files.write(args.folder, pages)
    for omission in syllabus.omissions([t.parts[0].skill for t in drawn[0]]) if syllabus else ():
        print(omission)
    print(f"Open {args.folder / 'worksheets.html'} in a browser and print it on both sides.")
    print(f"The answers are in {args.folder / KEY}.")


def _last_seed(folder: Path) -> int | None:
    if not (folder / SEED).exists():
        return None
    if not (seed := (folder / SEED).read_bytes().strip()).isdigit():
        raise ValueError(f"{folder / SEED} holds no seed. Write to another folder.")
    return int(seed)


def summary(args: argparse.Namespace) -> None:
    from workbook.assess.results import read_class
    from workbook.assess.roster import Roster, describe, read_roster
    from workbook.assess.summary import as_csv, as_text

    if args.output.suffix.lower() != ".csv":
        raise ValueError("The table is a CSV file, so give --output a name that ends in .csv.")
    if students := args.roster and read_roster(args.roster, args.encoding):
        print(describe(students), end="\n\n")
    found = read_class(args.folder, Roster(students) if students else None)
    files.write(args.output.parent, {args.output.name: as_csv(found)})
    print(as_text(found), f"Wrote {args.output}.", sep="\n\n")


def exam(args: argparse.Namespace) -> None:
    from workbook.assess import exams, set_exam

    exams.check_unused(args.folder)
    _check_exam_options(args)
    secret = secrets.token_hex(32)
    number = USUAL_NUMBER if args.n is None else args.n
    if args.project is not None:
        pages, advice = set_exam.as_project(args, number, secret)
    elif args.form in PLATFORMS:
        pages, advice = set_exam.on_platform(args, number, secret)
    else:
        pages, advice = set_exam.as_papers(args, number, secret)
    files.create(args.folder, pages)
    print(*advice, f"Hand out nothing else from {args.folder}: it holds the answers.", sep="\n")


def _check_exam_options(args: argparse.Namespace) -> None:
    if args.project is None and args.form is None:
        raise ValueError(f"Say how the exam is to be sat: --as {' or '.join(FORMS)}.")
    chooses_questions = any((args.lessons, args.skills, args.questions, args.data))
    if args.project is not None and (chooses_questions or args.form not in (None, "notebooks")):
        raise ValueError(
            "A project is a whole exam, set as notebooks. Give only --roster or -n with it, or "
            "set the questions as another exam."
        )
    describing_data = report.column_options(args)
    if args.roster:
        del describing_data["encoding"]
    if args.data and args.form != "notebooks":
        raise ValueError("A sample of data needs Python, so --data needs --as notebooks.")
    if not args.data and any(describing_data.values()):
        raise ValueError("The column options describe a file. Name it with --data FILE.")
    if args.form in PLATFORMS and (args.roster or args.questions is not None):
        raise ValueError(
            f"{args.form.title()} has the students, and asks one question on each skill. Leave out "
            "--roster and --questions, and choose with --lessons or --skills."
        )


def mark(args: argparse.Namespace) -> None:
    from workbook.assess import exams, grade, grade_reports, gradebook
    from workbook.assess.scripts import read_scripts

    stored, earlier = exams.load(args.folder), grade.earlier_scripts(args.folder)
    scripts = grade.together(earlier, read_scripts(args.handed_in, stored))
    marking = grade.mark(stored, scripts)
    if earlier:  # It has been read, so it is ours to replace, even in a copy of the folder.
        files.write(args.folder, {grade.SCRIPTS: (args.folder / grade.SCRIPTS).read_bytes()})
    else:
        grade_reports.check_none_lost(args.folder, marking)
    said = grade_reports.as_text(marking)
    results: files.Files = {
        grade.SCRIPTS: grade.as_json(scripts),
        grade_reports.MARKS: grade_reports.as_csv(marking),
        "gradebook.csv": gradebook.as_csv(marking, args.folder.resolve().name),
        "class.txt": f"{said}\n",
    }
    if stored.project:
        results["memos.html"] = grade_reports.memos(marking)
    files.write(args.folder, results | grade_reports.feedback(marking))
    written = ", ".join(name for name in results if name != grade.SCRIPTS)
    print(f"{said}\n\nWrote {written} and feedback/ in {args.folder}.")
