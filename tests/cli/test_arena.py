import json
import re
import subprocess

import psutil
import pytest

from gofish import replay
from tests.helpers.commands import COMMAND, SETTINGS
from tests.helpers.counts import count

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
    arguments = (
        "arena",
        "erratic.py",
        "erratic:Erratic",
        "memory",
        "--deals",
        count(15, 45),
        "--json",
    )
    one, three = (json.loads(gofish(*arguments, "--workers", n).stdout) for n in (1, 3))
    assert one == three
    scores = {(each["bot"], each["against"]): each["score"] for each in one["results"]}
    assert scores["memory", "erratic.py"] == pytest.approx(100 - scores["erratic.py", "memory"])
    assert min(scores["memory", "erratic.py"], scores["memory", "erratic:Erratic"]) > 50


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
        ("return None", "returned None, which is not a Request"),
        ("while True: pass", "no answer within 1 s"),
        ("hoard = [b'x' * 10**6 for _ in range(2000)]", "used too much memory: over 100 MB"),
        ("input()", "nobody types for a bot"),
        ("os._exit(3)", "ended its process"),
    ],
)
def test_a_faulty_bot_is_named_with_a_record_and_the_others_finish(gofish, tmp_path, line, problem):
    (tmp_path / "bad.py").write_text(LATER.format(line))
    limits = "--time-limit=1", "--memory-limit=100", "--workers=1"
    done = gofish("arena", "casual", "bad.py", "random", "--deals=1", *limits, "--json")
    summary = json.loads(done.stdout)
    (fault,) = summary["faults"]
    assert (done.returncode, fault["bot"], len(summary["results"])) == (1, "bad.py", 6)
    last = summary["standings"][-1]
    assert (last["bot"], last["score"], last["forfeits"]) == ("bad.py", 0, 4)
    assert problem in fault["problem"]
    game = replay(fault["record"])
    assert fault["record"]["seats"][game.turn]["name"] == "bad.py"
    assert len(game.view(0).events) > 9
    assert ('"bad.py", line 6' in fault["traceback"]) == (line in ("1 / 0", "input()"))


def test_a_bot_that_keeps_a_game_going_is_named(gofish, tmp_path):
    (tmp_path / "stuck.py").write_text("def choose(view): return view.legal[0]")
    done = gofish("arena", "memory", "stuck.py", "--players=4", "--deals=2")
    assert "stuck.py kept a game going past 1,000 requests" in done.stdout
    assert len(replay(done.stdout.splitlines()[-1]).requests) == 1000


def test_a_class_gets_a_ranking_that_fits_and_one_broken_file_stops_nobody(gofish, tmp_path):
    files = [f"student_number_{n}.py" for n in range(10)]
    for name in files:
        (tmp_path / name).write_text("def (" if name == files[3] else ERRATIC)
    lines = gofish("arena", "student*.py", "--deals=2", "--workers=1").stdout.splitlines()
    assert f"{files[3]} could not be loaded: SyntaxError" in "".join(lines)
    ranked = [line.split()[1] for line in lines if re.match(r" \d +student.*±", line)]
    assert sorted(ranked) == files[:3] + files[4:]
    assert max(len(line) for line in lines if "│" in line) <= 80


def test_a_folder_gives_every_bot_whatever_it_is_called(gofish, tmp_path):
    names = [
        "random.py",
        "bot #1.py",
        "memory",
        "j.smith",
        "Zoë (1).PY",
        "[a]*.py.txt",
        "sam/my_bot.py",
    ]
    clutter = [
        "notes.txt",
        "._random.py",
        "__init__.py",
        ".git/hook.py",
        "marks.xlsx",
        "sam/old/a.py",
    ]
    for name in names + clutter:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(ERRATIC if name in names else "Choose well")
    flags = "--deals=1", "--workers=1", "--json", "--html=r.html", "--csv=r.csv"
    done = gofish("arena", ".", "memory", *flags)
    assert done.returncode == 0, done.stderr
    assert sorted(json.loads(done.stdout)["bots"]) == sorted([*names, "memory #2"])
    assert "Zoë (1).PY" in (tmp_path / "r.html").read_text("utf-8")
    assert len((tmp_path / "r.csv").read_bytes().splitlines()) == 9
    assert done.stderr.startswith("Left out, as they are not Python files: marks.xlsx, notes.txt")
    assert "only one folder down: sam/old" in done.stderr
    assert done.stderr.count("random.py printed:\nthinking") == 1
    assert gofish("arena", "bot #1.py", "random.py", "--deals=1").stderr.startswith("thinking")


def test_what_a_bot_does_to_its_own_python_touches_no_other(gofish, tmp_path):
    meddling = "import sys, random; random.choice = None; os.write(1, b'?'); sys.stdout.close()"
    (tmp_path / "meddler.py").write_text(LATER.format(meddling))
    (tmp_path / "erratic.py").write_text(ERRATIC)

    def results(*bots):
        summary = json.loads(gofish("arena", *bots, "--deals=8", "--workers=1", "--json").stdout)
        assert summary["faults"] == []
        return [each for each in summary["results"] if "meddler.py" not in each.values()]

    assert results("meddler.py", "erratic.py", "casual") == results("erratic.py", "casual")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--html missing/r.html", "cannot write missing"),
        ("--csv bot.py", "will not write the results over the code in bot.py"),
        ("--html r --csv r", "need a file each"),
        ("empty/", "empty holds no bot"),
    ],
)
def test_a_mistake_in_the_command_is_refused_before_any_game(gofish, tmp_path, flags, cause):
    (tmp_path / "empty").mkdir()
    (tmp_path / "bot.py").write_text(ERRATIC)
    done = gofish("arena", "--deals=1000000", "bot.py", "expert", *flags.split())
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert (tmp_path / "bot.py").read_text() == ERRATIC


def test_no_process_outlives_an_arena_that_is_killed(tmp_path):
    (tmp_path / "stuck.py").write_text("print('stuck', flush=True)\nwhile True: pass")
    command = [*COMMAND, "arena", "stuck.py", "easy", "--workers=1", "--time-limit=99"]
    with psutil.Popen(command, cwd=tmp_path, env=SETTINGS, stderr=subprocess.PIPE) as arena:
        assert arena.stderr.readline() == b"stuck\n"
        assert len(arena.children(recursive=True)) >= 2
        arena.kill()
        arena.stderr.read()  # It ends once every process that shares it has gone.


def test_a_helper_module_is_left_out_and_found_by_its_own_bot(gofish, tmp_path):
    bot = "import helper\nassert helper.OWNER == {!r}\ndef choose(view): return view.legal[0]"
    for owner, folder in (("ada", "class/ada"), ("ben", "class/ben"), ("cy", "class"), ("", ".")):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        (tmp_path / folder / "helper.py").write_text(f"OWNER = {owner!r}")
        (tmp_path / folder / "bot.py").write_text(bot.format(owner))
    done = gofish("arena", "class", "--deals=1", "--json")
    assert done.returncode == 0, done.stdout
    assert json.loads(done.stdout)["bots"] == ["ada/bot.py", "ben/bot.py", "bot.py"]
    assert "Left out, as they help a bot: ada/helper.py, ben/helper.py, helper.py" in done.stderr
