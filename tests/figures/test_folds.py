import pytest
from sklearn.model_selection import GroupKFold, KFold, StratifiedKFold, TimeSeriesSplit

from lessons_lib import figures

ACTUAL, GROUPS = [0] * 9 + [1] * 3, list("AAABBCCCDDEF")


@pytest.mark.parametrize("splitter", [KFold, StratifiedKFold, GroupKFold, TimeSeriesSplit])
def test_each_case_is_drawn_in_its_round_above_its_mark(splitter):
    splits = list(splitter(3).split(ACTUAL, ACTUAL, GROUPS if splitter is GroupKFold else None))
    ax = figures.folds(iter(splits), GROUPS)
    drawn = [
        [path.get_extents().get_points().mean(axis=0).round().tolist() for path in c.get_paths()]
        for c in ax.collections
    ]
    assert drawn == [
        [[case + 1, row] for case in part] for row, both in enumerate(splits, 1) for part in both
    ]
    assert {tick.get_position()[0]: tick.get_text() for tick in ax.get_xticklabels()} == dict(
        enumerate(GROUPS, 1)
    )
    assert ", ".join(GROUPS[case] for case in splits[0][1]) in ax.get_label()


def test_splits_that_were_used_up_are_refused():
    with pytest.raises(ValueError, match="only once"):
        figures.folds(iter([]))
