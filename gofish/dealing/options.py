"""What there is to choose, and how a choice is checked."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gofish.bots import BOTS
from gofish.cards import RANKS
from gofish.errors import GoFishError, quoted
from gofish.rules import MAX_PLAYERS, MIN_PLAYERS, MIN_RANKS, PRESETS
from gofish.seats import AVATARS, check_name
from gofish.words.decks import DECKS

Settings = Mapping[str, str]
"""Options by key, each with its value."""

PERSON = "person"
COMPUTER = "computer"
"""A seat played at the level that `opponent` names."""
AUTO = "auto"
"""For a player, a person in seat 0 and `COMPUTER` in any other. For a level, see `levels`."""
SWITCH = ("on", "off")

PLAYER_KEYS = tuple(f"player-{seat}" for seat in range(MAX_PLAYERS))
NAME_KEYS = tuple(f"name-{seat}" for seat in range(MAX_PLAYERS))
AVATAR_KEYS = tuple(f"avatar-{seat}" for seat in range(MAX_PLAYERS))
HOUSE_KEYS = ("ranks", "lucky_draw", "turn_to_asked")


class Option(NamedTuple):
    default: str
    values: tuple[str, ...]
    """Empty for a name, which is free text."""


def _numbers(first: int, last: int) -> tuple[str, ...]:
    return tuple(map(str, range(first, last + 1)))


TABLE_OPTIONS = {
    "rules": Option("classic", tuple(PRESETS)),
    "players": Option("2", _numbers(MIN_PLAYERS, MAX_PLAYERS)),
    "opponent": Option(AUTO, (AUTO, *BOTS)),
    "first": Option("0", _numbers(0, MAX_PLAYERS - 1)),
    "ranks": Option(str(len(RANKS)), _numbers(MIN_RANKS, len(RANKS))),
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
    "sound": Option("off", SWITCH),
    "voice": Option("off", SWITCH),
    "shortcuts": Option("on", SWITCH),
    "guide": Option("on", SWITCH),
    "link": Option("off", SWITCH),  # Beneath an embedding snippet.
}
DEFAULTS: Settings = {key: option.default for key, option in OPTIONS.items()}


def defaults_of(keys: Iterable[str]) -> dict[str, str]:
    return {key: DEFAULTS[key] for key in keys}


def check_choice(key: str, value: object) -> str:
    if key not in OPTIONS:
        raise GoFishError(f"there is no setting {quoted(key)}")
    values = OPTIONS[key].values
    if not values:
        return "" if value == "" else check_name(value).strip()
    if not isinstance(value, str) or value not in values:
        raise GoFishError(f"{key} cannot be {quoted(value)}; choose from {', '.join(values)}")
    return value


def check_settings(settings: object) -> Settings:
    if not isinstance(settings, Mapping):
        raise GoFishError(f"settings must map names to values, not be {quoted(settings)}")
    return {key: check_choice(key, value) for key, value in settings.items()}
