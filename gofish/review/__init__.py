"""Goes back over a recorded game: each request judged, luck set apart, and fairness checked."""

from gofish.review.analysis import Review
from gofish.review.findings import Finding
from gofish.review.verdicts import Verdict

__all__ = ["Finding", "Review", "Verdict"]
