"""`workbook summary` on 300 notebooks, against only opening them with nbformat.

The class is 25 learners who each hand in the twelve solved lessons, with all their outputs. The
peer calls `nbformat.read` on each file and does nothing with it. Each contender is a fresh
process, timed from start to exit. They take turns, and the table gives the median of three runs.
"""

import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from workbook import location

PEER = """
import nbformat, pathlib
for path in pathlib.Path().rglob("*.ipynb"):
    nbformat.read(path, as_version=4)
"""
CONTENDERS = {"workbook summary": ["-m", "workbook", "summary", "."], "nbformat.read": ["-c", PEER]}


def main() -> None:
    seconds: dict[str, list[float]] = {name: [] for name in CONTENDERS}
    with TemporaryDirectory() as folder:
        for learner in range(25):
            shutil.copytree(location.NOTEBOOKS / "solutions", Path(folder, f"learner {learner}"))
        sizes = [path.stat().st_size for path in Path(folder).rglob("*.ipynb")]
        for name in [*CONTENDERS] * 3:
            start = time.perf_counter()
            command = [sys.executable, *CONTENDERS[name]]
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
            seconds[name].append(time.perf_counter() - start)
    ours, peer = map(statistics.median, seconds.values())
    print("| Notebooks | MB | `workbook summary`, s | `nbformat.read` alone, s | Peer / ours |")
    print("|--:|--:|--:|--:|--:|")
    print(
        f"| {len(sizes)} | {sum(sizes) / 1e6:.0f} | {ours:.1f} | {peer:.1f} | {peer / ours:.1f} |"
    )
