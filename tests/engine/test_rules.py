"""Each sentence of the rules, on a stacked deck."""

import pytest

from gofish import Booked, Drew, Game, GoFishError, IllegalRequest, Refilled, Request, Showed
from gofish.engine.cards import DECK, RANKS
from tests.helpers.games import ask, finished, ranks, stacked

MINE, THEIRS = "A A 2 3 4 5 6", "A 7 7 8 9 10 J"


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 7), (4, 5), (5, 5), (6, 5)])
def test_the_deal_goes_round_from_seat_0_whoever_starts(players, size):
    deck = sorted(DECK, key=lambda card: card.suit)
    game = Game(players=players, first=players - 1, deck=deck)
    for seat in range(players):
        assert list(game.view(seat).drawn) == deck[seat : size * players : players]
    assert (game.turn, game.view(0).pond_size) == (players - 1, 52 - size * players)


def test_a_hit_moves_every_card_and_keeps_the_turn():
    game = ask(stacked(["7 A 2 3 4 5 6", THEIRS]), "7")
    assert (ranks(game, 0), ranks(game, 1), game.turn) == ("A 2 3 4 5 6 7 7 7", "A 8 9 10 J", 0)


def test_a_miss_draws_a_hidden_card_and_passes_the_turn():
    game = ask(stacked([MINE, THEIRS], "K"), "2")
    assert (ranks(game, 0), game.turn, game.view(1).events[-1]) == (MINE + " K", 1, Drew(0))


def test_a_lucky_draw_is_shown_and_keeps_the_turn():
    game = ask(stacked([MINE, THEIRS], "2"), "2")
    shown = game.view(1).events[-1]
    assert (type(shown), shown.card.rank, game.turn) == (Showed, "2", 0)


def test_without_the_lucky_draw_it_stays_hidden_and_passes():
    game = ask(stacked([MINE, THEIRS], "2", house={"lucky_draw": False}), "2")
    assert (game.view(1).events[-1], game.turn) == (Drew(0), 1)


def test_a_draw_that_makes_another_book_still_passes_the_turn():
    game = ask(stacked(["K K K 2 3 4 5", THEIRS], "K"), "2")
    assert (game.scores, game.turn) == ((1, 0), 1)


@pytest.mark.parametrize("rank", RANKS)
def test_four_of_a_rank_make_a_book_however_they_arrive(rank):
    a, b, c, d, e, f = (each for each in RANKS[:7] if each != rank) if rank.order < 7 else RANKS[:6]
    three, rest = f"{rank} {rank} {rank}", f"{c} {c} {d} {d} {e} {e}"
    by_deal = stacked([f"{three} {rank} {a} {a} {b}", f"{rest} {f}"])
    by_transfer = ask(stacked([f"{three} {a} {a} {b} {b}", f"{rest} {rank}"]), rank)
    by_draw = ask(stacked([f"{three} {a} {a} {b} {b}", f"{rest} {f}"], rank), a)
    by_refill = ask(stacked([f"{a} {a} {a} {a} {f} {f} {f}", f"{rest} {f}"], f"{three} {rank}"), f)
    for game in (by_deal, by_transfer, by_draw, by_refill):
        assert rank in game.view(0).books[0]
        assert game.view(0).copies(rank) == 0


def test_pairs_lay_down_the_two_held_longest():
    game = stacked(["A A A 2 2 2 2", "3 4 5 6 7 8 9"], rules="pairs")
    assert game.view(0).books[0] == ("A", "2", "2")
    assert game.view(0).hand == (game.view(0).drawn[2],)


EMPTIED = ["A A A A 2 2 2", "3 3 3 3 2 4 4"]


def test_classic_refills_a_whole_hand_the_asker_first():
    game = stacked(["2 3 3 4 4 5 5", "2 6 6 7 7 8 8"], "9 10 J Q K A 3", rules="pairs")
    events = ask(game, "2").view(0).events
    assert [each for each in events if isinstance(each, Refilled)] == [
        Refilled(0, 7),
        Refilled(1, 7),
    ]
    assert ranks(game, 0) == "A 3 9 10 J Q K"


def test_a_refill_takes_what_the_pond_has_left():
    hands = ["A 2 2 3 3 4 4", "A 5 5 6 6 2 2", "A A 3 3 4 4 5"]
    game = ask(stacked([hands[0], hands[1], hands[2]], rules="pairs", house={"ranks": 6}), "A")
    assert Refilled(0, 3) in game.view(0).events
    assert game.view(0).hand_sizes[1] == 0


