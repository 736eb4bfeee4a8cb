"""Figures are tested by the data that they draw."""

import io
import re
from html import escape

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_hex
from matplotlib.text import Text
from numpy.testing import assert_allclose
from scipy.stats import ks_2samp

from lessons_lib import Confusion, Sweep, data, figures, language
from lessons_lib.figures.canvas import PIXELS_PER_INCH, SHARPNESS, png
from lessons_lib.measures import Estimate
from lessons_lib.outcomes import OUTCOMES

ACTUAL = np.array([True, False, True, False, False])
SCORES = np.array([0.7, 0.7, 0.4, 0.4, 0.1])
SWEEP = Sweep.from_scores(ACTUAL, SCORES)
CM = Confusion(tp=57, fp=4, fn=14, tn=115)
DATES = np.arange("2000-01-01", "2000-01-05", dtype="datetime64[D]")
MAGNITUDES = np.array([4.9, 6.0, 7.5, 5.9])
ESTIMATES = [Estimate(0.6, 0.5, 0.7), Estimate(0.3, 0.2, 0.4), Estimate(0.5, 0.4, 0.6)]

EVERY_FIGURE = {
    "bars": lambda **k: figures.bars({"a": 0.2}, **k),
    "by_threshold": lambda **k: figures.by_threshold(SWEEP, ["recall"], **k),
    "calibration": lambda **k: figures.calibration([0.1, 0.9], [0.2, 0.8], **k),
    "cost_curve": lambda **k: figures.cost_curve(SWEEP, fp=1, fn=5, **k),
    "cumulative": lambda **k: figures.cumulative({"a": [1, 2], "b": [2, 3]}, "x", **k),
    "disagreements": lambda **k: figures.disagreements({"a": [1, 1, -1]}, **k),
    "distributions": lambda **k: figures.distributions(SWEEP, 0.4, **k),
    "dots": lambda **k: figures.dots(CM, "recall", **k),
    "folds": lambda **k: figures.folds([([0], [1]), ([1], [0])], "AB", **k),
    "frequency_tree": lambda **k: figures.frequency_tree(CM, **k),
    "histogram": lambda **k: figures.histogram([1, 2, 2, 3], "x", **k),
    "intervals": lambda **k: figures.intervals({"a": Estimate(0.5, 0.4, 0.7)}, "x", **k),
    "lines": lambda **k: figures.lines([10, 100], {"a": [0.5, 0.6]}, "x", "y", **k),
    "many_intervals": lambda **k: figures.many_intervals(ESTIMATES, 0.5, "x", **k),
    "pairs": lambda **k: figures.pairs(ACTUAL, SCORES, **k),
    "pr_curve": lambda **k: figures.pr_curve(SWEEP, threshold=0.5, shade=True, **k),
    "ranking": lambda **k: figures.ranking(ACTUAL, SCORES, 0.4, **k),
    "record": lambda **k: figures.record(DATES, MAGNITUDES, **k),
    "roc_curve": lambda **k: figures.roc_curve(SWEEP, threshold=0.5, shade=True, **k),
    "scatter": lambda **k: figures.scatter(np.eye(5), ACTUAL, SCORES > 0.5, **k),
    "tails": lambda **k: figures.tails([-2, 0, 0, 2], 2, "x", **k),
    "weights": lambda **k: figures.weights(np.eye(3), **k),
}


def drawn(ax, gid):
    return [artist for artist in ax.get_children() if artist.get_gid() == gid]


def points(ax, gid):
    return [point for marks in drawn(ax, gid) for point in marks.get_offsets().tolist()]


def labels(ticks):
    return [tick.get_text() for tick in ticks]


@pytest.mark.parametrize("name", sorted(set(figures.__all__) - {"panels", "show"}))
def test_takes_and_returns_axes_with_alt_text_and_leaves_settings_alone(name):
    _, ax = plt.subplots()
    settings = dict(mpl.rcParams)
    assert EVERY_FIGURE[name](ax=ax) is ax
    assert len(ax.get_label()) > 10
    assert len(plt.get_fignums()) == 1
    assert dict(mpl.rcParams) == settings


