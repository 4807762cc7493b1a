"""The review of a whole game. It opens at once, and its findings are worked out step by step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gofish.bots import BOTS
from gofish.cards import Card
from gofish.events import Drew, Gave, Showed
from gofish.game import Game
from gofish.knowledge import Belief, ClueCache
from gofish.knowledge.judgement import is_duel, winning_chance
from gofish.names import Names
from gofish.record import retrace
from gofish.review.fairness import Fairness
from gofish.review.findings import Finding, examine
from gofish.seats import Seat
from gofish.story import Layout, Story, tell


@dataclass
class Luck:
    requests: int = 0
    hits: int = 0
    expected_hits: float = 0
    draws: int = 0
    lucky_draws: int = 0
    expected_lucky_draws: float = 0


class Review:
    """A step is the table just before a request; the last is the table after them all."""

    def __init__(self, game: Game, seats: Sequence[Seat], animals: bool = False) -> None:
        self.game, self.seats = game, seats
        judged = [number for number, seat in enumerate(seats) if seat.bot not in BOTS]
        self.seat = judged[0] if judged else 0
        """Whose chance of winning is charted."""
        you = self.seat if len(judged) == 1 and not seats[self.seat].bot else None
        self.names = Names(tuple(seat.name for seat in seats), you, animals, face_up=True)
        self.last_step = len(game.requests)
        self.findings: list[Finding] = []
        self.winning: list[float] = []
        """At each step, for two players with four-card books."""
        self.fairness = Fairness(seats, self.names)
        self._stories = [Story(game.view(seat)) for seat in range(game.players)]

    def layout(self, step: int, seat: int = 0) -> Layout:
        story = self._stories[seat]
        return story.exchanges[step][-1].after if story.exchanges[step] else story.deal

    def hand(self, step: int, seat: int) -> list[Card]:
        return sorted(self.layout(step, seat).hand, key=lambda card: (card.rank.order, card.suit))

    def asker(self, step: int) -> int:
        return self._stories[0].exchanges[step + 1][0].event.seat

    def sentence(self, step: int) -> str:
        return tell(self._stories[self.asker(step)].exchanges[step + 1], self.names)

    def analyse(self) -> Iterator[None]:
        """Fills in `findings` and `winning`, pausing after each step."""
        clue_cache = ClueCache()
        for position, request in retrace(self.game):
            if is_duel(position.rules, position.players):
                own = position.view(self.seat)
                self.winning.append(winning_chance(Belief(own, clue_cache.clues(own))))
            if request:
                view = position.view(position.turn)
                belief = Belief(view, clue_cache.clues(view))
                self.findings.append(examine(belief, request, self.seats[view.seat], self.names))
            yield

    def luck(self) -> list[Luck]:
        """For each seat, over the requests analysed so far."""
        seats = [Luck() for _ in self.seats]
        for finding, exchange in zip(self.findings, self._stories[0].exchanges[1:], strict=False):
            luck, kinds = seats[finding.seat], {type(moment.event) for moment in exchange}
            luck.requests += 1
            luck.hits += Gave in kinds
            luck.expected_hits += finding.chance
            if kinds & {Drew, Showed}:
                luck.draws += 1
                luck.lucky_draws += Showed in kinds
                luck.expected_lucky_draws += finding.lucky_chance
        return seats
