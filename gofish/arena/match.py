"""One bot against another, each deal played from every seat.

A message to a guest costs far more than a request, so one carries the views of many games.
"""

from collections import deque
from collections.abc import Mapping
from itertools import product

from gofish.arena.arena_game import ArenaGame, MatchTerms, Pair
from gofish.arena.guests import Guest, Steps

GAMES_AT_ONCE = 100


class Match:
    def __init__(
        self, pair: Pair, guests: Mapping[str, Guest], terms: MatchTerms, deals: range
    ) -> None:
        self._pair, self._terms = pair, terms
        self._guests = [guests[each.name] for each in pair if not each.is_built_in]
        self._to_play = deque(product(deals, range(terms.players)))
        self._tables: dict[int, ArenaGame] = {}

    @property
    def is_over(self) -> bool:
        return not (self._to_play or self._tables)

    def play_on(self) -> Steps[list[ArenaGame]]:
        """Until some games have ended. Raises `Fault` if a guest cannot be loaded."""
        while not any(game.awaited is None for game in self._tables.values()):
            yield from self._fill_tables()
            for guest in self._guests:
                yield from self._consult(guest)
        ended = [number for number, game in self._tables.items() if game.awaited is None]
        return [self._tables.pop(number) for number in ended]

    def _fill_tables(self) -> Steps[None]:
        if not self._to_play:
            return
        for guest in self._guests:
            yield from guest.load()
        for number in range(GAMES_AT_ONCE if self._is_side_by_side() else 1):
            if self._to_play and number not in self._tables:
                self._tables[number] = ArenaGame(self._pair, self._terms, *self._to_play.popleft())

    def _is_side_by_side(self) -> bool:
        return all(guest.side_by_side for guest in self._guests)

    def _consult(self, guest: Guest) -> Steps[None]:
        name = guest.entrant.name
        waiting = {number: game for number, game in self._tables.items() if game.awaited == name}
        if not waiting:
            return
        turns, games = [game.turn(number) for number, game in waiting.items()], [*waiting.values()]
        position = games[0].record if len(games) == 1 else lambda: None
        response = yield from guest.choose(turns, games, position)
        if response.stopped and self._is_side_by_side():
            # Any of its games may have been the cause. Played alone, only that one is lost.
            guest.side_by_side = False
            self._to_play.extendleft((game.deal, game.own) for game in self._tables.values())
            self._tables.clear()
            return
        guest.stops += response.stopped
        for game, request in zip(games, response.requests, strict=False):
            game.play(request)
        if response.fault:
            games[len(response.requests)].forfeit(response.fault)