def test_pr_curve_is_steps_whose_area_is_average_precision():
    ax = figures.pr_curve(SWEEP, threshold=0.4)
    [curve] = drawn(ax, "curve")
    assert_allclose(curve.get_xydata(), [[0, 0.5], [0.5, 0.5], [1, 0.5], [1, 0.4]])
    assert_allclose(drawn(ax, "chance")[0].get_ydata(), [0.4, 0.4])
    assert_allclose(drawn(ax, "threshold")[0].get_xydata(), [[1, 0.5]])
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("recall", "precision")

    bumpy = Sweep.from_scores([True, False, True, True, False], [5, 4, 3, 3, 1])
    x, y = drawn(figures.pr_curve(bumpy), "curve")[0].get_path().vertices.T
    assert np.trapezoid(y, x) == pytest.approx(bumpy.average_precision)


def test_pr_curve_has_no_point_when_nothing_is_flagged():
    ax = figures.pr_curve(SWEEP, threshold=2)
    assert np.isnan(drawn(ax, "threshold")[0].get_ydata()).all()
    assert "precision undefined" in ax.get_label()


def test_roc_curve_starts_at_the_origin_and_crosses_ties_diagonally():
    ax = figures.roc_curve(SWEEP, threshold=0.7)
    path = drawn(ax, "curve")[0].get_path().vertices
    assert_allclose(path, [[0, 0], [1 / 3, 0.5], [2 / 3, 1], [1, 1]])
    assert_allclose(drawn(ax, "threshold")[0].get_xydata(), [[1 / 3, 0.5]])
    assert_allclose(drawn(ax, "chance")[0].get_xydata(), [[0, 0], [1, 1]])
    assert (ax.get_xlabel(), ax.get_ylabel()) == (
        "false positive rate",
        "true positive rate (recall)",
    )


@pytest.mark.parametrize("draw", [figures.pr_curve, figures.roc_curve])
def test_curves_show_the_unit_square_grow_by_points_and_differ_by_line_style(draw):
    ax = draw(SWEEP, ax=draw(SWEEP, points=1))
    first, second = drawn(ax, "curve")
    assert (len(first.get_xdata()), len(second.get_xdata())) == (2, 4)
    assert first.get_linestyle() != second.get_linestyle()
    for low, high in (ax.get_xlim(), ax.get_ylim()):
        assert -0.1 < low <= 0 < 1 <= high < 1.1


def test_dots_puts_each_case_in_its_cell_in_its_colour():
    ax = figures.dots(CM)
    for key, cell in {"tn": (0, 0), "fp": (1, 0), "fn": (0, 1), "tp": (1, 1)}.items():
        assert np.floor(points(ax, key)).tolist() == [list(cell)] * getattr(CM, key)
        assert to_hex(drawn(ax, key)[0].get_facecolor()[0]).upper() == OUTCOMES[key].colour
    assert ax.yaxis_inverted()
    assert labels(ax.get_xticklabels()) == ["predicted\nnegative", "predicted\npositive"]
    assert labels(ax.get_yticklabels()) == ["actually\nnegative", "actually\npositive"]


@pytest.mark.parametrize(
    ("rate", "cells"),
    [("precision", {(1, 0), (1, 1)}), ("recall", {(0, 1), (1, 1)}), ("fpr", {(0, 0), (1, 0)})],
)
def test_dots_outlines_what_a_rate_divides_by(rate, cells):
    assert {p.get_xy() for p in figures.dots(CM, rate).patches if p.get_linewidth() > 2} == cells


def test_dots_says_when_a_mark_is_many_cases():
    ax = figures.dots(Confusion(tp=3, fp=0, fn=113, tn=7186))
    assert [len(points(ax, key)) for key in ("tn", "fp", "fn", "tp")] == [120, 0, 2, 1]
    assert "60 cases" in ax.get_xlabel()


@pytest.mark.parametrize("threshold", [0.05, 0.3, 0.5, 0.99, 7])
def test_distributions_are_cut_into_the_four_cells(threshold):
    rng = np.random.default_rng(0)
    sweep = Sweep.from_scores(rng.random(300) < 0.3, rng.integers(1, 11, 300) / 10)
    ax, cm = figures.distributions(sweep, threshold), sweep.at(threshold)
    for cleared, flagged, bottom in [("tn", "fp", 1), ("fn", "tp", 0)]:
        left, right = ([b for b in drawn(ax, key) if b.get_height()] for key in (cleared, flagged))
        share = sum(b.get_height() for b in right) / sum(b.get_height() for b in left + right)
        assert share == pytest.approx(cm.fpr if bottom else cm.recall)
        assert all(b.get_x() + b.get_width() <= threshold for b in left)
        assert all(b.get_x() >= threshold - 1e-9 for b in right)
        assert {b.get_y() for b in left + right} == {bottom}


