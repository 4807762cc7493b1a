"""The table that some settings describe: its rules, its seats and who starts."""

from typing import NamedTuple

from gofish.bots import BOTS
from gofish.cards import RANKS
from gofish.dealing.levels import level_of, usual_level
from gofish.dealing.options import (
    AUTO,
    AVATAR_KEYS,
    COMPUTER,
    NAME_KEYS,
    PERSON,
    PLAYER_KEYS,
    TABLE_OPTIONS,
    Settings,
    defaults_of,
)
from gofish.rules import Rules, make_rules
from gofish.seats import AVATARS, GUEST, MAX_NAME, Seat
from gofish.word_list import WordList, from_link, to_link
from gofish.words import names

SWITCHED_RULES = ("lucky_draw", "turn_to_asked")


class Setup(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    first: int
    words: WordList = ()

    @classmethod
    def of(cls, settings: Settings) -> "Setup":
        """Always a game that can be played, even where the settings disagree."""
        players, first = int(settings["players"]), int(settings["first"])
        bots = _bots(settings)[:players]
        if all(bots):
            bots[0] = None
        seats: list[Seat] = []
        for number, bot in enumerate(bots):
            avatar = _avatar(settings, number, bot, seats)
            name = settings[NAME_KEYS[number]] or _usual_name(bots, bot, avatar)
            edition = BOTS[bot].edition if bot in BOTS else 0
            seats.append(Seat(_unique(name, seats), avatar, bot, edition=edition))
        words = from_link(settings["words"])
        return cls(_playable_rules(settings), tuple(seats), first if first < players else 0, words)

    def settings(self) -> Settings:
        """The plainest settings that describe this table."""
        levels = [seat.bot for seat in self.seats if seat.bot in BOTS]
        settings = defaults_of(TABLE_OPTIONS) | {
            "rules": self.rules.name,
            "players": str(len(self.seats)),
            "opponent": levels[0] if levels else usual_level(len(self.seats)),
            "first": str(self.first),
            "ranks": str(self.rules.ranks),
            "hand": str(self.rules.house.get("hand", AUTO)),
            "words": to_link(self.words),
            **{key: "on" if getattr(self.rules, key) else "off" for key in SWITCHED_RULES},
        }
        for number, seat in enumerate(self.seats):
            if seat.bot != _bots(settings)[number]:
                settings[PLAYER_KEYS[number]] = seat.bot or PERSON
        for number, seat in enumerate(self.seats):
            if seat.avatar != Setup.of(settings).seats[number].avatar:
                settings[AVATAR_KEYS[number]] = seat.avatar
        for number, seat in enumerate(self.seats):
            if seat.name != Setup.of(settings).seats[number].name:
                settings[NAME_KEYS[number]] = seat.name
        return settings


def overlay(settings: Settings, imposed: Settings) -> Settings:
    """A person's name and avatar do not pass to a computer that is put in their seat, or back."""
    combined = {**settings, **imposed}
    for seat, (before, after) in enumerate(zip(_bots(settings), _bots(combined), strict=True)):
        if (before is None) != (after is None) or after == GUEST:
            combined |= defaults_of([NAME_KEYS[seat], AVATAR_KEYS[seat]])
    return combined


def one_level_for_all(settings: Settings) -> Settings:
    """The changes by which every computer with a level of its own follows `opponent` again."""
    own = [key for key in PLAYER_KEYS if settings[key] in BOTS]
    return {key: COMPUTER if key == PLAYER_KEYS[0] else AUTO for key in own}


def has_a_pond(settings: Settings) -> bool:
    """A deck of words cannot grow, so a hand that was not chosen shrinks to fit it."""
    shrinks = settings["words"] and settings["hand"] == AUTO
    return bool(shrinks) or _rules(settings).leaves_a_pond(int(settings["players"]))


def is_possible(settings: Settings, key: str, value: str) -> bool:
    """Whether this choice makes a table that can be played."""
    after = {**settings, key: value}
    if key == "words" or (key == "ranks" and settings["words"]):
        return False
    if key in ("players", "ranks", "hand"):
        return has_a_pond(after)
    if key in PLAYER_KEYS:
        return None in _bots(after)[: int(after["players"])]
    return True


def _rules(settings: Settings) -> Rules:
    house = {
        "ranks": len(from_link(settings["words"])) or int(settings["ranks"]),
        "hand": None if settings["hand"] == AUTO else int(settings["hand"]),
        **{key: settings[key] == "on" for key in SWITCHED_RULES},
    }
    return make_rules(settings["rules"], house, int(settings["players"]))


def _playable_rules(settings: Settings) -> Rules:
    """With a larger deck if that leaves a pond, and failing that a smaller hand."""
    rules = _rules(settings)
    if rules.leaves_a_pond(int(settings["players"])):
        return rules
    if rules.ranks < len(RANKS) and not settings["words"]:
        return _playable_rules({**settings, "ranks": str(rules.ranks + 1)})
    return _playable_rules({**settings, "hand": str(rules.hand - 1)})


def _bots(settings: Settings) -> list[str | None]:
    """For every seat that there could be: its bot, or None for a person."""
    bots: list[str | None] = []
    for seat, key in enumerate(PLAYER_KEYS):
        player = settings[key]
        if player == PERSON or (player == AUTO and seat == 0):
            bots.append(None)
        else:
            bots.append(level_of(settings) if player in (AUTO, COMPUTER) else player)
    return bots


def _avatar(settings: Settings, number: int, bot: str | None, seated: list[Seat]) -> str:
    """No two seats look alike, and a person is never made the robot unasked."""
    taken = {seat.avatar for seat in seated}
    chosen = [settings[key] for key in AVATAR_KEYS[: int(settings["players"])]]
    if chosen[number] != AUTO and chosen[number] not in taken:
        return chosen[number]
    taken.update(chosen)
    if bot is None:
        taken.add("robot")
    return next(each for each in (AVATARS[number], *reversed(AVATARS)) if each not in taken)


def _usual_name(bots: list[str | None], bot: str | None, avatar: str) -> str:
    one_person = bots.count(None) == 1
    if bot == GUEST:
        return names.YOUR_BOT
    if one_person and bot is None:
        return names.YOU
    if one_person and len(bots) == 2:
        return names.COMPUTER
    return names.AVATAR_NAMES[avatar]


def _unique(name: str, seated: list[Seat]) -> str:
    taken = {seat.name for seat in seated}
    unique, count = name, 1
    while unique in taken:
        count += 1
        unique = f"{name[: MAX_NAME - 2]} {count}"
    return unique
