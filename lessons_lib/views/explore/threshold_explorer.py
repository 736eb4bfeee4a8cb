"""The threshold explorer: one line to drag, and everything that depends on it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
import traitlets
from numpy.typing import NDArray

from lessons_lib.measures import Confusion, Sweep, inputs
from lessons_lib.measures.confusion import RATES
from lessons_lib.measures.words import TITLES, decimal
from lessons_lib.views.explore.axis import axis_for, rows_at, stops
from lessons_lib.views.explore.explorer import Explorer, script, table, words

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PANELS = {"matrix": (), "pr": ("recall", "precision"), "roc": ("fpr", "recall")}  # what each plots
MEASURES = (*RATES, "f1", "balanced_accuracy", "mcc")


def threshold(
    sweep: Sweep,
    threshold: float | None = None,
    *,
    panels: Iterable[str] = ("matrix",),
    rates: Iterable[str] = (),
    costs: Mapping[str, float] | None = None,
) -> "ThresholdExplorer":
    """Each class's scores, with a line to drag through them.

    `panels` takes any of "matrix", "pr" and "roc", and `rates` any measures of a `Confusion`.
    `costs={"fp": 1, "fn": 20}` adds the total cost and marks the cheapest threshold.
    """
    if not isinstance(sweep, Sweep):
        raise ValueError(
            f"The explorer needs a Sweep, not a {type(sweep).__name__}. "
            "Make one with Sweep.from_scores(actual, scores, positive=...)."
        )
    if costs is not None:
        if not isinstance(costs, Mapping) or set(costs) != {"fp", "fn"}:
            raise ValueError(f'costs is {costs!r}. Give both, as in {{"fp": 1, "fn": 20}}.')
        costs = {cell: float(inputs.amount(costs[cell], cell)) for cell in ("fp", "fn")}
    return ThresholdExplorer(
        sweep, threshold, _chosen(panels, list(PANELS)), _chosen(rates, MEASURES), costs
    )


def _chosen(names: Iterable[str], known: Sequence[str]) -> list[str]:
    names = [names] if isinstance(names, str) else list(dict.fromkeys(names))
    for name in names:
        inputs.one_of(name, known)
    return names


class ThresholdExplorer(Explorer):
    """Read `threshold`, set it, or link it to another widget."""

    _esm = script("threshold")
    _kind = "threshold"
    _state = ("threshold", "_set_row")

    threshold = traitlets.CFloat().tag(sync=True)
    _set_row = traitlets.Unicode().tag(sync=True)  # for a threshold that is not in the table

    def __init__(
        self,
        sweep: Sweep,
        threshold: float | None,
        panels: list[str],
        rates: list[str],
        costs: Mapping[str, float] | None,
    ) -> None:
        self._sweep, self._axis = sweep, axis_for(sweep)
        self._stops = stops(sweep, self._axis, cheapest=costs is not None)
        plotted = [measure for panel in panels for measure in PANELS[panel]]
        self._measures = list(dict.fromkeys([*rates, *plotted]))
        ticks = self._axis.round_numbers(4, slack=0.25)
        above = self._counts(self._axis.edges[:-1])
        fixed = words(sweep.counts.names, self._measures) | {
            "panels": panels,
            "rates": rates,
            "costs": costs,
            "positives": sweep.positives,
            "negatives": sweep.negatives,
            "columns": ["label", "threshold", "x", "tp", "fp", *self._measures],
            "table": self._rows(self._stops),
            "bars": table(zip(above.tp, above.fp, strict=True)),
            "ticks": table(zip(map(_text, ticks), self._axis.place(ticks).round(4), strict=True)),
            "axis": self._axis.title,
        }
        super().__init__(_fixed=fixed, threshold=self._middle() if threshold is None else threshold)

    @property
    def confusion(self) -> Confusion:
        """The counts that are on screen."""
        return self._sweep.at(self.threshold)

    @traitlets.validate("threshold")
    def _check(self, proposal: Any) -> float:
        if not math.isfinite(proposal.value):
            raise ValueError(f"The threshold is {proposal.value}. Give a finite number.")
        if proposal.value not in self._stops:
            self._set_row = self._rows(np.array([proposal.value]))
        return proposal.value

    def _middle(self) -> float:
        """0.5 for probabilities, 0 for margins, and otherwise the middle of the axis."""
        low, high = self._sweep.thresholds[[-1, 0]]
        if low >= 0 and high <= 1:
            return 0.5
        if low < 0 < high:
            return 0.0
        return self._stops[np.argmin(abs(self._axis.place(self._stops) - 0.5))]

    def _counts(self, thresholds: NDArray[np.float64]) -> Confusion:
        """`sweep.at`, for many thresholds at once."""
        sweep, rows = self._sweep, rows_at(self._sweep, thresholds)
        tp, fp = sweep.counts.tp[rows] * (rows >= 0), sweep.counts.fp[rows] * (rows >= 0)
        return replace(sweep.counts, tp=tp, fp=fp, fn=sweep.positives - tp, tn=sweep.negatives - fp)

    def _rows(self, thresholds: NDArray[np.float64]) -> str:
        counts = self._counts(thresholds)
        labels = [self._label(threshold) for threshold in thresholds.tolist()]
        places = self._axis.place(thresholds).round(4)
        values = [map(decimal, getattr(counts, measure)) for measure in self._measures]
        columns = labels, map(_text, thresholds.tolist()), places, counts.tp, counts.fp, *values
        return table(zip(*columns, strict=True))

    def _label(self, threshold: float) -> str:
        """The threshold, less any digits after the sixth that make no difference to the counts."""
        shorter = np.array([float(f"{threshold:.{digits}g}") for digits in range(6, 18)])
        rows = rows_at(self._sweep, shorter)
        return _text(float(shorter[np.argmax(rows == rows[-1])]))

    def __repr__(self) -> str:
        cm, costs = self.confusion, self._fixed["costs"]
        facts = [f"{cm.tp:,} caught", f"{cm.fn:,} missed", f"{cm.fp:,} flagged in error"]
        facts += [f"{TITLES[rate]} {decimal(getattr(cm, rate))}" for rate in self._fixed["rates"]]
        facts += [f"total cost {cm.cost(**costs):,.10g}"] if costs else []
        return (
            f"Explorer: a line to drag through the scores of {cm.n:,} cases. "
            f"At {self.threshold:.3g}: {', '.join(facts)}."
        )

    def _picture(self) -> "Axes":
        from lessons_lib.views.explore import pictures

        fixed = self._fixed
        return pictures.threshold(self._sweep, self.threshold, self._axis, fixed)


def _text(number: float) -> str:
    return repr(number).removesuffix(".0")
