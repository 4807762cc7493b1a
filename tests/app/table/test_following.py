"""Following the game: new cards, gaps, bubbles, the recap, and hurrying the computers."""

from statistics import median

import pytest

from gofish import Asked, Gave, Showed
from tests.helpers.counts import count
from tests.helpers.games import ask, stacked
from tests.helpers.tabs import hidden_cards_in, resumed
from tools.bench.waits import waits
from tools.tab import Tab

TABLES = [(2, "classic"), (3, "pairs"), (4, "full"), (6, "classic")]


def waiting():
    """The first computer of three is about to ask."""
    return Tab(seed=3, players=4, first=1)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_a_card_is_new_from_its_arrival_until_the_next_request(players, rules):
    tab, marked = Tab(seed=5, players=players, rules=rules, speed="fast"), 0
    before = set(tab.hand)
    while tab.state != "over":
        assert set(tab.board["new_cards"]) == set(tab.hand) - before
        marked += len(tab.board["new_cards"])
        if tab.state == "ask":
            before = set(tab.hand)
            tab.ask()
        else:
            tab.fire()
    assert marked


def test_cards_that_were_taken_leave_a_gap_until_the_next_request():
    game = ask(stacked(["A 2 7 7 9 J K", "3 4 5 6 7 8 10"], "Q Q"), "A", "7", "3")
    tab = resumed(game, speed="instant")
    assert tab.board["gaps"] == [
        {"rank": "7", "place": 2, "avatar": "robot", "label": "Computer took two sevens from you"}
    ]
    assert tab.board["new_cards"] == ["QC"]
    assert "New: the queen of clubs." in tab.send("say_state").heard[-1]
    assert tab.send("ask", rank="Q").board["gaps"] == []


def test_a_request_and_its_answer_are_each_at_their_own_seat():
    tab = waiting().fire()
    asked = tab.inside.saved.game.view(0).events[0]
    assert [(each["seat"], each["to"]) for each in tab.board["talk"]] == [(1, asked.target)]
    answer = tab.fire().board["talk"][1]
    assert (answer["seat"], answer["to"]) == (asked.target, 1)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_the_recap_has_every_request_since_ones_own_and_nothing_hidden(players, rules):
    tab, longest = Tab(seed=2, players=players, rules=rules, first=1, speed="instant"), 0
    while tab.settle().state == "ask":
        view, expected = tab.inside.saved.game.view(0), []
        for event in view.events:
            if isinstance(event, Asked):
                expected = [*expected, [event.seat, event.target, event.rank, 0]] * bool(event.seat)
            elif expected and isinstance(event, Gave | Showed):
                expected[-1][-1] = len(event.cards) if isinstance(event, Gave) else 1
        recap = tab.board["recap"]
        assert [[it["seat"], it["target"], it["rank"], it["got"]] for it in recap] == expected
        assert not hidden_cards_in(tab.replies[-1], view)
        longest = max(longest, len(recap))
        tab.ask()
    assert longest >= players


def test_the_marks_and_the_recap_survive_a_reload():
    tab = Tab(seed=3, players=4, opponent="casual")
    while not (tab.board["gaps"] and tab.board["new_cards"]):
        tab.play(1)
    again = tab.reload().send("resume")
    for part in ("recap", "new_cards", "gaps"):
        assert again.board[part] == tab.board[part] != []


@pytest.mark.slow
@pytest.mark.parametrize("level", ["friendly", "memory"])
def test_the_median_wait_at_four_seats_is_at_most_8_seconds(level):
    seeds = range(count(2, 6))
    assert median(each for seed in seeds for each in waits(seed, players=4, opponent=level)) <= 8


def test_a_hurry_plays_the_same_requests_at_once_and_lasts_one_wait():
    patient, hurried = waiting().settle(), waiting().send("hurry").settle()
    assert hurried.inside.saved.game.record() == patient.inside.saved.game.record()
    assert (hurried.state, hurried.heard) == ("ask", patient.heard)
    assert hurried.storage.now < 1000 < 4000 < patient.storage.now
    assert hurried.ask().due > hurried.storage.now


def test_a_run_of_taps_finds_no_card_to_ask_for_but_cannot_hold_the_turn_back_for_ever():
    tab = waiting()
    for _ in range(5):
        made = tab.send("hurry").wait(500).board["requests"]
        assert (tab.state, tab.ask().board["requests"]) == ("wait", made)
        assert len(tab.board["recap"]) == made
    assert tab.send("hurry").wait(500).state == "ask"


def test_a_hurry_is_not_spoken_through_but_still_shows_cards_being_taken():
    tab = resumed(stacked(["A 2 7 7 9 J K", "7 7 9 9 J J K"], "Q"))
    tab.choose(voice="on").send("ask", rank="A")
    tab.replies = tab.send("hurry").replies[-1:]
    tab.settle()
    assert [each["text"] for each in tab.effects("speak")] == ["Your turn."]
    starts = {flight["start"] for each in tab.effects("fly") for flight in each["flights"]}
    assert starts == {"hand-0"}


@pytest.mark.parametrize("stop", ["pause", "new"])
def test_a_pause_or_a_dialog_stops_a_hurry(stop):
    tab = waiting().send("hurry").fire().send(stop).wait(5000)
    assert tab.board["requests"] == 1
    assert tab.send("cancel").send("resume").due > tab.storage.now
