"""The questions that the page may put. Each holds all that a yes needs."""

from dataclasses import dataclass

from gofish.app.features.backup.wording import BotTrouble, Reason
from gofish.app.storage.backup import Backup
from gofish.app.storage.saved_game import SavedGame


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
