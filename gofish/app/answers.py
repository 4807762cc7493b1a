"""What a yes to each question does. A no only closes it."""

from dataclasses import replace
from typing import assert_never

from gofish.app.features.backup.handlers import import_backup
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
            state = state.with_saved(replace(state.saved, stand_in=len(state.saved.game.requests)))
            return replace(state, table=state.table.resume())
        case ResetStatistics():
            finished = [each.id for each in state.profile.games.values() if each.game.over]
            statistics = state.profile.statistics.reset(finished)
            return replace(state, profile=state.profile._replace(statistics=statistics))
        case ImportBackup(backup):
            return import_backup(state, backup)
        case DeleteCopy(key):
            return replace(state, store=state.store.queueing({key: None})).without_notices(key)
        case _:
            assert_never(question)
