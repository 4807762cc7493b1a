import pytest

from tests.helpers.browser import TICKS
from tests.helpers.workshop import Workshop


@pytest.fixture
def workshop(page, origin):
    page.resize(1200, 800)
    page.before_load(TICKS)
    return Workshop(page.driver, f"{origin}/whole-workshop/").begin()


@pytest.fixture
def editor(page):
    """The workshop with no Python of its own."""
    page.resize(1200, 800)
    return Workshop(page.driver, page.address).begin()
