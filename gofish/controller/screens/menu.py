"""The choices in the menu, with their labels."""

from collections.abc import Mapping

from gofish.bots import BOTS
from gofish.controller.settings import OPTIONS, Settings
from gofish.controller.setup import Setup
from gofish.controller.sitting import Sitting
from gofish.documents import Json
from gofish.rules import PRESETS

RULE_NOTES = {
    "classic": "An empty hand draws a new one. Play until every book is made.",
    "full": "An empty hand draws one card. Play until every book is made.",
    "short": "A quick game: it ends as soon as a hand or the pond is empty.",
    "pairs": "Two of a rank score. The easiest for small children.",
}
SPEED_NOTES = {"step": "The computer waits for a tap before each of its requests."}


def menu(settings: Settings, sitting: Sitting) -> Json:
    waiting = sitting.started and Setup.of(settings) != sitting.setup
    return {
        "game": game_fields(settings),
        "pending": "These choices apply from the next deal or restart." if waiting else None,
        "table": [
            radio_field(settings, "speed", "Speed", notes=SPEED_NOTES),
            radio_field(settings, "theme", "Theme"),
            radio_field(settings, "shortcuts", "Keyboard shortcuts"),
        ],
    }


def game_fields(settings: Settings) -> list[Json]:
    setup = Setup.of(settings)
    starters = {str(number): seat.name for number, seat in enumerate(setup.seats)}
    levels = {name: name.capitalize() for name in BOTS if name != "random"}
    thinking = {name: bot.thinking for name, bot in BOTS.items()}
    titles = {name: rules.title for name, rules in PRESETS.items()}
    return [
        radio_field(settings, "rules", "Rules", titles, RULE_NOTES),
        radio_field(settings, "opponent", "Computer", levels, thinking),
        radio_field({"first": str(setup.first)}, "first", "Who starts", starters),
    ]


def radio_field(
    settings: Settings,
    key: str,
    label: str,
    labels: Mapping[str, str] | None = None,
    notes: Mapping[str, str] | None = None,
) -> Json:
    value = settings[key]
    # A link can choose a value that the menu does not otherwise offer.
    values = [each for each in OPTIONS[key].values if not labels or each in labels or each == value]
    return {
        "key": key,
        "label": label,
        "value": value,
        "note": (notes or {}).get(value),
        "choices": [
            {"value": each, "label": (labels or {}).get(each, each.capitalize())} for each in values
        ],
    }
