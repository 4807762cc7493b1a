"""What a yes does to the question before a reset."""

from dataclasses import replace

from gofish.app.state import State


def reset(state: State) -> State:
    finished = [each.id for each in state.profile.games.values() if each.game.over]
    statistics = state.profile.statistics.reset(finished)
    return replace(state, profile=state.profile._replace(statistics=statistics))
