"""The questions that the page may put. Each holds all that a yes needs."""

from dataclasses import dataclass

from gofish.storage.backup import Backup
from gofish.storage.saved_game import SavedGame
from gofish.words.questions import BotTrouble, Reason


@dataclass(frozen=True)
class ReplaceGame:
    reason: Reason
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
    backup: Backup


@dataclass(frozen=True)
class DeleteCopy:
    key: str


Question = ReplaceGame | UseStandIn | ResetStatistics | ImportBackup | DeleteCopy
