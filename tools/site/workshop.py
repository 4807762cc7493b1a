"""Assembles `workshop.html`: the editor, and a whole Python for a visitor's code."""

import json
from collections.abc import Sequence
from html import escape
from typing import TypedDict, cast

from babel.messages import Catalog

from gofish.app.features.workshop.page_labels import workshop_labels
from gofish.app.storage.bot_code import MAX_CHARACTERS
from gofish.arena.arena_game import MatchTerms
from gofish.arena.guests import TIME_LIMIT
from gofish.arena.lesson import solutions
from gofish.arena.lesson.steps import DEALS, LADDER, Step, after_the_last, reference, steps
from gofish.bots import BOTS
from gofish.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS
from gofish.engine.seats import MAX_NAME
from gofish.narration.names import rules_title
from gofish.text.languages import Languages
from tools.node import WEB, bundle, read
from tools.site import runtime
from tools.site.markup import data_block, digest, fill, pieces, policy, script_tag
from tools.site.notices import TYPEFACE, WORKS, notices
from tools.site.workshop_library import workshop_library
from tools.translations.packing import for_the_workshop, pack

_NOT_IN_EDITOR = ("pyodide", "ws", "@types", "@iconify", "@iconify-json")
_FOR_THE_STACK_LIMIT = ("_PyThreadState_Get", "_PyUnstable_ThreadState_SetStackProtection")
_MICROPIP = (
    ("micropip", "Pyodide contributors", "MPL-2.0"),
    ("mousebender", "Brett Cannon", "BSD-3-Clause"),
    ("packaging", "Donald Stufft and others", "BSD-2-Clause"),
)


class LessonStep(TypedDict):
    title: str
    minutes: int
    text: str
    rival: str
    hint: str
    solution: str
    goal: str


class WorkshopTexts(TypedDict):
    steps: list[LessonStep]
    after_the_last: str
    reference: list[tuple[str, str]]
    labels: dict[str, str]
    rules: dict[str, str]


class WorkshopBuild(TypedDict):
    release: str
    pieces: int
    frame: str
    starter: str
    longest_code: int
    time_limit: int
    longest_name: int
    rivals: list[str]
    ladder: list[str]
    deals: int
    usual_rules: str
    players: list[int]
    texts: dict[str, WorkshopTexts]
    translations: str
    """For its Pythons."""


def workshop_page(release: str, catalogues: Sequence[Catalog]) -> str:
    python = runtime.lean(_FOR_THE_STACK_LIMIT, quick_calls=True)
    payload = pieces({"wasm": python.wasm, "library": workshop_library()})
    script, inner = bundle("workshop/main.js"), bundle("workshop/frame.js")
    build: WorkshopBuild = {
        "release": release,
        "pieces": len(payload),
        "frame": f"<!doctype html><title>Sandbox</title><script>{inner}</script>",
        "starter": solutions.STARTER,
        "longest_code": MAX_CHARACTERS,
        "time_limit": TIME_LIMIT,
        "longest_name": MAX_NAME,
        "rivals": [*LADDER, *(name for name in BOTS if name not in LADDER)],
        "ladder": list(LADDER),
        "deals": DEALS,
        "usual_rules": MatchTerms().rules,
        "players": list(range(MIN_PLAYERS, MAX_PLAYERS + 1)),
        "texts": _texts(Languages(pack(catalogues))),
        "translations": pack(catalogues, for_the_workshop),
    }
    slots = {
        # The sandboxed frame and its worker inherit this, and it allows them no connection.
        "policy": policy(
            f"script-src {digest(script)} {digest(inner)} 'wasm-unsafe-eval'",
            "style-src 'unsafe-inline'",  # CodeMirror writes its own styles.
            "worker-src blob:",
            "img-src data:",
            "font-src data:",
        ),
        "style": f"<style>{bundle('workshop/main.css')}</style>",
        **{key: escape(workshop_labels()[key]) for key in ("title", "heading")},
        "build": data_block("build", build),
        "notices": data_block(
            "notices", notices([*_editor_packages(), TYPEFACE], [*WORKS[:-1], *_MICROPIP])
        ),
        "script": script_tag(script),
        "worker": data_block("worker", python.worker("workshop/worker.js")),
        "pieces": "\n".join(payload),
    }
    return fill(read(WEB / "workshop" / "index.html"), slots)


def _texts(languages: Languages) -> dict[str, WorkshopTexts]:
    texts: dict[str, WorkshopTexts] = {}
    for code in languages.names:
        with languages.speaking(code):
            rules = {name: rules_title(name) for name in PRESETS}
            texts[code] = {
                "steps": [*map(_step, steps())],
                "after_the_last": after_the_last(),
                "reference": reference(),
                "labels": workshop_labels(),
                "rules": rules,
            }
    return texts


def _step(step: Step) -> LessonStep:
    return cast(LessonStep, {**step._asdict(), "goal": str(step.goal), "rival": step.goal.rival})


def _editor_packages() -> list[str]:
    locked = json.loads(read(WEB / "package-lock.json"))["packages"]
    shipped = [
        name.removeprefix("node_modules/") for name, it in locked.items() if not it.get("dev")
    ]
    return [name for name in shipped if name and name.split("/")[0] not in _NOT_IN_EDITOR]
