"""A teacher's own words in a link, and through a game to its review."""

import json
import re

import pytest

from gofish import Game
from gofish.cli.main import main
from tests.helpers.tabs import opened
from tools.local_storage import Storage
from tools.tab import Tab

LINKED = "gato|cat,perro|dog,pez,vaca,oso,rana,pato"
THIRTY = ",".join(f"w{number}" for number in range(30))


def test_a_link_with_a_bad_list_names_the_fault_and_keeps_the_list():
    tab = Tab(words="a,b,c,d,e,A", seed=3)
    assert "words were ignored. Listed more than once: “a”" in tab.notices
    assert (tab.parameters["words"], tab.inside.saved.game.seed) == ("a,b,c,d,e,A", 3)
    assert tab.sheet("decks")["linked_words"] == "Make a deck of the link's words"
    rows = tab.send("linked_deck").screen["sheet"]["rows"]
    assert [(cell["word"], cell["at_fault"]) for (cell,) in rows][4:6] == [
        ("e", False),
        ("A", True),
    ]


@pytest.mark.parametrize(
    ("link", "notice"),
    [
        ({"words": ",".join(map(str, range(9000)))}, "longer than the limit of 10000 characters."),
        (
            {"words": LINKED, "say": "x" * 81},
            '"say" setting in this link was ignored: it is longer',
        ),
        ({"words": LINKED, "voices": "Spanish"}, "language codes, as in es,en, but not 'Spanish'"),
        ({"say": "¿Tienes _?"}, "it needs words as well"),
        ({"group": 3}, "it needs children=1 as well"),
        ({"children": 1, "group": 5}, "it can be 2, 3 or 4"),
        ({"copies": 2, "rules": "classic"}, "it needs rules=pairs as well"),
        ({"children": 1, "group": 4, "copies": 2, "words": "a,b,c,d"}, "2 leaves no pond"),
        ({"players": 6, "words": "a,b,c,d"}, "too few words to deal to 6 players"),
    ],
)
def test_what_a_link_cannot_have_is_named_and_the_rest_is_played(link, notice):
    tab = Tab(speed="instant", hands_on="off", **link)
    assert (notice in tab.notices, len(tab.inside.notices)) == (True, 1)
    assert tab.reload().play().state == "over"


def test_of_thirty_rows_a_deal_takes_thirteen_and_the_next_deal_others():
    tab = Tab(words=THIRTY, seed=1, speed="instant").play(1)
    dealt = tab.save["words"]
    assert (len(dealt), opened(tab.sheet("share")["link"]).save["words"]) == (13, dealt)
    tab = Tab(tab.storage)
    assert tab.send("restart").send("confirm").play().save["words"] == dealt
    assert tab.send("review").send("seek", step=0).send("practise").save["words"] == dealt
    assert tab.send("go", origin="link").save["words"] != dealt
    assert tab.parameters["words"] == THIRTY


def test_four_rows_make_a_game_with_its_help_and_its_statistics():
    tab = Tab(words="a,b,c,d", speed="instant")
    assert "“d”" in tab.sheet("help")["help"]["example"]
    assert tab.play().reload().figures["played"] == "1"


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
    assert (tab.reload().inside.saved.setup.words.texts[0], tab.parameters["words"]) == (
        ["gato", "cat"],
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
        assert each.send("practise").reload().screen["look"]["faces"]["3"]["sides"] == [
            {"word": "pez"}
        ]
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
    assert (bubble["side"], bubble["text"]) == (1, "Any “cat” cards?")
    assert tab.effects("speak")[-1]["text"] == "Do you have any “cat” cards?"
    assert "You asked Tembo for “cat” cards" in tab.settle().sheet("log")["lines"][1]
