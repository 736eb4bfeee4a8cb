"""Labels and scores → `Sweep` → `Confusion` → a number. Start reading at confusion.py."""

from lessons_lib.measures.comparison import Comparison, compare
from lessons_lib.measures.confusion import Confusion
from lessons_lib.measures.intervals import Estimate
from lessons_lib.measures.sweep import Sweep

__all__ = ["Comparison", "Confusion", "Estimate", "Sweep", "compare"]
