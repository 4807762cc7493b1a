"""Effects on what lies around the table: the timer, the address, the host and the workshop."""

from gofish.app.dealing.origins import WORKSHOP
from gofish.app.effects import Effect, HostMessage
from gofish.app.games.address import OUR_KEYS, parameters_for
from gofish.app.messages import Message
from gofish.app.questions import ReplaceGame
from gofish.app.state import State
from gofish.app.table.cues import just_ended


def between(before: State | None, state: State, message: Message) -> list[Effect]:
    effects: list[Effect] = []
    if state.due is not None:
        effects.append({"type": "timer", "delay": max(0, state.due - state.table.now)})
    effects += _address(before, state, message)
    if before is None:
        effects.append({"type": "tell_host", "message": _ready(state)})
    if just_ended(before, state):
        effects.append({"type": "tell_host", "message": _finished(state)})
        effects.append({"type": "persist"})
    return effects + _for_workshop(before, state, message)


def _address(before: State | None, state: State, message: Message) -> list[Effect]:
    """An embed's parameters are its host's. A link that is being asked about stays meanwhile."""
    if _asks_about_link(state):
        return []
    new, bookmark = _written(state)
    changes = {key: new.get(key) for key in OUR_KEYS}
    if message["type"] == "start":
        changes = {key: to for key, to in changes.items() if to != message["parameters"].get(key)}
    elif before and not _asks_about_link(before) and _written(before) == (new, bookmark):
        return []
    parameters = {} if state.visit.embed else changes
    return [{"type": "address", "parameters": parameters, "bookmark": bookmark}]


def _written(state: State) -> tuple[dict[str, str], str]:
    return parameters_for(state.saved, state.visit), state.visit.bookmark(state.saved.origin)


def _asks_about_link(state: State) -> bool:
    return isinstance(state.question, ReplaceGame) and state.question.reason == "link"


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


def _for_workshop(before: State | None, state: State, message: Message) -> list[Effect]:
    effects: list[Effect] = []
    table, game, code = state.table, state.saved.game, state.profile.code
    # The editor is left alone unless it has just opened, or the code has come from elsewhere.
    opened = before is None or before.sheet != "workshop"
    arrived = before is not None and before.profile.code != code and message["type"] != "code"
    if state.sheet == "workshop" and (opened or arrived):
        its_game = state.game_of(WORKSHOP)
        can_rejoin = its_game is not None and its_game.needs_guest
        text = code.text if code else None
        effects.append({"type": "show_workshop", "code": text, "can_rejoin": can_rejoin})
    if table.consulting and not (before and before.table.consulting):
        from gofish.arena.wire import write_view  # The first move needs no workshop.

        view = write_view(game.view(game.turn))
        effects.append({"type": "ask_bot", "game": str(table.number), "view": view})
    return effects
