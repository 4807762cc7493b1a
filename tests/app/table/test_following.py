"""Following the game: bubbles, small cards, the rack, moods, and hurrying the computers."""

from statistics import median

import pytest

from gofish import Asked, Booked, Gave, Showed
from gofish.engine.cards import RANKS
from tests.helpers.counts import count
from tests.helpers.games import ask, stacked
from tests.helpers.tabs import bubbles, hidden_cards_in, resumed, seats_of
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


def small_cards(board):
    seats = seats_of(board)
    return [[(it["rank"], it["outcome"], it["of_you"]) for it in each["asked"]] for each in seats]


def test_requests_lie_under_their_askers_until_the_next_of_ones_own():
    game = ask(stacked(["A 2 7 7 9 J K", "3 4 5 6 7 8 10"], "Q Q"), "A", "7", "3")
    tab = resumed(game, speed="step")
    theirs = [("7", "hit", True), ("3", "miss", True)]
    assert small_cards(tab.board) == [[("A", "miss", False)], theirs]
    assert [each["got"] for each in tab.board["rivals"][0]["asked"]] == [2, 0]
    assert tab.board["new_cards"] == ["QC"]
    assert "New: the queen of clubs." in tab.send("say_state").heard[-1]
    assert tab.sheet("log")["recent"] == 3
    assert small_cards(tab.send("ask", rank="Q").board) == [[], []]


def test_a_request_is_a_bubble_at_each_seat_and_only_then_a_small_card():
    tab = waiting().fire()
    asked = tab.inside.saved.game.view(0).events[0]
    assert (list(bubbles(tab.board)), small_cards(tab.board)[1]) == ([1], [])
    assert [each["seat"] for each in seats_of(tab.board) if each["chosen"]] == [asked.target]
    assert bubbles(tab.fire().board).keys() == {1, asked.target}
    assert small_cards(tab.board)[1] == []
    while bubbles(tab.board):
        tab.fire()
    assert (tab.board["requests"], len(small_cards(tab.board)[1])) == (1, 1)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_the_small_cards_and_the_rack_tell_what_happened_and_nothing_hidden(players, rules):
    tab, longest = Tab(seed=2, players=players, rules=rules, first=1, speed="instant"), 0
    while tab.settle().state == "ask":
        view, since = tab.inside.saved.game.view(0), []
        owners = {rank: [] for rank in RANKS}
        for event in view.events:
            if isinstance(event, Asked):
                since = [
                    *since * bool(event.seat),
                    [event.seat, event.rank, "miss", not event.target],
                ]
            elif isinstance(event, Gave | Showed):
                since[-1][2] = "hit" if isinstance(event, Gave) else "lucky"
            elif isinstance(event, Booked):
                owners[event.rank] = sorted([*owners[event.rank], event.seat])
        by_seat = [[tuple(it[1:]) for it in since if it[0] == seat] for seat in range(players)]
        assert small_cards(tab.board) == by_seat
        assert len(tab.board["recap"]) == sum(map(len, by_seat[1:]))
        assert {it["rank"]: it["owners"] for it in tab.board["rack"]["slots"]} == owners
        assert not hidden_cards_in(tab.replies[-1], view)
        longest = max(longest, len(tab.board["recap"]))
        tab.ask()
    assert longest >= players


def test_the_rack_is_listed_in_words():
    game = ask(stacked(["A A A 2 3 4 5", "A 2 3 4 5 6 7"], "Q"), "A")
    books = resumed(game).sheet("books")
    assert [(each["name"], each["books"]) for each in books["owners"]] == [
        ("You", "1 book: aces"),
        ("Tembo", "0 books"),
    ]
    assert books["title"] == "1 of 13 books made"
    assert books["in_play"].startswith("Still in play: twos, threes,")


def moods_as_a_request_is_shown(hands, pond, rank):
    tab = resumed(stacked(hands, pond)).send("ask", rank=rank)
    found = [[each["mood"] for each in seats_of(tab.board)]]
    while tab.inside.table.beat:
        found.append([each["mood"] for each in seats_of(tab.fire().board)])
    return found


def test_characters_react_to_what_everyone_sees_and_to_no_hidden_card():
    mine, theirs = "A A A 2 2 4 5", "A 3 3 3 6 6 6"
    booked = moods_as_a_request_is_shown([mine, theirs], "Q", "A")
    assert booked == [["asking", "calm"], ["glad", "glum"], ["proud", "glum"]]
    useful = moods_as_a_request_is_shown([mine, theirs], "2", "5")
    useless = moods_as_a_request_is_shown([mine, "7 8 9 10 J Q K"], "3", "5")
    assert useful == useless == [["asking", "calm"], ["calm", "teasing"], ["calm", "calm"]]


def test_the_marks_and_the_small_cards_survive_a_reload():
    tab = waiting().settle()
    while not (tab.board["recap"] and tab.board["new_cards"]):
        tab.play(1)
    again = tab.reload().send("resume")
    assert small_cards(again.board) == small_cards(tab.board)
    for part in ("recap", "new_cards"):
        assert again.board[part] == tab.board[part] != []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "level", "seconds"),
    [(2, "memory", 4), (4, "friendly", 5), (4, "memory", 5), (6, "friendly", 7)],
)
def test_the_median_wait_is_short(players, level, seconds):
    seeds = range(count(3, 30))
    found = [each for seed in seeds for each in waits(seed, players=players, opponent=level)]
    assert median(found) <= seconds


@pytest.mark.parametrize(
    ("choices", "least", "most"),
    [({}, 2, 3), ({"voice": "on"}, 4, 6), ({"speed": "slow"}, 5, 8)],
)
def test_one_miss_each_is_quick_unless_it_is_slow_or_spoken(choices, least, most):
    tab = resumed(stacked(["A A 2 2 3 3 4", "5 5 6 6 7 7 8"], "K K")).choose(**choices)
    assert tab.send("ask", rank="A").settle().board["requests"] == 2
    assert least < tab.storage.now / 1000 < most


def test_a_hurry_plays_the_same_requests_at_once_and_lasts_one_wait():
    patient, hurried = waiting().settle(), waiting().send("hurry").settle()
    assert hurried.inside.saved.game.record() == patient.inside.saved.game.record()
    assert (hurried.state, hurried.heard) == ("ask", patient.heard)
    assert hurried.storage.now < 1000 < 3000 < patient.storage.now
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
