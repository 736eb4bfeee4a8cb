"""General charts, for numbers that a lesson has just worked out."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from lessons_lib.figures.canvas import LINES, axes, describe, grid, ink, legend, next_line, styled
from lessons_lib.language import tr, trn
from lessons_lib.measures import Estimate
from lessons_lib.words import caption, decimal, listed, sentences

COLOUR = LINES[0]["color"]
BINS = 20


@styled
def bars(values: Mapping[str, float], title: str = "", *, ax: Axes | None = None) -> Axes:
    """Named values between 0 and 1."""
    ax, title = axes(ax, height=1 + 0.5 * len(values)), caption(title)
    names, texts = list(map(caption, values)), list(map(decimal, values.values()))
    drawn = ax.barh(names, np.nan_to_num(list(values.values())), color=COLOUR, height=0.65)
    ax.bar_label(drawn, texts, padding=4)
    ax.set(xlim=(0, 1.4), xticks=[0, 0.5, 1], ylim=(len(values) - 0.5, -0.5), title=title)
    ax.xaxis.set_major_formatter("{x:g}")
    ax.spines["bottom"].set_bounds(0, 1)
    named = listed(map("{} {}".format, names, texts))
    return describe(ax, tr("{title}: {values}.", title=title or tr("Bars"), values=named))


@styled
def histogram(
    values: ArrayLike, name: str, *, mark: float | None = None, ax: Axes | None = None
) -> Axes:
    """How often each value came up, with the middle 95% shaded and a line at `mark`."""
    ax, values, name = axes(ax, height=4.2), np.asarray(values), caption(name)
    low, high = np.percentile(values, [2.5, 97.5])
    middle = tr("middle 95%: {low:.3f} to {high:.3f}", low=low, high=high)
    ax.axvspan(low, high, color=COLOUR, alpha=0.13, lw=0, label=middle)
    distinct, counts = np.unique(values, return_counts=True)
    if 1 < len(distinct) <= 2 * BINS:  # bins would cut so few values unevenly
        ax.bar(distinct, counts, np.diff(distinct).min(), color=COLOUR, edgecolor="white")
    else:
        ax.hist(values, bins=BINS, color=COLOUR, edgecolor="white")
    if mark is not None:
        ax.axvline(mark, color=ink())
    ax.set(xlabel=name, ylabel=tr("how often"))
    legend(ax)
    n = len(values)
    alt = tr("Histogram of {n:,} values of {name}; {middle}.", n=n, name=name, middle=middle)
    line = [] if mark is None else [tr("A line marks {mark:.3f}.", mark=mark)]
    return describe(ax, sentences(alt, *line))


@styled
def intervals(estimates: Mapping[str, Estimate], name: str, *, ax: Axes | None = None) -> Axes:
    """Each estimate as a dot on its interval."""
    ax, name = axes(ax, 8, 1.2 + 0.5 * len(estimates)), caption(name)
    labels = list(map(caption, estimates))
    for row, estimate in enumerate(estimates.values()):
        ax.plot([estimate.low, estimate.high], [row, row], color=COLOUR, linewidth=3)
        ax.plot(estimate.value, row, "o", color=ink(), markersize=9)
    ax.set_yticks(range(len(estimates)), labels)
    ax.set(xlabel=tr("{name}, with its interval", name=name), ylim=(len(estimates) - 0.5, -0.5))
    grid(ax, "x")
    named = tr("; ").join(map("{} {}".format, labels, map(format, estimates.values())))
    return describe(ax, tr("Intervals for {name}: {values}.", name=name, values=named))


@styled
def many_intervals(
    estimates: Iterable[Estimate], truth: float, name: str, *, ax: Axes | None = None
) -> Axes:
    """The intervals from many test sets, side by side. Those that miss the truth stand out."""
    ax, name = axes(ax, 9, 4.8), caption(name)
    value, low, high = np.array([(e.value, e.low, e.high) for e in estimates]).T
    place, held = 1 + np.arange(len(value)), (low <= truth) & (truth <= high)
    hits = trn("{n} holds the truth", "{n} hold the truth", held.sum())
    misses = trn("{n} misses it", "{n} miss it", (~held).sum())
    for chosen, label, mark, colour, width in [
        (held, hits, ".", "#A98BBB", 1.6),
        (~held, misses, "X", ink(), 3),
    ]:
        ax.vlines(place[chosen], low[chosen], high[chosen], colour, linewidth=width)
        ax.plot(place[chosen], value[chosen], mark, color=colour, markersize=9, label=label)
    line = tr("the truth: {value:.3f}", value=truth)
    ax.axhline(truth, label=line, **LINES[1])
    ax.set(xlabel=tr("test set"), ylabel=tr("{name}, with its interval", name=name), xmargin=0.01)
    legend(ax, 3)
    facts = listed([line, hits, misses])
    return describe(ax, tr("Intervals for {name}: {values}.", name=name, values=facts))


@styled
def lines(
    x: Sequence[float],
    series: Mapping[str, Sequence[float]],
    xlabel: str,
    ylabel: str,
    *,
    ax: Axes | None = None,
) -> Axes:
    """One line per model, over a few settings that are spaced evenly along the bottom."""
    ax, across, up = axes(ax, 8, 4.8), caption(xlabel), caption(ylabel)
    ticks = [f"{setting:,g}" for setting in x]
    ax.set_xticks(range(len(x)), ticks)
    ax.set(xlabel=across, ylabel=up)
    describe(ax, tr("A plot of {up} against {across}.", up=up, across=across))
    for name, values in zip(map(caption, series), series.values(), strict=True):
        ax.plot(values, **next_line(ax, marker="o", label=name))
        each = (tr("{y:.2f} at {x}", x=x, y=y) for x, y in zip(ticks, values, strict=True))
        describe(ax, tr("{title}: {values}.", title=name, values=listed(each)))
    grid(ax)
    return legend(ax, 3)


@styled
def cumulative(samples: Mapping[str, ArrayLike], name: str, *, ax: Axes | None = None) -> Axes:
    """The share of each of two samples at or below every value, with the widest gap marked."""
    ax, name, labels = axes(ax, 6.5, 4.8), caption(name), list(map(caption, samples))
    ordered = [np.sort(sample) for sample in samples.values()]
    values = np.unique(np.concatenate(ordered))
    first, second = (np.searchsorted(sample, values, "right") / len(sample) for sample in ordered)
    for label, shares in zip(labels, (first, second), strict=True):
        ax.step(values, shares, where="post", **next_line(ax, label=label))
    widest = np.abs(first - second).argmax()
    gap = tr("widest gap: {gap:.2f}", gap=abs(first - second)[widest])
    ax.vlines(values[widest], first[widest], second[widest], ink(), linewidth=4, label=gap)
    ax.set(xlabel=name, ylabel=tr("share at or below"), ylim=(0, 1.02))
    grid(ax)
    heights = [f"{labels[0]} {first[widest]:.2f}", f"{labels[1]} {second[widest]:.2f}"]
    alt = tr(
        "Two rising curves give the share at or below each {name}. They are furthest apart at "
        "{value:.3g}: {facts}.",
        name=name,
        value=values[widest],
        facts=listed([*heights, gap]),
    )
    return describe(legend(ax), alt)


@styled
def weights(matrix: ArrayLike, *, ax: Axes | None = None) -> Axes:
    """A network layer's weights, given with one row per feature, as a square each."""
    ax, matrix = axes(ax, 5.8, 4.8), np.asarray(matrix)
    limit = np.abs(matrix).max()
    image = ax.imshow(matrix.T, cmap="PRGn_r", vmin=-limit, vmax=limit)
    ax.figure.colorbar(image, ax=ax, label=tr("weight"), shrink=0.8, aspect=10)
    ax.set(xlabel=tr("feature"), ylabel=tr("unit"), yticks=[])
    ax.spines[:].set_visible(True)
    n, (rows, columns) = matrix.size, matrix.shape
    alt = tr("{n:,} weights: {rows} features by {columns} units.", n=n, rows=rows, columns=columns)
    span = {"low": matrix.min(), "high": matrix.max()}
    colours = tr("Each is a square, coloured by its value, from {low:.2f} to {high:.2f}.", **span)
    return describe(ax, sentences(alt, colours))
