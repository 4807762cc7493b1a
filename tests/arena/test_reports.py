"""What errors cost, and how the page and the spreadsheet tell of it."""

import csv
import io
import re
from html.parser import HTMLParser

import pytest

from gofish import Game
from gofish.arena import wording
from gofish.arena.entrants import Entrant
from gofish.arena.guests import Guest, carry_out
from gofish.arena.results_page import results_page
from gofish.arena.spreadsheet import spreadsheet
from gofish.text.languages import Languages
from tests.helpers.arena import BY_CHANCE, tournament, written
from tools.translations.catalogues import shipped
from tools.translations.packing import for_the_workshop, pack

NAMES = ["<script>alert(1)</script>", '=cmd|"/c calc"!A1', "Zoë, 'Z' & 李", "1-2", "a;@b", "-x\ny"]
IN_SEAT_0 = "def choose(view):\n    if view.seat == 0: {}\n    return view.legal[0]"


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(dict(attributes))

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def results():
    rude = written(
        "rude", "print('<img src=x>')\ndef choose(view): raise Exception('<hr>\\x1b[2J')"
    )
    named = [written(name, BY_CHANCE) for name in NAMES]
    return tournament(*named, rude, written("broken", "def ("), deals=3)


def test_names_and_errors_stay_text_in_the_page(results):
    page = Parsed(results_page(results))
    assert not page.tags & {"script", "img", "hr", "link"}
    assert not page.attributes & {"src", "href"}
    told = ["rude raised Exception: <hr> [2J", "<img src=x>", "broken could not be loaded: Syntax"]
    assert [text for text in [*NAMES[:-1], *told] if text not in page.text] == []


def test_the_spreadsheet_has_a_row_each_and_no_formula(results):
    data = spreadsheet(results)
    rows = {row["bot"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}
    assert data.startswith(b"\xef\xbb\xbfbot,")
    guarded = {f"'{NAMES[1]}", "'1-2", "a;'@b", "'-x y"}
    assert rows.keys() == {NAMES[0], NAMES[2], "rude", "broken", *guarded}
    assert (rows["rude"]["score"], rows["rude"]["games forfeited"]) == ("0.0", "36")
    assert (rows["broken"]["score"], rows["broken"]["error"][-16:]) == ("", "It did not play.")


@pytest.mark.parametrize(
    ("code", "headline", "column"),
    [("de", "gewinnt", "Ergebnis"), ("es", "gana", "puntuación"), ("fr", "gagne", "score")],
)
def test_the_results_follow_the_language_and_its_spreadsheets(code, headline, column):
    results = tournament(written("a,b;c.py", BY_CHANCE), written("0.py", "choose = len"), deals=9)
    with Languages(pack(shipped(), for_the_workshop)).speaking(code):
        page, data = results_page(results), spreadsheet(results, decimal_mark=",")
    assert (f'<html lang="{code}">' in page, headline in page.lower()) == (True, True)
    assert not re.search(r"\b(the|which|deals|games)\b", Parsed(page.partition("</style>")[2]).text)
    heads, first, _ = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
    assert (heads[3], first[0], first[3]) == (column, "a,b;c.py", "100,0")


@pytest.mark.parametrize("line", ["x =\N{NO-BREAK SPACE}1", "x = \u201cK\u201d", "x = 2 \u2013 1"])
def test_a_word_processors_characters_are_explained(line):
    results = tournament(written("pasted.py", f"import random\n{line}"), "easy", deals=1)
    assert "from a word processor in line 2: type that line again" in results_page(results)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("choose(view)", "raised RecursionError"),
        ("view.copies(11)", "the ranks are A 2 3"),
        ("raise KeyboardInterrupt", "raised KeyboardInterrupt"),
        ("exit(2)", "raised SystemExit: 2"),
        ("input('Which?')", "nobody types for a bot"),
        ("raise MemoryError", "used too much memory"),
        ("print('x' * 10**6)", "printed over 1,000,000 bytes in one game"),
    ],
)
def test_an_error_loses_that_game_alone(line, problem):
    results = tournament(written("bad", IN_SEAT_0.format(line)), "easy", deals=9)
    bad = next(each for each in results.standings if each.name == "bad")
    assert problem in bad.conduct.faults[0].problem
    assert (bad.forfeits, wording.penalty(bad)) == (9, "It lost 9 games by its errors.")
    assert 0 < bad.score.percent <= 50


def test_a_bot_that_is_stopped_too_often_loses_to_every_rival_alike():
    hog = written("hog", IN_SEAT_0.format("raise MemoryError"))
    results = tournament(hog, "easy", "casual", "random", deals=8)
    assert {results.scores[rival, "hog"].percent for rival in ("easy", "casual", "random")} == {100}
    assert (results.standings[-1].name, results.standings[-1].conduct.stops) == ("hog", 10)
    alone = tournament("easy", "casual", "random", deals=8).scores
    assert alone.items() <= results.scores.items()


@pytest.mark.parametrize(
    "answer",
    [
        *("", "7", "[" * 50_000, "{}", '{"requests":[1]}', '{"requests":["1 K","1 K"]}'),
        *('{"trouble":1}', '{"requests":["1 K"],"printed":[[5,""]]}'),
    ],
    ids=lambda answer: answer[:20],
)
def test_the_referee_survives_any_answer(answer):
    guest = Guest(Entrant.named("x"))
    carry_out(guest.load(), lambda _: "{}")
    response = carry_out(guest.choose([(0, 0, Game(seed=1).view(0))], [0], dict), lambda _: answer)
    assert response.fault.problem == "gave an answer that cannot be read"


@pytest.mark.parametrize(
    ("first_line", "encoding", "plays"),
    [
        ("# Zoë", "utf-8-sig", True),
        ("# coding: cp1252\n# Zoë", "cp1252", True),
        ("# Zoë", "cp1252", False),
        ("# Zoë", "utf-16", False),
    ],
)
def test_a_file_from_windows_plays_if_python_itself_reads_it(first_line, encoding, plays):
    data = f"{first_line}\n{BY_CHANCE}".replace("\n", "\r\n").encode(encoding)
    page = results_page(tournament(Entrant.of_file("bot.py", data, "bot.py"), "casual", deals=1))
    assert ("No bot made an error" in page, "save it as UTF-8" in page) == (plays, not plays)
