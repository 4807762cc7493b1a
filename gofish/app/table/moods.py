"""How each character looks. Only public events come into it, so no face gives a card away."""

from typing import Literal

from gofish.app.table.table import Table
from gofish.engine.events import Asked, Booked, Denied, Drew, Gave, Showed

Mood = Literal["calm", "asking", "teasing", "glad", "glum", "proud"]


def moods(table: Table) -> list[Mood]:
    """By seat."""
    seats, game = range(len(table.seats)), table.saved.game
    if table.phase == "over":
        losing: Mood = "glad" if table.for_children else "glum"
        return ["proud" if seat in game.winners else losing for seat in seats]
    found: dict[int, Mood] = {}
    for moment in table.moments:
        match moment.event:
            case Asked(seat):
                found[seat] = "asking"
            case Denied(seat):
                found = {seat: "teasing"}
            case Gave(seat, to):
                found = {seat: "calm" if table.for_children else "glum", to: "glad"}
            case Drew():
                found = {}
            case Showed(seat):
                found = {seat: "glad"}
            case Booked(seat):
                found[seat] = "proud"
    return [found.get(seat, "calm") for seat in seats]
