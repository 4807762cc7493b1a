"""Messages about the lessons, which leave the game on the table as it is."""

from dataclasses import replace

from gofish.app.effects import announce
from gofish.app.features.children import handlers as gate
from gofish.app.features.lessons.open_lesson import OpenLesson
from gofish.app.games.handlers import offer
from gofish.app.state import Outcome, State
from gofish.coach.lessons.positions import LESSONS
from gofish.coach.review import Review
from gofish.engine.cards import Rank


def turn_to(state: State, number: int) -> Outcome:
    if not 0 <= number < len(LESSONS):
        return Outcome(state)
    turned = gate.open_sheet(replace(state, lesson=number, attempt=None), "lesson")
    if state.sheet != "lesson":
        return Outcome(turned)
    return Outcome(turned, [announce(OpenLesson.of(number, state.cards).title)])


def attempt(state: State, rank: str) -> Outcome:
    lesson = OpenLesson.of(state.lesson, state.cards)
    if state.sheet != "lesson" or not lesson.position.view.copies(rank):
        return Outcome(state)
    return Outcome(replace(state, attempt=Rank(rank)), [announce(lesson.feedback(Rank(rank)))])


def play_on(state: State) -> State:
    if state.sheet != "lesson":
        return state
    lesson = OpenLesson.of(state.lesson, state.cards)
    so_far = Review(lesson.game, lesson.seats, scripted=len(lesson.game.requests))
    game = state.dealer.practice(so_far, so_far.last_step, state.cards, state.saved)
    return offer(state, "practice", game)
