"""Scripts that look for what is wrong on a screen."""

from tools.node import MODULES

AUDIT = """
    const rules = { "target-size": { enabled: true } };
    const options = { rules, iframes: false, resultTypes: ["violations"] };
    return axe.run(document, options).then(({ violations }) =>
        violations.map((each) => `${each.id}: ${each.nodes.map((node) => node.html.slice(0, 150))}`)
    );
"""
SMALL_TARGETS = """
    const within = document.querySelector("dialog[open]") ?? document;
    return [...within.querySelectorAll("button, a, select, summary, input")].filter((each) => {
        const { width, height } = (each.closest(".toggle") ?? each).getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.5;
    }).map((each) => each.outerHTML.slice(0, 120));
"""
AT_REST = """
    const ends = (each) => each.effect.getComputedTiming().endTime < 2500; // Not the idle cues.
    return !document.getAnimations().some(ends);
"""


def load_axe(page):
    page.run((MODULES / "axe-core" / "axe.min.js").read_text())
    # It would read the runtime's megabytes of base64, and every path of every picture.
    page.run("for (const each of document.querySelectorAll('[data-part], symbol')) each.remove()")


def audit(page):
    load_axe(page)
    page.until(lambda: page.run(AT_REST))
    return page.run(AUDIT) + page.run(SMALL_TARGETS)


MISSING_PICTURES = """
    const named = [...document.querySelectorAll("#app use")].map((each) => each.href.baseVal);
    return [...new Set(named)].filter((name) => !document.getElementById(name.slice(1)));
"""
SIZES = [(360, 640), (900, 620), (1440, 900)]
MISFITS = """
    const { scrollWidth } = document.documentElement;
    const { scrollHeight } = document.querySelector("#rules").checkVisibility()
        ? document.querySelector("#app") : document.documentElement;
    const space = document.querySelector("[data-hand]")?.getBoundingClientRect();
    const outside = [...document.querySelectorAll("[data-hand] [data-card]")].filter((card) => {
        const box = card.getBoundingClientRect();
        return box.right > space.right + 1 || box.bottom > space.bottom + 1 || box.width < 32;
    });
    return [
        scrollWidth > innerWidth && "too wide",
        scrollHeight > innerHeight && "too tall",
        outside.length && "a card is out of its place",
    ].filter(Boolean);
"""

TEXTS = """
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) {
        const node = walker.currentNode;
        const isLeftOut = node.parentElement.closest("script, style, #rules[style]");
        if (node.data.trim() && !isLeftOut) nodes.push(node);
    }
"""
# Code is not translated, and the browser has no dates or languages in the pseudo-language.
ENGLISH = (
    TEXTS
    + """
    const exempt = "noscript, time, code, .code, .heads option, [lang]:not(html)";
    const names = ["aria-label", "aria-valuetext", "title", "placeholder"];
    const labelled = [...document.querySelectorAll("body *")];
    return [
        document.title,
        ...nodes.filter((node) => !node.parentElement.closest(exempt)).map((node) => node.data),
        ...labelled.flatMap((each) => names.map((name) => each.getAttribute(name) ?? "")),
    ].filter((text) => /[A-Za-z]{2}/.test(text.replaceAll(/https?:\\S+/g, "")));
"""
)
# Text that runs out of the window, out of its control, or out of a box that hides its overflow.
CLIPPED = (
    TEXTS
    + """
    const within = document.querySelector("dialog[open]") ?? document.body;
    function isClipped(node) {
        const range = new Range();
        range.selectNode(node);
        const text = range.getBoundingClientRect();
        let [scrollsAcross, scrollsDown] = [false, false];
        for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
            const { overflowX, overflowY, display } = getComputedStyle(box);
            if (display === "inline" || display === "contents") continue;
            const { left, right, top, bottom, width } = box.getBoundingClientRect();
            if (width <= 1) return false; // It is for screen readers.
            scrollsAcross ||= box.matches(".code");
            scrollsDown ||= ["auto", "scroll"].includes(overflowY);
            const binds = box.matches("button, .bubble, .pause, .cover, .prompt, .tip, .table");
            const across = text.left < left - 1 || text.right > right + 1;
            const down = text.top < top - 3 || text.bottom > bottom + 3;
            if (across && !scrollsAcross && (binds || overflowX !== "visible")) return true;
            if (down && !scrollsDown && (binds || overflowY !== "visible")) return true;
        }
        return !scrollsAcross && (text.left < -1 || text.right > innerWidth + 1);
    }
    return nodes.filter((node) => {
        const { parentElement: parent } = node;
        const shown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
        const isText = !parent.closest("svg, option, .count, .for-the-ear, .licences");
        return shown && isText && within.contains(node) && isClipped(node);
    }).map((node) => node.data.trim());
"""
)
# What the eye can read: the open dialog's text, or else the table's.
ON_SHOW = (
    TEXTS
    + """
    const within = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const onShow = nodes.filter(({ parentElement: parent }) =>
        within.contains(parent) &&
        parent.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !parent.closest(".unseen, .for-the-ear")
    );
"""
)
# As it is drawn, since a card scales its text.
SMALL_TEXT = (
    ON_SHOW
    + """
    const size = (each) =>
        parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1);
    return onShow
        .filter(({ parentElement: parent }) => size(parent) < 11.95)
        .map((node) => `${node.data.trim()} is ${size(node.parentElement)} px`);
"""
)
# A word that is cut in two at the end of a line. Made-up words may be: they are far too long.
BROKEN = (
    TEXTS
    + """
    const isBroken = (node) => (word) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    };
    return nodes
        .filter((node) => !node.parentElement.closest(".unseen, .for-the-ear, .licences"))
        .filter((node) => node.parentElement.checkVisibility())
        .flatMap((node) => [...node.data.matchAll(/\\p{L}+/gu)].filter(isBroken(node)))
        .map(([word]) => word);
"""
)

WORDS_ON_CARDS = """
    return [...document.querySelectorAll(arguments[0] + " .word bdi")]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .map((each) => {
            const text = document.createRange();
            text.selectNodeContents(each);
            const a = text.getBoundingClientRect();
            const b = each.closest(".card").getBoundingClientRect();
            const fits =
                a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
            return [each.textContent, fits, parseFloat(getComputedStyle(each).fontSize)];
        });
"""
