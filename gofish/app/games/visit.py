"""What holds for one visit, whichever game is on the table: where the page is, and its look."""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from gofish.app.dealing.links import Link
from gofish.app.dealing.looks import LOOK, Look
from gofish.app.dealing.origins import ORIGINS, USUAL, Origin, for_link
from gofish.app.storage.keys import Slot
from gofish.engine.errors import GoFishError

_CHILDRENS = "children."


class Visit(NamedTuple):
    url: str
    embed: bool
    place: str
    """An embed's options. Embeds that differ in these keep separate games."""
    hosts_link: Link
    hosts_children: bool
    look: Look
    """That of an embed, or of an address that names no table."""
    childrens_look: Look
    workshop: bool
    """The address opens the workshop."""
    refused_words: str
    """A list that makes no deck, kept so that it can be mended."""

    @property
    def home(self) -> Origin:
        """The usual game, which in an embed is the table that its host chose."""
        return for_link(self.hosts_children) if self.place else USUAL

    def slot(self, origin: Origin) -> Slot:
        return Slot(self.place, origin)

    def look_for(self, origin: Origin) -> Look:
        return self.childrens_look if origin.for_children else self.look

    def overruled(self, origin: Origin, key: str) -> "Visit":
        """The player has chosen that for themselves."""
        if origin.for_children:
            return self._replace(childrens_look=self.childrens_look.without(key))
        return self._replace(look=self.look.without(key))

    def bookmark(self, origin: Origin) -> str:
        """The tab's history keeps this, so that a reload goes on with the same visit."""
        childrens = {_CHILDRENS + key: v for key, v in self.childrens_look.parameters().items()}
        return urlencode({"origin": origin.name, **self.look.parameters(), **childrens})

    def resumed(self, bookmark: str) -> tuple["Visit", Origin | None]:
        """With the origin of the game that was on the table."""
        noted = dict(parse_qsl(bookmark))

        def look(prefix: str) -> Look:
            return LOOK.read({k: noted[prefix + k] for k in LOOK if prefix + k in noted}, Look())

        if origin := ORIGINS.get(noted.get("origin", "")):
            with suppress(GoFishError):  # Another release may have written it.
                return self._replace(look=look(""), childrens_look=look(_CHILDRENS)), origin
        return self, None