def test_ranking_flags_a_score_on_the_threshold():
    ax = figures.ranking(ACTUAL, SCORES, 0.4)
    assert labels(ax.get_xticklabels()) == ["0.1", "0.4", "0.4", "0.7", "0.7"]
    assert drawn(ax, "threshold")[0].get_xdata() == [0.5, 0.5]
    assert [points(ax, key) for key in ("tn", "fn", "tp")] == [[[0, 0]], [], [[1, 1], [3, 1]]]


def test_pairs_counts_a_tie_as_half():
    ax = figures.pairs(ACTUAL, SCORES)
    assert ax.collections[0].get_array().tolist() == [[0.5, 1, 1], [0, 0.5, 1]]
    assert ax.get_title("left") == "4 wins in 6 pairs"


def test_scatter_marks_each_outcome():
    ax = figures.scatter(np.arange(10).reshape(5, 2), ACTUAL, SCORES > 0.5)
    found = {key: points(ax, key) for key in OUTCOMES}
    assert found == {"tp": [[0, 1]], "fp": [[2, 3]], "fn": [[4, 5]], "tn": [[6, 7], [8, 9]]}


def test_record_marks_catches_misses_and_false_alarms():
    ax = figures.record(DATES, MAGNITUDES, np.array([False, False, True, True]))
    first = DATES[0].astype(int)
    found = [points(ax, key) for key in ("fn", "tp", "fp")]
    assert found == [[[first + 1, 6.0]], [[first + 2, 7.5]], [[first + 3, 5.9]]]


def test_cost_curve_points_at_the_cheapest_threshold():
    ax = figures.cost_curve(SWEEP, fp=1, fn=5)
    assert_allclose(ax.lines[0].get_xydata(), [[0.7, 6], [0.4, 2], [0.1, 3]])
    assert ax.texts[0].xy == (0.4, 2)
    assert ax.get_title("left") == "A false alarm costs 1, a miss 5"


def test_charts_draw_their_numbers():
    assert [bar.get_width() for bar in figures.bars({"a": 0.2, "b": 0.9}).patches] == [0.2, 0.9]
    span, *bars = figures.histogram(np.arange(201), "x").patches
    assert (span.get_x(), span.get_width()) == pytest.approx((5, 190))
    assert sum(bar.get_height() for bar in bars) == 201
    _, *bars = figures.histogram([1, 2, 2, 4], "x").patches
    assert [(bar.get_center()[0], bar.get_height()) for bar in bars] == [(1, 1), (2, 2), (4, 1)]
    bar, dot = EVERY_FIGURE["intervals"]().lines
    assert (list(bar.get_xdata()), list(dot.get_xdata())) == ([0.4, 0.7], [0.5])
    assert list(EVERY_FIGURE["lines"]().lines[0].get_ydata()) == [0.5, 0.6]
    assert_allclose(EVERY_FIGURE["calibration"]().lines[1].get_xydata(), [[0.1, 0.2], [0.9, 0.8]])
    assert figures.weights([[1, 2, 3], [4, 5, 6]]).images[0].get_array().shape == (3, 2)


def test_each_count_in_the_tree_hangs_under_the_total_that_it_is_part_of():
    ax = figures.frequency_tree(CM)
    words = {text.get_position(): text.get_text() for text in ax.texts}
    branches = [[words[tuple(place)] for place in line.get_xydata()] for line in ax.lines]
    assert branches == [
        ["190\nin all", "119\nactually negative", "115\ncleared (TN)"],
        ["190\nin all", "119\nactually negative", "4\nflagged (FP)"],
        ["190\nin all", "71\nactually positive", "14\ncleared (FN)"],
        ["190\nin all", "71\nactually positive", "57\nflagged (TP)"],
    ]


