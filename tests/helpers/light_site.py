"""The built site without Pyodide, for tests of the shell. It opens in a tenth of the time.

The game's worker carries each message to a real door in the test's own process. The workshop's
worker answers every order with nothing.
"""

import json
import re
import shutil
import threading
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from gofish.app.door import Door
from tools.browser.hosts import running
from tools.site.emoji import packed_emoji
from tools.site.markup import data_block
from tools.site.texts import texts
from tools.tab import translations
from tools.translations import pseudo
from tools.translations.packing import pack

CARRIER = """
    const door = `%s/${Math.random()}`;
    const carry = async (body) => (await fetch(door, { method: "POST", body })).text();
    onmessage = async ({ data }) => postMessage({ reply: data && (await carry(data)) });
    postMessage({ reply: "" });
"""
IDLER = 'onmessage = () => postMessage({ reply: "{}" })'


def doors():
    """A server with a door at each path."""
    opened = defaultdict(lambda: Door(translations(), packed_emoji()))
    one_language_at_a_time = threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            message = self.rfile.read(int(self.headers["Content-Length"])).decode()
            with one_language_at_a_time:
                reply = opened[self.path].handle(message).encode()
            with suppress(ConnectionError):  # The test has left its page.
                self.send_response(200)
                self.send_header("Access-Control-Allow-Origin", "*")
                self.end_headers()
                self.wfile.write(reply)

        def log_message(self, *_):
            pass

    return running(ThreadingHTTPServer(("127.0.0.1", 0), Handler))


def copy_site(dist, folder, doors_at, keeps_workshop=False):
    shutil.copytree(dist, folder)
    game = _with_worker(folder / "index.html", CARRIER % doors_at)
    game = game.replace("worker-src", f"connect-src {doors_at}; worker-src", 1)
    (folder / "index.html").write_text(game, encoding="utf-8")
    if not keeps_workshop:
        workshop = _with_worker(folder / "workshop.html", IDLER)
        (folder / "workshop.html").write_text(workshop, encoding="utf-8")


def with_pseudo_language(page):
    block = data_block(f"texts-{pseudo.CODE}", texts(pseudo.CODE, pack([pseudo.catalogue()])))
    page = page.replace('"languages":[', f'"languages":[{json.dumps(pseudo.CODE)},', 1)
    return page.replace("<style id='later'>", f"{block}<style id='later'>", 1)


def _with_worker(file, script):
    page = re.sub(r"<script [^>]*data-part=[^<]*</script>", "", file.read_text(encoding="utf-8"))
    page = re.sub(r'"pieces":\d+', '"pieces":0', page, count=1)
    return re.sub(
        r'<script [^>]*id="worker">[^<]*</script>', lambda _: data_block("worker", script), page
    )
