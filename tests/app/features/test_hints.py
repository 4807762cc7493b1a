"""The hint and the expert's second line, as the page gets them."""

from tools.tab import Tab


def hints(tab):
    """Follows them to the end of the game."""
    while tab.settle().state == "ask":
        hint = tab.send("hint").board["hint"]
        yield hint
        tab.send("ask", rank=hint["rank"])


def at_a_difference(tab):
    next(hint for hint in hints(tab) if hint["expert"])
    return tab


def test_the_experts_line_is_closed_until_it_is_asked_for():
    tab = at_a_difference(Tab(seed=7, opponent="casual", speed="instant").choose(voice="on"))
    line = tab.board["hint"]["expert"]
    assert not line["open"]
    assert tab.heard[-1].startswith("The expert would do otherwise.")
    assert tab.send("expert").board["hint"]["expert"] == line | {"open": True}
    assert tab.heard[-1] == tab.effects("speak")[-1]["text"] == line["text"]
    assert line["text"].startswith("The expert would ask for")
    assert tab.send("expert").board["hint"]["expert"] == line
    assert tab.send("hint").board["hint"]["expert"]["open"]


def test_the_next_hint_begins_closed():
    tab = Tab(seed=7, opponent="casual", speed="instant")
    lines = []
    for hint in hints(tab):
        lines += [hint["expert"]] if hint["expert"] else []
        tab.send("expert")
    assert len(lines) > 1
    assert not any(line["open"] for line in lines)


def test_there_is_no_second_line_without_a_hint():
    tab = Tab(seed=7)
    assert tab.send("expert").board["hint"] is None


def test_neither_line_is_spoken_on_a_shared_device():
    tab = Tab(seed=7).choose(voice="on", speed="instant", **{"player-1": "person"})
    while not (hint := tab.settle().send("uncover").send("hint").board["hint"])["expert"]:
        tab.send("ask", rank=hint["rank"])
    assert not tab.effects("speak", last_reply=True)
    assert not tab.send("expert").effects("speak", last_reply=True)
    assert tab.heard[-1] == hint["expert"]["text"]


def test_the_mark_is_on_one_request_so_it_leaves_when_another_seat_is_chosen():
    tab = Tab(seed=3, players=4).settle().send("hint")
    rank, seats = tab.board["hint"]["rank"], tab.board["rivals"]
    [chosen] = [each for each in seats if each["chosen"]]
    assert chosen["name"] in tab.board["hint"]["text"]
    other = next(each["seat"] for each in seats if each is not chosen)
    assert tab.send("aim", target=other).board["hint"]["rank"] is None
    assert tab.send("hint").board["hint"]["rank"] == rank
