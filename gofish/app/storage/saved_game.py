"""A game with all that it needs: its seats, origin, set-up, deck, look, identity and time."""

import re
from dataclasses import dataclass, replace
from zlib import crc32

from gofish.app.dealing.lineup import Lineup, with_player
from gofish.app.dealing.links import Link
from gofish.app.dealing.looks import Look
from gofish.app.dealing.origins import Origin
from gofish.app.dealing.setup import Identity, Setup
from gofish.app.storage.statistics import Result
from gofish.engine.cards import COPIES
from gofish.engine.documents import write_json
from gofish.engine.events import Asked, Event
from gofish.engine.game import Game
from gofish.engine.record import cut_short
from gofish.engine.seats import GUEST, Seat, with_stand_in
from gofish.engine.shuffle import Random
from gofish.engine.view import Request


@dataclass(frozen=True)
class SavedGame:
    game: Game
    """Never played on in place: a request makes another."""
    seats: tuple[Seat, ...]
    id: str
    """By this it counts once."""
    origin: Origin
    setup: Setup
    """What it was dealt from, with any choices made since. Restart deals from this."""
    link: Link = Link()
    """For a linked game, what its address names."""
    look: Look = Look()
    came_from: Origin | None = None
    """For practice, the origin of the table that was left for it."""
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
    taken_over: int = 0
    """In practice, how many requests had been made when the player took over."""
    scripted: int = 0
    """How many of those a lesson made."""
    stand_in: int | None = None
    """How many requests had been made when the stand-in took the guest's seat."""

    @classmethod
    def deal(
        cls, origin: Origin, setup: Setup, player: Identity, random: Random, seed: int | None = None
    ) -> "SavedGame":
        setup = origin.fixed.over(setup)
        lineup = Lineup.of(setup, player)
        game = _new_game(lineup, seed=random.seed() if seed is None else seed)
        return cls(game, _seeded(lineup.seats, random), new_id(random), origin, setup)

    @property
    def lineup(self) -> Lineup:
        """The table as it is, which `setup` may have moved on from."""
        seats = tuple(replace(seat, seed=0) for seat in self.seats)
        return Lineup(self.game.rules, seats, self.game.first)

    @property
    def seated(self) -> tuple[Seat, ...]:
        """Who is playing now."""
        return self.seats if self.stand_in is None else with_stand_in(self.seats)

    @property
    def started(self) -> bool:
        return len(self.game.requests) > self.taken_over

    @property
    def was_played(self) -> bool:
        """Whether a person has asked, and not only a computer."""
        events = self.game.onlooker_view().events
        return any(isinstance(each, Asked) and each.seat in self.people for each in events)

    @property
    def under_way(self) -> bool:
        return self.started and not self.game.over

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def matches(self) -> bool:
        """Whether a pair is one card of each of two faces."""
        return self.game.rules.copies < COPIES and self.setup.words.has_two_faces

    @property
    def teaches(self) -> bool:
        """Whether each request is practice for someone, and so is made slowly and in large type."""
        words = self.setup.words
        return self.matches or words.has_sentences or words.say_first

    @property
    def opponents(self) -> tuple[str, ...]:
        return tuple(seat.bot for seat in self.seats if seat.bot)

    @property
    def needs_guest(self) -> bool:
        """Whether the workshop's bot has yet to play in it."""
        return not self.game.over and any(seat.bot == GUEST for seat in self.seated)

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

    def played_by(self, player: Identity) -> "SavedGame":
        seats = with_player(self.seats, self.setup, player)
        return self if seats == self.seats else replace(self, seats=seats)

    def restarted(self, player: Identity, random: Random) -> "SavedGame":
        """The same cards from the player's start, at the table that its set-up describes."""
        lineup = Lineup.of(self.setup, player)
        if self.taken_over:
            game, lineup = cut_short(self.game, self.taken_over), self.lineup
        elif self.game.seed is None and lineup.rules.cards == self.game.rules.cards:
            game = _new_game(lineup, deck=self.game.record()["deck"])
        else:
            game = _new_game(lineup, random.seed() if self.game.seed is None else self.game.seed)
        same_seats = lineup.seats == self.lineup.seats
        return replace(
            self,
            game=game,
            seats=self.seats if same_seats else _seeded(lineup.seats, random),
            id=_id_at_another_table(self.id, self.lineup, lineup),
            seen_before=self.seen_before or self.started,
            time=0,
            withheld=0,
            stand_in=None,
        )

    def result(self, date: int) -> Result | None:
        """What the statistics count: a finished game with one person, of an origin that counts."""
        is_finished = self.game.over and self.started  # Short hand can end at the deal.
        if not (is_finished and self.origin.counts and len(self.people) == 1):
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


def _new_game(lineup: Lineup, seed: int | None = None, deck: list[str] | None = None) -> Game:
    rules = lineup.rules
    return Game(rules.name, len(lineup.seats), lineup.first, seed, deck, rules.house)


def _seeded(seats: tuple[Seat, ...], random: Random) -> tuple[Seat, ...]:
    return tuple(replace(seat, seed=random.seed()) for seat in seats)


def _id_at_another_table(identity: str, old: Lineup, new: Lineup) -> str:
    """The same cards at another table are another game, and back at the first table the first.

    A suffix holds the exclusive or of the first table's checksum and this one's.
    """
    difference = _checksum(old) ^ _checksum(new)
    if suffixed := re.fullmatch(r"(.+)\+([0-9a-f]{8})", identity):
        identity, difference = suffixed[1], difference ^ int(suffixed[2], 16)
    return f"{identity[:55]}+{difference:08x}" if difference else identity


def _checksum(lineup: Lineup) -> int:
    """Of all that bears on play, and so not of names or avatars."""
    rules, bots = lineup.rules, [seat.bot for seat in lineup.seats]
    return crc32(write_json([rules.name, rules.house, lineup.first, bots]).encode())
