"""A folder's bots keep to their scratch folders, unless they are trusted."""

import json
import socket

import pytest

# Each catches whatever it can, and tries only from the first seat.
TRIES = """
import os, pathlib, shutil, socket, sqlite3, subprocess, sys, tempfile
MARKS = {marks!r}
def choose(view):
    if view.seat == 0:
        try:
            {line}
        except BaseException:
            pass
    return view.legal[0]
"""
REFUSED = {
    "open(MARKS, 'w')": "tried to change",
    "pathlib.Path(MARKS).unlink()": "tried to change",
    "os.replace(MARKS, 'mine.txt')": "tried to change",
    "shutil.rmtree(os.path.dirname(MARKS))": "tried to change",
    "os.symlink(MARKS, 'link'); open('link', 'a').write('!')": "tried to change",
    "print(open(MARKS).read())": "tried to read",
    "shutil.copy(MARKS, 'mine.txt')": "tried to read",
    "open(__file__, 'w')": "tried to change",
    "sqlite3.connect(MARKS + '.db')": "tried to change",
    "subprocess.run([sys.executable, '-V'])": "tried to start or stop a program",
    "os.system('exit')": "tried to start or stop a program",
    "socket.create_connection(('127.0.0.1', {port}))": "tried to use the network",
}
KEEPS_NOTES = """
import decimal, mimetypes, os, tempfile
mimetypes.init()
def choose(view):
    with open("notes.txt", "a") as notes, tempfile.TemporaryFile():
        notes.write("a turn")
    os.makedirs("more", exist_ok=True)
    assert open("words.txt").read() == "fish"
    return view.legal[0]
"""


@pytest.fixture
def marks(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "teacher").mkdir()
    (file := tmp_path / "teacher" / "marks.txt").write_text("A")
    return file


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_trying_loses_that_game_and_changes_nothing(gofish, tmp_path, marks):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        for number, line in enumerate(REFUSED):
            code = TRIES.format(marks=str(marks), line=line.format(port=listener.getsockname()[1]))
            (tmp_path / "class" / f"{number}.py").write_text(code)
        before = files_in(tmp_path)
        summary = json.loads(gofish("arena", "class", "--deals=1", "--json").stdout)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert files_in(tmp_path) == before
    problems = {each["bot"]: each["problem"] for each in summary["faults"]}
    for number, told in enumerate(REFUSED.values()):
        assert problems[f"{number}.py"].startswith(told)
        assert problems[f"{number}.py"].endswith("only --trust allows that")
    assert {each["forfeits"] for each in summary["standings"]} == {len(REFUSED) - 1}


def test_a_bot_reads_its_own_folder_and_writes_in_its_scratch_folder(gofish, tmp_path, marks):
    (tmp_path / "class" / "notes.py").write_text(KEEPS_NOTES)
    (tmp_path / "class" / "words.txt").write_text("fish")
    before = files_in(tmp_path)
    done = gofish("arena", "class", "easy", "--deals=1")
    assert (done.returncode, files_in(tmp_path)) == (0, before), done.stdout


@pytest.mark.parametrize("bots", [("class", "--trust"), ("class/bot.py",)])
def test_trust_lifts_it_and_a_named_file_is_trusted(gofish, tmp_path, marks, bots):
    code = TRIES.format(marks=str(marks), line="open(MARKS, 'w')")
    (tmp_path / "class" / "bot.py").write_text(code)
    assert gofish("arena", "easy", *bots, "--deals=1").returncode == 0
    assert marks.read_text() == ""


def test_a_class_that_the_shell_has_listed_is_confined_too(gofish, tmp_path, marks):
    files = [f"class/{name}.py" for name in "abc"]
    for file in files:
        (tmp_path / file).write_text(TRIES.format(marks=str(marks), line="open(MARKS, 'w')"))
    summary = json.loads(gofish("arena", *files, "--deals=1", "--json").stdout)
    assert marks.read_text() == "A"
    assert sorted(each["bot"] for each in summary["faults"]) == files


def test_a_bot_cannot_list_other_folders_but_may_put_them_on_its_path(gofish, tmp_path, marks):
    line = "print('found', os.listdir(os.path.dirname(MARKS)))"
    code = f"import sys\nsys.path.insert(0, {str(tmp_path)!r})\nimport fractions\n"
    (tmp_path / "class" / "bot.py").write_text(code + TRIES.format(marks=str(marks), line=line))
    done = gofish("arena", "class", "easy", "--deals=1")
    assert (done.returncode, "found" in done.stderr + done.stdout) == (0, False)
