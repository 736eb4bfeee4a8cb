import re

import pytest
from bs4 import BeautifulSoup

from lessons_lib.teaching.quizzes import QUIZZES
from workbook.classroom import course, guide, plans
from workbook.cli import main

MEETINGS = [plans.ONE_CLASS, *plans.THREE_CLASSES]


def test_the_committed_guide_is_in_step():
    is_in_step = guide.COMMITTED.read_text("utf-8") == guide.as_markdown()
    assert is_in_step, "Run: python -m workbook.classroom.guide"


@pytest.mark.parametrize("meeting", MEETINGS, ids=lambda meeting: meeting.title)
def test_a_plan_fills_its_class_and_quotes_real_sections(meeting):
    assert sum(step.minutes for step in meeting.steps) == 90
    lessons = {lesson.number: lesson for lesson in course.lessons()}
    for step in (step for step in meeting.steps if step.lesson):
        titles = {section.title for section in lessons[step.lesson].sections}
        assert set(re.findall("“(.+?)”", step.what)) <= titles


def test_the_page_has_every_poll_and_its_links_lead_somewhere(tmp_path):
    assert main(["guide", str(tmp_path)]) == 0
    page = BeautifulSoup((tmp_path / "teachers-guide.html").read_bytes(), "html.parser")
    assert page.text.count("(right)") == len(QUIZZES.ids())
    assert "times are estimates" in page.text
    targets = {link["href"] for link in page("a")}
    assert targets and targets <= {f"#{heading['id']}" for heading in page("h2")}
