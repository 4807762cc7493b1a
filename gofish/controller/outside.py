"""Effects on what lies around the table: the timer, the address, the host and the workshop."""

from gofish.controller.address import read_address
from gofish.controller.cues import just_ended
from gofish.controller.effects import Effect, HostMessage
from gofish.controller.messages import Message
from gofish.controller.state import State


def between(before: State | None, state: State, message: Message) -> list[Effect]:
    effects: list[Effect] = []
    if state.due is not None:
        effects.append({"type": "timer", "delay": max(0, state.due - state.table.now)})
    if changes := _address_changes(before, state, message):
        effects.append({"type": "address", "parameters": changes})
    if before is None:
        effects.append({"type": "tell_host", "message": _ready(state)})
    if just_ended(before, state):
        effects.append({"type": "tell_host", "message": _finished(state)})
        effects.append({"type": "persist"})
    return effects + _for_workshop(before, state, message)


def _address_changes(before: State | None, state: State, message: Message) -> dict[str, str | None]:
    if state.address.embed:
        return {}
    if before:
        old = before.address.parameters()
    else:
        assert message["type"] == "start"
        first = read_address(message["url"], message["parameters"], state.languages)[0]
        old = first.parameters() | dict.fromkeys(first.overruled, "")
    new = state.address.parameters()
    return {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}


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
        can_rejoin = state.guest_is_playing
        text = code.text if code else None
        effects.append({"type": "show_workshop", "code": text, "can_rejoin": can_rejoin})
    if table.consulting and not (before and before.table.consulting):
        from gofish.arena.wire import write_view  # The first move needs no workshop.

        view = write_view(game.view(game.turn))
        effects.append({"type": "ask_bot", "game": str(table.number), "view": view})
    return effects
