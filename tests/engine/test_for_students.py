"""What a student who prints, sorts and counts would expect."""

import re

import pytest

from gofish import Game, GoFishError, Rank
from tests.helpers.games import positions


def test_copies_reads_a_rank_as_a_request_does():
    view = Game(deck=Game().rules.cards[24:] + Game().rules.cards[:24]).view(0)
    assert [view.copies(rank) for rank in (7, "7", "seven", " Sevens ", Rank.SEVEN)] == [2] * 5
    assert [view.copies(rank) for rank in (10, "q")] == [1, 0]


@pytest.mark.parametrize("rank", [11, "banana", None])
def test_copies_of_what_is_no_rank_is_an_error_that_names_the_ranks(rank):
    with pytest.raises(GoFishError, match="the ranks are A 2 3"):
        Game(seed=1).view(0).copies(rank)


def test_ranks_and_cards_sort_from_ace_to_king():
    assert " ".join(sorted(set(Rank))) == "A 2 3 4 5 6 7 8 9 10 J Q K"
    assert Rank.ACE < "2" <= Rank.TWO < Rank.TEN
    assert max(Rank) == "K" >= Rank.QUEEN
    assert sorted(set(Game().rules.cards)) == list(Game().rules.cards)


def test_a_game_and_a_view_print_briefly_and_show_no_hidden_card():
    game = Game(players=6, seed=987654)
    for view in positions(game):
        cards = re.findall(r"\w+[CDHS]\b", f"{game!r} {view!r}")
        assert cards == [str(card) for card in view.hand]
        assert max(len(repr(game)), len(repr(view))) < 200
        assert "987654" not in repr(game)
    assert (
        repr(Game(seed=1))
        == "<Game of classic, hands (7, 7), pond 38, books (0, 0): seat 0 to ask>"
    )
