"""What must make no difference to any measure."""

import pickle
import subprocess
import sys
from dataclasses import astuple
from enum import Enum, IntEnum, StrEnum

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from lessons_lib import Confusion, Sweep, compare
from lessons_lib.measures.confusion import RATES

# Found by looking, so that a new measure is tested as soon as it is written.
OF_COUNTS = [name for name, member in vars(Confusion).items() if isinstance(member, property)]

RANDOM = np.random.default_rng(0)
ACTUAL = RANDOM.random(80) < 0.3
SCORES, RIVAL = (RANDOM.normal(size=(2, 80)) + ACTUAL).round(1)  # rounded, to make ties
FLAGGED = SCORES >= 0.5


def measures_of(cm):
    found = {name: getattr(cm, name) for name in OF_COUNTS}
    return found | {"f2": cm.f_beta(2), "cost": cm.cost(fp=1, fn=20)}


def everything(actual=ACTUAL, predicted=FLAGGED, scores=SCORES, rival=RIVAL, positive=None):
    cm = Confusion.from_labels(actual, predicted, positive=positive)
    sweep = Sweep.from_scores(actual, scores, positive=positive)
    return {
        **measures_of(cm),
        **{f"{name} curve": curve for name, curve in measures_of(sweep.counts).items()},
        **{f"{name} interval": astuple(cm.interval(name)) for name in (*RATES, "f1")},
        **{name: astuple(sweep.interval(name)) for name in ("auc", "average_precision")},
        "standard error": sweep.auc_standard_error,
        "comparison": astuple(compare(actual, scores, rival, positive=positive)),
    }


def assert_unchanged(found):
    for name, expected in everything().items():
        assert_allclose(found[name], expected, rtol=1e-10, err_msg=name)


@pytest.mark.parametrize(
    "order", [np.argsort(SCORES), np.argsort(ACTUAL), np.argsort(~ACTUAL), RANDOM.permutation(80)]
)
def test_row_order(order):
    assert_unchanged(everything(ACTUAL[order], FLAGGED[order], SCORES[order], RIVAL[order]))


@pytest.mark.parametrize(
    "no, yes",
    [
        *[(0, 1), (1, 0), (-1, 1), (2, 4), (0.0, 1.0), (True, False)],
        *[("benign", "malignant"), ("healthy", "cancer"), ("1", "0"), ("良性", "恶性")],
    ],
)
def test_label_spelling(no, yes):
    actual, predicted = np.where([ACTUAL, FLAGGED], yes, no)
    assert_unchanged(everything(actual, predicted, positive=yes))


CONTAINERS = {
    "list": np.ndarray.tolist,
    "tuple of numpy scalars": tuple,
    "object array": lambda values: values.astype(object),
    "column": lambda values: values[:, None],
    "strided": lambda values: np.repeat(values, 2)[::2],
    "read-only": lambda values: np.broadcast_to(values, values.shape),
    "masked": np.ma.array,
    "Series": lambda values: pd.Series(values, index=range(200, 120, -1)),
    "nullable": lambda values: pd.Series(values).convert_dtypes(),
    "Categorical": pd.Categorical,
    "Index": pd.Index,
    "DataFrame": pd.DataFrame,
}


@pytest.mark.parametrize("contain", CONTAINERS.values(), ids=CONTAINERS)
@pytest.mark.parametrize("no, yes, positive", [(False, True, None), (1, 0, 0), ("b", "a", "a")])
def test_container(contain, no, yes, positive):
    columns = *np.where([ACTUAL, FLAGGED], yes, no), SCORES, RIVAL
    assert_unchanged(everything(*map(contain, columns), positive=positive))


@pytest.mark.parametrize(
    "rescale", [np.exp, np.arctan, lambda s: s**3, lambda s: s - 1e6, lambda s: s * 1e-300]
)
def test_monotone_rescaling(rescale):
    assert_unchanged(everything(scores=rescale(SCORES)))
    assert_unchanged(everything(rival=rescale(RIVAL)))


def test_a_curve_is_the_single_value_at_each_threshold():
    sweep = Sweep.from_scores(ACTUAL, SCORES)
    points = [measures_of(Confusion.from_labels(ACTUAL, t <= SCORES)) for t in sweep.thresholds]
    for name, curve in measures_of(sweep.counts).items():
        assert_allclose(curve, [point[name] for point in points], err_msg=name)


def test_swapping_the_positive_class_swaps_the_measures():
    cm, swapped = (Confusion.from_labels(ACTUAL, FLAGGED, positive=p) for p in (True, False))
    assert (cm.recall, cm.precision, cm.fpr) == (swapped.specificity, swapped.npv, swapped.fnr)
    assert (cm.accuracy, cm.mcc) == (swapped.accuracy, swapped.mcc)
    assert cm.f1 != swapped.f1


def test_a_sweep_does_not_follow_later_changes_to_its_input():
    actual, scores = ACTUAL.copy(), SCORES.copy()
    sweep = Sweep.from_scores(actual, scores)
    actual[:], scores[:] = False, 0
    assert sweep.at(0.5) == Confusion.from_labels(ACTUAL, FLAGGED)


def test_counts_do_not_follow_later_changes_to_their_arrays():
    tp, thresholds = np.array([1, 2]), np.array([0.9, 0.1])
    view = np.broadcast_to(tp, 2)  # read-only, and yet it changes with tp
    sweep = Sweep(thresholds, Confusion(tp=tp, fp=view, fn=[1, 0], tn=[1, 0]))
    tp[:], thresholds[:] = 0, 0
    assert sweep.at(0.5) == Confusion(tp=1, fp=1, fn=1, tn=1)


def test_a_sweep_cannot_be_changed_in_place():
    sweep = Sweep.from_scores(ACTUAL, SCORES)
    for array in (sweep.thresholds, sweep.counts.tn, sweep.positives_at, sweep.negatives_below):
        with pytest.raises(ValueError, match="read-only"):
            array.sort()


@pytest.mark.parametrize(
    "labels",
    [
        Enum("Label", {"NO": "ok", "YES": "spam"}, type=str),
        StrEnum("Label", "NO YES"),
        IntEnum("Label", "NO YES"),
        Enum("Label", "NO YES"),
    ],
    ids=["str, Enum", "StrEnum", "IntEnum", "Enum"],
)
def test_labels_may_be_enums(labels):
    no, yes = labels
    actual, predicted = ([yes if flag else no for flag in flags] for flags in (ACTUAL, FLAGGED))
    assert_unchanged(everything(actual, predicted, positive=yes))
    if yes == yes.value:
        values = np.array([label.value for label in actual])
        assert_unchanged(everything(values, predicted, positive=yes))


def test_results_survive_pickling():
    sweep = Sweep.from_scores([True, False, True, False], [0.9, 0.6, 0.4, 0.2])
    kept, recall = pickle.loads(pickle.dumps((sweep, sweep.at(0.5).recall)))
    assert (kept.auc, kept.at(0.5)) == (0.75, sweep.at(0.5))
    assert (recall, recall.part, recall.whole) == (0.5, 1, 2)


def test_using_the_measures_loads_nothing_heavy():
    script = """
import sys
from lessons_lib import Confusion, Sweep, compare
Sweep.from_scores([True, False], [0.9, 0.1]).at(0.5).interval("recall")
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "lessons_lib.measures" in loaded
    assert not loaded & {"matplotlib", "sklearn", "pandas", "ipywidgets", "anywidget", "IPython"}
