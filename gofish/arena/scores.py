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


def compare(
    one: Sequence[float], other: Sequence[float], comparisons: int = 1, rivals: int = 1
) -> int:
    """1 if the first is clearly ahead deal by deal, -1 if the second is, and 0 if they are level.

    The risk is shared among so many comparisons (Bonferroni).
    """
    leads = [mine - theirs for mine, theirs in zip(one, other, strict=True)]
    lead = Score.of(leads, rivals, RISK / comparisons)
    if lead.margin is None or abs(lead.percent) <= lead.margin:
        return 0
    return 1 if lead.percent > 0 else -1


def against_even_share(deals: Sequence[float], players: int) -> int:
    return compare(deals, [1 / players] * len(deals))


def _students_t(freedom: int, risk: float) -> float:
    """Wallace's approximation (1959), which errs on the wide side."""
    normal = NormalDist().inv_cdf(1 - risk / 2)
    return sqrt(freedom * expm1(normal**2 / (freedom - 0.5)))
