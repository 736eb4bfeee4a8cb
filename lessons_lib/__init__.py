"""What the lessons import.

The measures load at once. Everything else loads on first use, because it brings in matplotlib,
scikit-learn, pandas or widgets.
"""

from importlib import import_module
from typing import Any

from lessons_lib.measures import Confusion, Sweep, compare

_ON_FIRST_USE = {
    "read_predictions": "data.reader",
    "figures": "views",
    "show": "views.figures",
    "explore": "views",
    "report": "views.report",
    "upload": "teaching.upload",
    "check": "teaching.checking",
    "quiz": "teaching.quizzes",
}

__all__ = ["Confusion", "Sweep", "compare", *_ON_FIRST_USE]


def __getattr__(name: str) -> Any:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = f"{__name__}.{_ON_FIRST_USE[name]}"
    module = import_module(home)
    return getattr(module, name) if hasattr(module, name) else import_module(f"{home}.{name}")
