"""Will a test do for a breast clinic? Its patients are simulated from the Wisconsin tumours."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.random import RandomState

from lessons_lib.tutor import problem
from lessons_lib.tutor.projects import Analysis, Future, Project, Scenario, Series

from ..skills.shared.projects import (
    DAY,
    GRACE,
    WRITTEN_SCORES,
    Array,
    as_scores,
    as_typed,
    best_within,
    flagged,
    ids,
    repeats,
    share,
)

PATIENTS, MONTHS = 10_000, 12
MARGIN = 0.05  # a threshold may find this much less of the cancers than the best
FEATURES = (0, 1, 3, 4, 5, 8, 10, 21, 24, 25)  # each is larger in a malignant tumour


@cache
def tumours() -> tuple[Array, Array]:
    """The real tumours' measurements, as standardised logarithms, and which were malignant."""
    from sklearn.datasets import load_breast_cancer

    source = load_breast_cancer()
    logs = np.log(source.data[:, FEATURES])
    is_malignant = source.target_names[source.target] == "malignant"
    return (logs - logs.mean(axis=0)) / logs.std(axis=0), is_malignant


class ScreeningClinic(Scenario):
    def simulate(self) -> bool:
        random = self.random("file")
        self.features = random.permutation(len(FEATURES))[: random.randint(2, 5)]
        self.middle, self.slope = random.uniform(-0.3, 0.6), random.uniform(1.2, 2)
        self.percent, self.women = random.randint(8, 17), 500 * random.randint(6, 13)
        self.limit = 50 * round(self.women * random.uniform(0.16, 0.32) / 50)

        is_sampled = "SAMPLED_NEGATIVES" in self.flaws
        cancers = random.randint(3800, 5000) if is_sampled else PATIENTS * self.percent // 100
        self.has_cancer = random.permutation(PATIENTS) < cancers
        self.scores = self._scores(random, self.has_cancer)
        is_suspect = self.scores > np.quantile(self.scores, 0.85)
        comes_back = random.rand(PATIENTS) < np.where(is_suspect, 1, 0.03)
        self.rows = repeats(random, comes_back & ("REPEATED_ROWS" in self.flaws), 6)

        biopsies, found = self._yearly(self.has_cancer, np.ones(PATIENTS), as_clinic=True)
        best = found[biopsies <= self.limit].max(initial=0)
        gap = random.uniform(MARGIN + 0.01, 0.12)
        self.floor = round(best - gap if self.answer == "yes" else best + gap, 2)
        return 0.7 <= self.floor <= 0.95

    def _scores(self, random: RandomState, has_cancer: Array) -> Array:
        """Each woman is given a real tumour of her own kind, measured with some error."""
        measurements, is_malignant = tumours()
        sizes = measurements[:, self.features].mean(axis=1)
        malignant, benign = (
            random.choice(sizes[is_malignant == kind], len(has_cancer)) for kind in (True, False)
        )
        measured = np.where(has_cancer, malignant, benign) + 0.3 * random.randn(len(has_cancer))
        return as_scores(random, self.slope * (measured - self.middle))

    def _yearly(self, is_positive: Array, lines: Array, *, as_clinic: bool) -> tuple[Array, Array]:
        """For each threshold: the biopsies in a year, and the share of the cancers found."""
        positives, negatives = lines * is_positive, lines * ~is_positive
        recall, fpr = (flagged(self.scores, x) / x.sum() for x in (positives, negatives))
        prevalence = self.percent / 100 if as_clinic else positives.sum() / lines.sum()
        return self.women * (prevalence * recall + (1 - prevalence) * fpr), recall

    def _uses_the_brief(self, overlooked: Sequence[str]) -> list[bool]:
        """Would they take the share of cancers from the brief, from the file, or either?"""
        if "SAMPLED_NEGATIVES" in self.flaws:
            return ["SAMPLED_NEGATIVES" not in overlooked]
        return [False, True] if overlooked else [True]

    def analyses(self, overlooked: Sequence[str]) -> Iterator[Analysis]:
        is_reversed = "LABEL_REVERSED" in overlooked
        lines = np.bincount(self.rows) if "REPEATED_ROWS" in overlooked else np.ones(PATIENTS)
        for as_clinic in self._uses_the_brief(overlooked):
            biopsies, found = self._yearly(
                self.has_cancer ^ is_reversed, lines, as_clinic=as_clinic
            )
            _, row = best_within(self.limit, {"test": biopsies}, {"test": found})
            answer = "yes" if found[row] >= self.floor else "no"
            is_over, is_short = biopsies > (1 + GRACE) * self.limit, found < found[row] - MARGIN
            faults = {
                x: np.select(
                    [is_over, is_short],
                    ["over_limit", "short"],
                    "none" if x == answer else f"not_{x}",
                )
                for x in ("yes", "no")
            }
            # Anyone can forecast what sending everyone or no one would do.
            is_serious = (self.limit / 20 < biopsies) & (biopsies < 2 * self.limit)
            forecasts = [np.where(is_serious, x, np.nan) for x in (biopsies, found)]
            yield Analysis((answer, row), faults, dict.fromkeys(faults, forecasts))

    def facts(self) -> dict[str, Any]:
        cancer, benign = self._codes
        limits = {"women": self.women, "limit": self.limit, "floor": self.floor}
        return limits | {"percent": self.percent, "cancer": cancer, "benign": benign}

    @property
    def _codes(self) -> tuple[int, int]:
        return (0, 1) if "LABEL_REVERSED" in self.flaws else (1, 0)

    def notes(self) -> list[str]:
        return ["sampled" if "SAMPLED_NEGATIVES" in self.flaws else "whole", "columns"]

    def export(self) -> dict[str, Array]:
        random = self.random("export")
        columns = {
            "patient": ids(random, "P", PATIENTS),
            "age": random.randint(47, 74, PATIENTS),
            "site": as_typed(random, random.choice(["north", "south", "mobile"], PATIENTS)),
            "score": WRITTEN_SCORES[self.scores],
            "diagnosis": np.where(self.has_cancer, *self._codes),
        }
        is_first = np.r_[True, np.diff(self.rows) > 0]
        days_later = random.randint(7, 120, len(self.rows)) * ~is_first
        days = self.rows * 1400 // PATIENTS + days_later
        order = np.argsort(days, kind="stable")
        visits = {"visit": (np.datetime64("2020-01-06") + days[order] * DAY).astype(str)}
        return visits | {name: column[self.rows[order]] for name, column in columns.items()}

    @cached_property
    def _next_year(self) -> tuple[Array, Array, Array]:
        random = self.random("future")
        has_cancer = random.rand(self.women) < self.percent / 100
        return random.randint(MONTHS, size=self.women), has_cancer, self._scores(random, has_cancer)

    def future(self, option: str, row: int) -> Future:
        month, has_cancer, scores = self._next_year
        is_sent = scores >= row
        sent, found, cancers = (
            np.bincount(month, x, MONTHS) for x in (is_sent, is_sent & has_cancer, has_cancer)
        )
        story = self.texts[f"future_{option}"].format(
            women=self.women,
            limit=self.limit,
            sent=sent.sum(),
            found=found.sum(),
            missed=cancers.sum() - found.sum(),
            benign=sent.sum() - found.sum(),
        )
        pace, shares = (MONTHS * sent).tolist(), share(found, cancers).tolist()
        series = [
            Series("biopsies", self.texts["biopsies"], pace, sent.sum(), self.limit),
            Series("found", self.texts["found"], shares, found.sum() / cancers.sum(), self.floor),
        ]
        return Future(story, self.texts["period"], series)


@problem
def screening_clinic() -> Project:
    return Project.read(__file__, ScreeningClinic)
