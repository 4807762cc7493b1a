"""Random tables of random bots, with the invariants checked as they play."""

import random
from concurrent.futures import ProcessPoolExecutor

from gofish import Game, make_bot, replay
from gofish.bots import BOTS
from gofish.engine.cards import COPIES, RANKS
from gofish.engine.rules import FEWER_COPIES, MAX_HAND, MIN_HAND, MIN_RANKS, PRESETS, usual_hand
from tools.soak.invariants import check_invariants

# The quick bots play more often.
SHARES = {"random": 5, "easy": 3, "casual": 5, "friendly": 3, "memory": 2}


def play(seed: int) -> int:
    chance = random.Random(seed)
    players = chance.randint(2, 6)
    rules = chance.choice(list(PRESETS))
    copies = chance.choice((FEWER_COPIES, COPIES)) if rules == "pairs" else COPIES
    largest_hand = min(MAX_HAND, (len(RANKS) * copies - 1) // players)
    hand = min(usual_hand(players), largest_hand)
    if chance.random() < 0.5:
        hand = chance.randint(MIN_HAND, largest_hand)
    fewest_ranks = max(MIN_RANKS, hand * players // copies + 1)  # That leave a pond.
    house = {
        "ranks": chance.randint(fewest_ranks, len(RANKS)),
        "hand": hand,
        "copies": copies,
        "lucky_draw": chance.random() < 0.7,
        "turn_to_asked": chance.random() < 0.3,
    }
    game = Game(rules, players, chance.randrange(players), seed, house=house)
    names = chance.choices(list(BOTS), [SHARES.get(name, 1) for name in BOTS], k=players)
    bots = [make_bot(name, seed + seat) for seat, name in enumerate(names)]
    try:
        for requests in range(1000):
            check_invariants(game)
            if game.over:
                assert replay(game.record()).view(0) == game.view(0)
                return requests
            game.play(bots[game.turn].choose(game.view(game.turn)))
        raise AssertionError("it did not end")
    except Exception as error:
        error.add_note(f"game {seed}: {game.record()}")
        raise


def run(count: int) -> None:
    with ProcessPoolExecutor() as pool:
        lengths = list(pool.map(play, range(count), chunksize=200))
    print(f"{count:,} games and {sum(lengths):,} requests, the longest game {max(lengths)}: sound.")
