"""The runtime as the page has it: cut down, and patched."""

import re

from tests.helpers.browser import WORKERS
from tools.site import runtime, wasm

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


def test_no_wasm_with_code_of_its_own_is_compiled_but_python(page):
    """Any such module may use wasm-gc. If an upgrade brings one, look at it before allowing it."""
    page.before_load(SPY)
    page.open(speed="instant", ranks=6).play()
    modules = [dict(wasm.sections(bytes(each))) for each in page.run("return modules")]
    assert modules
    assert [module for module in modules if wasm.CODE in module] == []


def test_the_workers_script_embeds_no_module_for_later():
    script = runtime.whole().script
    # A test of whether wasm is allowed, and a wrapper for a function. Neither has any code.
    known = ["0,97,115,109,1,0,0,0,1,...", "0,97,115,109,1,0,0,0]))"]
    found = re.findall(r"AGFzbQ|0061736d|0,97,115,109,1,0,0,0.{3}(?:\.{3})?", script)
    assert sorted(found) == known


def test_json_too_deep_for_wasm_is_refused_and_python_lives(page, tmp_path):
    (tmp_path / "deep.json").write_text("[" * 100_000)
    page.before_load(WORKERS)
    page.open().open_sheet("backup")
    page.run("window.first = worker")
    page.upload("restore", tmp_path / "deep.json")
    page.until(lambda: "nested more than 20" in page.text("#backup"))
    assert page.run("return worker === first")
