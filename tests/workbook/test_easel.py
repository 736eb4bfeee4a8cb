"""An easel reuses its axes, so nothing of one plot may show in the next."""

import io
from itertools import count, islice
from random import Random

import numpy as np
import pytest
from PIL import Image

from lessons_lib.figures import canvas
from lessons_lib.tutor.bank import SKILLS
from workbook.render.easel import Easel


def differing(first, second):
    """How many pixels clearly differ."""
    a, b = (np.asarray(Image.open(io.BytesIO(png)).convert("L"), int) for png in (first, second))
    return np.sum(abs(a - b) > 128)


@pytest.mark.parametrize("id", ["read-a-pr-curve", "area-under-corners"])
def test_a_plot_is_the_same_whatever_was_drawn_before_it(id):
    plots, easel = (SKILLS[id].draw(Random(seed)).figure for seed in count()), Easel()
    *before, plot = islice(plots, 4)
    earlier = [easel.png(each)[0] for each in before]
    (png, alt, _), (fresh, fresh_alt, _) = easel.png(plot), Easel().png(plot)
    assert alt == fresh_alt == canvas.as_output(plot())[0]["text/plain"]
    assert differing(png, fresh) < 50 < differing(png, earlier[-1])


def test_another_frame_is_drawn_anew():
    def named(name):
        def draw(ax):
            ax = canvas.axes(ax)
            ax.plot([0, 1], color="black", label=name)
            return canvas.legend(ax)

        return draw

    easel = Easel()
    assert differing(easel.png(named("first"))[0], easel.png(named("second"))[0]) > 50
