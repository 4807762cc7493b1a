"""Which of a device's voices is chosen. Node runs the page's own module."""

import json

from tests.helpers.voices import (
    APPLE_LANGUAGES,
    CHROME_ON_ANDROID,
    CHROMEBOOK,
    EDGE,
    FIREFOX_ON_ANDROID,
    FIREFOX_ON_LINUX,
    JOKES,
    WINDOWS,
    chrome_on_a_mac,
    safari,
    voice,
)
from tools.node import find, run

CHOOSE = """
    import { readFileSync } from "node:fs";
    import { bestVoice } from "./output/voices.js";
    const cases = JSON.parse(readFileSync(0, "utf8"));
    console.log(JSON.stringify(cases.map((each) => bestVoice(...each)?.name ?? "")));
"""


def assert_chosen(*cases):
    """Each is the voices, the tag asked for, the browser's languages, and the end of a name."""
    asked = json.dumps([case[:3] for case in cases])
    names = json.loads(run(find("node"), "--input-type=module", "-e", CHOOSE, text_in=asked))
    short = [name.partition(" from Google ")[2] or name for name in names]
    assert short == [case[3] for case in cases]


def test_a_chromebook_has_espeak_only_when_it_has_nothing_else():
    assert_chosen(
        (CHROMEBOOK, "en", ["en-US"], "Google US English 1 (Natural)"),
        (CHROMEBOOK, "es", ["en-US"], "Chrome OS español 1"),
        (CHROMEBOOK, "de", ["de"], "de-de-x-dea-local"),
        (CHROMEBOOK, "zh", [], "cmn-cn-x-cce-local"),
        (CHROMEBOOK, "et", [], "eSpeak Estonian"),
    )


def test_androids_tags_are_understood():
    assert_chosen(
        (FIREFOX_ON_ANDROID, "en", ["en-GB"], "English (United Kingdom)"),
        (FIREFOX_ON_ANDROID, "en", ["en-US"], "English (United States)"),
        (FIREFOX_ON_ANDROID, "es", [], "Spanish (Spain)"),
        (FIREFOX_ON_ANDROID, "fr", [], "French (France)"),
        (FIREFOX_ON_ANDROID, "de", [], "German (Germany)"),
        (CHROME_ON_ANDROID, "en", ["de"], "English United States"),
        (CHROME_ON_ANDROID, "es", ["en-US", "es-US"], "Spanish United States"),
        ([voice("none", ""), voice("odd", "x-1"), *CHROME_ON_ANDROID], "es", [], "Spanish Spain"),
    )


def test_apples_jokes_and_robots_lose_in_whatever_language_they_are_named():
    plain = {"en": "Samantha", "es": "Mónica", "fr": "Thomas", "de": "Anna"}
    assert_chosen(
        *(
            (listed(device), tag, [device], name)
            for listed in (safari, chrome_on_a_mac)
            for device in APPLE_LANGUAGES
            for tag, name in plain.items()
        )
    )


def test_they_lose_to_any_other_voice_of_the_language_even_as_the_default():
    other, robot = voice("Tessa", "en-ZA"), voice("Eddy (English (UK))", "en-GB")
    jokes = [voice(name, "en-US", default=True) for names in JOKES.values() for name in names[:4]]
    assert_chosen(
        ([*jokes, robot, other], "en-US", ["en-US"], "Tessa"),
        ([*safari("it")[:6], other], "en-US", ["en-US"], "Tessa"),
        ([*jokes, robot], "en-US", ["en-US"], robot["name"]),
        ([voice("Jacques", "fr-FR"), voice("Chantal", "fr-CA")], "fr-FR", [], "Chantal"),
    )


def test_a_downloaded_voice_wins_unless_a_deck_names_another_region():
    mac = chrome_on_a_mac("en")
    enhanced = [voice(f"Jorge ({word})", "es-ES") for word in ("Enhanced", "mejorada", "erweitert")]
    premium = voice("Marisol", "es-ES", "com.apple.voice.premium.es-ES.Marisol")
    french = [voice("Audrey (premium)", "fr-FR"), voice("Aurélie (de qualité)", "fr-FR")]
    small = voice("Small", "de-DE", "com.apple.voice.super-compact.de-DE.Anna", default=True)
    assert_chosen(
        *(([*mac, each], "es", ["es-MX"], each["name"]) for each in enhanced),
        ([*mac, *enhanced, premium], "es", [], "Marisol"),
        ([*mac, *french], "fr", [], "Aurélie (de qualité)"),
        ([small, *safari("de")], "de", [], "Anna"),
        ([*mac, premium], "es-MX", [], "Paulina"),
        (mac, "es", ["es-MX"], "Paulina"),
    )


def test_windows_and_linux():
    assert_chosen(
        (WINDOWS, "en", ["en-US"], "Microsoft Zira - English (United States)"),
        (WINDOWS, "de", [], "Microsoft Katja - German (Germany)"),
        (FIREFOX_ON_LINUX, "en", [], "English (America)"),
        (FIREFOX_ON_LINUX, "de", ["de"], "de_DE-thorsten-medium"),
    )


def test_a_voice_on_a_server_is_not_used_even_if_the_browser_calls_it_local():
    far = [each for each in CHROMEBOOK + EDGE[:2] if not each["localService"]]
    mislabelled = [each | {"localService": True} for each in far]
    assert_chosen(
        (EDGE, "de", [], "Microsoft Katja - German (Germany)"),
        (EDGE, "es", [], ""),
        (WINDOWS[:1], "de", [], ""),
        (mislabelled, "de", [], ""),
    )
