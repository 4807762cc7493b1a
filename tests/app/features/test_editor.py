"""Changing one deck: its grid, its pictures and its sentences."""

import pytest

from tests.helpers.shelf import (
    CLOTHES,
    PHOTO,
    ROWS,
    TYPED,
    at,
    grid,
    sheet,
)
from tests.helpers.tabs import opened
from tools.tab import Tab


def test_every_change_can_be_undone_and_typing_in_one_cell_is_one_change():
    tab = Tab().new_deck(CLOTHES)
    changes = [
        lambda: at(at(tab, "write", 0, "socks"), "write", 0, "sockss"),
        lambda: tab.send("add_pictures"),
        lambda: at(tab, "photo", 1, PHOTO),
        lambda: at(tab, "delete_row", 1),
        lambda: tab.send("paste_more", text="hat\tHut\ncap\tMütze"),
        lambda: tab.send("swap_columns"),
        lambda: tab.send("drop_column"),
    ]
    before = []
    for change in changes:
        before.append(tab.storage["gofish:decks"])
        assert change().storage["gofish:decks"] != before[-1]
    assert grid(tab)[-2:] == [["Hut"], ["Mütze"]]
    assert [tab.send("undo").storage["gofish:decks"] for _ in changes] == before[::-1]


def test_the_usual_sentences_follow_the_first_language_and_a_teachers_own_stay():
    def said():
        return [each["value"] for each in sheet(tab)["sentences"]][::2]

    tab = Tab().new_deck("English\tSpanish\ncat\tgato\ndog\tperro\ncow\tvaca\nfish\tpez")
    tab.choose_for_deck(say_no="Nope").send("usual_sentences")
    assert said() == ["Do you have _?", "Nope"]
    tab.send("swap_columns")
    assert [each["language"] for each in sheet(tab)["columns"]] == ["es", "en"]
    assert (grid(tab)[0], said()) == (["gato", "cat"], ["¿Tienes _?", "Nope"])
    tab.choose_for_deck(**{"voices-0": "it"})
    assert (said(), sheet(tab)["offers_sentences"]) == (["", "Nope"], False)


def test_one_tap_changes_a_reading_and_it_is_still_in_doubt_after_a_reload():
    tab = Tab().new_deck("Spanish\tEnglish\n" + TYPED)
    assert [each["language"] for each in sheet(tab)["columns"]] == ["es", "en"]
    deck = sheet(tab)["id"]
    tab = tab.reload().send("open_deck", deck=deck)
    heading = sheet(tab)["doubts"][0]
    assert heading["text"] == "Left out as a heading: “Spanish” and “English”."
    ((answer, label),) = [(each["value"], each["label"]) for each in heading["others"]]
    tab.choose_for_deck(**{heading["key"]: answer})
    assert (label, grid(tab)[0], sheet(tab)["columns"][0]["language"]) == (
        "Make it a card",
        ["Spanish", "English"],
        "",
    )


def test_words_are_offered_pictures_and_can_be_matched_with_them():
    tab = Tab().new_deck(CLOTHES, **{"voices-0": "en"})
    assert [row[0]["offer"] for row in sheet(tab)["rows"]] == ["🧦", "👗", "🧥", "🧣", "", ""]
    assert grid(tab)[0] == ["sock"]
    assert grid(tab.send("pair_with_pictures"))[3:] == [["scarf", "🧣scarf"], ["xyzzy", ""]]
    faces = opened(sheet(tab)["sharing"]["link"]).screen["look"]["faces"]
    picture = {"word": "sock", "lang": "en", "emoji": "🧦", "captioned": False}
    assert faces["A"] == {
        "sides": [{"word": "sock", "lang": "en"}, picture],
        "second": "D",
        "wide": False,
    }


def test_a_picture_stays_while_its_word_is_retyped_and_a_typed_emoji_replaces_it():
    tab = at(Tab().new_deck(CLOTHES), "picture", 0, "🧦")
    assert grid(at(tab, "write", 0, "calcetín"))[0] == ["🧦calcetín"]
    assert grid(at(tab, "write", 0, "👟 zapato"))[0] == ["👟zapato"]
    assert grid(at(tab, "picture", 0))[0] == ["zapato"]


@pytest.mark.parametrize(
    ("change", "report"),
    [
        (lambda tab: at(tab, "photo", 5, PHOTO), "Give the photo in row 6 a word"),
        (lambda tab: at(tab, "write", 5, "x", column=1), "Row 6 has a second face but no first"),
        (lambda tab: at(tab, "write", 1, "Sock"), "more than once: “sock”"),
        (lambda tab: tab.choose_for_deck(who=4, game="matching"), "needs at least 7 rows"),
        (
            lambda tab: tab.send("paste_more", text="\n".join("x" * n for n in range(1, 99))),
            "has 98 rows",
        ),
    ],
)
def test_a_deck_that_cannot_be_played_says_why_and_is_kept(change, report):
    tab = change(Tab().new_deck(CLOTHES))
    assert report in sheet(tab)["report"]
    deck = sheet(tab)["id"]
    assert report in sheet(tab.reload().send("open_deck", deck=deck))["report"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_in_a_file_fills_the_grid(encoding):
    tab = (
        Tab()
        .send("open", sheet="decks")
        .upload("deck_file", TYPED.replace("\n", "\r\n").encode(encoding))
    )
    assert grid(tab) == ROWS


def test_two_tabs_edit_one_deck_and_an_undo_does_not_take_back_the_others_change():
    one = Tab().new_deck(CLOTHES)
    two = Tab(one.storage).send("open_deck", deck=sheet(one)["id"])
    at(one, "write", 0, "one")
    at(two, "write", 1, "two")
    assert grid(one.send("undo"))[:2] == [["one"], ["two"]]


def test_a_far_fetched_picture_can_be_chosen_but_is_not_added():
    tab = Tab().new_deck("la mesa\ttable\nel gato\tcat", **{"voices-0": "es", "voices-1": "en"})
    assert [row[0] for row in grid(tab.send("add_pictures"))] == ["la mesa", "🐈el gato"]
    assert "🏓" in dict(sheet(at(tab, "choose_face", 0))["tray"]["emoji"])
