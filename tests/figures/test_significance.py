"""The figures of lesson 17, and what the alt text says of a long curve."""

import numpy as np
import pytest

from lessons_lib import Sweep, figures
from lessons_lib.figures.significance import disagreements, tails


def test_each_row_of_disagreements_shows_its_lead():
    ax = disagreements({"real": [1, 1, 1, -1], "shuffled": [-1, 1, -1, -1]})
    assert [text.get_text() for text in ax.texts] == ["lead 2", "lead -2"]
    assert "real: the new model wins 3, and the old one 1." in ax.get_label()


@pytest.mark.parametrize(
    ("values", "chances", "share"),
    [
        ([-3, -1, 1, 1, 3], None, "0.400"),
        ([-3, -1, 1, 3], [1 / 8, 3 / 8, 3 / 8, 1 / 8], "0.250"),
        ([1, 1], None, "0.000"),
    ],
)
def test_the_tails_hold_the_cut_itself_on_both_sides(values, chances, share):
    assert f"from zero: {share}" in tails(values, 3, "lead", chances=chances).get_label()


def test_the_alt_text_follows_a_long_curve():
    scores = np.arange(40)
    perfect, reversed_ = (Sweep.from_scores(scores >= 20, sign * scores) for sign in (1, -1))
    assert "through (0.05, 1.00), (0.10, 1.00)" in figures.roc_curve(perfect).get_label()
    assert "through (0.05, 0.00), (0.10, 0.00)" in figures.roc_curve(reversed_).get_label()
    assert "(0.90, 1.00)." in figures.pr_curve(perfect).get_label()
