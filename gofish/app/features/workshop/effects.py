"""What the workshop's frame is sent: the code to edit, and a view when its bot is on turn."""

from gofish.app.dealing.origins import WORKSHOP
from gofish.app.effects import Effect
from gofish.app.messages import Message
from gofish.app.state import State


def workshop_effects(before: State | None, state: State, message: Message) -> list[Effect]:
    effects: list[Effect] = []
    table, game, code = state.table, state.saved.game, state.profile.code
    # The editor is left alone unless it has just opened, or the code has come from elsewhere.
    opened = before is None or before.sheet != "workshop"
    arrived = before is not None and before.profile.code != code and message["type"] != "code"
    if state.sheet == "workshop" and (opened or arrived):
        its_game = state.game_of(WORKSHOP)
        can_rejoin = its_game is not None and its_game.needs_guest
        text, name = code or (None, "")
        effects.append(
            {"type": "show_workshop", "code": text, "name": name, "can_rejoin": can_rejoin}
        )
    if table.consulting and not (before and before.table.consulting):
        from gofish.arena.wire import write_view  # The first move needs no workshop.

        view, name = game.view(game.turn), str(table.number)
        hand = " ".join(map(str, view.hand))
        effects.append({"type": "ask_bot", "game": name, "view": write_view(view), "hand": hand})
    return effects
