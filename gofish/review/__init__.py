"""Goes back over a recorded game: each request judged, luck set apart, and fairness checked."""

from gofish.review.findings import Finding, Verdict
from gofish.review.whole import Review

__all__ = ["Finding", "Review", "Verdict"]
