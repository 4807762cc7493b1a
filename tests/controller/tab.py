"""A browser tab without the browser: the real door, a fake clock and a fake localStorage."""

import json
from base64 import b64encode
from collections import deque

from gofish.bridge import Door

EPOCH = 1_800_000_000_000


class Storage(dict):
    """Shared by the tabs of one origin."""

    quota = None
    """The most characters it holds; 0 when it is blocked."""
    writes_left = None
    """The browser is killed after this many more writes."""
    now = 0
    opened = 0

    def write(self, key, text):
        if self.writes_left is not None:
            self.writes_left -= 1
            if self.writes_left < 0:
                raise InterruptedError
        if text is None:
            self.pop(key, None)
        elif self.quota is not None and self.size(**{key: text}) > self.quota:
            raise MemoryError
        else:
            self[key] = text

    def size(self, **changed):
        return sum(len(key) + len(text) for key, text in (self | changed).items())

    def read(self, name):
        return json.loads(self[f"gofish:{name}"])


class Tab:
    def __init__(
        self, storage=None, address="https://example.org/fish/", rescued="", query=(), **parameters
    ):
        self.storage = Storage() if storage is None else storage
        self.storage.opened += 1
        self.parameters = {key: str(value) for key, value in dict(query, **parameters).items()}
        self.door, self.told = Door(), {}
        self.screen, self.due = {"revision": 0}, None
        self.replies, self.heard = [], []
        entropy = [self.storage.opened, 7]
        page = {"release": "test", "address": address, "rescued": rescued}
        self.send("start", entropy=entropy, parameters=[*self.parameters.items()], **page)

    def reload(self):
        return Tab(self.storage, **self.parameters)

    def send(self, kind, **details):
        queue = deque([{"type": kind, **details}])
        while queue:
            self._exchange(queue)
            assert len(self.replies) < 50_000, "the page and the door talk for ever"
        return self

    def _exchange(self, queue):
        ours = {key: text for key, text in self.storage.items() if key.startswith("gofish:")}
        changed = {k: ours.get(k) for k in ours | self.told if ours.get(k) != self.told.get(k)}
        self.told, now = ours, self.storage.now
        envelope = {"now": now, "date": EPOCH + int(now), "revision": self.screen["revision"]}
        message = envelope | {"stored": changed} | queue.popleft()
        self.reply = reply = json.loads(self.door.handle(json.dumps(message)))
        assert "error" not in reply, reply["error"]
        self.replies.append(reply)
        self.screen = reply["screen"]
        self.heard += reply["announcements"]
        self.due = None if reply["timer"] is None else now + reply["timer"]
        for key in reply["spentParameters"]:
            self.parameters.pop(key, None)
        before = dict(self.storage)
        for key, text in reply["store"]:
            assert key.startswith("gofish:")
            try:
                self.storage.write(key, text)
            except MemoryError:
                if reply["storeWhole"]:
                    self.storage.clear()
                    self.storage.update(before)
                queue.append({"type": "refused", "key": reply["storeWhole"] or key})
                break

    @property
    def visit(self):
        return self.door.replies.visit

    @property
    def state(self):
        return self.screen["state"]

    @property
    def board(self):
        return self.screen["board"]

    @property
    def hand(self):
        return [card for group in self.board["hand"] for card in group["cards"]]

    @property
    def notices(self):
        return " ".join(each["text"] for each in self.screen["notices"])

    @property
    def figures(self):
        return {each["name"]: each["value"] for each in self.screen["figures"]}

    def choose(self, **choices):
        for key, value in choices.items():
            self.send("choose", key=key, value=str(value))
        return self

    def upload(self, kind, contents):
        data = contents.encode() if isinstance(contents, str) else contents
        return self.send(kind, size=len(data), data=b64encode(data).decode())

    def sheet(self, name):
        return self.send("dialog", sheet=name).screen[name]

    def wait(self, milliseconds):
        end = self.storage.now + milliseconds
        while self.due is not None and self.due <= end:
            self.fire()
        self.storage.now = end
        return self

    def fire(self):
        self.storage.now = max(self.storage.now, self.due)
        return self.send("timer")

    def settle(self):
        """Let the computer play until the table waits for a person."""
        while self.due is not None:
            self.fire()
        return self

    def ask(self):
        """Make a request, going round the hand and the table so that every game ends."""
        made, groups = self.board["requests"], self.board["hand"]
        targets = [seat["seat"] for seat in self.board["rivals"] if seat["askable"]]
        if len(targets) > 1:
            self.send("aim", target=targets[made // 3 % len(targets)])
        return self.send("ask", rank=groups[made % len(groups)]["rank"])

    def play(self, requests=None, thinking=0):
        """Play so many requests of our own, or to the end."""
        while self.settle().state == "ask" and requests != 0:
            self.wait(thinking).ask()
            requests = requests and requests - 1
        return self
