"""A game together with who plays it, its identity and its time: all that a save holds."""

from dataclasses import dataclass, replace
from zlib import crc32

from gofish.bots import BOTS
from gofish.controller.settings import DEFAULTS
from gofish.controller.setup import Setup
from gofish.documents import Json
from gofish.errors import GoFishError, NewerFormat, quoted, short_text, true_or_false, whole_number
from gofish.game import Game
from gofish.record import read_record, replay
from gofish.review import Review
from gofish.seats import GUEST, Seat, seats_of
from gofish.shuffle import Random
from gofish.statistics import MAX_MILLISECONDS, Result


@dataclass
class Sitting:
    game: Game
    seats: tuple[Seat, ...]
    id: str
    seen_before: bool = False
    """Whether the player has played this deal already, which rules out a best time."""
    time: int = 0
    """Milliseconds of active play."""
    practice: bool = False
    """Played on from a review, and so kept out of the statistics and the history."""

    @classmethod
    def deal(cls, setup: Setup, chance: Random, seed: int | None = None) -> "Sitting":
        seed = chance.seed() if seed is None else seed
        seats = tuple(replace(each, seed=chance.seed()) for each in setup.seats)
        return cls(_game(setup, seed=seed), seats, f"{chance.bits():016x}")

    @classmethod
    def for_practice(cls, review: Review, step: int, chance: Random) -> "Sitting":
        """A reviewed game at one of its steps. The player takes the seat that was judged."""
        record = review.game.record()
        game = replay(record | {"requests": record["requests"][:step]})
        seats = list(review.seats)
        for number, seat in enumerate(seats):
            if number == review.seat:
                seats[number] = replace(seat, bot=None)
            elif seat.bot not in BOTS and (seat.bot or seat.name == f"Seat {number}"):
                seats[number] = replace(seat, bot=DEFAULTS["opponent"])
        return cls(game, tuple(seats), f"{chance.bits():016x}", seen_before=True, practice=True)

    @classmethod
    def read(cls, source: object) -> "Sitting":
        """Open a save. A bare record will do: the visitor then takes seat 0."""
        fields = read_record(source)
        game = replay(fields)
        if "seats" in fields:
            seats = seats_of(fields, game.players)
        else:
            seats = Setup.of({**DEFAULTS, "players": str(game.players)}).seats
        for seat in seats:
            if seat.bot not in (None, GUEST, *BOTS):
                raise NewerFormat(f"this release has no opponent called {quoted(seat.bot)}")
        if all(seat.bot for seat in seats):
            raise GoFishError("it has no seat for a person")
        deck_id = f"{crc32(str(fields['deck']).encode()):08x}"
        return cls(
            game,
            seats,
            short_text(fields.get("id", deck_id), "id"),
            true_or_false(fields.get("seen_before", False), "seen_before"),
            whole_number(fields.get("time", 0), "time", 0, MAX_MILLISECONDS),
            true_or_false(fields.get("practice", False), "practice"),
        )

    def record(self) -> Json:
        seats = [vars(seat) for seat in self.seats]
        extras = {"id": self.id, "seats": seats, "seen_before": self.seen_before}
        return self.game.record() | extras | {"time": self.time, "practice": self.practice}

    @property
    def setup(self) -> Setup:
        seats = tuple(replace(seat, seed=0) for seat in self.seats)
        return Setup(self.game.rules, seats, self.game.first)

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
    def guest(self) -> int | None:
        """The seat of a bot from the workshop."""
        return next((n for n, seat in enumerate(self.seats) if seat.bot == GUEST), None)

    @property
    def next_person(self) -> int:
        """The person on turn, or else the next one round the table."""
        return min(self.people, key=lambda seat: (seat - self.game.turn) % self.game.players)

    def again(self, setup: Setup, chance: Random) -> "Sitting":
        """The same deal from its start, and still the same game to the statistics."""
        fresh = Sitting.deal(setup, chance, self.game.seed)
        if self.game.seed is None and setup.rules.ranks == self.game.rules.ranks:
            fresh.game = _game(setup, deck=self.game.record()["deck"])
        seats = self.seats if setup.seats == self.setup.seats else fresh.seats
        return Sitting(
            fresh.game, seats, self.id, self.seen_before or self.started, 0, self.practice
        )

    def result(self, date: int) -> Result | None:
        """What the statistics count: a finished game that had one person in it."""
        if not self.game.over or len(self.people) != 1 or self.practice or self.guest is not None:
            return None
        winners, (person,) = self.game.winners, self.people
        outcome = "lost" if person not in winners else "won" if len(winners) == 1 else "tied"
        opponents = tuple(seat.bot for seat in self.seats if seat.bot)
        time = None if self.seen_before else self.time
        return Result(self.id, date, outcome, time, self.game.rules.name, opponents)


def _game(setup: Setup, seed: int | None = None, deck: list[str] | None = None) -> Game:
    rules = setup.rules
    return Game(rules.name, len(setup.seats), setup.first, seed, deck, rules.house)
