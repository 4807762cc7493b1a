"""The arena as a teacher watches, pauses, interrupts and pipes it."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.helpers.arena import BY_CHANCE
from tests.helpers.commands import COMMAND, SETTINGS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals.")

CHATTY = "def choose(view):\n    print('thinking')\n    return view.legal[0]"
# It waits in its first turn until the test opens a pipe.
WAITS = """
waited = False
def choose(view):
    global waited
    if not waited:
        print("waiting", flush=True)
        waited = not open(%r).read()
    return view.legal[0]
"""


def as_a_job():
    """Tests that are run in the background would hand down their deafness to Ctrl-C."""
    os.setpgrp()
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def start(folder, *arguments, **settings):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    command = [*COMMAND, "arena", *arguments]
    return psutil.Popen(command, cwd=folder, env=SETTINGS | settings, preexec_fn=as_a_job, **pipes)


def test_the_standings_move_and_ctrl_c_keeps_the_finished_rounds(tmp_path):
    for name in ("ada.py", "ben.py"):
        (tmp_path / name).write_text(BY_CHANCE)
    flags = "--deals=9000", "--workers=2", "--csv=results.csv"
    with start(tmp_path, ".", "easy", *flags, TTY_COMPATIBLE="1", TERM="xterm") as arena:
        screen = ""
        while "Playing round 3" not in screen:
            screen += arena.stderr.readline() or pytest.fail(screen)
        os.killpg(arena.pid, signal.SIGINT)
        printed, rest = arena.communicate()
    assert all(name in screen for name in ("ada", "ben", "easy"))
    assert (arena.returncode, "Traceback" in rest) == (130, False)
    assert "Standings after round" in printed
    assert "ada.py and ben.py are identical" in printed
    assert len((tmp_path / "results.csv").read_bytes().splitlines()) == 4


def test_a_pause_is_not_held_against_a_bot(tmp_path):
    os.mkfifo(gate := tmp_path / "gate")
    (tmp_path / "waits.py").write_text(WAITS % str(gate))
    flags = "--deals=1", "--workers=1", "--time-limit=1", "--json"
    with start(tmp_path, "waits.py", "easy", *flags) as arena:
        assert arena.stderr.readline() == "waiting\n"
        family = [arena, *arena.children(recursive=True)]
        for each in family:
            each.suspend()
        with pytest.raises(psutil.TimeoutExpired):
            arena.wait(1.5)  # Only the clock can show this.
        for each in family:
            each.resume()
        gate.write_text("")
        assert json.loads(arena.communicate()[0])["faults"] == []


def test_a_reader_that_leaves_changes_no_score(gofish, tmp_path):
    (tmp_path / "chatty.py").write_text(CHATTY)
    command = "chatty.py", "easy", "--deals=10"
    gofish("arena", *command, "--csv=read.csv")
    with start(tmp_path, *command, "--csv=left.csv") as arena:
        assert arena.stderr.readline() == "thinking\n"
        arena.stderr.close()
        arena.stdout.close()
    assert (tmp_path / "left.csv").read_bytes() == (tmp_path / "read.csv").read_bytes()
