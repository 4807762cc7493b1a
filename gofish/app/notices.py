"""Quiet messages about the page rather than the game."""

import reprlib
from typing import Literal, NamedTuple, assert_never, get_args

from gofish.decks.limits import Faults
from gofish.engine.errors import Cause
from gofish.text.catalogue import _, pgettext
from gofish.text.phrases import alternatives, paragraph

NoticeKind = Literal[
    "link_seed",
    "link_value",
    "link_misfit",
    "link_words",
    "link_beat",
    "link_children",
    "link_crowded",
    "link_needs",
    "link_too_long",
    "link_voices",
    "counted_already",
    "imported",
    "no_room_to_import",
    "nothing_to_import",
    "bad_backup",
    "bad_record",
    "code_too_long",
    "code_unsaved",
    "code_edited",
    "list_too_long",
    "not_text",
    "bad_deck",
    "shelf_full",
    "photo",
    "restarted",
    "cleared",
    "unsaved",
    "forgetful",
    "history_trimmed",
    "set_aside",
    "new_release",
    "newer_release",
]

PhotoTrouble = Literal[
    "none_copied",
    "no_picture",
    "unreadable",
    "too_large",
    "too_many_pixels",
    "damaged",
    "no_room",
    "blocked",
]

# Notices of one name are shown, and dismissed, together.
_NAMES: dict[NoticeKind, str] = {
    **{kind: "link" for kind in get_args(NoticeKind) if kind.startswith("link_")},
    "counted_already": "deal",
    "imported": "import",
    "no_room_to_import": "import",
    "nothing_to_import": "import",
    "bad_backup": "import",
    "new_release": "outdated",
    "newer_release": "outdated",
}
PASSING = ("link", "deal", "import", "bad_record", "code_too_long", "restarted", "photo")
"""The names of those that go with the player's next request."""


class Notice(NamedTuple):
    kind: NoticeKind
    facts: tuple[str, ...] = ()
    faults: Faults | None = None
    """Those of a link's words."""

    @property
    def name(self) -> str:
        return self.facts[0] if self.kind == "set_aside" else _NAMES.get(self.kind, self.kind)


