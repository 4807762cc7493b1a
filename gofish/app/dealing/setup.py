"""A set-up: the rules, seats and deck that someone has chosen for a table."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gofish.app.dealing.levels import usual_level
from gofish.app.dealing.options import (
    AUTO,
    SWITCH,
    Option,
    Options,
    TextOption,
    named,
    numbers,
    or_auto,
)
from gofish.bots import BOTS
from gofish.decks.built_in import DECKS
from gofish.decks.words import NO_WORDS, Words
from gofish.engine.cards import COPIES, RANKS
from gofish.engine.rules import (
    FEWER_COPIES,
    MAX_HAND,
    MAX_PLAYERS,
    MIN_HAND,
    MIN_PLAYERS,
    MIN_RANKS,
    PRESETS,
    Rules,
    make_rules,
)
from gofish.engine.seats import ALL_AVATARS, check_name

PERSON = "person"
COMPUTER = "computer"
"""A seat played at the level that `opponent` names."""
LARGEST_GROUP = 4


class Identity(NamedTuple):
    """What is not chosen follows from the table."""

    name: str = ""
    avatar: str | None = None


_USUAL_SEATS = (PERSON,) + (COMPUTER,) * (MAX_PLAYERS - 1)


@dataclass(frozen=True)
class Setup:
    rules: str = "classic"
    players: int = MIN_PLAYERS
    opponent: str | None = None
    """The computers' level. This and `hand` follow from the size of the table until chosen."""
    first: int = 0
    ranks: int = len(RANKS)
    hand: int | None = None
    lucky_draw: bool = True
    turn_to_asked: bool = False
    played_by: tuple[str, ...] = _USUAL_SEATS
    """For every seat that there could be: `PERSON`, `COMPUTER`, or a bot of its own."""
    identities: tuple[Identity, ...] = (Identity(),) * MAX_PLAYERS
    cards: str = "classic"
    words: Words = NO_WORDS
    """A teacher's own, which take the place of `cards` and `ranks`."""
    copies: int = COPIES
    """It waits unused while the rules are not Pairs."""
    group: int = 1
    """The people on the children's screen. From two, they take the place of the seats."""

    @property
    def size(self) -> int:
        return self.players if self.group == 1 else self.group

    @property
    def bots(self) -> list[str | None]:
        """For each seat at the table: its bot, or None for a person."""
        if self.group > 1:
            return [None] * self.group
        level = self.opponent or usual_level(self.players)
        stand_for = {PERSON: None, COMPUTER: level}
        return [stand_for.get(each, each) for each in self.played_by[: self.players]]

    @property
    def level(self) -> str:
        """The one that most of its computers play at."""
        levels = Counter(bot for bot in self.bots if bot in BOTS)
        return max(levels, key=levels.__getitem__, default=None) or self.opponent or usual_level(2)

    @property
    def has_own_levels(self) -> bool:
        """Whether a level has been chosen at one of its seats."""
        return any(each in BOTS for each in self.played_by[: self.players])

    @property
    def wanted_rules(self) -> Rules:
        """These may leave no pond."""
        house = {
            "ranks": self.words.ranks or self.ranks,
            "copies": self.copies if PRESETS[self.rules].in_pairs else COPIES,
            "hand": self.hand,
            "lucky_draw": self.lucky_draw,
            "turn_to_asked": self.turn_to_asked,
        }
        return make_rules(self.rules, house, self.size)

    @property
    def has_a_pond(self) -> bool:
        """A deck of words cannot grow, so a hand that was not chosen shrinks to fit it."""
        shrinks = bool(self.words) and self.hand is None
        return self.can_be_dealt if shrinks else self.wanted_rules.leaves_a_pond(self.size)

    @property
    def can_be_dealt(self) -> bool:
        """With the smallest hand and the largest deck, if need be."""
        return replace(self, hand=MIN_HAND, ranks=len(RANKS)).wanted_rules.leaves_a_pond(self.size)

    def allows(self, option: "SetupOption", text: str) -> bool:
        """Whether that choice makes a table that can be played."""
        after = option.chosen(self, text)
        if option is RANK_COUNT and self.words:
            return False
        if option in (PLAYERS, RANK_COUNT, HAND):
            return after.has_a_pond
        if option in (COPIES_EACH, GROUP):
            return after.can_be_dealt
        return option not in PLAYED_BY or None in after.bots

    def against(self, level: str | None) -> "Setup":
        """Every computer plays at this level, even one that had its own."""
        played_by = tuple(COMPUTER if each in BOTS else each for each in self.played_by)
        return replace(self, opponent=level, played_by=played_by)

    def seating(self, seat: int, played_by: str) -> "Setup":
        seats = (*self.played_by[:seat], played_by, *self.played_by[seat + 1 :])
        return replace(self, played_by=seats)

    def naming(self, seat: int, identity: Identity) -> "Setup":
        identities = (*self.identities[:seat], identity, *self.identities[seat + 1 :])
        return replace(self, identities=identities)


