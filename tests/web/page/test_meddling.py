"""Hosts and browsers that change the page, each imitated."""

import re
import shutil

import pytest

from tools.browser.hosts import serving, with_clean_urls

# Translates into capitals. `swap` is how a browser puts the new text in.
TRANSLATE = """
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        const skipped = text.parentElement.closest("[translate=no], script, style, font");
        if (!skipped && text.data.trim()) swap(text, `~${text.data.toUpperCase()}`);
    }
"""
TRANSLATORS = {
    "fonts": """const swap = (text, words) => {
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).append(words);
        text.replaceWith(font);
    };""",
    "no comments": """const swap = (text, words) => {
        for (const node of [...text.parentNode.childNodes]) if (node.nodeType === 8) node.remove();
        text.data = words;
    };""",
}
DARK_PIXELS = """
    const [picture, done] = arguments;
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    image.decode().then(() => {
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        const { data } = canvas.getImageData(0, 0, image.width, image.height);
        done(data.filter((value, at) => at % 4 === 1 && value < 90).length / (data.length / 4));
    });
"""


def table_text(page):
    texts = page.texts(".said, .held, .counters, .depth")
    return [each.replace("~", "").upper().partition("TIME")[0] for each in texts]


@pytest.mark.parametrize("translator", TRANSLATORS)
def test_a_translated_page_goes_on_updating_and_keeps_its_card_faces(page, translator):
    def after_each_request(meddle):
        page.open(seed=3, speed="instant", opponent="casual")
        for _ in range(3):
            page.run(meddle)
            assert not any("~" in face for face in page.texts(".card, [data-count]"))
            page.play(1)
            yield table_text(page)

    page.before_load("localStorage.clear()")
    plain = list(after_each_request(""))
    assert list(after_each_request(TRANSLATORS[translator] + TRANSLATE)) == plain
    page.run(TRANSLATORS[translator] + TRANSLATE)
    assert "~" in page.text(".prompt")
    assert page.open_sheet("statistics")


@pytest.mark.parametrize("preference", ["dark", "light"])
def test_forced_dark_mode_leaves_the_black_suits_readable(page, preference):
    """Where the preference is dark, Chromium spares a page that asks. Otherwise it spares none."""
    page.open(seed=3, theme="light", speed="instant").emulate("prefers-color-scheme", preference)
    card = page.find('[data-card="8C"]')
    ink = page.run_async(DARK_PIXELS, card.screenshot_as_base64)
    page.devtools("Emulation.setAutoDarkModeOverride", {"enabled": True})
    dark = page.run_async(DARK_PIXELS, card.screenshot_as_base64)
    page.devtools("Emulation.setAutoDarkModeOverride", {})
    assert 0.1 < ink < 0.3
    assert dark == pytest.approx(ink if preference == "dark" else 1 - ink, abs=0.05)


def rocket_loader(html):
    """It disables each script that has not opted out, to run it later by a loader of its own."""
    html = re.sub(
        r'<script(?![^>]*data-cfasync="false")', '<script type="a1-text/javascript"', html
    )
    return html.replace("</body>", '<script src="/rocket-loader.min.js" defer></script></body>')


def minifier(html):
    return re.sub(r">\s+<(?=script|template|/body|/html)", "><", html).replace("</body></html>", "")


def plays_and_works_offline(page, host, path):
    with host as origin:
        page.address = f"{origin}/{path}"
        page.open(seed=1, speed="instant").play(1)
        page.until(lambda: page.is_controlled)
        page.open_sheet("workshop")
        page.find('#workshop[data-frame="ready"]')
        page.until(lambda: page.keeps("workshop.html"))
    page.devtools("Network.clearBrowserCache", {})
    assert page.open().state == "paused"
    page.open_sheet("workshop")
    assert page.find('#workshop[data-frame="ready"]')
    page.until(lambda: page.run("return frames[0].document.readyState") == "complete")
    page.errors()  # The policy refuses the host's script, and the check for a release fails.


@pytest.mark.offline_copy
def test_a_host_that_rewrites_scripts(root, page, tmp_path):
    site = shutil.copytree(root / "whole", tmp_path / "site")
    shutil.copy(root / "light" / "workshop.html", site)
    for file in site.glob("*.html"):
        file.write_bytes(minifier(rocket_loader(file.read_bytes().decode())).encode())
    plays_and_works_offline(page, serving(site), "")


@pytest.mark.offline_copy
def test_a_host_with_clean_urls(root, page):
    plays_and_works_offline(page, with_clean_urls(root), "light/index.html")


@pytest.mark.parametrize("query", ["", "?embed=1&rules=pairs"])
def test_an_iframe_with_no_size_is_a_link_to_the_full_game(root, origin, page, query):
    host = f'<link rel="icon" href="data:,"><iframe src="{page.address}{query}"></iframe>'
    (root / "bare.html").write_text(host)
    page.driver.get(f"{origin}/bare.html")
    page.driver.switch_to.frame(0)
    assert page.started().all("body")[0].text.startswith("Play Go Fish on its own page")
    assert page.run("return document.documentElement.scrollHeight") == 150
    assert page.find("a").get_attribute("href") == page.address + query.replace("embed=1&", "")
    page.run("Object.assign(frameElement, {width: 500, height: 500})")
    page.until(lambda: page.find("[data-hand] [data-card]").rect["width"] > 40)
    assert not page.run("return document.querySelector('#too-small').checkVisibility()")
