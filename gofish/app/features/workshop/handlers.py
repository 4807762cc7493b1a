"""Messages from the workshop. Its bot is never run here: it is sent views, and answers."""

from dataclasses import replace

from gofish.app.dealing.origins import WORKSHOP
from gofish.app.games.handlers import offer, return_to
from gofish.app.notices import Notice
from gofish.app.questions import UseStandIn
from gofish.app.state import State
from gofish.app.storage.bot_code import BotCode
from gofish.engine.errors import GoFishError, IllegalRequest
from gofish.engine.seats import MAX_NAME
from gofish.engine.view import Request

LONGEST_CAUSE = 400


def keep_code(state: State, text: str, name: str) -> State:
    try:
        code = BotCode.of(text, name[:MAX_NAME])
        return replace(state, profile=state.profile._replace(code=code), report=None)
    except GoFishError:
        return state.reporting(Notice("code_too_long"))


def challenge(state: State) -> State:
    return offer(_loaded(state), "workshop", state.dealer.deal(WORKSHOP))


def rejoin(state: State) -> State:
    its_game = state.game_of(WORKSHOP)
    if not (its_game and its_game.needs_guest):
        return state
    state = return_to(_loaded(state), its_game)
    return replace(state, table=state.table.resume())


def _loaded(state: State) -> State:
    return replace(state, bot_is_loaded=True, loaded_code=_code(state))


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


def seat_stand_in(state: State) -> State:
    state = state.with_saved(replace(state.saved, stand_in=len(state.saved.game.requests)))
    return replace(state, table=state.table.resume())


def check_bot_is_loaded(state: State) -> State:
    """Code runs only at the press of a button, so a bot that has not run is asked about."""
    if state.table.consulting and not state.bot_is_loaded:
        return _stop(state, UseStandIn("not_loaded"))
    return state


def note_edits(before: State, state: State) -> State:
    """An edit does not reach the bot at the table, and the table says so."""
    if not _runs_older_code(state):
        return state.without_notices("code_edited")
    is_news = not _runs_older_code(before) or _code(before) != _code(state)
    return state.noting(Notice("code_edited")) if is_news else state


def _runs_older_code(state: State) -> bool:
    is_edited = state.loaded_code != _code(state)
    return state.bot_is_loaded and is_edited and state.saved.needs_guest


def _code(state: State) -> str | None:
    return state.profile.code.text if state.profile.code else None


def _stop(state: State, question: UseStandIn) -> State:
    return replace(state, table=state.table.pause(), question=question)
