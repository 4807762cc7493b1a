"""The `hand` house rule, and the empty hands that an even one can deal."""

import json
import random

import pytest

from gofish import Booked, Game, GoFishError, Refilled, Request, advise, make_bot, replay
from gofish.arena.arena_game import ArenaGame, MatchTerms
from gofish.arena.entrants import Entrant
from gofish.arena.wire import read_view, write_view
from gofish.bots import BOTS
from gofish.bots.knowledge import Belief
from gofish.coach.review import Review
from gofish.coach.review.summary import summary
from gofish.coach.review.tallies import luck_rows, skill
from gofish.engine.cards import RANKS
from gofish.engine.rules import MAX_HAND, MIN_HAND, PRESETS, make_rules, usual_hand
from gofish.engine.seats import Seat
from gofish.engine.story import Story
from tests.helpers.games import ask, finished, positions, ranks, stacked
from tools.soak.invariants import check_invariants

ACES, TWOS, MIXED = "A A A A", "2 2 2 2", "3 4 5 6"


def dealt(hands, pond="", rules="classic", first=0, **house):
    house["hand"] = len(hands[0].split())
    return stacked(hands, pond, rules=rules, first=first, house=house)


def refills(game):
    return [each for each in game.onlooker_view().events if isinstance(each, Refilled)]


@pytest.mark.parametrize("hand", range(MIN_HAND, MAX_HAND + 1))
@pytest.mark.parametrize("players", [2, 5])
def test_a_deal_number_gives_the_same_deck_whatever_the_hand(players, hand):
    deck = Game(players=players, seed=42).record()["deck"]
    game = Game(players=players, seed=42, house={"hand": hand})
    assert (game.rules.hand, game.rules.hand_size(players)) == (hand, hand)
    assert (game.record()["deck"], game.view(0).pond_size) == (deck, 52 - hand * players)
    for seat in range(players):
        assert list(map(str, game.view(seat).drawn)) == deck[seat : hand * players : players]


@pytest.mark.parametrize(("players", "usual"), [(2, 7), (3, 7), (4, 5), (6, 5)])
def test_choosing_the_usual_hand_is_choosing_none(players, usual):
    plain = Game(players=players, seed=1)
    assert plain.rules.hand == usual_hand(players) == usual
    assert "house" not in plain.record()
    for hand in (usual, None):
        game = Game(players=players, seed=1, house={"hand": hand})
        assert (game.rules, game.record()) == (plain.rules, plain.record())


@pytest.mark.parametrize(("players", "hand"), [(2, 5), (4, 7), (3, 4)])
def test_another_hand_is_recorded(players, hand):
    game = finished(Game(players=players, seed=1, house={"hand": hand}))
    assert game.record()["house"] == game.rules.house == {"hand": hand}
    assert replay(json.dumps(game.record())).rules == game.rules


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("hand", [None, 4, 5, 7])
def test_rules_made_for_a_table_or_sent_over_the_wire_are_the_games(players, hand):
    view = Game("pairs", players, seed=1, house={"hand": hand}).view(0)
    assert make_rules("pairs", {"hand": hand}, players) == view.rules
    assert make_rules("pairs", {"hand": hand}).hand_size(players) == view.rules.hand
    assert read_view(json.loads(json.dumps(write_view(view)))) == view


@pytest.mark.parametrize("hand", [0, 2, 10, True, False, "5", 5.0, []])
def test_a_bad_hand_is_refused(hand):
    with pytest.raises(GoFishError, match="hand must be a whole number from 3 to 9"):
        Game(house={"hand": hand})


def test_a_deal_must_leave_a_pond():
    house = {"hand": 8, "ranks": 6}
    assert not make_rules("classic", house, 3).leaves_a_pond(3)
    with pytest.raises(GoFishError, match="a hand of 8, 6 ranks leave no pond for 3 players"):
        Game(players=3, house=house)
    assert Game(players=6, seed=1, house={"hand": 3, "ranks": 6}).view(0).pond_size == 6


def test_a_refill_is_the_chosen_hand():
    game = ask(dealt(["A A A", "A 2 3"], "7 8 9 10"), "A")
    assert (refills(game), ranks(game, 0)) == ([Refilled(0, 3)], "7 8 9")


def test_hands_dealt_as_books_draw_from_seat_0_upward_once_all_are_down():
    game = dealt([ACES, MIXED, TWOS], "7 8 9 10 J J Q K", first=2)
    assert [type(each) for each in game.view(0).events] == [Booked, Booked, Refilled, Refilled]
    assert (ranks(game, 0), ranks(game, 2), game.turn) == ("7 8 9 10", "J J Q K", 2)


