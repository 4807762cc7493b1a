"""One sitting as it is played: whose move it is, the pace, the pause and the clock."""

from collections import deque
from dataclasses import dataclass, field

from gofish.advice import Advice, advise
from gofish.bots import make_bot
from gofish.controller.beats import PACES, THINKING, Beat, deal_flights, request_beats
from gofish.controller.sitting import Sitting
from gofish.documents import Json
from gofish.errors import IllegalRequest
from gofish.names import Names
from gofish.story import Story, tell
from gofish.view import Request, View


@dataclass
class Cues:
    """What has happened since the last screen, for the page to animate and announce."""

    flights: list[Json] = field(default_factory=list)
    announcements: list[str] = field(default_factory=list)


class Table:
    """The engine resolves a request at once; the table then shows it beat by beat."""

    def __init__(self, sitting: Sitting, speed: str, now: float, paused: bool = False) -> None:
        self.sitting = sitting
        self.speed = speed
        self.paused = paused
        self.held = False
        """A dialog covers the table, so the computer and the clock wait."""
        self.viewer = sitting.people[0]
        self.names = Names(tuple(seat.name for seat in sitting.seats), self.viewer)
        self.cues = Cues()
        self.beat: Beat | None = None
        """The beat on show, while more of its request is still to come."""
        self.hint: Advice | None = None
        self.due: float | None = None
        self._chosen_target: int | None = None
        self._now = now
        self._beats: deque[Beat] = deque()
        self._bots = [seat.bot and make_bot(seat.bot, seat.seed) for seat in sitting.seats]
        self._retell()
        if not sitting.started:
            self.cues = Cues(deal_flights(self.story), self.log[:1])
        self._wait_for_computer()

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
        return "ask" if game.turn == self.viewer else "wait"

    @property
    def clock_runs(self) -> bool:
        return self.sitting.under_way and not self.paused and not self.held

    @property
    def awaits_step(self) -> bool:
        return self.speed == "step" and self.state == "wait" and not self.beat

    @property
    def targets(self) -> list[int]:
        """The seats that the viewer may ask now."""
        return sorted({each.target for each in self.view.legal}) if self.state == "ask" else []

    @property
    def target(self) -> int | None:
        """The seat that a request would go to: the last one chosen, if it still has cards."""
        targets = self.targets
        return self._chosen_target if self._chosen_target in targets else next(iter(targets), None)

    def tick(self, now: float) -> None:
        """Let time pass. Call this before anything else that happens at `now`."""
        if self.clock_runs:
            self.sitting.time += max(0, round(now) - round(self._now))
        self._now = now

    def aim(self, target: int) -> None:
        if target in self.targets:
            self._chosen_target = target

    def ask(self, rank: str) -> None:
        if self.target is None:
            raise IllegalRequest("it is not your turn")
        self._play(Request(self.target, rank))

    def give_hint(self) -> None:
        if self.state == "ask":
            self.hint = advise(self.view, self.names)[0]
            self.aim(self.hint.request.target)

    def timer_fired(self) -> None:
        if self.due is None:
            return
        if self._beats:
            self._next_beat()
        else:
            self._computer_asks()

    def step(self) -> None:
        if self.awaits_step:
            self._computer_asks()

    def pause(self) -> None:
        self.paused, self.hint = not self.sitting.game.over, None
        self._settle()

    def resume(self) -> None:
        if self.paused:
            self.paused = False
            self._settle()

    def hold(self, held: bool) -> None:
        if held != self.held:
            self.held = held
            self._settle()

    def set_speed(self, speed: str) -> None:
        if speed != self.speed:
            self.speed = speed
            self._settle()

    def _computer_asks(self) -> None:
        game = self.sitting.game
        bot = self._bots[game.turn]
        assert bot
        self._play(bot.choose(game.view(game.turn)))

    def _play(self, request: Request) -> None:
        self.sitting.game.play(request)
        self.hint = None
        self._retell()
        if not PACES[self.speed]:
            self._finish_request()
            return
        self._beats = deque(request_beats(self.story))
        if self.sitting.game.over:
            # Let the last cards land before the result covers them.
            self._beats.append(Beat(self._beats[-1].moments, 0, []))
        self._next_beat()

    def _retell(self) -> None:
        self.story = Story(self.sitting.game.view(self.viewer))
        self.log = self.story.sentences(self.names)

    def _next_beat(self) -> None:
        beat = self._beats.popleft()
        self.cues.flights += beat.flights
        if self._beats:
            self.beat = beat
            self.due = self._now + beat.duration * PACES[self.speed]
        else:
            self._finish_request(beat.duration)

    def _finish_request(self, showing_for: int = 0) -> None:
        self.beat = None
        self._beats.clear()
        self.cues.announcements.append(tell(self.story.exchanges[-1], self.names))
        self._wait_for_computer(showing_for)

    def _settle(self) -> None:
        """Skip to the end of the request on show, so that play stops between requests."""
        if self.beat:
            self._finish_request()
        else:
            self._wait_for_computer()

    def _wait_for_computer(self, first_wait: int = 0) -> None:
        self.due = None
        if self.state == "wait" and not self.held and not self.awaits_step:
            self.due = self._now + (first_wait + THINKING) * PACES[self.speed]
