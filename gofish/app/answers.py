"""What a yes to each question does. A no only closes it."""

from dataclasses import replace
from typing import assert_never

from gofish.app.features import handlers
from gofish.app.games.handlers import begin
from gofish.app.questions import DeleteCopy, ImportBackup, ReplaceGame, ResetStatistics, UseStandIn
from gofish.app.state import State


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
        case _:
            assert_never(question)
