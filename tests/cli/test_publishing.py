"""What search engines and link previews read, and the notices."""

import json
import re
import struct
from html import unescape

import pytest

from gofish.cli.publishing import public_address, published
from gofish.engine.errors import GoFishError
from tools.node import DIST

ADDRESS = "https://ada.example/go-fish/"


@pytest.fixture(scope="module")
def page():
    return (DIST / "index.html").read_text(encoding="utf-8")


def metas(page):
    pairs = re.findall(r'<meta (?:name|property)="([^"]+)" content="([^"]*)"', page[:4000])
    return {name: unescape(content) for name, content in pairs}


def described(page):
    blocks = re.findall(r'<script [^>]*type="application/ld\+json"[^>]*>(.*?)</script>', page)
    return [json.loads(block) for block in blocks]


def test_the_page_describes_itself_and_claims_no_address(page):
    assert metas(page)["og:title"] == unescape(re.search("<title>(.*?)</title>", page)[1])
    assert metas(page)["og:description"] == metas(page)["description"]
    assert "og:image" not in metas(page)
    assert 'rel="canonical"' not in page
    game, questions = described(page)[0]["@graph"]
    assert game["name"] == "Go Fish"
    text = unescape(re.search('<section id="rules".*?<script', page, re.S)[0])
    assert len(questions["mainEntity"]) == 7
    assert all(each["acceptedAnswer"]["text"] in text for each in questions["mainEntity"])


def test_an_address_adds_the_canonical_link_the_picture_and_the_embed_code(page):
    public = published(page, ADDRESS)
    tags = metas(public)
    assert f'<link rel="canonical" href="{ADDRESS}">' in public
    assert tags["og:url"] == described(public)[0]["url"] == ADDRESS
    picture = (DIST / tags["og:image"].removeprefix(ADDRESS)).read_bytes()
    size = int(tags["og:image:width"]), int(tags["og:image:height"])
    assert struct.unpack(">II", picture[16:24]) == size
    assert "example.org" not in public
    assert "in place of the example" not in public
    assert "data-example" not in public


@pytest.mark.parametrize(
    "typed",
    [
        ADDRESS,
        ADDRESS[:-1],
        f" {ADDRESS}\n",
        f"{ADDRESS}index.html",
        "HTTPS://Ada.Example/go-fish//",
    ],
)
def test_an_address_as_people_type_it(typed):
    assert public_address(typed) == ADDRESS


def test_an_address_stays_text():
    assert (
        public_address('http://ü.example/"><b> &') == "http://xn--tda.example/%22%3E%3Cb%3E%20%26/"
    )


@pytest.mark.parametrize(
    "typed",
    ["", "ada.example", "javascript:x", "https://", "https://a:b@c/", "http://[", f"{ADDRESS}?a=1"],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(GoFishError, match="--url must"):
        public_address(typed)


def test_the_notices_name_what_pyodide_and_micropip_carry(page):
    assert "stackframe and error-stack-parser" in page
    assert "mousebender: copyright" in (DIST / "workshop.html").read_text(encoding="utf-8")
