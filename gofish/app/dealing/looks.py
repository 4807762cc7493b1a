"""A look: how a link or an address asks for the table to be shown."""

from dataclasses import replace
from typing import NamedTuple

from gofish.app.dealing.options import SWITCH, Option, Options, TextOption, named
from gofish.app.dealing.preferences import SPEEDS, THEMES, Settings, Speed, Theme, read_language
from gofish.decks.built_in import DECKS


class Look(NamedTuple):
    """None leaves the player's own choice."""

    speed: Speed | None = None
    hands_on: bool | None = None
    cards: str | None = None
    theme: Theme | None = None
    lang: str | None = None
    voice: bool | None = None

    def over(self, settings: Settings) -> Settings:
        return replace(
            settings,
            speed=self.speed or settings.speed,
            hands_on=settings.hands_on if self.hands_on is None else self.hands_on,
            theme=self.theme or settings.theme,
            lang=self.lang or settings.lang,
            voice=settings.voice if self.voice is None else self.voice,
        )

    def filled_from(self, other: "Look") -> "Look":
        pairs = zip(self, other, strict=True)
        return Look._make(theirs if ours is None else ours for ours, theirs in pairs)

    @property
    def of_the_page(self) -> "Look":
        """The part that suits a child and a grown-up alike."""
        return Look(theme=self.theme, lang=self.lang)

    def without(self, key: str) -> "Look":
        return LOOK[key].put(self, None) if key in LOOK else self

    def parameters(self) -> dict[str, str]:
        return LOOK.changes(Look(), self)


LOOK = Options[Look](
    Option[Look, Speed | None](
        "speed", SPEEDS, lambda k: k.speed, lambda k, v: k._replace(speed=v)
    ),
    Option[Look, bool | None](
        "hands_on", SWITCH, lambda k: k.hands_on, lambda k, v: k._replace(hands_on=v)
    ),
    Option[Look, bool | None]("voice", SWITCH, lambda k: k.voice, lambda k, v: k._replace(voice=v)),
    Option[Look, str | None](
        "cards", named(DECKS), lambda k: k.cards, lambda k, v: k._replace(cards=v)
    ),
    Option[Look, Theme | None](
        "theme", THEMES, lambda k: k.theme, lambda k, v: k._replace(theme=v)
    ),
    TextOption[Look, str | None](
        "lang", read_language, str, lambda k: k.lang, lambda k, v: k._replace(lang=v)
    ),
)
