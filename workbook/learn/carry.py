"""Carrying a learner's cells from an older copy of a lesson into a newer one."""

import builtins
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field

from lessons_lib.course.names import names_in
from lessons_lib.language import tr
from workbook.learn.cells import checksum, code, id_of, problems_asked
from workbook.learn.copies import Copy, Notebook
from workbook.render.notebook import JsonCell

IPYTHON_NAMES = ("display", "get_ipython", "In", "Out", "_")  # a kernel starts with these


@dataclass
class Carried:
    """A newer lesson, with the learner's work in it."""

    notebook: Notebook
    placed: list[JsonCell] = field(default_factory=list)  # answers, and cells of their own
    loose: list[JsonCell] = field(default_factory=list)  # they have no place, and are not yet added

    def exercise(self, id: str | None) -> JsonCell | None:
        cells = self.notebook["cells"]
        return next((cell for cell in cells if cell["id"] == id and _is_exercise(cell)), None)

    def answer(self, blank: JsonCell, answer: JsonCell) -> None:
        blank.update(source=answer["source"], outputs=answer.get("outputs", []))
        self.placed.append(blank)

    def add_loose(self) -> None:
        """Put them at the end, with any of the learner's own cells that need them."""
        if self.loose:
            why = tr(
                "The lesson no longer has a place for these cells. Each answers an exercise that "
                "has been retired, or is one of the lesson's own that you changed."
            )
            source = f"## {tr('From your earlier copy')}\n\n{why}"
            heading = {"cell_type": "markdown", "source": source}
            self.notebook["cells"] += map(_as_own, [heading, *self.loose])
            _mend_order(self.notebook["cells"], self.placed)

    def broken(self) -> Iterator[tuple[JsonCell, str]]:
        """Each of the learner's cells that needs a name which nothing above it sets."""
        theirs = {checksum(cell) for cell in (*self.placed, *self.loose)}
        is_set = {*dir(builtins), *IPYTHON_NAMES}
        for cell in self.notebook["cells"]:
            sets, needs = names_in(code(cell))
            if checksum(cell) in theirs and needs - is_set:
                yield cell, min(needs - is_set)
            else:
                is_set |= sets


def carry_over(old: Copy, newer: Notebook) -> Carried:
    """An answer fills the blank of its exercise. A cell of the learner's own follows the last
    cell above it that the newer lesson still has, unless it would not run there.
    """
    carried, blanks = Carried(newer), newer["cells"]
    by_id, by_checksum = {c["id"]: c for c in blanks}, {checksum(c): c for c in blanks}
    lesson_ids = by_id.keys() | {id for id, _ in old.given}
    work = [cell for cell in old.work() if checksum(cell) not in by_checksum]
    homes = _exercise_cells(old, lesson_ids)
    following: dict[str, list[JsonCell]] = {id: [] for id in by_id}
    anchor = blanks[0]
    for cell in old.notebook["cells"]:
        ids = [id for id, home in homes.items() if home is cell] or [id_of(cell) or ""]
        twin = next((by_id[id] for id in ids if id in by_id), None)
        if not any(cell is changed for changed in work):
            anchor = twin or by_checksum.get(checksum(cell), anchor)
        elif twin and _is_exercise(twin) and cell["cell_type"] == "code":
            carried.answer(anchor := twin, cell)
        elif (
            id_of(cell) in lesson_ids
        ):  # a changed cell of the lesson, or an exercise that has left
            carried.loose.append(cell)
        else:
            carried.placed.append(own := _as_own(cell))
            following[anchor["id"]].append(own)
    newer["cells"] = [each for cell in blanks for each in [cell, *following[cell["id"]]]]
    _mend_order(newer["cells"], carried.placed)
    return carried


def _exercise_cells(old: Copy, lesson_ids: set[str]) -> dict[str, JsonCell]:
    """By problem, the cell that asks it: the lesson's own, and not a second try in another."""
    cells = sorted(old.notebook["cells"], key=lambda cell: id_of(cell) not in lesson_ids)
    homes: dict[str, JsonCell] = {}
    for cell in cells:
        for id in (id_of(cell), *problems_asked(cell)):
            if id and (id in lesson_ids or id in problems_asked(cell)):
                homes.setdefault(id, cell)
    return homes


def _mend_order(cells: list[JsonCell], placed: list[JsonCell]) -> None:
    """Move the learner's own cells so that each name is set before it is used.

    One that needs a name goes down to where it is set. An answer must stay with its question, so
    a cell of the learner's that it needs comes up to it.
    """

    def bring_together(cell: JsonCell, is_pinned: bool) -> None:
        for name in sorted(names_in(code(cell)).needs):
            setter = next((each for each in cells if name in names_in(code(each)).sets), None)
            if not setter or cells.index(setter) < cells.index(cell):
                continue
            if not is_pinned:
                cells.remove(cell)
                cells.insert(cells.index(setter) + 1, cell)
            elif setter in placed and not _is_exercise(setter):
                cells.remove(setter)
                cells.insert(cells.index(cell), setter)
                bring_together(setter, is_pinned=True)

    for cell in placed:
        bring_together(cell, is_pinned=_is_exercise(cell))


def _is_exercise(cell: JsonCell) -> bool:
    """Only a newer lesson's cell is asked this, since an older one may have lost its tags."""
    return "exercise" in cell["metadata"].get("tags", [])


def _as_own(cell: JsonCell) -> JsonCell:
    """With an id of its own. It may need a name that has gone, which must not stop Run All."""
    metadata = {key: value for key, value in cell.get("metadata", {}).items() if key != "id"}
    if cell["cell_type"] == "code":
        metadata["tags"] = sorted({*metadata.get("tags", []), "raises-exception"} - {"exercise"})
    return cell | {"id": secrets.token_hex(8), "metadata": metadata}
