"""The names, arguments and commands that a release has documented. Add to these; change none."""

import inspect
import json

import pytest

import gofish
from gofish.cli.main import main

SIGNATURES = {
    "Game": {"rules": "classic", "players": 2, "first": 0, "seed": None, "deck": None}
    | {"house": None},
    "Request": {"target": ..., "rank": ...},
    "replay": {"record": ...},
    "make_bot": {"name": ..., "seed": 0},
    "advise": {"view": ...},
    "Card": {"rank": ..., "suit": ...},
    "Asked": {"seat": ..., "target": ..., "rank": ...},
    "Gave": {"seat": ..., "to": ..., "rank": ..., "cards": ...},
    "Denied": {"seat": ..., "rank": ...},
    "Drew": {"seat": ...},
    "Showed": {"seat": ..., "card": ...},
    "Refilled": {"seat": ..., "count": ...},
    "Booked": {"seat": ..., "rank": ..., "cards": ...},
}
OTHER_NAMES = "Advice BadRecord Bot Event GoFishError IllegalRequest Rank Rules View"
TABLE_FLAGS = "--rules pairs --players 3 --ranks 9 --no-lucky-draw --turn-to-asked"


@pytest.mark.parametrize("name", SIGNATURES)
def test_arguments_keep_their_names_order_and_defaults(name):
    found = [
        (each.name, ... if each.default is each.empty else each.default)
        for each in inspect.signature(getattr(gofish, name)).parameters.values()
    ]
    released = list(SIGNATURES[name].items())
    assert found[: len(released)] == released
    assert ... not in [default for _, default in found[len(released) :]]


def test_every_name_is_exported():
    assert {*SIGNATURES, *OTHER_NAMES.split()} <= set(gofish.__all__)
    assert issubclass(gofish.IllegalRequest, gofish.GoFishError)
    assert issubclass(gofish.BadRecord, gofish.GoFishError)


def test_a_view_has_every_documented_field():
    game = gofish.Game("pairs", 3, 1, 7, house={"ranks": 10, "turn_to_asked": True})
    view = game.view(1)
    rules = view.rules
    assert (view.seat, view.turn, view.players, game.turn) == (1, 1, 3, 1)
    assert (rules.name, rules.book_size, rules.ranks) == ("pairs", 2, 10)
    assert (rules.lucky_draw, rules.turn_to_asked) == (True, True)
    assert (len(view.drawn), view.pond_size, view.hand_sizes[1]) == (7, 19, len(view.hand))
    assert tuple(map(len, view.books)) == game.scores
    assert all(isinstance(event, gofish.Event) for event in view.events)
    card = view.hand[0]
    assert (str(card), view.copies(card.rank)) == (f"{card.rank}{card.suit}", 1)
    advice = gofish.advise(view)[0]
    assert advice.request in view.legal
    assert 0 <= advice.chance <= 1
    assert advice.reason.endswith(".")


def test_a_rank_may_be_spelled_every_documented_way():
    assert {gofish.Request(1, each).rank for each in ("K", "k", "king")} == {"K"}
    assert gofish.Request(target=1, rank=10).rank == "10"


@pytest.mark.parametrize("name", ["random", "easy", "casual", "memory", "sharp", "expert"])
@pytest.mark.parametrize("rules", ["classic", "full", "short", "pairs"])
def test_every_bot_plays_every_rule_set_to_a_record_that_replays(rules, name):
    game, bot = gofish.Game(rules=rules, seed=1), gofish.make_bot(name, seed=2)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    record = game.record()
    assert (record["format"], record["version"]) == ("gofish-record", 1)
    for source in (record, json.dumps(record), json.dumps(record).encode()):
        assert gofish.replay(source).winners == game.winners


def test_play_takes_every_flag(monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda _: "quit")
    assert main(f"play --opponent easy --first 2 --seed 5 {TABLE_FLAGS}".split()) == 0
    assert "Pairs against easy, deal 5." in capsys.readouterr().out


def test_arena_takes_every_flag(capsys):
    flags = f"--deals 2 --seed 3 --workers 1 --time-limit 9 --json {TABLE_FLAGS}"
    assert main(f"arena casual random {flags}".split()) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary["house"] == {"ranks": 9, "lucky_draw": False, "turn_to_asked": True}
    assert [summary[key] for key in ("rules", "players", "seed", "deals")] == ["pairs", 3, 3, 2]
    assert (summary["bots"], summary["faults"]) == (["casual", "random"], [])
    assert summary["results"][0].keys() >= {"bot", "against", "score", "margin"}


def test_replay_takes_every_flag(tmp_path, capsys):
    game = gofish.Game(seed=1)
    game.play(game.view(0).legal[0])
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    assert main(["replay", str(tmp_path / "game.json"), "--review", "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary.keys() >= {"rules", "house", "players", "over", "scores", "winners", "story"}
    review = summary["review"]
    assert review.keys() >= {"findings", "luck", "winning", "fairness"}
    finding = {"request", "seat", "verdict", "comment", "knew", "chance", "lucky_chance"}
    assert review["findings"][0].keys() >= finding
    luck = {"requests", "hits", "expected_hits", "draws", "lucky_draws", "expected_lucky_draws"}
    assert review["luck"][0].keys() >= luck


@pytest.mark.parametrize(
    ("command", "usage"), [("serve", "[--port N] [--no-browser]"), ("site", "DIR")]
)
def test_the_site_commands_keep_their_arguments(command, usage, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert usage in capsys.readouterr().out
