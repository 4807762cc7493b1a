"""What a page that frames this one is told."""

from gofish.app.effects import Effect, HostMessage
from gofish.app.state import State
from gofish.app.table.cues import just_ended


def host_effects(before: State | None, state: State) -> list[Effect]:
    if before is None:
        return [{"type": "tell_host", "message": _ready(state)}]
    if just_ended(before, state):
        return [{"type": "tell_host", "message": _finished(state)}]
    return []


def _ready(state: State) -> HostMessage:
    view = state.table.view
    return {"type": "ready", "source": "gofish", "rules": view.rules.name, "players": view.players}


def _finished(state: State) -> HostMessage:
    game = state.saved.game
    return {
        **_ready(state),
        "type": "finished",
        "scores": list(game.scores),
        "winners": list(game.winners),
        "requests": len(game.requests),
    }
