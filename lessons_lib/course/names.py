"""The names that a cell of code sets, and those that it needs from the cells above it."""

from collections.abc import Iterator
from functools import cache
from symtable import SymbolTable, symtable
from typing import NamedTuple


class Variables(NamedTuple):
    sets: frozenset[str]
    needs: frozenset[str]


@cache
def names_in(code: str) -> Variables:
    """Code that Python cannot read sets and needs nothing. IPython's % and ! lines are left out."""
    python = "\n".join(line for line in code.splitlines() if not line.startswith(("%", "!")))
    try:
        cell = symtable(python, "cell", "exec")
    except (SyntaxError, ValueError):
        return Variables(frozenset(), frozenset())
    sets = {s.get_name() for s in cell.get_symbols() if s.is_assigned() or s.is_imported()}
    return Variables(frozenset(sets), frozenset(_globals_read(cell)) - sets)


def _globals_read(scope: SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in scope.get_symbols() if s.is_referenced() and s.is_global())
    for inner in scope.get_children():
        yield from _globals_read(inner)
