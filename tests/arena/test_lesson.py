"""The lesson's solutions reach its goals, and a match says what it shows."""

import ast
import json
from functools import cache

import pytest

from gofish.arena.lesson.solutions import CHANCE, COLLECT, STARTER
from gofish.arena.lesson.steps import DEALS, steps
from gofish.arena.sandbox import Sandbox

STEPS = range(len(steps()))
BEYOND_THE_LESSON = (
    *(ast.ClassDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
    *(ast.Dict, ast.Set, ast.Tuple, ast.While, ast.Try, ast.IfExp, ast.NamedExpr, ast.keyword),
)


def news_of(code, step=0, rivals=(), deals=DEALS, last=None):
    bot = {"code": code, "name": "Ada", "file": "Ada.py", "installed": ""}
    order = {"task": "match", "bot": bot, "rivals": rivals, "rules": "classic", "players": 2}
    order |= {"deals": deals, "step": step, "last": last or {}, "one_at_a_time": False}
    news = []
    assert Sandbox(lambda text: news.append(json.loads(text))).handle(json.dumps(order)) == "{}"
    return news


def verdict(code, step):
    """At the page's usual number of deals, where the goal is a score."""
    has_rival = steps()[step].goal.rival
    news = news_of(code, step) if has_rival else news_of(code, step, ["easy"], 10)
    return next(each["goal"] for each in news if "goal" in each)


@cache
def rung(code, last_code=None, deals=60):
    last = {"easy": rung(last_code, deals=deals)["shares"]} if last_code else {}
    return [each["rung"] for each in news_of(code, 0, ["easy"], deals, last) if "rung" in each][-1]


@pytest.mark.slow
@pytest.mark.parametrize("step", STEPS)
def test_each_solution_reaches_its_goal_and_the_bot_before_it_does_not(step):
    before = steps()[step - 1].solution if step else STARTER
    reached, missed = verdict(steps()[step].solution, step), verdict(before, step)
    assert (reached["is_met"], missed["is_met"]) == (True, False)


@pytest.mark.parametrize("code", [STARTER, *(each.solution for each in steps())])
def test_a_solution_is_one_plain_function_of_ifs_fors_and_lists(code):
    nodes = list(ast.walk(ast.parse(code)))
    assert [each.name for each in nodes if isinstance(each, ast.FunctionDef)] == ["choose"]
    assert [each for each in nodes if isinstance(each, BEYOND_THE_LESSON)] == []


def test_the_steps_take_35_minutes():
    assert sum(each.minutes for each in steps()) == 35


@pytest.mark.parametrize(
    ("code", "last_code", "change"),
    [
        (CHANCE, CHANCE, "No change"),
        (CHANCE + "# With other luck.", CHANCE, "Change within luck"),
        (COLLECT, STARTER, "Really better"),
        (STARTER, COLLECT, "Really worse"),
    ],
    ids=lambda each: each[-12:],
)
def test_a_result_stands_beside_the_last(code, last_code, change):
    result = rung(code, last_code)
    assert (result["last"], result["change"]) == (rung(last_code)["score"], change)


def test_no_verdict_is_passed_before_every_deal_is_played():
    early, late = [each["rung"] for each in news_of(COLLECT, 0, ["easy"], 60) if "rung" in each]
    assert (early["verdict"], late["verdict"]) == ("", "You beat it")


@pytest.mark.parametrize(
    ("line", "is_met"),
    [("for card in view.hand: print(card.rank, card.suit)", True), ("print(view.seat + 2)", False)],
)
def test_any_way_of_printing_the_hand_will_do(line, is_met):
    code = f"def choose(view):\n    {line}\n    return view.legal[0]"
    assert verdict(code, 0)["is_met"] == is_met
