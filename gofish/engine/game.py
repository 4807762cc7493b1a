"""Deals a game and resolves its requests. Only this module sees every card."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache
from itertools import compress
from typing import NotRequired, TypedDict

from gofish.engine.cards import COPIES, RANKS, Card, Rank, parse_card
from gofish.engine.errors import GoFishError, IllegalRequest, quoted, whole_number
from gofish.engine.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Refill, Rules, make_rules
from gofish.engine.shuffle import MAX_SEED, Random
from gofish.engine.view import ONLOOKER, Request, View, in_brief, why_illegal

RECORD_FORMAT = "gofish-record"
RECORD_VERSION = 1

# Events are values and few, and finding one again is much quicker than making it.
_asked, _denied, _drew = cache(Asked), cache(Denied), cache(Drew)
_gave, _showed, _booked = cache(Gave), cache(Showed), cache(Booked)
_refilled = cache(Refilled)


class Record(TypedDict):
    format: str
    version: int
    rules: str
    players: int
    first: int
    house: NotRequired[dict[str, int | bool]]
    seed: NotRequired[int]
    deck: list[str]
    requests: list[list[int | str]]


class Game:
    """One game, from its deal to its result.

    Give a `seed` for a numbered deal or a `deck` with its top card first.
    With neither, a deal number is picked at random.
    """

    def __init__(
        self,
        rules: str = "classic",
        players: int = 2,
        first: int = 0,
        seed: int | None = None,
        deck: Iterable[str | Card] | None = None,
        house: Mapping[str, int | bool | None] | None = None,
    ) -> None:
        self.rules = make_rules(rules, house, players)
        self.players = whole_number(players, "players", MIN_PLAYERS, MAX_PLAYERS)
        self.first = whole_number(first, "first", 0, players - 1)
        if not self.rules.leaves_a_pond(players):
            hand, ranks = self.rules.hand, _ranks_in_words(self.rules)
            raise GoFishError(f"with a hand of {hand}, {ranks} leave no pond for {players} players")
        if seed is None and deck is None:
            seed = Random.unseeded().seed()
        self.seed = seed
        self._deck = _choose_deck(self.rules, seed, deck)

        self._turn = first
        self._over = False
        self._pond = self._deck[::-1]
        # A hand is one group of cards per rank, each in the order its cards came.
        self._hands: list[list[tuple[Card, ...]]] = [[()] * len(RANKS) for _ in range(players)]
        self._sizes = [0] * players
        self._drawn: list[tuple[Card, ...]] = [()] * players
        self._books: list[tuple[Rank, ...]] = [()] * players
        self._events: list[Event] = []
        self._requests: list[Request] = []
        self._deal()

    def __repr__(self) -> str:
        """Not even the deal number, which gives away every card."""
        stage = "over" if self._over else f"seat {self._turn} to ask"
        return f"<Game of {in_brief(self.onlooker_view())}: {stage}>"

    @property
    def turn(self) -> int:
        """The seat that asks next."""
        return self._turn

    @property
    def over(self) -> bool:
        return self._over

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self._books))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the most books: several in a tie, none before the end."""
        scores = self.scores
        best = max(scores)
        return tuple(seat for seat, score in enumerate(scores) if self._over and score == best)

    @property
    def requests(self) -> tuple[Request, ...]:
        return tuple(self._requests)

    def view(self, seat: int) -> View:
        if type(seat) is not int or not 0 <= seat < self.players:
            whole_number(seat, "seat", 0, self.players - 1)
        hand = self._hands[seat]
        legal: tuple[Request, ...] = ()
        if seat == self._turn and not self._over:
            for_ranks_held = compress(_requests_to(self._targets()), hand)
            legal = sum(for_ranks_held, ())
        return self._view(seat, sum(hand, ()), legal, self._drawn[seat])

    def onlooker_view(self) -> View:
        """What someone with no seat may know."""
        return self._view(ONLOOKER, (), (), ())

    def _view(
        self, seat: int, hand: tuple[Card, ...], legal: tuple[Request, ...], drawn: tuple[Card, ...]
    ) -> View:
        sizes, books, events = tuple(self._sizes), tuple(self._books), tuple(self._events)
        pond = len(self._pond)
        return View(seat, self.rules, hand, sizes, pond, books, events, legal, self._turn, drawn)

    def play(self, request: Request) -> None:
        """Resolve a request by the seat on turn, with its draw, books and refills."""
        self._check(request)
        seat, target, rank = self._turn, request.target, request.rank
        self._requests.append(request)
        self._events.append(_asked(seat, target, rank))
        if self._hands[target][rank.order]:
            self._hand_over(target, seat, rank)
        elif not self._go_fish(seat, target, rank):
            self._turn = target if self.rules.turn_to_asked else (seat + 1) % self.players
        self._settle((seat, target))

    def after(self, request: Request) -> "Game":
        """The game one request later. This one stays as it is."""
        later = copy(self)
        later.play(request)
        return later

    def __copy__(self) -> "Game":
        twin = object.__new__(Game)
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if isinstance(value, list) else value)
        twin._hands = [hand.copy() for hand in self._hands]
        return twin

    def record(self) -> Record:
        """The game so far as plain data, ready for `json.dump` or `replay`."""
        record: Record = {
            "format": RECORD_FORMAT,
            "version": RECORD_VERSION,
            "rules": self.rules.name,
            "players": self.players,
            "first": self.first,
            "deck": [str(card) for card in self._deck],
            "requests": [[each.target, str(each.rank)] for each in self._requests],
        }
        if self.rules.house:
            record["house"] = self.rules.house
        if self.seed is not None:
            record["seed"] = self.seed
        return record

    def _deal(self) -> None:
        for _ in range(self.rules.hand):
            for seat in range(self.players):
                self._draw(seat)
        for seat in range(self.players):
            self._lay_books(seat, RANKS)
        self._settle(range(self.players))  # An even hand may be all books.

    def _targets(self) -> tuple[int, ...]:
        if self.players == 2:
            return (1 - self._turn,)
        others = [seat for seat in range(self.players) if seat != self._turn]
        return tuple([seat for seat in others if self._sizes[seat]] or others)

    def _check(self, request: object) -> None:
        if not isinstance(request, Request):
            raise IllegalRequest(f"expected a Request, not {quoted(request)}")
        seat, target = self._turn, request.target
        if self._over:
            raise IllegalRequest("the game is over")
        can_be_asked = 0 <= target < self.players and target != seat
        if can_be_asked and not self._sizes[target]:
            can_be_asked = target in self._targets()
        if not (can_be_asked and self._hands[seat][request.rank.order]):
            raise IllegalRequest(why_illegal(self.view(seat), request))

    def _hand_over(self, giver: int, asker: int, rank: Rank) -> None:
        # Sorted, because the order in which the giver got them is its own secret.
        cards = tuple(sorted(self._hands[giver][rank.order]))
        self._hands[giver][rank.order] = ()
        self._hands[asker][rank.order] += cards
        self._sizes[giver] -= len(cards)
        self._sizes[asker] += len(cards)
        self._events.append(_gave(giver, asker, rank, cards))
        self._lay_books(asker, (rank,))

    def _go_fish(self, asker: int, target: int, rank: Rank) -> bool:
        """Resolve a miss, and say whether the asker keeps the turn."""
        self._events.append(_denied(target, rank))
        if not self._pond:
            return False
        card = self._draw(asker)
        lucky = card.rank is rank and self.rules.lucky_draw
        self._events.append(_showed(asker, card) if lucky else _drew(asker))
        self._lay_books(asker, (card.rank,))
        return lucky

    def _draw(self, seat: int) -> Card:
        card = self._pond.pop()
        self._hands[seat][card.rank.order] += (card,)
        self._sizes[seat] += 1
        self._drawn[seat] += (card,)
        return card

    def _lay_books(self, seat: int, ranks: tuple[Rank, ...]) -> None:
        hand, size = self._hands[seat], self.rules.book_size
        for rank in ranks:
            while len(group := hand[rank.order]) >= size:
                hand[rank.order] = group[size:]
                self._sizes[seat] -= size
                self._books[seat] += (rank,)
                self._events.append(_booked(seat, rank, tuple(sorted(group[:size]))))

    def _settle(self, seats: Iterable[int]) -> None:
        """Refill empty hands in this order, then end the game or find the seat that can ask."""
        if self._pond and all(self._sizes):
            return
        rules = self.rules
        if rules.refill is Refill.NONE:
            self._over = True
            return
        count = rules.hand if rules.refill is Refill.HAND else 1
        at_once = rules.refill is Refill.HAND or rules.turn_to_asked
        for seat in seats if at_once else (self._turn,):
            while self._pond and not self._sizes[seat]:  # A refill may be all books.
                self._refill(seat, min(count, len(self._pond)))
        self._over = not (self._pond or any(self._sizes))
        while not (self._over or self._sizes[self._turn]):
            self._turn = (self._turn + 1) % self.players

    def _refill(self, seat: int, count: int) -> None:
        for _ in range(count):
            self._draw(seat)
        self._events.append(_refilled(seat, count))
        self._lay_books(seat, RANKS)


