import csv
import hashlib
import re

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from pytest import approx

from lessons_lib import Confusion, data
from lessons_lib.data.location import FOLDER
from lessons_lib.data.quake_days import days_from


def rows(name):
    return list(csv.DictReader((FOLDER / name).read_text("utf-8").splitlines()))


@pytest.fixture(scope="module")
def events():
    """The date and the magnitude of every earthquake."""
    found = rows("earthquakes.csv")
    dates = np.array([event["time"][:10] for event in found], "datetime64[D]")
    return dates, np.array([float(event["magnitude"]) for event in found])


def test_the_files_are_the_ones_that_the_readme_describes():
    readme = (FOLDER / "README.md").read_text("utf-8")
    stated = {name: digest for digest, name in re.findall(r"^(\w{64})  (\S+\.csv)$", readme, re.M)}
    files = FOLDER.glob("*.csv")
    assert stated == {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def test_cancer():
    cancer = data.cancer()
    labels = [*cancer.y_train, *cancer.y_test]
    assert (len(labels), labels.count("malignant")) == (569, 212)
    assert cancer.feature_names == ["mean radius", "mean texture"]
    assert cancer.confusion == cancer.sweep.at(0.5) == Confusion(tn=115, fp=4, fn=14, tp=57)
    assert cancer.sweep.auc == approx(0.963, abs=5e-4)


def test_the_full_cancer_model_is_judged_on_the_same_patients():
    full = data.cancer(all_features=True)
    assert_array_equal(full.X_test[:, :2], data.cancer().X_test)
    assert full.X_test.shape[1] == 30
    assert full.sweep.auc > 0.98


def test_earthquake_events():
    found = rows("earthquakes.csv")
    assert len(found) == len({event["id"] for event in found}) == 2999
    for event in found:
        assert -45 <= float(event["latitude"]) <= -18
        assert -76 <= float(event["longitude"]) <= -68
        assert float(event["magnitude"]) >= 5
        assert not event["id"].startswith("iscgem")


def test_earthquake_days_and_their_model():
    days, quakes = data.earthquake_days(), data.earthquakes()
    assert (len(days.date), np.sum(days.label == "quake")) == (18_628, 229)
    assert (len(quakes.y_test), np.sum(quakes.y_train == "quake")) == (7305, 113)
    assert str(days.date[days.magnitude.argmax()]) == "2010-02-27"
    assert quakes.confusion == Confusion(tn=7186, fp=3, fn=113, tp=3)
    assert quakes.sweep.auc == approx(0.67, abs=5e-3)
    assert quakes.sweep.average_precision == approx(0.136, abs=5e-4)


@pytest.mark.parametrize(
    "day", ["1974-01-01", "1985-03-03", "2005-01-01", "2010-02-27", "2024-12-30"]
)
def test_no_feature_sees_its_own_day_or_a_later_one(events, day):
    dates, magnitudes = events
    day, real = np.datetime64(day), days_from(*events)
    past, known = dates < day, real.date <= day
    every_day_on = real.date[real.date >= day]
    calm = days_from(dates[past], magnitudes[past])
    violent = days_from(
        np.append(dates, every_day_on), np.append(magnitudes, np.full(len(every_day_on), 9.5))
    )
    for other in (calm, violent):
        assert_array_equal(other.features[known], real.features[known])
        assert_array_equal(other.days_since_big[known], real.days_since_big[known])
    assert (calm.features[~known][0] != violent.features[~known][0]).all()  # seen a day later


def test_each_feature_is_what_its_name_says(events):
    dates, magnitudes = events
    days = data.earthquake_days()
    for row in [*range(0, len(days.date), 97), *np.flatnonzero(days.label == "quake")]:
        age = (days.date[row] - dates).astype(int)
        counts = [np.sum((age >= 1) & (age <= window)) for window in (1, 7, 30)]
        since_big = age[(age >= 1) & (magnitudes >= 6)].min()
        largest = magnitudes[(age >= 1) & (age <= 7)].max(initial=4.9)
        assert_allclose(days.features[row], [*np.log1p([*counts, since_big]), largest])


def test_spam():
    labels = [email["type"] for email in rows("spam.csv")]
    assert (len(labels), labels.count("spam")) == (4601, 1813)
    spam = data.spam()
    train, test = (
        {(*features, label) for features, label in zip(X.tolist(), y, strict=True)}
        for X, y in [(spam.X_train, spam.y_train), (spam.X_test, spam.y_test)]
    )
    assert len(train | test) == len(spam.y_train) + len(spam.y_test) == 4601 - 391
    assert spam.sweep.auc == approx(0.98, abs=0.01)
    assert_allclose(np.log1p(data.spam(raw=True).X_test), spam.X_test)


def test_the_example_predictions_are_the_spam_model_s():
    found, spam = rows(data.example_file().name), data.spam()
    assert [email["truth"] for email in found] == spam.y_test.tolist()
    assert_allclose([float(email["logistic"]) for email in found], spam.scores, atol=1e-3)
