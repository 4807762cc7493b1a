"""Keeps the browser's address in step with the game on the table."""

from gofish.app.effects import Effect
from gofish.app.games.address import OUR_KEYS, link_to, parameters_for
from gofish.app.messages import Message
from gofish.app.questions import ReplaceGame
from gofish.app.state import State


def address_effects(before: State | None, state: State, message: Message) -> list[Effect]:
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
    icon = _for_an_icon(state, new)
    return [{"type": "address", "parameters": parameters, "bookmark": bookmark, "icon": icon}]


def _for_an_icon(state: State, parameters: dict[str, str]) -> str:
    """An address that names no table would bring whichever game was last, so it gets a bookmark."""
    origin, visit = state.saved.origin, state.visit
    address = link_to("./", parameters) if parameters else "./"
    if origin.linked:
        return address
    return f"{address}#{visit.bookmark(origin if origin.is_own_table else visit.home)}"


def _written(state: State) -> tuple[dict[str, str], str]:
    return parameters_for(state.saved, state.visit), state.visit.bookmark(state.saved.origin)


def _asks_about_link(state: State) -> bool:
    return isinstance(state.question, ReplaceGame) and state.question.occasion == "link"
