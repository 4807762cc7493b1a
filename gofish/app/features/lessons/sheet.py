"""A lesson: the last few requests, the learner's hand, and how their answer fares."""

from typing import Literal, TypedDict

from gofish.app.features.lessons.open_lesson import OpenLesson
from gofish.app.sheets import SheetName
from gofish.app.state import State
from gofish.app.table.faces import FaceLook, faces
from gofish.app.table.hand import Group, groups
from gofish.coach.lessons import wording
from gofish.coach.lessons.positions import LESSONS, RECENT
from gofish.engine.story import Story
from gofish.narration.exchanges import tell_all


class Attempt(TypedDict):
    rank: str
    right: bool
    text: str


class LessonSheet(TypedDict):
    name: Literal["lesson"]
    opened_from: SheetName
    number: int
    titles: list[str]
    heading: str
    recent: list[str]
    situation: str
    faces: dict[str, FaceLook]
    hand: list[Group]
    attempt: Attempt | None


def lesson_sheet(state: State) -> LessonSheet:
    lesson, rank = OpenLesson.of(state.lesson, state.cards), state.attempt
    view, names = lesson.position.view, lesson.names
    story = Story(view)
    attempt: Attempt | None = None
    if rank:
        attempt = {"rank": rank, "right": lesson.is_answer(rank), "text": lesson.feedback(rank)}
    return {
        "name": "lesson",
        "opened_from": state.earlier_sheet or "help",
        "number": lesson.number,
        "titles": [wording.title(each.idea) for each in LESSONS],
        "heading": lesson.title,
        "recent": tell_all(story, names)[-RECENT:],
        "situation": wording.situation(view, names),
        "faces": faces(names.deck),
        "hand": groups(story.layout, names.deck, is_asked=False),
        "attempt": attempt,
    }
