"""Part of what real devices list as their voices, with the poorer ones first.

The facts are from Readium's `speech` project, and from lists of Apple's identifiers.
"""


def voice(name, lang, uri=None, local=True, default=False):
    named = {"name": name, "lang": lang, "voiceURI": uri or name}
    return named | {"localService": local, "default": default}


_ANDROID = "Android Speech Recognition and Synthesis from Google "
CHROMEBOOK = [
    voice("eSpeak Spanish (Spain)", "es"),
    voice("eSpeak German", "de"),
    voice("eSpeak Estonian", "et"),
    voice("eSpeak Chinese (Mandarin, latin as English)", "cmn"),
    voice(f"{_ANDROID}de-de-x-dea-network", "de-DE", local=False),
    voice(f"{_ANDROID}de-DE-language", "de-DE"),
    voice(f"{_ANDROID}de-de-x-dea-local", "de-DE"),
    voice(f"{_ANDROID}cmn-cn-x-cce-local", "zh-CN"),
    voice("Chrome OS US English 1", "en-US", default=True),
    voice("Chrome OS español 1", "es-ES"),
    voice("Google US English 1 (Natural)", "en-US"),
]
FIREFOX_ON_ANDROID = [
    voice(name, tag, f"moz-tts:android:{tag.replace('-', '_')}")
    for name, tag in [
        ("English (United Kingdom)", "eng-GB-f000"),
        ("English (United States)", "eng-US-f000"),
        ("Spanish (Spain)", "spa-ES-f000"),
        ("French (France)", "fra-FR-f000"),
        ("German (Germany)", "deu-DE-f000"),
    ]
]
CHROME_ON_ANDROID = [
    voice("English Australia", "en_AU"),
    voice("English United States", "en_US"),
    voice("Spanish Spain", "es_ES"),
    voice("Spanish United States", "es_US"),
]
WINDOWS = [
    voice("Google Deutsch", "de-DE", local=False),
    voice("Microsoft Hedda Desktop - German", "de-DE"),
    voice("Microsoft Katja - German (Germany)", "de-DE"),
    voice("Microsoft David - English (United States)", "en-US"),
    voice("Microsoft Zira - English (United States)", "en-US", default=True),
]
EDGE = [
    voice("Microsoft Elvira Online (Natural) - Spanish (Spain)", "es-ES", local=False),
    voice("Microsoft Amala Online (Natural) - German (Germany)", "de-DE", local=False),
    *WINDOWS[2:],
]
FIREFOX_ON_LINUX = [
    voice(name, tag, f"urn:moz-tts:speechd:{name.replace(' ', '%20')}?{tag}")
    for name, tag in [
        ("English (America)+Adam", "en-US"),
        ("English (Caribbean)", "en-029"),
        ("English (America)", "en-US"),
        ("German", "de"),
        ("de_DE-thorsten-medium", "de-DE"),
    ]
]

# Apple's name for a voice follows the device's language: here en, es, fr, de and it.
JOKES = {
    "BadNews": (
        "Bad News",
        "Malas noticias",
        "Mauvaises nouvelles",
        "Schlechte Neuigkeiten",
        "Brutte notizie",
    ),
    "Bubbles": ("Bubbles", "Burbujas", "Bulles", "Seifenblasen", "Bollicine"),
    "Hysterical": ("Jester", "Bufón", "Bouffon", "Spaßvogel", "Giullare"),
    "Organ": ("Organ", "Órgano", "Orgue", "Orgel", "Organo"),
    "Whisper": ("Whisper", "Susurro", "Murmure", "Flüstern", "Sussurro"),
}
_GRANDMA = ("Grandma", "Abuela", "Grand-mère", "Oma", "Nonna")
APPLE_LANGUAGES = ("en", "es", "fr", "de", "it")


def safari(language):
    """It calls every voice the default."""
    at = APPLE_LANGUAGES.index(language)
    listed = [
        *((names[at], "en-US", f"speech.synthesis.voice.{id_}") for id_, names in JOKES.items()),
        *((_GRANDMA[at], tag, f"eloquence.{tag}.Grandma") for tag in ("en-US", "es-ES", "de-DE")),
        ("Jacques", "fr-FR", "eloquence.fr-FR.Jacques"),
        ("Amélie", "fr-CA", "voice.compact.fr-CA.Amelie"),
        ("Anna", "de-DE", "voice.compact.de-DE.Anna"),
        ("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
        ("Paulina", "es-MX", "voice.compact.es-MX.Paulina"),
        ("Mónica", "es-ES", "voice.compact.es-ES.Monica"),
        ("Samantha", "en-US", "voice.compact.en-US.Samantha"),
        ("Thomas", "fr-FR", "voice.compact.fr-FR.Thomas"),
    ]
    return [voice(name, tag, f"com.apple.{id_}", default=True) for name, tag, id_ in listed]


def chrome_on_a_mac(language):
    """It gives the name in place of Apple's identifier."""
    return [voice(each["name"], each["lang"]) for each in safari(language)]
