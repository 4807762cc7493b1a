"""What is done in one game reaches no other, and going to one discards none."""

import pytest

from tests.helpers.tabs import as_it_is, table_of
from tools.tab import Tab

WORDS = "sun,sock,seal,soap,sand,saw"


def own_table():
    return Tab().choose(players=3, opponent="expert", speed="instant")


def language(tab):
    return tab.screen["look"]["language"]


def deck(tab):
    return tab.screen["look"]["deck"]


def value_of(key, fields):
    return next(each["value"] for each in fields if each["key"] == key)


@pytest.mark.slow
@pytest.mark.parametrize("address", [{"seed": 5}, {"embed": 1, "theme": "dark"}])
@pytest.mark.parametrize(
    "choice", [{"opponent": "easy"}, {"players": 4}, {"name-1": "Ada"}, {"cards": "farm"}]
)
def test_a_choice_of_table_in_a_link_stays_with_that_link(address, choice):
    storage = own_table().leave()
    preferences = storage["gofish:settings"]
    tab = Tab(storage, **address)
    before = as_it_is(tab)[2:]
    chosen = as_it_is(tab.choose(**choice))[2:]
    assert as_it_is(tab.play().send("new").reload())[2:] == chosen != before
    assert storage["gofish:settings"] == preferences
    assert as_it_is(Tab(storage).send("usual").send("new"))[2:] == as_it_is(own_table())[2:]


def test_the_players_name_and_avatar_follow_them_to_any_seat_of_any_game():
    def seats(tab):
        return [(each["name"], each["avatar"]) for each in (tab.board["you"], *tab.board["rivals"])]

    tab = Tab(own_table().play(1).leave(), seed=5, seat=1)
    tab.choose(**{"name-1": "Ada", "avatar-1": "fox"})
    assert [name for name, _ in seats(tab)] == ["Ada", "Raja"]
    assert seats(tab.send("daily")) == [("Ada", "fox"), ("Raja", "tiger")]
    assert seats(tab.send("usual")) == [("Ada", "fox"), ("Robot", "robot"), ("Frog", "frog")]
    assert seats(tab.send("new").send("confirm").reload()) == seats(tab)
    assert "Ada" not in str(seats(tab.send("children")))


@pytest.mark.parametrize("ending", ["finished", "declined"])
def test_a_links_look_leaves_with_it(ending):
    tab = own_table().play(1)
    own = as_it_is(tab)
    if ending == "declined":
        tab = Tab(tab.leave(), seed=1).play(1)
    tab = Tab(tab.leave(), seed=5, cards="animals", speed="slow", theme="dark", lang="fr")
    if ending == "declined":
        assert (deck(tab.send("cancel")), deck(tab.reload())) == ("classic", "classic")
    else:
        assert deck(Tab(tab.play().storage)) == "animals"
    assert as_it_is(tab.send("usual")) == as_it_is(tab.reload()) == own


@pytest.mark.parametrize("table", [{}, {"seed": 5}])
def test_a_visit_to_the_childrens_screen_leaves_a_links_look_alone(table):
    tab = Tab(cards="food", lang="es", **table)
    left = as_it_is(tab)
    tab = tab.send("children").choose(lang="de").reload()
    assert (deck(tab), language(tab)) == ("animals", "de")
    assert as_it_is(tab.send("usual")) == as_it_is(tab.reload()) == left


@pytest.mark.parametrize("way_back", ["button", "children=1", "bare address"])
def test_a_childs_linked_deck_is_saved_with_the_game(way_back):
    tab = Tab(children=1, cards="numbers").follow_finger(3)
    left = as_it_is(tab)
    if way_back == "button":
        tab = tab.send("usual").reload().send("children")
    else:
        tab = Tab(tab.leave(), query={"children": "1"} if way_back == "children=1" else {})
    assert as_it_is(tab) == left


@pytest.mark.parametrize(
    ("choices", "level"),
    [
        ({"player-1": "easy"}, "easy"),
        ({"players": 4}, "friendly"),
        ({"players": 4, "opponent": "sharp", "player-1": "easy"}, "sharp"),
        ({"opponent": "casual", "player-1": "person"}, "casual"),
    ],
)
def test_the_deal_of_the_day_is_at_first_against_the_level_that_is_really_played(choices, level):
    assert table_of(Tab().choose(**choices).send("daily")) == ("classic", [None, level])


def test_a_deal_number_is_played_against_the_level_chosen_at_a_seat():
    assert table_of(Tab(Tab().choose(**{"player-1": "easy"}).storage, seed=5))[1] == [None, "easy"]


def test_a_level_chosen_in_the_deal_of_the_day_is_the_daily_level_alone():
    tab = own_table().send("daily").choose(opponent="easy", rules="pairs", players=4)
    assert table_of(tab) == ("classic", [None, "easy"])
    assert table_of(tab.send("usual").send("new")) == table_of(own_table())
    tomorrow = tab.choose(opponent="sharp").wait(86_400_000).reload().send("daily")
    assert table_of(tomorrow) == ("classic", [None, "easy"])


