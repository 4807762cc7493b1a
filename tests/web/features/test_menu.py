"""The menu and the set-up."""

IN_SIGHT = """
    const { x, y, width, height } = arguments[0].getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === arguments[0];
"""


def test_a_choice_that_must_wait_says_so_beside_itself(page):
    page.resize(360, 640)
    page.open(speed="instant").play(1)
    page.open_sheet("setup")
    page.choose("rules", "pairs")
    assert page.run(IN_SIGHT, page.find('fieldset:has([name="choose:rules"]) .later'))


def test_the_menu_has_at_most_eight_entries_and_each_leads_back(page):
    page.resize(360, 640)
    page.open(seed=1).open_sheet("menu")
    page.find('[data-action="usual"]')
    assert len(page.all("#menu .body :is(button, a, input, select)")) == 8
    for name in ("setup", "settings", "help", "statistics", "more"):
        page.click(f'dialog[open] [data-sheet="{name}"]')
        page.click(f'dialog#{name} [data-action="back"]')
    assert page.find("#menu[open]")


def test_full_screen_is_not_offered_where_there_is_none(page):
    page.open().open_sheet("settings")
    assert page.all('[data-action="fullscreen"]')
    page.before_load("Object.defineProperty(document, 'fullscreenEnabled', {value: false})")
    page.reload().open_sheet("settings")
    assert not page.all('[data-action="fullscreen"]')
