"""Figures. Each takes a matplotlib `Axes` as `ax` (or makes one), draws on it and returns it."""

from lessons_lib.views.figures.canvas import panels, show

__all__ = ["panels", "show"]
