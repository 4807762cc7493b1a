"""What there is to choose, and how a choice is checked."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gofish.bots import BOTS
from gofish.cards import RANKS
from gofish.errors import GoFishError, quoted, short_text
from gofish.rules import MAX_HAND, MAX_PLAYERS, MIN_HAND, MIN_PLAYERS, MIN_RANKS, PRESETS
from gofish.seats import AVATARS, check_name
from gofish.word_list import MAX_TEXT, check, from_link, to_link
from gofish.words.decks import DECKS

Settings = Mapping[str, str]
"""Options by key, each with its value."""

PERSON = "person"
COMPUTER = "computer"
"""A seat played at the level that `opponent` names."""
AUTO = "auto"
"""For a player, a person in seat 0 and `COMPUTER` in any other. For a level, see `levels`. For the
hand, what the size of the table gives. For the language, the browser's."""
OWN_DECK = "words"
"""In place of a deck's name: the words that a game has of its own."""
SWITCH = ("on", "off")

PLAYER_KEYS = tuple(f"player-{seat}" for seat in range(MAX_PLAYERS))
NAME_KEYS = tuple(f"name-{seat}" for seat in range(MAX_PLAYERS))
AVATAR_KEYS = tuple(f"avatar-{seat}" for seat in range(MAX_PLAYERS))
HOUSE_KEYS = ("ranks", "hand", "lucky_draw", "turn_to_asked")


class Option(NamedTuple):
    default: str
    values: tuple[str, ...]
    """Empty for free text."""


def _numbers(first: int, last: int) -> tuple[str, ...]:
    return tuple(map(str, range(first, last + 1)))


TABLE_OPTIONS = {
    "rules": Option("classic", tuple(PRESETS)),
    "players": Option("2", _numbers(MIN_PLAYERS, MAX_PLAYERS)),
    "opponent": Option(AUTO, (AUTO, *BOTS)),
    "first": Option("0", _numbers(0, MAX_PLAYERS - 1)),
    "ranks": Option(str(len(RANKS)), _numbers(MIN_RANKS, len(RANKS))),
    "hand": Option(AUTO, (AUTO, *_numbers(MIN_HAND, MAX_HAND))),
    "words": Option("", ()),  # As a link spells them. Only a link sets them.
    "lucky_draw": Option("on", SWITCH),
    "turn_to_asked": Option("off", SWITCH),
    **dict.fromkeys(PLAYER_KEYS, Option(AUTO, (AUTO, PERSON, COMPUTER, *BOTS))),
    **dict.fromkeys(AVATAR_KEYS, Option(AUTO, (AUTO, *AVATARS))),
    **dict.fromkeys(NAME_KEYS, Option("", ())),
}
"""These make a game, which carries its own copy of them. The rest apply to any game at once."""
OPTIONS = {
    **TABLE_OPTIONS,
    "speed": Option("normal", ("step", "slow", "normal", "fast", "instant")),
    "hands_on": Option("off", SWITCH),
    "cards": Option("classic", tuple(DECKS)),
    "theme": Option("auto", ("auto", "light", "dark")),
    "lang": Option(AUTO, ()),  # Any code is kept, as another release may have more languages.
    "sound": Option("off", SWITCH),
    "voice": Option("off", SWITCH),
    "shortcuts": Option("on", SWITCH),
    "guide": Option("on", SWITCH),
    "word_list": Option("", ()),  # As it was typed, whether or not it makes a deck.
    "link": Option("off", SWITCH),  # Beneath an embedding snippet.
    "children": Option("off", SWITCH),  # In a link that is being made.
}
DEFAULTS: Settings = {key: option.default for key, option in OPTIONS.items()}


def defaults_of(keys: Iterable[str]) -> dict[str, str]:
    return {key: DEFAULTS[key] for key in keys}


def check_choice(key: str, value: object) -> str:
    if key not in OPTIONS:
        raise GoFishError(f"there is no setting {quoted(key)}")
    values = OPTIONS[key].values
    if not values:
        return "" if value == "" else _check_text(key, value)
    if not isinstance(value, str) or value not in values:
        raise GoFishError(f"{key} cannot be {quoted(value)}; choose from {', '.join(values)}")
    return value


def check_settings(settings: object) -> Settings:
    if not isinstance(settings, Mapping):
        raise GoFishError(f"settings must map names to values, not be {quoted(settings)}")
    return {key: check_choice(key, value) for key, value in settings.items()}


def _check_text(key: str, value: object) -> str:
    if key == "lang":
        return short_text(value, key)
    if key not in ("words", "word_list"):
        return check_name(value).strip()
    text = short_text(value, key, MAX_TEXT)
    return to_link(check(from_link(text))) if key == "words" else text
