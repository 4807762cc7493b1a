import gc

from hypothesis import HealthCheck, settings

from tests.helpers.counts import count

settings.register_profile(
    "seeded",
    max_examples=count(20, 200),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=HealthCheck,
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--engines", default="chromium", help="browser engines, comma-separated")


def pytest_collection_modifyitems(items):
    """The long tests go first, so that no core is left waiting for one at the end."""
    items.sort(
        key=lambda item: not item.nodeid.startswith(("tests/web/workshop", "tests/web/page"))
    )


def pytest_collection_finish():
    """Or the collector would go through all that has been imported, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
