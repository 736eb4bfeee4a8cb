"""What the explorers send to the browser. tests/browser checks what the browser makes of it."""

import json
import math
import re
import subprocess
import sys
from dataclasses import replace
from statistics import NormalDist

import matplotlib.pyplot as plt
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons_lib import Confusion, Sweep, data, explore
from lessons_lib.explore.axis import axis_for
from lessons_lib.explore.threshold_explorer import MEASURES
from lessons_lib.words import format_threshold, rate

pytestmark = pytest.mark.filterwarnings("error", "ignore:The only scores")

COSTS = {"fp": 1, "fn": 20}
CANCER, QUAKES = data.cancer().sweep, data.earthquakes().sweep


def made_up(size, transform=lambda margins: margins, share=0.3):
    rng = np.random.default_rng(0)
    actual = rng.random(size) < share
    return Sweep.from_scores(actual, transform(rng.normal(size=size) + 1.5 * actual))


SWEEPS = {
    "cancer": CANCER,
    "earthquakes": QUAKES,
    "margins": made_up(2000),
    "ratings": made_up(300, lambda z: z.round().astype(int)),
    "bytes": made_up(300, lambda z: (60 * z + 120).clip(0, 255).astype(np.uint8)),
    "float32": made_up(3000, lambda z: (1 / (1 + np.exp(-z))).round(2).astype(np.float32)),
    "huge range": made_up(300, lambda z: 10 ** (40 * z)),
    "both signs": made_up(300, lambda z: np.sinh(9 * z)),
    "near one": made_up(300, lambda z: 1 - 10 ** -(6 + z)),
    "zeros": made_up(300, lambda z: np.exp(4 * z) * (z > -1)),
    "offset": made_up(300, lambda z: 1e15 + z),
    "one score": made_up(20, lambda z: 0 * z + 0.5),
    "one big score": made_up(20, lambda z: 0 * z + 1e20),
    "all zero": made_up(20, lambda z: np.zeros(len(z), dtype=int)),
}


def rows(explorer, trait=None):
    state = explorer.spec["state"]
    lines = (state[trait] if trait else state["_fixed"]["table"]).splitlines()
    return [dict(zip(state["_fixed"]["columns"], line.split("|"), strict=True)) for line in lines]


def assert_exact(sweep, table):
    for row in table:
        cm = sweep.at(float(row["threshold"]))
        assert sweep.at(float(row["label"])) == cm
        assert (int(row["tp"]), int(row["fp"])) == (cm.tp, cm.fp)
        assert all(row[name] == rate(getattr(cm, name)) for name in MEASURES if name in row)


def assert_spans_everything(sweep, table):
    assert (int(table[0]["tp"]), int(table[0]["fp"])) == (sweep.positives, sweep.negatives)
    assert (table[-1]["tp"], table[-1]["fp"]) == ("0", "0")
    places = [float(row["x"]) for row in table]
    assert places == sorted(places)
    assert 0 <= places[0] < places[-1] <= 1


@pytest.mark.parametrize("name", SWEEPS)
def test_every_stop_is_what_the_library_computes(name):
    table = rows(explore.threshold(SWEEPS[name], rates=MEASURES, costs=COSTS))
    assert_exact(SWEEPS[name], table)
    assert_spans_everything(SWEEPS[name], table)


@given(
    st.one_of(
        st.lists(scores, min_size=2, max_size=12).map(lambda v, kind=kind: np.array(v, dtype=kind))
        for scores, kind in [
            (st.floats(-1e300, 1e300), float),
            (st.floats(0, 1), float),
            (st.floats(-(2.0**100), 2.0**100, width=32), np.float32),
            (st.integers(-(2**53), 2**53), int),
        ]
    )
)
def test_any_small_sweep_has_a_stop_for_every_matrix(scores):
    sweep = Sweep.from_scores(np.arange(len(scores)) % 2 == 0, scores)
    table = rows(explore.threshold(sweep))
    assert_exact(sweep, table)
    assert_spans_everything(sweep, table)
    assert len({(row["tp"], row["fp"]) for row in table}) == len(sweep.thresholds) + 1


