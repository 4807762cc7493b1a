"""The page's one door into Python: JSON text in, JSON text out."""

from gofish.controller.messages import Message
from gofish.controller.visit import Visit
from gofish.documents import MEGABYTE, Json, read_json, write_json
from gofish.errors import GoFishError

# Room for all of a browser's storage, escaped, beside a backup.
MAX_MESSAGE_BYTES = 64 * MEGABYTE


class Door:
    def __init__(self) -> None:
        self._visit: Visit | None = None

    def handle(self, text: str) -> str:
        """Answer a message. One that is malformed gets an error and changes nothing."""
        try:
            return write_json(self._answer(Message.read(read_json(text, MAX_MESSAGE_BYTES))))
        except GoFishError as error:
            return write_json({"error": str(error)})

    def _answer(self, message: Message) -> Json:
        if message.type == "start":
            self._visit = Visit(message)
            return self._visit.reply()
        if self._visit is None:
            raise GoFishError(f"message {message.type} came before start")
        return self._visit.handle(message)
