"""The review of a whole game. It opens at once, and works out only as much as is asked for."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Generic, TypeVar

from gofish.bots import BOTS
from gofish.bots.base import BuiltInBot
from gofish.bots.knowledge import Belief, ClueCache
from gofish.bots.knowledge.judgement import is_duel, winning_chance
from gofish.coach import Position
from gofish.coach import wording as coach
from gofish.coach.review import fairness, wording
from gofish.coach.review.findings import Finding, explain, judge
from gofish.coach.review.verdicts import Verdict
from gofish.decks.built_in import CLASSIC
from gofish.decks.deck import Deck
from gofish.decks.word_deck import deck_of
from gofish.decks.words import words_of
from gofish.engine.cards import Card
from gofish.engine.documents import Unchecked
from gofish.engine.game import Game
from gofish.engine.record import cards_named, replay, retrace, scripted_in, stand_in_of
from gofish.engine.seats import GUEST, Seat, seats_of, with_stand_in
from gofish.engine.story import Layout, Moment, Story
from gofish.narration.exchanges import tell_request
from gofish.narration.names import Names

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

    def __init__(
        self,
        game: Game,
        seats: Sequence[Seat],
        deck: Deck = CLASSIC,
        scripted: int = 0,
        stand_in: int | None = None,
    ) -> None:
        self.game, self.seats = game, seats
        self.scripted = scripted
        """A lesson's first requests, which are nobody's to answer for."""
        self.judged = [number for number, seat in enumerate(seats) if seat.bot not in BOTS]
        self.seat = self.judged[0] if self.judged else 0
        """Whose chance of winning is charted."""
        people = [number for number, seat in enumerate(seats) if seat.bot is None]
        self._you = people[0] if len(people) == 1 else None
        self._deck, self._renamed_at = deck, stand_in
        self.last_step = len(game.requests)
        self._stand_in = self.last_step if stand_in is None else stand_in
        named = cards_named(game)
        self._stories = [Story(game.view(seat), named) for seat in range(game.players)]
        self._findings = _LazyList(self._examine_requests())
        self._winning = _LazyList(self._weigh_positions())
        self._checks = _LazyList(fairness.check_requests(game, seats))

    @classmethod
    def of(cls, record: Unchecked, deck: Deck) -> "Review":
        """`deck` is for a game with no words of its own."""
        game = replay(record)
        deck = deck_of(words_of(record, game.rules.ranks, game.seed), game.rules, game.seed, deck)
        seats = seats_of(record, game.players)
        return cls(game, seats, deck, scripted_in(record, game), stand_in_of(record, game))

    @property
    def names(self) -> Names:
        """Not kept, since the language may change while a review is open."""
        names = Names.of_seats(self.seats, self._you, self._deck, self._renamed_at)
        return names._replace(face_up=True)

    def own_steps(self, seat: int) -> list[int]:
        """The requests that a judged seat answers for."""
        end = self._stand_in if self.seats[seat].bot == GUEST else self.last_step
        return [step for step in range(self.scripted, end) if self.asker(step) == seat]

    def layout(self, step: int, seat: int = 0) -> Layout:
        story = self._stories[seat]
        return story.exchanges[step][-1].after if story.exchanges[step] else story.deal

    def hand(self, step: int, seat: int) -> list[Card]:
        return sorted(self.layout(step, seat).hand)

    def moments(self, step: int, seat: int = 0) -> Sequence[Moment]:
        return self._stories[seat].exchanges[step + 1]

    def asker(self, step: int) -> int:
        return self.moments(step)[0].event.seat

    def sentence(self, step: int) -> str:
        return tell_request(self.moments(step, self.asker(step)), self.names.at(step + 1))

    def findings(self, steps: int | None = None) -> list[Finding]:
        return self._findings.first(steps)

    def comment(self, finding: Finding) -> str:
        return coach.tell(finding.comments, self.names.at(finding.step + 1))

    def knew(self, finding: Finding) -> str:
        return wording.known(finding.known, self.names.at(finding.step + 1))

    def winning(self, steps: int | None = None) -> list[float]:
        """The chance of winning at each step, for two players with four-card books."""
        return self._winning.first(steps)

    def fairness(self, steps: int | None = None) -> list[str]:
        checks = [each for each in self._checks.first(steps) if each]
        return fairness.report(checks, self.seats, self.names.at(0))

    def _examine_requests(self) -> Iterator[Finding]:
        cache, bots = ClueCache(), [_todays_bot(seat) for seat in with_stand_in(self.seats)]
        for step, (game, request) in enumerate(retrace(self.game)):
            if request:
                view = game.view(game.turn)
                position = Position(view, cache.clues(view))
                is_stand_in = self.seats[view.seat].bot == GUEST and step >= self._stand_in
                if view.seat not in self.judged or is_stand_in:
                    finding = explain(position, request, bots[view.seat])
                elif step < self.scripted:
                    finding = explain(position, request, None)._replace(verdict=Verdict.SCRIPTED)
                else:
                    finding = judge(position, request)
                yield finding._replace(step=step)

    def _weigh_positions(self) -> Iterator[float]:
        if is_duel(self.game.rules, self.game.players):
            cache = ClueCache()
            for position, _ in retrace(self.game):
                view = position.view(self.seat)
                yield winning_chance(Belief(view, cache.clues(view)))


def _todays_bot(seat: Seat) -> BuiltInBot | None:
    """It cannot speak for an earlier edition. One not recorded is taken as the first."""
    if seat.bot in BOTS and BOTS[seat.bot].edition == (seat.edition or 1):
        return BOTS[seat.bot](seat.seed)
    return None