@pytest.mark.parametrize("name", ["earthquakes", "huge range", "both signs", "near one", "zeros"])
def test_crowded_scores_are_spread_along_the_axis(name):
    sweep, fixed = SWEEPS[name], explore.threshold(SWEEPS[name]).spec["state"]["_fixed"]
    above = np.loadtxt(fixed["bars"].splitlines(), delimiter="|").sum(axis=1)
    assert above[0] == sweep.positives + sweep.negatives
    assert np.max(-np.diff(above, append=0)) < 0.2 * above[0]
    assert axis_for(sweep).title != "score"


def test_a_million_scores_make_a_small_table_that_holds_every_cheapest_threshold():
    sweep = made_up(1_000_000, share=0.1)
    explorer = explore.threshold(sweep, panels=("pr", "roc"), rates=MEASURES, costs=COSTS)
    assert len(explore.static_html(explorer.spec).encode()) < 300_000
    table = rows(explorer)
    assert_exact(sweep, table[::10])
    fp, tp = (np.array([int(row[cell]) for row in table]) for cell in ("fp", "tp"))
    for miss in [0, 0.01, 0.3, 1, 7, 20, 333, 1e6]:
        assert format_threshold(sweep.cheapest(fp=1, fn=miss)) in {row["label"] for row in table}
        least = sweep.counts.cost(fp=1, fn=miss).min()
        assert np.min(fp + miss * (sweep.positives - tp)) == least


@pytest.mark.parametrize(
    "threshold", [0.0123456, 1 / 81, QUAKES.thresholds[2000], np.float32(0.013), -5, 7]
)
def test_a_threshold_between_stops_gets_a_row_of_its_own(threshold):
    explorer = explore.threshold(QUAKES, rates=MEASURES)
    explorer.threshold = threshold
    (row,) = rows(explorer, "_set_row")
    assert float(row["threshold"]) == explorer.threshold == threshold
    assert_exact(QUAKES, [row])
    assert explorer.confusion == QUAKES.at(threshold)


@pytest.mark.parametrize("name", SWEEPS)
def test_an_infinite_threshold_flags_nothing_and_can_be_stored(name):
    explorer = explore.threshold(SWEEPS[name], math.inf)
    assert explorer.confusion == SWEEPS[name].at(math.inf)
    assert json.loads(json.dumps(explorer.spec, allow_nan=False)) == explorer.spec


def test_a_rate_just_short_of_a_round_number_is_not_shown_as_that_number():
    scores = np.repeat([0.9, 0.1, 0.2], [8999, 1001, 50])
    sweep = Sweep.from_scores(np.arange(len(scores)) < 10_000, scores)
    explorer = explore.threshold(sweep, 0.5, rates=["recall"])
    assert {row["recall"] for row in rows(explorer)} == {"1.000", "0.8999", "0.000"}
    assert {row["recall"] for row in rows(explore.prevalence(sweep))} == {"0.8999"}
    assert "0.8999" in repr(explorer)


def test_the_threshold_in_the_description_gives_the_counts_beside_it():
    threshold = QUAKES.thresholds[300]
    shown = re.search(r"At (\S+):", repr(explore.threshold(QUAKES, threshold)))[1]
    assert QUAKES.at(float(shown)) == QUAKES.at(threshold)


def test_default_thresholds():
    defaults = {name: explore.threshold(SWEEPS[name]).threshold for name in SWEEPS}
    assert defaults["cancer"] == defaults["earthquakes"] == 0.5
    assert defaults["margins"] == 0
    cm = SWEEPS["huge range"].at(defaults["huge range"])
    assert 0.25 < (cm.tp + cm.fp) / cm.n < 0.75


