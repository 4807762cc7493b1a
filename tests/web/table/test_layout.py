"""What can be read on the table, at the sizes where room is shortest."""

import pytest

from gofish.decks.built_in import DECKS
from tests.helpers.games import stacked
from tests.helpers.inspections import CLIPPED, MISFITS, ON_SHOW, SMALL_TARGETS, SMALL_TEXT
from tests.helpers.screens import until
from tests.helpers.tabs import a_deal_we_win, bubbles, resumed, seats_of
from tools.tab import Tab

TIGHT = [(360, 553), (667, 331)]
WORDS = "Krankenhaus,Schmetterling,Streichholzschachtel,Haus,Wasser,Rad,Hut,Ei,Eis,Öl,Uhr,Bus,Kuh"
BOXES = """
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const box = (each) => each.getBoundingClientRect();
    const isOnScreen = ({ left, top, right, bottom }) =>
        left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const meet = (a, b) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
"""
UNREADABLE_BOOKS = (
    BOXES
    + """
    const isClear = (each) => {
        const { x, y, width, height } = box(each);
        const isOnTop = each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return isOnScreen(box(each)) && isOnTop && each.scrollWidth <= each.clientWidth + 1;
    };
    return all("[data-slot]").filter((slot) => {
        const [faces, owners] = [all(".avatar", slot), slot.dataset.owners.match(/\\d/g) ?? []];
        const isLarge = (each) => box(each).width >= 19;
        return faces.length !== owners.length || !all("svg", slot).every(isLarge) ||
            ![slot.firstElementChild, ...faces].every(isClear);
    }).map((slot) => slot.dataset.slot);
"""
)
LOST_REQUESTS = (
    BOXES
    + """
    return all(".place .asked").filter((run) => {
        const [cards, shown] = [all(".tile", run), all(".tile:not([hidden])", run)];
        const more = Number(run.querySelector(".overflow").textContent);
        const others = all(".asked > :not([hidden])").filter((it) => !run.contains(it)).map(box);
        const isClear = (each) => isOnScreen(box(each)) && !others.some((b) => meet(b, box(each)));
        return shown.length + more !== cards.length || cards.at(-1).hidden || !shown.every(isClear);
    }).map((run) => run.textContent);
"""
)
STRAY_BUBBLES = (
    BOXES
    + """
    const [said, pond] = [all(".bubble"), box(document.querySelector(".depth"))];
    return said.filter((each) => {
        const its = box(each);
        const seat = box(each.closest("[data-seat]").querySelector(".character"));
        const near = new DOMRect(seat.x - 40, seat.y, seat.width + 80, seat.height + 90);
        const isCovered = said.some((other) => other !== each && meet(box(other), its));
        return isCovered || !isOnScreen(its) || !meet(its, near);
    }).map((each) => each.textContent);
""".replace(
        'const [said, pond] = [all(".bubble"), box(document.querySelector(".depth"))];',
        'const said = all("#app .bubble");',
    )
)
SCROLLS = """
    const { scrollHeight, clientHeight } = document.querySelector("%s");
    return scrollHeight > clientHeight ? [`${scrollHeight - clientHeight} px are cut off`] : [];
"""
TOO_MANY_WORDS = (
    ON_SHOW
    + """
    const words = onShow.flatMap((node) => node.data.match(/\\p{L}+/gu) ?? []);
    return words.length > 35 ? words : [];
"""
)


def with_books(**link):
    tab = Tab(seed=3, players=6, speed="instant", **link)
    return until(tab, lambda b: tab.state == "ask" and sum(it["score"] for it in seats_of(b)) > 3)


def faults_at(gallery, sizes, screens, *looks):
    found = {}
    for size in sizes:
        gallery.page.resize(*size)
        found[size] = gallery.faults(screens, *looks)
    return {size: faults for size, faults in found.items() if faults}


