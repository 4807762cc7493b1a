"""All that the shell can say without Python, in one language."""

from typing import TypedDict

from gofish.controller.screens import Screen, loading_screen
from gofish.dealing.options import DEFAULTS
from gofish.dealing.setup import Setup
from gofish.words.decks import DECKS
from gofish.words.help import Help, help_page
from gofish.words.labels import labels
from gofish.words.languages import ENGLISH, Languages
from tools.site.openings import OpeningScreen, opening_screen
from tools.site.under_board import under_board

USUAL = Setup.of(DEFAULTS)


class Texts(TypedDict):
    labels: dict[str, str]
    help: Help
    loading: Screen
    opening: OpeningScreen
    under_board: str | None
    """As HTML. The English is in the page itself."""


def texts(language: str, translations: str) -> Texts:
    with Languages(translations).speaking(language):
        help_ = help_page(USUAL.rules, len(USUAL.seats), DECKS[DEFAULTS["cards"]])
        return {
            "labels": labels(),
            "help": help_,
            "loading": loading_screen(language),
            "opening": opening_screen(language, translations),
            "under_board": None if language == ENGLISH else under_board(help_, USUAL.rules),
        }
