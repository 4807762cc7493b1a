"""A browser tab without the browser: the real door and the real storage code, on a fake clock."""

import json
from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Self

from gofish.app.door import Door, Reply
from gofish.app.screen import Screen
from gofish.app.state import State
from gofish.app.table.board import Board
from gofish.text.languages import Languages
from gofish.text.phrases import number
from tools.local_storage import Storage, apply_writes
from tools.site.emoji import packed_emoji
from tools.translations import pseudo
from tools.translations.catalogues import shipped
from tools.translations.packing import for_the_game, pack

EPOCH = 1_800_000_000_000
URL = "https://example.org/fish/"


@cache
def translations() -> str:
    return pack([*shipped(), pseudo.catalogue()], for_the_game)


@cache
def language_codes() -> list[str]:
    return list(Languages(translations()).names)


def in_digits(question: str, language: str = "en") -> str:
    """The answer to the grown-up's gate."""
    with Languages(translations()).speaking(language):
        digits = {number(digit): str(digit) for digit in range(1, 10)}
    return "".join(digits[word] for word in question.split())


class Tab:
    """Further keyword arguments are the address's parameters."""

    def __init__(
        self,
        storage: Storage | None = None,
        *,
        url: str = URL,
        bookmark: str = "",
        rescued: Mapping[str, str] | None = None,
        opening: int | None = None,
        forgetful: bool = False,
        query: Mapping[str, str] | None = None,
        **parameters: object,
    ) -> None:
        self.storage = Storage() if storage is None else storage
        self.storage.tabs_opened += 1
        self.url = url
        self.parameters = {**(query or {}), **{k: str(value) for k, value in parameters.items()}}
        self.bookmark, self.unsaved = bookmark, {**(rescued or {})}
        self.door = Door(translations(), packed_emoji())
        self.replies: list[Reply] = []
        self.due: float | None = None
        self.before_commit: Callable[[], object] | None = None
        """Run once, between Python's next reply and its transaction."""
        self._known: dict[str, str] = {}
        self._shown_at = self.storage.now
        entropy = [self.storage.tabs_opened, 7]
        address = {"url": url, "parameters": self.parameters, "languages": self.storage.languages}
        earlier = {"bookmark": bookmark, "rescued": rescued, "opening": opening}
        self.send("start", None, **address, **earlier, entropy=entropy, forgetful=forgetful)

    def leave(self) -> Storage:
        """Close the tab, with no time for a last word to Python."""
        if snapshot := self.screen["snapshot"]:
            clock = self.board["clock"]
            running_for = round(self.storage.now - self._shown_at) if clock["runs"] else 0
            self.storage.call(self._known, "leave", snapshot, clock["time"] + running_for, {})
        return self.storage

    def reload(self) -> Self:
        return type(self)(self.leave(), url=self.url, query=self.parameters, bookmark=self.bookmark)

    def restart_worker(self) -> Self:
        rescued = dict(self.storage.call(self._known, "rescue", self.unsaved))
        storage, query = self.leave(), self.parameters
        return type(self)(
            storage, url=self.url, query=query, bookmark=self.bookmark, rescued=rescued
        )

    def send(self, kind: str, revision: int | None = None, **details: object) -> Self:
        if revision is None:
            revision = self.screen["revision"] if self.replies else 0
        outcome = self._exchange({"type": kind, **details}, revision)
        for _ in range(50):
            if outcome == "done":
                return self
            outcome = self._exchange({"type": "refused", "reason": outcome}, revision)
        raise AssertionError("the transaction is refused for ever")

    def _exchange(self, message: Mapping[str, object], revision: int) -> str:
        storage = self.storage
        changes = [] if self._known == storage else storage.call(self._known, "changes")
        envelope = {"message": message, "now": storage.now, "date": EPOCH + int(storage.now)}
        envelope |= {"zone": storage.zone, "revision": revision, "stored": dict(changes)}
        reply = json.loads(self.door.handle(json.dumps(envelope)))
        assert "error" not in reply, reply["error"]
        apply_writes(changes, self._known)
        for writes in [each["writes"] for each in reply["effects"] if each["type"] == "commit"]:
            interruption, self.before_commit = self.before_commit, None
            if interruption:
                interruption()
            outcome: str = storage.call(self._known, "commit", writes)
            if outcome != "done":
                return outcome
            apply_writes(writes, self._known)
        self._show(reply)
        return "done"

    def _show(self, reply: Reply) -> None:
        self.replies.append(reply)
        self.due, self._shown_at = None, self.storage.now
        for effect in reply["effects"]:
            if effect["type"] == "timer":
                self.due = self.storage.now + effect["delay"]
            elif effect["type"] == "address":
                apply_writes(list(effect["parameters"].items()), self.parameters)
                self.bookmark = effect["bookmark"]
            elif effect["type"] == "unsaved":
                self.unsaved = effect["texts"]

    @property
    def screen(self) -> Screen:
        return self.replies[-1]["screen"]

    @property
    def inside(self) -> State:
        """The app's own state, which the page never sees."""
        assert self.door.state
        return self.door.state

    @property
    def save_key(self) -> str:
        return self.inside.slot.key

    @property
    def save(self) -> Any:
        """What storage holds for the game on the table."""
        return json.loads(self.storage[self.save_key])

    @property
    def state(self) -> str:
        return self.screen["state"]

    @property
    def board(self) -> Board:
        assert self.screen["board"]
        return self.screen["board"]

    @property
    def hand(self) -> list[str]:
        return [card for group in self.board["hand"] for card in group["cards"]]

    @property
    def notices(self) -> str:
        return " ".join(each["text"] for each in self.screen["notices"])

    @property
    def figures(self) -> dict[str, str]:
        return {each["name"]: each["value"] for each in self.screen["figures"]}

    @property
    def heard(self) -> list[str]:
        return [each["text"] for each in self.effects("announce")]

    def effects(self, kind: str, last_reply: bool = False) -> list[Any]:
        replies = self.replies[-1:] if last_reply else self.replies
        return [each for reply in replies for each in reply["effects"] if each["type"] == kind]

    def choose(self, **choices: object) -> Self:
        for key, value in choices.items():
            self.send("choose", key=key, value=str(value))
        return self

    def choose_for(self, handout: str, **choices: str) -> Self:
        for key, value in choices.items():
            self.send("choose_for_handout", handout=handout, key=key, value=value)
        return self

    def new_deck(self, pasted: str = "", **choices: object) -> Self:
        """From the shelf to the editor, with that list in the grid."""
        self.send("open", sheet="decks").send("new_deck").send("paste", text=pasted)
        return self.choose_for_deck(**choices)

    def choose_for_deck(self, **choices: object) -> Self:
        for key, value in choices.items():
            self.send("choose_for_deck", key=key, value=str(value))
        return self

    def to_deck(self, kind: str) -> Self:
        """Send that about the deck that was last in the editor."""
        assert self.inside.open_deck
        return self.send(kind, deck=self.inside.open_deck.deck.id)

    def upload(self, kind: str, contents: str | bytes) -> Self:
        data = contents.encode() if isinstance(contents, str) else contents
        return self.send(kind, size=len(data), base64=b64encode(data).decode())

    def download(self, kind: str) -> str:
        text: str = self.send(kind).effects("download", last_reply=True)[0]["text"]
        return text

    def sheet(self, name: str) -> Any:
        """Open a sheet, read it and close it."""
        if self.board["children"] and not self.screen["sheet"]:
            self.pass_gate()
        sheet = self.send("open", sheet=name).screen["sheet"]
        self.send("close")
        return sheet

    def pass_gate(self) -> Self:
        """As a grown-up who reads its question."""
        gate = self.send("open", sheet="gate").screen["sheet"]
        assert gate
        assert gate["name"] == "gate"
        return self.send(
            "unlock", text=in_digits(gate["question"], self.screen["look"]["language"])
        )

    def wait(self, milliseconds: float) -> Self:
        end = self.storage.now + milliseconds
        while self.due is not None and self.due <= end:
            self.fire()
        self.storage.now = end
        return self

    def fire(self) -> Self:
        self.storage.now = max(self.storage.now, self.due or 0)
        return self.send("timer")

    def settle(self) -> Self:
        """Let the computer play until the table waits for a person."""
        while self.due is not None:
            self.fire()
        return self

    def ask(self) -> Self:
        """Make a request, going round the hand and the table so that every game ends."""
        made, groups = self.board["requests"], self.board["hand"]
        rank, children = groups[made % len(groups)]["rank"], self.board["children"]
        if children and len(self.board["rivals"]) > 1:  # People alone could go round for ever.
            while self.board["requests"] == made:
                self._touch()
            return self
        targets = [seat["seat"] for seat in self.board["rivals"] if seat["askable"]]
        if len(targets) > 1:
            self.send("aim", target=targets[made // 3 % len(targets)])
        stage = self.send("ask", rank=rank).board["stage"]
        return self.send("pick", rank=rank) if stage and stage["picks"] else self

    def act(self) -> Self:
        """Make the hands-on move that the table waits for."""
        wanted = self.board["wanted"]
        if wanted is None:
            return self.send("draw")
        if any(group["rank"] == wanted["rank"] for group in self.board["hand"]):
            return self.send("give", rank=wanted["rank"])
        return self.send("go_fish")

    def play(self, requests: int | None = None, thinking: float = 0) -> Self:
        """Play so many requests of our own, or to the end."""
        made = 0
        while self.settle().state == "ask" and made != requests:
            self.wait(thinking).ask()
            made += 1
        return self

    def follow_finger(self, touches: int | None = None) -> Self:
        """On the children's screen, touch what it points at: so many times, or to the end."""
        while self.settle().state != "over" and touches != 0:
            self._touch()
            touches = touches and touches - 1
        return self

    def _touch(self) -> None:
        children, stage = self.board["children"], self.board["stage"]
        assert children
        if stage and stage["picks"]:
            self.send("pick", rank=stage["wish"])
        elif children["next_friend"] is not None:
            self.send("aim", target=children["next_friend"])
        elif self.state == "paused" or self.board["waits_for"] == "step":
            self.send("resume" if self.state == "paused" else "step")
        elif children["next_card"]:
            self.send("ask" if self.state == "ask" else "give", rank=children["next_card"])
        else:
            self.send("go_fish" if self.board["wanted"] else "draw")
