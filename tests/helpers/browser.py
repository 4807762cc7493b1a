"""Stand-ins for parts of a browser, and things that several of the page's tests do in it."""

import json

# `tick()` does what a second's wait would: it runs each of the page's repeating timers.
TICKS = """{
    const [start, stop, running] = [setInterval, clearInterval, new Map()];
    window.setInterval = (next, delay) => {
        const id = start(next, delay);
        running.set(id, next);
        return id;
    };
    window.clearInterval = (id) => (running.delete(id), stop(id));
    window.tick = () => running.forEach((next) => next());
}"""
LISTENER = """
    window.heard = [];
    new MutationObserver((changes) => changes.forEach((change) => {
        if (change.target.matches?.("[aria-live=polite][role=log]")) {
            heard.push(...[...change.addedNodes].map((node) => node.textContent));
        }
    })).observe(document, { childList: true, subtree: true });
"""


def focused(page):
    return page.driver.switch_to.active_element


def open_save(page, record, **parameters):
    page.before_load(f"localStorage['gofish:game'] ??= {json.dumps(json.dumps(record))}")
    page.open(**parameters).press("resume")
    page.reach("ask", "wait")


# Holds back every message to a worker, until the page has gone.
BUSY_PYTHON = "Worker.prototype.postMessage = () => {}"
# It presses only once the page has changed. Presses on a clock would pile up on a slow machine.
FOLLOW_THE_FINGER = """
    const [until, done] = arguments;
    function look() {
        if (document.querySelector(until)) return done(watcher.disconnect());
        document.querySelector("main [data-next]")?.click();
        watcher.takeRecords(); // What the press itself changed is no answer.
    }
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
"""
# iOS drops every utterance until one has been made inside a tap.
DEVICE = """
    window.said = [];
    window.voices = %s;
    let allowed = false;
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ voice, text }) => { // It never reports an end.
        allowed ||= window.event?.isTrusted && ["click", "keydown"].includes(event.type);
        if (allowed && text) said.push([voice.name, text]);
    };
"""
NEAR = {"name": "near", "lang": "en-GB", "localService": True}


def follow_finger(page, until):
    page.run_async(FOLLOW_THE_FINGER, until)


CENTRE = """
    const { x, y, width, height } = arguments[0].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
"""


def centre(page, selector):
    return page.run(CENTRE, page.find(selector))


def touch(page, kind, *fingers):
    points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers]
    page.devtools("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


SPEAKS = "Object.defineProperty(Navigator.prototype, 'languages', { get: () => %s })"
NO_PYTHON = "Worker = class { postMessage() {} terminate() {} }"


def requests_once_all_is_heard(page):
    """Python answers in order, so by the pause it has acted on all that came before."""
    page.run("document.querySelector('[data-action=pause]').click()")
    page.reach("paused")
    return page.count("own-requests")


WORKERS = "const Real = Worker; Worker = class extends Real { kept = window.worker = this }"
