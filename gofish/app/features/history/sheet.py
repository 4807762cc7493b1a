"""The list of past games."""

from typing import Literal, TypedDict

from gofish.app.features.history import wording
from gofish.app.state import State
from gofish.app.storage.history import Entry
from gofish.engine.cards import RANKS
from gofish.engine.documents import MEGABYTE
from gofish.narration.names import Names


class PastGame(TypedDict):
    id: str
    date: int
    result: str
    table: str


class HistorySheet(TypedDict):
    name: Literal["history"]
    games: list[PastGame]
    limit: int
    """The largest record that may be opened, in bytes."""
    report: str | None


def history_sheet(state: State) -> HistorySheet:
    games = [_past_game(each) for each in state.profile.history.games]
    return {"name": "history", "games": games, "limit": MEGABYTE, "report": state.report_text}


def _past_game(entry: Entry) -> PastGame:
    players = entry.players
    people = [seat for seat, player in enumerate(players) if player.bot is None]
    names = Names.of([player.name for player in players], people[0] if len(people) == 1 else None)
    levels = [player.bot for player in players if player.bot]
    house = entry.record.get("house")  # Checked only when the record is replayed.
    ranks = house.get("ranks", len(RANKS)) if isinstance(house, dict) else len(RANKS)
    return {
        "id": entry.id,
        "date": entry.date,
        "result": wording.past_result([player.score for player in players], names),
        "table": wording.past_table(entry.rules, ranks, len(players), levels),
    }
