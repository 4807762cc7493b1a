"""More seats, a shared device, and help for a new player."""

import pytest

from gofish import Game, replay
from tests.helpers.tabs import hidden_cards_in
from tools.tab import Tab


def shared(**parameters):
    return Tab(**parameters).choose(**{"players": 3, "player-1": "person", "name-1": "Ada"})


def choices(field):
    return {each["value"]: each["possible"] for each in field["choices"]}


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("rules", ["classic", "full", "short", "pairs"])
def test_every_table_plays_to_its_end(rules, players):
    tab = Tab(rules=rules, players=players, seed=players, speed="instant").play()
    assert (tab.state, tab.figures["played"]) == ("over", "1")


def test_a_request_goes_to_the_chosen_seat():
    tab = Tab(players=4, seed=1).send("aim", target=3)
    assert [seat["chosen"] for seat in tab.board["rivals"]] == [False, False, True]
    tab.send("ask", rank=tab.board["hand"][0]["rank"])
    assert tab.board["you"]["says"]["text"].startswith("Owl, any ")
    assert "Your turn, to ask Robot or another player." in tab.heard


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_on_a_shared_device_a_hand_shows_only_once_its_owner_uncovers_it(speed):
    tab, owner, covers = shared(speed=speed), None, 0
    while tab.state != "over":
        game = replay(tab.storage["gofish:game"])
        owner = None if tab.board["covered"] else owner
        view = game.onlooker_view() if owner is None else game.view(owner)
        assert not hidden_cards_in(tab.replies[-1], view)
        assert not (tab.screen["snapshot"] or {}).get("with_board")
        if tab.board["waits_for"] == "person":
            owner, covers = game.turn, covers + 1
            assert tab.heard[-1] == f"Pass to {['Frog', 'Ada'][owner]}."
            tab.send("uncover")
        else:
            tab.ask() if tab.due is None else tab.fire()
    assert covers > 5
    assert not any("drew the" in line for line in tab.sheet("log")["lines"])
    assert any(line.startswith("You drew the") for line in tab.heard)
    assert tab.figures["played"] == "0"


def test_a_reload_or_a_pause_covers_the_hand():
    tab = shared().send("uncover").ask()
    assert tab.hand
    assert tab.send("pause").hand == tab.send("resume").hand == []
    again = tab.reload().send("resume")
    assert (again.hand, again.board["waits_for"]) == ([], "person")


def test_seats_and_house_rules_are_saved_and_restored():
    tab = Tab().choose(players=4, ranks=9, lucky_draw="off", turn_to_asked="on", first=2)
    tab.choose(**{"player-2": "expert", "avatar-2": "lion", "name-0": "<b>ليلى 🐟"}).play(1)
    again = tab.reload()
    assert again.inside.saved.setup == tab.inside.saved.setup
    assert again.board["you"]["name"] == "<b>ليلى 🐟"
    assert [seat["level"] for seat in again.board["rivals"]] == ["Friendly", "Expert", "Friendly"]
    assert tab.storage.read("game")["house"] == {
        "ranks": 9,
        "lucky_draw": False,
        "turn_to_asked": True,
    }


def test_impossible_combinations_cannot_be_chosen():
    tab = Tab().choose(ranks=6, players=5, **{"player-0": "easy"}).send("open", sheet="setup")
    setup = tab.screen["sheet"]
    assert choices(setup["game"][0]) == {"2": True, "3": True, "4": True, "5": False, "6": False}
    assert [kind for kind, ok in choices(setup["seats"][0]["player"]).items() if ok] == ["person"]
    assert len(tab.board["rivals"]) == 1
    assert "very short" in setup["pending"]


def test_a_deal_number_is_the_same_deal_whatever_table_was_chosen():
    storage = shared().choose(ranks=8).storage
    assert Tab(storage, seed=42).hand == [str(card) for card in Game(seed=42).view(0).hand]


def test_statistics_are_split_by_opponent_and_rules():
    tab = Tab().choose(rules="short").play().choose(opponent="easy").send("new").play()
    by_opponent, by_rules = tab.send("open", sheet="statistics").screen["sheet"]["tables"]
    assert [row[:2] for row in by_opponent["rows"]] == [["Easy", "1"], ["Memory", "1"]]
    assert [row[:2] for row in by_rules["rows"]] == [["Short hand", "2"]]


def test_sound_and_speech_are_off_until_chosen():
    tab = Tab(seed=1).play()
    assert tab.effects("sound") == tab.effects("speak") == []
    assert tab.choose(sound="on").send("new").play(2).effects("sound")


def test_the_guide_is_for_the_first_three_requests_and_can_be_skipped():
    tab = Tab(seed=1)
    steps = [tab.board, *(tab.play(1).board for _ in range(3))]
    assert [each["guided"] for each in steps] == [True, True, True, False]
    assert len({each["prompt"] for each in steps}) == 4
    assert not tab.send("restart").send("confirm").board["guided"]
    assert not Tab().choose(guide="off").board["guided"]


def test_the_table_and_the_last_exchange_can_be_heard_on_demand():
    tab = Tab(seed=42).send("ask", rank="K").send("say_last").send("say_state")
    assert tab.heard[-3:] == [
        "You hold no kings.",
        "Each player was dealt seven cards.",
        "You hold one two, one four, one six, two sevens, one jack and one queen."
        " You have 7 cards and 0 books. Tembo has 7 cards and 0 books."
        " The pond has 38 cards. Your turn.",
    ]
