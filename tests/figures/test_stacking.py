"""A row of panels can be cut apart and stacked, so that its text stays readable on a phone."""

import io

import numpy as np
import pytest
from PIL import Image
from sklearn.metrics import ConfusionMatrixDisplay

from lessons_lib import Sweep, figures
from lessons_lib.figures.canvas import PIXELS_PER_INCH, STYLE, cuts_between_panels, png
from workbook.publish.stacking import stacked

SWEEP = Sweep.from_scores([True, False, True, False], [0.9, 0.6, 0.4, 0.1])
PHONE = 328  # pixels for a figure on a screen of 360


def row_of_curves(count):
    for ax in figures.panels(count):
        figures.roc_curve(SWEEP, chance=count == 2, ax=ax)
    return ax


def dark_pixels(image):
    return np.asarray(Image.open(io.BytesIO(image)).convert("L")) < 128


@pytest.mark.parametrize("count", [2, 3])
def test_stacked_panels_lose_nothing_and_have_readable_text(count):
    ax = row_of_curves(count)
    image, cuts = png(ax.figure), cuts_between_panels(ax)
    row = dark_pixels(image)
    assert len(cuts) == count - 1
    assert not row[:, [round(cut * row.shape[1]) for cut in cuts]].any()
    column, width = stacked(image, cuts)
    assert dark_pixels(column).sum() == pytest.approx(row.sum(), rel=0.02)
    assert STYLE["font.size"] / 72 * PIXELS_PER_INCH * min(1, PHONE / width) >= 12


def test_no_cut_parts_a_colour_bar_from_its_panel_or_crosses_a_shared_title():
    titled = row_of_curves(2)
    titled.figure.suptitle("A title that stands over both of the panels")
    scikit_learns = ConfusionMatrixDisplay(np.eye(2)).plot().ax_
    for ax in (titled, row_of_curves(1), figures.weights([[1, -1], [0, 2]]), scikit_learns):
        png(ax.figure)
        assert cuts_between_panels(ax) == []


def test_show_notes_the_cuts(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda _, **k: shown.append(k["metadata"]))
    figures.show(row_of_curves(2))
    assert shown[0]["beyond_accuracy"]["panel_cuts"] == [pytest.approx(0.5, abs=0.05)]
