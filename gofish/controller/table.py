"""A game as it is played: whose move it is, whose hand shows, the pace and the clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from gofish.advice import Advice, advise
from gofish.bots import BOTS, make_bot
from gofish.cards import Rank
from gofish.controller.pacing import LAST_LOOK, THINKING, Pace
from gofish.game import Game
from gofish.rules import MAX_PLAYERS
from gofish.seats import Seat
from gofish.storage.saved_game import SavedGame
from gofish.story import Moment, Story
from gofish.view import Request, View
from gofish.words.decks import Deck
from gofish.words.names import Names

Phase = Literal["ask", "wait", "paused", "over"]
WaitsFor = Literal["person", "cover", "step", "computer"]
STAND_IN = "memory"

# A bot's choice depends on its seed and view alone, but one that is kept reads only new events.
_bot = lru_cache(maxsize=MAX_PLAYERS)(make_bot)


@lru_cache(maxsize=4)
def _story(game: Game, seat: int | None) -> Story:
    return Story(game.onlooker_view() if seat is None else game.view(seat))


@lru_cache(maxsize=1)
def _best_advice(view: View, names: Names) -> Advice:
    return advise(view, names)[0]


@dataclass(frozen=True)
class Table:
    """The engine resolves a request at once; the table then shows it beat by beat."""

    saved: SavedGame
    number: int
    """Rises with each game laid in this visit."""
    pace: Pace
    now: float
    time: int
    """The clock, which runs ahead of the save's."""
    viewer: int
    """The person whose place is at the foot of the screen."""
    covered: bool
    """Their hand is then no part of the view that screens are made from."""
    paused: bool
    beat: int = 0
    """How many events of the last request are on show, while it is being shown."""
    due: float | None = None
    chosen_target: int | None = None
    hinted: bool = False
    not_held: Rank | None = None
    """A rank that the viewer has just tried to ask for."""
    consulting: bool = False
    """The workshop's bot is on turn, and has yet to answer."""
    stand_in: bool = False
    """A built-in bot plays in place of the workshop's."""

    @classmethod
    def lay(cls, saved: SavedGame, number: int, pace: Pace, now: float, paused: bool) -> "Table":
        covered = len(saved.people) > 1
        return cls(saved, number, pace, now, saved.time, saved.next_person, covered, paused)._wait()

    @property
    def seats(self) -> Sequence[Seat]:
        return self.saved.seats

    @property
    def shared(self) -> bool:
        return len(self.saved.people) > 1

    @property
    def story(self) -> Story:
        return _story(self.saved.game, None if self.covered else self.viewer)

    @property
    def view(self) -> View:
        return self.story.view

    @property
    def requests(self) -> int:
        return len(self.story.exchanges) - 1

    @property
    def own_requests(self) -> int:
        return sum(each[0].event.seat == self.viewer for each in self.story.exchanges[1:])

    @property
    def moments(self) -> Sequence[Moment]:
        """The last request, as far as it has been shown."""
        moments = self.story.exchanges[-1] if self.requests else []
        return moments[: self.beat] if self.beat else moments

    @property
    def phase(self) -> Phase:
        game = self.saved.game
        if self.beat:
            return "wait"
        if game.over:
            return "over"
        if self.paused:
            return "paused"
        return "ask" if game.turn == self.viewer and not self.covered else "wait"

    @property
    def waits_for(self) -> WaitsFor | None:
        """Between requests, when the next is not the viewer's."""
        if self.phase != "wait" or self.beat:
            return None
        if self.saved.game.turn in self.saved.people:
            return "person" if self.covered else "cover"
        return "step" if self.pace.speed == "step" else "computer"

    @property
    def clock_runs(self) -> bool:
        return self.saved.under_way and not self.paused and not self.pace.held

    @property
    def targets(self) -> list[int]:
        """The seats that the viewer may ask now."""
        return sorted({each.target for each in self.view.legal}) if self.phase == "ask" else []

    @property
    def target(self) -> int | None:
        """The seat that a request would go to: the last one chosen, if it still has cards."""
        targets = self.targets
        if self.chosen_target in targets:
            return self.chosen_target
        return min(targets, key=lambda seat: (seat - self.viewer) % self.view.players, default=None)

    def names(self, deck: Deck) -> Names:
        # Where people share the screen nobody is "you", so no sentence names a private draw.
        you = None if self.shared else self.viewer
        return Names.of([seat.name for seat in self.seats], you, deck)

    def hint(self, deck: Deck) -> Advice | None:
        if not self.hinted:
            return None
        return _best_advice(self.view, self.names(deck)._replace(you=self.viewer))

    def at(self, now: float) -> "Table":
        """After time has passed. This comes before anything else that happens at `now`."""
        elapsed = max(0, round(now) - round(self.now)) if self.clock_runs else 0
        return replace(self, now=now, time=self.time + elapsed)

    def with_pace(self, pace: Pace) -> "Table":
        return self if pace == self.pace else replace(self, pace=pace)._come_to_rest()

    def aim(self, target: int) -> "Table":
        return replace(self, chosen_target=target) if target in self.targets else self

    def play(self, request: Request) -> "Table":
        saved = self.saved.after(request, self.time)
        table = replace(self, saved=saved, hinted=False, not_held=None, consulting=False)
        return table._show_beat(1) if self.pace.factor else table._come_to_rest()

    def timer_fired(self) -> "Table":
        if self.due is None:
            return self
        if self.beat:
            return self._show_beat(self.beat + 1)
        return self._cover()._wait() if self.waits_for == "cover" else self.computer_asks()

    def computer_asks(self) -> "Table":
        game = self.saved.game
        seat = self.seats[game.turn]
        level = STAND_IN if self.stand_in else seat.bot
        if level not in BOTS:
            return replace(self, consulting=True, due=None)
        return self.play(_bot(level, seat.seed).choose(game.view(game.turn)))

    def uncover(self) -> "Table":
        return replace(self, viewer=self.saved.game.turn, covered=False)

    def pause(self) -> "Table":
        saved = replace(self.saved, time=self.time) if not self.paused else self.saved
        table = replace(self, saved=saved, paused=not saved.game.over, hinted=False)
        return (table._cover() if self.shared else table)._come_to_rest()

    def resume(self) -> "Table":
        return replace(self, paused=False)._wait() if self.paused else self

    def _cover(self) -> "Table":
        viewer = self.saved.next_person
        return replace(self, viewer=viewer, covered=True, chosen_target=None, not_held=None)

    def _show_beat(self, beat: int) -> "Table":
        moments = self.story.exchanges[-1]
        if beat > len(moments):
            return self._come_to_rest()
        duration = self.pace.duration(moments[beat - 1].event, self.view.seat)
        # Play goes on during the last beat, unless its cards must land before the result shows.
        if beat == len(moments) and not self.saved.game.over:
            return self._come_to_rest(duration)
        return replace(self, beat=beat, due=self.now + duration * self.pace.factor)

    def _come_to_rest(self, showing_for: int = 0) -> "Table":
        """Go to the end of the request on show, so that play only stops between requests."""
        viewer = self.saved.next_person if self.covered else self.viewer
        return replace(self, beat=0, viewer=viewer)._wait(showing_for)

    def _wait(self, showing_for: int = 0) -> "Table":
        due = None
        if self.waits_for in ("computer", "cover") and not self.pace.held:
            delay = THINKING if self.waits_for == "computer" else LAST_LOOK
            due = self.now + (showing_for + delay) * self.pace.factor
        return replace(self, due=due, consulting=False)
