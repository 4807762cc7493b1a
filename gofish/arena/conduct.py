"""All that went wrong with one bot in a tournament."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gofish.arena.faults import Fault

MOST_STOPS = 10
"""A bot that has to be stopped so often is withdrawn, or one that hangs could take hours."""
KEPT_FAULTS = 3

When = list[int]
"""Orders games by deal, and then by nothing that a name or the order of entry could change."""


@dataclass
class Conduct:
    forfeited_to: dict[str, int] = field(default_factory=dict)
    """How many games, by rival."""
    stops: int = 0
    withdrawn: bool = False
    printed: str = ""
    load_fault: Fault | None = None
    earliest: list[tuple[When, Fault]] = field(default_factory=list)
    """For each of its first few problems."""

    @property
    def is_out(self) -> bool:
        return self.withdrawn or bool(self.load_fault)

    @property
    def faults(self) -> list[Fault]:
        return [self.load_fault] if self.load_fault else [fault for _, fault in self.earliest]

    def note(self, faults: Iterable[tuple[When, Fault]]) -> None:
        by_problem: dict[tuple[str, str], tuple[When, Fault]] = {}
        for when, fault in sorted([*self.earliest, *faults], key=lambda each: each[0]):
            by_problem.setdefault((fault.kind, fault.detail), (when, fault))
        self.earliest = [*by_problem.values()][:KEPT_FAULTS]

    def forfeit(self, rival: str, games: int = 1) -> None:
        self.forfeited_to[rival] = self.forfeited_to.get(rival, 0) + games

    def add(self, other: "Conduct") -> None:
        for rival, games in other.forfeited_to.items():
            self.forfeit(rival, games)
        self.stops += other.stops
        self.printed = self.printed or other.printed
        self.load_fault = self.load_fault or other.load_fault
        self.note(other.earliest)
