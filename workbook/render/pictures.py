"""A problem's figure, ready for a page, a notebook or a question bank."""

import base64
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from lessons_lib import language
from lessons_lib.tutor import Plot, Problem

if TYPE_CHECKING:
    from workbook.render.easel import Easel


class Picture(NamedTuple):
    png: str  # in base 64
    alt: str
    width: int


def picture(problem: Problem) -> Picture | None:
    return _drawn(problem.figure, language.current()) if problem.figure else None


@cache  # A figure is both stored and handed out, and several problems may share it.
def _drawn(figure: Callable[[], Any], lang: str) -> Picture:
    from lessons_lib.figures.canvas import as_output  # slow to import

    if isinstance(figure, Plot):
        png, alt, width = _easel_for(figure.draw, lang).png(figure)
        return Picture(base64.b64encode(png).decode(), alt, width)
    data, about = as_output(figure())
    return Picture(base64.b64encode(data["image/png"]).decode(), **about["image/png"])


@cache
def _easel_for(_draw: Callable[..., Any], _lang: str) -> "Easel":
    from workbook.render.easel import Easel

    return Easel()
