"""All the numbers in a report."""

import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from lessons_lib.language import tr
from lessons_lib.measures import Confusion, Groups, Sweep, inputs
from lessons_lib.measures.intervals import cases_needed
from lessons_lib.reporting.calibration import are_chances, calibration
from lessons_lib.reporting.costs import cheapest
from lessons_lib.reporting.models import LEVEL, Assumptions, Cases, Limit, Model, measured
from lessons_lib.reporting.reader import Predictions
from lessons_lib.reporting.standings import Contest, Ranking
from lessons_lib.reporting.subgroups import gaps, subgroups

Cut: TypeAlias = float | Limit | None  # a threshold, a limit that chooses one, or the default
Spelling: TypeAlias = Callable[[str, str], str]  # how a user gives an option, and perhaps its value


def in_python(option: str, value: str) -> str:
    return f"{option}={value!r}" if option == "group" else f"{option}={value}"


@dataclass(frozen=True)
class Findings:
    models: list[Model]
    names: tuple[str, str]  # of the classes, negative first
    assumed: Assumptions
    cases: Predictions | None = None
    groups: int | None = None  # how many
    contest: Contest | None = None
    standings: list[Ranking] = field(default_factory=list)
    spell: Spelling = in_python

    @property
    def has_measures(self) -> bool:
        return bool(self.models[0].estimates)

    @property
    def positives(self) -> int:
        return self.models[0].positives

    @property
    def negatives(self) -> int:
        return self.models[0].negatives

    @property
    def n(self) -> int:
        return self.positives + self.negatives

    @property
    def flag_none(self) -> Confusion:
        """The counts of flagging nothing, at the prevalence that is assumed."""
        return self.assumed.carried(Confusion(tp=0, fp=0, fn=self.positives, tn=self.negatives))

    @property
    def flag_all(self) -> Confusion:
        return self.assumed.carried(Confusion(tp=self.positives, fp=self.negatives, fn=0, tn=0))

    @property
    def prevalence(self) -> float:
        """The one that is assumed, or nan while it waits."""
        if self.assumed.waits_for_prevalence:
            return math.nan
        return self.assumed.prevalence or self.flag_none.prevalence

    @property
    def baseline(self) -> Confusion:
        """The counts of always answering with the commoner class."""
        return self.flag_all if self.prevalence > 0.5 else self.flag_none

    @property
    def commoner(self) -> str:
        return self.names[self.prevalence > 0.5]

    @property
    def constant_brier(self) -> float:
        """The Brier score of giving every case the prevalence as its score."""
        return self.prevalence * (1 - self.prevalence)


def examine(
    given: Predictions | Sweep | Confusion, cuts: list[Cut], assumed: Assumptions
) -> Findings:
    """`cuts` has an entry for each model that gives scores."""
    # The report has a caution of its own for scores that look like labels.
    with warnings.catch_warnings(action="ignore", category=inputs.LooksLikeLabels):
        if isinstance(given, Predictions):
            return _of_predictions(given, cuts, assumed)
    if isinstance(given, Sweep):
        return Findings([_scored(None, given, cuts[0], None, assumed)], given.counts.names, assumed)
    return Findings([_labelled(None, given, None, assumed)], given.names, assumed)


def _of_predictions(given: Predictions, cuts: list[Cut], assumed: Assumptions) -> Findings:
    groups = None if given.groups is None else Groups(given.groups)
    beyond_mending = given.weights is not None and given.weights.prevalence is None
    if beyond_mending:
        positives = int(given.actual.sum())
        models = [Model(name, positives, len(given.actual) - positives) for name in given.said]
        return Findings(models, given.names, Assumptions(waits_for_prevalence=True), given)
    waits = given.weights is not None and assumed.prevalence is None
    assumed = replace(assumed, waits_for_groups=bool(given.repeated), waits_for_prevalence=waits)

    models = []
    for place, (name, said) in enumerate(given.said.items()):
        cases = Cases(given.actual, said, groups)
        if given.scores:
            model = _scored(name, given.sweeps[name], cuts[place], cases, assumed)
        else:
            counts = replace(Confusion.from_labels(given.actual, said), names=given.names)
            model = _labelled(name, counts, cases, assumed)
        parts = subgroups(model, cases, given.subgroups, assumed) if given.by else []
        found = [] if given.repeated else list(gaps(parts, len(given.said)))
        models.append(replace(model, subgroups=parts, gaps=found))

    contest = Contest(given, groups, assumed) if len(models) > 1 else None
    standings = [contest.standing(models, m) for m in contest.fair_measures] if contest else []
    count = groups.count if groups else None
    return Findings(models, given.names, assumed, given, count, contest, standings)


def _labelled(name: str | None, cm: Confusion, cases: Cases | None, assumed: Assumptions) -> Model:
    model = Model(name, cm.recall.whole, cm.fpr.whole, counts=cm)
    if (assumed.prevalence or assumed.costs) and not (model.positives and model.negatives):
        raise ValueError(tr("Costs and a prevalence need cases of both classes. Give both."))
    return measured(model, cases, assumed)


def _scored(
    name: str | None, sweep: Sweep, cut: Cut, cases: Cases | None, assumed: Assumptions
) -> Model:
    limit, threshold = (cut, None) if isinstance(cut, Limit) else (None, cut)
    if limit and not assumed.waits_for_groups:
        threshold = _keeping_to(limit, sweep, cases)
    elif cut is None and are_chances(sweep):
        threshold = 0.5
    counts = None if threshold is None else sweep.at(threshold)
    model = Model(name, sweep.positives, sweep.negatives, sweep, threshold, limit, counts)
    model = measured(model, cases, assumed)
    chances = calibration(model, cases, assumed)
    return replace(
        model,
        estimates=model.estimates | ({"brier": chances.brier} if chances else {}),
        calibration=chances,
        cheapest=cheapest(sweep, cases, assumed),
    )


def _keeping_to(limit: Limit, sweep: Sweep, cases: Cases | None) -> float:
    of_positives = limit.measure == "recall"
    floor, n = (
        (limit.value, sweep.positives) if of_positives else (1 - limit.value, sweep.negatives)
    )
    groups = cases and cases.groups
    effect = groups.largest_effect(cases.actual == of_positives) if cases and groups else 1
    if n < cases_needed(floor, LEVEL, effect):
        facts = {"needed": cases_needed(floor, LEVEL), "name": sweep.counts.names[of_positives]}
        if groups:
            cause = tr(
                'To be 95% sure of that limit takes {needed:,} groups of one size with a "{name}" '
                "case, and these are worth {n:,}. Give more groups, or a looser limit.",
                n=math.floor(n / effect),
                **facts,
            )
        else:
            cause = tr(
                'To be 95% sure of that limit takes {needed:,} cases labelled "{name}", and there '
                "are {n:,}. Give more cases, or a looser limit.",
                n=n,
                **facts,
            )
        raise ValueError(cause)
    choose = sweep.for_recall if of_positives else sweep.for_fpr
    return float(choose(limit.value, sure=LEVEL, design_effect=effect))
