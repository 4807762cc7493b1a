"""Every deck, and a teacher's words, wherever a card is named."""

import json
import re

import pytest

from gofish.decks.built_in import DECKS
from gofish.engine.cards import RANKS
from gofish.engine.rules import PRESETS
from tests.helpers.tabs import texts_in
from tools.tab import Tab

WORDS = "apple,ox,sheep,hour,child,mouse,{0},%s,goose,uniform,index,foot,woman"
LOOKS = [*({"cards": name} for name in DECKS if name != "classic"), {"words": WORDS}]


def everything_said(**parameters):
    tab = Tab(seed=7, speed="fast", players=3, **parameters).choose(voice="on")
    while tab.settle().state == "ask":
        tab.send("hint").send("expert").send("say_state").ask().sheet("notebook")
    tab.send("review").settle()
    for step in range(0, tab.screen["sheet"]["last_step"] + 1, 3):
        tab.send("seek", step=step)
    help_ = tab.sheet("help")["help"]
    tab.sheet("log")
    return "\n".join(texts_in(tab.replies)), json.dumps(help_["keys"], ensure_ascii=False)


@pytest.mark.slow
@pytest.mark.parametrize(("look", "rules"), list(zip(LOOKS, [*PRESETS] * 2, strict=False)))
def test_a_deck_is_named_by_its_own_faces_and_never_by_rank_or_suit(look, rules):
    said, _ = everything_said(rules=rules, **look)
    deck = Tab(**look).inside.deck
    assert all(deck.plural(rank) in said for rank in RANKS)
    assert re.search(r"[Dd]o you have", said)
    banned = {"ace", "king", "clubs", "spades", "rank", *(rank.plural for rank in RANKS)}
    banned -= {deck.plural(rank) for rank in RANKS}
    assert not re.findall(rf"\b(?:{'|'.join(banned)})\b", said)


def test_no_sentence_guesses_a_words_plural_or_article():
    said, keys = everything_said(words=WORDS, rules="pairs")
    for word in WORDS.split(","):
        assert f"“{word}”" in keys
        assert f"“{word}” cards" in said
    assert not re.search(r"\ban? “|”e?s\b|apples|oxen|oxs|sheeps|childs", said, re.IGNORECASE)


@pytest.mark.parametrize("name", DECKS)
def test_a_deck_has_thirteen_faces_that_differ_in_name_and_shape(name):
    faces = DECKS[name].faces
    assert len({face.singular for face in faces}) == len(faces) == 13
    assert len({face.picture or face.sign for face in faces}) == (1 if name == "classic" else 13)


def test_the_help_gives_each_decks_keys():
    def keys(**look):
        return Tab(ranks=8, **look).sheet("help")["help"]["keys"][3]

    assert keys(cards="numbers")[0] == "1 to 8"
    assert keys(cards="letters")[0] == "A to H"
    assert keys(cards="farm")[1].startswith("Ask for a card: A for cow, 2 for pig")


@pytest.mark.parametrize("name", DECKS)
def test_any_deck_prints_all_its_cards_with_rules(name):
    tab = Tab(ranks=7, hand=4).choose_for("print", cards=name)
    paper = tab.choose_for("print", rules="pairs").sheet("print")["paper"]
    assert len({card for page in paper["pages"] for card in page}) == 52
    assert paper["samples"]["faces"] == Tab(cards=name).screen["look"]["faces"]
    assert "Deal 4 cards to each player" in paper["sections"][1][1]
    assert "all 26 pairs" in paper["turn"][-1]
    assert "gofish:settings" not in tab.storage
