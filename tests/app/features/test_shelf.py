"""A teacher's decks: made, changed and deleted, and carried by link, file and backup."""

import json
import re
from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers.tabs import opened
from tools.local_storage import Storage
from tools.tab import Tab

TYPED = '1. gato\tcat\n2. 3+4\t7\n3. قطة\t猫\n4. <b>"&\t{0}\n5. a, b|c\t%s\n6. 🐟\tthe end.\n'
ROWS = [
    ["gato", "cat"],
    ["3+4", "7"],
    ["قطة", "猫"],
    ['<b>"&', "{0}"],
    ["a, b|c", "%s"],
    ["🐟", "the end."],
]
CLOTHES = "sock\ndress\ncoat\nscarf\nxyzzy"
PHOTO, OTHER_PHOTO = f"photo-{1:016}", f"photo-{2:016}"


def sheet(tab):
    return tab.screen["sheet"]


def grid(tab):
    return [
        [cell["emoji"] + cell["word"] for cell in row]
        for row in sheet(tab)["rows"][: sheet(tab)["filled"]]
    ]


def titles(tab):
    return [each["title"] for each in tab.sheet("decks")["own"]]


def at(tab, kind, row, text="", column=0):
    return tab.send(kind, row=row, column=column, text=text)


def photos_kept(tab):
    return tab.effects("keep_photos")[-1]["photos"]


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


def test_a_game_goes_by_the_name_of_its_deck_and_so_does_its_link():
    tab = Tab().new_deck(CLOTHES, name="Week <3>")
    linked = opened(sheet(tab)["sharing"]["link"])
    for each in (linked, tab.to_deck("play_deck").reload()):
        assert each.inside.whereabouts.startswith("Week <3>")
    assert linked.sheet("decks")["linked_words"] == "Make a deck of this game's words"
    assert sheet(linked.send("linked_deck"))["title"]["value"] == "Week <3>"


def test_the_printed_rules_of_matching_ask_for_the_other_face():
    paper = sheet(Tab().new_deck(TYPED).to_deck("print_deck"))["paper"]
    assert paper["title"] == "Go Fish: Matching"
    assert "the card that goes with one of yours" in paper["turn"][0]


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_in_a_file_fills_the_grid(encoding):
    tab = (
        Tab()
        .send("open", sheet="decks")
        .upload("deck_file", TYPED.replace("\n", "\r\n").encode(encoding))
    )
    assert grid(tab) == ROWS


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


def test_two_tabs_edit_one_deck_and_an_undo_does_not_take_back_the_others_change():
    one = Tab().new_deck(CLOTHES)
    two = Tab(one.storage).send("open_deck", deck=sheet(one)["id"])
    at(one, "write", 0, "one")
    at(two, "write", 1, "two")
    assert grid(one.send("undo"))[:2] == [["one"], ["two"]]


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
