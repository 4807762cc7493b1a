"""One bot against another, each deal played from every seat."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gofish.arena.entrants import Entrant
from gofish.arena.guests import Fault, Guest, Steps
from gofish.bots import BOTS
from gofish.engine.documents import Document
from gofish.engine.errors import IllegalRequest
from gofish.engine.events import Asked
from gofish.engine.game import Game
from gofish.engine.seats import AVATARS, GUEST, MAX_NAME, Seat
from gofish.engine.shuffle import Random

MAX_REQUESTS = 1000

Pair = tuple[Entrant, Entrant]
"""A challenger, and the rival that takes every other seat."""


@dataclass(frozen=True)
class MatchTerms:
    rules: str = "classic"
    players: int = 2
    seed: int = 0
    house: dict[str, int | bool] = field(default_factory=dict)


class Outcome(NamedTuple):
    share: float
    """The challenger's part of the win: 1, or 1/n in a tie of n seats, or 0."""
    record: Callable[[], Document]
    fault: Fault | None = None
    """The bot that it names has lost the game by it."""


def guests_of(pair: Pair) -> dict[str, Guest]:
    return {each.name: Guest(each) for each in pair if not each.is_built_in}


def play_game(
    pair: Pair, guests: Mapping[str, Guest], terms: MatchTerms, deal: int, own: int
) -> Steps[Outcome]:
    """With the challenger in the seat `own`. Raises `Fault` if a guest cannot be loaded."""
    game = Game(terms.rules, terms.players, seed=Random(terms.seed, deal).seed(), house=terms.house)
    entrants = [pair[seat != own] for seat in range(terms.players)]
    luck = Random(terms.seed, deal, *(each.stream for each in entrants))
    seeds = [luck.seed() for _ in entrants]

    def record() -> Document:
        seats = [_seat(entrants, number, seed) for number, seed in enumerate(seeds)]
        return {**game.record(), "seats": [vars(seat) for seat in seats]}

    for guest in guests.values():
        yield from guest.begin_game()
    try:
        yield from _play(game, entrants, guests, seeds, record)
    except Fault as fault:
        return Outcome(float(fault.bot != pair[0].name), record, fault)
    return Outcome(1 / len(game.winners) if own in game.winners else 0, record)


def _seat(entrants: Sequence[Entrant], number: int, seed: int) -> Seat:
    entrant = entrants[number]
    name = f"{entrant.name} {number}" if entrants.count(entrant) > 1 else entrant.name
    bot, edition = (
        (entrant.place, BOTS[entrant.place].edition) if entrant.is_built_in else (GUEST, 0)
    )
    return Seat(name[-MAX_NAME:], AVATARS[number], bot, seed, edition)


def _play(
    game: Game,
    entrants: Sequence[Entrant],
    guests: Mapping[str, Guest],
    seeds: Sequence[int],
    record: Callable[[], Document],
) -> Steps[None]:
    bots = [
        BOTS[each.place](seed) if each.is_built_in else None
        for each, seed in zip(entrants, seeds, strict=True)
    ]
    requests = 0
    while not game.over:  # It may be over at the deal.
        if requests == MAX_REQUESTS:
            problem = f"kept a game going past {MAX_REQUESTS:,} requests"
            raise Fault(_staller(game, entrants).name, problem, record())
        requests += 1
        seat = game.turn
        name, view = entrants[seat].name, game.view(seat)
        if bot := bots[seat]:
            request = bot.choose(view)
        else:
            request = yield from guests[name].choose(view, seeds[seat], record)
        try:
            game.play(request)
        except IllegalRequest as error:
            raise Fault(name, f"made an illegal request: {error}", record()) from None


def _staller(game: Game, entrants: Sequence[Entrant]) -> Entrant:
    """Of the seats that have asked lately: a guest if there is one, and then the busiest."""
    recent = game.onlooker_view().events[-200:]
    requests = Counter(event.seat for event in recent if isinstance(event, Asked))
    return entrants[
        max(requests, key=lambda seat: (not entrants[seat].is_built_in, requests[seat]))
    ]