@pytest.mark.parametrize(
    ("rules", "hand"), [("classic", f"{ACES} {TWOS}"), ("pairs", "A A 2 2 3 3"), ("pairs", ACES)]
)
def test_any_even_hand_may_be_all_books(rules, hand):
    size = len(hand.split())
    game = dealt([hand, " ".join(RANKS[-size:])], "4 5", rules)
    assert refills(game) == [Refilled(0, size)]


def test_a_refill_of_books_draws_again_before_the_next_seat():
    game = dealt([ACES, TWOS], "3 3 3 3 4 5 6 7 8 9 10 J")
    assert refills(game) == [Refilled(0, 4), Refilled(0, 4), Refilled(1, 4)]
    assert (ranks(game, 0), ranks(game, 1)) == ("4 5 6 7", "8 9 10 J")


def test_after_a_request_the_asker_draws_until_it_holds_a_card():
    game = dealt(["2 2 A 3", "4 4 A 3"], "5 5 6 6 7 8 9 10 J Q K K", "pairs", first=1)
    ask(game, "A", "3")
    assert refills(game) == [Refilled(1, 4), Refilled(1, 4), Refilled(0, 4)]
    assert (ranks(game, 1), ranks(game, 0), game.turn) == ("7 8 9 10", "J Q", 1)


@pytest.mark.parametrize(("first", "sizes"), [(0, (1, 0, 4)), (1, (0, 1, 4)), (2, (0, 0, 4))])
def test_full_draws_one_card_only_for_the_seat_on_turn(first, sizes):
    game = dealt([ACES, TWOS, MIXED], rules="full", first=first)
    assert (game.view(0).hand_sizes, game.turn) == (sizes, first)


def test_full_may_open_by_asking_an_empty_seat():
    game = dealt([ACES, TWOS], "7 8 9", "full")
    assert game.view(0).legal == (Request(1, "7"),)
    assert advise(game.view(0))[0].chance == 0
    assert (ranks(ask(game, "7"), 1), game.turn) == ("9", 1)


def test_full_with_the_turn_to_the_asked_draws_at_once():
    game = dealt([ACES, TWOS, MIXED], "7 8", "full", first=2, turn_to_asked=True)
    assert (ranks(game, 0), ranks(game, 1), game.turn) == ("7", "8", 2)


def test_short_ends_at_the_deal():
    game = dealt([MIXED, ACES], rules="short")
    assert (game.over, game.winners, game.view(0).legal) == (True, (1,), ())
    assert advise(game.view(0)) == []


def skipping_the_first_seat(rules="classic", **house):
    hands = [f"{ACES} {TWOS}", "3 3 3 3 4 4 4 4", "5 5 5 6 6 6 7 8"]
    hands += ["9 9 9 10 10 10 J 8", "J J J Q Q Q 7 7", "K K K 5 6 9 10 7"]
    return dealt(hands, "8 8 Q K", rules, first=1, **house)


def test_a_first_seat_with_nothing_to_draw_is_skipped():
    game = skipping_the_first_seat()
    assert (refills(game), game.view(0).hand_sizes[1], game.turn) == ([Refilled(0, 4)], 0, 2)
    assert replay(game.record()).view(2) == game.view(2)


def all_pairs():
    hands = ["A A A A 2 2 2 2", "3 3 3 3 4 4 4 4"]
    return dealt(hands, rules="pairs", ranks=6)


def test_every_pair_may_be_made_at_the_deal():
    game = all_pairs()
    assert (game.over, game.scores, game.winners) == (True, (8, 4), (0,))


def test_the_arena_scores_a_game_that_is_over_at_the_deal():
    terms = MatchTerms("short", seed=579, house={"hand": 4, "ranks": 6})
    pair = Entrant.named("memory"), Entrant.named("easy")
    games = [ArenaGame(pair, terms, 0, seat) for seat in (0, 1)]
    assert [game.record()["requests"] for game in games] == [[], []]
    assert sorted(game.share for game in games) == [0, 1]


def test_easy_keeps_to_the_cards_of_the_chosen_hand():
    game = ask(dealt(["A A 2 2 3 3 4 4 5", "6 6 7 7 8 8 9 9 10"], "K Q"), "A", "6")
    assert {make_bot("easy", seed).choose(game.view(0)).rank for seed in range(20)} == {"5"}
    game = ask(dealt(["A A A", "6 7 8"], "K Q"), "A", "6")
    assert {make_bot("easy", seed).choose(game.view(0)).rank for seed in range(20)} == {"A"}


