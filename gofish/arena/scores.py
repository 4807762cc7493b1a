"""Scores with their intervals. The games of one deal are not independent; deals are."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import expm1, fsum, sqrt
from statistics import NormalDist, fmean

RISK = 0.05


@dataclass(frozen=True)
class Score:
    percent: float
    margin: float | None
    """Half the width of the interval; one deal has none."""

    def __str__(self) -> str:
        return f"{self.percent:.1f}" + ("" if self.margin is None else f" ±{self.margin:.1f}")

    @classmethod
    def of(cls, deals: Sequence[float], rivals: int = 1, risk: float = RISK) -> "Score":
        """From each deal's mean share of the win against so many rivals."""
        count, mean = len(deals), fmean(deals)
        if count < 2:
            return cls(100 * mean, None)
        variance = fsum([(each - mean) ** 2 for each in deals]) / (count - 1)
        least = 1 / (4 * count * rivals)  # Or a few equal deals would look like certainty.
        margin = _students_t(count - 1, risk) * sqrt(max(variance, least) / count)
        return cls(100 * mean, 100 * min(margin, 1))

    @property
    def interval(self) -> tuple[float, float]:
        margin = 100 if self.margin is None else self.margin
        return max(self.percent - margin, 0.0), min(self.percent + margin, 100.0)


def is_ahead(one: Sequence[float], other: Sequence[float], entrants: int) -> bool:
    """Compared deal by deal. The risk is shared among all the pairs of entrants (Bonferroni)."""
    leads = [mine - theirs for mine, theirs in zip(one, other, strict=True)]
    lead = Score.of(leads, entrants - 1, RISK / (entrants * (entrants - 1) / 2))
    return lead.margin is not None and lead.percent > lead.margin


def _students_t(freedom: int, risk: float) -> float:
    """Wallace's approximation (1959), which errs on the wide side."""
    normal = NormalDist().inv_cdf(1 - risk / 2)
    return sqrt(freedom * expm1(normal**2 / (freedom - 0.5)))
