"""The first state of a visit: what is stored, and which game meets this address."""

from dataclasses import replace

from gofish.controller.address import gives_way, read_address
from gofish.controller.deals import Dealer
from gofish.controller.handlers.storage import damage_notices
from gofish.controller.messages import Envelope, Start
from gofish.controller.questions import ReplaceGame
from gofish.controller.state import State, pace_of, settings_for
from gofish.controller.table import Table
from gofish.dealing.origins import LINK, USUAL
from gofish.errors import GoFishError
from gofish.shuffle import Random
from gofish.storage import keys
from gofish.storage.opening import open_storage
from gofish.storage.saved_game import SavedGame
from gofish.storage.snapshot import time_on_leaving
from gofish.storage.store import Store
from gofish.words.notices import Notice


def start(message: Start, envelope: Envelope) -> State:
    if not message["entropy"]:
        raise GoFishError("message start: it has no entropy")
    random = Random(*message["entropy"])
    address, problems = read_address(message["url"], message["parameters"])
    game_key = keys.game_key(address.embed_options)
    store, profile, stored, damage = open_storage(
        game_key, envelope["stored"], message["rescued"], random
    )
    stored = stored or _released_save(store, Dealer(profile, address, random))
    if stored and stored.origin_guessed:  # Version 1 saved a game before it counted it.
        profile = profile.having_played(stored, envelope["date"]) if stored.started else profile

    dealer = Dealer(profile, address, random)
    saved = _first_game(stored, dealer)
    restarted = message["rescued"] is not None
    pace = pace_of(settings_for(saved.origin, profile, address))
    table = Table.lay(saved, 1, pace, envelope["now"], paused=saved.under_way or restarted)
    if saved.under_way:
        table = replace(table, time=max(table.time, time_on_leaving(store)))

    state = State(table, profile, store, address, random.bits(), envelope["date"], envelope["zone"])
    misfits = address.table(profile.preferences.of("usual"))[1]
    state = state.noting(*damage_notices(damage), *problems, *misfits)
    if restarted:
        return state.noting(Notice("restarted"))
    if saved.under_way and not _leads_to(saved, dealer):
        state = replace(state, question=ReplaceGame("link", dealer.linked()))
    return state.showing("workshop" if address.workshop else None)


def _first_game(stored: SavedGame | None, dealer: Dealer) -> SavedGame:
    address = dealer.address
    if stored and stored.origin_guessed and stored.origin is USUAL:
        stored = _with_origin(stored, dealer)
    if stored and (stored.under_way or _leads_to(stored, dealer)):
        return stored
    return dealer.linked() if address.deal else dealer.deal(USUAL)


def _leads_to(saved: SavedGame, dealer: Dealer) -> bool:
    """Whether opening this address means coming back to that game."""
    address = dealer.address
    if address.embed_options:
        return True
    if not address.deal:
        return not gives_way(saved)
    return address.deal == saved.link or (saved.under_way and address.could_have_dealt(saved))


def _with_origin(stored: SavedGame, dealer: Dealer) -> SavedGame:
    """A record that names no origin is the link's if it may be. Unplayed, it is only a deck."""
    address = dealer.address
    if stored.started:
        linked = address.deal and address.could_have_dealt(stored)
        return replace(stored, origin=LINK, link=address.deal) if linked else stored
    fresh = dealer.linked() if address.deal else dealer.deal(USUAL)
    if address.seed is not None:
        return fresh
    return replace(fresh, game=stored.game, seen_before=stored.seen_before).restarted(dealer.random)


def _released_save(store: Store, dealer: Dealer) -> SavedGame | None:
    """Version 1 kept an embed's game under the page's key. The embed plays on from a copy."""
    text = store.texts.get(keys.GAME)
    if text is None or store.game_key == keys.GAME or store.game_key in store.texts:
        return None
    try:
        saved = SavedGame.read(store.text(keys.GAME))
    except GoFishError:
        return None
    was_released = saved.origin_guessed or keys.GAME in store.queued
    if was_released and saved.under_way and dealer.address.could_have_dealt(saved):
        return saved
    return None
