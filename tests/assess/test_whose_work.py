"""Whose row each file goes to, by its path alone. A path's lesson is 05 if it says so, or 04."""

from pathlib import PurePosixPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbook.assess.learners import Sorting
from workbook.assess.names import Clues
from workbook.assess.roster import Roster, Student, read_roster

LESSONS = ["04_precision_and_recall", "05_f_measure"]


def sort(lessons, roster=None):
    """The sorting of files that hold these lessons, or None if it stops to ask."""
    contents = {PurePosixPath(path): {lesson} for path, lesson in sorted(lessons.items())}
    sorting = Sorting(Clues(contents, {}, LESSONS), "in", roster and Roster(roster))
    return None if sorting.doubts else sorting


def rows(paths, roster=None):
    """How many files each learner who has any is given."""
    names = [f"{path}.ipynb" for path in paths.split("|")]
    sorting = sort({name: "05" if "05" in name.split("/")[-1] else "04" for name in names}, roster)
    return sorting and {name: len(files) for name, files in sorting.learners.items() if files}


D2L = "152{}-3517 - {} - May {}, 2026 930 AM"
WHEN = "2026-01-06-09-30-0"


@pytest.mark.parametrize(
    ("paths", "learners"),
    [
        ("lab_4_2026001_ana|lab_4_2026002_ben", {"2026001_ana": 1, "2026002_ben": 1}),
        ("实验_4_2026001_张三|实验_4_2026002_李四", {"2026001_张三": 1, "2026002_李四": 1}),
        ("ml_7_2026001_ana|ml_7_2026002_ben", {"ml_7_2026001_ana": 1, "ml_7_2026002_ben": 1}),
        ("a_1_2026001_ana|a_1_2026002_ben|b_2_2026003_cy", None),
        ("aa_41_881_04|aa_41_882_04-1|bb_42_883_04", {"aa": 2, "bb": 1}),
        ("aa_41_881_04|aa_41_882_05", {"aa": 2}),
        ("group1_41_881_04|group1_41_882_05|team2b_LATE_42_883_04", {"group1": 2, "team2b": 1}),
        (
            "anon_x7kq2_881_04|anon_x7kq2_882_05|LATE_anon_09abC_883_04",
            {"anon (x7kq2)": 2, "anon (09abC)": 1},
        ),
        ("41_881_04|late_41_882_05|43_883_04", {"anon (41)": 2, "anon (43)": 1}),
        ("2026_1001_04|2026_1002_04", {"2026_1001": 1, "2026_1002": 1}),
        (
            "o'neiljo_41_881_04|o'neiljo_41_882_05|day-royjo_42_883_04",
            {"o'neiljo": 2, "day-royjo": 1},
        ),
        (
            f"{D2L.format(7, 'Ana Li', 1)}/04|{D2L.format(7, 'Ana Li', 2)}/04|"
            f"{D2L.format(8, 'Jo Day-Roy', 2)} - 04",
            {"Ana Li": 2, "Jo Day-Roy": 1},
        ),
        (
            f"{D2L.format(7, 'Li', 1)}/04|{D2L.format(8, 'Li', 1)}/05",
            {"Li (1527)": 1, "Li (1528)": 1},
        ),
        (
            f"作业_pb1_尝试_{WHEN}1_04|作业_pb1_尝试_{WHEN}2_05|作业_pb2_尝试_{WHEN}1_04",
            {"pb1": 2, "pb2": 1},
        ),
        (f"T_ali_intento_{WHEN}1_04|T_ali_intento_{WHEN}2_04", {"ali": 2}),
        ("student_04|student_05", {"student_04": 1, "student_05": 1}),
    ],
    ids=ascii,
)
def test_downloads_and_what_only_looks_like_one(paths, learners):
    assert rows(paths) == learners


@pytest.mark.parametrize(
    ("paths", "is_remarked"),
    [
        ("team1_41_881_04|team1_42_882_05", True),
        ("a/anon_x7kq2_881_04|a/anon_b1111_882_04|b/anon_c2222_883_05", True),
        ("Ana/a|Ana/b|Ben/04", True),
        ("Ana_7_assignsubmission_file/04|Ana Old/05", True),
        ("Ana/my-lessons/04_precision_and_recall|Ana/my-lessons/05_f_measure|Ben/04", False),
        ("ana_04|Ana 05|ben_04", False),
        ("aa_41_881_04|aa_41_882_05|bb_42_883_04", False),
    ],
)
def test_a_doubtful_split_or_merger_is_pointed_out(paths, is_remarked):
    lessons = {f"{path}.ipynb": "05" if "05" in path else "04" for path in paths.split("|")}
    assert bool(sort(lessons).remarks) == is_remarked


TYPED = "name,id\nAna Li,1001\nBen Okafor,1002\n王伟,2026001\n李娜,2026002\nJo Li,jli"
REVERSED = "First name,Last name\nWei,Li\nLi,Wei"
CANVAS = 'Student,ID,SIS Login ID\n"Li, Ana",41,a\n"Li, Ana",42,b\n"Roy, Di",43,c'