def test_practice_leads_back_to_the_table_that_it_came_from():
    tab = Tab(words=WORDS, lang="es", speed="instant").play().send("review").send("practise")
    assert (deck(tab.reload()), language(tab.reload())) == ("words", "es")
    tab = tab.reload().send("resume").play().send("new")
    assert (deck(tab), tab.parameters["words"], tab.board["requests"]) == ("words", WORDS, 0)


def test_a_game_is_reviewed_and_practised_with_its_own_deck():
    tab = Tab(seed=5, cards="food", speed="instant").play()
    food = tab.screen["look"]["faces"]
    game = tab.send("usual").sheet("history")["games"][0]["id"]
    assert tab.send("recall", game=game).screen["sheet"]["faces"] == food
    assert (deck(tab.send("practise")), deck(tab.send("new"))) == ("food", "classic")


@pytest.mark.parametrize("address", [{}, {"seed": 4}])
def test_a_childs_picture_game_waits_while_a_word_link_is_open(address):
    tab = Tab(children=1, **address).follow_finger(3)
    left = as_it_is(tab)
    assert as_it_is(Tab(tab.leave(), words=WORDS).send("children")) == left


def test_a_childs_own_game_waits_while_their_link_is_played():
    tab = Tab(children=1).follow_finger(3)
    left = as_it_is(tab)
    tab = Tab(tab.leave(), children=1, words=WORDS)
    assert (deck(tab), tab.screen["question"]) == ("words", None)
    (own,) = tab.follow_finger(3).sheet("grown_ups")["waiting"]
    assert as_it_is(tab.send("go", origin=own["origin"])) == left


@pytest.mark.parametrize("unseen", [{"embed": 1}, {"embed": 1, "rules": "pairs"}])
def test_an_embed_neither_shows_the_guide_nor_uses_it_up(unseen):
    tab = Tab(speed="instant", **unseen)
    assert not tab.board["guided"]
    assert Tab(tab.play(3).storage).send("new").send("confirm").board["guided"]


def test_each_sheet_keeps_its_own_choices():
    def sheets(tab):
        tab.send("open", sheet="decks").send("open_deck", deck=deck)
        return {name: tab.sheet(name) for name in ("deck", "print", "embed")}

    tab = Tab().new_deck(WORDS)
    deck = tab.screen["sheet"]["id"]
    untouched = sheets(Tab(tab.storage))
    for name in ("print", "embed"):
        chosen = sheets(Tab(tab.storage).choose_for(name, rules="pairs"))
        assert [each for each in untouched if chosen[each] != untouched[each]] == [name]


def test_the_language_of_a_teachers_link_is_not_that_of_their_own_page():
    tab = Tab().new_deck(WORDS, lang="fr")
    assert tab.screen["sheet"]["sharing"]["link"].endswith("lang=fr")
    assert (language(tab.to_deck("play_deck")), language(tab.send("usual"))) == ("en", "en")


def test_restart_goes_back_to_where_the_practice_began():
    tab = Tab(seed=3, speed="instant").play().send("review").send("seek", step=9)
    began = tab.send("practise").inside.saved.game.record()
    tab = tab.play(2).reload().send("restart").send("confirm")
    assert tab.inside.saved.game.record() == began


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"seed": 5, "cards": "animals"}, {"rules": "classic", "cards": "farm"}),
        ({"children": 1, "cards": "numbers"}, {"children": 1, "cards": "letters"}),
        ({"children": 1, "seed": 4}, {"children": 1, "cards": "letters"}),
    ],
)
def test_another_link_does_not_take_over_a_linked_game(first, second):
    tab = Tab(**first).ask().send("pause")
    other = Tab(tab.leave(), **second)
    assert "from a link" in other.screen["question"]["text"]
    assert as_it_is(other.send("cancel")) == as_it_is(tab)


def test_a_teachers_link_still_leads_to_its_game_after_a_choice_of_table():
    tab = Tab(words=WORDS).choose(opponent="easy").play(1)
    again = Tab(tab.leave(), words=WORDS)
    assert (again.screen["question"], again.hand) == (None, tab.hand)


def test_a_link_in_which_only_the_computer_has_asked_has_not_been_played():
    storage = Tab(seed=5, seat=1).settle().leave()
    assert Tab(storage, seed=6).screen["question"] is None
    assert Tab(Tab(storage, seed=5, seat=1).settle().leave()).board["away"] is None


def test_a_teachers_link_seats_two_whatever_the_students_own_table():
    tab = own_table().new_deck(WORDS).to_deck("play_deck")
    assert (len(tab.board["rivals"]), tab.parameters["players"]) == (1, "2")


def test_the_childrens_address_opens_their_own_game_before_a_links():
    own = Tab(children=1).follow_finger(3)
    Tab(own.leave(), children=1, cards="letters").follow_finger(3)
    assert as_it_is(Tab(own.storage, children=1)) == as_it_is(own)


def test_the_end_screen_says_when_it_leads_to_a_waiting_game():
    assert not Tab(speed="instant").send("daily").play().board["result"]["leads_back"]
    assert Tab(speed="instant").play(1).send("daily").play().board["result"]["leads_back"]


def test_settings_say_when_the_cards_are_for_one_game():
    usual, daily = (tab.sheet("settings")["choices"][2] for tab in (Tab(), Tab().send("daily")))
    assert (usual["note"], daily["note"][:13]) == (None, "For this game")
