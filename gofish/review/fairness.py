"""Proves that the computer played fair, by asking it again with nothing but its own view."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gofish.bots import BOTS, make_bot
from gofish.game import Game
from gofish.names import Names, counted, listed
from gofish.record import retrace
from gofish.seats import GUEST, Seat


@dataclass
class Fairness:
    """The bots round before they compare, so any difference is more than a rounding tie."""

    seats: Sequence[Seat]
    names: Names
    agreed: int = 0
    differences: list[str] = field(default_factory=list)
    done: bool = False

    def check(self, game: Game) -> Iterator[None]:
        """Does the work a request at a time."""
        bots = {
            number: make_bot(seat.bot, seat.seed)
            for number, seat in enumerate(self.seats)
            if seat.bot and self._can_tell(seat)
        }
        for number, (position, played) in enumerate(retrace(game), 1):
            if played and position.turn in bots:
                again = bots[position.turn].choose(position.view(position.turn))
                if again == played:
                    self.agreed += 1
                else:
                    names = self.names
                    self.differences.append(
                        f"Request {number}: from its own view {names.seat(position.turn)} would"
                        f" have asked {names.seat(again.target)} for {names.plural(again.rank)}."
                    )
                yield
        self.done = True

    def report(self) -> list[str]:
        computers = [seat for seat in self.seats if seat.bot]
        if not computers:
            return ["This record names no computer player, so there is nothing to check."]
        lines = []
        if self.differences:
            total = counted(self.agreed + len(self.differences), "request")
            lines = [f"{len(self.differences)} of {total} came out differently.", *self.differences]
        elif any(map(self._can_tell, computers)):
            lines.append(
                f"Fair: given only its own cards and the public events, the computer makes the"
                f" same {counted(self.agreed, 'request')} again."
            )
        unknown = [seat for seat in computers if not self._can_tell(seat)]
        if guests := [seat.name for seat in unknown if seat.bot == GUEST]:
            lines.append(f"Cannot tell for {listed(guests)}: a record does not hold a bot's code.")
        if older := [seat.name for seat in unknown if seat.bot != GUEST]:
            lines.append(f"Cannot tell for {listed(older)}: another version of that bot played.")
        return lines

    @staticmethod
    def _can_tell(seat: Seat) -> bool:
        return seat.bot in BOTS and BOTS[seat.bot].edition == seat.edition
