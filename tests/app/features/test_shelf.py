"""A teacher's decks: made, copied and deleted, and carried by link, file and backup."""

import json
import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers.shelf import (
    CLOTHES,
    OTHER_PHOTO,
    PHOTO,
    ROWS,
    TYPED,
    at,
    grid,
    photos_kept,
    sheet,
    titles,
)
from tests.helpers.tabs import opened
from tools.local_storage import Storage
from tools.tab import Tab


@pytest.mark.parametrize("who", ["table", "1", "3"])
def test_the_link_the_embed_and_play_all_give_the_deck_as_typed(who):
    said = {"say": "¿Tienes <i>_</i> & {x}?", "say_no": "No, a|b."}
    tab = Tab().new_deck(
        TYPED, who=who, say_first="on", **said, **{"voices-0": "es", "voices-1": "en"}
    )
    sharing = sheet(tab)["sharing"]
    (source,) = re.findall(r'<iframe src="([^"<>]*)" title', sharing["snippet"])
    for each in (
        opened(sharing["link"]),
        opened(unescape(source)),
        tab.to_deck("play_deck").reload(),
    ):
        saved = each.inside.saved
        assert (each.save["words"], each.save["house"]["copies"], each.notices) == (ROWS, 2, "")
        assert each.save["own_deck"].items() >= {**said, "voices": ["es", "en"]}.items()
        assert (len(saved.people), bool(each.board["children"])) == (
            3 if who == "3" else 1,
            who != "table",
        )
        assert (each.inside.pace.hands_on, each.inside.pace.spoken) == (True, True)


def test_a_link_never_ends_in_a_full_stop():
    link = sheet(Tab().new_deck("a\nb\nc\nd", who="1", say_no="No."))["sharing"]["link"]
    assert link.endswith("say_no=No%2E")
    assert opened(link).inside.saved.setup.words.say_no == "No."


def test_decks_are_made_copied_and_deleted_and_each_remembers_how_it_is_played():
    tab = (
        Tab()
        .new_deck(CLOTHES, name="Clothes", who="2")
        .to_deck("copy_deck")
        .choose_for_deck(who="table")
    )
    tab = tab.new_deck().new_deck(TYPED).reload()
    assert titles(tab) == ["My words", "Clothes (copy)", "Clothes"]
    _, copy, first = (each["id"] for each in tab.sheet("decks")["own"])
    assert not tab.send("play_deck", deck=copy).board["children"]
    assert "“Clothes (copy)”" in tab.send("delete_deck", deck=copy).screen["question"]["title"]
    assert len(titles(tab.send("cancel"))) == 3
    assert titles(tab.send("delete_deck", deck=copy).send("confirm")) == ["My words", "Clothes"]
    assert tab.send("play_deck", deck=first).board["children"]["open_hands"]


@pytest.mark.parametrize("code", ["en", "es", "fr", "de"])
def test_each_starter_plays_to_its_end_and_changes_only_as_a_copy(code):
    starters = Tab(lang=code).sheet("decks")["starters"]
    for deck in starters:
        tab = (
            Tab(lang=code)
            .send("play_deck", deck=deck["id"])
            .choose(speed="instant", hands_on="off")
        )
        assert tab.inside.saved.setup.words.voices[0] == code
        assert (tab.follow_finger() if tab.board["children"] else tab.play()).state == "over"
    tab = Tab(lang=code).send("open_deck", deck=starters[0]["id"])
    assert titles(tab) == []
    assert titles(at(tab, "write", 0, "hat")) == [starters[0]["title"]]
    assert (len(starters), tab.sheet("decks")["starters"]) == (3, starters)


