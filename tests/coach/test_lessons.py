"""That each lesson teaches what it says."""

import pytest

from gofish.coach import Position
from gofish.coach.lessons.positions import LESSONS
from tests.helpers.counts import count, doubt
from tools.lessons import idea_of, margins


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda each: each.idea)
def test_a_lesson_shows_its_idea(lesson):
    assert idea_of(Position(lesson.game().view(0))) == lesson.idea


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda each: each.idea)
def test_a_lessons_answer_wins_more_than_any_other_request(lesson):
    gains = margins(lesson, deals=count(80, 300), seed=1).values()
    assert all(gain > doubt(margin) for gain, margin in gains)
