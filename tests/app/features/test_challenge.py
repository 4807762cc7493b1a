"""A link that carries a score, from the sender's end screen to the friend's."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.helpers.tabs import a_deal_we_win
from tools.tab import Tab


def in_words(score):
    made, against = score.split("-")
    return f"{made} book{'s' * (made != '1')} ({made}\N{EN DASH}{against})"


def link_from(tab):
    return dict(parse_qsl(urlsplit(tab.sheet("share")["link"]).query))


@pytest.mark.parametrize("table", [{}, {"players": 4, "seat": 2, "rules": "pairs"}])
def test_a_friend_gets_the_same_hand_and_is_told_the_score(table):
    sender = Tab(seed=9, opponent="casual", speed="instant", **table)
    dealt = sender.hand
    assert "beat" not in link_from(sender)
    assert sender.play().board["result"]["can_challenge"]
    link, scores = link_from(sender), sender.inside.saved.game.scores
    assert link["beat"] == "-".join(map(str, scores))
    friend = Tab(query=link)
    assert (friend.hand, friend.notices) == (dealt, "")
    assert f"Your friend made {scores[table.get('seat', 0)]} " in friend.board["goal"]
    assert friend.board["goal"] in friend.heard
    assert friend.play().board["result"]["challenge"].startswith("You are level with your friend.")


@pytest.mark.parametrize(
    ("beat", "verdict"), [("1-12", "You beat your friend!"), ("13-0", "Your friend did better.")]
)
def test_the_end_shows_both_results_and_passes_on_only_ones_own(beat, verdict):
    tab = Tab(**a_deal_we_win(), speed="instant", beat=beat).play().reload()
    ours = "-".join(map(str, tab.inside.saved.game.scores))
    both = f"You: {in_words(ours)}. Your friend: {in_words(beat)}."
    assert tab.board["result"]["challenge"] == f"{verdict} {both}"
    assert both in tab.heard[-1]
    assert link_from(tab)["beat"] == ours


def test_it_lasts_as_long_as_its_deal_and_table():
    tab = Tab(seed=9, beat="8-5", speed="instant").play(2).reload().send("resume")
    assert tab.send("restart").send("confirm").board["goal"]
    assert tab.send("usual").board["goal"] is None
    assert tab.send("go", origin="link").board["goal"]
    assert (tab.send("new").board["goal"], "beat" in tab.parameters) == (None, False)
    assert Tab(seed=9, beat="8-5").choose(opponent="easy").board["goal"] is None
    assert Tab(seed=9, beat="8-5", embed=1).reload().board["goal"]


def test_it_joins_the_same_deal_under_way_and_asks_before_replacing_another():
    storage = Tab(seed=9, speed="instant").play(2).leave()
    same = Tab(storage, seed=9, beat="8-5")
    assert (same.board["own_requests"], same.screen["question"]) == (2, None)
    assert "8 books" in same.board["goal"]
    other = Tab(same.leave(), seed=10, beat="9-4")
    assert other.screen["question"]
    assert "9 books" in other.send("confirm").board["goal"]


@pytest.mark.parametrize("typed", [" 8-5 ", "08-5", "8\N{EN DASH}5"])
def test_a_score_may_be_typed_loosely(typed):
    assert Tab(seed=9, beat=typed).parameters["beat"] == "8-5"


@pytest.mark.parametrize(
    "link",
    [
        {"beat": "8-5"},
        *(
            {"seed": 9, "beat": bad}
            for bad in ("", "8", "8-5-0", "9-9", "-1-5", "<b>", "1-" * 9999)
        ),
        {"seed": 9, "beat": "8-5", "children": 1},
    ],
    ids=range(9),
)
def test_an_impossible_score_is_ignored_with_a_notice(link):
    tab = Tab(**link)
    assert tab.notices.startswith('The "beat" setting in this link was ignored: ')
    assert tab.board["goal"] is None


def test_practice_is_no_challenge():
    tab = Tab(seed=9, speed="instant").play().send("review").send("seek", step=4).send("practise")
    assert not tab.play().board["result"]["can_challenge"]
    assert "beat" not in link_from(tab)
