"""Reads the page's address parameters: the one place where they are checked."""

from dataclasses import dataclass, field

from gofish.chance import MAX_SEED
from gofish.controller.settings import Settings, check_choice
from gofish.controller.sitting import Sitting
from gofish.errors import GoFishError, quoted

DEAL_PARAMETERS = ("seed", "rules", "players", "opponent", "first")
SETTING_PARAMETERS = (*DEAL_PARAMETERS, "speed", "theme")


@dataclass
class Link:
    """What an address asks for. It holds for this visit and is not remembered."""

    settings: dict[str, str] = field(default_factory=dict)
    seed: int | None = None
    problems: list[str] = field(default_factory=list)
    _spent: list[str] = field(default_factory=list)

    def spend(self, *parameters: str) -> None:
        """The player has moved on from these parameters, so a reload must too."""
        self._spent += parameters
        for key in parameters:
            self.settings.pop(key, None)
        if "seed" in parameters:
            self.seed = None

    def take_spent(self) -> list[str]:
        spent, self._spent = self._spent, []
        return spent

    def describes(self, sitting: Sitting) -> bool:
        """Whether this could be the link that the game was dealt from."""
        game = sitting.game
        facts = {
            "rules": {game.rules.name},
            "players": {str(game.players)},
            "first": {str(game.first)},
            "opponent": {seat.bot for seat in sitting.seats if seat.bot},
        }
        named = [facts[key] == {value} for key, value in self.settings.items() if key in facts]
        return all(named) and self.seed in (None, game.seed)


def read_link(parameters: list[tuple[str, str]], settings: Settings) -> Link:
    """A bad value is left out and noted. Parameters that are not ours are ignored."""
    link = Link()
    for key, typed in dict(parameters).items():
        value = typed.strip().lower()
        try:
            if key == "seed":
                link.seed = _read_seed(value)
            elif key == "embed" and typed not in ("0", "1"):  # The page lays itself out.
                raise GoFishError(f"embed cannot be {quoted(typed)}; choose from 0, 1")
            elif key in SETTING_PARAMETERS:
                link.settings[key] = check_choice(key, value)
        except GoFishError as error:
            link.problems.append(str(error))
    players = int(link.settings.get("players", settings["players"]))
    if int(link.settings.get("first", 0)) >= players:
        first = link.settings.pop("first")
        link.problems.append(f"first cannot be {first} at a table of {players}")
    return link


def _read_seed(value: str) -> int:
    if value.isascii() and value.isdigit() and len(value) <= 20 and int(value) <= MAX_SEED:
        return int(value)
    raise GoFishError(f"seed must be a whole number from 0 to {MAX_SEED}, not {quoted(value)}")
