"""One sitting as it is played: whose move it is, whose hand shows, the pace and the clock."""

from collections import deque
from dataclasses import dataclass, replace

from gofish.advice import Advice, advise
from gofish.bots import BOTS, Bot, make_bot
from gofish.controller.beats import (
    LAST_LOOK,
    PACES,
    THINKING,
    Beat,
    Cues,
    deal_flights,
    request_beats,
)
from gofish.controller.settings import Settings
from gofish.controller.sitting import Sitting
from gofish.names import Names, listed
from gofish.story import Story
from gofish.view import Request, View


@dataclass(frozen=True)
class Manner:
    """The settings that change a game under way."""

    speed: str
    animals: bool
    spoken: bool

    @classmethod
    def of(cls, settings: Settings) -> "Manner":
        return cls(settings["speed"], settings["cards"] == "animals", settings["voice"] == "on")


class Table:
    """The engine resolves a request at once; the table then shows it beat by beat."""

    def __init__(self, sitting: Sitting, manner: Manner, now: float, paused: bool = False) -> None:
        self.sitting = sitting
        self.manner = manner
        self.paused = paused
        self.held = False
        """A dialog covers the table, so the computer and the clock wait."""
        self.shared = len(sitting.people) > 1
        self.viewer = sitting.next_person
        """The person whose place is at the foot of the screen."""
        self.covered = self.shared
        """Their hand is then no part of the view that screens are made from."""
        self.cues = Cues()
        self.beat: Beat | None = None
        """The beat on show, while more of its request is still to come."""
        self.hint: Advice | None = None
        self.remark: str | None = None
        """Said in place of the last exchange, until the next."""
        self.due: float | None = None
        self.bots: dict[int, Bot] = {
            number: make_bot(seat.bot, seat.seed)
            for number, seat in enumerate(sitting.seats)
            if seat.bot in BOTS
        }
        self.consulting = False
        """The workshop's bot has been sent its view, and has yet to answer."""
        self._chosen_target: int | None = None
        self._now = now
        self._beats: deque[Beat] = deque()
        self._retell()
        if not sitting.started:
            self.cues = Cues(deal_flights(self.story), self.log[:1])
        self._wait()

    @property
    def view(self) -> View:
        return self.story.view

    @property
    def state(self) -> str:
        game = self.sitting.game
        if self.beat:
            return "wait"
        if game.over:
            return "over"
        if self.paused:
            return "paused"
        return "ask" if game.turn == self.viewer and not self.covered else "wait"

    @property
    def clock_runs(self) -> bool:
        return self.sitting.under_way and not self.paused and not self.held

    @property
    def waits_for(self) -> str | None:
        """Between requests that are not the viewer's: "person", "cover", "step" or "computer"."""
        turn = self.sitting.game.turn
        if self.state != "wait" or self.beat:
            return None
        if turn in self.sitting.people:
            return "person" if self.covered else "cover"
        return "step" if self.manner.speed == "step" else "computer"

    @property
    def own_requests(self) -> int:
        return sum(each[0].event.seat == self.viewer for each in self.story.exchanges[1:])

    @property
    def targets(self) -> list[int]:
        """The seats that the viewer may ask now."""
        return sorted({each.target for each in self.view.legal}) if self.state == "ask" else []

    @property
    def target(self) -> int | None:
        """The seat that a request would go to: the last one chosen, if it still has cards."""
        targets = self.targets
        if self._chosen_target in targets:
            return self._chosen_target
        return min(targets, key=lambda seat: (seat - self.viewer) % self.view.players, default=None)

    def tick(self, now: float) -> None:
        """Let time pass. Call this before anything else that happens at `now`."""
        if self.clock_runs:
            self.sitting.time += max(0, round(now) - round(self._now))
        self._now = now

    def aim(self, target: int) -> None:
        if target in self.targets:
            self._chosen_target = target

    def give_hint(self) -> None:
        if self.state == "ask":
            self.hint = advise(self.view, replace(self.names, you=self.viewer))[0]
            self.aim(self.hint.request.target)

    def timer_fired(self) -> None:
        if self.due is None:
            return
        if self._beats:
            self._next_beat()
        elif self.waits_for == "cover":
            self._cover()
        else:
            self.computer_asks()

    def computer_asks(self) -> None:
        game = self.sitting.game
        view = game.view(game.turn)
        if game.turn in self.bots:
            self.play(self.bots[game.turn].choose(view))
        elif not self.consulting:
            self.consulting, self.due, self.cues.for_guest = True, None, view

    def play(self, request: Request) -> None:
        self.sitting.game.play(request)
        self.hint, self.consulting = None, False
        self._retell()
        if not PACES[self.manner.speed]:
            for moment in self.story.exchanges[-1]:
                self.cues.show(moment, self.story, self.names)
            self._finish_request()
            return
        self._beats = deque(request_beats(self.story, self.manner.spoken))
        if self.sitting.game.over:
            # Let the last cards land before the result is shown.
            self._beats.append(Beat(self._beats[-1].moments, 0))
        self._next_beat()

    def uncover(self) -> None:
        self.viewer, self.covered = self.sitting.game.turn, False
        self._retell()

    def pause(self) -> None:
        self.paused, self.hint = not self.sitting.game.over, None
        if self.shared:
            self._cover()
        self._settle()

    def resume(self) -> None:
        if self.paused:
            self.paused = False
            self._settle()

    def hold(self, held: bool) -> None:
        if held != self.held:
            self.held = held
            self._settle()

    def adopt(self, manner: Manner) -> None:
        if manner != self.manner:
            self.manner, self.hint = manner, None
            self._retell()
            self._settle()

    def _cover(self) -> None:
        self.viewer, self.covered, self._chosen_target = self.sitting.next_person, True, None
        self._retell()
        self._wait()

    def _retell(self) -> None:
        self.remark = None
        game, seats = self.sitting.game, tuple(seat.name for seat in self.sitting.seats)
        # Where people share the screen nobody is "you", so no sentence names a private draw.
        self.names = Names(seats, None if self.shared else self.viewer, self.manner.animals)
        self.story = Story(game.onlooker_view() if self.covered else game.view(self.viewer))
        self.log = self.story.sentences(self.names)

    def _next_beat(self) -> None:
        beat = self._beats.popleft()
        if beat.duration:
            self.cues.show(beat.moments[-1], self.story, self.names)
        if self._beats:
            self.beat = beat
            self.due = self._now + beat.duration * PACES[self.manner.speed]
        else:
            self._finish_request(beat.duration)

    def _finish_request(self, showing_for: int = 0) -> None:
        self.beat = None
        self._beats.clear()
        self.cues.announcements.append(self.log[-1])
        drawn = [card for moment in self.story.exchanges[-1] for card in moment.drawn]
        if self.shared and drawn:  # The shared log leaves out what the eye can see in the hand.
            self.cues.announcements.append(f"You drew {listed([*map(self.names.card, drawn)])}.")
        if self.covered:
            self.viewer = self.sitting.next_person
        self._wait(showing_for)

    def _settle(self) -> None:
        """Skip to the end of the request on show, so that play stops between requests."""
        if self.beat:
            self._finish_request()
        else:
            self._wait()

    def _wait(self, showing_for: int = 0) -> None:
        delay = {"computer": THINKING, "cover": LAST_LOOK}.get(self.waits_for or "")
        self.due, self.consulting = None, False
        if delay and not self.held:
            self.due = self._now + (showing_for + delay) * PACES[self.manner.speed]