@cache
def _requests_to(targets: tuple[int, ...]) -> tuple[tuple[Request, ...], ...]:
    """For each rank, the requests for it to these seats."""
    return tuple(tuple(Request(target, rank) for target in targets) for rank in RANKS)


def _ranks_in_words(rules: Rules) -> str:
    return f"{rules.ranks} ranks" + ("" if rules.copies == COPIES else f" in {rules.copies} copies")


def numbered_deck(rules: Rules, seed: object) -> list[Card]:
    """The deck that a deal number stands for, in this release and every later one."""
    return Random(whole_number(seed, "seed", 0, MAX_SEED)).shuffled(rules.cards)


def _choose_deck(rules: Rules, seed: int | None, deck: object) -> list[Card]:
    if deck is None:
        return numbered_deck(rules, seed)
    if isinstance(deck, str | bytes | Mapping) or not isinstance(deck, Iterable):
        raise GoFishError(f"the deck must be a list of cards, not {quoted(deck)}")
    cards = [parse_card(card) for card in deck]
    missing = dict.fromkeys(rules.cards)
    for card in cards:
        if card not in rules.cards:
            raise GoFishError(f"a deck of {_ranks_in_words(rules)} has no {card}")
        if card not in missing:
            raise GoFishError(f"the deck holds {card} twice")
        del missing[card]
    if missing:
        raise GoFishError(f"the deck lacks {' '.join(map(str, missing))}")
    if seed is not None and cards != numbered_deck(rules, seed):
        raise GoFishError("give a seed or a deck; this seed does not deal this deck")
    return cards
