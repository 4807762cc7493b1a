"""Messages about reviews."""

from collections.abc import Callable
from dataclasses import replace

from gofish.app.effects import download
from gofish.app.features.review.open_review import OpenReview
from gofish.app.games.handlers import offer
from gofish.app.notices import Notice
from gofish.app.state import State, Transition
from gofish.app.storage.save_format import cards_in, write_save
from gofish.engine.documents import MEGABYTE, read_file, write_json
from gofish.engine.errors import GoFishError
from gofish.engine.record import read_record


def review_table(state: State) -> State:
    if not state.saved.game.over:
        return state
    opened = OpenReview.of(write_save(state.saved), state.cards)
    return replace(state, review=opened).showing("review")


def recall(state: State, identity: str) -> State:
    records = [each.record for each in state.profile.history.games if each.id == identity]
    return open_record(state, records[0]) if records else state


def open_file(state: State, size: int, base64: str) -> State:
    try:
        return open_record(state, read_file(size, base64, MEGABYTE))
    except GoFishError as error:
        return state.reporting(Notice("bad_record", (error.cause,)))


def open_record(state: State, source: object, at_end: bool = False) -> State:
    try:
        record = read_record(source)
        own_cards = state.visit.look.cards or state.profile.chosen.usual.setup.cards
        opened = OpenReview.of(record, cards_in(record) or own_cards, state.sheet == "history")
    except GoFishError as error:
        return state.reporting(Notice("bad_record", (error.cause,)))
    step = opened.review.last_step if at_end else opened.step
    return replace(state, review=opened.seek(step)).showing("review")


def change(state: State, how: Callable[[OpenReview], OpenReview]) -> State:
    return replace(state, review=how(state.review)) if state.review else state


def export(state: State) -> Transition:
    if not state.review:
        return Transition(state)
    return Transition(state, [download("go-fish-game.json", write_json(state.review.record))])


def practise(state: State) -> State:
    opened = state.review
    if not opened or opened.step == opened.review.last_step:
        return state
    game = state.dealer.practice(opened.review, opened.step, opened.cards, state.saved)
    return offer(state, "practice", game)
