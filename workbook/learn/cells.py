"""Telling a lesson's own cells from a learner's, by their ids and their text.

An editor may drop a notebook's metadata or change its line endings, so neither is relied on.
"""

import json
import re
import zlib
from functools import cache
from pathlib import Path

from lessons_lib import language
from lessons_lib.course import Lesson
from workbook.render.notebook import JsonCell, built

# By lesson and language, "id:checksum" for each cell that has ever been shipped.
SHIPPED = Path(__file__).with_name("shipped_cells.json")
ASKED = re.compile(r"""^\s*(?:check|quiz)\(\s*["']([\w-]+)["']""", re.MULTILINE)


def source(cell: JsonCell) -> str:
    return "".join(cell["source"]).replace("\r\n", "\n")


def checksum(cell: JsonCell) -> str:
    return f"{zlib.crc32(source(cell).strip().encode(errors='replace')):08x}"


def id_of(cell: JsonCell) -> str | None:
    """Colab keeps a cell's id in its metadata."""
    return cell.get("id") or cell.get("metadata", {}).get("id")


def code(cell: JsonCell) -> str:
    return source(cell) if cell["cell_type"] == "code" else ""


def problems_asked(cell: JsonCell) -> list[str]:
    return ASKED.findall(code(cell))


def shipped(lesson: Lesson, edition: str) -> set[tuple[str, str]]:
    """The id and the checksum of each cell that the lesson has had in this edition."""
    pairs = _all_shipped().get(lesson.id, {}).get(edition, "").split()
    return {(id, crc) for id, _, crc in (pair.partition(":") for pair in pairs)}


def add_to_shipped(lesson: Lesson) -> None:
    """Note the cells that the lesson has today, in the current language."""
    pairs = shipped(lesson, language.current())
    pairs |= {
        (cell["id"], checksum(cell)) for cell in json.loads(built(lesson).read_bytes())["cells"]
    }
    listed = " ".join(f"{id}:{crc}" for id, crc in sorted(pairs))
    _all_shipped().setdefault(lesson.id, {})[language.current()] = listed
    text = json.dumps(_all_shipped(), indent=2, sort_keys=True)
    SHIPPED.write_text(f"{text}\n", "utf-8", newline="\n")


@cache
def _all_shipped() -> dict[str, dict[str, str]]:
    return json.loads(SHIPPED.read_bytes())
