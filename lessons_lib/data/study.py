"""A data set split in two, with a model trained on one part and judged on the other.

scikit-learn is imported where it is used, so that reading a file of predictions need not wait
for it.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from numpy.typing import NDArray

from lessons_lib.measures import Confusion, Sweep


def logistic_regression(**options: Any) -> Any:
    """An untrained logistic regression that first puts its features on one scale."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    return make_pipeline(StandardScaler(), LogisticRegression(**options))


@dataclass(frozen=True, eq=False, repr=False)
class Study:
    """Features (X) and labels (y) of the training and test cases, and the lessons' model."""

    X_train: NDArray[Any]
    X_test: NDArray[Any]
    y_train: NDArray[Any]
    y_test: NDArray[Any]
    feature_names: list[str]
    positive: str

    @classmethod
    def split(cls, X: NDArray[Any], y: NDArray[Any], names: list[str], positive: str) -> Self:
        """Hold back a random third for testing, with the same mix of classes in both parts."""
        from sklearn.model_selection import train_test_split

        X_train, X_test, y_train, y_test = train_test_split(
            X, y, test_size=1 / 3, stratify=y == positive, random_state=0
        )
        return cls(X_train, X_test, y_train, y_test, names, positive)

    @cached_property
    def model(self) -> Any:
        """A logistic regression, trained on the training cases."""
        return logistic_regression().fit(self.X_train, self.y_train)

    @property
    def predicted(self) -> NDArray[Any]:
        """The model's label for each test case."""
        return self.model.predict(self.X_test)

    @property
    def scores(self) -> NDArray[Any]:
        """The model's probability of the positive class for each test case."""
        column = list(self.model.classes_).index(self.positive)
        return self.model.predict_proba(self.X_test)[:, column]

    @property
    def confusion(self) -> Confusion:
        """The model's labels, counted against the truth."""
        return Confusion.from_labels(self.y_test, self.predicted, positive=self.positive)

    @property
    def sweep(self) -> Sweep:
        """The model's scores, at every threshold."""
        return Sweep.from_scores(self.y_test, self.scores, positive=self.positive)

    def __repr__(self) -> str:
        return f"<Study of {len(self.y_train):,} training and {len(self.y_test):,} test cases>"
