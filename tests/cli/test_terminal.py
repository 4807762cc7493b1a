import json
import signal
import subprocess
import sys

import pytest

from gofish import Game
from gofish.cli.main import main
from gofish.coach import Position, hint
from gofish.engine.cards import RANKS
from gofish.narration.names import Names
from tests.helpers.commands import COMMAND, SETTINGS
from tests.helpers.games import finished
from tools.tab import Tab


def test_a_whole_game_with_ranks_typed_every_way(gofish):
    ways = [spelling for rank in RANKS for spelling in (rank.lower(), rank.singular, rank)]
    done = gofish("play", "--seed=42", typed="\n".join(["hint", "", "zebra", *ways * 80]))
    assert "'zebra' is not a rank" in done.stdout
    assert "All 13 books are made." in done.stdout


def test_a_larger_table_asks_whom(gofish):
    rank = Game(players=3, seed=1).view(0).hand[0].rank
    done = gofish("play", "--seed=1", "--players=3", typed=f"{rank}\nfox {rank}\n")
    assert "say whom first" in done.stdout
    assert f"You asked Fox for {rank.plural}" in done.stdout
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Goodbye.")


def test_a_chosen_hand_is_dealt(gofish):
    printed = gofish("play", "--seed=1", "--hand=3", typed="hint\n").stdout
    hand = " ".join(map(str, Game(seed=1, house={"hand": 3}).view(0).hand))
    assert "Each player was dealt three cards." in printed
    assert f"Your hand: {hand} Ask for:" in " ".join(printed.split())


def test_a_game_that_is_over_at_the_deal_asks_for_nothing(gofish):
    done = gofish("play", "--rules=short", "--ranks=6", "--hand=4", "--seed=711")
    assert (done.returncode, done.stderr) == (0, "")
    assert "ran out of cards." in done.stdout
    assert "Ask for:" not in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_ends_cleanly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    hears_ctrl_c = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen([*COMMAND, "play"], env=SETTINGS, **pipes, **hears_ctrl_c) as run:
        while b"Your hand" not in run.stdout.readline():
            pass
        run.send_signal(signal.SIGINT)
        assert (run.wait(), run.stderr.read()) == (0, b"")


def test_replay_tells_the_story(gofish, tmp_path):
    game = finished(Game("short", seed=1))
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    summary = json.loads(gofish("replay", "game.json", "--json").stdout)
    assert (summary["scores"], summary["over"]) == (list(game.scores), True)
    assert f"   1. {summary['story'][1]}" in gofish("replay", "game.json").stdout


def test_replay_prints_the_findings_that_the_page_shows(gofish, tmp_path):
    tab = Tab(seed=7, players=3).play().send("review").send("fairness").settle()
    (tmp_path / "game.json").write_text(tab.download("export"))
    printed, shown = gofish("replay", "game.json", "--review").stdout, tab.screen["sheet"]
    flagged = tab.send("seek", step=shown["flags"][0]["step"]).screen["sheet"]["comment"]
    for line in (*shown["skill"], *shown["fairness"], flagged["text"], *shown["luck"]["rows"][0]):
        assert line in printed
    assert printed.startswith("The turning point")
    assert all(line in printed for point in shown["summary"] for line in point["lines"])


def test_the_terminal_gives_the_hint_and_the_experts_way(gofish):
    advice, names = hint(Position(Game(seed=1).view(0))), Names.of(["You", "Computer"], 0)
    printed = gofish("play", "--seed=1", typed="hint\nexpert\n").stdout
    assert advice.text(names) in printed
    assert "The expert would follow the hint." in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "invalid choice"),
        ("serve --port 99999", "the port must be"),
        ("play --players 9", "players must be"),
        ("play --seed -1", "seed must be"),
        ("play --hand 2", "hand must be a whole number from 3 to 9"),
        ("play --hand 0", "hand must be"),
        ("arena memory easy --hand 9 --players 6", "a hand of 9, 13 ranks leave no pond for 6"),
        ("arena memory", "at least two"),
        ("arena memory oracle", "unknown bot 'oracle'"),
        ("arena memory gone.py", "cannot read gone.py"),
        ("arena memory bad.py", "SyntaxError"),
        ("arena memory empty.py", "needs a function"),
        ("arena memory json:Nothing", "AttributeError"),
        ("arena memory easy --deals 0", "deals must be"),
        ("replay gone.json", "cannot read"),
        ("replay bad.py", "bad.py: it is not valid JSON at line 1"),
    ],
)
def test_bad_input_gets_one_clear_line(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.py").write_text("def (")
    (tmp_path / "empty.py").touch()
    with pytest.raises(SystemExit, match=r"^[12]$"):
        sys.exit(main(arguments.split()))
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
