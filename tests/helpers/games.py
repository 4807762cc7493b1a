"""Games for tests: stacked decks and random tables."""

from hypothesis import strategies as st

from gofish import Game, Request, make_bot
from gofish.engine.rules import MAX_HAND, MIN_HAND, PRESETS, make_rules


def stacked(hands, pond="", bottom="", **options):
    """A game with these hands and this top of the pond, given by rank: "A A 7 K".

    Cards not named follow in deck order, and then the `bottom` ones.
    """
    rules = make_rules(options.get("rules", "classic"), options.get("house"))
    left = list(rules.cards)

    def take(ranks):
        return [left.pop([card.rank for card in left].index(rank)) for rank in ranks.split()]

    dealt = [card for round_ in zip(*map(take, hands), strict=True) for card in round_]
    top, last = take(pond), take(bottom)
    return Game(players=len(hands), deck=dealt + top + left + last, **options)


def ask(game, *requests):
    """Play requests: a rank for the next seat, or (seat, rank)."""
    for each in requests:
        target, rank = each if isinstance(each, tuple) else ((game.turn + 1) % game.players, each)
        game.play(Request(target, rank))
    return game


def ranks(game, seat):
    return " ".join(card.rank for card in game.view(seat).hand)


def positions(game, bot="random", seed=0):
    """Play a game out, yielding the view of the seat on turn before each request."""
    player = make_bot(bot, seed)
    while not game.over:
        view = game.view(game.turn)
        yield view
        game.play(player.choose(view))


def finished(game, bot="random", seed=0):
    for _ in positions(game, bot, seed):
        pass
    return game


@st.composite
def setups(draw, any_hand=False):
    """The arguments of a legal game. The trainer's simulator has only the usual hand and copies."""
    players = draw(st.integers(2, 6))
    rules = draw(st.sampled_from(list(PRESETS)))

    def fits(**house):
        return make_rules(rules, house).leaves_a_pond(players)

    house = {}
    if any_hand:
        house["copies"] = draw(st.sampled_from([2, 4] if rules == "pairs" else [4]))
        hands = [n for n in (None, *range(MIN_HAND, MAX_HAND + 1)) if fits(hand=n, **house)]
        house["hand"] = draw(st.sampled_from(hands))
    sizes = [n for n in range(4, 14) if fits(ranks=n, **house)]
    house |= {
        "ranks": draw(st.sampled_from(sizes[::-1])),
        "lucky_draw": not draw(st.booleans()),
        "turn_to_asked": draw(st.booleans()),
    }
    first, seed = draw(st.integers(0, players - 1)), draw(st.integers(0, 2**32 - 1))
    return {"rules": rules, "players": players, "first": first, "seed": seed, "house": house}


def crowded_record():
    """Seat 0 holds 32 cards in 13 ranks, after a run of lucky draws and hits."""
    lucky = "A A 2 2 3 3 4 4 5 5 6 6 7 7"
    game = stacked(["A 2 3 4 5 6 7", "8 9 10 J Q K K"], f"{lucky} 8 A 9 2 10 3 J 4 Q 5 K")
    ask(game, *lucky.split(), "7")
    for rank in ("8", "9", "10", "J", "Q"):
        ask(game, "K", rank, "7")
    return game.record()


AWKWARD_WORDS = [
    "W" * 24,
    "the quick brown fox runs",
    "Donaudampfschifffahrt",
    "قطة صغيرة جميلة",
    "אבגדהוזחטיכלמנסעפצקרשתאב",
    "猫" * 24,
    "🐟" * 24,
    "<img src=x onerror=f()>",
    "{name} %s \"'&amp;",
    "3+4",
    "i",
    "नमस्ते",
    "m" * 12,
]
