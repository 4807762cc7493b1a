"""Luck that no name or order can move, and intervals that hold."""

import random
from collections import defaultdict
from itertools import combinations

import pytest

from gofish.arena import wording
from gofish.arena.conduct import Conduct
from gofish.arena.results import rank
from gofish.arena.scores import Score
from tests.helpers.arena import BY_CHANCE, tournament, written
from tests.helpers.counts import count

SHORT = {"rules": "pairs", "house": {"ranks": 6, "hand": 3}}
LOWEST = "def choose(view): return view.legal[len(view.events) % len(view.legal)]"
# Prints its first random number of each game, and the hand that it had.
TELLER = """
import random
class Bot:
    def __init__(self): self.number = None
    def choose(self, view):
        if self.number is None:
            self.number = random.random()
            open(%r, "a").write(f"{self.number} {view.seat} {view.drawn[:3]}\\n")
        return random.choice(view.legal)
"""


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3])
def test_neither_names_nor_order_nor_the_size_of_jobs_changes_a_score(players):
    one = [written("a", BY_CHANCE), written("b", LOWEST), "easy", "random"]
    other = ["random", written("y", LOWEST), "easy", written("z", BY_CHANCE.replace("\n", "\r\n"))]
    first = tournament(*one, deals=6, players=players).scores
    second = tournament(*other, deals=6, hosts=2, workers=3, players=players).scores
    old = {"y": "b", "z": "a"}
    assert {(old.get(a, a), old.get(b, b)): score for (a, b), score in second.items()} == first
    assert len(set(first.values())) > 4


def test_pairings_share_deals_but_every_seat_of_every_game_has_its_own_luck(tmp_path):
    code = TELLER % str(tmp_path / "told")
    tournament(*(written(name, code) for name in "abc"), deals=2, players=3)
    told = [line.split(" ", 1) for line in (tmp_path / "told").read_text().splitlines()]
    assert len({number for number, _ in told}) == len(told) == 6 * 2 * 3 * 3
    assert len({hand for _, hand in told}) == 2 * 3


@pytest.mark.slow
def test_over_many_seeds_copies_of_one_bot_are_level_and_their_intervals_hold():
    seeds, covered, split, means = count(40, 120), [], 0, defaultdict(float)
    for seed in range(seeds):
        standings = tournament(*["random"] * 4, deals=20, seed=seed, **SHORT).standings
        split += any(each.places != (1, 4) for each in standings)
        for each in standings:
            covered.append(abs(each.score.percent - 50) <= each.score.margin)
            means[each.name] += each.score.percent / seeds
    assert count(0.9, 0.93) <= sum(covered) / len(covered) <= 0.99
    assert split <= count(5, 11)  # With one in twenty split, there are more once in fifty tries.
    assert all(abs(mean - 50) < count(2.1, 1.2) for mean in means.values())


@pytest.mark.slow
def test_a_large_class_of_equals_is_seldom_split():
    luck, split = random.Random(1), 0
    for _ in range(60):
        shares = {}
        for one, other in combinations(range(25), 2):
            shares[one, other] = luck.choices([0, 0.5, 0.5, 1], k=30)
            shares[other, one] = [1 - share for share in shares[one, other]]
        split += any(each.places != (1, 25) for each in rank(shares, defaultdict(Conduct)))
    assert split <= 3


@pytest.mark.slow
def test_a_better_bot_is_told_apart_and_equals_share_their_places():
    results = tournament("easy", "memory", "easy", deals=100, house={"ranks": 9})
    assert [(each.place, len(each.level_with)) for each in results.standings] == [
        ("1", 0),
        *[("2\N{EN DASH}3", 1)] * 2,
    ]
    assert wording.headline(results) == "memory wins."


def test_the_interval_is_over_deals():
    score = Score.of([0, 0.5, 1, 0.5] * 2500)
    assert (score.percent, round(score.margin, 2)) == (50, 0.69)
    assert round(Score.of([0, 1] * 5).margin, 1) == 37.8  # Student's t gives 37.7.
