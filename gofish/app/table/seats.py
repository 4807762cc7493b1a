"""The players round the pond: who they are, how they stand, and what they say."""

from typing import TypedDict

from gofish.app.table import prompts, wording
from gofish.app.table.moods import Mood, moods
from gofish.app.table.recap import Recap
from gofish.app.table.stage import has_stage
from gofish.app.table.table import Table
from gofish.app.table.talk import Bubble, SmallCard, bubbles, small_card
from gofish.decks.deck import Deck
from gofish.engine.story import Layout
from gofish.narration.names import how_it_plays, level_title


class SeatPlate(TypedDict):
    seat: int
    name: str
    avatar: str
    level: str | None
    manner: str | None
    """In a duel, how that level plays."""
    cards: int
    score: int
    label: str
    """Its cards and books in words."""
    mood: Mood
    on_turn: bool
    askable: bool
    chosen: bool
    """A request is about to go to it, or is going to it now."""
    says: Bubble | None
    asked: list[SmallCard]
    """Its requests since the viewer's last began, oldest first."""


def seat_plates(table: Table, layout: Layout, recap: Recap, deck: Deck) -> list[SeatPlate]:
    names, said, mood = table.names(deck), bubbles(table, deck), moods(table)
    on_turn, targets = prompts.seat_on_turn(table), table.targets
    chosen = table.asked.target if said and table.asked else table.target
    if table.needs_a_friend:
        chosen = None
    is_duel = len(table.seats) == 2
    return [
        {
            "seat": number,
            "name": names.seats[number],
            "avatar": seat.avatar,
            "level": level_title(seat.bot) if seat.bot else None,
            "manner": how_it_plays(seat.bot) if seat.bot and is_duel else None,
            "cards": layout.hand_sizes[number],
            "score": len(layout.books[number]),
            "label": wording.standing(layout, number, table.view.rules),
            "mood": mood[number],
            "on_turn": number == on_turn,
            "askable": number in targets,
            "chosen": number == chosen,
            "says": None if has_stage(table) else said.get(number),
            "asked": [small_card(each, table.viewer, deck) for each in recap.of_seat(number)],
        }
        for number, seat in enumerate(table.seats)
    ]