EDGES = {
    "books dealt": lambda: dealt([ACES, MIXED, TWOS], "7 8 9 10 J J Q K", first=2),
    "books drawn": lambda: dealt([ACES, TWOS], "3 3 3 3 4 5 6 7 8 9 10 J", ranks=11),
    "pairs drawn": lambda: dealt(["A A 2 2", MIXED], "7 7 8 8 9 9 9 3", "pairs", ranks=9),
    "all empty in full": lambda: dealt([ACES, TWOS], "3 4 5", "full", ranks=6),
    "first seat skipped": skipping_the_first_seat,
    "a pond of one": lambda: Game("classic", 3, seed=1, house={"hand": 9, "ranks": 7}),
    "a pond of one in short": lambda: Game("short", 5, seed=1, house={"hand": 7, "ranks": 9}),
    "short over": lambda: dealt([MIXED, ACES], rules="short"),
    "pairs over": all_pairs,
}


def check_belief(game):
    hands = [game.view(seat) for seat in range(game.players)]
    for view in hands:
        belief = Belief(view)
        for seat in belief.others:
            clues = belief.clues.hands[seat]
            assert clues.hidden + sum(clues.proven) == view.hand_sizes[seat]
            for rank in RANKS:
                chance = belief.chance(Request(seat, rank))
                assert 0 <= chance <= 1
                assert chance != (0 if hands[seat].copies(rank) else 1)


@pytest.mark.slow
@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("edge", EDGES)
def test_every_bot_plays_each_edge_out_and_is_reviewed_as_fair(edge, bot):
    game = EDGES[edge]()
    for _ in positions(game, bot):
        check_invariants(game)
    review = Review(game, [Seat("Bot", "robot", bot, 0, BOTS[bot].edition)] * game.players)
    assert len(review.findings()) == len(game.requests)
    assert review.fairness()[0].startswith("Fair")


@pytest.mark.parametrize("edge", EDGES)
def test_the_coach_and_the_review_follow_each_edge(edge):
    game, tables = EDGES[edge](), []
    for view in positions(game):
        check_belief(game)
        tables.append((view.hand_sizes, view.pond_size))
        assert {each.request for each in advise(view) if each.reason} == set(view.legal)
    tables.append((game.view(0).hand_sizes, game.view(0).pond_size))
    review = Review(game, [Seat("You", "frog")] * game.players)
    layouts = map(review.layout, range(review.last_step + 1))
    assert [(each.hand_sizes, each.pond_size) for each in layouts] == tables
    assert bool(skill(review, review.findings())) == bool(game.requests)
    assert bool(summary(review)) == bool(game.requests)
    assert len(luck_rows(review, review.findings())) == game.players + 1
    if winning := review.winning():
        assert winning[-1] == (0 in game.winners) / len(game.winners)


def test_the_story_of_the_deal_includes_its_refills():
    game = EDGES["books drawn"]()
    story = Story(game.view(0))
    assert ([card.rank for card in story.deal.hand], story.deal.pond_size) == (ACES.split(), 36)
    assert (len(story.exchanges), set(story.layout.hand)) == (1, set(game.view(0).hand))


def barely_shuffled(rules, players, hand, chance):
    """A deck that deals and refills runs of one rank, which a true shuffle seldom does."""
    cards = list(rules.cards)
    for _ in range(chance.randrange(8)):
        a, b = chance.sample(range(len(cards)), 2)
        cards[a], cards[b] = cards[b], cards[a]
    deal = [cards[seat * hand + place] for place in range(hand) for seat in range(players)]
    return deal + cards[hand * players :]


@pytest.mark.slow
@pytest.mark.parametrize("rules", PRESETS)
def test_what_is_called_sure_is_true_among_hands_full_of_books(rules):
    emptied = 0
    for seed in range(40):
        chance = random.Random(seed)
        players, hand = chance.randint(2, 4), chance.choice([4, 4, 6, 8])
        house = {"hand": hand, "ranks": 9}
        house |= {switch: chance.random() < 0.5 for switch in ("lucky_draw", "turn_to_asked")}
        deck = barely_shuffled(make_rules(rules, house), players, hand, chance)
        game = Game(rules, players, chance.randrange(players), deck=deck, house=house)
        emptied += game.over or bool(refills(game))
        for _ in positions(game, seed=seed):
            check_invariants(game)
            check_belief(game)
    assert emptied >= 10
