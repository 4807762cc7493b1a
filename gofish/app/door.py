"""The page's one door into Python: JSON text in, JSON text out."""

from typing import NamedTuple, TypedDict

from gofish.app.effects import Effect
from gofish.app.messages import Envelope, read_envelope
from gofish.app.screen import Screen, screen
from gofish.app.state import State
from gofish.app.update import update
from gofish.decks import emoji
from gofish.engine.documents import MEGABYTE, read_json, write_json
from gofish.engine.errors import GoFishError
from gofish.text.languages import Languages

# Room for all of a browser's storage, escaped, beside a backup.
MAX_MESSAGE_BYTES = 64 * MEGABYTE


class Reply(TypedDict):
    screen: Screen
    effects: list[Effect]


class Rejection(TypedDict):
    """The message was malformed, and has changed nothing."""

    error: str


class _Decision(NamedTuple):
    """What a reply was decided from, kept in case its transaction is refused."""

    state: State | None
    envelope: Envelope
    refusals: int = 0


class Door:
    def __init__(self, translations: str | None = None, emoji_names: str | None = None) -> None:
        if emoji_names:
            emoji.use(emoji_names)
        self._languages = Languages(translations)
        self.state: State | None = None
        self._last: _Decision | None = None

    def handle(self, text: str) -> str:
        try:
            decision = self._decision(read_envelope(read_json(text, MAX_MESSAGE_BYTES)))
            state, effects = update(*decision, self._languages)
        except GoFishError as error:
            return write_json(Rejection(error=str(error)))
        self.state, self._last = state, decision
        with state.in_its_language():
            return write_json(Reply(screen=screen(state), effects=list(effects)))

    def _decision(self, envelope: Envelope) -> _Decision:
        """A refusal takes back the last reply, and that message is decided again."""
        message = envelope["message"]
        if message["type"] != "refused":
            return _Decision(self.state, envelope)
        if self._last is None:
            raise GoFishError("nothing has been written that could be refused")
        state, earlier, refusals = self._last
        again = earlier.copy()
        again["stored"] = earlier["stored"] | envelope["stored"]
        return _Decision(state, again, refusals + 1 if message["reason"] == "full" else 0)
