import json
import re

import pytest

from gofish import replay
from gofish.arena.match import Score

pytestmark = pytest.mark.slow  # Each starts several processes.

ERRATIC = """
import random
class Erratic:
    def choose(self, view):
        print("thinking")
        return random.choice(list(set(view.legal)))
"""
LATER = """
import os, gofish
class Bot:
    def choose(self, view):
        if len(view.events) > 9:
            {}
        return view.legal[0]
"""


def test_the_result_does_not_depend_on_the_workers(gofish, tmp_path):
    (tmp_path / "erratic.py").write_text(ERRATIC)
    arguments = ("arena", "erratic.py", "erratic:Erratic", "memory", "--deals", 45, "--json")
    one, three = (json.loads(gofish(*arguments, "--workers", n).stdout) for n in (1, 3))
    assert one == three
    scores = {(each["bot"], each["against"]): each["score"] for each in one["results"]}
    assert scores["memory", "erratic.py"] == pytest.approx(100 - scores["erratic.py", "memory"])
    assert scores["memory", "erratic.py"] == scores["memory", "erratic:Erratic"] > 50


def test_the_hand_reaches_the_bots_and_is_reported_only_when_given(gofish, tmp_path):
    (tmp_path / "three.py").write_text(LATER.format("assert view.rules.hand == 3"))
    arguments = ("arena", "three.py", "casual", "--deals", 2, "--workers", 1, "--json")
    chosen, usual = (json.loads(gofish(*arguments, *more).stdout) for more in (["--hand=3"], []))
    assert (chosen["house"]["hand"], chosen["faults"]) == (3, [])
    assert "hand" not in usual["house"]
    assert usual["faults"]


def test_duplicate_deals_give_a_bot_exactly_its_share_against_itself(gofish):
    printed = gofish("arena", "casual", "casual", "--deals", 10, "--players", 4).stdout
    assert printed.count("25.0 ±") == 2


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("1 / 0", "raised ZeroDivisionError"),
        ("return gofish.Request(view.seat, 'A')", "cannot ask itself"),
        ("return None", "expected a Request, not None"),
        ("while True: pass", "no answer within 2 s"),
        ("os._exit(3)", "ended its process"),
    ],
)
def test_a_faulty_bot_is_named_with_a_record_and_the_others_finish(gofish, tmp_path, line, problem):
    (tmp_path / "bad.py").write_text(LATER.format(line))
    done = gofish("arena", "casual", "bad.py", "random", "--deals=3", "--time-limit=2", "--json")
    summary = json.loads(done.stdout)
    (fault,) = summary["faults"]
    assert (done.returncode, fault["bot"], len(summary["results"])) == (1, "bad.py", 2)
    assert problem in fault["problem"]
    game = replay(fault["record"])
    assert fault["record"]["seats"][game.turn]["name"] == "bad.py"
    assert len(game.view(0).events) > 9
    assert ('"bad.py", line 6' in fault["traceback"]) == (line == "1 / 0")


def test_a_bot_that_keeps_a_game_going_is_named(gofish, tmp_path):
    (tmp_path / "stuck.py").write_text("def choose(view): return view.legal[0]")
    done = gofish("arena", "memory", "stuck.py", "--players=4", "--deals=20")
    assert "stuck.py kept a game going past 1,000 requests" in done.stdout
    assert len(replay(done.stdout.splitlines()[-1]).requests) == 1000


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bot_saved_by_a_windows_editor_plays(gofish, tmp_path, encoding):
    (tmp_path / "bot.py").write_text(ERRATIC, encoding, newline="\r\n")
    assert gofish("arena", "bot.py", "casual", "--deals=1").returncode == 0


def test_the_interval_is_over_deals():
    score = Score.of([0, 0.5, 1, 0.5] * 2500)
    assert (score.percent, round(score.margin, 2)) == (50, 0.69)


def test_a_class_gets_a_ranking_that_fits_and_one_broken_file_stops_nobody(gofish, tmp_path):
    files = [f"student_number_{n}.py" for n in range(10)]
    for name in files:
        (tmp_path / name).write_text("def (" if name == files[3] else ERRATIC)
    lines = gofish("arena", "student*.py", "--deals=2").stdout.splitlines()
    assert f"{files[3]} could not be loaded: SyntaxError" in "".join(lines)
    ranked = [line.split()[1] for line in lines if re.match(r"\d+\. ", line)]
    assert sorted(ranked) == files
    assert max(len(line) for line in lines if "│" in line) <= 80