def test_a_game_goes_by_the_name_of_its_deck_which_is_in_no_address():
    tab = Tab().new_deck(CLOTHES, name="For Zelda")
    sharing = sheet(tab)["sharing"]
    tab = tab.to_deck("play_deck").reload().send("new")
    assert tab.inside.whereabouts == "For Zelda"
    assert "Zelda" not in str([sharing, tab.parameters, tab.bookmark, tab.sheet("share")["link"]])
    assert "Zelda" not in tab.sheet("embed")["snippet"]
    assert sheet(tab.send("linked_deck"))["title"]["value"] == "For Zelda"
    assert opened(sharing["link"]).sheet("decks")["linked_words"].endswith("this game's words")


def test_the_printed_rules_of_matching_ask_for_the_other_face():
    paper = sheet(Tab().new_deck(TYPED).to_deck("print_deck"))["paper"]
    assert paper["title"] == "Go Fish: Matching"
    assert "the card that goes with one of yours" in paper["turn"][0]


@pytest.mark.parametrize(
    ("contents", "report"),
    [
        ("x" * 10_001, "limit is 10000 characters"),
        ("caf\xe9\nb\nc\nd".encode("cp1252"), "CSV UTF-8"),
        (b"PK\x03\x04\x00\x00\x01", "CSV UTF-8"),
        ('{"format": "gofish-backup", "version": 3}', 'must be "gofish-deck"'),
        ('{"format": "gofish-deck", "version": 2}', "newer release"),
        ('{"format": "gofish-deck", "version": 1, "rows": [["a"', "not valid JSON"),
        (
            '{"format": "gofish-deck", "version": 1, "rows": [[{"word": "a", "photo": "http://x"}]]}',
            "row 1",
        ),
    ],
)
def test_a_file_that_will_not_do_is_named_and_changes_nothing(contents, report):
    tab = Tab().new_deck(CLOTHES)
    before = dict(tab.storage)
    assert report in sheet(tab.upload("deck_file", contents))["report"]
    assert (tab.storage, len(grid(tab))) == (before, 5)


def test_a_link_says_that_it_leaves_photos_behind_and_a_file_takes_all_but_private_notes():
    tab = Tab().new_deck("a\tb\tsecret\nc\td\te\nf\tg\th\ni\tj\tk", name="Mine", who=2, say="_?")
    assert "secret" not in tab.download("export_deck")
    assert "photos" not in sheet(tab)["sharing"]["note"]
    sharing = sheet(at(tab, "photo", 0, PHOTO))["sharing"]
    assert ("leaves your photos behind" in sharing["note"], "photo" in sharing["link"]) == (
        True,
        False,
    )
    file = tab.download("export_deck")
    assert (
        tab.effects("download")[-1].items()
        >= {"name": "go-fish-mine.json", "photos": [PHOTO]}.items()
    )
    other = Tab().upload("deck_file", file).upload("deck_file", file)
    assert (titles(other), other.download("export_deck")) == (["Mine"], file)
    assert (
        "leaves your photos"
        in Tab(tab.storage)
        .upload("deck_file", file)
        .to_deck("play_deck")
        .pass_gate()
        .sheet("share")["note"]
    )


def test_a_backup_brings_decks_and_replaces_none():
    tab = at(Tab().new_deck(CLOTHES, name="Old"), "photo", 0, PHOTO)
    backup = tab.download("backup")
    assert tab.effects("download")[-1]["photos"] == [PHOTO]
    tab.choose_for_deck(name="New").upload("restore", backup)
    assert "It adds 1 deck" in tab.screen["question"]["text"]
    assert titles(tab.send("confirm")) == ["Old", "New"]
    assert tab.upload("restore", backup).screen["question"] is None
    assert "decks: deck 1: row 1" in Tab().upload("restore", backup.replace(PHOTO, "x")).notices


