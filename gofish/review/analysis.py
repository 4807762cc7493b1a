"""The review of a whole game. It opens at once, and works out only as much as is asked for."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Generic, TypeVar

from gofish.bots import BOTS
from gofish.cards import Card
from gofish.game import Game
from gofish.knowledge import Belief, ClueCache
from gofish.knowledge.judgement import is_duel, winning_chance
from gofish.record import retrace
from gofish.review import fairness
from gofish.review.findings import Finding, examine
from gofish.seats import Seat
from gofish.story import Layout, Moment, Story
from gofish.words.decks import CLASSIC, Deck
from gofish.words.names import Names
from gofish.words.story import tell_request

T = TypeVar("T")


class _LazyList(Generic[T]):
    def __init__(self, items: Iterator[T]) -> None:
        self._rest = items
        self._known: list[T] = []

    def first(self, count: int | None) -> list[T]:
        """With None, all of them."""
        missing = None if count is None else max(0, count - len(self._known))
        self._known += islice(self._rest, missing)
        return self._known[:count]


class Review:
    """A step is the table just before a request; the last is the table after them all."""

    def __init__(self, game: Game, seats: Sequence[Seat], deck: Deck = CLASSIC) -> None:
        self.game, self.seats = game, seats
        judged = [number for number, seat in enumerate(seats) if seat.bot not in BOTS]
        self.seat = judged[0] if judged else 0
        """Whose chance of winning is charted."""
        you = self.seat if len(judged) == 1 and not seats[self.seat].bot else None
        self.names = Names.of([seat.name for seat in seats], you, deck)._replace(face_up=True)
        self.last_step = len(game.requests)
        self._stories = [Story(game.view(seat)) for seat in range(game.players)]
        self._findings = _LazyList(self._examine_requests())
        self._winning = _LazyList(self._weigh_positions())
        self._checks = _LazyList(fairness.check_requests(game, seats))

    def layout(self, step: int, seat: int = 0) -> Layout:
        story = self._stories[seat]
        return story.exchanges[step][-1].after if story.exchanges[step] else story.deal

    def hand(self, step: int, seat: int) -> list[Card]:
        return sorted(self.layout(step, seat).hand, key=lambda card: (card.rank.order, card.suit))

    def moments(self, step: int, seat: int = 0) -> Sequence[Moment]:
        return self._stories[seat].exchanges[step + 1]

    def asker(self, step: int) -> int:
        return self.moments(step)[0].event.seat

    def sentence(self, step: int) -> str:
        return tell_request(self.moments(step, self.asker(step)), self.names)

    def findings(self, steps: int | None = None) -> list[Finding]:
        return self._findings.first(steps)

    def winning(self, steps: int | None = None) -> list[float]:
        """The chance of winning at each step, for two players with four-card books."""
        return self._winning.first(steps)

    def fairness(self, steps: int | None = None) -> list[str]:
        checks = [each for each in self._checks.first(steps) if each]
        return fairness.report(checks, self.seats, self.names)

    def _examine_requests(self) -> Iterator[Finding]:
        cache = ClueCache()
        for position, request in retrace(self.game):
            if request:
                view = position.view(position.turn)
                belief = Belief(view, cache.clues(view))
                yield examine(belief, request, self.seats[view.seat], self.names)

    def _weigh_positions(self) -> Iterator[float]:
        if is_duel(self.game.rules, self.game.players):
            cache = ClueCache()
            for position, _ in retrace(self.game):
                view = position.view(self.seat)
                yield winning_chance(Belief(view, cache.clues(view)))
