"""The player's choices: what there is to choose, and how choices are checked and stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from gofish.bots import BOTS
from gofish.cards import RANKS
from gofish.documents import Json, read_document
from gofish.errors import GoFishError, quoted
from gofish.rules import MAX_PLAYERS, MIN_PLAYERS, MIN_RANKS, PRESETS
from gofish.seats import AVATARS, check_name

FORMAT = "gofish-settings"
VERSION = 1

Settings = Mapping[str, str]

AUTO, PERSON = "auto", "person"
SEATS = range(MAX_PLAYERS)
SWITCH = ("on", "off")


@dataclass(frozen=True)
class Option:
    default: str
    values: tuple[str, ...]
    """Empty for a name, which is free text."""


def _numbers(numbers: Iterable[int]) -> tuple[str, ...]:
    return tuple(map(str, numbers))


OPTIONS = {
    "rules": Option("classic", tuple(PRESETS)),
    "players": Option("2", _numbers(range(MIN_PLAYERS, MAX_PLAYERS + 1))),
    "opponent": Option("memory", tuple(BOTS)),
    "first": Option("0", _numbers(SEATS)),
    "ranks": Option(str(len(RANKS)), _numbers(range(MIN_RANKS, len(RANKS) + 1))),
    "lucky_draw": Option("on", SWITCH),
    "turn_to_asked": Option("off", SWITCH),
    # AUTO is a person in seat 0, and the chosen opponent in any other.
    **{f"player-{seat}": Option(AUTO, (AUTO, PERSON, *BOTS)) for seat in SEATS},
    **{f"avatar-{seat}": Option(AUTO, (AUTO, *AVATARS)) for seat in SEATS},
    **{f"name-{seat}": Option("", ()) for seat in SEATS},
    "speed": Option("normal", ("step", "slow", "normal", "fast", "instant")),
    "cards": Option("classic", ("classic", "animals")),
    "theme": Option("auto", ("auto", "light", "dark")),
    "sound": Option("off", SWITCH),
    "voice": Option("off", SWITCH),
    "shortcuts": Option("on", SWITCH),
    "guide": Option("on", SWITCH),
    "link": Option("off", SWITCH),  # Beneath an embedding snippet.
}
DEFAULTS: Settings = {key: option.default for key, option in OPTIONS.items()}
PLAYER_KEYS = tuple(f"player-{seat}" for seat in SEATS)
HOUSE_KEYS = ("ranks", "lucky_draw", "turn_to_asked")
FOR_CHILDREN: Settings = {
    **{key: DEFAULTS[key] for key in ("players", "first", *HOUSE_KEYS, *PLAYER_KEYS)},
    **{f"{key}-{seat}": DEFAULTS[f"{key}-{seat}"] for key in ("name", "avatar") for seat in SEATS},
    "rules": "pairs",
    "ranks": "10",
    "opponent": "easy",
    "speed": "slow",
    "cards": "animals",
    "sound": "on",
    "voice": "on",
}


def check_choice(key: str, value: object) -> str:
    if key not in OPTIONS:
        raise GoFishError(f"there is no setting {quoted(key)}")
    values = OPTIONS[key].values
    if not values:
        return "" if value == "" else check_name(value).strip()
    if not isinstance(value, str) or value not in values:
        raise GoFishError(f"{key} cannot be {quoted(value)}; choose from {', '.join(values)}")
    return value


@dataclass(frozen=True)
class Choices:
    """What is remembered. The children's game lies over the rest and leaves it as it was."""

    chosen: Settings = field(default_factory=dict)
    children: Settings = field(default_factory=dict)

    @classmethod
    def read(cls, source: object) -> "Choices":
        fields = read_document(source, FORMAT, VERSION)
        return cls(_checked(fields.get("chosen")), _checked(fields.get("children", {})))

    def document(self) -> Json:
        layers = {"chosen": dict(self.chosen), "children": dict(self.children)}
        return {"format": FORMAT, "version": VERSION, **layers}

    @property
    def settings(self) -> Settings:
        return {**DEFAULTS, **self.chosen, **self.children}

    def choosing(self, key: str, value: str) -> "Choices":
        if key in self.children:
            return replace(self, children={**self.children, key: value})
        return replace(self, chosen={**self.chosen, key: value})


def _checked(chosen: object) -> Settings:
    if not isinstance(chosen, Mapping):
        raise GoFishError(f"settings must map names to values, not be {quoted(chosen)}")
    return {key: check_choice(key, value) for key, value in chosen.items()}
