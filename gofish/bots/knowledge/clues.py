"""What the public events prove about each hand. Every seat could work this out."""

from gofish.bots.knowledge.habits import Habits, evidence_of_overlooking
from gofish.engine.cards import RANKS
from gofish.engine.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.engine.rules import Rules
from gofish.engine.view import View


class HandClues:
    """One hand as the table sees it. The lists are indexed by `Rank.order`."""

    __slots__ = ("habits", "hidden", "possible", "proven", "room")

    def __init__(self, size: int) -> None:
        self.proven = [0] * len(RANKS)
        """Copies that the hand is sure to hold."""
        self.hidden = size
        """Its other cards, whose ranks nobody else knows."""
        self.possible = [size] * len(RANKS)
        """At most this many of the hidden cards can be the rank."""
        self.room = [float(size)] * len(RANKS)
        """The same count as an expectation, for estimates rather than proofs."""
        self.habits = Habits(size)

    def hide(self, count: int, but_not: int | None = None) -> None:
        """Take in hidden cards that may be any rank but one."""
        self.hidden += count
        self.habits.draws += count
        for rank in range(len(RANKS)):
            if rank != but_not:
                self.possible[rank] += count
                self.room[rank] += count
                self.habits.fresh[rank] += count

    def prove(self, rank: int, copies: int) -> None:
        """Learn that the hand holds at least so many copies."""
        while self.proven[rank] < copies:
            self.proven[rank] += 1
            self.hidden -= 1
            self.possible[rank] -= 1
            self.possible = [min(count, self.hidden) for count in self.possible]
            # The card was one of the newest `among`, and any rank's room is its newest cards.
            among = max(self.room[rank], 1.0)
            self.room = [min(room - min(room / among, 1.0), self.hidden) for room in self.room]

    def answer(self, rank: int, copies: int) -> None:
        """Learn that the hand held so many copies, and now holds none."""
        if not self.proven[rank]:
            since = self.habits.draws - self.habits.passed_at[rank]
            self.habits.overlooking += evidence_of_overlooking(
                copies > 0, self.possible[rank], since
            )
        self.prove(rank, copies)
        self.clear(rank)

    def clear(self, rank: int) -> None:
        """Learn that the hand holds none of the rank."""
        self.proven[rank] = self.possible[rank] = self.habits.asks[rank] = 0
        self.room[rank] = self.habits.fresh[rank] = 0.0


class Clues:
    """The clues about every hand after some events."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules = rules
        self.hands = [HandClues(rules.hand_size(players)) for _ in range(players)]
        self.booked = [0] * len(RANKS)
        """Copies of each rank that lie in books."""
        self.requests = 0
        self._excluded: int | None = None
        self._previous: Event | None = None

    def note(self, event: Event) -> None:
        hand = self.hands[event.seat]
        match event:
            case Asked(target=target, rank=rank):
                self.requests += 1
                sure = self.hands[target].proven[rank.order] > 0
                hand.habits.known_misses += not (sure or self.hands[target].possible[rank.order])
                others = [each.proven for each in self.hands if each is not hand]
                elsewhere = [sum(copies) for copies in zip(*others, strict=True)]
                hand.habits.note(self.requests, rank.order, sure, hand.proven, elsewhere)
                hand.prove(rank.order, 1)
                # Had the next draw been this rank, it would have been shown.
                self._excluded = rank.order if self.rules.lucky_draw else None
            case Denied(rank=rank):
                hand.answer(rank.order, 0)
            case Drew():
                hand.hide(1, self._excluded)
            case Gave(to=asker, rank=rank, cards=cards):
                hand.answer(rank.order, len(cards))
                self.hands[asker].proven[rank.order] += len(cards)
            case Showed(card=card):
                hand.proven[card.rank.order] += 1
            case Refilled(count=count):
                hand.hide(count)
            case Booked(rank=rank):
                self._book(hand, rank.order)
        self._previous = event

    def _book(self, hand: HandClues, rank: int) -> None:
        size = self.rules.book_size
        if isinstance(self._previous, Drew):
            # The book gives away the card just drawn, so it was never a hidden one.
            hand.hide(-1, self._excluded)
            hand.proven[rank] += 1
        hand.prove(rank, size)
        hand.proven[rank] -= size
        self.booked[rank] += size
        # Only a deal or a refill can bring a pair and a third card together.
        if isinstance(self._previous, Drew | Gave | Showed):
            hand.clear(rank)


class ClueCache:
    """Gives the clues for a view, reading only the events that are new since the last one."""

    def __init__(self) -> None:
        self._clues: Clues | None = None
        self._read: tuple[Event, ...] = ()

    def clues(self, view: View) -> Clues:
        clues, start = self._clues, len(self._read)
        if (
            clues is None
            or (clues.rules, len(clues.hands)) != (view.rules, view.players)
            or view.events[:start] != self._read
        ):
            clues, start = Clues(view.rules, view.players), 0
        for event in view.events[start:]:
            clues.note(event)
        self._clues, self._read = clues, view.events
        return clues
