"""The questions that the page may put. Each holds all that a yes needs."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypedDict

from gofish.app.storage.saved_game import SavedGame

if TYPE_CHECKING:
    from gofish.app.storage.backup import Backup

Occasion = Literal["new", "restart", "link", "daily", "words", "practice", "lesson", "workshop"]
"""Why another game is coming to the table."""

BotTrouble = Literal["not_loaded", "illegal", "failed"]


@dataclass(frozen=True)
class ReplaceGame:
    occasion: Occasion
    game: SavedGame


@dataclass(frozen=True)
class UseStandIn:
    trouble: BotTrouble
    cause: str = ""


@dataclass(frozen=True)
class ResetStatistics:
    pass


@dataclass(frozen=True)
class ImportBackup:
    backup: "Backup"


@dataclass(frozen=True)
class DeleteCopy:
    key: str


@dataclass(frozen=True)
class DeleteDeck:
    id: str
    name: str


Question = ReplaceGame | UseStandIn | ResetStatistics | ImportBackup | DeleteCopy | DeleteDeck


class Wording(TypedDict):
    title: str
    text: str
    yes: str
    no: str
