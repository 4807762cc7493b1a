"""A game with all that it owns: its seats, origin, settings, identity and time."""

import re
from dataclasses import dataclass, field, replace
from zlib import crc32

from gofish.bots import BOTS
from gofish.dealing.options import DEFAULTS, TABLE_OPTIONS, Settings, check_settings, defaults_of
from gofish.dealing.origins import ORIGINS, PRACTICE, USUAL, WORKSHOP, Origin
from gofish.dealing.setup import Setup, one_level_for_all, overlay
from gofish.documents import Document, Unchecked, write_json
from gofish.errors import GoFishError, NewerFormat, quoted, short_text, true_or_false, whole_number
from gofish.events import Asked, Booked, Event
from gofish.game import Game
from gofish.record import cut_short, read_record, replay, scripted_in, stand_in_of
from gofish.seats import GUEST, Seat, seats_of, with_stand_in
from gofish.shuffle import Random
from gofish.statistics import MAX_MILLISECONDS, Result, check_day, check_zone
from gofish.view import Request
from gofish.word_list import MAX_TEXT, WordList, from_link, to_link, words_of


@dataclass(frozen=True)
class SavedGame:
    game: Game
    """Never played on in place: a request makes another."""
    seats: tuple[Seat, ...]
    id: str
    """By this it counts once."""
    origin: Origin
    settings: Settings
    """What it was dealt from, with any choices made since. Restart deals from these."""
    seen_before: bool = False
    """Whether the player has played this deal already, which rules out a best time."""
    counted_before: bool = False
    """Whether it had a result in the statistics already when it was begun again."""
    time: int = 0
    """Milliseconds of active play."""
    day: str | None = None
    """For a deal of the day, its date."""
    zone: int = 0
    """And the time zone that it was dealt in."""
    withheld: int = 0
    """How many of the last request's events are yet to be shown, from a hands-on move onwards."""
    scripted: int = 0
    """In a lesson, how many requests were made before the player took over."""
    stand_in: int | None = None
    """How many requests had been made when the stand-in took the guest's seat."""
    link: Settings = field(default_factory=dict)
    """For a linked game, the address parameters that lead back to it."""
    origin_guessed: bool = False
    """It was read from a record that names no origin."""

    @classmethod
    def deal(
        cls, origin: Origin, settings: Settings, random: Random, seed: int | None = None
    ) -> "SavedGame":
        settings = overlay(settings, origin.fixed)
        setup = Setup.of(settings)
        game = _new_game(setup, seed=random.seed() if seed is None else seed)
        own_settings = {key: settings[key] for key in TABLE_OPTIONS}
        return cls(game, _seeded(setup.seats, random), new_id(random), origin, own_settings)

    @classmethod
    def read(cls, source: object) -> "SavedGame":
        """Open a save. A bare record will do: the visitor then takes seat 0."""
        fields = read_record(source)
        game = replay(fields)
        seats = _read_seats(fields, game.players)
        origin = _read_origin(fields, seats)
        if "setup" in fields:
            settings = {**defaults_of(TABLE_OPTIONS), **check_settings(fields["setup"])}
        else:
            settings = dict(Setup(game.rules, seats, game.first).settings())
        settings["words"] = to_link(words_of(fields, game.rules.ranks))
        deck_id = f"{crc32(str(fields['deck']).encode()):08x}"
        return cls(
            game,
            seats,
            short_text(fields.get("id", deck_id), "id"),
            origin,
            settings | dict(origin.fixed),
            seen_before=true_or_false(fields.get("seen_before", False), "seen_before"),
            counted_before=true_or_false(fields.get("counted_before", False), "counted_before"),
            time=whole_number(fields.get("time", 0), "time", 0, MAX_MILLISECONDS),
            day=check_day(fields["day"]) if "day" in fields else None,
            zone=check_zone(fields.get("zone", 0)),
            withheld=_read_withheld(fields.get("withheld", 0), game, seats),
            scripted=scripted_in(fields, game),
            stand_in=stand_in_of(fields, game),
            link=_read_link(fields.get("link", {})),
            origin_guessed="origin" not in fields,
        )

    def document(self) -> Document:
        setup = {
            key: value
            for key, value in self.settings.items()
            if value != DEFAULTS[key] and key not in ("words", *self.origin.fixed)
        }
        document: Document = {
            **self.game.record(),
            "id": self.id,
            "seats": [vars(seat) for seat in self.seats],
            "origin": self.origin.name,
            "setup": setup,
            "seen_before": self.seen_before,
            "time": self.time,
            "practice": self.origin is PRACTICE,
        }
        optional = {
            "words": [list(entry) for entry in self.words],
            "counted_before": self.counted_before,
            "day": self.day,
            "zone": self.zone,
            "withheld": self.withheld,
            "scripted": self.scripted,
            "link": dict(self.link),
        }
        if self.stand_in is not None:
            document["stand_in"] = self.stand_in
        return document | {key: value for key, value in optional.items() if value}

    @property
    def setup(self) -> Setup:
        """The table as it is, which `settings` may have moved on from."""
        seats = tuple(replace(seat, seed=0) for seat in self.seats)
        return Setup(self.game.rules, seats, self.game.first, self.words)

    @property
    def seated(self) -> tuple[Seat, ...]:
        """Who is playing now."""
        return self.seats if self.stand_in is None else with_stand_in(self.seats)

    @property
    def words(self) -> WordList:
        return from_link(self.settings["words"])

    @property
    def started(self) -> bool:
        return bool(self.game.requests)

    @property
    def under_way(self) -> bool:
        return self.started and not self.game.over

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def opponents(self) -> tuple[str, ...]:
        return tuple(seat.bot for seat in self.seats if seat.bot)

    @property
    def owed(self) -> Event | None:
        """The event that waits for a person to act it out."""
        return self.game.onlooker_view().events[-self.withheld] if self.withheld else None

    @property
    def next_person(self) -> int:
        """The person who owes a move or is on turn, or else the next one round the table."""
        if self.owed:
            return self.owed.seat
        return min(self.people, key=lambda seat: (seat - self.game.turn) % self.game.players)

    def after(self, request: Request, time: int) -> "SavedGame":
        return replace(self, game=self.game.after(request), time=time)

    def choosing(self, key: str, value: str) -> "SavedGame":
        """With a choice noted for the next Restart, if its origin leaves that key open."""
        if not self.origin.takes_choices or key in self.origin.fixed:
            return self
        settings = {**self.settings, key: value}
        if key == "opponent":
            settings.update(one_level_for_all(settings))
        return replace(self, settings=settings)

    def restarted(self, random: Random) -> "SavedGame":
        """The same cards from the player's start, at the table that its settings describe."""
        setup = Setup.of(self.settings)
        if self.scripted:
            game = cut_short(self.game, self.scripted)
        elif self.game.seed is None and setup.rules.ranks == self.game.rules.ranks:
            game = _new_game(setup, deck=self.game.record()["deck"])
        else:
            game = _new_game(setup, random.seed() if self.game.seed is None else self.game.seed)
        return replace(
            self,
            game=game,
            seats=self.seats if setup.seats == self.setup.seats else _seeded(setup.seats, random),
            id=_id_at_another_table(self.id, self.setup, setup),
            seen_before=self.seen_before or self.started,
            time=0,
            withheld=0,
            stand_in=None,
        )

    def result(self, date: int) -> Result | None:
        """What the statistics count: a finished game with one person, of an origin that counts."""
        was_played = self.game.over and self.started  # Short hand can end at the deal.
        if not (was_played and self.origin.counts and len(self.people) == 1):
            return None
        winners = self.game.winners
        outcome = "lost"
        if self.people[0] in winners:
            outcome = "won" if len(winners) == 1 else "tied"
        time = None if self.seen_before else self.time
        rules = self.game.rules
        result = Result(self.id, date, outcome, time, rules.name, self.opponents, rules.ranks)
        if self.day:
            return result._replace(day=self.day, zone=self.zone, scores=self.game.scores)
        return result