def test_rarer_positives_change_precision_but_not_the_roc_point():
    cm, table = CANCER.at(0.5), rows(explore.prevalence(CANCER))
    assert (table[0]["prevalence"], table[-1]["prevalence"]) == ("0.5", "0.001")
    assert {1 / n for n in (8, 25, 60, 250, 400)} < {float(row["prevalence"]) for row in table}
    for row in table:
        share = float(row["prevalence"])
        caught, alarms = share * cm.recall, (1 - share) * cm.fpr
        assert (row["recall"], row["fpr"]) == (rate(cm.recall), rate(cm.fpr))
        assert row["precision"] == rate(caught / (caught + alarms))
        assert int(row["tp"]) == pytest.approx(10_000 * caught, abs=1)
        assert int(row["fp"]) == pytest.approx(10_000 * alarms, abs=1)
        assert sum(int(row[cell]) for cell in ("tp", "fp", "fn", "tn")) == 10_000


def test_at_its_own_prevalence_a_sweep_keeps_its_curve():
    explorer = explore.prevalence(CANCER, prevalence=CANCER.at(0.5).prevalence)
    heights = np.array(rows(explorer, "_set_row")[0]["precisions"].split(","), dtype=int) / 1000
    assert heights == pytest.approx(CANCER.counts.precision, abs=0.00051)


def test_the_still_has_the_curve_of_a_crowd_with_that_prevalence():
    crowd = replace(CANCER.counts, fp=7 * CANCER.counts.fp, tn=7 * CANCER.counts.tn)
    figure = explore.prevalence(CANCER, prevalence=crowd.prevalence[0])._picture().figure
    plt.close(figure)
    heights = {line.get_gid(): line.get_ydata() for line in figure.axes[1].lines}
    assert heights["curve"][1:] == pytest.approx(crowd.precision)
    assert heights["threshold"] == pytest.approx([crowd.precision[CANCER.rows_at(0.5)]])
    assert heights["chance"] == pytest.approx(crowd.prevalence[:2])


@pytest.mark.parametrize("beta", [0.1, 1, 2])
def test_the_f_explorers_f_is_the_librarys(beta):
    counts = CANCER.counts
    f = explore.f_measure(beta=beta)._f
    assert f(counts.precision, counts.recall) == pytest.approx(counts.f_beta(beta))
    assert f(0, 0) == f(1, 0) == f(0, 1) == 0


@pytest.mark.parametrize(
    ("negatives", "positives", "prevalence"),
    [((4, 1), (6, 1), 0.5), ((5, 0.2), (5.5, 3), 0.01), ((7, 3), (2, 0.5), 0.99)],
)
def test_two_bells_have_the_binormal_auc(negatives, positives, prevalence):
    sweep = explore.shapes(negatives, positives, prevalence).sweep
    gap = NormalDist(*positives) - NormalDist(*negatives)
    assert sweep.auc == pytest.approx(1 - gap.cdf(0), abs=0.0005)
    assert sweep.at(0).prevalence == prevalence


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: explore.threshold(CANCER, panels=()), "57 caught, 14 missed, 4 false alarms."),
        (lambda: explore.threshold(QUAKES, 0.042, panels=["pr", "roc"], costs=COSTS), "1,906"),
        (lambda: explore.threshold(SWEEPS["huge range"], -1, rates="npv"), "value undefined"),
        (lambda: explore.threshold(SWEEPS["one big score"], 1e30), "0 caught"),
        (lambda: explore.prevalence(CANCER.at(0.5), prevalence=0.01), "0.990 for always no"),
        (lambda: explore.prevalence(QUAKES, 0.9), "0 caught, 5,000 missed"),
        (lambda: explore.f_measure(1, 0.25), "F1 is 0.400 and the mean is 0.625"),
        (lambda: explore.shapes(), "AUC is 0.921"),
        (lambda: explore.result(), "flags 99 of them, and 9,999 of those who are well"),
    ],
)
def test_one_output_holds_widget_picture_text_and_spec(make, text):
    explorer, figures_before = make(), plt.get_fignums()
    bundle, metadata = explorer._repr_mimebundle_()
    assert bundle["application/vnd.jupyter.widget-view+json"]["model_id"] == explorer.model_id
    assert bundle["image/png"].startswith(b"\x89PNG")
    assert text in bundle["text/plain"] == explorer.spec["description"]
    assert metadata["image/png"]["alt"].startswith(bundle["text/plain"])
    assert "still" in metadata["image/png"]["alt"]
    assert "still" not in explore.static_html(explorer.spec, assets=False)
    stored = json.dumps(metadata["beyond_accuracy"]["explorer"], allow_nan=False)
    assert json.loads(stored) == explorer.spec
    assert len(stored) < 50_000
    assert plt.get_fignums() == figures_before


