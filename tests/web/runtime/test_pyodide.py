"""The runtime as the page has it: cut down, and patched."""

import json
import re
from collections import defaultdict
from typing import get_args
from unittest.mock import patch

from gofish.app.door import Door
from gofish.app.sheets import SheetName
from tests.helpers.browser import WORKERS
from tests.helpers.tabs import FIXTURES
from tools.local_storage import Storage
from tools.site import runtime, wasm
from tools.tab import Tab
from tools.translations.catalogues import shipped
from tools.translations.packing import for_the_game, pack

# Notes every module that a worker compiles, but the one that is streamed.
SPY = """
    window.modules = [];
    new BroadcastChannel("spy").onmessage = ({ data }) => modules.push(data);
    const spy = `{
        const tell = (bytes) => bytes instanceof WebAssembly.Module ||
            new BroadcastChannel("spy").postMessage([...new Uint8Array(bytes)]);
        const apply = (real, self, given) => (tell(given[0]), real.apply(self, given));
        const construct = (real, given) => (tell(given[0]), new real(...given));
        for (const name of ["Module", "compile", "instantiate", "validate"])
            WebAssembly[name] = new Proxy(WebAssembly[name], { apply, construct });
    }`;
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => address(new Blob([spy, blob], { type: blob.type }));
"""


CONVERSE = """
    const [messages, done] = arguments;
    const replies = [];
    const next = () => worker.postMessage(messages[replies.length]);
    worker.onmessage = ({ data }) => {
        replies.push(data.reply ?? data.failure);
        replies.length < messages.length ? next() : done(replies);
    };
    next();
"""
WITHOUT_PULSE = "setInterval = () => 0"


def visits_to_every_feature():
    """Their messages, one visit after another. A start begins afresh."""
    by_door, handle = defaultdict(list), Door.handle

    def noting(door, text):
        by_door[door].append(text)
        return handle(door, text)

    with patch.object(Door, "handle", noting):
        tab = Tab(speed="instant", ranks=6, lang="de").send("hint").play().send("review")
        record = tab.send("fairness").settle().download("export")
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"):
            tab.upload("record", record.encode(encoding))
        tab.upload("restore", "[" * 100_000)  # It would overflow wasm's stack.
        tab.send("practise").send("lesson", number=0).send("attempt", rank="A")
        tab.new_deck('#html:true\n1. gato\t&eacute;\n2. "a"\n3. b\n4. c\n5. d\n6. قطة')
        tab.send("add_pictures").upload("deck_file", tab.download("export_deck").encode("utf-16"))
        for name in get_args(SheetName):
            tab.sheet(name)
        tab.to_deck("play_deck").send("hint").send("daily").send("children").follow_finger(
            3
        ).pass_gate()
        Tab(speed="instant").send("challenge").play().send("faulted", problem="It broke")
        for folder in FIXTURES.iterdir():
            Tab(Storage(json.loads((folder / "storage.json").read_bytes()))).sheet("history")
            Tab().upload("restore", (folder / "backup.json").read_bytes()).send("confirm")
    return [text for texts in by_door.values() for text in texts]


def test_the_cut_down_python_answers_every_feature_as_a_whole_one_does(whole_page):
    whole_page.before_load(f"{SPY}; {WORKERS}; {WITHOUT_PULSE}")
    messages, door = visits_to_every_feature(), Door(pack(shipped(), for_the_game))
    replies = whole_page.open().run_async(CONVERSE, messages)
    for message, reply in zip(messages, replies, strict=True):
        assert reply == door.handle(message), message[:200]
    # A module with code may use wasm-gc. If an upgrade brings one, look at it before allowing it.
    modules = [dict(wasm.sections(bytes(each))) for each in whole_page.run("return modules")]
    assert modules
    assert [module for module in modules if wasm.CODE in module] == []


def test_the_workers_script_embeds_no_module_for_later():
    script = runtime.whole().script
    # A test of whether wasm is allowed, and a wrapper for a function. Neither has any code.
    known = ["0,97,115,109,1,0,0,0,1,...", "0,97,115,109,1,0,0,0]))"]
    found = re.findall(r"AGFzbQ|0061736d|0,97,115,109,1,0,0,0.{3}(?:\.{3})?", script)
    assert sorted(found) == known
