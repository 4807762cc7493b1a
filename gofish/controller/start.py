"""The first state of a visit: what is stored, and which game meets this address."""

from dataclasses import replace

from gofish.controller.address import Address, gives_way, read_address
from gofish.controller.deals import Dealer
from gofish.controller.messages import Envelope, Start
from gofish.controller.questions import ReplaceGame
from gofish.controller.state import State, damage_notices, pace_of, settings_for
from gofish.controller.table import Table
from gofish.dealing.options import DEFAULTS
from gofish.dealing.origins import CHILDREN, LINK, USUAL, Owner
from gofish.dealing.setup import Setup
from gofish.errors import GoFishError, whole_number
from gofish.shuffle import MAX_SEED, Random
from gofish.storage import keys
from gofish.storage.opening import migrated, open_storage
from gofish.storage.saved_game import SavedGame
from gofish.storage.snapshot import time_on_leaving
from gofish.storage.store import Store
from gofish.words.languages import ENGLISH, Languages
from gofish.words.notices import Notice


def start(message: Start, envelope: Envelope, languages: Languages) -> State:
    if not message["entropy"]:
        raise GoFishError("message start: it has no entropy")
    random = Random(*message["entropy"])
    address, problems = read_address(message["url"], message["parameters"], languages)
    store = migrated(envelope["stored"], random)
    owner = _first_owner(store, address)
    store, profile, stored, damage = open_storage(
        store, address.game_key(owner), message["rescued"]
    )
    stored = stored or _released_save(store, Dealer(profile, address, random), owner)
    if stored and stored.origin_guessed:  # Version 1 saved a game before it counted it.
        profile = profile.having_played(stored, envelope["date"]) if stored.started else profile

    dealer = Dealer(profile, address, random)
    saved = _first_game(stored, dealer) if owner == "usual" else _childrens_game(stored, dealer)
    opening = _opening(message["opening"], saved, dealer)
    saved = opening or saved
    store = replace(store, game_key=address.game_key(saved.origin.owner))
    restarted = message["rescued"] is not None
    pace = pace_of(settings_for(saved.origin, profile, address))
    table = Table.lay(saved, 1, pace, envelope["now"], paused=saved.under_way or restarted)
    if saved.under_way:
        table = replace(table, time=max(table.time, time_on_leaving(store)))

    state = State(
        table,
        profile,
        store,
        address,
        entropy=random.bits(),
        date=envelope["date"],
        zone=envelope["zone"],
        languages=languages,
        browser_language=languages.find(message["languages"]) or ENGLISH,
    )
    if message["opening"] is not None and not opening:  # A tap on that hand now means nothing.
        state = replace(state, revision=state.revision + 1)
    misfits = address.table(profile.preferences.of(address.owner))[1]
    state = state.noting(*damage_notices(damage), *problems, *misfits)
    if restarted:
        return state.noting(Notice("restarted"))
    if saved.under_way and saved.origin is not CHILDREN and not _leads_to(saved, dealer):
        state = replace(state, question=ReplaceGame("link", dealer.linked()))
    return state.showing("workshop" if address.workshop and owner == "usual" else None)


def _opening(number: int | None, otherwise: SavedGame, dealer: Dealer) -> SavedGame | None:
    """The deal on show stays, unless another tab has meanwhile played or changed the table."""
    if number is None or otherwise.started or otherwise.origin is not USUAL:
        return None
    dealt = dealer.deal(USUAL, whole_number(number, "the opening", 0, MAX_SEED))
    return dealt if dealt.setup == Setup.of(DEFAULTS) else None


def _first_owner(store: Store, address: Address) -> Owner:
    """An address that does not ask for the children's screen may still have been left on it."""
    was_released = keys.childrens_key(None) in store.queued
    if address.embed:
        was_left_open = was_released or address.game_key("children") in store.texts
    else:
        was_left_open = was_released and not (address.deal or address.workshop)
    return "children" if was_left_open else address.owner


def _childrens_game(stored: SavedGame | None, dealer: Dealer) -> SavedGame:
    """A link to another deal simply replaces it: a child could not answer a question."""
    address = dealer.address
    link = address.deal if address.children else {}
    names_nothing = not link and "cards" not in address.look
    if stored and (address.embed or stored.link == link or (stored.under_way and names_nothing)):
        return stored
    return dealer.for_children(link)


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


def _released_save(store: Store, dealer: Dealer, owner: Owner) -> SavedGame | None:
    """Version 1 kept an embed's game under the page's key. The embed plays on from a copy."""
    key = keys.childrens_key(None) if owner == "children" else keys.GAME
    if store.text(key) is None or store.game_key == key or store.game_key in store.texts:
        return None
    try:
        saved = SavedGame.read(store.text(key))
    except GoFishError:
        return None
    was_released = saved.origin_guessed or key in store.queued
    if was_released and saved.under_way and dealer.address.could_have_dealt(saved):
        return saved
    return None
