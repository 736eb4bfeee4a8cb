"""A row of panels as a column, so that its text stays readable on a phone."""

import io
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageOps

from lessons_lib.figures.canvas import SHARPNESS

GAP = round(20 * SHARPNESS)  # pixels between two panels


def stacked(image: bytes, cuts: Sequence[float]) -> tuple[bytes, int]:
    """A PNG cut into its panels, with each below the last, and the width to show it at."""
    row = Image.open(io.BytesIO(image))
    edges = [round(share * row.width) for share in (0, *cuts, 1)]
    panels = [row.crop((left, 0, right, row.height)) for left, right in pairwise(edges)]
    panels = [each.crop(ImageOps.invert(each.convert("L")).getbbox()) for each in panels]
    width = max(panel.width for panel in panels) + GAP
    height = sum(panel.height + GAP for panel in panels)
    # A pixel of the margin, stretched, is a blank image that has the same palette.
    column, top = row.crop((0, 0, 1, 1)).resize((width, height)), GAP // 2
    for panel in panels:
        column.paste(panel, ((width - panel.width) // 2, top))
        top += panel.height + GAP
    saved = io.BytesIO()
    column.save(saved, "png")
    return saved.getvalue(), round(width / SHARPNESS)
