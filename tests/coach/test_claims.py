"""Every claim of the hint, the notebook and the review, held against the real cards."""

import random
from collections import Counter
from typing import get_args

import pytest

from gofish import Game, GoFishError, make_bot
from gofish.bots import BOTS
from gofish.coach import claims, hindsight
from gofish.coach.review import Review
from gofish.decks.built_in import DECKS
from gofish.decks.word_deck import WordDeck
from gofish.decks.words import Words, from_link
from gofish.engine.rules import PRESETS
from gofish.engine.seats import Seat
from tests.helpers.claims import check
from tests.helpers.counts import count
from tools.bench.playing_on import share_of_win

POSITIONS = count(100, 5000)  # For each rule set.
WORDS = from_link("ant,bee,cod|fish,doe,eel,fly,gnu,hen,ibis,jay,koi,lark,mole")
ALL_DECKS = [*DECKS.values(), WordDeck.of(Words(WORDS))]
# Between them these games make every kind of claim but `Backfired`, which has its own test.
RARE_CASES = [
    *(("classic", n) for n in (3, 16)),
    *(("short", n) for n in (3, 14, 16, 25)),
    *(("pairs", n) for n in (8, 35, 38)),
]


def a_game(rules, number, **more):
    """Its table, house rules, deck and players change with the number."""
    chance, players = random.Random(f"{rules}{number}"), (2, 3, 2, 4, 2, 5, 6)[number % 7]
    while True:
        house = {
            "ranks": chance.choice([13, chance.randint(6, 12)]),
            "hand": chance.choice([None, chance.randint(3, 9)]),
            "lucky_draw": chance.random() < 0.7,
            "turn_to_asked": chance.random() < 0.3,
        }
        try:
            game = Game(rules, players, chance.randrange(players), number, house=house | more)
            break
        except GoFishError:  # It leaves no pond.
            continue
    levels = [chance.choice(list(BOTS)) for _ in range(players)]
    bots = [make_bot(level, seat) for seat, level in enumerate(levels)]
    while not game.over:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    seats = [
        Seat(f"Bot {seat}", "robot", level, seat, BOTS[level].edition)
        if seat and chance.random() < 0.5
        else Seat(f"Person {seat}", "frog")
        for seat, level in enumerate(levels)
    ]
    return Review(game, seats, ALL_DECKS[number % len(ALL_DECKS)])


def checked(rules, positions, **house):
    made, number = Counter(), 0
    while positions > 0:
        review = a_game(rules, number, **house)
        made += check(review)
        positions, number = positions - review.last_step, number + 1
    return made


@pytest.mark.parametrize("rules", PRESETS)
def test_every_claim_is_true(rules):
    assert checked(rules, POSITIONS)


def test_every_claim_is_true_of_two_copies():
    assert checked("pairs", POSITIONS, copies=2)[claims.Has]


def test_every_kind_of_claim_is_made_and_is_true():
    made = {kind for case in RARE_CASES for kind in check(a_game(*case))}
    assert {*get_args(claims.Claim), *get_args(hindsight.Remark)} - made == {hindsight.Backfired}


def test_a_hit_that_did_its_player_harm_is_not_praised():
    game = Game("short", seed=284)
    share_of_win(game, [make_bot("memory")] * 2, 0)
    assert check(Review(game, [Seat("Ann", "frog"), Seat("Bo", "fox")]))[hindsight.Backfired]
