"""What a guest's own process runs: a `Host` on its standard input and output."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from gofish.arena.host import Host


def serve(echoes: bool, folder: str, scratch: str) -> None:
    """Messages come with their length ahead of them, and each answer is a line."""
    messages, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever the guest does with these two, it must not touch the messages.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    screen = sys.stderr

    def echo(text: str) -> None:
        with suppress(OSError):  # It is not the bot's fault if the reader has gone.
            screen.write(text)

    host = Host(echo, in_order=True) if echoes else Host()
    if folder:
        _enter(host, Path(folder), scratch)
    while length := messages.read(4):
        answer = host.answer(messages.read(int.from_bytes(length)))
        answers.write(answer.encode() + b"\n")
        answers.flush()


def _enter(host: Host, folder: Path, scratch: str) -> None:
    """With no scratch folder, the bot is trusted."""
    # A module in the teacher's own folder must not hide one beside the bot.
    sys.path[:] = [each for each in sys.path if Path(each).absolute() != Path.cwd()]
    if scratch:
        from gofish.arena.confinement import confine

        confine(folder, Path(scratch), lambda refusal: setattr(host, "refused", refusal))
    else:
        os.chdir(folder)
