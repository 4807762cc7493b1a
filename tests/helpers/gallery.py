"""Draws screens that the door has given, one after another in one load of the page."""

import json

# In place of Python, it answers every message with the screen that is to be shown.
WORKER = """
    window.gallery = { screen: null, drawn: null };
    window.Worker = class {
        constructor() { this.postMessage("") }
        terminate() {}
        postMessage(text) {
            const reply = text && JSON.stringify({ screen: gallery.screen, effects: [] });
            setTimeout(() => {
                this.onmessage({ data: { reply } });
                if (text && gallery.drawn) setTimeout(gallery.drawn);
            });
        }
    };
"""
TOUR = """
    const screens = JSON.parse(arguments[0]);
    const done = arguments[1];
    const looks = [%s];
    (async () => {
        const found = {};
        for (const [name, screen] of screens) {
            await new Promise((drawn) => {
                Object.assign(gallery, { screen, drawn });
                dispatchEvent(new StorageEvent("storage"));
            });
            if (document.body.dataset.state !== screen.state) throw Error(`${name} was not drawn`);
            for (const each of document.getAnimations()) {
                if (each.effect.getComputedTiming().endTime < 2500) each.finish();
            }
            const faults = [];
            for (const look of looks) faults.push(...(await look()));
            if (faults.length) found[name] = faults;
            // The long text under the board is the same on every screen, so once is enough.
            document.getElementById("rules").style.display = "none";
        }
        return found;
    })().then(done, (error) => done({ error: `${error}` }));
"""


class Gallery:
    def __init__(self, page):
        self.page, self._is_open = page, False

    def open(self, screen):
        self.page.before_load(f"{WORKER}; gallery.screen = {json.dumps(screen)}")
        self.page.open()
        self._is_open = True
        return self

    def faults(self, screens, *looks):
        """By screen, what these scripts return there. Each returns a list of faults."""
        if not self._is_open:
            self.open(next(iter(screens.values())))
        script = TOUR % ", ".join(f"async () => {{ {each} }}" for each in looks)
        return self.page.run_async(script, json.dumps(list(screens.items())))
