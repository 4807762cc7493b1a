"""The easy and friendly levels: what they recall, that their games end, and their balance."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish import Asked, Denied, Game, Request, make_bot
from gofish.bots import BOTS
from gofish.bots.knowledge import Belief
from tests.helpers.counts import count
from tests.helpers.games import ask, positions, setups, stacked
from tools.bench.person import Style, score

HANDS = ["A 2 3 4 5 6 9", "7 7 8 9 10 J Q"]
DEALS = count(4, 10)
TABLES = [("classic", 2), ("classic", 4), ("full", 6), ("pairs", 3)]


def views(name, tables=TABLES, deals=DEALS):
    for table in tables:
        for seed in range(deals):
            yield from positions(Game(*table, seed=seed), name)


def requests_made(view):
    return [event for event in view.events if isinstance(event, Asked)]


def test_easy_keeps_to_its_dealt_cards_though_it_has_drawn_a_sure_hit():
    view = ask(stacked(HANDS, "K 7 K", first=1), "7", "2", "8").view(0)
    assert Belief(view).sure_hit(Request(1, "7"))
    chosen = {make_bot("easy", seed).choose(view).rank for seed in range(100)}
    assert chosen == set(HANDS[0].split())


def test_easy_does_not_chase_a_book():
    view = stacked(["A A A 2 2 3 4", HANDS[1]]).view(0)
    assert {make_bot("easy", seed).choose(view).rank for seed in range(30)} == {"3", "4"}


def test_with_no_pond_easy_still_overlooks_who_holds_its_rank():
    overlooked = 0
    for view in views("easy", [("classic", 6)]):
        if not view.pond_size:
            belief, request = Belief(view), make_bot("easy").choose(view)
            same_rank = [each for each in view.legal if each.rank == request.rank]
            overlooked += any(map(belief.sure_hit, same_rank)) and not belief.sure_hit(request)
    assert overlooked > 20


def test_friendly_takes_a_sure_hit_from_any_of_the_last_three_requests():
    checked = 0
    for view in views("friendly"):
        belief = Belief(view)
        fresh = [Request(asked.seat, asked.rank) for asked in requests_made(view)[-3:]]
        hands = belief.clues.hands
        if any(each in view.legal and hands[each.target].proven[each.rank.order] for each in fresh):
            checked += 1
            assert belief.sure_hit(make_bot("friendly").choose(view))
    assert checked > 100


def test_friendly_does_not_repeat_a_recent_failure_while_a_request_has_never_failed():
    checked = 0
    for view in views("friendly"):
        made, request = requests_made(view), make_bot("friendly").choose(view)
        own = [asked for asked in made if asked.seat == view.seat]
        recent = {Request(asked.target, asked.rank) for asked in made[-3:] + own[-2:]}
        untried = set(view.legal) - {Request(asked.target, asked.rank) for asked in made}
        if untried and Denied(request.target, request.rank) in view.events:
            checked += 1
            assert request not in recent or Belief(view).sure_hit(request)
    assert checked > 100


def test_a_clue_that_friendly_has_forgotten_stays_forgotten():
    forgotten_again = 0
    for seed in range(20):
        forgotten = set()
        for view in positions(Game("classic", 4, seed=seed), "friendly"):
            belief = Belief(view)
            for request in filter(belief.sure_hit, view.legal if len(view.legal) > 1 else ()):
                asked_at = belief.clues.hands[request.target].habits.asked_at[request.rank.order]
                clue = (view.seat, request, asked_at)
                recalled = make_bot("friendly").motive(view, request) == "sure_hit"
                if clue in forgotten:
                    forgotten_again += 1
                    assert not recalled
                elif not recalled:
                    forgotten.add(clue)
    assert forgotten_again > 100


@pytest.mark.slow
@pytest.mark.parametrize("name", ["easy", "friendly"])
def test_the_explanation_claims_no_more_than_the_bot_recalled(name):
    said = set()
    for view in views(name):
        belief, request = Belief(view), make_bot(name).choose(view)
        motive = make_bot(name).motive(view, request)
        if motive == "sure_hit":
            assert belief.sure_hit(request)
        if not view.pond_size and any(map(belief.sure_hit, view.legal)) and len(view.legal) > 1:
            said.add(motive)
    assert said == {"sure_hit", "guess"}


@pytest.mark.parametrize("levels", [["easy"], ["friendly"], ["easy", "friendly"], list(BOTS)])
@given(setup=setups(any_hand=True), data=st.data())
def test_no_table_drags(levels, setup, data):
    game = Game(**setup)
    bots = [make_bot(data.draw(st.sampled_from(levels)), seat) for seat in range(game.players)]
    while not game.over:
        game.play(bots[game.turn].choose(game.view(game.turn)))
        assert len(game.requests) < 200


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 6])
def test_a_forgetful_person_wins_well_over_a_fair_share_against_easy(seats):
    result = score(Style(half_life=4), "easy", seats, games=count(150, 600))
    assert result.percent + result.margin > 1.3 * 100 / seats


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "half_life"), [(4, 4), (6, 10)])
def test_a_forgetful_person_wins_about_a_fair_share_against_friendly(seats, half_life):
    result = score(Style(half_life), "friendly", seats, games=count(150, 600))
    assert result.percent + result.margin > 0.85 * 100 / seats
    assert result.percent - result.margin < 1.3 * 100 / seats
