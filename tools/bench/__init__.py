"""The benchmarks. Each section's `report` yields figures: a description and its value."""

from collections.abc import Iterator

Figures = Iterator[tuple[str, object]]
