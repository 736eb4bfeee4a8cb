"""Which of several models is best, and which cannot be told from it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from lessons_lib.measures import Comparison, Groups, compare, compare_rates
from lessons_lib.measures.comparison import PAIRED_RATES
from lessons_lib.reporting.models import AT_ANY_PREVALENCE, LEVEL, Assumptions, Model
from lessons_lib.reporting.reader import Predictions


class Ranking(NamedTuple):
    """The best model on one measure, and its lead over each of the others, nearest first."""

    measure: str
    best: str
    leads: dict[str, Comparison]  # the intervals allow for all the comparisons

    @property
    def beaten(self) -> list[str]:
        return [name for name, lead in self.leads.items() if lead.low > 0]

    @property
    def tied(self) -> list[str]:
        return [name for name in self.leads if name not in self.beaten]


@dataclass(frozen=True)
class Contest:
    """Several models on the same cases."""

    cases: Predictions
    groups: Groups | None
    assumed: Assumptions

    @property
    def measures(self) -> tuple[str, ...]:
        return ("auc",) if self.cases.scores else PAIRED_RATES

    @property
    def fair_measures(self) -> list[str]:
        """A lead in accuracy holds only at the cases' own prevalence."""
        typical = self.assumed.cases_are_typical
        return [m for m in self.measures if typical or m in AT_ANY_PREVALENCE]

    @property
    def comparisons(self) -> int:
        """Every pair counts, since any of the models might have come out on top."""
        return math.comb(len(self.cases.said), 2) * len(self.fair_measures)

    def lead(self, first: str, second: str, measure: str, level: float = LEVEL) -> Comparison:
        if measure not in self.fair_measures:
            return Comparison(*[math.nan] * 5)
        pair = self.cases.actual, self.cases.said[first], self.cases.said[second]
        if measure == "auc":
            found = compare(*pair, level=level, groups=self.groups)
        else:
            found = compare_rates(*pair, measure, level=level, groups=self.groups)
        if self.assumed.waits_for_groups:
            return Comparison(found.difference, *[math.nan] * 4)
        return found

    def standing(self, models: list[Model], measure: str) -> Ranking:
        ranked = sorted(models, key=lambda model: -model.estimates[measure].value)
        best, *others = (str(model.name) for model in ranked)
        level = 1 - (1 - LEVEL) / self.comparisons  # Bonferroni's correction
        leads = {other: self.lead(best, other, measure, level) for other in others}
        return Ranking(measure, best, leads)