def notice_text(notice: Notice) -> str:
    facts = notice.facts
    match notice.kind:
        case "link_seed":
            cause = _("{value} is not a whole number from 0 to {highest}")
            return _ignored("seed", cause.format(value=reprlib.repr(facts[0]), highest=facts[1]))
        case "link_value":
            key, value, *allowed = facts
            cause = _("it can be {allowed}, but not {value}")
            return _ignored(
                key, cause.format(value=reprlib.repr(value), allowed=alternatives(allowed))
            )
        case "link_misfit" if facts[0] != "beat":
            key, value, players = facts
            cause = _("it cannot be {value} at a table of {size}")
            if key in ("hand", "ranks", "copies"):
                cause = _("{value} leaves no pond at a table of {size}")
            return _ignored(key, cause.format(value=value, size=players))
        case "link_beat" | "link_misfit":
            return _ignored(
                "beat", _("it needs a seed, and a possible score for each seat, such as 8-5")
            )
        case "link_words":
            faults = notice.faults.tell() if notice.faults else None
            return paragraph(_("This link's words were ignored."), faults)
        case "link_children":
            return _ignored(facts[0], _("the children's game has its own rules and seats"))
        case "link_crowded":
            cause = _("there are too few words to deal to {size} players")
            return _ignored("players", cause.format(size=facts[0]))
        case "link_needs":
            return _ignored(facts[0], _("it needs {other} as well").format(other=facts[1]))
        case "link_too_long":
            cause = _("it is longer than the limit of {limit} characters")
            return _ignored(facts[0], cause.format(limit=facts[1]))
        case "link_voices":
            cause = _("it takes one or two language codes, as in es,en, but not {value}")
            return _ignored("voices", cause.format(value=reprlib.repr(facts[0])))
        case "list_too_long":
            sentence = _("This is far more than a list of words: the limit is {limit} characters.")
            return sentence.format(limit=facts[0])
        case "not_text":
            return _(
                "That file holds no list that can be read. From a spreadsheet or a document, copy"
                " and paste the words, or save them as CSV UTF-8."
            )
        case "bad_deck":
            sentence = _("That file could not be opened: {cause}. Nothing has changed.")
            return sentence.format(cause=_cause(facts[0]))
        case "shelf_full":
            sentence = _(
                "There is room for {limit} decks. Delete some, or save them as files first."
            )
            return sentence.format(limit=facts[0])
        case "photo":
            return paragraph(
                _about_photo(facts[0]).format(limit=facts[1]), _("Nothing has changed.")
            )
        case "counted_already":
            return _(
                "You have finished this deal at this table before, so it will not count again."
            )
        case "imported":
            return _("The backup has been imported.")
        case "no_room_to_import":
            return _("This browser has no room for the backup, so nothing was imported.")
        case "nothing_to_import":
            return _("Everything in that backup is here already. Nothing has changed.")
        case "bad_backup":
            sentence = _("That backup could not be opened: {cause}. Nothing has changed.")
            return sentence.format(cause=_cause(facts[0]))
        case "bad_record":
            return _("That record could not be opened: {cause}.").format(cause=_cause(facts[0]))
        case "code_too_long":
            return _("This code is too long to keep in the browser. Download it instead.")
        case "code_unsaved":
            return _("Your code is not being kept here. Use Download.")
        case "code_edited":
            return _(
                "Your bot is running the code from before your edits."
                " To use them, run it again from the workshop."
            )
        case "restarted":
            return _("The game had to restart itself. Nothing was lost.")
        case "cleared":
            return _(
                "This browser's storage was cleared, so earlier results are no longer saved."
                " You can play on."
            )
        case "unsaved":
            return _(
                "This browser's storage is blocked or full, so nothing is being kept."
                " You can still play."
            )
        case "forgetful":
            return _(
                "Inside another site, this browser may forget your games when it closes."
                " The game's own page is safer."
            )
        case "history_trimmed":
            return _("Storage is full, so the oldest games have left your history.")
        case "set_aside":
            return _set_aside(facts[1]).format(cause=_cause(facts[2]))
        case "new_release":
            return _("A new version is ready. Your game is kept when you reload.")
        case "newer_release":
            return _("A newer version is open elsewhere, so this one has stopped saving.")
        case _:
            assert_never(notice.kind)


def _ignored(key: str, cause: str) -> str:
    return _('The "{key}" setting in this link was ignored: {cause}.').format(key=key, cause=cause)


def _cause(cause: str) -> str:
    if isinstance(cause, Cause):
        return _(cause.pattern).format(**cause.facts)
    # Translators: the detail is in English. Say that the contents are damaged, and then quote it.
    return pgettext("why a file cannot be opened", "{detail}").format(detail=cause)


def _about_photo(trouble: str) -> str:
    return {
        "none_copied": _("There is no picture on the clipboard, or this browser may not read it."),
        "no_picture": _("That file is not a picture."),
        "unreadable": _("This browser cannot read that picture. Save it as JPEG or PNG."),
        "too_large": _("That file is larger than the limit of {limit} MB."),
        "too_many_pixels": _("That picture is larger than the limit of {limit} megapixels."),
        "too_many": _("Your decks have {limit} photos, which is the limit."),
        "damaged": _("A photo in that file is damaged, or is no JPEG, PNG or WebP picture."),
        "no_room": _("This browser has no room for more photos."),
        "blocked": _("This browser does not let the page keep photos."),
    }[trouble]


def _set_aside(part: str) -> str:
    return {
        "game": _("Your saved game could not be opened: {cause}. A copy has been set aside."),
        "statistics": _("Your statistics could not be opened: {cause}. A copy has been set aside."),
        "history": _("Your history could not be opened: {cause}. A copy has been set aside."),
        "settings": _("Your settings could not be opened: {cause}. A copy has been set aside."),
        "workshop": _("Your workshop bot could not be opened: {cause}. A copy has been set aside."),
        "decks": _("Your decks could not be opened: {cause}. A copy has been set aside."),
        "deck": _("One of your decks could not be opened: {cause}. A copy has been set aside."),
        "seen": _("Your list of deals could not be opened: {cause}. A copy has been set aside."),
        "last": _("Your list of games could not be opened: {cause}. A copy has been set aside."),
        "import": _(
            "An unfinished import could not be opened: {cause}. A copy has been set aside."
        ),
    }[part]
