"""Sentences and their voices, matching one face to another, and a group round one screen."""

import pytest

from gofish import Game
from tests.helpers.tabs import nudge
from tools.tab import Tab

PETS = "gato|cat,perro|dog,pez|fish,vaca|cow,oso|bear,rana|frog,pato|duck"
TEN = "0|10,1|9,2|8,3|7,4|6,5|5"
SAID = {"say": "¿Tienes _?", "say_yes": "Sí, tengo ___.", "say_no": "No tengo _."}
MATCHING = {"rules": "pairs", "copies": 2, "hand": 3}


def holding(card, ranks=7):
    """A deal in which the visitor has that card, and not its partner."""
    house = {"ranks": ranks, "copies": 2, "hand": 3}
    hands = ((seed, Game("pairs", seed=seed, house=house).view(0).hand) for seed in range(99))
    return next(seed for seed, hand in hands if card in map(str, hand))


def spoken(tab):
    return [(each["text"].strip(), each["lang"]) for each in tab.effects("speak", last_reply=True)]


def lines(tab):
    return ["".join(each["text"] for each in line["parts"]) for line in tab.board["stage"]["lines"]]


def staged(tab, part="cards"):
    faces = tab.screen["look"]["faces"]
    return [faces[each["rank"]]["sides"][each["side"]]["word"] for each in tab.board["stage"][part]]


@pytest.mark.parametrize(
    ("link", "card", "heard"),
    [
        ({"voices": "es,en", **SAID}, "AD", [("¿Tienes gato?", "es")]),
        ({"voices": "es,en", **SAID}, "AC", [("¿Tienes gato?", "es")]),
        ({"voices": "es,es-MX", **SAID}, "AC", [("¿Tienes", "es"), ("cat?", "es-MX")]),
        ({"voices": "es,und", **SAID}, "AC", [("¿Tienes", "es"), ("cat?", "und")]),
        ({"voices": "es,en"}, "AD", [("Do you have", ""), ("“gato”?", "es")]),
        ({"voices": "es,en"}, "AC", [("Do you have “cat”?", "")]),
        ({"voices": "und"}, "AC", [("Do you have", ""), ("“cat”?", "und")]),
        ({}, "AD", [("Do you have “gato”?", "")]),
    ],
)
def test_each_part_of_a_request_goes_to_a_voice_of_its_own_language(link, card, heard):
    tab = Tab(words=PETS, seed=holding(card), voice="on", **MATCHING, **link)
    assert spoken(tab.send("ask", rank="A")) == heard


def test_a_decks_sentences_are_shown_and_spoken_by_both_players():
    tab = Tab(words="uno,dos,tres,cuatro,cinco,seis", voices="es", voice="on", seed=1, **SAID)
    seen = set()
    while tab.state != "over":
        nudge(tab)
        for line, text in zip(tab.board["stage"]["lines"], lines(tab), strict=True):
            seen.add((line["seat"], text.replace(staged(tab)[0], "_")))
    assert seen == {
        (s, text) for s in (0, 1) for text in ("¿Tienes _?", "Sí, tengo _.", "No tengo _.")
    }
    in_spanish = " ".join(each["text"] for each in tab.effects("speak") if each["lang"] == "es")
    in_english = " ".join(each["text"] for each in tab.effects("speak") if not each["lang"])
    for word in ("Tienes", "Sí, tengo", "No tengo", "cuatro"):
        assert (word in in_spanish, word in in_english) == (True, False)


@pytest.mark.parametrize(
    ("voices", "name"),
    [("es", ("calcetines", "es")), ("it", ("calzino", "it")), ("und", ("socks", None))],
)
def test_a_picture_with_no_word_has_a_name(voices, name):
    side = Tab(words="🧦|calzino,b,c,d", voices=voices).screen["look"]["faces"]["A"]["sides"][0]
    assert ((side["word"], side.get("lang")), side["captioned"]) == (name, False)


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_an_answer_can_wait_for_a_tap_so_that_the_child_speaks_first(speed):
    tab = Tab(words=PETS, seed=1, say_first="on", speed=speed, **SAID)
    hand = tab.hand
    tab.ask().wait(60_000).send("hurry").send("open", sheet="menu").send("close")
    assert (tab.board["waits_for"], tab.hand, len(lines(tab))) == ("step", hand, 1)
    assert f"{lines(tab)[0]} Say it aloud." in " ".join(tab.heard)
    assert len(lines(tab.send("step"))) == 2


@pytest.mark.parametrize("screen", [{}, {"children": 1}, {"children": 1, "group": 2}])
def test_the_voice_does_not_say_a_childs_question_before_the_child(screen):
    tab = Tab(words=PETS, seed=1, say_first="on", voice="on", **SAID, **screen)
    assert spoken(tab.send("ask", rank=tab.board["hand"][0]["rank"])) == [("Say it aloud.", "")]
    if screen:
        assert spoken(tab.send("say_last")) == [(lines(tab)[0], "")]


