"""The first state of a visit: what is stored, and which game meets this address."""

from dataclasses import replace

from gofish.app.dealing.lineup import Lineup
from gofish.app.dealing.links import Link
from gofish.app.dealing.looks import Look
from gofish.app.dealing.origins import CHILDREN, Origin, for_link
from gofish.app.dealing.setup import Setup
from gofish.app.games.address import Address, read_address
from gofish.app.games.dealer import Dealer
from gofish.app.messages import Envelope, Start
from gofish.app.notices import Notice
from gofish.app.questions import ReplaceGame
from gofish.app.state import State, damage_notices, pace_of, settings_for
from gofish.app.storage.migrations import Arrival
from gofish.app.storage.saved_game import SavedGame
from gofish.app.storage.startup import open_storage
from gofish.app.table.table import Table
from gofish.engine.errors import GoFishError, whole_number
from gofish.engine.shuffle import MAX_SEED, Random
from gofish.text.catalogue import ENGLISH
from gofish.text.languages import Languages


def start(message: Start, envelope: Envelope, languages: Languages) -> State:
    if not message["entropy"]:
        raise GoFishError("message start: it has no entropy")
    random = Random(*message["entropy"])
    address = read_address(message["url"], message["parameters"], languages)
    visit, bookmarked = address.visit.resumed(message["bookmark"])
    arrival = Arrival(visit.place, address.link, address.for_children)
    store, profile, damage = open_storage(envelope["stored"], message["rescued"], arrival, random)
    profile = profile.caught_up(envelope["date"])

    dealer, question = Dealer(profile, visit, random), None
    if address.link and not visit.place:
        saved, question = _linked_game(address, address.link, dealer)
    else:
        saved = _last_game(address, bookmarked, dealer)
    opening = _opening(message["opening"], saved, dealer)
    saved = opening or store.with_its_clock(visit.slot(saved.origin), saved)
    saved = saved.played_by(profile.preferences(saved.origin).player)
    restarted = message["rescued"] is not None
    pace = pace_of(saved, settings_for(saved, profile, visit))
    state = State(
        Table.lay(saved, 1, pace, envelope["now"], paused=saved.under_way or restarted),
        profile.showing(visit.slot(saved.origin)),
        store,
        visit,
        entropy=random.bits(),
        date=envelope["date"],
        zone=envelope["zone"],
        languages=languages,
        browser_language=languages.find(message["languages"]) or ENGLISH,
        question=question,
    )
    if message["opening"] is not None and not opening:  # A tap on that hand now means nothing.
        state = replace(state, revision=state.revision + 1)
    state = state.noting(*damage_notices(damage), *address.problems, *_misfits(address, dealer))
    if message["forgetful"] and not envelope["stored"]:  # So once, each time that it has forgotten.
        state = state.noting(Notice("forgetful"))
    if restarted:
        return state.noting(Notice("restarted"))
    return state.showing("workshop" if visit.workshop and not saved.origin.for_children else None)


def _linked_game(
    address: Address, link: Link, dealer: Dealer
) -> tuple[SavedGame, ReplaceGame | None]:
    """The same link comes back to its game. Another asks before it takes that game's place."""
    origin = for_link(address.for_children)
    waiting = dealer.profile.games.get(dealer.visit.slot(origin))
    if waiting and _leads_to(waiting, link, address.look):
        challenged = waiting.link._replace(beat=link.beat or waiting.link.beat)
        return replace(waiting, link=challenged, look=address.look), None
    dealt = dealer.linked(origin, link, address.look)
    if waiting and waiting.under_way and waiting.was_played:
        return waiting, ReplaceGame("link", dealt)
    return dealt, None


def _leads_to(saved: SavedGame, link: Link, look: Look) -> bool:
    """A choice of table rewrites a game's link, but its deal number or its words still name it."""
    if saved.origin.for_children and saved.look.cards not in (None, look.cards):
        return False
    if saved.link == link:
        return True
    names_a_game = link.seed is not None or bool(link.terms.setup.words)
    agrees = link.could_give(saved.lineup, saved.setup, saved.game.seed)
    return saved.under_way and names_a_game and agrees


def _last_game(address: Address, bookmarked: Origin | None, dealer: Dealer) -> SavedGame:
    """An icon's own, or this tab's after a reload, or else the latest that suits the address."""
    games, visit = dealer.profile.games, dealer.visit
    if bookmarked and visit.slot(bookmarked) in games:
        return games[visit.slot(bookmarked)]
    if bookmarked and bookmarked.is_own_table:
        return dealer.deal(bookmarked)
    childs_own = games.get(visit.slot(CHILDREN)) if address.for_children else None
    if childs_own and childs_own.under_way:
        return childs_own
    for slot in dealer.profile.last.slots(visit.place):
        if slot in games and _suits(games[slot], address):
            return games[slot]
    if address.for_children and not visit.place:
        return childs_own or dealer.deal(CHILDREN)
    return games.get(visit.slot(visit.home)) or dealer.home()


def _suits(saved: SavedGame, address: Address) -> bool:
    """A game with an address of its own gives way to another address until it is played."""
    origin, visit = saved.origin, address.visit
    if address.for_children:
        return origin.for_children and (saved.under_way or not origin.linked)
    if visit.workshop and origin.for_children:
        return False
    has_an_address = (origin.linked or origin.for_children) and not visit.place
    return saved.was_played or not has_an_address


def _opening(number: int | None, otherwise: SavedGame, dealer: Dealer) -> SavedGame | None:
    """The deal on show stays, unless another tab has meanwhile played or changed the table."""
    if number is None or otherwise.started or otherwise.origin is not dealer.visit.home:
        return None
    dealt = dealer.home(whole_number(number, "the opening", 0, MAX_SEED))
    return dealt if dealt.lineup == Lineup.of(Setup()) else None


def _misfits(address: Address, dealer: Dealer) -> list[Notice]:
    if address.link is None:
        return []
    origin = for_link(address.for_children)
    table = dealer.profile.preferences(origin).setup, origin.defaults
    setup, ignored = address.link.over(*table), address.link.misfits(*table)
    notices = []
    if setup.rules != "pairs" and ignored.pop("copies", ""):
        notices.append(Notice("link_needs", ("copies", "rules=pairs")))
    size = str(len(Lineup.of(setup).seats))
    if "players" in ignored:
        notices.append(Notice("link_crowded", (ignored.pop("players"),)))
    return notices + [Notice("link_misfit", (key, value, size)) for key, value in ignored.items()]
