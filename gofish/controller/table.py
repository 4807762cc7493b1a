"""A game as it is played: whose move it is, whose hand shows, the pace and the clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from gofish.bots import BOTS, make_bot
from gofish.cards import Rank
from gofish.controller.hands_on import MOVES, Move, to_withhold
from gofish.controller.pacing import HURRYING, LAST_LOOK, LONGEST_HURRY, THINKING, Pace
from gofish.dealing.origins import CHILDREN
from gofish.events import Asked
from gofish.game import Game
from gofish.rules import MAX_PLAYERS
from gofish.seats import Seat
from gofish.storage.saved_game import SavedGame
from gofish.story import Moment, Story
from gofish.view import Request, View
from gofish.words.decks import Deck
from gofish.words.names import Names

Phase = Literal["ask", "wait", "paused", "over"]
WaitsFor = Literal["person", "cover", "step", "computer", "draw", "answer"]
Mistake = Literal["wrong_cards", "wrong_denial", "draw_first"]
HintLevel = Literal["sound", "expert"]

# A bot's choice depends on its seed and view alone, but one that is kept reads only new events.
_bot = lru_cache(maxsize=MAX_PLAYERS)(make_bot)


@lru_cache(maxsize=4)
def _story(game: Game, seat: int | None, withheld: int) -> Story:
    story = Story(game.onlooker_view() if seat is None else game.view(seat))
    return Story(story.rewound(withheld)) if withheld else story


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
    """The person whose place is at the foot of the screen, or with open hands who acts next."""
    covered: bool
    """Their hand is then no part of the view that screens are made from."""
    paused: bool
    beat: int = 0
    """How many events of the last request are on show, while it is being shown."""
    due: float | None = None
    chosen_target: int | None = None
    hint: HintLevel | None = None
    """How much of the hint is on show."""
    not_held: Rank | None = None
    """A rank that the viewer has just tried to ask for."""
    mistake: Mistake | None = None
    """A hands-on move that has just been refused."""
    hurried_until: float | None = None
    """Set while the computers play without a break: the earliest that a person may go on."""
    hurried_since: float = 0
    consulting: bool = False
    """The workshop's bot is on turn, and has yet to answer."""

    @classmethod
    def lay(cls, saved: SavedGame, number: int, pace: Pace, now: float, paused: bool) -> "Table":
        table = cls(saved, number, pace, now, saved.time, saved.next_person, False, paused)
        return replace(table, covered=table.hides_hands)._come_to_rest()

    @property
    def seats(self) -> Sequence[Seat]:
        return self.saved.seated

    @property
    def shared(self) -> bool:
        return len(self.saved.people) > 1

    @property
    def for_children(self) -> bool:
        """Their screen seats two. A larger children's game from version 1 ends on the usual one."""
        return self.saved.origin is CHILDREN and len(self.seats) == 2

    @property
    def open_hands(self) -> bool:
        return self.shared and self.for_children

    @property
    def hides_hands(self) -> bool:
        return self.shared and not self.for_children

    @property
    def story(self) -> Story:
        """It stops short of a hands-on move, so that nothing tells of a card not yet drawn."""
        return _story(self.saved.game, None if self.covered else self.viewer, self.saved.withheld)

    def open_story(self, seat: int) -> Story:
        """As that seat knows it where hands are open, and otherwise as the viewer does."""
        return _story(self.saved.game, seat, self.saved.withheld) if self.open_hands else self.story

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
    def asked(self) -> Asked | None:
        """The last request."""
        event = self.moments[0].event if self.requests else None
        return event if isinstance(event, Asked) else None

    @property
    def phase(self) -> Phase:
        game = self.saved.game
        if game.over and not self.beat:
            return "over"
        if self.paused:
            return "paused"
        if self.beat:
            return "wait"
        return "ask" if game.turn == self.viewer and not self.covered else "wait"

    @property
    def waits_for(self) -> WaitsFor | None:
        """When no event is being shown, and the viewer cannot ask."""
        if self.phase != "wait":
            return None
        if self.beat:
            return "person" if self._move and self.covered else self._move
        if self.hides_hands and not self.covered:
            return "cover"
        if self.saved.game.turn in self.saved.people:
            return "person"
        return "step" if self.pace.speed == "step" else "computer"

    @property
    def _move(self) -> Move | None:
        """The hands-on move that the table has come to."""
        owed = self.saved.owed
        return MOVES[type(owed)] if owed and self.beat == len(self.story.exchanges[-1]) else None

    @property
    def can_hurry(self) -> bool:
        timed = self.pace.speed not in ("step", "instant") and not self.for_children
        return timed and self.phase == "wait" and self.waits_for in (None, "computer")

    @property
    def hurried(self) -> bool:
        return self.hurried_until is not None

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
        return Names.of_seats(self.saved.seats, you, deck, self.saved.stand_in)

    def names_for_hand(self, deck: Deck) -> Names:
        return self.names(deck.facing(self.view.hand))

    def at(self, now: float) -> "Table":
        """After time has passed. This comes before anything else that happens at `now`."""
        elapsed = max(0, round(now) - round(self.now)) if self.clock_runs else 0
        return replace(self, now=now, time=self.time + elapsed)

    def with_pace(self, pace: Pace) -> "Table":
        if pace == self.pace:
            return self
        saved = self.saved
        if self.pace.hands_on and not pace.hands_on:
            saved = replace(saved, withheld=0, time=self.time) if saved.withheld else saved
        return replace(self, saved=saved, pace=pace, mistake=None)._come_to_rest()

    def aim(self, target: int) -> "Table":
        return replace(self, chosen_target=target) if target in self.targets else self

    def play(self, request: Request) -> "Table":
        saved = self.saved.after(request, self.time)
        table = replace(self, saved=saved, hint=None, not_held=None, consulting=False)
        events = saved.game.onlooker_view().events
        return table._withholding(len(events) - len(self.view.events))._show_beat(1)

    def act(self) -> "Table":
        """The viewer makes the hands-on move that the table waits for."""
        table = replace(self, saved=replace(self.saved, time=self.time), mistake=None)
        return table._withholding(self.saved.withheld - 1)._show_beat(self.beat + 1)

    def hurry(self) -> "Table":
        """Each further tap holds the turn back a little, or one of them would be a request."""
        if not self.can_hurry:
            return self
        since = self.hurried_since if self.hurried else self.now
        until = min(self.now + HURRYING, since + LONGEST_HURRY)
        table = replace(self, hurried_since=since, hurried_until=until)
        return table if self.consulting else table._come_to_rest()

    def timer_fired(self) -> "Table":
        if self.due is None:
            return self
        if self.beat:
            return self._show_beat(self.beat + 1)
        return self._cover()._come_to_rest() if self.waits_for == "cover" else self.computer_asks()

    def computer_asks(self) -> "Table":
        game = self.saved.game
        seat = self.seats[game.turn]
        if seat.bot not in BOTS:
            return replace(self, consulting=True, due=None)
        return self.play(_bot(seat.bot, seat.seed).choose(game.view(game.turn)))

    def uncover(self) -> "Table":
        return replace(self, viewer=self.saved.next_person, covered=False)

    def pause(self) -> "Table":
        saved = replace(self.saved, time=self.time) if not self.paused else self.saved
        paused = bool(saved.withheld) or not saved.game.over
        table = replace(self, saved=saved, paused=paused, hint=None, mistake=None)
        return (table._cover() if self.hides_hands else table)._come_to_rest()

    def resume(self) -> "Table":
        return replace(self, paused=False)._wait() if self.paused else self

    def _cover(self) -> "Table":
        viewer = self.saved.next_person
        return replace(self, viewer=viewer, covered=True, chosen_target=None, not_held=None)

    def _withholding(self, unshown: int) -> "Table":
        """With the next hands-on move noted, if one is among so many latest events."""
        withheld = 0
        if unshown and self.pace.hands_on and not self.covered:
            seats = self.saved.people if self.open_hands else [self.viewer]
            withheld = to_withhold(self.saved.game.onlooker_view().events[-unshown:], seats)
        return replace(self, saved=replace(self.saved, withheld=withheld))

    @property
    def _factor(self) -> float:
        return 0 if self.hurried else self.pace.factor

    def _show_beat(self, beat: int) -> "Table":
        moments, game = self.story.exchanges[-1], self.saved.game
        if beat > len(moments) or not self._factor:
            return self._come_to_rest()
        people = self.saved.people
        askers = (each[0].event.seat for each in reversed(self.story.exchanges[1:]))
        in_a_row = len(list(takewhile(lambda seat: seat not in people, askers)))
        event = moments[beat - 1].event
        duration = self.pace.duration(event, self.view.seat, game.players, in_a_row)
        # Play goes on during the last beat, unless the result or a recap is to take its place.
        replaced = game.over or (in_a_row and game.turn in people)
        if beat == len(moments) and (self.saved.withheld or not replaced):
            return self._come_to_rest(duration)
        return replace(self, beat=beat, due=self.now + duration * self._factor)

    def _come_to_rest(self, showing_for: int = 0) -> "Table":
        """Go to the end of the request on show, or to the hands-on move that it waits for."""
        last_beat = len(self.story.exchanges[-1])
        viewer = self.saved.next_person if self.covered or self.open_hands else self.viewer
        table = replace(self, beat=last_beat if self.saved.withheld else 0, viewer=viewer)
        if self.paused or self.pace.held or self.saved.withheld:
            return replace(table, hurried_until=None)._wait()
        if self.hurried_until is None or table.waits_for in ("computer", "cover"):
            return table._wait(showing_for)
        if self.now < self.hurried_until:
            return replace(table, beat=last_beat, due=self.hurried_until, consulting=False)
        return replace(table, hurried_until=None)._wait()

    def _wait(self, showing_for: int = 0) -> "Table":
        due = None
        if self.waits_for == "computer":
            gap = self.pace.tempo(len(self.seats)).gap
            due = self.now + (showing_for + gap if showing_for else THINKING) * self._factor
        elif self.waits_for == "cover":
            due = self.now + showing_for * self._factor + LAST_LOOK
        return replace(self, due=None if self.pace.held else due, consulting=False)