def test_the_rack_can_be_read_at_six_seats_in_every_deck(gallery):
    decks = [{"cards": name} for name in DECKS] + [{"words": WORDS}]
    links = [deck | {"rules": rules} for deck in decks for rules in ("classic", "pairs")]
    screens = {str(link): with_books(**link).screen for link in links}
    assert (
        faults_at(gallery, TIGHT, screens, UNREADABLE_BOOKS, MISFITS, LOST_REQUESTS, SMALL_TEXT)
        == {}
    )


def test_a_childs_pairs_can_all_be_read(gallery):
    screens = {"the end": Tab(children=1, seed=4, speed="instant").follow_finger().screen}
    assert faults_at(gallery, [(390, 720), *TIGHT], screens, UNREADABLE_BOOKS, MISFITS) == {}


def test_a_long_run_shows_its_newest_and_how_many_more(gallery):
    def longest_run(players):
        tab = Tab(seed=3, players=players, opponent="memory", speed="instant").play()
        screens = [each["screen"] for each in tab.replies if each["screen"]["state"] == "ask"]
        return max(
            screens, key=lambda each: max(len(it["asked"]) for it in each["board"]["rivals"])
        )

    screens = {players: longest_run(players) for players in (2, 4, 6)}
    sizes = [(1440, 900), *TIGHT]
    assert faults_at(gallery, sizes, screens, LOST_REQUESTS, SMALL_TEXT, SMALL_TARGETS) == {}
    assert any(text.startswith("+") for text in gallery.page.texts(".overflow"))


@pytest.mark.parametrize("players", [2, 6])
def test_a_question_and_its_answer_are_each_whole_and_at_their_seat(gallery, players):
    tab = Tab(seed=3, players=players, cards="food", lang="de").play(4)
    spoken = [each["screen"] for each in tab.replies if len(bubbles(each["screen"]["board"])) == 2]
    screens = dict(enumerate(spoken[:12]))
    assert len(screens) > 2
    assert faults_at(gallery, [*TIGHT, (1440, 900)], screens, STRAY_BUBBLES, CLIPPED) == {}


def test_four_seats_at_rest_have_at_most_35_words_and_none_is_small(gallery):
    tab = Tab().choose(players=4)
    screens = {made: tab.play(made and 1).screen for made in range(5)}
    sizes = [(360, 640), (900, 620), (1440, 900)]
    assert faults_at(gallery, sizes, screens, TOO_MANY_WORDS, SMALL_TEXT) == {}


def test_a_notice_of_several_bad_values_is_whole_and_leaves_the_hand_in_sight(gallery):
    tab = Tab(rules="x", players=9, opponent="y", speed="w")
    assert tab.notices.startswith('The "rules" setting in this link was ignored: ')
    sizes = [(360, 640), (900, 620), *TIGHT]
    assert (
        faults_at(gallery, sizes, {"notice": tab.screen}, SCROLLS % ".notices", CLIPPED, MISFITS)
        == {}
    )


def test_each_number_card_has_its_pips_in_the_pages_own_typeface(gallery):
    hands = ["2 3 4 5 6 7 8", "9 10 A J Q K K"]
    counted = BOXES + "return all('.hand .card').map((card) => all('.pip', card).length)"
    screens = {n: resumed(stacked([hands[n], hands[1 - n]], "")).screen for n in (0, 1)}
    assert gallery.faults(screens, counted) == {
        "0": [2, 3, 4, 5, 6, 7, 8],
        "1": [1, 9, 10, 0, 0, 0, 0],
    }
    assert gallery.page.run("return [...document.fonts].map((it) => it.status)") == ["loaded"]


def test_the_end_of_a_duel_needs_no_scrolling(gallery):
    tab = Tab(**a_deal_we_win(), speed="instant").play()
    screens = {code: tab.choose(lang=code).screen for code in ("en", "de", "es", "fr")}
    sizes = [(360, 640), (667, 331), (900, 620)]
    assert faults_at(gallery, sizes, screens, SCROLLS % ".result", CLIPPED, MISFITS) == {}
