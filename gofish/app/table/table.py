"""A game as it is played: whose move it is, whose hand shows, the pace and the clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from gofish.app.storage.saved_game import SavedGame
from gofish.app.table.hands_on import MOVES, to_withhold
from gofish.app.table.modes import (
    Asking,
    AwaitingMove,
    Consulting,
    Covered,
    Hurry,
    LastLook,
    Mode,
    Over,
    Paused,
    Saying,
    Showing,
    Sweeping,
    Thinking,
    Wish,
)
from gofish.app.table.pacing import (
    HURRYING,
    LAST_LOOK,
    LAST_OF_SWEEP,
    LONGEST_HURRY,
    SWEEP,
    THINKING,
    Pace,
)
from gofish.bots import BOTS, make_bot
from gofish.decks.deck import Deck
from gofish.engine.events import Asked, Denied, Gave
from gofish.engine.game import Game
from gofish.engine.record import cards_named
from gofish.engine.rules import MAX_PLAYERS
from gofish.engine.seats import GUEST, Seat
from gofish.engine.story import Moment, Story
from gofish.engine.view import Request, View
from gofish.narration.names import Names

Phase = Literal["ask", "wait", "paused", "over"]
WaitsFor = Literal["person", "cover", "step", "computer", "draw", "answer"]
_PHASES: dict[type[Mode], Phase] = {Asking: "ask", Paused: "paused", Over: "over"}

# A bot's choice depends on its seed and view alone, but one that is kept reads only new events.
_bot = lru_cache(maxsize=MAX_PLAYERS)(make_bot)


@lru_cache(maxsize=8)
def _story(game: Game, seat: int | None, withheld: int) -> Story:
    named = cards_named(game)
    story = Story(game.onlooker_view() if seat is None else game.view(seat), named)
    return Story(story.rewound(withheld), named) if withheld else story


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
    mode: Mode
    chosen_target: int | None = None

    @classmethod
    def lay(cls, saved: SavedGame, number: int, pace: Pace, now: float, paused: bool) -> "Table":
        table = cls(saved, number, pace, now, saved.time, saved.next_person, False, Paused())
        return replace(table, covered=table.hides_hands)._come_to_rest(paused=paused)

    @property
    def seats(self) -> Sequence[Seat]:
        return self.saved.seated

    @property
    def shared(self) -> bool:
        return len(self.saved.people) > 1

    @property
    def for_children(self) -> bool:
        """A child's game against several computers, from version 1, ends on the usual screen."""
        fits = len(self.seats) == 2 or self.saved.setup.group > 1
        return self.saved.origin.for_children and fits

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
    def beat(self) -> int:
        """How many events of the last request are on show, or 0 once it has all been shown."""
        if isinstance(self.mode, Showing):
            return self.mode.beat
        if isinstance(self.mode, Saying):
            return 1
        return len(self.story.exchanges[-1]) if self.saved.withheld else 0

    @property
    def is_talking(self) -> bool:
        """Whether the last request is still being made."""
        return self.beat > 0 and not self.hurried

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
        return _PHASES.get(type(self.mode), "wait")

    @property
    def waits_for(self) -> WaitsFor | None:
        """When no event is being shown, and the viewer cannot ask."""
        match self.mode:
            case AwaitingMove(move):
                return move
            case Covered():
                return "person"
            case LastLook():
                return "cover"
            case Saying():
                return "step"
            case Thinking() if self.pace.speed == "step":
                return "step"
            case Thinking() | Consulting():
                return "computer"
        return None

    @property
    def due(self) -> float | None:
        timed = Showing | Thinking | Sweeping | LastLook
        return self.mode.due if isinstance(self.mode, timed) else None

    @property
    def paused(self) -> bool:
        return isinstance(self.mode, Paused)

    @property
    def consulting(self) -> bool:
        return isinstance(self.mode, Consulting)

    @property
    def sweeping(self) -> bool:
        return isinstance(self.mode, Sweeping)

    @property
    def is_forced(self) -> bool:
        """With no pond, every request in a duel hits, so whoever is on turn takes the rest.

        A child or a learner still makes each request, and the workshop's bot must still be asked.
        """
        game = self.saved.game
        if game.players > 2 or game.over or self.view.pond_size:
            return False
        return not (self.for_children or self.saved.teaches or self.seats[game.turn].bot == GUEST)

    @property
    def was_mistaken(self) -> bool:
        """Whether a hands-on move has just been refused."""
        return isinstance(self.mode, AwaitingMove) and self.mode.mistake is not None

    @property
    def can_hurry(self) -> bool:
        timed = self.pace.speed not in ("step", "instant") and not self.for_children
        return timed and isinstance(self.mode, Showing | Thinking | Consulting)

    @property
    def hurried(self) -> bool:
        return self._hurry is not None

    @property
    def _hurry(self) -> Hurry | None:
        if isinstance(self.mode, Showing | Thinking | Consulting | LastLook):
            return self.mode.hurry
        return None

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

    @property
    def needs_a_friend(self) -> bool:
        """In a group, no request goes to anyone whose face has not been tapped for it."""
        is_asking = self.open_hands and len(self.seats) > 2 and self.phase == "ask"
        return is_asking and self.chosen_target is None

    @property
    def wish(self) -> Wish | None:
        return self.mode.wish if isinstance(self.mode, Asking) else None

    def names(self, deck: Deck) -> Names:
        # Where people share the screen nobody is "you", so no sentence names a private draw.
        you = None if self.shared else self.viewer
        return Names.of_seats(self.saved.seats, you, deck, self.saved.stand_in)

    def names_for_hand(self, deck: Deck) -> Names:
        return self.names(deck if deck.matches else deck.facing(self.view.hand))

    def at(self, now: float) -> "Table":
        """After time has passed. This comes before anything else that happens at `now`."""
        elapsed = max(0, round(now) - round(self.now)) if self.clock_runs else 0
        return replace(self, now=now, time=self.time + elapsed)

    def in_mode(self, mode: Mode) -> "Table":
        return replace(self, mode=mode)

    def with_pace(self, pace: Pace) -> "Table":
        if pace == self.pace:
            return self
        saved = self.saved
        if self.pace.hands_on and not pace.hands_on and saved.withheld:
            saved = replace(saved, withheld=0, time=self.time)
        table = replace(self, saved=saved, pace=pace)
        if isinstance(self.mode, Asking | Saying):
            return table
        return table._come_to_rest(self._hurry, paused=self.paused)

    def aim(self, target: int) -> "Table":
        return replace(self, chosen_target=target) if target in self.targets else self

    def play(self, request: Request) -> "Table":
        table = replace(self, saved=self.saved.after(request, self.time))
        if self.open_hands:
            table = replace(table, chosen_target=None)
        if self.is_forced:
            duration = LAST_OF_SWEEP if table.saved.game.over else SWEEP
            return table.in_mode(Sweeping(self.now + duration * self.pace.factor))
        events = table.saved.game.onlooker_view().events
        table = table._withholding(len(events) - len(self.view.events))
        return table.in_mode(Saying()) if table._waits_for_speech else table._show_beat(1)

    def step(self) -> "Table":
        """The tap that the table waits for."""
        return self._show_beat(2) if isinstance(self.mode, Saying) else self.computer_asks()

    def act(self) -> "Table":
        """The viewer makes the hands-on move that the table waits for."""
        table = replace(self, saved=replace(self.saved, time=self.time))
        return table._withholding(self.saved.withheld - 1)._show_beat(self.beat + 1)

    def hurry(self) -> "Table":
        """Each further tap holds the turn back a little, or one of them would be a request."""
        if not self.can_hurry:
            return self
        since = self._hurry.since if self._hurry else self.now
        hurry = Hurry(since, min(self.now + HURRYING, since + LONGEST_HURRY))
        return self.in_mode(Consulting(hurry)) if self.consulting else self._come_to_rest(hurry)

    def timer_fired(self) -> "Table":
        if self.due is None:
            return self
        match self.mode:
            case Showing(beat):
                return self._show_beat(beat + 1)
            case LastLook(hurry=hurry):
                return self._cover()._come_to_rest(hurry)
            case Sweeping() if self.saved.game.over:
                return self._come_to_rest()
            case Sweeping() if self.view.legal:
                return self.play(self.view.legal[0])
        return self.computer_asks()

    def computer_asks(self) -> "Table":
        game = self.saved.game
        seat = self.seats[game.turn]
        if seat.bot not in BOTS:
            return self.in_mode(Consulting(self._hurry))
        return self.play(_bot(seat.bot, seat.seed).choose(game.view(game.turn)))

    def uncover(self) -> "Table":
        return replace(self, viewer=self.saved.next_person, covered=False)._come_to_rest()

    def pause(self) -> "Table":
        table = self if self.paused else replace(self, saved=replace(self.saved, time=self.time))
        return (table._cover() if self.hides_hands else table)._come_to_rest(paused=True)

    def resume(self) -> "Table":
        return self._come_to_rest() if self.paused else self

    @property
    def _waits_for_speech(self) -> bool:
        """An answer that is given by hand has its tap already."""
        if not self.saved.setup.words.say_first or len(self.story.exchanges[-1]) == 1:
            return False
        request, answer, *_ = self.story.exchanges[-1]
        return any(each.event.seat in self.saved.people for each in (request, answer))

    def _cover(self) -> "Table":
        return replace(self, viewer=self.saved.next_person, covered=True, chosen_target=None)

    def _withholding(self, unshown: int) -> "Table":
        """With the next hands-on move noted, if one is among so many latest events."""
        withheld = 0
        if unshown and self.pace.hands_on and not self.covered:
            seats = self.saved.people if self.open_hands else [self.viewer]
            withheld = to_withhold(self.saved.game.onlooker_view().events[-unshown:], seats)
        return replace(self, saved=replace(self.saved, withheld=withheld))

    def _show_beat(self, beat: int) -> "Table":
        moments, game = self.story.exchanges[-1], self.saved.game
        if beat > len(moments) or self._hurry or not self.pace.factor:
            return self._come_to_rest(self._hurry, showing_for=0)
        people = self.saved.people
        askers = (each[0].event.seat for each in reversed(self.story.exchanges[1:]))
        in_a_row = len(list(takewhile(lambda seat: seat not in people, askers)))
        event = moments[beat - 1].event
        duration = self.pace.duration(event, self.view.seat, game.players, in_a_row)
        # Play goes on during the last beat, unless a bubble must be read or the result is next.
        overlaps = not (game.over or isinstance(event, Gave | Denied))
        if beat == len(moments) and (self.saved.withheld or overlaps):
            return self._come_to_rest(showing_for=duration)
        return self.in_mode(Showing(beat, self.now + duration * self.pace.factor))

    def _come_to_rest(
        self, hurry: Hurry | None = None, showing_for: int | None = None, paused: bool = False
    ) -> "Table":
        """Go to the end of the request on show, or to the hands-on move that it waits for."""
        last_beat = len(self.story.exchanges[-1])
        hurry = None if self.pace.held else hurry
        mode = self._at_rest(hurry, showing_for)
        if paused and not isinstance(mode, Over):
            mode = Paused()
        elif hurry and self.now < hurry.until and not self.saved.withheld:
            goes_on = isinstance(mode, Thinking | LastLook)
            mode = mode if goes_on else Showing(last_beat, hurry.until, hurry)
        viewer = self.saved.next_person if self.covered or self.open_hands else self.viewer
        return replace(self, viewer=viewer, mode=mode)

    def _at_rest(self, hurry: Hurry | None, showing_for: int | None) -> Mode:
        """`showing_for` is how long a request just made still needs, at normal speed."""
        game, owed, pace = self.saved.game, self.saved.owed, self.pace
        factor = 0 if hurry else pace.factor
        if owed:
            return Covered() if self.covered else AwaitingMove(MOVES[type(owed)])
        if game.over:
            return Over()
        if self.hides_hands and not self.covered and game.turn != self.viewer:
            due = self.now + (showing_for or 0) * factor + LAST_LOOK
            return LastLook(None if pace.held else due, hurry)
        if game.turn in self.saved.people:
            return Covered() if self.covered else Asking()
        if pace.held or pace.speed == "step":
            return Thinking(None)
        wait = THINKING if showing_for is None else showing_for + pace.tempo(game.players).gap
        return Thinking(self.now + wait * factor, hurry)
