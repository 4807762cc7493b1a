"""What holds in every position of every game."""

from collections import Counter

from gofish import Game


def check_invariants(game: Game) -> None:
    views = [game.view(seat) for seat in range(game.players)]
    on_turn, book_size = views[game.turn], game.rules.book_size
    held = [card for view in views for card in view.hand]
    assert len(set(held)) == len(held)
    assert on_turn.hand_sizes == tuple(len(view.hand) for view in views)
    assert len(held) + on_turn.pond_size + book_size * sum(game.scores) == len(game.rules.cards)
    for view in views:
        copies = Counter([card.rank for card in view.hand])
        assert max(copies.values(), default=0) < book_size, "a book is still held"
        assert bool(view.legal) == (view is on_turn and not game.over)
