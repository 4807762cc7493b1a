import json

import pytest

from gofish import BadRecord, Game, replay
from tests.helpers.games import finished

RECORD = finished(Game("full", seed=42)).record()
TEXT = json.dumps(RECORD, indent=2)


def test_the_documented_keys_suffice():
    keys = ("format", "version", "rules", "players", "first", "deck", "requests")
    assert replay({key: RECORD[key] for key in keys}).scores == replay(RECORD).scores


def test_house_rules_appear_only_when_they_differ():
    assert "house" not in Game(house={"ranks": 13}).record()
    assert Game(house={"ranks": 10, "lucky_draw": True}).record()["house"] == {"ranks": 10}


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.lower(),
        TEXT.replace('"7"', "7").replace('"10"', "10"),
        TEXT.replace('"full"', '" Full"').replace(": 2,", ": 2.0,"),
    ],
    ids=range(9),
)
def test_a_record_saved_by_an_editor_gives_the_same_game(saved):
    assert replay(saved).record() == RECORD


@pytest.mark.parametrize(
    ("damaged", "why"),
    [
        ("", "empty"),
        (TEXT[:200], r"not valid JSON at line \d+"),
        (b'{"\xff"}', "byte 3 is not text"),
        ("[]", "gofish-record"),
        ("[" * 500_000, "nested more than 20"),
        (" " * 1_000_001, "limit of 1 MB"),
        ("1" * 5000, "too long"),
        (RECORD | {"version": 2}, "newer release"),
        (RECORD | {"deck": None}, 'no "deck"'),
        (RECORD | {"deck": ["1X"]}, "'1X' is not a card"),
        (RECORD | {"rules": []}, "unknown rules"),
        (RECORD | {"requests": [[1, "K"]]}, "request 1: seat 0 holds no kings"),
        (RECORD | {"requests": [[1, "2"], 7]}, r"request 2: expected \[seat, rank\]"),
        (RECORD | {"requests": [*RECORD["requests"], [0, "A"]]}, "the game is over"),
        (RECORD | {"requests": [[1, "2"]] * 10_001}, "limit of 10,000"),
    ],
    ids=range(15),
)
def test_an_error_names_the_cause_and_the_place(damaged, why):
    with pytest.raises(BadRecord, match=why):
        replay(damaged)


def test_the_deck_outranks_a_seed_that_does_not_deal_it():
    game = replay(RECORD | {"seed": 1})
    assert (game.seed, game.record()["deck"]) == (None, RECORD["deck"])
