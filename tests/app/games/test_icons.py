"""Which game an icon on the home screen opens."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from tools.tab import Tab

WORDS = "uno,dos,tres,cuatro,cinco,seis"
GAMES = [{}, {"children": 1}, {"children": 1, "words": WORDS}, {"words": WORDS, "lang": "es"}]


def icon_of(tab):
    return tab.effects("address")[-1]["icon"]


def tap(icon, storage=None):
    address = urlsplit(icon)
    return Tab(storage, query=dict(parse_qsl(address.query)), bookmark=address.fragment)


def test_each_icon_brings_its_own_game_whichever_was_played_last():
    storage, hands = None, {}
    for address in GAMES:
        tab = Tab(storage, **address).ask().settle()
        storage, hands[icon_of(tab)] = tab.leave(), (tab.save_key, tab.hand)
    assert len({key for key, _ in hands.values()}) == len(GAMES)
    for icon in [*hands, *reversed(hands)]:
        tab = tap(icon, storage)
        assert (tab.save_key, tab.hand) == hands[icon]
        assert (icon_of(tab), tab.screen["question"], tab.notices) == (icon, None, "")


@pytest.mark.parametrize("address", GAMES)
def test_an_icon_with_a_storage_of_its_own_opens_the_same_kind_of_game(address):
    tab = Tab(**address)
    opened = tap(icon_of(tab))
    assert (opened.save_key, opened.screen["look"]) == (tab.save_key, tab.screen["look"])


def test_the_usual_games_icon_follows_its_deals():
    tab = Tab()
    icon, first = icon_of(tab), tab.hand
    second = tab.send("new").hand
    assert tap(icon, tab.leave()).hand == second != first


def test_an_icon_made_on_the_deal_of_the_day_opens_the_usual_game():
    tab = Tab(seed=1).send("daily").ask()
    assert tap(icon_of(tab), tab.leave()).save_key == Tab().save_key


@pytest.mark.parametrize("rest", ["lang=zz", "theme=%FF", "children.cards=1", "&&="])
def test_a_bookmark_that_has_been_typed_over_does_no_harm(rest):
    tab = tap(f"./#origin=usual&{rest}")
    assert tab.screen["look"] == Tab().screen["look"]
