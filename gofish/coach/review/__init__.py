"""Goes back over a recorded game: each request judged, luck set apart, and fairness checked."""

from gofish.coach.review.analysis import Review
from gofish.coach.review.findings import Finding
from gofish.coach.review.verdicts import Verdict

__all__ = ["Finding", "Review", "Verdict"]
