"""A teacher's own words: from the box to a link, and through a game to its review."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from gofish import Game
from gofish.cli.main import main
from tools.local_storage import Storage
from tools.tab import Tab

TYPED = '1. gato\tcat\n2. 3+4\t7\n3. قطة\n4. <b>"&\n5. a, b|c\n6. 🐟\n'
ENTRIES = [["gato", "cat"], ["3+4", "7"], ["قطة"], ['<b>"&'], ["a, b|c"], ["🐟"]]
LINKED = "gato|cat,perro|dog,pez,vaca,oso,rana,pato"


def typed(text=TYPED, **parameters):
    return Tab(**parameters).send("open", sheet="words").send("word_list", text=text)


def opened(link, storage=None):
    return Tab(storage, query=dict(parse_qsl(urlsplit(link).query)))


def test_the_link_the_embed_and_play_all_give_the_words_as_typed():
    tab = typed().choose_for("words", rules="pairs")
    handout = tab.screen["sheet"]["handout"]
    (source,) = re.findall(r'<iframe src="([^"<>]*)" title', handout["snippet"])
    for each in (
        opened(handout["link"]),
        opened(unescape(source)),
        tab.send("play_words").reload(),
    ):
        record = each.save
        assert (record["words"], record["house"], record["rules"]) == (
            ENTRIES,
            {"ranks": 6},
            "pairs",
        )
        assert each.notices == ""
    assert tab.screen["look"]["faces"]["A"] == {"words": ["gato", "gato", "cat", "cat"]}


def test_the_same_for_small_children():
    tab = typed().choose_for("words", children="on")
    for each in (opened(tab.screen["sheet"]["handout"]["link"]), tab.send("play_words").reload()):
        assert each.board["children"]
        assert each.save["words"] == ENTRIES


def test_a_list_is_kept_as_typed_whatever_is_wrong_with_it():
    tab = typed("1. cat\n2. Cat ")
    assert "only 2" in tab.screen["sheet"]["problem"]
    assert tab.send("play_words").inside.saved.setup.words == ()
    sheet = tab.send("word_list", text="x" * 10_001).screen["sheet"]
    assert ("limit is 10000" in sheet["problem"], sheet["handout"]) == (True, None)
    assert tab.reload().sheet("words")["text"] == "1. cat\n2. Cat "


def test_a_link_with_a_bad_list_names_the_fault_and_keeps_the_list():
    tab = Tab(words="a,b,c,d,e,A", seed=3)
    assert "words were ignored. Listed more than once: “a”" in tab.notices
    assert (tab.parameters["words"], tab.inside.saved.game.seed) == ("a,b,c,d,e,A", 3)
    assert tab.sheet("words")["text"] == "a\nb\nc\nd\ne\nA"


def test_a_links_words_do_not_replace_the_teachers_own_list():
    sheet = Tab(typed().storage, words=LINKED).sheet("words")
    assert (sheet["text"], sheet["linked_text"][:11]) == (TYPED, "gato | cat\n")


def test_words_set_the_ranks_of_a_numbered_deal():
    tab = Tab(words=LINKED, seed=5, ranks=13)
    assert tab.inside.saved.game.record() == Game(seed=5, house={"ranks": 7}).record()
    assert opened(tab.sheet("share")["link"]).save["words"][1] == [
        "perro",
        "dog",
    ]
    assert tab.choose(ranks=13).send("ask", rank="K").inside.saved.game.rules.ranks == 7


def test_a_large_table_is_dealt_smaller_hands_of_few_words():
    tab = Tab(words="a,b,c,d,e,f", players=6, speed="instant")
    assert (tab.inside.saved.game.rules.hand, tab.notices) == (3, "")
    assert tab.play().state == "over"


def test_a_game_keeps_its_words_with_no_link_and_no_other_game_takes_them():
    storage = Tab(words=LINKED, speed="instant").play(1).leave()
    tab = Tab(storage).choose(speed="instant", cards="farm")
    assert "“" in tab.board["hand"][0]["label"]
    assert tab.send("restart").send("confirm").screen["look"]["deck"] == "words"
    assert Tab(words=LINKED).send("daily").screen["look"]["deck"] == "classic"
    assert tab.send("usual").screen["look"]["deck"] == "classic"
    assert "words" not in tab.storage.read("settings")["chosen"]


def test_new_deal_keeps_the_words_of_a_link():
    tab = Tab(words=LINKED, seed=1, speed="instant").play().send("new").choose(rules="full")
    assert (tab.reload().inside.saved.setup.words[0], tab.parameters["words"]) == (
        ("gato", "cat"),
        LINKED,
    )


def test_a_review_has_the_words_of_its_own_game(tmp_path, capsys):
    tab = Tab(speed="instant").play()
    tab = Tab(tab.storage, words=LINKED, speed="instant").wait(1).play()
    record = tab.send("review").download("export")
    elsewhere = Tab().upload("restore", tab.download("backup")).send("confirm")
    with_words, without = (each["id"] for each in tab.sheet("history")["games"])
    assert tab.send("recall", game=without).screen["sheet"]["faces"] == {}
    for each in (elsewhere.send("recall", game=with_words), Tab().upload("record", record)):
        assert "” cards" in each.screen["sheet"]["sentence"]
        assert each.send("practise").reload().screen["look"]["faces"]["3"] == {"words": ["pez"]}
    (tmp_path / "game.json").write_text(record)
    assert main(["replay", str(tmp_path / "game.json")]) == 0
    assert "“gato” cards" in capsys.readouterr().out


@pytest.mark.parametrize("words", ["gato", [["a"]] * 7, [[c] for c in "abcdef"], [[1]] * 7])
def test_a_record_with_bad_words_is_refused_or_set_aside(words):
    record = json.dumps(Game(seed=1, house={"ranks": 7}).record() | {"words": words})
    assert '"words"' in Tab().upload("record", record).notices
    assert "set aside" in Tab(Storage({"gofish:game": record})).notices


def test_right_to_left_words_are_isolated_in_sentences():
    tab = Tab(words="א,ב,ג,ד,ה,ש", seed=1)
    assert re.fullmatch("Ask for “\u2068.\u2069” cards, you hold .", tab.board["hand"][0]["label"])


def test_a_player_asks_by_the_face_that_they_hold():
    hands = ((seed, Game(seed=seed, house={"ranks": 7}).view(0).hand) for seed in range(99))
    seed = next(s for s, hand in hands if [str(c) for c in hand if c.rank == "A"] == ["AH"])
    tab = Tab(words=LINKED, seed=seed).choose(voice="on")
    assert tab.board["hand"][0]["label"] == "Ask for “cat” cards, you hold 1"
    assert tab.sheet("notebook")["grid"]["rows"][0][0] == "“gato” / “cat”"
    bubble = tab.send("ask", rank="A").board["you"]["says"]
    assert (bubble["card"], bubble["text"]) == ("AH", "Any “cat” cards?")
    assert tab.effects("speak")[-1]["text"] == "Do you have any “cat” cards?"
    assert "You asked Tembo for “cat” cards" in tab.settle().sheet("log")["lines"][1]


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("cat, dog\nb\nc\nd\ne\nf", "Kept as one word: “cat, dog”"),
        ("1\ta\n2\tb\n3\tc\n4\td\n5\te\n6\tf", "The numbers are on the cards"),
    ],
)
def test_a_reading_that_could_have_gone_the_other_way_is_pointed_out(text, remark):
    assert remark in typed(text).screen["sheet"]["summary"]
