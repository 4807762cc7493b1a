"""All that the shell can say without Python, in one language."""

from typing import TypedDict

from gofish.app.dealing.lineup import Lineup
from gofish.app.dealing.setup import Setup
from gofish.app.features.help.wording import Help, help_page
from gofish.app.screen import Screen, loading_screen
from gofish.decks.built_in import DECKS
from gofish.text.catalogue import ENGLISH
from gofish.text.languages import Languages
from tools.site.labels import labels
from tools.site.openings import OpeningScreen, differences, opening_screen
from tools.site.under_board import under_board

USUAL = Lineup.of(Setup())


class Texts(TypedDict):
    labels: dict[str, str]
    help: Help
    loading: Screen
    loading_looks: dict[str, dict[str, object]]
    """How `embed=1` and `children=1` each change its look."""
    opening: OpeningScreen
    under_board: str | None
    """As HTML. The English is in the page itself."""


def texts(language: str, translations: str) -> Texts:
    with Languages(translations).speaking(language):
        help_ = help_page(USUAL.rules, len(USUAL.seats), DECKS[Setup().cards])
        loading = loading_screen(language)
        return {
            "labels": labels(),
            "help": help_,
            "loading": loading,
            "loading_looks": {
                "embed": differences(loading["look"], loading_screen(language, embed=True)["look"]),
                "children": differences(
                    loading["look"], loading_screen(language, children=True)["look"]
                ),
            },
            "opening": opening_screen(language, translations),
            "under_board": None if language == ENGLISH else under_board(help_, USUAL.rules),
        }
