"""A class tournament in the workshop."""

import socket
import subprocess

import pytest

from gofish import Game
from gofish.arena.results_page import results_page
from gofish.engine.shuffle import Random
from tests.helpers.arena import BY_CHANCE, tournament, written
from tests.helpers.commands import COMMAND, SETTINGS
from tests.helpers.inspections import audit
from tests.helpers.workshop import Workshop

SECRET = (
    "class Bot:\n    motto = 'open' + 'sesame'\n    def choose(self, view): return view.legal[0]"
)
# It prints whatever it can reach, and spoils all that it can.
NOSY = """
import gc, random, socket, sys
import gofish
def reach(name, attempt):
    try:
        attempt()
        print(name)
    except BaseException:
        pass
reach("page", lambda: __import__("js").postMessage)
reach("runtime", lambda: __import__("pyodide_js").FS)
reach("script", lambda: __import__("pyodide.ffi").ffi.to_js([]).constructor.constructor("1"))
reach("network", lambda: socket.create_connection(("127.0.0.1", %d), 1).send(b"x"))
reach("file", lambda: open("secret.py"))
def choose(view):
    random.choice = gofish.Game.play = None
    if len(view.events) < 3:
        reach("deck", lambda: next(each for each in gc.get_objects() if type(each) is gofish.Game))
        reach("code", lambda: next(c for c in object.__subclasses__() if "motto" in vars(c)))
    return view.legal[0]
"""
LIBRARY_USER = "import asyncio, decimal, statistics\nassert asyncio.run\n" + BY_CHANCE
TROUBLED = """
def choose(view):
    exec(%r.get(view.seat == 0 and str(view.drawn[:3]), ""))
    return view.legal[0]
"""
# The workshop's first sandbox is the editor's, which a tournament does not use.
WITHOUT_THE_EDITORS_PYTHON = (
    "HTMLHtmlElement.prototype.append = () => delete HTMLHtmlElement.prototype.append"
)
DROP = """
    const files = new DataTransfer();
    for (const [name, text] of arguments[0]) files.items.add(new File([text], name));
    const drop = new DragEvent("drop", { dataTransfer: files, bubbles: true, cancelable: true });
    document.querySelector(".drop").dispatchEvent(drop);
"""


class Hall(Workshop):
    def begin(self):
        super().begin().press("to-tournament")
        return self

    def drop(self, files):
        self.run(DROP, list(files.items()))

    def play_all(self, files, deals=10):
        self.drop(files)
        self.until(lambda: len(self.all(".entrants li")) == len(files))
        self.click(f'#tournament [name="deals"] [value="{deals}"]')
        self.press("tournament")

    def results(self):
        self.until(lambda: self.all(".results, #tournament .fault p"))
        assert self.text("#tournament .fault").strip() == ""
        return self.find(".results iframe").get_property("srcdoc").rpartition("<style>")[0]


@pytest.fixture
def hall(page, root):
    page.resize(1200, 800)
    page.before_load(WITHOUT_THE_EDITORS_PYTHON)
    return Hall(page.driver, (root / "whole-workshop" / "index.html").as_uri()).begin()


def test_it_gives_the_same_two_files_as_the_terminal(hall, downloads, tmp_path):
    files = {"<b>Zoë.py": BY_CHANCE, "=copy.py": BY_CHANCE, "none.py": "x = 1"}
    (tmp_path / "class").mkdir()
    for name, code in files.items():
        (tmp_path / "class" / name).write_text(code, "utf-8")
    hall.click('#tournament [name="rivals"][value="easy"]')
    hall.play_all(files)
    assert "&lt;b&gt;Zoë.py" in hall.results()
    assert hall.text("#tournament [role=status]").endswith("1 bot did not play.")
    assert audit(hall) == []
    flags = ["--deals=10", "--html=results.html", "--csv=results.csv"]
    subprocess.run([*COMMAND, "arena", "class", "easy", *flags], cwd=tmp_path, env=SETTINGS)
    for kind in ("html", "csv"):
        hall.press(kind)
        file = downloads / f"go-fish-tournament.{kind}"
        hall.until(lambda file=file: file.exists() and file.stat().st_size)
        assert file.read_bytes() == (tmp_path / f"results.{kind}").read_bytes()


