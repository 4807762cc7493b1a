"""The list of past games."""

import json

from tools.tab import Tab


def test_the_history_keeps_the_last_hundred_games():
    storage = Tab(rules="short", players=6, speed="instant").play().send("new").storage
    for name, key, count in (("history", "games", 100), ("statistics", "results", 101)):
        document = storage.read(name)
        document[key] = [document[key][0] | {"id": str(n), "date": n} for n in range(count)]
        storage[f"gofish:{name}"] = json.dumps(document)
    tab = Tab(storage, speed="instant").send("new").play()
    last, games = tab.save, tab.sheet("history")["games"]
    assert (len(games), games[-1]["id"], tab.figures["played"]) == (100, "98", "102")
    assert tab.send("recall", game=games[0]["id"]).inside.review.record == last
    assert len(tab.sheet("statistics")["recent"]) == 30
