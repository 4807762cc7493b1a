"""The steps beside the editor, and what a pupil types."""

import pytest

from gofish.arena.lesson.solutions import CHANCE
from tests.helpers.browser import BUSY_PYTHON
from tests.helpers.inspections import audit
from tests.helpers.workshop import Workshop

PASTE = """
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", arguments[0]);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.querySelector(".cm-content").dispatchEvent(paste);
"""
CACHED = """
from functools import cache
@cache
def ways(n): return n and ways(n - 1) + 1
def choose(view): return view.legal[0 * ways(%d)]
"""
# The sandbox starts only once `release()` is called.
SLOW_START = """
    const { append } = Element.prototype;
    HTMLHtmlElement.prototype.append = function (frame) {
        window.release = () => append.call(this, frame);
    };
"""


def code(workshop):
    return "\n".join(workshop.texts(".cm-line"))


def test_a_step_is_reached_by_its_solution_and_the_place_is_kept(workshop):
    assert code(workshop).startswith("def choose(view):")
    workshop.click('[data-step="2"]')
    assert workshop.match().strip() == ""
    assert workshop.text(".verdict").startswith(("Not yet", "Nearly"))
    first = workshop.text('[data-score="easy"]')

    workshop.run("confirm = () => true")
    workshop.click(".solution summary")
    workshop.press("solution")
    assert code(workshop) == CHANCE
    workshop.click('[name="deals"] [value="400"]')
    workshop.press("match")
    workshop.until(lambda: workshop.text(".verdict") == "Goal reached: you beat easy.")
    assert f"Last time {first}" in workshop.text(".ladder .beaten")
    assert audit(workshop) == []
    workshop.press("next")
    assert not workshop.all(".solution[open]")

    workshop.leave()
    workshop.reload().enter()
    assert workshop.text("#step-title") == "Don't ask twice"
    assert workshop.texts(".stones button") == ["1", "✓", "3", "4", "5"]


def test_deep_recursion_plays_or_gets_pythons_own_error(workshop, tmp_path):
    workshop.load(CACHED % 300, tmp_path)
    assert workshop.match().strip() == ""
    workshop.load(CACHED % 5000, tmp_path)
    assert "calls deep (line 4)" in workshop.match()
    workshop.load("def choose(view): return max(view.legal, key=lambda _: choose(view))", tmp_path)
    assert "calls deep (line 1)" in workshop.match()


@pytest.mark.parametrize(
    ("pasted", "mended"),
    [
        ("if\u00a0a == \u201cK\u201d: b = \u2018Q\u2019 \u2013 1", "if a == \"K\": b = 'Q' - 1"),
        ('print("\u201cHi\u201d")  # It\u2019s \u2013 so.', None),
    ],
    ids=["code", "text"],
)
def test_a_word_processors_characters_are_mended_on_pasting(editor, pasted, mended):
    editor.run(PASTE, f"{pasted}\n")
    assert code(editor).splitlines()[0] == (mended or pasted)
    assert ("made plain" in editor.text("[role=status]")) == bool(mended)


def test_a_reload_just_after_typing_loses_nothing(editor):
    editor.leave()
    editor.run(BUSY_PYTHON)
    editor.enter().click(".cm-content")
    editor.keys("# the last words")
    editor.leave()
    assert "code" not in editor.stored("workshop")
    editor.reload().enter().until(lambda: "# the last words" in code(editor))


def test_a_refusal_while_python_starts_stays(page, tmp_path):
    page.before_load(SLOW_START)
    editor = Workshop(page.driver, page.address).begin()
    (tmp_path / "ansi.py").write_text("# Zoë", "cp1252")
    editor.upload("code", tmp_path / "ansi.py")
    editor.until(lambda: "not UTF-8" in editor.text(".fault"))
    editor.run("release()")
    editor.until(lambda: editor.text("[role=status]") == "Ready.")
    assert "not UTF-8" in editor.text(".fault")
