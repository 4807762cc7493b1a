"""The rule sets and house rules, as frozen data."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache

from gofish.engine.cards import COPIES, RANKS, SUITS, Card
from gofish.engine.errors import GoFishError, quoted, true_or_false, whole_number

MIN_PLAYERS, MAX_PLAYERS = 2, 6
MIN_RANKS = 4
FEWER_COPIES = 2
MIN_HAND, MAX_HAND = 3, 9
HOUSE_DEFAULTS: Mapping[str, int | bool | None] = {
    "ranks": len(RANKS),
    "hand": None,  # The usual one for the table.
    "lucky_draw": True,
    "turn_to_asked": False,
    "copies": COPIES,
}


def usual_hand(players: int) -> int:
    """The cards dealt to each seat when no house rule says otherwise."""
    return 7 if players <= 3 else 5


class Refill(Enum):
    """What an empty hand draws."""

    HAND = "hand"  # A full starting hand, at once.
    ONE = "one"  # One card, when its seat is on turn.
    NONE = "none"  # Nothing: an empty hand, or an empty pond, ends the game.


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    book_size: int
    refill: Refill
    ranks: int = len(RANKS)
    lucky_draw: bool = True
    turn_to_asked: bool = False
    hand: int = usual_hand(MIN_PLAYERS)
    """The cards dealt to each seat. Rules made for no table in particular need `hand_size`."""
    hand_is_usual: bool = True
    """Whether the size of the table decides the hand, and not a house rule."""
    copies: int = COPIES
    """The cards of each rank."""

    def __str__(self) -> str:
        return self.name

    @property
    def cards(self) -> tuple[Card, ...]:
        """The deck before it is shuffled."""
        return _deck(self.ranks, self.copies)

    @property
    def deck_size(self) -> int:
        return self.ranks * self.copies

    @property
    def total_books(self) -> int:
        return self.deck_size // self.book_size

    @property
    def in_pairs(self) -> bool:
        return self.book_size == 2

    @property
    def house(self) -> dict[str, int | bool]:
        """The house rules that differ from their defaults."""
        chosen = {option: getattr(self, option) for option in HOUSE_DEFAULTS}
        if self.hand_is_usual:
            del chosen["hand"]
        return {key: value for key, value in chosen.items() if value != HOUSE_DEFAULTS[key]}

    def hand_size(self, players: int) -> int:
        return usual_hand(players) if self.hand_is_usual else self.hand

    def leaves_a_pond(self, players: int) -> bool:
        return players * self.hand_size(players) < self.deck_size


@cache
def _deck(ranks: int, copies: int) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for rank in RANKS[:ranks] for suit in SUITS[:copies])


PRESETS = {
    rules.name: rules
    for rules in (
        Rules("classic", book_size=4, refill=Refill.HAND),
        Rules("full", book_size=4, refill=Refill.ONE),
        Rules("short", book_size=4, refill=Refill.NONE),
        Rules("pairs", book_size=2, refill=Refill.HAND),
    )
}


def make_rules(name: object, house: object = None, players: int | None = None) -> Rules:
    """The named rule set with these house rules, both checked.

    Given `players`, they are the rules of a game at that table, where choosing the usual hand
    is the same as choosing none. Whether the deal leaves a pond is not checked.
    """
    if not isinstance(name, str) or name not in PRESETS:
        raise GoFishError(f"unknown rules {quoted(name)}; choose from {', '.join(PRESETS)}")
    if house is None:
        house = {}
    if not isinstance(house, Mapping):
        raise GoFishError(f"house must map options to values, not be {quoted(house)}")
    for option in house:
        if option not in HOUSE_DEFAULTS:
            known = ", ".join(HOUSE_DEFAULTS)
            raise GoFishError(f"unknown house rule {quoted(option)}; choose from {known}")
    chosen = {**HOUSE_DEFAULTS, **house}
    usual = None
    if players is not None:
        usual = usual_hand(whole_number(players, "players", MIN_PLAYERS, MAX_PLAYERS))
    hand = usual
    if chosen["hand"] is not None:
        hand = whole_number(chosen["hand"], "hand", MIN_HAND, MAX_HAND)
    return replace(
        PRESETS[name],
        ranks=whole_number(chosen["ranks"], "ranks", MIN_RANKS, len(RANKS)),
        lucky_draw=true_or_false(chosen["lucky_draw"], "lucky_draw"),
        turn_to_asked=true_or_false(chosen["turn_to_asked"], "turn_to_asked"),
        hand=hand or PRESETS[name].hand,
        hand_is_usual=hand == usual,
        copies=_check_copies(chosen["copies"], PRESETS[name]),
    )


def _check_copies(copies: object, rules: Rules) -> int:
    if type(copies) is not int or copies not in (FEWER_COPIES, COPIES):
        raise GoFishError(f"copies must be {FEWER_COPIES} or {COPIES}, not {quoted(copies)}")
    if copies < rules.book_size:
        raise GoFishError(f"copies can be {copies} only in pairs: a book of {rules} takes four")
    return copies
