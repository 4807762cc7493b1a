"""Coverage-guided fuzzing. A parser may refuse with a `GoFishError`, and in no other way."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import atheris

from gofish.app.dealing.preferences import read_language
from gofish.app.storage.backup import Backup
from gofish.app.storage.save_format import read_save, write_save
from gofish.engine.documents import write_json
from gofish.engine.errors import GoFishError
from gofish.engine.record import replay
from tools.local_storage import Storage
from tools.node import ROOT
from tools.tab import Tab, language_codes

BACKUP = json.loads((ROOT / "tests/fixtures/version-1/backup.json").read_text())
GAMES = BACKUP["history"]["games"]
ODD_VALUES: list[object] = [
    None,
    True,
    -1,
    0,
    1,
    7,
    2**64,
    1.5,
    1e999,
    "",
    "A",
    "guest",
    "\ud800",
    [],
    [[]],
    {},
]


def record(data: bytes) -> None:
    game = replay(data)
    assert replay(game.record()).view(0) == game.view(0)
    assert read_save(write_save(read_save(data))).game.scores == game.scores


def backup(data: bytes) -> None:
    Backup.read(data)
    tab = Tab(lang=_language_for(data)).upload("restore", data).send("confirm")
    assert tab.upload("restore", data).screen["question"] is None
    assert tab.reload().sheet("statistics")


def address(data: bytes) -> None:
    parameters = dict(parse_qsl(data.decode(errors="replace"), keep_blank_values=True))
    tab = Tab(query=parameters)
    assert tab.reload().hand == tab.hand


def words(data: bytes) -> None:
    tab = Tab(lang=_language_for(data)).new_deck(data.decode(errors="replace"))
    _check_editor(tab)
    for doubt in _sheet(tab)["doubts"]:
        _check_editor(tab.choose_for_deck(**{doubt["key"]: doubt["others"][-1]["value"]}))


def deck(data: bytes) -> None:
    tab = Tab(lang=_language_for(data)).send("open", sheet="decks").upload("deck_file", data)
    if _sheet(tab)["name"] == "decks":
        assert (bool(_sheet(tab)["report"]), _sheet(tab)["own"]) == (True, [])
        return
    _check_editor(tab)
    file = tab.download("export_deck")
    assert Tab().upload("deck_file", file).download("export_deck") == file
    tab.to_deck("print_deck").to_deck("play_deck")
    assert tab.reload().screen["look"]["faces"] == tab.screen["look"]["faces"]
    assert not tab.reload().notices


def _sheet(tab: Tab) -> Any:
    return tab.screen["sheet"]


def _check_editor(tab: Tab) -> None:
    """A deck has a link that gives its words, or says why not."""
    sheet, opened = _sheet(tab), tab.inside.open_deck
    assert opened
    assert sheet["sharing"] or sheet["report"] or not opened.deck.on_the_cards
    if sheet["sharing"]:
        linked = Tab(query=dict(parse_qsl(urlsplit(sheet["sharing"]["link"]).query)))
        assert not linked.notices
        assert linked.inside.saved.setup.words == opened.deck.on_the_cards.as_linked()


def languages(data: bytes) -> None:
    """A link's language, a chosen one and the browser's, with commas between."""
    link, *others = data.decode(errors="replace").split(",")
    storage = Storage()
    storage.languages = tuple(others[1:])
    tab = Tab(storage, lang=link, speed="instant").play(1)
    hand, in_use = tab.hand, tab.screen["look"]["language"]
    assert in_use in tab.inside.languages.names
    tab = tab.reload()
    assert tab.screen["look"]["language"] == in_use
    if others and read_language(others[0]):
        assert tab.choose(lang=others[0]).reload().hand == hand


def _language_for(data: bytes) -> str:
    codes = language_codes()
    return codes[len(data) % len(codes)]


def _backups() -> list[str]:
    """A short one in the first format, and the same in today's."""
    short = json.dumps(BACKUP | {"history": BACKUP["history"] | {"games": GAMES[:1]}})
    return [short, write_json(Backup.read(short).document())]


def _decks() -> list[str]:
    tab = Tab().send("copy_deck", deck="starter-s")
    first = tab.send("photo", row=0, column=0, text=f"photo-{0:016}").download("export_deck")
    tab.send("copy_deck", deck="starter-ten").choose_for_deck(who=3, game="pairs", lang="fr")
    return [first, tab.choose_for_deck(**{"captions-1": "off"}).download("export_deck")]


TARGETS = {
    "record": record,
    "backup": backup,
    "address": address,
    "words": words,
    "deck": deck,
    "languages": languages,
}
SAMPLES = {
    "record": [json.dumps(each["record"]) for each in GAMES],
    "backup": _backups(),
    "address": [
        "seed=42&rules=full&players=3&opponent=easy&first=2&speed=step&cards=animals&theme=dark",
        "embed=1&workshop=0&ranks=7&lucky_draw=off&turn_to_asked=on&players=6&seat=3",
        "children=1&hand=4&cards=numbers&words=gato|cat,perro,pez,vaca,oso,3%2B4|7",
        "children=1&group=3&copies=2&words=🧦 a|b,c,d,e,f&say=_?&voices=es,en&captions=on,off",
        "lang=fr-CA&words=a,a,b&cards=farm",
    ],
    "deck": _decks(),
    "languages": ["es,de,fr-CA,en", "xx,auto,pl, DE_at"],
    "words": ['1. gato\tcat\n2) "a, b"\n- pez\n\nvaca;\n3+4|7\nقطة', "a, b; c\td, e, 🐟"],
}


def mutate(data: bytes, longest: int, seed: int) -> bytes:
    """Half the time, swap one value inside the JSON: random bytes seldom get past its syntax."""
    with suppress(ValueError, RecursionError):
        document = json.loads(data)
        places = list(_places(document))
        if places and seed % 2:
            container, key = places[seed // 2 % len(places)]
            container[key] = ODD_VALUES[seed // 4096 % len(ODD_VALUES)]
            return json.dumps(document).encode()[:longest]
    return bytes(atheris.Mutate(data, longest))


def _places(node: Any) -> Iterator[tuple[Any, str | int]]:
    """Each container with each of its keys. The first few of a list stand for the rest."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(min(len(node), 3)):
            yield node, key
            yield from _places(node[key])


def run(parser: str, seconds: int) -> None:
    target, corpus = TARGETS[parser], Path(mkdtemp())
    for number, sample in enumerate(SAMPLES[parser]):
        (corpus / str(number)).write_text(sample)

    def attempt(data: bytes) -> None:
        with suppress(GoFishError):
            target(data)

    atheris.instrument_all()
    options = [
        f"-max_total_time={seconds}",
        "-seed=1",
        "-timeout=20",
        f"-artifact_prefix={corpus}/",
    ]
    atheris.Setup([sys.argv[0], str(corpus), *options], attempt, custom_mutator=mutate)
    atheris.Fuzz()
