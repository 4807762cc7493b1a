"""The docs' examples run, their links lead somewhere, and they list the public names."""

import re

import pytest

import gofish
from tests.helpers.arena import match, written
from tests.helpers.counts import count, doubt
from tools.node import ROOT, read

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"```python\n(.*?)```", read(page), re.DOTALL)


@pytest.mark.parametrize("page", [each for each in PAGES if examples(each)], ids=lambda p: p.name)
def test_the_examples_run_and_their_bots_beat_random(page):
    names = {}
    for example in examples(page):
        exec(example, names)
        if "def choose" in example:
            score = match(written("example.py", example), "random", count(40, 300))
            assert score.percent - doubt(score.margin) > 50


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [each.lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_the_source_files_named_exist(page):
    paths = re.findall(r"`((?:gofish|tools|tests|web)/[\w/.-]*)`", read(page))
    made_by_commands = ("web/node_modules", "web/door.d.ts")
    assert [p for p in paths if p not in made_by_commands and not (ROOT / p).exists()] == []


def test_every_public_name_is_documented():
    text = read(ROOT / "docs" / "python.md")
    assert [name for name in gofish.__all__ if not re.search(rf"`{name}\b", text)] == []
