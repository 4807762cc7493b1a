"""What holds in every game, whatever the rules, the seats and the bots."""

import io
import json
import pickle
import random

from hypothesis import assume, given
from hypothesis import strategies as st

from gofish import Game, GoFishError, replay
from gofish.bots import BOTS
from gofish.bots.knowledge import Belief
from gofish.engine.rules import Refill
from gofish.engine.story import Story
from gofish.narration.exchanges import tell_all
from gofish.narration.names import Names
from tests.helpers.games import finished, positions, setups
from tools.soak.invariants import check_invariants

bots = st.sampled_from(list(BOTS))


@given(setups(any_hand=True), bots)
def test_cards_are_conserved_and_every_game_ends(setup, bot):
    game = Game(**setup)
    for _ in positions(game, bot):
        check_invariants(game)
        assert len(game.requests) < 1000
    check_invariants(game)
    assert game.winners


@given(setups(any_hand=True))
def test_no_hand_stays_empty_that_should_have_drawn(setup):
    for view in positions(Game(**setup)):
        rules = view.rules
        assert view.hand
        if view.pond_size and (rules.refill is not Refill.ONE or rules.turn_to_asked):
            assert all(view.hand_sizes)


@given(setups(any_hand=True))
def test_no_pond_and_no_possible_hit_means_every_book_is_made(setup):
    game = Game(**setup)
    for view in positions(game):
        hits = [each for each in view.legal if game.view(each.target).copies(each.rank)]
        assert view.pond_size or hits
        if game.players == 2 and not view.pond_size:
            assert hits == list(view.legal)
    if game.rules.refill is not Refill.NONE:
        assert sum(game.scores) == game.rules.total_books


@given(st.sampled_from(["classic", "full", "short"]), st.integers(0, 2**32 - 1), bots)
def test_two_players_need_at_most_77_requests_and_only_short_can_tie(rules, seed, bot):
    game = finished(Game(rules, seed=seed), bot)
    assert len(game.requests) <= 77
    assert len(game.winners) == 1 or rules == "short"


@given(st.sampled_from(["classic", "full"]), st.integers(0, 2**32 - 1))
def test_two_players_with_a_hand_of_3_need_at_most_85_requests(rules, seed):
    assert len(finished(Game(rules, seed=seed, house={"hand": 3})).requests) <= 85


@given(setups(any_hand=True), st.integers(0, 80))
def test_replay_equals_play(setup, length):
    game = Game(**setup)
    for _ in zip(range(length), positions(game), strict=False):
        pass
    again = replay(json.dumps(game.record()))
    assert again.record() == game.record()
    assert all(again.view(seat) == game.view(seat) for seat in range(game.players))


def twin(game, seat, chance):
    """The same requests on a deck in which some cards this seat never saw have changed places."""
    record, view = game.record(), game.view(seat)
    seen = {str(card) for card in view.drawn}
    for event in view.events:
        seen |= {str(card) for card in getattr(event, "cards", [getattr(event, "card", "")])}
    unseen = [place for place, card in enumerate(record["deck"]) if card not in seen]
    for _ in range(30 if len(unseen) > 1 else 0):
        deck, (a, b) = list(record["deck"]), chance.sample(unseen, 2)
        deck[a], deck[b] = deck[b], deck[a]
        try:
            other = replay(record | {"deck": deck})
        except GoFishError:
            continue
        if other.view(seat).events == view.events:
            record = other.record()
    return replay(record)


@given(setups(any_hand=True), st.integers(0, 25))
def test_unseen_cards_change_no_view(setup, length):
    game = Game(**setup)
    for _ in zip(range(length), positions(game), strict=False):
        pass
    other = twin(game, game.turn, random.Random(length))
    assume(any(other.view(seat).hand != game.view(seat).hand for seat in range(game.players)))
    # Pickling follows every reference, so it would find a card that `==` overlooks.
    assert pickled(other.view(game.turn)) == pickled(game.view(game.turn))


def pickled(view):
    written = io.BytesIO()
    pickler = pickle.Pickler(written)
    pickler.fast = True  # Equal objects are written alike, whether or not they are shared.
    pickler.dump(view)
    return written.getvalue()


@given(setups(any_hand=True), bots)
def test_what_is_called_sure_is_true(setup, bot):
    game = Game(**setup)
    for view in positions(game, bot):
        belief = Belief(view)
        for request in view.legal:
            copies = game.view(request.target).copies(request.rank)
            assert belief.clues.hands[request.target].proven[request.rank.order] <= copies
            assert belief.chance(request) != (0 if copies else 1)


@given(setups(any_hand=True))
def test_the_story_ends_on_the_table_as_it_is(setup):
    game = finished(Game(**setup))
    for seat in range(game.players):
        view = game.view(seat)
        story = Story(view)
        assert set(story.layout.hand) == set(view.hand)
        assert (story.layout.hand_sizes, story.layout.books) == (view.hand_sizes, view.books)
        assert len(tell_all(story, Names.anonymous(game.players, seat))) == len(game.requests) + 1
