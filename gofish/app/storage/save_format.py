"""A saved game as a record, with the keys that the page adds. Reading checks all of them."""

from collections.abc import Mapping
from dataclasses import replace
from zlib import crc32

from gofish.app.dealing.lineup import Lineup
from gofish.app.dealing.links import Link
from gofish.app.dealing.looks import LOOK, Look
from gofish.app.dealing.origins import ORIGINS, USUAL, WORKSHOP, Origin
from gofish.app.dealing.setup import CARDS, SETUP, Setup
from gofish.app.storage.saved_game import SavedGame
from gofish.app.storage.statistics import MAX_MILLISECONDS, check_day, check_zone
from gofish.bots import BOTS
from gofish.decks.words import to_record, words_of
from gofish.engine.documents import Document, Unchecked, mapping
from gofish.engine.errors import (
    GoFishError,
    NewerFormat,
    quoted,
    short_text,
    true_or_false,
    whole_number,
)
from gofish.engine.events import Asked, Booked
from gofish.engine.game import Game
from gofish.engine.record import read_record, replay, scripted_in, stand_in_of
from gofish.engine.seats import GUEST, Seat, seats_of


def write_save(saved: SavedGame) -> Document:
    setup = saved.setup
    chosen = SETUP.changes(replace(saved.origin.fixed.over(Setup()), cards=setup.cards), setup)
    document: Document = {
        **saved.game.record(),
        "id": saved.id,
        "seats": [vars(seat) for seat in saved.seats],
        "origin": saved.origin.name,
        "setup": chosen,
        "cards": setup.cards,
        "seen_before": saved.seen_before,
        "time": saved.time,
    }
    optional = {
        **(to_record(setup.words, saved.game.seed) if setup.words else {}),
        "link": saved.link.parameters(),
        "look": saved.look.parameters(),
        "came_from": saved.came_from and saved.came_from.name,
        "counted_before": saved.counted_before,
        "day": saved.day,
        "zone": saved.zone,
        "withheld": saved.withheld,
        "taken_over": saved.taken_over,
        "scripted": saved.scripted,
    }
    if saved.stand_in is not None:
        document["stand_in"] = saved.stand_in
    return document | {key: value for key, value in optional.items() if value}


def read_save(source: object) -> SavedGame:
    """A bare record will do: the visitor then takes seat 0."""
    fields = read_record(source)
    game = replay(fields)
    seats = _read_seats(fields, game.players)
    origin = _read_origin(fields.get("origin", USUAL.name))
    if any(seat.bot == GUEST for seat in seats):
        origin = WORKSHOP
    came_from = _read_origin(fields["came_from"]) if "came_from" in fields else None
    if came_from is origin:
        raise GoFishError("a game cannot have come from its own origin")
    deck_id = f"{crc32(str(fields['deck']).encode()):08x}"
    scripted, requests = scripted_in(fields, game), len(game.requests)
    setup = _read_setup(fields, Lineup(game.rules, seats, game.first), origin)
    return SavedGame(
        game,
        seats,
        short_text(fields.get("id", deck_id), "id"),
        origin,
        replace(setup, words=words_of(fields, game.rules.ranks, game.seed)),
        link=Link.read(mapping(fields.get("link", {}), "link")),
        look=LOOK.read(mapping(fields.get("look", {}), "look"), Look()),
        came_from=came_from,
        seen_before=true_or_false(fields.get("seen_before", False), "seen_before"),
        counted_before=true_or_false(fields.get("counted_before", False), "counted_before"),
        time=whole_number(fields.get("time", 0), "time", 0, MAX_MILLISECONDS),
        day=check_day(fields["day"]) if "day" in fields else None,
        zone=check_zone(fields.get("zone", 0)),
        withheld=_read_withheld(fields.get("withheld", 0), game, seats),
        taken_over=whole_number(fields.get("taken_over", scripted), "taken_over", 0, requests),
        scripted=scripted,
        stand_in=stand_in_of(fields, game),
    )


def cards_in(record: Unchecked) -> str | None:
    """The built-in deck that a game was shown with, if its record names one that is known."""
    look = record.get("look")
    named = [look.get("cards") if isinstance(look, Mapping) else None, record.get("cards")]
    return next((each for each in named if isinstance(each, str) and each in CARDS.values), None)


def _read_setup(fields: Unchecked, lineup: Lineup, origin: Origin) -> Setup:
    if "setup" in fields:
        setup = SETUP.read(mapping(fields.get("setup", {}), "setup"), origin.fixed.over(Setup()))
    else:
        setup = lineup.as_setup()
    return CARDS.chosen(origin.fixed.over(setup), fields.get("cards", setup.cards))


def _read_seats(fields: Unchecked, players: int) -> tuple[Seat, ...]:
    if "seats" not in fields:
        return Lineup.of(Setup(players=players)).seats
    seats = seats_of(fields, players)
    for seat in seats:
        if seat.bot not in (None, GUEST, *BOTS):
            raise NewerFormat(f"this release has no opponent called {quoted(seat.bot)}")
    if all(seat.bot for seat in seats):
        raise GoFishError("it has no seat for a person")
    return seats


def _read_origin(name: object) -> Origin:
    if short_text(name, "origin") not in ORIGINS:
        raise NewerFormat(f"this release has no game of the origin {quoted(name)}")
    return ORIGINS[str(name)]


def _read_withheld(count: object, game: Game, seats: tuple[Seat, ...]) -> int:
    events = game.onlooker_view().events
    count = whole_number(count, "withheld", 0, len(events))
    tail = events[len(events) - count :]
    in_last_request = game.requests and not any(isinstance(each, Asked) for each in tail)
    if tail and (not in_last_request or isinstance(tail[0], Booked) or seats[tail[0].seat].bot):
        raise GoFishError(f"withheld is {count}, but no person has a move to make there")
    return count
