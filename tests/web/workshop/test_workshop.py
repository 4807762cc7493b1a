"""The workshop in its frame, with a visitor's code in the sandbox beneath."""

import json
import os
import shutil
import socket
import subprocess
import sys
import zipfile

import pytest
from selenium.webdriver import Keys

from tests.helpers.inspections import audit
from tests.helpers.workshop import Workshop
from tools.browser.page import Page
from tools.node import ROOT

BOT = "class Bot:\n    def choose(self, view):\n        {}\n        return view.legal[0]\n"
PROBE = """
import js, sqlite3, decimal, xml.etree.ElementTree
def reach(name, attempt):
    try:
        attempt()
        print(name, "reached")
    except Exception:
        print(name, "refused")
def fetch():
    request = js.XMLHttpRequest.new()
    request.open("GET", "http://127.0.0.1:%d/", False)
    request.send()
print("origin", js.origin)
reach("network", fetch)
reach("storage", lambda: js.localStorage)
reach("database", lambda: js.indexedDB.open("x"))
reach("caches", lambda: js.caches.keys())
def choose(view): return view.legal[0]
"""


def wheel(folder, name="fishy-1.0-py3-none-any.whl", requires=()):
    about = ["Metadata-Version: 2.1", "Name: fishy", "Version: 1.0"]
    about += [f"Requires-Dist: {each}" for each in requires]
    with zipfile.ZipFile(folder / name, "w") as packed:
        packed.writestr("fishy.py", BOT.format("print('from the wheel')"))
        packed.writestr("fishy-1.0.dist-info/METADATA", "\n".join(about))
        packed.writestr("fishy-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
        packed.writestr("fishy-1.0.dist-info/entry_points.txt", "[gofish.bots]\nfishy = fishy:Bot")
        packed.writestr("fishy-1.0.dist-info/RECORD", "")
    return folder / name


def arena(bot, rival, **settings):
    command = [sys.executable, "-m", "gofish", "arena", bot, rival, "--deals=10", "--json"]
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, check=True, env=os.environ | settings
    )
    return json.loads(done.stdout)["results"][0]["score"]


def test_writing_matching_and_reviewing(workshop, downloads):
    workshop.click(".cm-content")
    workshop.find(".cm-content").send_keys(Keys.CONTROL, Keys.END)
    workshop.keys("print('<b>hello')")
    workshop.find('[name="name"]').send_keys("Zoë: A/B")
    assert workshop.match("expert").strip() == ""
    assert workshop.text(".printed") == "<b>hello\n"
    workshop.press("download")
    workshop.until((downloads / "Zoë  A B.py").exists)
    score = arena(str(downloads / "Zoë  A B.py"), "expert")
    assert workshop.text('[data-score="expert"]').startswith(f"{score:.1f} ±")
    assert audit(workshop) == []
    workshop.press("study")
    workshop.leave()
    assert "Zoë: A/B" in workshop.find(".review").text
    assert "hello" in workshop.stored("workshop")["code"]


def test_code_written_in_another_tab_is_taken_up(editor, tmp_path):
    first = editor.driver.current_window_handle
    editor.driver.switch_to.new_window("tab")
    editor.open(workshop=1).enter().load("# newer", tmp_path)
    editor.driver.switch_to.window(first)
    editor.enter().until(lambda: editor.text(".cm-content") == "# newer")


def test_mistakes_are_named_and_the_code_survives(workshop, tmp_path):
    workshop.load(BOT.format("if True print(1)"), tmp_path)
    assert 'File "bot.py", line 3' in workshop.match()
    assert "SyntaxError" in workshop.text(".fault")
    workshop.load(BOT.format("view.hand[99]"), tmp_path)
    assert "line 3, in choose" in workshop.match()
    workshop.load(BOT.format("print('stuck'); exec('while True: pass')"), tmp_path)
    workshop.press("match")
    workshop.until(lambda: workshop.text(".printed"))
    workshop.run("for (let second = 0; second < 6; second++) tick()")
    assert "no answer within 5 seconds" in workshop.finish()
    assert "while True" in workshop.text(".cm-content")
    workshop.press("position")
    workshop.leave()
    assert "The record stops here" in workshop.find(".review").text
    workshop.press("close")
    workshop.open_sheet("workshop")
    workshop.enter().press("match")
    workshop.press("cancel")
    assert "Cancelled" in workshop.finish()


