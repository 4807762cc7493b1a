"""Messages about the lessons, which leave the game on the table as it is."""

from dataclasses import replace

from gofish.app.effects import announce
from gofish.app.features.children import handlers as gate
from gofish.app.features.lessons.open_lesson import OpenLesson
from gofish.app.games.handlers import offer
from gofish.app.state import State, Transition
from gofish.coach.lessons.positions import LESSONS
from gofish.coach.review import Review
from gofish.engine.cards import Rank


def turn_to(state: State, number: int) -> Transition:
    if not 0 <= number < len(LESSONS):
        return Transition(state)
    turned = gate.open_sheet(replace(state, lesson=number, attempt=None), "lesson")
    if state.sheet != "lesson":
        return Transition(turned)
    return Transition(turned, [announce(OpenLesson.of(number, state.cards).title)])


def attempt(state: State, rank: str) -> Transition:
    lesson = OpenLesson.of(state.lesson, state.cards)
    if state.sheet != "lesson" or rank not in {card.rank for card in lesson.position.view.hand}:
        return Transition(state)
    return Transition(replace(state, attempt=Rank(rank)), [announce(lesson.feedback(Rank(rank)))])


def play_on(state: State) -> State:
    if state.sheet != "lesson":
        return state
    lesson = OpenLesson.of(state.lesson, state.cards)
    so_far = Review(lesson.game, lesson.seats, scripted=len(lesson.game.requests))
    game = state.dealer.practice(so_far, so_far.last_step, state.cards, state.saved)
    return offer(state, "lesson", game)
