"""Messages from the workshop. Its bot is never run here: it is sent views, and answers."""

from dataclasses import replace

from gofish.controller.handlers.games import offer
from gofish.controller.questions import UseStandIn
from gofish.controller.state import State
from gofish.dealing.origins import WORKSHOP
from gofish.errors import GoFishError, IllegalRequest
from gofish.storage.bot_code import BotCode
from gofish.view import Request
from gofish.words.notices import Notice

LONGEST_CAUSE = 400


def keep_code(state: State, text: str) -> State:
    try:
        return replace(state, profile=state.profile._replace(code=BotCode.of(text)), report=None)
    except GoFishError:
        return state.reporting(Notice("code_too_long"))


def challenge(state: State) -> State:
    return offer(replace(state, bot_is_loaded=True), "workshop", state.dealer.deal(WORKSHOP))


def rejoin(state: State) -> State:
    if state.saved.origin is not WORKSHOP:
        return state
    table = replace(state.table, stand_in=False).resume()
    return replace(state, table=table, bot_is_loaded=True).showing(None)


def proposed(state: State, target: int, rank: str) -> State:
    if not state.table.consulting:
        return state
    try:
        return replace(state, table=state.table.play(Request(target, rank)))
    except IllegalRequest as error:
        return _stop(state, UseStandIn("illegal", str(error)))


def faulted(state: State, problem: str) -> State:
    if not state.table.consulting:
        return state
    return _stop(state, UseStandIn("failed", problem[:LONGEST_CAUSE]))


def check_bot_is_loaded(state: State) -> State:
    """Code runs only at the press of a button, so a bot that has not run is asked about."""
    if state.table.consulting and not state.bot_is_loaded:
        return _stop(state, UseStandIn("not_loaded"))
    return state


def _stop(state: State, question: UseStandIn) -> State:
    return replace(state, table=state.table.pause(), question=question)