SetupOption = Option[Setup, Any]


def read_name(text: object) -> str:
    return "" if text == "" else check_name(text).strip()


def _played_by(seat: int) -> Option[Setup, str]:
    values = {AUTO: _USUAL_SEATS[seat], **named([PERSON, COMPUTER, *BOTS])}
    return Option(
        f"player-{seat}", values, lambda s: s.played_by[seat], lambda s, v: s.seating(seat, v)
    )


def _name(seat: int) -> Option[Setup, str]:
    return TextOption(
        f"name-{seat}",
        read_name,
        str,
        lambda s: s.identities[seat].name,
        lambda s, v: s.naming(seat, s.identities[seat]._replace(name=v)),
    )


def _avatar(seat: int) -> Option[Setup, str | None]:
    return Option(
        f"avatar-{seat}",
        or_auto(named(ALL_AVATARS)),
        lambda s: s.identities[seat].avatar,
        lambda s, v: s.naming(seat, s.identities[seat]._replace(avatar=v)),
    )


RULES = Option[Setup, str](
    "rules", named(PRESETS), lambda s: s.rules, lambda s, v: replace(s, rules=v)
)
PLAYERS = Option[Setup, int](
    "players",
    numbers(MIN_PLAYERS, MAX_PLAYERS),
    lambda s: s.players,
    lambda s, v: replace(s, players=v),
)
OPPONENT = Option[Setup, str | None](
    "opponent", or_auto(named(BOTS)), lambda s: s.opponent, Setup.against
)
FIRST = Option[Setup, int](
    "first", numbers(0, MAX_PLAYERS - 1), lambda s: s.first, lambda s, v: replace(s, first=v)
)
RANK_COUNT = Option[Setup, int](
    "ranks", numbers(MIN_RANKS, len(RANKS)), lambda s: s.ranks, lambda s, v: replace(s, ranks=v)
)
HAND = Option[Setup, int | None](
    "hand", or_auto(numbers(MIN_HAND, MAX_HAND)), lambda s: s.hand, lambda s, v: replace(s, hand=v)
)
LUCKY_DRAW = Option[Setup, bool](
    "lucky_draw", SWITCH, lambda s: s.lucky_draw, lambda s, v: replace(s, lucky_draw=v)
)
TURN_TO_ASKED = Option[Setup, bool](
    "turn_to_asked", SWITCH, lambda s: s.turn_to_asked, lambda s, v: replace(s, turn_to_asked=v)
)
CARDS = Option[Setup, str](
    "cards", named(DECKS), lambda s: s.cards, lambda s, v: replace(s, cards=v)
)
COPIES_EACH = Option[Setup, int](
    "copies",
    {str(each): each for each in (COPIES, FEWER_COPIES)},
    lambda s: s.copies,
    lambda s, v: replace(s, copies=v),
)
GROUP = Option[Setup, int](
    "group",
    numbers(1, LARGEST_GROUP),
    lambda s: s.group,
    lambda s, v: replace(s, group=v, played_by=_USUAL_SEATS),
)
HOUSE: tuple[SetupOption, ...] = (RANK_COUNT, COPIES_EACH, HAND, LUCKY_DRAW, TURN_TO_ASKED)
PLAYED_BY = tuple(map(_played_by, range(MAX_PLAYERS)))
NAME = tuple(map(_name, range(MAX_PLAYERS)))
AVATAR = tuple(map(_avatar, range(MAX_PLAYERS)))
SETUP = Options[Setup](
    GROUP, RULES, PLAYERS, OPPONENT, FIRST, *HOUSE, *PLAYED_BY, *NAME, *AVATAR, CARDS
)
"""All that a player may choose. Words come only with a link."""


class Terms(NamedTuple):
    """Part of a set-up: what `setup` has for these options."""

    setup: Setup = Setup()
    options: tuple[SetupOption, ...] = ()

    def over(self, base: Setup) -> Setup:
        """A name and an avatar do not pass to another kind of player who is put in their seat."""
        result = base
        for option in self.options:
            result = option.put(result, option.get(self.setup))
        for seat, (before, after) in enumerate(zip(base.played_by, result.played_by, strict=True)):
            if _kind(before) != _kind(after):
                result = result.naming(seat, self.setup.identities[seat])
        return result

    def adding(self, option: SetupOption, text: str) -> "Terms":
        options = self.options if option in self.options else (*self.options, option)
        return Terms(option.chosen(self.setup, text), options)


def _kind(played_by: str) -> str:
    return COMPUTER if played_by in BOTS else played_by
