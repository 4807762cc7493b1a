"""Coverage-guided fuzzing. A parser may refuse with a `GoFishError`, and in no other way."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import parse_qsl

import atheris

from gofish.controller.backup import Belongings
from gofish.controller.sitting import Sitting
from gofish.errors import GoFishError
from gofish.record import replay
from tests.controller.tab import Tab
from tools.node import ROOT

BACKUP = json.loads((ROOT / "tests/fixtures/version-1/backup.json").read_text())
ODD_VALUES = [None, True, -1, 0, 1, 7, 2**64, 1.5, 1e999, "", "A", "guest", "\ud800", [], [[]], {}]


def record(data):
    game = replay(data)
    assert replay(game.record()).view(0) == game.view(0)
    assert Sitting.read(Sitting.read(data).record()).game.scores == game.scores


def backup(data):
    Belongings.read(data)
    tab = Tab().upload("restore", data).send("confirm")
    assert tab.upload("restore", data).screen["question"] is None
    assert tab.reload().sheet("statistics")


def address(data):
    parameters = dict(parse_qsl(data.decode(errors="replace"), keep_blank_values=True))
    assert Tab(query=parameters).state in ("ask", "wait")


SAMPLES = {
    record: [json.dumps(each["record"]) for each in BACKUP["history"]["games"]],
    backup: [
        json.dumps(
            BACKUP | {"history": BACKUP["history"] | {"games": BACKUP["history"]["games"][:1]}}
        )
    ],
    address: [
        "seed=42&rules=full&players=3&opponent=easy&first=2&speed=step&cards=animals&theme=dark",
        "embed=1&workshop=0&ranks=7&lucky_draw=off&turn_to_asked=on&players=6",
    ],
}


def mutate(data, longest, seed):
    """Half the time, swap one value inside the JSON: random bytes seldom get past its syntax."""
    try:
        places, pending = [], [document := json.loads(data)]
    except (ValueError, RecursionError):
        return atheris.Mutate(data, longest)
    while pending:
        if isinstance(node := pending.pop(), dict | list):
            for key in node if isinstance(node, dict) else range(min(len(node), 3)):
                places.append((node, key))
                pending.append(node[key])
    if seed % 2 or not places:
        return atheris.Mutate(data, longest)
    node, key = places[seed // 2 % len(places)]
    node[key] = ODD_VALUES[seed // 4096 % len(ODD_VALUES)]
    return json.dumps(document).encode()[:longest]


def run(parser, seconds):
    target, corpus = globals()[parser], Path(mkdtemp())
    for number, sample in enumerate(SAMPLES[target]):
        (corpus / str(number)).write_text(sample)

    def attempt(data):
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