def test_a_game_and_the_history_keep_their_cards_and_photos_when_the_deck_goes():
    tab = at(Tab().choose(speed="instant").new_deck(CLOTHES), "photo", 0, PHOTO)
    faces = tab.to_deck("play_deck").play(1).screen["look"]["faces"]
    assert faces["A"]["sides"][0]["photo"] == PHOTO
    at(tab.send("open", sheet="decks").to_deck("open_deck"), "photo", 0, OTHER_PHOTO)
    assert photos_kept(tab) == [PHOTO, OTHER_PHOTO]
    assert photos_kept(tab.to_deck("delete_deck").send("confirm")) == [PHOTO]
    tab = tab.reload().send("resume")
    assert tab.screen["look"]["faces"] == faces
    (game,) = tab.play().sheet("history")["games"]
    tab = Tab(tab.storage, seed=1)
    assert sheet(tab.send("recall", game=game["id"]))["faces"] == faces
    tab.sheet("decks")
    assert photos_kept(tab) == [PHOTO]


def test_a_damaged_deck_is_set_aside_with_its_photos_and_the_others_stay():
    storage = at(Tab().new_deck(TYPED, name="Sound").new_deck(CLOTHES), "photo", 0, PHOTO).storage
    storage["gofish:decks"] = storage["gofish:decks"].replace('["dress"]', "7")
    tab = Tab(storage)
    assert (tab.notices, titles(tab), photos_kept(tab)) == ("", ["Sound"], [PHOTO])
    assert "One of your decks could not be opened: row 2" in tab.notices
    assert Tab().upload("restore", tab.download("backup")).screen["question"]


def test_with_no_room_the_editor_says_so_and_the_deck_can_still_be_saved_as_a_file():
    storage = Storage()
    storage.quota = 0
    tab = Tab(storage).new_deck(CLOTHES)
    assert "not keeping your changes" in sheet(tab)["report"]
    assert len(json.loads(tab.download("export_deck"))["rows"]) == 5
    assert titles(tab.restart_worker()) == ["My words"]


def test_a_full_shelf_takes_no_more_and_loses_none():
    decks = [{"id": str(number), "rows": [[str(number)]]} for number in range(200)]
    shelf = json.dumps({"format": "gofish-decks", "version": 1, "decks": decks})
    tab = Tab(Storage({"gofish:decks": shelf})).send("open", sheet="decks")
    backup = Tab().new_deck(CLOTHES).download("backup")
    for way in (lambda: tab.send("new_deck"), lambda: tab.upload("restore", backup)):
        assert "room for 200 decks" in sheet(way())["report"]
    assert tab.storage["gofish:decks"] == shelf


def test_a_start_and_a_move_read_no_deck():
    tab = Tab(Tab().new_deck(CLOTHES).storage, speed="instant").play(2)
    assert [vars(each).keys() for each in tab.inside.profile.shelf.entries] == [{"fields"}]
    assert not [each for each in tab.effects("commit") if "gofish:decks" in dict(each["writes"])]


def test_neither_an_embed_nor_a_child_reaches_the_shelf():
    for tab in (Tab(embed=1), Tab(children=1)):
        assert sheet(tab.send("new_deck").send("open_deck", deck="starter-ten")) is None


DECK = {"format": "gofish-deck", "version": 1, "rows": [["🧦 a", "b"], ["c"], ["d"], ["e"]]}
DECK_KEYS = ["name", "rows", "voices", "captions", "say", "say_no", "say_first", "play", "pasted"]
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.sampled_from(["es", "2", PHOTO]),
    lambda parts: (
        st.lists(parts, max_size=5)
        | st.dictionaries(st.sampled_from(["word", "photo", "who", "lang", "text"]), parts)
    ),
    max_leaves=8,
)


@given(st.sampled_from(DECK_KEYS), values)
def test_a_deck_file_with_any_value_is_opened_or_refused_by_name(key, value):
    tab = Tab().send("open", sheet="decks").upload("deck_file", json.dumps(DECK | {key: value}))
    if sheet(tab)["name"] == "deck":
        assert tab.to_deck("print_deck").to_deck("play_deck").reload().notices == ""
    else:
        assert "could not be opened" in sheet(tab)["report"]


def test_a_groups_waiting_game_goes_by_the_name_of_its_deck():
    tab = Tab().new_deck(TYPED, who="3", name="Pets").to_deck("play_deck")
    assert tab.inside.whereabouts == "Pets"
