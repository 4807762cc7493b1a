"""How each question is put, and what a yes to it does. A no only closes it."""

from dataclasses import replace
from typing import assert_never

from gofish.app import handlers
from gofish.app.features.backup.wording import delete_copy, import_backup
from gofish.app.features.decks.wording import delete_deck
from gofish.app.features.statistics.wording import reset_statistics
from gofish.app.features.workshop.wording import use_stand_in
from gofish.app.games.handlers import begin
from gofish.app.games.wording import replace_game
from gofish.app.questions import (
    DeleteCopy,
    DeleteDeck,
    ImportBackup,
    Question,
    ReplaceGame,
    ResetStatistics,
    UseStandIn,
    Wording,
)
from gofish.app.state import State, name_of


def confirm(state: State) -> State:
    question, state = state.question, replace(state, question=None)
    match question:
        case None:
            return state
        case ReplaceGame(game=game):
            return begin(state, game)
        case UseStandIn():
            return handlers.workshop.seat_stand_in(state)
        case ResetStatistics():
            return handlers.statistics.reset(state)
        case ImportBackup(backup):
            return handlers.backup.import_backup(state, backup)
        case DeleteCopy(key):
            return handlers.backup.delete_copy(state, key)
        case DeleteDeck(identity):
            return handlers.decks.delete(state, identity)
        case _:
            assert_never(question)


def question_wording(state: State, question: Question) -> Wording:
    match question:
        case ReplaceGame(occasion, game):
            is_another = occasion == "link" or game.origin is not state.saved.origin
            other = state.game_of(game.origin) if is_another else None
            name = name_of(other, state.visit) if other else None
            return replace_game(occasion, game.origin.counts, name)
        case UseStandIn(trouble, cause):
            table = state.table
            return use_stand_in(trouble, cause, table.requests + 1, table.view.pond_size)
        case ResetStatistics():
            return reset_statistics()
        case ImportBackup(backup):
            mine = state.backup()
            return import_backup(**mine.changes_to(mine.joined(backup))._asdict())
        case DeleteCopy():
            return delete_copy()
        case DeleteDeck(name=name):
            return delete_deck(name)
        case _:
            assert_never(question)
