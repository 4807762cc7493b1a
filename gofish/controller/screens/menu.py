"""The menu, and the set-up that it leads to."""

from gofish.bots import BOTS
from gofish.controller.screens.fields import field
from gofish.controller.settings import PERSON, Settings
from gofish.controller.setup import Setup
from gofish.controller.visit import Visit
from gofish.documents import Json
from gofish.rules import PRESETS
from gofish.seats import AVATARS

RULE_NOTES = {
    "classic": "An empty hand draws a new one. Play until every book is made.",
    "full": "An empty hand draws one card. Play until every book is made.",
    "short": "A quick game: it ends as soon as a hand or the pond is empty.",
    "pairs": "Two matching cards score. The easiest for small children.",
}
LEVELS = {name: name.capitalize() for name in BOTS if name != "random"}
STEP_NOTE = "The computer waits for a tap before each of its requests."


def menu(visit: Visit) -> Json:
    settings = visit.settings
    opponent = opponent_field(settings) | ({"value": "", "note": None} if visit.guest_runs else {})
    return {
        "forChildren": bool(visit.keeper.choices.children),
        "game": [rules_field(settings), opponent, _first_field(settings)],
        "pending": _pending(visit),
        "table": [
            field(
                settings, "speed", "Speed", note=STEP_NOTE if settings["speed"] == "step" else None
            ),
            field(settings, "cards", "Cards"),
            field(settings, "theme", "Theme"),
        ],
        "switches": [
            field(settings, "sound", "Sounds"),
            field(settings, "voice", "Say requests aloud"),
            field(settings, "shortcuts", "Keyboard shortcuts"),
            field(settings, "guide", "Beginner's guide"),
        ],
    }


def setup_sheet(visit: Visit) -> Json:
    settings, setup = visit.settings, Setup.of(visit.settings)
    kind, ranks = visit.table.names.kind, setup.rules.ranks
    again = f"Drawing the {kind} you asked for gives you another turn."
    pond = "The deal must leave some cards for the pond, so a large table needs a large deck."
    passing = {"off": "The next player", "on": "The player asked"}
    return {
        "players": field(settings, "players", "Players"),
        "seats": [_seat(settings, setup, number) for number in range(len(setup.seats))],
        "first": _first_field(settings),
        "house": [
            field(settings, "ranks", f"{kind.capitalize()}s in the deck", None, pond, str(ranks)),
            field(settings, "lucky_draw", "Lucky draw", note=again),
            field(settings, "turn_to_asked", "After a miss, the turn goes to", passing),
        ],
        "pending": _pending(visit),
    }


def rules_field(settings: Settings) -> Json:
    titles = {name: rules.title for name, rules in PRESETS.items()}
    return field(settings, "rules", "Rules", titles, RULE_NOTES[settings["rules"]])


def opponent_field(settings: Settings) -> Json:
    levels = {seat.bot for seat in Setup.of(settings).seats if seat.bot} or {settings["opponent"]}
    if len(levels) > 1:
        note = "The computers differ. Choosing here sets them all."
        return field(settings, "opponent", "Computer", LEVELS, note, value="")
    (level,) = levels
    return field(settings, "opponent", "Computer", LEVELS, BOTS[level].thinking, level)


def _first_field(settings: Settings) -> Json:
    setup = Setup.of(settings)
    starters = {str(number): seat.name for number, seat in enumerate(setup.seats)}
    return field(settings, "first", "Who starts", starters, value=str(setup.first))


def _seat(settings: Settings, setup: Setup, number: int) -> Json:
    seat = setup.seats[number]
    taken = {each.avatar for each in setup.seats}
    free = {each: each.capitalize() for each in AVATARS if each not in taken}
    kinds = {PERSON: "Person", **{name: f"{level} computer" for name, level in LEVELS.items()}}
    return {
        "label": f"Player {number + 1}",
        "name": {"key": f"name-{number}", "value": settings[f"name-{number}"], "usual": seat.name},
        "avatar": field(settings, f"avatar-{number}", "Avatar", free, value=seat.avatar),
        "player": field(settings, f"player-{number}", "Played by", kinds, value=seat.bot or PERSON),
    }


def _pending(visit: Visit) -> str | None:
    sitting, setup = visit.table.sitting, visit.setup
    waiting = sitting.started and setup != sitting.setup
    guest = visit.guest_runs and "You are playing your workshop bot. Choose a computer to leave it."
    notes = [guest, setup.warning, waiting and "These choices apply from the next deal or restart."]
    return " ".join(note for note in notes if note) or None
