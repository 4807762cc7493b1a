"""The table that the settings describe: rules, seats and who starts."""

from dataclasses import dataclass, replace

from gofish.bots import BOTS
from gofish.controller.settings import AUTO, PERSON, Settings
from gofish.rules import Refill, Rules, make_rules
from gofish.seats import AVATARS, GUEST, MAX_NAME, Seat

YOU = "You"
SMALL_POND = 11  # With fewer cards than this after the deal, a game is over in a few turns.


@dataclass(frozen=True)
class Setup:
    rules: Rules
    seats: tuple[Seat, ...]
    first: int

    @classmethod
    def of(cls, settings: Settings) -> "Setup":
        """Always a game that can be played, even where a link and old choices disagree."""
        players, first, rules = int(settings["players"]), int(settings["first"]), _rules(settings)
        while not rules.leaves_a_pond(players):
            rules = replace(rules, ranks=rules.ranks + 1)
        bots = _bots(settings)
        if all(bots):
            bots[0] = None
        seats: list[Seat] = []
        for number, bot in enumerate(bots):
            avatar = _avatar(settings, number, bot, seats)
            usual = avatar.capitalize()
            if bots.count(None) == 1 and (not bot or players == 2):
                usual = "Computer" if bot else YOU
            name = settings[f"name-{number}"].strip() or usual
            others = (f"{name[: MAX_NAME - 2]} {count}" for count in range(2, 8))
            name = next(n for n in (name, *others) if all(seat.name != n for seat in seats))
            seats.append(Seat(name, avatar, bot, 0, BOTS[bot].edition if bot else 0))
        return cls(rules, tuple(seats), first if first < players else 0)

    @classmethod
    def against_guest(cls, settings: Settings) -> "Setup":
        usual = cls.of({**settings, "players": "2", "player-0": PERSON, "player-1": "memory"})
        you, other = usual.seats
        return replace(usual, seats=(you, Seat("Your bot", other.avatar, GUEST)))

    @property
    def warning(self) -> str | None:
        """Some legal games are no fun."""
        rules, players = self.rules, len(self.seats)
        if len(rules.cards) - players * rules.hand_size(players) < SMALL_POND:
            return "So few cards are left for the pond that the game will be very short."
        if rules.refill is Refill.NONE and players > 3:
            return "With this many players, Short hand often ends before anyone has made a book."
        return None


def has_a_pond(settings: Settings) -> bool:
    return _rules(settings).leaves_a_pond(int(settings["players"]))


def is_possible(settings: Settings, key: str, value: str) -> bool:
    """Whether this choice makes a table that can be played."""
    after = {**settings, key: value}
    if key in ("players", "ranks"):
        return has_a_pond(after)
    return not key.startswith("player-") or not all(_bots(after))


def _rules(settings: Settings) -> Rules:
    switches = {key: settings[key] == "on" for key in ("lucky_draw", "turn_to_asked")}
    return make_rules(settings["rules"], {"ranks": int(settings["ranks"]), **switches})


def _bots(settings: Settings) -> list[str | None]:
    kinds = [settings[f"player-{seat}"] for seat in range(int(settings["players"]))]
    usual = [PERSON, *[settings["opponent"]] * len(kinds)]
    kinds = [usual[seat] if kind == AUTO else kind for seat, kind in enumerate(kinds)]
    return [None if kind == PERSON else kind for kind in kinds]


def _avatar(settings: Settings, number: int, bot: str | None, seated: list[Seat]) -> str:
    """No two seats look alike, and a person is never made the robot unasked."""
    taken = {seat.avatar for seat in seated}
    chosen = [settings[f"avatar-{seat}"] for seat in range(int(settings["players"]))]
    if chosen[number] not in (AUTO, *taken):
        return chosen[number]
    taken |= {*chosen} if bot else {*chosen, "robot"}
    return next(each for each in (AVATARS[number], *reversed(AVATARS)) if each not in taken)