def test_class_names_stay_text():
    name = r"$\nosuchcommand$"
    sweep = Sweep.from_scores(np.where(ACTUAL, name, "b"), SCORES, positive=name)
    for ax in (
        figures.dots(sweep.at(0.5)),
        figures.distributions(sweep, 0.5),
        figures.roc_curve(sweep, label=name),
    ):
        assert png(ax.figure).startswith(b"\x89PNG")


def test_each_class_is_drawn_beside_its_own_name():
    strips, ranked = figures.distributions(SWEEP, 0.5), figures.ranking(ACTUAL, SCORES, 0.5)
    for key, name in {"fp": "actually\nnegative", "tp": "actually\npositive"}.items():
        heights = {strips: drawn(strips, key)[0].get_y() + 0.5, ranked: points(ranked, key)[0][1]}
        for ax, height in heights.items():
            assert {t.get_position()[1]: t.get_text() for t in ax.get_yticklabels()}[height] == name


def test_axes_are_named_for_what_runs_along_them():
    ax = figures.scatter(np.arange(10).reshape(5, 2), ACTUAL, axis_names=["across", "up"])
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("across", "up")
    ax = figures.pairs(ACTUAL, SCORES)
    assert "negative" in ax.get_xlabel() and labels(ax.get_xticklabels()) == ["0.7", "0.4", "0.1"]
    assert "positive" in ax.get_ylabel() and labels(ax.get_yticklabels()) == ["0.7", "0.4"]


@pytest.mark.parametrize("threshold", [0.2, 0.55])
def test_between_two_scores_a_line_has_the_value_at_that_threshold(threshold):
    cm = SWEEP.at(threshold)
    for ax, value in [
        (figures.by_threshold(SWEEP, ["fpr"]), cm.fpr),
        (figures.cost_curve(SWEEP, fp=1, fn=5), cm.cost(fp=1, fn=5)),
    ]:
        x, y = ax.lines[0].get_path().vertices[::-1].T
        assert np.interp(threshold, x, y) == pytest.approx(value)


def test_a_legend_lists_the_curves_first():
    ax = figures.roc_curve(SWEEP, label="b", ax=figures.roc_curve(SWEEP, label="a"))
    assert labels(ax.get_legend().get_texts()) == ["a", "b", "chance"]


@pytest.mark.parametrize("name", EVERY_FIGURE)
def test_text_is_20_pixels_high_on_a_slide(name):
    figure = EVERY_FIGURE[name]().figure
    height, width, _ = plt.imread(io.BytesIO(png(figure))).shape
    points = min(text.get_size() for text in figure.findobj(Text) if text.get_text())
    assert points / 72 * PIXELS_PER_INCH * SHARPNESS * min(950 / width, 560 / height) >= 20


@pytest.mark.parametrize("name", EVERY_FIGURE)
def test_every_word_is_translated(name, monkeypatch):
    class Shouting:
        def gettext(self, text):
            return re.sub(r"{.*?}|([a-z]+)", lambda m: m[0].upper() if m[1] else m[0], text)

        def ngettext(self, one, many, n):
            return self.gettext(many)

    monkeypatch.setattr(language, "_catalogue", lambda _: Shouting())
    ax = EVERY_FIGURE[name]()
    texts = [text.get_text() for text in ax.figure.findobj(Text)]
    assert not re.findall("[a-z]{2,}", " ".join([ax.get_label(), *texts]))


def test_a_cost_curve_shows_a_threshold_that_has_the_cost_shown():
    sweep = data.earthquakes().sweep
    cost, line = re.findall(r"[\d.]+", figures.cost_curve(sweep, fp=1, fn=10).texts[0].get_text())
    assert sweep.at(float(line)).cost(fp=1, fn=10) == int(cost) == 985


def test_a_cost_curve_runs_on_when_flagging_nothing_is_cheapest():
    sweep = Sweep.from_scores([False, True, False, False], [0.9, 0.8, 0.3, 0.1])
    ax = figures.cost_curve(sweep, fp=10, fn=1)
    x, cost = ax.texts[0].xy
    assert x > 0.9 and cost == 1
    assert ax.lines[0].get_xydata()[0].tolist() == [x, cost]


