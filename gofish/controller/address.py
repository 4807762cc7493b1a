"""The page's address parameters: the one place where they are read and written."""

from dataclasses import dataclass, field
from urllib.parse import urlencode

from gofish.bots import BOTS
from gofish.controller.settings import DEFAULTS, HOUSE_KEYS, PLAYER_KEYS, Settings, check_choice
from gofish.controller.setup import has_a_pond
from gofish.controller.sitting import Sitting
from gofish.errors import GoFishError, quoted
from gofish.shuffle import MAX_SEED

TABLE_PARAMETERS = ("rules", "players", "opponent", "first", *HOUSE_KEYS)
DEAL_PARAMETERS = ("seed", *TABLE_PARAMETERS)
LOOK_PARAMETERS = ("speed", "cards", "theme")


@dataclass
class Link:
    """What an address asks for. It holds for this visit and is not remembered."""

    named: dict[str, str] = field(default_factory=dict)
    seed: int | None = None
    daily: bool = False
    workshop: bool = False
    problems: list[str] = field(default_factory=list)
    _spent: list[str] = field(default_factory=list)

    @property
    def settings(self) -> Settings:
        """A deal number must give everyone the same cards, whatever table they last chose."""
        usual: tuple[str, ...] = ()
        if self.daily:
            usual = ("rules", "first", "players", *HOUSE_KEYS, *PLAYER_KEYS)
        elif self.seed is not None:
            usual = ("players", *HOUSE_KEYS, *PLAYER_KEYS)
        elif "opponent" in self.named:
            usual = PLAYER_KEYS
        return {key: DEFAULTS[key] for key in usual} | self.named

    def spend(self, *parameters: str) -> None:
        """The player has moved on from these parameters, so a reload must too."""
        self._spent += parameters
        for key in parameters:
            self.named.pop(key, None)
        if "seed" in parameters:
            self.seed, self.daily = None, False

    def take_spent(self) -> list[str]:
        spent, self._spent = self._spent, []
        return spent

    def describes(self, sitting: Sitting) -> bool:
        """Whether this could be the link that the game was dealt from."""
        facts = table_parameters(sitting)
        agreed = all(facts.get(key, value) == value for key, value in self.named.items())
        return agreed and self.seed in (None, sitting.game.seed)


def table_parameters(sitting: Sitting) -> dict[str, str]:
    game, rules = sitting.game, sitting.game.rules
    levels = [seat.bot for seat in sitting.seats if seat.bot]
    return {
        "rules": rules.name,
        "players": str(game.players),
        "opponent": levels[0] if levels else "",
        "first": str(game.first),
        "ranks": str(rules.ranks),
        "lucky_draw": "on" if rules.lucky_draw else "off",
        "turn_to_asked": "on" if rules.turn_to_asked else "off",
    }


def link_to(address: str, sitting: Sitting) -> str | None:
    """A link that deals this game's cards under its rules, if the deal has a number."""
    if sitting.game.seed is None:
        return None
    facts = table_parameters(sitting)
    if facts["opponent"] not in BOTS:
        del facts["opponent"]
    needed = {k: v for k, v in facts.items() if k not in HOUSE_KEYS or v != DEFAULTS[k]}
    return f"{address}?{urlencode({'seed': sitting.game.seed, **needed})}"


def read_link(parameters: list[tuple[str, str]], remembered: Settings) -> Link:
    """A bad value is left out and noted. Parameters that are not ours are ignored."""
    link = Link()
    for key, typed in dict(parameters).items():
        value = typed.strip().lower()
        try:
            if key == "seed":
                link.seed = _read_seed(value)
            elif key in ("embed", "workshop") and typed not in ("0", "1"):
                raise GoFishError(f"{key} cannot be {quoted(typed)}; choose from 0, 1")
            elif key == "workshop":
                link.workshop = typed == "1"
            elif key in (*TABLE_PARAMETERS, *LOOK_PARAMETERS):
                link.named[key] = check_choice(key, value)
        except GoFishError as error:
            link.problems.append(f"Its {error}")
    settings = {**remembered, **link.settings}
    table = f"at a table of {settings['players']}"
    if int(link.named.get("first", 0)) >= int(settings["players"]):
        link.problems.append(f"Its first cannot be {link.named.pop('first')} {table}")
    if "ranks" in link.named and not has_a_pond(settings):
        link.problems.append(f"Its ranks cannot be {link.named.pop('ranks')} {table}")
    return link


def _read_seed(value: str) -> int:
    if value.isascii() and value.isdigit() and len(value) <= 20 and int(value) <= MAX_SEED:
        return int(value)
    raise GoFishError(f"seed must be a whole number from 0 to {MAX_SEED}, not {quoted(value)}")