def new_id(random: Random) -> str:
    return f"{random.bits():016x}"


def _new_game(setup: Setup, seed: int | None = None, deck: list[str] | None = None) -> Game:
    rules = setup.rules
    return Game(rules.name, len(setup.seats), setup.first, seed, deck, rules.house)


def _seeded(seats: tuple[Seat, ...], random: Random) -> tuple[Seat, ...]:
    return tuple(replace(seat, seed=random.seed()) for seat in seats)


def _id_at_another_table(identity: str, old: Setup, new: Setup) -> str:
    """The same cards at another table are another game, and back at the first table the first.

    A suffix holds the exclusive or of the first table's checksum and this one's.
    """
    difference = _checksum(old) ^ _checksum(new)
    if suffixed := re.fullmatch(r"(.+)\+([0-9a-f]{8})", identity):
        identity, difference = suffixed[1], difference ^ int(suffixed[2], 16)
    return f"{identity[:55]}+{difference:08x}" if difference else identity


def _checksum(setup: Setup) -> int:
    """Of all that bears on play, and so not of names or avatars."""
    table = [setup.rules.name, setup.rules.house, setup.first, [seat.bot for seat in setup.seats]]
    return crc32(write_json(table).encode())


def _read_seats(fields: Unchecked, players: int) -> tuple[Seat, ...]:
    if "seats" not in fields:
        return Setup.of({**DEFAULTS, "players": str(players)}).seats
    seats = seats_of(fields, players)
    for seat in seats:
        if seat.bot not in (None, GUEST, *BOTS):
            raise NewerFormat(f"this release has no opponent called {quoted(seat.bot)}")
    if all(seat.bot for seat in seats):
        raise GoFishError("it has no seat for a person")
    return seats


def _read_origin(fields: Unchecked, seats: tuple[Seat, ...]) -> Origin:
    if any(seat.bot == GUEST for seat in seats):
        return WORKSHOP
    if true_or_false(fields.get("practice", False), "practice"):
        return PRACTICE
    name = short_text(fields.get("origin", USUAL.name), "origin")
    if name not in ORIGINS:
        raise NewerFormat(f"this release has no game of the origin {quoted(name)}")
    return ORIGINS[name]


def _read_withheld(count: object, game: Game, seats: tuple[Seat, ...]) -> int:
    events = game.onlooker_view().events
    count = whole_number(count, "withheld", 0, len(events))
    tail = events[len(events) - count :]
    in_last_request = game.requests and not any(isinstance(each, Asked) for each in tail)
    if tail and (not in_last_request or isinstance(tail[0], Booked) or seats[tail[0].seat].bot):
        raise GoFishError(f"withheld is {count}, but no person has a move to make there")
    return count


def _read_link(link: object) -> Settings:
    if not isinstance(link, dict):
        raise GoFishError(f"link must map parameters to values, not be {quoted(link)}")
    return {
        short_text(key, "a parameter"): short_text(value, key, MAX_TEXT)
        for key, value in link.items()
    }
