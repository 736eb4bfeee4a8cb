"""`workbook start`: give the learner their own copy of the lessons, and open JupyterLab on it."""

import argparse
import hashlib
import json
import os
from pathlib import Path

from workbook import location

DEFAULT_FOLDER = "my-lessons"
STAMP_VERSION = 1  # of the stamp on each copy; docs/install.md gives the format
# Among these, subshells are off. With them, JupyterLab 4.6 can handle a click on a form before the
# choice that was made just before it.
LAB_SETTINGS = Path(__file__).with_name("jupyter")


def add_commands(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "start",
        help="copy the lessons to your own folder and open JupyterLab",
        description="Copy the lessons that DIR lacks, and open JupyterLab on the first. "
        "Nothing in DIR is ever overwritten.",
    )
    add = parser.add_argument
    add("folder", nargs="?", type=Path, metavar="DIR", help=f"default: {DEFAULT_FOLDER}")
    add("--no-launch", action="store_true", help="only copy the lessons")
    add("--no-browser", action="store_true", help="print JupyterLab's address, but don't open it")
    add("--port", type=int, help="for JupyterLab (default: the first free one from 8888)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if args.port is not None and not 0 <= args.port <= 65535:
        raise ValueError(f"There is no port {args.port}. Give --port a number up to 65535.")
    # Someone who is already in their folder wants their work, not a new folder inside it.
    default = Path() if Path.cwd().name == DEFAULT_FOLDER else Path(DEFAULT_FOLDER)
    folder = (args.folder or default).expanduser().resolve()
    print(*copy_lessons(folder), sep="\n", flush=True)
    if not args.no_launch:
        print("Starting JupyterLab. To stop it, press Ctrl+C twice here.", flush=True)
        # Jupyter's full log would scroll away what we have just said.
        options = ["--no-browser"] if args.no_browser else ["--ServerApp.log_level=WARN"]
        options += [] if args.port is None else [f"--port={args.port}"]
        _launch([*lab_arguments(folder), *options])


def copy_lessons(folder: Path) -> list[str]:
    """Add what the folder lacks, touch nothing that it has, and return what to tell the learner."""
    lessons = location.lessons()
    if not lessons:
        raise ValueError(
            f"There are no lessons in {location.NOTEBOOKS}. Install the workbook again."
        )
    if folder.is_relative_to(location.NOTEBOOKS):
        raise ValueError(f"{folder} is for the originals. Name another folder for your own copies.")
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder for your lessons.")
    folder.mkdir(parents=True, exist_ok=True)

    added, remarks = 0, []
    for lesson in lessons:
        notebook, copy = _fresh(lesson), folder / lesson.name
        if _create(copy, (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()):
            added += 1
        elif remark := _remark(copy, notebook["metadata"]["beyond_accuracy"]):
            remarks.append(f"  {copy.name} {remark}.")
    _create(folder / location.GLOSSARY.name, location.GLOSSARY.read_bytes())

    if remarks:
        remarks.append(
            "For a fresh copy of a lesson, rename yours (add -old to its name, say) and run this "
            "command again. Your work stays in the renamed file."
        )
    return [f"Your lessons are in {folder} ({added} added, {len(lessons) - added} kept).", *remarks]


def lab_arguments(folder: Path) -> list[str]:
    """What follows `jupyter lab` on the command line. The token is left as Jupyter makes it."""
    return [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{location.lessons()[0].name}",
        "--ServerApp.ip=127.0.0.1",
        "--ServerApp.allow_root=True",  # in a container, root is often the only user
        "--ContentsManager.pre_save_hook=workbook.saving.before_save",
        # Each of these would otherwise reach for the internet.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]


def _launch(arguments: list[str]) -> None:
    """Become JupyterLab, so that Ctrl+C and the exit status are its own."""
    searched = [str(LAB_SETTINGS), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(arguments)


def _fresh(lesson: Path) -> dict:
    """The lesson with nothing run, stamped with a digest of its cells as they are today."""
    notebook = json.loads(lesson.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    sources = json.dumps(["".join(cell["source"]) for cell in notebook["cells"]])
    digest = hashlib.sha256(sources.encode()).hexdigest()
    notebook["metadata"]["beyond_accuracy"] = {"version": STAMP_VERSION, "digest": digest}
    return notebook


def _create(path: Path, content: bytes) -> bool:
    """Write a file unless its name is taken, and say whether it was written."""
    if os.path.lexists(path):
        return False
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # or the next start would keep half a lesson as the learner's work
        raise
    return True


def _remark(copy: Path, current: dict) -> str | None:
    """The stamp says what the copy began as, so the learner's own edits make no difference."""
    try:
        stamp = json.loads(copy.read_bytes())["metadata"].get("beyond_accuracy")
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return "cannot be read as a notebook"
    if not isinstance(stamp, dict) or stamp.get("version") != STAMP_VERSION:
        return "has no version that this workbook knows, so it may be out of date"
    return None if stamp.get("digest") == current["digest"] else "has a newer version"
