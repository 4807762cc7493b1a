"""Counts that are there for statistics: small in the suite, whole under `build.py soak tests`."""

import os

SOAKING = os.environ.get("GOFISH_SOAK") == "1"


def count(small, whole):
    return whole if SOAKING else small


def doubt(margin):
    """A small seeded sample must point the right way. Only the whole must do so beyond doubt."""
    return margin if SOAKING else 0