def test_full_draws_one_card_when_the_empty_seat_is_on_turn():
    game = ask(stacked(EMPTIED, "K", rules="full"), "2")
    assert (ranks(game, 0), game.turn) == ("K", 0)
    game = ask(stacked(["2 5 6 7 8 9 10", "3 3 3 3 2 2 2"], "K Q", rules="full"), "2")
    assert ranks(game, 1) == ""
    ask(game, "5")  # Nobody else holds cards, so the empty seat may be asked.
    assert (ranks(game, 1), game.turn) == ("Q", 1)


def test_full_with_the_turn_to_the_asked_refills_at_once():
    hands = ["2 5 6 7 8 9 10", "3 3 3 3 2 2 2"]
    game = ask(stacked(hands, "K", rules="full", house={"turn_to_asked": True}), "2")
    assert (ranks(game, 1), game.turn) == ("K", 0)


def test_short_ends_with_an_empty_hand_or_an_empty_pond():
    game = ask(stacked(EMPTIED, rules="short"), "2")
    assert (game.over, game.winners) == (True, (0,))
    views = [finished(Game("short", 3, seed=seed)).view(0) for seed in range(40)]
    assert all(0 in (view.pond_size, *view.hand_sizes) for view in views)
    assert any(all(view.hand_sizes) for view in views)


@pytest.mark.parametrize(("to_asked", "turn"), [(False, 1), (True, 2)])
def test_where_a_passing_turn_goes(to_asked, turn):
    game = stacked([MINE, THEIRS, "8 8 9 9 10 10 J"], "K", house={"turn_to_asked": to_asked})
    assert ask(game, (2, "2")).turn == turn


def test_equal_top_scores_tie():
    tied = [
        game for seed in range(60) if len((game := finished(Game("pairs", seed=seed))).winners) > 1
    ]
    assert tied
    assert {(game.scores, game.winners) for game in tied} == {((13, 13), (0, 1))}


def test_books_are_public():
    game = stacked(EMPTIED)
    assert [type(each) for each in game.view(1).events] == [Booked, Booked]


@pytest.mark.parametrize(
    ("request_", "why"),
    [
        (Request(1, "K"), "seat 0 holds no kings"),
        (Request(0, "2"), "cannot ask itself"),
        (Request(3, "2"), "no seat 3"),
        (Request(-1, "2"), "no seat -1"),
        ((1, "2"), "expected a Request"),
    ],
)
def test_a_refused_request_changes_nothing(request_, why):
    game = stacked([MINE, THEIRS])
    before = game.view(0), game.record()
    with pytest.raises(IllegalRequest, match=why):
        game.play(request_)
    assert (game.view(0), game.record()) == before


def test_an_empty_seat_cannot_be_asked_while_another_holds_cards():
    game = ask(stacked(["2 5 6 7 8 9 10", "3 3 3 3 2 2 2", "4 4 J J Q Q K"], rules="full"), "2")
    with pytest.raises(IllegalRequest, match="seat 1 has no cards"):
        ask(game, (1, "5"))


def test_no_request_follows_the_end():
    with pytest.raises(IllegalRequest, match="over"):
        ask(finished(Game(seed=1)), "A")


@pytest.mark.parametrize(
    "arguments",
    [
        {"rules": "poker"},
        {"players": 1},
        {"players": 7},
        {"players": True},
        {"first": 2},
        {"seed": -1},
        {"seed": 2**32},
        {"seed": "1"},
        {"deck": ["AS"] * 52},
        {"deck": DECK[:-1]},
        {"deck": "AS"},
        {"house": {"ranks": 3, "hand": 3}},
        {"house": {"copies": 2}},
        {"rules": "pairs", "house": {"copies": 3}},
        {"rules": "pairs", "house": {"copies": 2.0}},
        {"rules": "pairs", "house": {"copies": 2, "ranks": 7}},
        {"rules": "pairs", "house": {"copies": 2}, "deck": DECK},
        {"house": {"jokers": 2}},
        {"house": {"lucky_draw": 0}},
        {"players": 5, "house": {"ranks": 6}},
    ],
)
def test_impossible_games_are_refused(arguments):
    with pytest.raises(GoFishError):
        Game(**arguments)
