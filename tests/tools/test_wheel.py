"""The wheel: installed away from the checkout with no Node, and in stock Pyodide."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from gofish import Game
from tests.helpers.counts import SOAKING
from tests.helpers.games import finished
from tools.node import ROOT, WEB, BuildError, find, replace_exactly
from tools.site.assemble import LAST_BUILD
from tools.site.runtime import micropip

pytestmark = pytest.mark.xdist_group("wheel")

NOTEBOOK = """
import { loadPyodide } from "pyodide";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
const pyodide = await loadPyodide();
const [micropip, wheel] = process.argv.slice(1);
await pyodide.loadPackage(micropip);
pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
await pyodide.runPythonAsync(`
import micropip
await micropip.install("emfs:/tmp/${basename(wheel)}")
import gofish
game, bot = gofish.Game(seed=42), gofish.make_bot("expert")
while not game.over:
    game.play(bot.choose(game.view(game.turn)))
print(game.record()["requests"])
`);
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    if SOAKING:  # The site is then built a second time, and must come out the same.
        shutil.rmtree(LAST_BUILD)
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=ROOT, check=True)
    return next(folder.glob("gofish_game-*.whl"))


@pytest.fixture(scope="module")
def gofish(wheel, tmp_path_factory):
    """Starts the installed command in an empty folder, with nothing on PATH."""
    target, elsewhere = tmp_path_factory.mktemp("installed"), tmp_path_factory.mktemp("elsewhere")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index"]
    subprocess.run([*pip, f"--target={target}", wheel], check=True)

    @contextmanager
    def start(*arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        (program,) = (target / "bin").glob("gofish*")
        settings = os.environ | {"PYTHONPATH": str(target), "PATH": ""}
        with subprocess.Popen([program, *arguments], cwd=elsewhere, env=settings, **pipes) as run:
            yield run
            run.kill()

    return start


def test_the_wheel_holds_the_game_and_its_site_but_no_tools(wheel):
    names = ZipFile(wheel).namelist()
    assert "gofish/site/index.html" in names
    assert [name for name in names if re.search(r"tools/|tests/|site/.*\.py", name)] == []


def test_site_writes_the_same_files_as_a_checkout_builds(gofish, tmp_path):
    with gofish("site", tmp_path / "public") as run:
        assert run.wait() == 0
    built = {file.name: file.read_bytes() for file in (ROOT / "dist").iterdir()}
    assert ".nojekyll" in built
    assert [n for n in built if (tmp_path / "public" / n).read_bytes() != built[n]] == []


def test_site_takes_its_address_and_replaces_its_own_earlier_page(gofish, tmp_path):
    for host in ("old", "new"):
        with gofish("site", tmp_path, "--url", f"https://{host}.example") as run:
            assert run.wait() == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert re.findall('rel="canonical" href="(.*?)"', page) == ["https://new.example/"]


def test_site_leaves_someone_elses_home_page_alone(gofish, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with gofish("site", tmp_path) as run:
        assert (run.wait(), (tmp_path / "index.html").read_text()) == (1, "mine")


def test_a_busy_port_gives_way_to_the_same_one_each_time_so_that_its_saves_come_back(gofish):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port, addresses = str(busy.getsockname()[1]), set()
        for _ in range(2):
            with gofish("--no-browser", "--port", port) as run:
                assert "Saves and statistics belong to one port" in run.stdout.readline()
                addresses.add(address := run.stdout.readline().split()[4])
                assert b"<title>Go Fish" in build_opener(ProxyHandler({})).open(address).read()
        assert len(addresses) == 1
        assert port not in address


def test_it_plays_the_same_game_in_stock_pyodide(wheel):
    command = [find("node"), "--input-type=module", "--eval", NOTEBOOK, micropip(), wheel]
    printed = subprocess.run(command, cwd=WEB, check=True, stdout=subprocess.PIPE, text=True).stdout
    assert str(finished(Game(seed=42), "expert").record()["requests"]) in printed


def test_a_patch_that_no_longer_fits_fails_the_build():
    with pytest.raises(BuildError, match="found it 0 time"):
        replace_exactly("new runtime", "old runtime", "")


def test_a_missing_node_is_named_in_one_line():
    done = subprocess.run(
        [sys.executable, ROOT / "build.py"],
        env=os.environ | {"PATH": ""},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "install Node.js 20" in done.stderr