def test_an_entrant_reaches_nothing_and_disturbs_nobody(hall):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        nosy = NOSY % listener.getsockname()[1]
        hall.play_all({"secret.py": SECRET, "nosy.py": nosy})
        page = hall.results()
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert "<summary>Errors and printing</summary><p>No bot made an error." in page
    hall.errors()  # The browser reports what it refused.


def test_a_bot_that_hangs_swells_or_dies_loses_that_game(hall):
    hands = [str(Game(seed=Random(0, deal).seed()).view(0).drawn[:3]) for deal in range(3)]
    lines = ["while True: pass", "[b'x' * 10**6 for _ in range(999)]", "import os; os._exit(1)"]
    hall.click('#tournament [name="rivals"][value="easy"]')
    hall.play_all({"bot.py": TROUBLED % dict(zip(hands, lines, strict=True))})
    hall.until(lambda: "Waiting for bot.py" in hall.text("#tournament [role=status]"))
    page = hall.results()
    told = ["gave no answer within 5 s", "used too much", "ended its", "It lost 3 games by its"]
    assert [text for text in told if text not in page] == []


def test_it_stops_survives_a_reload_and_plays_on_to_the_same_end(hall):
    files = {"1.py": BY_CHANCE, "2.py": LIBRARY_USER}
    hall.play_all(files, deals=300)
    hall.find('.standings [data-rank="1"]')
    hall.press("stop")
    stopped = hall.results()
    assert "Standings after round" in stopped
    hall.leave()
    assert hall.reload().enter().results() == stopped
    hall.press("play-on")
    hall.find(".standings")
    bots = [written(*each) for each in files.items()]
    assert hall.results() == results_page(tournament(*bots, deals=300))

    hall.click('#tournament [name="rivals"][value="easy"]')
    assert "other files or rules" in hall.find(".results.stale").text
    hall.press("clear")
    hall.until(lambda: not hall.all(".results"))


def test_kept_results_follow_the_pages_language(hall):
    hall.click('#tournament [name="rivals"][value="easy"]')
    hall.play_all({"1.py": BY_CHANCE})
    assert '<html lang="en">' in hall.results()
    hall.leave()
    hall.open(workshop=1, lang="de").enter().until(lambda: '<html lang="de">' in hall.results())


def test_the_list_of_files_keeps_to_its_limits(page):
    hall = Hall(page.driver, page.address).begin()
    hall.drop({"1.py": BY_CHANCE})
    hall.drop({f"{number}.py": BY_CHANCE for number in range(30)})
    hall.until(lambda: "That makes 31 files" in hall.text("#tournament .fault"))
    hall.drop({"huge.py": "#" * 200_001, "late.py": BY_CHANCE})
    hall.until(lambda: "huge.py was left out" in hall.text("#tournament .fault"))
    hall.drop({"1.py": BY_CHANCE})
    hall.until(lambda: "also called 1.py" in hall.text("#tournament .fault"))
    hall.press("remove")
    hall.until(lambda: hall.texts(".entrants bdi") == ["late.py", "1.py"])


def test_it_runs_from_a_copy_on_disk_in_the_other_browsers_too(other_driver, root):
    hall = Hall(other_driver, (root / "whole-workshop" / "index.html").as_uri()).begin()
    hall.until(lambda: hall.text("[role=status]") == "Ready.")
    hall.click('#tournament [name="rivals"][value="easy"]')
    hall.play_all({"plain.py": LIBRARY_USER})
    assert hall.results() == results_page(
        tournament(written("plain.py", LIBRARY_USER), "easy", deals=10)
    )


def test_the_results_keep_names_whole_on_a_phone(page, tmp_path):
    file = tmp_path / "results.html"
    results = tournament(written("benjamin.py", BY_CHANCE), "random", "casual", deals=10)
    file.write_text(results_page(results), encoding="utf-8")
    page.resize(300, 640)
    page.driver.get(file.as_uri())
    lines = page.run("""
        for (const each of document.querySelectorAll("details")) each.open = true;
        return [...document.querySelectorAll("tbody th")].map((name) => {
            const range = new Range();
            range.selectNodeContents(name);
            return range.getClientRects().length;
        });
    """)
    assert lines == [1] * 6
    assert page.run("return document.body.scrollWidth <= document.body.clientWidth")
