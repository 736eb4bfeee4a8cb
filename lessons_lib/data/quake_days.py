"""From a list of earthquakes to one row per day, with what was known before that day began."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from lessons_lib.data.location import FOLDER

BIG = 6.0  # a day is positive if it has a quake of at least this magnitude
NONE_RECORDED = 4.9  # the record starts at magnitude 5.0
RECORD_START, FIRST_DAY, FIRST_TEST_DAY, END = np.array(
    ["1973", "1974", "2005", "2025"], dtype="datetime64[D]"
)

FEATURE_NAMES = [
    "log quakes yesterday",
    "log quakes in 7 days",
    "log quakes in 30 days",
    "log days since a big quake",
    "largest magnitude in 7 days",
]


@dataclass(frozen=True, eq=False, repr=False)
class Days:
    """One entry per UTC day, 1974 to 2024."""

    date: NDArray[np.datetime64]
    magnitude: NDArray[np.float64]  # the day's largest; not known in advance
    quakes: NDArray[np.int64]  # the day's count; not known in advance
    days_since_big: NDArray[np.int64]
    features: NDArray[np.float64]  # from earlier days only

    @property
    def label(self) -> NDArray[np.str_]:
        return np.where(self.magnitude >= BIG, "quake", "no quake")

    @property
    def is_test(self) -> NDArray[np.bool_]:
        return self.date >= FIRST_TEST_DAY


def earthquake_days() -> Days:
    """The daily record of Chile's earthquakes, from the U.S. Geological Survey's catalog."""
    events = np.loadtxt(FOLDER / "earthquakes.csv", str, delimiter=",", skiprows=1, usecols=(1, 4))
    return days_from(events[:, 0].astype("U10").astype("datetime64[D]"), events[:, 1].astype(float))


def days_from(dates: NDArray[np.datetime64], magnitudes: NDArray[np.float64]) -> Days:
    calendar = np.arange(RECORD_START, END)
    today = np.arange(len(calendar))
    day_of_event = (dates - RECORD_START).astype(int)
    quakes = np.bincount(day_of_event, minlength=len(calendar))
    largest = np.full(len(calendar), NONE_RECORDED)
    np.maximum.at(largest, day_of_event, magnitudes)
    last_big = np.maximum.accumulate(np.where(largest >= BIG, today, 0))

    def before(values: NDArray[Any], days: int) -> NDArray[Any]:
        """For each day, a row of the `days` values that end yesterday."""
        return sliding_window_view(np.pad(values, (days, 0))[:-1], days)

    days_since_big = today - before(last_big, 1)[:, 0]
    features = np.column_stack(
        [
            *(np.log1p(before(quakes, days).sum(axis=1)) for days in (1, 7, 30)),
            np.log1p(days_since_big),
            before(largest, 7).max(axis=1),
        ]
    )
    kept = calendar >= FIRST_DAY  # the first year only gives the features their history
    return Days(calendar[kept], largest[kept], quakes[kept], days_since_big[kept], features[kept])
