"""What a player has chosen for themselves. The children's screen has preferences of its own."""

from dataclasses import dataclass, replace
from typing import Literal

from gofish.app.dealing.options import AUTO, SWITCH, Option, Options, TextOption, named, or_auto
from gofish.app.dealing.setup import Identity, Setup, read_name
from gofish.bots import BOTS
from gofish.engine.errors import short_text
from gofish.engine.seats import ALL_AVATARS
from gofish.narration.names import AVATAR_NAMES

Speed = Literal["step", "slow", "normal", "fast", "instant"]
Theme = Literal["auto", "light", "dark"]
SPEEDS: dict[str, Speed] = {
    "step": "step",
    "slow": "slow",
    "normal": "normal",
    "fast": "fast",
    "instant": "instant",
}
THEMES: dict[str, Theme] = {"auto": "auto", "light": "light", "dark": "dark"}


@dataclass(frozen=True)
class Settings:
    """How any game is shown and played."""

    speed: Speed = "normal"
    hands_on: bool = False
    theme: Theme = "auto"
    lang: str = AUTO
    """Any code is kept, as another release may have more languages."""
    sound: bool = False
    voice: bool = False
    shortcuts: bool = True
    guide: bool = True


@dataclass(frozen=True)
class Preferences:
    player: Identity = Identity()
    settings: Settings = Settings()
    setup: Setup = Setup()
    """That of the usual game."""
    daily_level: str | None = None


CHILDRENS_SETUP = Setup(rules="pairs", opponent="easy", ranks=10, hand=5, cards="animals").naming(
    1, Identity(AVATAR_NAMES["panda"], "panda")
)


def childrens_defaults(parents: Settings) -> Preferences:
    """In what concerns the page rather than the game, a child starts from the parent's choices."""
    settings = replace(parents, speed="slow", hands_on=True, sound=True, voice=True)
    return Preferences(settings=settings, setup=CHILDRENS_SETUP)


def read_language(text: object) -> str:
    return short_text(text, "lang")


SPEED = Option[Settings, Speed](
    "speed", SPEEDS, lambda s: s.speed, lambda s, v: replace(s, speed=v)
)
HANDS_ON = Option[Settings, bool](
    "hands_on", SWITCH, lambda s: s.hands_on, lambda s, v: replace(s, hands_on=v)
)
THEME = Option[Settings, Theme](
    "theme", THEMES, lambda s: s.theme, lambda s, v: replace(s, theme=v)
)
LANGUAGE = TextOption[Settings, str](
    "lang", read_language, str, lambda s: s.lang, lambda s, v: replace(s, lang=v)
)
SOUND = Option[Settings, bool]("sound", SWITCH, lambda s: s.sound, lambda s, v: replace(s, sound=v))
VOICE = Option[Settings, bool]("voice", SWITCH, lambda s: s.voice, lambda s, v: replace(s, voice=v))
SHORTCUTS = Option[Settings, bool](
    "shortcuts", SWITCH, lambda s: s.shortcuts, lambda s, v: replace(s, shortcuts=v)
)
GUIDE = Option[Settings, bool]("guide", SWITCH, lambda s: s.guide, lambda s, v: replace(s, guide=v))
SETTINGS = Options[Settings](SPEED, HANDS_ON, THEME, LANGUAGE, SOUND, VOICE, SHORTCUTS, GUIDE)

PERSONAL = Options[Preferences](
    TextOption[Preferences, str](
        "name",
        read_name,
        str,
        lambda p: p.player.name,
        lambda p, v: replace(p, player=p.player._replace(name=v)),
    ),
    Option[Preferences, str | None](
        "avatar",
        or_auto(named(ALL_AVATARS)),
        lambda p: p.player.avatar,
        lambda p, v: replace(p, player=p.player._replace(avatar=v)),
    ),
    Option[Preferences, str | None](
        "daily_level",
        or_auto(named(BOTS)),
        lambda p: p.daily_level,
        lambda p, v: replace(p, daily_level=v),
    ),
)
"""The preferences that are neither settings nor part of the set-up."""
