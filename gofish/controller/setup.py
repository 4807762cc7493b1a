"""The table that the settings describe: rules, seats and who starts."""

from dataclasses import dataclass

from gofish.controller.settings import Settings
from gofish.rules import Rules, make_rules
from gofish.seats import AVATARS, Seat


@dataclass(frozen=True)
class Setup:
    rules: Rules
    seats: tuple[Seat, ...]
    first: int

    @classmethod
    def of(cls, settings: Settings) -> "Setup":
        players, first = int(settings["players"]), int(settings["first"])
        seats = [Seat("You", AVATARS[0])]
        for avatar in AVATARS[1:players]:
            name = "Computer" if players == 2 else avatar.capitalize()
            seats.append(Seat(name, avatar, settings["opponent"]))
        return cls(make_rules(settings["rules"]), tuple(seats), first if first < players else 0)
