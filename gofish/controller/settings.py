"""The player's choices: what there is to choose, and how choices are checked and stored."""

from collections.abc import Mapping
from dataclasses import dataclass

from gofish.bots import BOTS
from gofish.documents import Json, read_document
from gofish.errors import GoFishError, quoted
from gofish.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS

FORMAT = "gofish-settings"
VERSION = 1

Settings = Mapping[str, str]


@dataclass(frozen=True)
class Option:
    default: str
    values: tuple[str, ...]


OPTIONS = {
    "rules": Option("classic", tuple(PRESETS)),
    "players": Option("2", tuple(map(str, range(MIN_PLAYERS, MAX_PLAYERS + 1)))),
    "opponent": Option("memory", tuple(BOTS)),
    "first": Option("0", tuple(map(str, range(MAX_PLAYERS)))),
    "speed": Option("normal", ("step", "slow", "normal", "fast", "instant")),
    "theme": Option("auto", ("auto", "light", "dark")),
    "link": Option("off", ("on", "off")),  # Beneath an embedding snippet.
    "shortcuts": Option("on", ("on", "off")),
}
DEFAULTS: Settings = {key: option.default for key, option in OPTIONS.items()}


def check_choice(key: str, value: object) -> str:
    if key not in OPTIONS:
        raise GoFishError(f"there is no setting {quoted(key)}")
    values = OPTIONS[key].values
    if not isinstance(value, str) or value not in values:
        raise GoFishError(f"{key} cannot be {quoted(value)}; choose from {', '.join(values)}")
    return value


def read_settings(source: object) -> dict[str, str]:
    """The choices that differ from the defaults, or once did."""
    chosen = read_document(source, FORMAT, VERSION).get("chosen")
    if not isinstance(chosen, Mapping):
        raise GoFishError(f'"chosen" must map settings to values, not be {quoted(chosen)}')
    return {key: check_choice(key, value) for key, value in chosen.items()}


def settings_document(chosen: Settings) -> Json:
    return {"format": FORMAT, "version": VERSION, "chosen": dict(chosen)}