def test_the_code_has_the_standard_library_no_reach_and_no_illegal_request(workshop, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        workshop.load(PROBE % listener.getsockname()[1], tmp_path)
        assert workshop.match().strip() == ""
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    refused = [f"{name} refused" for name in ("network", "storage", "database", "caches")]
    assert workshop.text(".printed").splitlines() == ["origin null", *refused]
    workshop.errors()  # The browser reports what it refused.

    workshop.load(BOT.format("return type(view.legal[0])(view.seat, 7)"), tmp_path)
    workshop.press("challenge")
    workshop.leave()
    workshop.until(lambda: workshop.text(".rivals .name") == "bot")
    while workshop.reach("ask", "paused") == "ask":
        workshop.ask()
    workshop.press("cancel")
    workshop.open_sheet("workshop")
    assert "illegal request: seat 1 cannot ask itself" in workshop.enter().text(".fault")


def test_a_wheel_is_installed_and_found_here_and_on_the_command_line(workshop, tmp_path):
    workshop.until(lambda: workshop.text("[role=status]") == "Ready.")
    # An iPad greys out the files of any ending that it does not know.
    assert not workshop.all('[name="wheel"]')[0].get_attribute("accept")
    assert "Native code" in workshop.install(wheel(tmp_path, "fishy-1.0-cp311-cp311-win_amd64.whl"))
    assert "needs numpy" in workshop.install(wheel(tmp_path, requires=["numpy>=1"]))
    assert "cannot be read" in workshop.install(wheel(tmp_path, requires=["numpy >>"]))
    again = wheel(tmp_path, "fishy-1.0-py3-none-any (1).whl")
    assert workshop.install(again).strip() == ""
    good = wheel(tmp_path, requires=["gofish-game", "pytest; extra == 'test'"])
    assert workshop.install(good).strip() == workshop.match("memory").strip() == ""
    assert "from the wheel" in workshop.text(".printed")
    score = arena("fishy", "memory", PYTHONPATH=str(good))
    assert workshop.text('[data-score="memory"]').startswith(f"{score:.1f} ±")


def test_playing_against_it_from_a_copy_on_disk(any_driver, dist):
    workshop = Workshop(any_driver, (dist / "index.html").as_uri()).open(speed="instant")
    workshop.open_sheet("setup")
    workshop.choose("ranks", "6")
    workshop.press("close")
    workshop.open_sheet("workshop")
    workshop.enter().press("challenge")
    workshop.leave()
    workshop.until(lambda: workshop.text(".rivals .name") == "Your bot")
    workshop.skip()
    assert workshop.stat("played") == "0"


def test_its_file_opened_alone_leads_to_the_game(page, root):
    page.driver.get((root / "light" / "workshop.html").as_uri())
    page.until(lambda: page.driver.current_url.endswith("index.html?workshop=1"))
    page.errors()  # It was left before it had all arrived.


def test_a_lone_page_says_where_to_get_it(page, root, tmp_path):
    file = shutil.copy(root / "light" / "index.html", tmp_path / "go fish.html")
    lone = Page(page.driver, file.as_uri()).open()
    assert not lone.all("iframe")
    lone.open_sheet("workshop")
    assert "gofish site" in lone.find("#workshop .missing").text
    page.errors()


def test_code_is_not_lost_to_undo_or_to_an_opened_file(editor, tmp_path):
    def undo():
        editor.find(".cm-content").send_keys(Keys.CONTROL, "z")

    editor.load("# mine", tmp_path)
    editor.leave()
    editor.until(lambda: editor.stored("workshop"))
    editor.reload().enter().click(".cm-content")
    editor.keys(" too")
    for _ in range(4):
        undo()
    assert (editor.text(".cm-content"), editor.text(".printed")) == ("# mine", None)
    editor.run("window.asked = 0; confirm = () => asked++")  # First no, and then yes.
    (tmp_path / "other.py").write_text("# other")
    for expected, asked in (("# mine", 1), ("# other", 2)):
        editor.upload("code", tmp_path / "other.py")
        editor.until(lambda asked=asked: editor.run("return asked") == asked)
        assert editor.text(".cm-content") == expected
    undo()
    (tmp_path / "ansi.py").write_text("# Zoë", "cp1252")
    editor.upload("code", tmp_path / "ansi.py")
    editor.until(lambda: "ansi.py is not UTF-8" in editor.text(".fault"))
    assert editor.text(".cm-content") == "# mine"
