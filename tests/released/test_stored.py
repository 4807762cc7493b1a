"""What each release stored, opened by today's app."""

import json

import pytest

from gofish import Game
from tests.helpers.tabs import FIXTURES, parts, table_of
from tools.local_storage import Killed, Storage
from tools.tab import Tab


def stored_by(release):
    return Storage(json.loads((FIXTURES / release / "storage.json").read_bytes()))


def records_in(history):
    return [each["record"] for each in history["games"]]


def covers(new, old):
    """Whether everything in the old data is in the new, which may have a later version."""
    if isinstance(old, dict):
        return all(key == "version" or covers(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return all(covers(*pair) for pair in zip(new, old, strict=True))
    return new == old


def games_in(storage):
    return [json.loads(text) for key, text in storage.items() if key.startswith("gofish:game")]


def as_played(record):
    """Its set-up and origin may be spelled another way, and its clock be further on."""
    return {k: v for k, v in record.items() if k not in ("setup", "origin", "practice", "time")}


def under_todays_keys(settings):
    moved = {"name-0": "name", "avatar-0": "avatar"}
    chosen = {moved.get(k, k): v for k, v in settings["chosen"].items() if k != "word_list"}
    return settings | {"chosen": chosen}


@pytest.mark.parametrize("release", sorted(each.name for each in FIXTURES.iterdir()))
@pytest.mark.parametrize("source", ["storage", "backup"])
def test_it_still_opens_whole(release, source):
    if source == "storage":
        storage = stored_by(release)
        old = {name: storage.read(name) for name in ("statistics", "history", "settings")}
        games, code = games_in(storage), storage.read("workshop")["code"]
        tab = Tab(storage)
    else:
        backup = (FIXTURES / release / "backup.json").read_bytes()
        old = json.loads(backup)
        games, code = [old["game"]], old["workshop"]
        tab = Tab().upload("restore", backup).send("confirm")
    tab = tab.reload()
    assert not tab.sheet("backup")["set_aside"]
    assert all(parts(tab).values())
    kept = json.loads(tab.download("backup"))
    assert covers(kept["statistics"], old["statistics"])
    assert covers(kept["settings"], under_todays_keys(old["settings"]))
    lists = [each["pasted"]["text"] for each in kept["decks"]["decks"]]
    assert "".join(lists) == old["settings"]["chosen"].get("word_list", "")
    assert (records_in(kept["history"]), kept["workshop"]) == (records_in(old["history"]), code)
    now = {each["id"]: each for each in games_in(tab.storage)}
    for game in games:
        assert covers(now[game["id"]], as_played(game))
        assert now[game["id"]]["time"] >= game["time"]
    for game in tab.sheet("history")["games"]:
        assert tab.send("recall", game=game["id"]).screen["sheet"]["last_step"]
    tab.send("close").send("resume")
    assert (tab.follow_finger() if tab.board["children"] else tab.play()).state == "over"


def check_the_games_of_45af79f(storage):
    link = Tab(storage)
    assert (link.save["seed"], link.board["requests"], link.parameters["seed"]) == (42, 4, "42")
    assert (link.screen["look"]["deck"], link.board["you"]["name"]) == ("farm", "Zoë")
    (deck,) = link.sheet("decks")["own"]
    assert deck["glimpse"].startswith("6 rows · gato / cat · perro / dog")
    link.send("usual")
    assert table_of(link) == ("short", [None, "expert", "easy"])
    assert (link.screen["look"]["deck"], link.board["you"]["avatar"]) == ("farm", "unicorn")

    child = Tab(storage, children=1, seed=4, ranks=8).send("resume")
    assert (child.board["requests"], child.board["waits_for"]) == (2, "answer")
    assert (child.inside.settings.speed, child.screen["question"]) == ("fast", None)
    embed = Tab(storage, embed=1, rules="pairs", players=2, cards="shapes")
    assert (embed.board["requests"], embed.board["clock"]["time"]) == (2, 3053)
    assert (embed.screen["look"]["deck"], embed.board["away"]) == ("shapes", None)
    assert embed.choose(**{"name-0": "Ada"}).board["you"]["name"] == "Ada"


def test_each_game_of_45af79f_is_where_it_was_left():
    check_the_games_of_45af79f(stored_by("45af79f"))


def test_a_migration_that_is_interrupted_is_finished_by_the_next_visit():
    for allowed in range(len(Tab(stored_by("45af79f")).effects("commit")[0]["writes"])):
        storage = stored_by("45af79f")
        storage.writes_left = allowed
        with pytest.raises(Killed):
            Tab(storage)
        storage.writes_left = None
        check_the_games_of_45af79f(storage)


def test_the_stored_list_becomes_a_deck_once_and_plays_as_it_did():
    tab = Tab(stored_by("45af79f"))
    (deck,) = tab.sheet("decks")["own"]
    game = tab.send("play_deck", deck=deck["id"]).send("confirm").inside.saved.game
    assert (game.rules.name, game.rules.copies, game.rules.ranks) == ("classic", 4, 6)
    assert (
        tab.send("delete_deck", deck=deck["id"]).send("confirm").reload().sheet("decks")["own"]
        == []
    )
    old = (FIXTURES / "45af79f" / "backup.json").read_bytes()
    for _ in range(2):
        assert len(tab.upload("restore", old).send("confirm").sheet("decks")["own"]) == 1


def test_the_stored_list_stays_until_there_is_room_for_its_deck():
    chosen = {"word_list": "\n".join(f"word {number}" for number in range(200))}
    settings = {"format": "gofish-settings", "version": 3, "chosen": chosen}
    storage = Storage({"gofish:settings": json.dumps(settings)})
    storage.quota = storage.size() + 900
    Tab(storage).choose(theme="dark").choose(theme="light")
    storage.quota = None
    tab = Tab(storage)
    (deck,) = tab.sheet("decks")["own"]
    sheet = tab.send("open_deck", deck=deck["id"]).screen["sheet"]
    assert (sheet["pasted"], "has 200 rows" in sheet["report"]) == (chosen["word_list"], True)


def test_a_migration_with_no_room_loses_nothing():
    storage = stored_by("45af79f")
    for key in [each for each in storage if "screen" in each or "history" in each]:
        del storage[key]
    before, storage.quota = dict(storage), storage.size()
    assert (Tab(storage).board["requests"], storage) == (4, before)


def test_a_reload_into_this_release_keeps_the_game_and_gives_it_the_links_deck():
    storage = stored_by("45af79f")
    storage["gofish:game:children"] = json.dumps(storage.read("game:children") | {"link": {}})
    link = {"seed": 42, "rules": "full", "opponent": "casual"}
    for address, requests in (({"children": 1}, 2), (link, 4)):
        tab = Tab(Storage(storage), cards="numbers", **address)
        assert (tab.board["requests"], tab.screen["question"]) == (requests, None)
        assert Tab(tab.storage).screen["look"]["deck"] == "numbers"


def test_two_childrens_games_that_one_place_held_are_both_kept():
    storage = stored_by("45af79f")
    storage["gofish:game:children:"] = json.dumps(storage.read("game:children") | {"id": "bare"})
    ids = {each["id"] for each in games_in(storage)}
    assert {each["id"] for each in games_in(Tab(storage).storage)} == ids


def test_a_game_that_an_earlier_release_reset_does_not_count_again():
    played = Tab(speed="instant").play()
    save = {key: value for key, value in played.save.items() if key != "cards"}
    emptied = played.storage.read("statistics") | {"results": []}
    texts = {"gofish:game:theme=dark": json.dumps(save), "gofish:statistics": json.dumps(emptied)}
    assert Tab(Storage(texts)).reload().figures["played"] == "0"


def test_version_1s_sentences_become_facts_that_say_the_same():
    storage = stored_by("version-1")
    said = [(each["result"], each["table"]) for each in storage.read("history")["games"]]
    shown = Tab(storage).sheet("history")["games"]
    assert [(each["result"], each["table"]) for each in shown] == said
    for entry in storage.read("history")["games"]:
        assert entry.keys() == {"id", "date", "rules", "players", "record"}


def test_an_embed_resumes_the_game_that_version_1_saved_for_it():
    storage = stored_by("version-1")
    del storage["gofish:settings"]  # In which the children's game is on.
    record = storage.read("game")
    unrelated = Tab(storage, embed=1, rules="short", players=6)
    assert (unrelated.board["requests"], unrelated.screen["question"]) == (0, None)
    embed = Tab(storage, embed=1, rules=record["rules"])
    assert (embed.board["requests"], embed.screen["question"]) == (len(record["requests"]), None)
    assert table_of(embed.send("resume").play(1).reload()) == table_of(embed)


@pytest.mark.parametrize("address", [{}, {"children": 1}, {"embed": 1, "cards": "animals"}])
def test_version_1s_childrens_game_goes_on_at_the_childrens_screen(address):
    storage = stored_by("version-1")
    requests = storage.read("game")["requests"]
    tab = Tab(storage, **address).reload()
    assert tab.board["children"]
    assert tab.inside.saved.game.record()["requests"] == requests


def test_version_1s_childrens_game_waits_while_a_link_is_played():
    storage = stored_by("version-1")
    requests = storage.read("game")["requests"]
    tab = Tab(storage, seed=5, speed="instant").play(1)
    assert (tab.board["children"], tab.inside.saved.game.seed) == (None, 5)
    assert tab.send("children").inside.saved.game.record()["requests"] == requests


def test_a_childrens_game_for_more_than_two_is_finished_on_the_usual_screen():
    storage = stored_by("version-1")
    game = Game("pairs", 4, seed=1)
    game.play(game.view(0).legal[0])
    storage["gofish:game"] = json.dumps(game.record())
    tab = Tab(storage).choose(hands_on="off").send("resume")
    assert (tab.board["children"], tab.play().state) == (None, "over")
    assert tab.send("new").board["children"]
