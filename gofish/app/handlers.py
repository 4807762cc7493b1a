"""Each feature's handlers. They are imported when first named, so the first move waits for none."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gofish.app.features.backup import handlers as backup
    from gofish.app.features.children import handlers as children
    from gofish.app.features.choices import handlers as choices
    from gofish.app.features.daily import handlers as daily
    from gofish.app.features.decks import editing
    from gofish.app.features.decks import handlers as decks
    from gofish.app.features.hints import handlers as hints
    from gofish.app.features.lessons import handlers as lessons
    from gofish.app.features.review import handlers as review
    from gofish.app.features.statistics import handlers as statistics
    from gofish.app.features.workshop import handlers as workshop
else:

    def __getattr__(name: str) -> ModuleType:
        if name not in __all__:
            raise AttributeError(f"there are no handlers named {name!r}")
        module = "decks.editing" if name == "editing" else f"{name}.handlers"
        return import_module(f"gofish.app.features.{module}")


__all__ = [
    "backup",
    "children",
    "choices",
    "daily",
    "decks",
    "editing",
    "hints",
    "lessons",
    "review",
    "statistics",
    "workshop",
]
