"""What a guest's own process runs: a `Host` on its standard input and output."""

import os
import signal
import sys

from gofish.arena.host import Host


def serve(echoes: bool) -> None:
    """Messages come with their length ahead of them, and each answer is a line."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    messages, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever the guest does with these two, it must not touch the messages.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    host = Host(sys.stderr.write) if echoes else Host()
    while length := messages.read(4):
        answer = host.answer(messages.read(int.from_bytes(length)))
        answers.write(answer.encode() + b"\n")
        answers.flush()
