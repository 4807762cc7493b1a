"""The benchmark's solver restates the rules, so it is held against the engine."""

from collections import Counter, defaultdict
from itertools import permutations

import pytest

from gofish import Game, replay
from gofish.bots.knowledge import Belief
from gofish.engine.cards import RANKS
from tests.tables import positions
from tools.bench.endgame import LAST_CARDS, chance_to_win, possible_tables


def splits(game):
    mine, theirs = game.view(game.turn), game.view(1 - game.turn)
    pond = Counter(card[:-1] for card in game.record()["deck"][52 - mine.pond_size :])
    return [(mine.copies(rank), theirs.copies(rank), pond[rank]) for rank in RANKS]


def with_every_pond(game):
    record, dealt = game.record(), 52 - game.view(0).pond_size
    top, pond = record["deck"][:dealt], record["deck"][dealt:]
    return [replay({**record, "seed": None, "deck": [*top, *each]}) for each in permutations(pond)]


def wins(games):
    """How many of these games seat 0 wins with best play. They differ in their ponds alone."""
    game = games[0]
    if game.over:
        return len(games) * (0 in game.winners)
    counts = []
    for request in game.view(game.turn).legal:
        by_hands = defaultdict(list)
        for each in games:
            later = each.after(request)
            by_hands[later.view(0).hand, later.view(1).hand, later.scores, later.turn].append(later)
        counts.append(sum(map(wins, by_hands.values())))
    return min(counts) if game.turn else max(counts)


def test_the_solver_agrees_with_a_search_of_the_engine():
    found = set()
    for deal in range(300):
        game = Game(seed=deal)
        for view in positions(game, "memory", deal):
            lead = game.scores[game.turn] - game.scores[1 - game.turn]
            if view.pond_size <= 4 and sum(game.scores) >= 10 and abs(lead) < 3:
                games = with_every_pond(game)
                share = wins(games) / len(games)
                chance = 1 - share if game.turn else share
                assert chance_to_win(splits(game), lead) == pytest.approx(chance), deal
                found.add(chance)
    assert len(found) > 5


@pytest.mark.parametrize("deal", range(10))
def test_the_real_table_is_among_those_that_it_weighs(deal):
    game = Game(seed=deal)
    weights = [
        sum(weight for table, weight in possible_tables(Belief(view)) if table == splits(game))
        for view in positions(game, "sharp", deal)
        if 0 < view.pond_size <= LAST_CARDS
    ]
    assert min(weights) > 0
