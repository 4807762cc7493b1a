"""What a release stored, and the parameters and hooks it documented, in the real page."""

import json

from gofish import Game, replay
from tests.helpers.tabs import FIXTURES

VERSION_1 = FIXTURES / "version-1"
STORED = json.loads((VERSION_1 / "storage.json").read_bytes())


def chosen(page, key):
    return page.until(lambda: page.all(f'[name="choose:{key}"]:checked'))[0].get_property("value")


def check_that_it_is_all_there(page, seconds):
    """Both fixtures hold a children's game under way, over a parent's own settings."""
    game = replay(STORED["gofish:game"])
    assert page.reach("paused")
    assert page.hand == [str(card) for card in game.view(0).hand]
    assert (page.count("requests"), page.save["time"] // 1000) == (3, seconds)
    assert (page.stat("played"), page.stat("won")) == ("2", "0")
    assert page.all('[data-hand] [aria-label^="Ask for squids"]')
    assert page.run("return document.documentElement.dataset.theme") == "dark"

    page.pass_gate()
    assert (chosen(page, "speed"), chosen(page, "ranks")) == ("slow", "10")
    page.press("usual")
    page.find(".bar")
    page.open_sheet("history")
    newest, older, oldest = page.until(lambda: page.texts("dialog[open] .past"))
    assert "ليلى 🐟 wins. 5\N{EN DASH}2\N{EN DASH}0" in newest
    assert "Short hand, 3 players, Casual, Sharp" in newest
    assert "Computer wins. 8\N{EN DASH}5" in older
    assert "ليلى 🐟 and Fox tie. 7\N{EN DASH}7\N{EN DASH}6" in oldest
    page.click("dialog[open] .past")
    assert "Request 1 of 32" in page.find(".review").text
    page.press("close")

    page.open_sheet("workshop")
    page.driver.switch_to.frame(page.find("#workshop iframe"))
    page.until(lambda: "return view.legal[0]" in (page.text(".cm-content") or ""))
    page.driver.switch_to.default_content()
    page.press("close")

    usual = page.save
    assert usual["rules"] == "short"
    assert usual["house"] == {"ranks": 10, "turn_to_asked": True}
    assert [seat["bot"] for seat in usual["seats"]] == [None, "casual", "sharp"]
    assert (usual["seats"][1]["name"], usual["seats"][1]["avatar"]) == ("ليلى 🐟", "owl")
    assert not [key for key in page.run("return Object.keys(localStorage)") if "aside" in key]


def with_profile(page, folder):
    profile = (folder / "storage.json").read_text()
    page.before_load(
        f"if (top === self && !localStorage.length) Object.assign(localStorage, {profile})"
    )


def test_a_version_1_profile_opens_whole(page):
    with_profile(page, VERSION_1)
    check_that_it_is_all_there(page.open().reload(), 10)


def test_a_version_1_backup_opens_whole(page):
    page.open().open_sheet("backup")
    page.upload("restore", VERSION_1 / "backup.json")
    page.find('[data-action="confirm"]').click()
    page.reach("paused")
    check_that_it_is_all_there(page, 13)


def check_what_45af79f_kept(page):
    assert (page.reach("paused"), page.count("requests"), page.stat("played")) == ("paused", 4, "2")
    assert (page.text(".where"), page.save["seed"]) == ("A game from a link", 42)
    page.open_sheet("decks")
    assert "gato / cat" in page.find("[data-own-deck]").text
    page.press("close")
    page.open_sheet("workshop")
    page.driver.switch_to.frame(page.find("#workshop iframe"))
    page.until(lambda: "# my first bot" in (page.text(".cm-content") or ""))
    page.driver.switch_to.default_content()
    page.press("close")
    page.press("usual")
    page.until(lambda: len(page.all("button[data-target]")) == 2)
    assert [seat["name"] for seat in page.save["seats"]] == ["Zoë", "Robot", "Fox"]


def test_a_profile_of_45af79f_opens_whole(page):
    with_profile(page, FIXTURES / "45af79f")
    check_what_45af79f_kept(page.open().reload())
    page.open(embed=1, rules="pairs", players=2, cards="shapes")
    assert (page.count("requests"), page.text("[data-clock]")) == (2, "0:03")
    assert (page.open(children=1).state, page.count("requests")) == ("paused", 2)


def test_a_backup_of_45af79f_opens_whole(page):
    page.open().open_sheet("backup")
    page.upload("restore", FIXTURES / "45af79f" / "backup.json")
    page.find('[data-action="confirm"]').click()
    check_what_45af79f_kept(page)


def test_every_parameter_sets_the_table(page):
    table = {"rules": "full", "players": 3, "first": 2, "seed": 9}
    house = {"ranks": 9, "lucky_draw": "off", "turn_to_asked": "on"}
    look = {"speed": "step", "cards": "animals", "theme": "dark"}
    page.open(**table, **house, **look, opponent="sharp")
    game = Game(**table, house={"ranks": 9, "lucky_draw": False, "turn_to_asked": True})
    saved = page.save
    assert saved.items() >= game.record().items()
    assert [seat["bot"] for seat in saved["seats"]] == [None, "sharp", "sharp"]
    assert page.find('[data-action="step"]')
    assert "Ask for crabs" in page.text("[data-hand]")
    assert page.run("return document.documentElement.dataset.theme") == "dark"
    assert not page.all(".notice")
    assert page.open(embed=1).find("a.away")
    assert page.open(workshop=1).find("#workshop iframe")


def test_every_hook_does_what_the_docs_say(page):
    game = Game("short", 3, seed=1)
    dealt = [str(card) for card in game.view(0).hand]
    page.open(seed=1, rules="short", players=3, speed="instant")
    assert (page.state, page.hand, page.count("pond")) == ("ask", dealt, 31)
    ranks = [each.get_attribute("data-rank") for each in page.all("button[data-rank]")]
    assert ranks == list(dict.fromkeys(card[:-1] for card in dealt))
    page.press("hint")
    page.find("button[data-rank][data-hinted]")
    page.click('button[data-target="2"]')
    page.click(f'button[data-rank="{ranks[0]}"]')
    page.until(lambda: page.count("requests"))
    assert page.save["requests"][0] == [2, ranks[0]]

    page.press("pause")
    assert page.reach("paused")
    assert not page.all("button[data-rank], button[data-target]")
    page.press("resume")
    page.reach("ask")
    page.press("restart")
    page.find('button[data-action="confirm"]').click()
    page.until(lambda: (page.count("requests"), page.hand) == (0, dealt))
    page.skip()
    won = replay(page.save).winners == (0,)
    assert (page.state, page.stat("played"), page.stat("won")) == ("over", "1", str(int(won)))
    page.press("review")
    page.find(".review")
    page.press("close")
    page.press("new")
    assert page.reach("ask")
