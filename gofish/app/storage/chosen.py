"""The stored preferences. Only what is chosen is rewritten, so whatever else they hold stays."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from gofish.app.dealing.options import Options, Whole
from gofish.app.dealing.preferences import PERSONAL, SETTINGS, Preferences, childrens_defaults
from gofish.app.dealing.setup import SETUP
from gofish.decks.limits import MAX_TEXT
from gofish.engine.documents import Document, Unchecked, mapping, read_document
from gofish.engine.errors import GoFishError

FORMAT = "gofish-settings"
VERSION = 3


@dataclass(frozen=True)
class Chosen:
    _usual: Unchecked = field(default_factory=dict)
    _children: Unchecked = field(default_factory=dict)

    @classmethod
    def read(cls, source: object) -> "Chosen":
        fields = read_document(source, FORMAT, VERSION)
        parts = fields.get("chosen"), fields.get("children", {})
        usual, children = (mapping(part, "settings") for part in parts)
        return cls(usual, children)

    def document(self) -> Document:
        parts = {"chosen": dict(self._usual), "children": dict(self._children)}
        return {"format": FORMAT, "version": VERSION, **parts}

    @cached_property
    def usual(self) -> Preferences:
        return _preferences(self._usual, Preferences())

    @cached_property
    def children(self) -> Preferences:
        return _preferences(self._children, childrens_defaults(self.usual.settings))

    @property
    def word_list(self) -> str:
        """The one list that a release before the shelf kept here."""
        text = self._usual.get("word_list")
        return text if isinstance(text, str) and len(text) <= MAX_TEXT else ""

    def without_word_list(self) -> "Chosen":
        usual = {key: value for key, value in self._usual.items() if key != "word_list"}
        return Chosen(usual, self._children)

    def with_usual(self, new: Preferences) -> "Chosen":
        return Chosen({**self._usual, **_changes(self.usual, new)}, self._children)

    def with_children(self, new: Preferences) -> "Chosen":
        return Chosen(self._usual, {**self._children, **_changes(self.children, new)})


def _preferences(stored: Unchecked, defaults: Preferences) -> Preferences:
    settings = _understood(SETTINGS, stored, defaults.settings)
    setup = _understood(SETUP, stored, defaults.setup)
    return _understood(PERSONAL, stored, replace(defaults, settings=settings, setup=setup))


def _understood(options: Options[Whole], stored: Unchecked, whole: Whole) -> Whole:
    """A value that only another release knows leaves its own option at the default."""
    for key, option in options.items():
        if key in stored:
            with suppress(GoFishError):
                whole = option.chosen(whole, stored[key])
    return whole


def _changes(old: Preferences, new: Preferences) -> Unchecked:
    return (
        SETTINGS.changes(old.settings, new.settings)
        | SETUP.changes(old.setup, new.setup)
        | PERSONAL.changes(old, new)
    )
