"""Speech and sound, on awkward devices."""

import json
import re

import pytest

from tests.helpers.browser import DEVICE, NEAR
from tests.helpers.voices import CHROME_ON_ANDROID, FIREFOX_ON_ANDROID, safari

FAR = {"name": "far", "lang": "en-US", "default": True}
# On iOS the silent switch mutes Web Audio in any session but one for playback.
SILENT_SWITCH = """
    navigator.audioSession = { type: "auto" };
    window.notes = [];
    OscillatorNode.prototype.start = () => notes.push(navigator.audioSession.type === "playback");
    OscillatorNode.prototype.stop = () => {};
"""
FIRST_PART_UNDER_WAY = """
    window.queue = [];
    speechSynthesis.speak = (words) => {
        if (words.text && queue.push(words) === 1) queueMicrotask(() => words.onstart?.());
    };
    speechSynthesis.cancel = () => (window.cancelled = true);
    Object.defineProperty(speechSynthesis, "pending", { get: () => queue.length > 1 });
"""


@pytest.mark.parametrize(
    ("voices", "heard"),
    [([], None), ([FAR], None), ([FAR, NEAR], "near"), (safari("fr"), "Samantha")],
)
def test_it_speaks_in_a_plain_voice_of_the_device_and_never_waits_for_one(page, voices, heard):
    page.before_load(DEVICE % json.dumps(voices))
    page.hold_timers()
    page.open().press("children")
    page.find(".childrens [data-rank]")
    page.ask()
    while page.state != "ask" and not page.all("[data-action=draw]"):
        page.fire_timer()
    said = page.run("return said")
    assert {voice for voice, _ in said} == ({heard} if heard else set())
    assert [text[:13] for _, text in said[:2]] == (
        ["Your turn. Ta", "Do you have a"] if heard else []
    )


def test_voices_that_load_late_say_what_was_just_asked(page):
    page.before_load(DEVICE % "[]")
    page.hold_timers()
    page.open(children=1, seed=4).ask("A")
    page.run(
        "voices = [arguments[0]]; speechSynthesis.dispatchEvent(new Event('voiceschanged'))", NEAR
    )
    assert page.run("return said") == [["near", "Do you have a crab?"]]


@pytest.mark.parametrize(("code", "heard"), [("es", {"near-es"}), ("de", set())])
def test_it_speaks_in_a_local_voice_of_the_language_or_not_at_all(page, code, heard):
    spanish = NEAR | {"name": "near-es", "lang": "es_MX"}
    page.before_load(DEVICE % json.dumps([NEAR, spanish, {"name": "far", "lang": "de-DE"}]))
    page.open(children=1, seed=3, lang=code).ask()
    said = page.run("return said")
    assert {voice for voice, _ in said} == heard
    assert all("¿" in text for _, text in said[-1:])


def test_a_remembered_sound_stays_silent_until_the_page_is_touched(page):
    page.before_load(
        "const A = AudioContext; AudioContext = class extends A { made = window.sounded = 1 }"
    )
    page.open().open_sheet("settings")
    page.choose("sound", "on")
    page.open(first=1, speed="instant").reach("ask")
    assert not page.run("return window.sounded")
    page.ask()
    assert page.run("return window.sounded")


@pytest.mark.parametrize("voices", [["en-GB", "es-ES"], ["en-GB"]])
def test_a_decks_words_are_said_by_a_voice_of_their_language_or_not_at_all(page, voices):
    page.before_load(DEVICE % json.dumps([NEAR | {"name": tag, "lang": tag} for tag in voices]))
    page.hold_timers()
    page.open(
        words="uno,dos,tres,cuatro,cinco,seis", voices="es", rules="pairs", voice="on", seed=1
    )
    word = page.text("button[data-rank] .word")
    page.ask()
    expected = [["en-GB", "Do you have "], ["es-ES", f"“{word}”?"]]
    assert page.run("return said") == expected[: len(voices)]


def test_an_answer_does_not_cut_off_the_word_that_another_voice_has_yet_to_say(page):
    voices = [NEAR, NEAR | {"lang": "es"}]
    page.before_load(DEVICE % json.dumps(voices) + FIRST_PART_UNDER_WAY)
    page.hold_timers()
    page.open(words="uno,dos,tres,cuatro,cinco,seis", voices="es", voice="on", seed=1).ask()
    page.fire_timer()
    assert page.run("return [queue.length > 2, window.cancelled]") == [True, None]


def test_sound_that_is_switched_on_is_heard_through_the_silent_switch(page):
    page.before_load(SILENT_SWITCH)
    page.open(seed=1, speed="instant").ask()
    assert page.run("return navigator.audioSession.type") == "auto"  # Other apps' music plays on.
    page.open_sheet("settings")
    page.choose("sound", "on")
    page.press("close")
    page.ask()
    assert set(page.until(lambda: page.run("return notes"))) == {True}


def test_a_grown_up_is_told_where_the_browser_cannot_say_that_a_voice_is_local(page):
    page.before_load(DEVICE % json.dumps(FIREFOX_ON_ANDROID))
    page.open(voice="on")
    settings = page.open_sheet("settings")
    page.find('[name="choose:sound"]')
    assert not re.search("No English voice|internet", settings.text)
    page.run("voices = arguments[0]", CHROME_ON_ANDROID)
    page.run("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    page.until(lambda: "may use the internet" in settings.text)
