"""Many plots on the same axes, as an exam needs.

Most of the time that matplotlib takes goes on the frame: the ticks, the titles and the legend. So
the frame is drawn once, and each plot's own marks are drawn on a copy of its pixels.
"""

import io
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

from lessons_lib.figures.canvas import PIXELS_PER_INCH, SHARPNESS


class Easel:
    """It takes the plots of one function, which draws one panel on the `ax` that it is given."""

    def __init__(self) -> None:
        self._ax: Axes | None = None
        self._frame: object = None

    def png(self, draw: Callable[..., Axes]) -> tuple[bytes, str, int]:
        """The plot as a PNG of 256 colours, its alt text, and the width to show it at."""
        ax = draw(ax=self._ax) if self._ax else None
        if ax is None or _frame_of(ax) != self._frame:
            ax = self._ax = draw(ax=None)
            self._draw_frame(ax)
        self._canvas.restore_region(self._empty)
        for mark in sorted(_marks_on(ax), key=Artist.get_zorder):
            ax.draw_artist(mark)
            mark.remove()
        alt = str(ax.get_label())
        ax.set(label="", xlabel="", ylabel="")
        pixels = Image.fromarray(np.asarray(self._canvas.buffer_rgba())).convert("RGB")
        image = io.BytesIO()
        pixels.quantize(method=Image.Quantize.FASTOCTREE).save(image, "png")
        return image.getvalue(), alt, round(pixels.width / SHARPNESS)

    def _draw_frame(self, ax: Axes) -> None:
        figure: Any = ax.figure
        plt.close(figure)  # pyplot would otherwise show it
        figure.set_dpi(PIXELS_PER_INCH * SHARPNESS)
        self._canvas: Any = FigureCanvasAgg(figure)
        for mark in _marks_on(ax):
            mark.set_animated(True)  # A figure leaves these out when it is drawn.
        self._canvas.draw()
        self._frame, self._empty = _frame_of(ax), self._canvas.copy_from_bbox(figure.bbox)


def _marks_on(ax: Axes) -> list[Artist]:
    return [*ax.collections, *ax.patches, *ax.lines, *ax.texts, *ax.images]


def _frame_of(ax: Axes) -> object:
    """Whatever shows in the frame. It is drawn again when any of this changes."""
    titles = [ax.get_title("left"), ax.get_title(), ax.get_xlabel(), ax.get_ylabel()]
    ticks = [
        (places := list(axis.get_majorticklocs()), axis.get_major_formatter().format_ticks(places))
        for axis in (ax.xaxis, ax.yaxis)
    ]
    legend = [text.get_text() for text in key.get_texts()] if (key := ax.get_legend()) else []
    return titles, ticks, legend, ax.axis()
