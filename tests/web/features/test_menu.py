"""The menu and the set-up."""

IN_SIGHT = """
    const { x, y, width, height } = arguments[0].getBoundingClientRect();
    return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2));
"""


def test_a_choice_that_must_wait_says_so_beside_itself(page):
    page.resize(360, 640)
    page.open(speed="instant").play(1)
    page.open_sheet("setup")
    page.choose("rules", "pairs")
    assert page.run(IN_SIGHT, page.find('fieldset:has([name="choose:rules"]) .later'))


def test_the_menu_fits_a_phone_in_three_parts_and_each_entry_leads_back(page):
    page.resize(360, 640)
    page.open().open_sheet("menu")
    assert page.texts("#menu h3") == ["This game", "For players", "For teachers"]
    assert all(page.run(IN_SIGHT, each) for each in page.all("#menu .body button"))
    for name in ("setup", "settings", "help", "statistics", "decks", "extras"):
        page.click(f'dialog[open] [data-sheet="{name}"]')
        page.click(f'dialog#{name} [data-action="back"]')
    page.find("#menu[open]")
    page.press("pause")
    assert (page.reach("paused"), page.all("dialog[open]")) == ("paused", [])


def test_full_screen_is_not_offered_where_there_is_none(page):
    page.open().open_sheet("settings")
    assert page.all('[data-action="fullscreen"]')
    page.before_load("Object.defineProperty(document, 'fullscreenEnabled', {value: false})")
    page.reload().open_sheet("settings")
    assert not page.all('[data-action="fullscreen"]')
