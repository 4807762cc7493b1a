"""The page's one door into Python: JSON text in, JSON text out."""

from gofish.controller.actions import act, begin_visit
from gofish.controller.messages import Message
from gofish.controller.replies import Replies
from gofish.documents import MEGABYTE, Json, read_json, write_json
from gofish.errors import GoFishError

# Room for all of a browser's storage, escaped, beside a backup.
MAX_MESSAGE_BYTES = 64 * MEGABYTE


class Door:
    def __init__(self) -> None:
        self.replies: Replies | None = None

    def handle(self, text: str) -> str:
        """Answer a message. One that is malformed gets an error and changes nothing."""
        try:
            return write_json(self._answer(Message.read(read_json(text, MAX_MESSAGE_BYTES))))
        except GoFishError as error:
            return write_json({"error": str(error)})

    def _answer(self, message: Message) -> Json:
        if message.type == "start":
            self.replies = Replies(begin_visit(message))
        elif self.replies is None:
            raise GoFishError(f"message {message.type} came before start")
        else:
            act(self.replies.visit, message, self.replies.revision)
        return self.replies.next()
