"""The ladder, measured by the arena. Training shuffles by other means, so these deals are new."""

import os

from gofish.arena.arena_game import MatchTerms
from gofish.arena.entrants import Entrant
from gofish.arena.tournament import Tournament
from gofish.cli.guests import Limits
from gofish.cli.workers import play_tournament
from tools.bench import Figures

SEED = 2026
WORKERS = os.cpu_count() or 1
LIMITS = Limits(seconds=60, megabytes=1000)
# Rules, seats, deals, and each bot with the rivals that it meets.
MATCHES = [
    ("full", 2, 10_000, {"expert": "random casual memory sharp", "easy": "random"}),
    ("classic", 2, 10_000, {"expert": "memory"}),
    ("short", 2, 10_000, {"expert": "memory"}),
    (
        "full",
        2,
        2000,
        {"casual": "random", "memory": "random casual", "sharp": "random casual memory"},
    ),
    ("full", 2, 2000, {"friendly": "random casual", "memory": "friendly"}),
    *(
        ("classic", seats, 1200 // seats, {"casual": "easy", "friendly": "casual memory"})
        for seats in (4, 6)
    ),
    ("pairs", 2, 4000, {"expert": "memory sharp"}),
    *(("classic", seats, 2400 // seats, {"expert": "memory sharp"}) for seats in range(3, 7)),
    *(("pairs", seats, 6000 // seats, {"expert": "sharp"}) for seats in (3, 4, 6)),
]


def report() -> Figures:
    for rules, seats, deals, meetings in MATCHES:
        pairs = [(bot, rival) for bot, rivals in meetings.items() for rival in rivals.split()]
        entrants = [(Entrant.named(bot), Entrant.named(rival)) for bot, rival in pairs]
        tournament = Tournament(entrants, MatchTerms(rules, seats, SEED), deals, workers=WORKERS)
        scores = play_tournament(tournament, WORKERS, LIMITS).scores
        for pair in pairs:
            yield f"{rules}, {seats} seats, {deals:,} deals: {' against '.join(pair)}", scores[pair]
