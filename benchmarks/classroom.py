"""`workbook summary` and `workbook mark`, against only opening the same files with nbformat.

The summary's class is 25 learners who each hand in every solved lesson, with all its outputs. The
exam's is 1,000 students who each answer 16 questions without figures, a third of them wrongly.
The peer calls `nbformat.read` on each file and does nothing with it. Each contender is a fresh
process, timed from start to exit. They take turns, and the table gives the median of three runs.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from lessons_lib.writing import write_whole
from workbook import location

PEER = """
import nbformat, pathlib
for path in pathlib.Path("in").rglob("*.ipynb"):
    nbformat.read(path, as_version=4)
"""


def seconds(folder: Path, *arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def homework(folder: Path, learners: int = 25) -> list[str]:
    for path in (location.NOTEBOOKS / "solutions").glob("*.ipynb"):
        own = path.read_bytes().replace(b"check(", b"(); check(")  # not an untouched copy
        for learner in range(learners):
            write_whole(folder / "in" / f"learner {learner}" / path.name, own)
    return ["summary", "in"]


def exam(folder: Path, students: int = 1_000) -> list[str]:
    options = ["--as", "notebooks", "-n", str(students), "--lessons", "01-05,07-09"]
    seconds(folder, "-m", "workbook", "exam", "exam", *options)
    for paper in json.loads((folder / "exam" / "exam.json").read_bytes())["papers"]:
        name = f"{paper['file']}.ipynb"
        notebook = json.loads((folder / "exam" / "students" / name).read_bytes())
        cells = {cell["id"]: cell for cell in notebook["cells"]}
        for number, question in enumerate(paper["questions"], start=1):
            cell = cells[f"answer-{number}"]
            answer = question["right"] if number % 3 else "0.5"
            cell["source"] = cell["source"].replace("...", answer)
        write_whole(folder / "in" / name, json.dumps(notebook).encode())
    return ["mark", "exam", "in"]


def main() -> None:
    print("| Command | Notebooks | MB | Ours, s | `nbformat.read` alone, s | Peer / ours |")
    print("|:--|--:|--:|--:|--:|--:|")
    for hand_in in (homework, exam):
        with TemporaryDirectory() as scratch:
            command = hand_in(folder := Path(scratch))
            sizes = [path.stat().st_size for path in folder.glob("in/**/*.ipynb")]
            runs = [
                (seconds(folder, "-m", "workbook", *command), seconds(folder, "-c", PEER))
                for _ in range(3)
            ]
        ours, peer = map(statistics.median, zip(*runs, strict=True))
        print(
            f"| `workbook {command[0]}` | {len(sizes):,} | {sum(sizes) / 1e6:.0f} | {ours:.1f} "
            f"| {peer:.1f} | {peer / ours:.1f} |"
        )