@pytest.mark.parametrize("name", ["恶性", "घातक", "very " * 40 + "ill"])
def test_any_class_name_gives_a_picture_and_no_warning(name):
    sweep = Sweep.from_scores([name, "well"], [0.7, 0.2], positive=name)
    for explorer in (explore.threshold(sweep), explore.prevalence(sweep.at(0.5))):
        assert explorer._repr_mimebundle_()[0]["image/png"].startswith(b"\x89PNG")


def test_the_picture_shows_the_same_counts_and_the_same_cheapest_threshold():
    top = explore.threshold(QUAKES, 0.042, costs=COSTS)._picture()
    plt.close(top.figure)
    counts = ["7,043 correctly cleared", "146 false alarms", "88 missed", "28 caught"]
    assert [text.get_text() for text in top.texts] == counts
    cheapest = QUAKES.cheapest(**COSTS)
    said = f"{QUAKES.at(cheapest).cost(**COSTS):,} at {format_threshold(cheapest)}"
    assert said in top.figure.axes[1].get_label()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: explore.threshold([0.1, 0.9]), "needs a Sweep, not a list"),
        (lambda: explore.threshold(CANCER, panels=["auc"]), "Choose from matrix, pr, roc"),
        (lambda: explore.threshold(CANCER, rates=["tpr"]), "Choose from accuracy"),
        (lambda: explore.threshold(CANCER, costs={"fp": 1}), "Give both"),
        (lambda: explore.threshold(CANCER, costs={"fp": 1, "fn": -2}), "0 or more"),
        (lambda: explore.threshold(CANCER, np.nan), "threshold is nan"),
        (lambda: explore.threshold(CANCER, "high"), "Give one number"),
        (lambda: setattr(explore.threshold(CANCER), "threshold", None), "Give one number"),
        (lambda: explore.threshold(made_up(9, lambda z: z * 1e305)), "Scale them down"),
        (lambda: explore.prevalence(CANCER.counts), "at one threshold"),
        (lambda: explore.prevalence(Confusion(tp=0, fp=1, fn=0, tn=9)), "both classes"),
        (lambda: explore.prevalence(CANCER, prevalence=5), "from 0.001 to 0.999"),
        (lambda: explore.f_measure(precision=80), "from 0 to 1"),
        (lambda: explore.f_measure(beta=0), "from 0.01 to 100"),
        (lambda: explore.shapes(positives=6), "Give a centre and a spread"),
        (lambda: explore.shapes(positives=(6, 0)), "from 0.2 to 3"),
        (lambda: explore.shapes(prevalence=10), "from 0.01 to 0.99"),
        (lambda: explore.result(sensitivity=99), "from 0 to 1"),
    ],
)
def test_bad_input_is_refused_with_the_way_out(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_static_page_does_not_load_matplotlib():
    code = """import sys
from lessons_lib import Sweep, explore
explore.static_html(explore.threshold(Sweep.from_scores([True, False], [0.7, 0.2])).spec)
sys.exit("matplotlib" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
