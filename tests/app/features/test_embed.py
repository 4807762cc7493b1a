from html.parser import HTMLParser
from urllib.parse import parse_qsl, urlsplit

from tests.helpers.tabs import small_print, table_of
from tools.local_storage import Storage
from tools.tab import Tab


def tags(snippet):
    found, parser = {}, HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.update({tag: dict(attributes)})
    parser.feed(snippet)
    return found


def test_the_snippet_points_at_this_host_with_the_chosen_options():
    tab = Tab(url='https://example.org/a&"b/').send("open", sheet="embed")
    assert list(tags(tab.screen["sheet"]["snippet"])) == ["iframe"]
    tab.choose_for("embed", rules="short").choose_for("embed", link="on")
    found = tags(tab.screen["sheet"]["snippet"])
    assert found["a"] == {"href": 'https://example.org/a&"b/'}
    assert found["iframe"] == {
        "src": 'https://example.org/a&"b/?embed=1&rules=short&players=2&opponent=memory',
        "title": "Go Fish",
        "width": "100%",
        "height": "620",
        "style": "max-width:900px;border:0",
        "loading": "lazy",
        "allow": "fullscreen",
    }
    assert small_print(tab).startswith("Classic")


def test_from_a_file_it_says_that_hosting_comes_first():
    sheet = Tab(url="file:///home/go-fish.html").send("open", sheet="embed").screen["sheet"]
    assert sheet["snippet"] is None
    assert "Hosting comes first" in sheet["note"]


def test_the_host_hears_ready_and_finished_once_each():
    tab = Tab(seed=3).play().send("pause").send("open", sheet="menu")
    ready, finished = (each["message"] for each in tab.effects("tell_host"))
    assert ready == {"type": "ready", "source": "gofish", "rules": "classic", "players": 2}
    assert finished.keys() - ready.keys() == {"scores", "winners", "requests"}
    assert (finished["type"], sum(finished["scores"])) == ("finished", 13)


def test_the_snippet_deals_the_table_shown_whatever_the_visitor_prefers():
    tab = Tab().choose(rules="pairs", players=4, opponent="expert")
    source = tags(tab.sheet("embed")["snippet"])["iframe"]["src"]
    embed = Tab(tab.storage, query=dict(parse_qsl(urlsplit(source).query)))
    assert table_of(embed) == ("classic", [None, "memory"])


def test_an_embed_keeps_its_game_when_the_visitor_overrules_its_look():
    tab = Tab(embed=1, cards="farm", speed="instant").choose(cards="food").send("new").play(2)
    assert tab.reload().inside.saved.id == tab.inside.saved.id


def test_python_says_what_an_embed_and_the_childrens_screen_offer():
    page, embed, child = Tab(), Tab(embed=1), Tab(children=1)
    assert page.screen["look"]["offers"] == ["title", "rules"]
    assert embed.screen["look"]["offers"] == ["full_page"]
    menus = page.sheet("menu"), embed.sheet("menu")
    on_page, in_embed = ({each["sheet"] for each in menu["for_teachers"]} for menu in menus)
    assert on_page - in_embed == {"workshop", "decks"}
    assert set(page.screen["look"]["keys"]) - set(child.screen["look"]["keys"]) == set("HNPF")
    assert page.choose(shortcuts="off").screen["look"]["keys"] == []


def test_a_storage_that_may_forget_is_told_of_each_time_that_it_is_empty():
    tab = Tab(embed=1, forgetful=True)
    assert "may forget" in tab.ask().settle().notices
    assert Tab(tab.leave(), embed=1, forgetful=True).notices == ""
    assert Tab(embed=1).notices == ""


def test_one_that_takes_nothing_is_told_of_once():
    blocked = Storage()
    blocked.quota = 0
    tab = Tab(blocked, embed=1, forgetful=True)
    assert [each["name"] for each in tab.screen["notices"]] == ["unsaved"]