def test_with_two_copies_a_pair_is_one_of_each_face_and_the_computer_asks_for_what_it_lacks():
    for seed in range(8):
        tab, pairs = Tab(words=TEN, seed=seed, **MATCHING), set()
        while tab.state != "over":
            game = tab.inside.saved.game
            lacked = {(c.rank, c.suit == "C") for c in game.view(game.turn).hand}
            made = tab.board["requests"]
            nudge(tab)
            cards = tab.board["stage"]["cards"]
            if tab.board["requests"] > made:
                assert (cards[0]["rank"], cards[0]["side"]) in lacked
            pairs |= {tuple(map(int, staged(tab)))} if len(cards) == 2 else set()
        assert pairs
        assert {sum(pair) for pair in pairs} == {10}


def test_in_hands_on_play_the_asker_picks_the_face_and_a_wrong_pick_is_gently_refused():
    tab = Tab(words=TEN, seed=holding("4C", ranks=6), hands_on="on", **MATCHING)
    assert "Ask for the card that goes with “3”" in [each["label"] for each in tab.board["hand"]]
    tab.send("ask", rank="4")
    offered = staged(tab, "picks")
    assert (staged(tab), len(set(offered)), "7" in offered) == (["3"], 3, True)
    assert tab.heard[-1] == tab.board["prompt"] == "Which card goes with “3”?"
    wrong = next(each for each in tab.board["stage"]["picks"] if each["rank"] != "4")
    tab.send("pick", rank=wrong["rank"])
    assert tab.heard[-1] == f"{wrong['label']} does not go with “3”. Try another."
    assert (staged(tab, "picks"), tab.board["requests"]) == (offered, 0)
    assert lines(tab.send("pick", rank="4")) == ["Do you have “7”?"]


def test_the_right_face_is_not_always_in_one_place():
    places = set()
    for seed in range(12):
        tab = Tab(words=PETS, seed=seed, hands_on="on", **MATCHING)
        stage = tab.send("ask", rank=tab.board["hand"][0]["rank"]).board["stage"]
        places.add([each["rank"] for each in stage["picks"]].index(stage["wish"]))
    assert places == {0, 1, 2}


def test_a_released_link_with_two_faces_plays_as_before():
    tab = Tab(words=PETS, rules="pairs", seed=1, hands_on="on")
    assert tab.inside.saved.game.record() == Game("pairs", seed=1, house={"ranks": 7}).record()
    assert (tab.board["stage"], tab.screen["look"]["faces"]["A"]["second"]) == (None, "HS")
    assert tab.send("ask", rank=tab.board["hand"][0]["rank"]).board["requests"] == 1


def test_two_copies_can_be_chosen_for_pairs_and_wait_while_the_rules_are_others():
    tab = Tab().choose(rules="pairs", copies=2)
    assert len(tab.inside.saved.game.rules.cards) == 26
    assert tab.choose(rules="classic").inside.saved.game.rules.copies == 4
    assert "copies" not in [each["key"] for each in tab.sheet("setup")["house"]]
    assert Tab(tab.choose(rules="pairs").storage, seed=1).inside.saved.game.rules.copies == 4


@pytest.mark.parametrize("people", [2, 3, 4])
@pytest.mark.parametrize("deck", [{}, {"words": PETS, "copies": 2, "hand": 3}])
def test_a_group_plays_with_open_hands_and_no_passing(people, deck):
    tab, actors = Tab(children=1, group=people, seed=2, speed="instant", **deck), set()
    while tab.state != "over":
        hands = tab.board["children"]["open_hands"]
        seats = sorted([tab.board["you"], *tab.board["rivals"]], key=lambda each: each["seat"])
        assert [sum(len(each["cards"]) for each in hand) for hand in hands] == [
            s["cards"] for s in seats
        ]
        assert (len(hands), tab.board["covered"], tab.notices) == (people, False, "")
        actors.add(tab.board["you"]["seat"])
        tab.follow_finger(1)
    assert len(actors) == people
    assert "Together you found" in tab.heard[-1]
    assert (
        len(tab.send("new").reload().inside.saved.people) == people == int(tab.parameters["group"])
    )


def test_a_child_asks_a_friend_by_tapping_their_face_before_the_card_or_after():
    def asked(tab):
        return [(each.target, each.rank) for each in tab.inside.saved.game.requests]

    tab = Tab(children=1, group=3, seed=2)
    rank = tab.board["hand"][0]["rank"]
    assert not any(each["chosen"] for each in tab.board["rivals"])
    assert (asked(tab.send("ask", rank=rank)), tab.heard[-1]) == ([], "Now tap the friend to ask.")
    assert asked(tab.send("aim", target=2)) == [(2, rank)]
    while tab.follow_finger(1).settle().state != "ask":
        pass
    assert len(asked(tab.send("ask", rank=tab.board["hand"][0]["rank"]))) == 1
    tab = Tab(children=1, group=3, seed=2).send("aim", target=2)
    assert (asked(tab), asked(tab.send("ask", rank=rank))) == ([], [(2, rank)])


def test_a_group_chosen_behind_the_gate_is_the_childs_own_and_no_links():
    tab = Tab(children=1).pass_gate().choose(group=4)
    assert len(tab.reload().inside.saved.people) == 4
    assert len(Tab(tab.storage, children=1, words=PETS).inside.saved.people) == 1
    assert len(tab.send("usual").choose(group=3).inside.saved.people) == 1