@pytest.mark.parametrize(
    ("roster", "paths", "learners"),
    [
        (TYPED, "Li_Ana_04|1001 hw 05|Ana Li 2|1001_ana|Ana Li 20260118", {"Ana Li": 5}),
        (TYPED, "2026001王伟机器学习|李娜_实验四", {"王伟": 1, "李娜": 1}),
        (TYPED, "stats Ana Li|stats Ben Okafor", {"Ana Li": 1, "Ben Okafor": 1}),
        (TYPED, "Tuesday/Ana Li/my thoughts|Tuesday/1002", {"Ana Li": 1, "Ben Okafor": 1}),
        (TYPED, "Ana/1001_04|Ana Li 2026-01-18", {"Ana Li": 2}),
        (TYPED, "Di Roy/Ana Li", None),
        (TYPED, "2026099王伟东/王伟", None),
        (TYPED, f"HW_jli_attempt_{WHEN}1_Ben Okafor", None),
        ("name,id\nAna,2\nBen,3", "hw 3", None),
        ("name\nAna\nAna Old", "lab 2 Ana Old", {"Ana Old": 1}),
        (TYPED, "ml_7_1001_x/04|ml_7_1002_x/04", {"Ana Li": 1, "Ben Okafor": 1}),
        (TYPED, "liana_1002_881_04-1|okaforben_7_882_04", {"Ana Li": 1, "Ben Okafor": 1}),
        (TYPED, "ana_04", None),
        (TYPED, "Ana Li Chen", None),
        (TYPED, "王伟东", None),
        (TYPED, "2026099王伟", None),
        (TYPED, "2026001 张三", None),
        (TYPED, "jli7", None),
        (TYPED, "1002 Ana Li", None),
        (TYPED, "Ana Li/Ben Okafor", None),
        (TYPED, "Ana Li_7_assignsubmission_file/Ben Okafor", None),
        (TYPED, "roydi_1002_881_04", None),
        (TYPED, "liana_41_881_04|liana_42_882_05", None),
        (TYPED, "Ana Li_7_assignsubmission_file/04|Ana Li_8_assignsubmission_file/04", None),
        (REVERSED, "Wei Li_7_assignsubmission_file/04", {"Wei Li": 1}),
        (REVERSED, "liwei_41_881_04", None),
        (CANVAS, "liana_42_881_04|roydi_43_882_04", {"Li, Ana (42)": 1, "Roy, Di": 1}),
        (CANVAS, "liana_42_881_04|roydi_99_882_04", None),
        (CANVAS, "group1_43_882_04", None),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_roster_is_matched_by_a_whole_name_or_id(tmp_path, roster, paths, learners):
    (tmp_path / "roster.csv").write_text(roster, "utf-8")
    assert rows(paths, read_roster(tmp_path / "roster.csv")) == learners


# Names that begin, end and reverse each other, and some that look like other things.
NAMES = [
    "Ana",
    "Ana Li",
    "Li Ana",
    "Ana Lima",
    "Ana Li Chen",
    "Ben Li",
    "Ben Li Chen",
    "Zoë",
    "Zoe",
]
NAMES += ["王伟", "王伟东", "李娜", "李娜东", "jli", "jli4", "Jo Day-Roy", "Ana Old"]
PLATFORMS = [
    "{joined}_{account}_{file}_{lesson}",
    "{name}_{account}_assignsubmission_file/{lesson}",
    "HW_{id}_attempt_2026-01-06-09-30-00_{lesson}",
    "{account}-3517 - {name} - May 18, 2026 930 AM/{lesson}",
]
BY_HAND = [
    "{name}/{lesson}",
    "{name}_{number}",
    "{id}{name}_{lesson}",
    "{id}/my-lessons/{lesson}",
    "Tuesday/{name} {number}",
    "class/{name}/{lesson}",
    "lesson {number}/{name}",
    "lab_{number}_{id}_{name}",
    "stats_7_{id}_{name} {number}",
    "stats {name} {number}",
    "{name} final/{lesson} (1)",
    "{name}/{id}_{number}",
    "机器学习_{number}_{id}_{name}",
]


@st.composite
def classes(draw, layouts):
    """Some students, and for each file its owner and its lesson."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=6, unique=True))
    students = [Student(name, name, {}, [f"202600{n}"]) for n, name in enumerate(names)]
    layouts = draw(st.lists(st.sampled_from(layouts), min_size=1, max_size=2))
    files = {}
    for n, student in enumerate(students):
        layout = draw(st.sampled_from(layouts))
        for lesson in draw(st.lists(st.sampled_from(LESSONS), min_size=1, unique=True)):
            path = layout.format(
                name=student.name,
                joined="".join(filter(str.isalnum, student.name.lower())),
                id=student.ids[0],
                account=2026005 - n,  # another student's number
                file=900 + len(files),
                lesson=lesson,
                number=lesson[:2],
            )
            files[f"{path}.ipynb"] = student.label, lesson[:2]
    return students, files


def unremarked(sorting):
    """Each row whose files no remark lists."""
    said = [paths for paths, remark in sorting.remarks if remark.startswith("all taken for")]
    return {name: paths for name, paths in sorting.learners.items() if paths not in said}


@settings(max_examples=300)
@given(classes(PLATFORMS + BY_HAND), st.none() | st.integers(1, 6))
def test_two_students_never_share_a_row_in_silence(drawn, enrolled):
    students, files = drawn
    roster = enrolled and students[:enrolled]  # the rest are strangers
    if sorting := sort({path: lesson for path, (_, lesson) in files.items()}, roster):
        assert sorted(str(p) for row in sorting.learners.values() for p in row) == sorted(files)
        for paths in unremarked(sorting).values():
            assert len({files[str(path)][0] for path in paths}) <= 1


@given(st.sampled_from(PLATFORMS).flatmap(lambda layout: classes([layout])))
def test_a_platform_s_download_needs_no_question(drawn):
    students, files = drawn
    sorting = sort({path: lesson for path, (_, lesson) in files.items()})
    if len({s.name.lower().replace("ë", "e") for s in students}) == len(students):
        owners = [{files[str(path)][0] for path in row} for row in sorting.learners.values()]
        assert sorted(map(list, owners)) == sorted([student.label] for student in students)
