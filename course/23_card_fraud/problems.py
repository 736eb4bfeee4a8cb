"""Which vendor should score a bank's card payments? Everything here is simulated."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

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

VENDORS = ("a", "b", "c")
COLUMNS = {"a": "score_a", "b": "score_b", "c": "score_c", "own": "score_own"}
MARGIN = 0.1  # a decision may catch this share fewer frauds than the best
SOUND_DAYS, TRAINING_DAYS, NEXT_WEEKS = 98, 84, 13
SOONEST, LATEST = 45, 75  # the days that it takes to confirm a fraud
ROWS_A_DAY = 200
FAIR_INPUTS = ("input_burst", "input_history", "input_distance")
LATER_INPUTS = ("input_cancelled", "input_rang", "input_refund")


class Payments(NamedTuple):
    day: Array  # from 0
    is_fraud: Array
    amount: Array
    scores: dict[str, Array]


class CardFraud(Scenario):
    def simulate(self) -> bool:
        random = self.random("file")
        self._set_the_scene(random)
        self.payments = self._payments(random, self.days, in_file=True)
        waited = self.days + self.days_to_export - self.payments.day
        is_confirmed = random.randint(SOONEST, LATEST + 1, len(waited)) <= waited
        self.is_labelled = self.payments.is_fraud & is_confirmed
        is_kept = self.is_labelled | ~self.payments.is_fraud
        is_kept |= random.rand(len(waited)) < 1 / self.one_in  # an unconfirmed fraud is sampled too
        has_messages = self.is_labelled & ("REPEATED_ROWS" in self.flaws)
        rows = repeats(random, has_messages, 4)
        self.rows = rows[is_kept[rows]]

        alerts, caught = self._weekly(())
        row = np.argmax(caught[self.answer] <= random.uniform(0.5, 0.6) * caught[self.answer][0])
        self.limit = 5 * round(alerts[self.answer][row] / 5)
        # Even with the grace, no other model may come within the margin of the best.
        within = {
            x: caught[x][alerts[x] <= (1 + GRACE) * self.limit].max(initial=0) for x in caught
        }
        best = caught[self.answer][row]
        return all(
            most < (1 - 1.5 * MARGIN) * best for x, most in within.items() if x != self.answer
        )

    def _set_the_scene(self, random: RandomState) -> None:
        is_sampled, is_late = "SAMPLED_NEGATIVES" in self.flaws, "LATE_LABELS" in self.flaws
        self.one_in = int(random.choice([5, 6, 8, 10])) if is_sampled else 1
        self.fraud_share = random.uniform(0.11, 0.15) if is_sampled else random.uniform(0.05, 0.08)
        self.training_days = TRAINING_DAYS * ("TRAINING_ROWS_KEPT" in self.flaws)
        self.days = self.training_days + SOUND_DAYS + (LATEST + 2) * is_late
        self.days_to_export = 0 if is_late else LATEST + random.randint(5, 30)
        self.start = np.datetime64("2024-01-01") + 7 * random.randint(40) * DAY
        self.training_gap = 1 if self.training_days else random.randint(5, 60)

        losers = [vendor for vendor in VENDORS if vendor != self.answer]
        self.peeking = random.choice(losers) if "HINDSIGHT_COLUMN" in self.flaws else None
        self.trained = str(random.choice([vendor for vendor in VENDORS if vendor != self.peeking]))
        self.inputs = dict(zip(VENDORS, random.permutation(FAIR_INPUTS), strict=True))
        if self.peeking:
            self.inputs[self.peeking] = random.choice(LATER_INPUTS)

        # How far apart each model puts the two classes, and where on its scale it puts them.
        best = random.uniform(1.8, 2.2)
        self.skill = {x: best - (x != self.answer) * random.uniform(0.4, 0.7) for x in COLUMNS}
        self.scale = {x: (random.uniform(0.4, 1.8), random.uniform(0.6, 0.9)) for x in COLUMNS}

    def _payments(self, random: RandomState, days: int, *, in_file: bool) -> Payments:
        """The file's honest payments are only those that were sampled."""
        frauds = ROWS_A_DAY * self.fraud_share
        honest = (ROWS_A_DAY - frauds) * (1 if in_file else self.one_in)
        day = np.repeat(np.arange(days), random.poisson(frauds + honest, days))
        is_fraud = random.rand(len(day)) < frauds / (frauds + honest)
        amount = np.exp(random.normal(4.6 + 0.5 * is_fraud, 0.9))
        oddness, scores = random.randn(len(day)), {}
        for model, (middle, slope) in self.scale.items():
            evidence = 0.6 * oddness + 0.8 * random.randn(len(day)) + self.skill[model] * is_fraud
            if in_file and model == self.peeking:
                evidence += 1.6 * is_fraud
            if in_file and model == self.trained:
                evidence += np.where(is_fraud, 2.2, -0.8) * (day < self.training_days)
            scores[model] = as_scores(random, slope * (evidence - middle))
        return Payments(day, is_fraud, amount, scores)

    def _weekly(self, overlooked: Sequence[str]) -> tuple[dict[str, Array], dict[str, Array]]:
        """For each model and threshold: the alerts in a week, and the frauds among them."""
        first = 0 if "TRAINING_ROWS_KEPT" in overlooked else self.training_days
        end = self.days if "LATE_LABELS" in overlooked else self.training_days + SOUND_DAYS
        lines = np.bincount(self.rows, minlength=len(self.is_labelled))
        counted = lines if "REPEATED_ROWS" in overlooked else lines > 0
        is_used = (first <= self.payments.day) & (self.payments.day < end)
        stands_for = 1 if "SAMPLED_NEGATIVES" in overlooked else self.one_in
        weights = counted * is_used * np.where(self.is_labelled, 1, stands_for)
        weeks, scores = (end - first) / 7, self.payments.scores
        alerts = {x: flagged(scores[x], weights) / weeks for x in scores}
        caught = {x: flagged(scores[x], weights * self.is_labelled) / weeks for x in scores}
        if self.peeking and "HINDSIGHT_COLUMN" not in overlooked:
            del alerts[self.peeking], caught[self.peeking]
        return alerts, caught

    def analyses(self, overlooked: Sequence[str]) -> Iterator[Analysis]:
        alerts, caught = self._weekly(overlooked)
        model, row = best_within(self.limit, alerts, caught)
        faults = dict.fromkeys(COLUMNS, np.full(len(alerts[model]), "unusable"))
        forecasts = dict.fromkeys(COLUMNS, [np.full(len(alerts[model]), np.nan)])
        for x in alerts:
            is_over = alerts[x] > (1 + GRACE) * self.limit
            is_short = caught[x] < (1 - MARGIN) * caught[model][row]
            faults[x] = np.select([is_over, is_short], ["over_limit", "short"], "none")
            is_serious = alerts[x] > self.limit / 5  # anyone can guess that the top few are frauds
            forecasts[x] = [np.where(is_serious, share(caught[x], alerts[x]), np.nan)]
        yield Analysis((model, row), faults, forecasts)

    def facts(self) -> dict[str, Any]:
        last_trained = self.start + (self.training_days - self.training_gap) * DAY
        return {
            "limit": self.limit,
            "first": self.start,
            "last": self.start + (self.days - 1) * DAY,
            "exported": self.start + (self.days + self.days_to_export) * DAY,
            "one_in": self.one_in,
            "trained": self.trained.upper(),
            "last_trained": last_trained,
            **{f"input_{vendor}": self.texts[name] for vendor, name in self.inputs.items()},
        }

    def notes(self) -> list[str]:
        return ["sampled" if self.one_in > 1 else "whole", "columns", "disputes", "vendors"]

    def export(self) -> dict[str, Array]:
        random, payments = self.random("export"), self.payments
        count = len(payments.day)
        columns = {
            "payment": ids(random, "T", count),
            "date": (self.start + np.arange(self.days) * DAY).astype(str)[payments.day],
            "amount": np.array([f"{amount:,.2f}" for amount in payments.amount.tolist()]),
            "channel": as_typed(random, random.choice(["web", "app", "phone"], count)),
            **{COLUMNS[model]: WRITTEN_SCORES[scores] for model, scores in payments.scores.items()},
            "fraud": as_typed(random, np.where(self.is_labelled, "yes", "no")),
        }
        return {name: column[self.rows] for name, column in columns.items()}

    @cached_property
    def _next_quarter(self) -> Payments:
        return self._payments(self.random("future"), 7 * NEXT_WEEKS, in_file=False)

    def future(self, option: str, row: int) -> Future:
        day, is_fraud, amount, scores = self._next_quarter
        is_alert = scores[option] >= row
        is_caught = is_alert & is_fraud
        alerts, caught = (np.bincount(day[x] // 7, None, NEXT_WEEKS) for x in (is_alert, is_caught))
        story = self.texts["future"].format(
            alerts=alerts.mean(),
            limit=self.limit,
            caught=is_caught.sum(),
            frauds=is_fraud.sum(),
            saved=amount[is_caught].sum(),
            lost=amount[is_fraud & ~is_alert].sum(),
            bothered=(is_alert & ~is_fraud).sum(),
        )
        overall = float(share(caught.sum(), alerts.sum()))
        series = [
            Series("alerts", self.texts["alerts"], alerts.tolist(), alerts.mean(), self.limit),
            Series("precision", self.texts["precision"], share(caught, alerts).tolist(), overall),
        ]
        return Future(story, self.texts["period"], series)


@problem
def card_fraud() -> Project:
    return Project.read(__file__, CardFraud)
