"""The lessons' data sets. data/README.md gives their sources, licences and columns."""

from pathlib import Path

import numpy as np

from lessons_lib.data.location import FOLDER
from lessons_lib.data.quake_days import FEATURE_NAMES, earthquake_days
from lessons_lib.data.study import Study


def cancer(*, all_features: bool = False) -> Study:
    """Biopsied breast masses, "benign" or "malignant".

    Two of the 30 features are kept by default, so that the model has mistakes to learn from.
    """
    from sklearn.datasets import load_breast_cancer

    source = load_breast_cancer()
    kept = slice(None if all_features else 2)
    labels = source.target_names[source.target]
    return Study.split(
        source.data[:, kept], labels, source.feature_names[kept].tolist(), "malignant"
    )


def earthquakes() -> Study:
    """Days in Chile, "quake" or "no quake": 1974 to 2004 to train, 2005 to 2024 to test."""
    days = earthquake_days()
    X, y, test = days.features, days.label, days.is_test
    return Study(X[~test], X[test], y[~test], y[test], list(FEATURE_NAMES), "quake")


def spam(*, raw: bool = False) -> Study:
    """Emails, "spam" or "not spam". Duplicates are dropped, so no row lands in both parts.

    Each feature x becomes log(1 + x), which tames the few huge values, unless you ask for `raw`.
    """
    header, *rows = (FOLDER / "spam.csv").read_text("utf-8").splitlines()
    table = np.array([row.split(",") for row in dict.fromkeys(rows)])
    labels = np.where(table[:, -1] == "spam", "spam", "not spam")
    features = table[:, :-1].astype(float)
    return Study.split(
        features if raw else np.log1p(features), labels, header.split(",")[:-1], "spam"
    )


def example_file() -> Path:
    """A file of two spam filters' predictions, to try `read_predictions` on."""
    return FOLDER / "spam_predictions.csv"
