"""Many games share a message, and no bot can tell."""

import pytest
from hypothesis import given, settings

from gofish import Game
from gofish.arena import match as matches
from gofish.arena.codebook import ViewReader, ViewWriter
from tests.helpers.arena import BY_CHANCE, play, scheduled, tournament, written
from tests.helpers.counts import count
from tests.helpers.games import positions, setups

# It fails if the events of a turn do not follow on from those of its last turn.
NOTE_TAKER = """
{imports}
{setup}
def choose(view):
    if any(type(e).__name__ == "Asked" and e.seat == view.seat for e in view.events):
        seat, events, drawn = {notes}[-1]
        assert (seat, events) == (view.seat, view.events[: len(events)]), "two games are mixed"
        assert drawn == view.drawn[: len(drawn)], "two games are mixed"
    {notes}.append((view.seat, view.events, view.drawn))
    return view.legal[len(view.events) % len(view.legal)]
"""
NOTEBOOKS = {
    "a variable": ("", "notes = []", "notes"),
    "a class": ("", "class Memory: notes = []", "Memory.notes"),
    "a default": ("", "def notes(kept=[]): return kept", "notes()"),
    "a cache": ("import functools", "notes = functools.cache(list)", "notes()"),
    "a helper module": ("import notebook", "", "notebook.notes"),
    "a module that is looked up": ("", "", "__import__('notebook').notes"),
}


@pytest.mark.parametrize("place", NOTEBOOKS)
def test_a_bot_that_keeps_notes_never_sees_two_games_mixed(place, tmp_path, monkeypatch):
    (tmp_path / "notebook.py").write_text("notes = []")
    monkeypatch.syspath_prepend(tmp_path)
    imports, setup, notes = NOTEBOOKS[place]
    bot = written("notes.py", NOTE_TAKER.format(imports=imports, setup=setup, notes=notes))
    results = tournament(bot, written("other.py", BY_CHANCE), deals=6)
    assert [each.conduct.faults for each in results.standings] == [[], []]


@pytest.mark.parametrize("players", [2, 3])
def test_the_games_are_those_that_one_at_a_time_gives(players, monkeypatch):
    seeded = "from random import choice, seed\nseed(1)\ndef choose(view): return choice(view.legal)"
    bots = written("a.py", BY_CHANCE), written("b.py", seeded)

    def scores_and_messages():
        calls = []
        return play(scheduled(*bots, deals=20, players=players), calls=calls).scores, len(calls)

    together, few = scores_and_messages()
    monkeypatch.setattr(matches, "GAMES_AT_ONCE", 1)
    alone, many = scores_and_messages()
    assert (together, few < many / 3) == (alone, True)


def test_a_stop_among_many_games_loses_only_its_own():
    hog = "def choose(view):\n    if view.seat == 0: raise MemoryError\n    return view.legal[0]"
    standings = tournament(written("hog", hog), "easy", deals=4).standings
    (its,) = [each for each in standings if each.name == "hog"]
    assert (its.forfeits, its.conduct.stops) == (4, 4)


@given(setups())
@settings(max_examples=count(5, 30))
def test_a_view_reaches_the_guest_unchanged(setup):
    writer, reader, seen = ViewWriter(), ViewReader(), set()
    for view in positions(Game(**setup)):
        turn = view.seat, None if view.seat in seen else 7, view
        seen.add(view.seat)
        assert list(reader.read(writer.write([turn]))) == [turn]


def test_a_game_that_has_nothing_new_adds_nothing_to_what_a_guest_keeps():
    writer, views = ViewWriter(), [Game(seed=1).view(0) for _ in range(2)]
    first, _, again, another_game = (writer.write([(0, 7, views[n])]) for n in (0, 0, 0, 1))
    assert len(first) > 5 * len(again)
    assert another_game == again