@pytest.mark.parametrize("draw", [figures.distributions, figures.pr_curve, figures.roc_curve])
def test_a_threshold_is_written_with_the_digits_that_matter(draw):
    sweep = Sweep.from_scores([True, False, True], [0.99996, 0.99994, 0.2])
    assert "0.99995" in draw(sweep, threshold=0.99995).get_label()


def test_too_many_cases_are_refused_before_anything_is_drawn():
    scores = np.random.default_rng(0).random(20_000)
    for draw in (figures.pairs, lambda *cases: figures.ranking(*cases, 0.5)):
        with pytest.raises(ValueError, match="not 20,000"):
            draw(scores > 0.5, scores)
    for n, kind in [(20_000, float), (50, float), (5, int), (5, bool), (5, str)]:
        cases = (scores[:n] > 0.5).astype(kind), scores[:n]
        for arguments in (cases, cases[::-1]):
            with pytest.raises(ValueError, match="calibration_curve"):
                figures.calibration(*arguments)
    assert not plt.get_fignums()


def test_the_model_s_line_is_where_it_is_undecided():
    tumours = data.cancer()
    ax = figures.scatter(tumours.X_test, tumours.y_test, positive="malignant", model=tumours.model)
    line = drawn(ax, "line")[0].get_paths()[0].vertices
    assert_allclose(tumours.model.predict_proba(line), 0.5, atol=1e-3)


def test_intervals_that_miss_the_truth_are_marked_apart():
    held, missed, truth = EVERY_FIGURE["many_intervals"]().lines
    assert held.get_xydata().tolist() == [[1, 0.6], [3, 0.5]]
    assert missed.get_xydata().tolist() == [[2, 0.3]]
    assert held.get_marker() != missed.get_marker()
    assert list(truth.get_ydata()) == [0.5, 0.5]


@pytest.mark.parametrize("draw", [figures.pr_curve, figures.roc_curve])
@pytest.mark.parametrize("make", [lambda: figures.panels(1)[0], plt.gca], ids=["ours", "yours"])
def test_eight_curves_differ_and_their_legend_is_in_the_saved_image(draw, make):
    ax = make()
    for label in "abcdefgh":
        draw(SWEEP, label=label, ax=ax)
    assert len({to_hex(curve.get_color()) for curve in drawn(ax, "curve")}) == 8
    ax.figure.canvas.draw()
    assert all(ax.figure.bbox.contains(*c) for c in ax.get_legend().get_window_extent().corners())


def test_line_options_go_to_matplotlib():
    ax = figures.pr_curve(SWEEP, c="red", ls=":", lw=5, marker="s", shade=True)
    [curve] = drawn(ax, "curve")
    assert (curve.get_color(), curve.get_ls(), curve.get_lw()) == ("red", ":", 5)
    assert to_hex(ax.collections[0].get_facecolor()[0]) == "#ff0000"


def test_on_your_own_axes_your_settings_hold():
    yours = {"font.size": 7, "lines.linewidth": 0.5, "axes.prop_cycle": plt.cycler(color="rg")}
    with mpl.rc_context(yours):
        ax = figures.roc_curve(SWEEP, label="a", threshold=0.5, ax=plt.gca())
        figures.roc_curve(SWEEP, label="b", ax=ax)
    assert [(c.get_color(), c.get_lw()) for c in drawn(ax, "curve")] == [("r", 0.5), ("g", 0.5)]
    assert ax.get_legend().get_texts()[0].get_size() == 7
    assert not ax.get_xgridlines()[0].get_visible()


def test_show_stores_the_picture_once_and_its_alt_text_as_html(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda data, **k: shown.append((data, k)))
    alt = 'a "<b>" curve'
    figures.show(figures.roc_curve(SWEEP), alt)
    (picture, about), (words, _) = shown
    assert set(picture) == {"image/png", "text/plain"}
    assert picture["text/plain"] == about["metadata"]["image/png"]["alt"] == alt
    assert f'alt="{escape(alt)}"' in words["text/html"] and len(words["text/html"]) < 300


def test_the_widest_gap_is_the_ks_statistic_even_with_ties():
    a, b = [1, 1, 2, 3, 3, 3], [1, 3, 3, 4]
    ax = figures.cumulative({"a": a, "b": b}, "x")
    [[(_, one), (_, other)]] = ax.collections[0].get_segments()
    assert abs(one - other) == pytest.approx(ks_2samp(a, b).statistic)
