"""`gofish replay`: checks a record and tells its story."""

import json
from pathlib import Path

from gofish.documents import MEGABYTE
from gofish.errors import GoFishError
from gofish.names import Names, counted
from gofish.record import read_record, replay
from gofish.seats import seats_of
from gofish.story import Story, tell_ending, tell_result


def tell_record(file: Path, as_json: bool) -> None:
    try:
        with file.open("rb") as opened:
            fields = read_record(opened.read(MEGABYTE + 1))
        game = replay(fields)
        seats = seats_of(fields, game.players)
    except OSError as error:
        raise GoFishError(f"cannot read {file}: {error.strerror}") from None
    except GoFishError as error:
        raise GoFishError(f"{file}: {error}") from None
    view, names = game.onlooker_view(), Names(tuple(seat.name for seat in seats), None)
    story = Story(view).sentences(names)
    if as_json:
        table = {"rules": game.rules.name, "house": game.rules.house, "players": game.players}
        ending = {"over": game.over, "scores": game.scores, "winners": game.winners}
        summary = {**table, "requests": len(game.requests), **ending, "story": story}
        print(json.dumps(summary, indent=2))
        return
    print(f"{game.rules.title}, {game.players} players. {story[0]}")
    for number, sentence in enumerate(story[1:], 1):
        print(f"{number:>4}. {sentence}")
    if game.over:
        print(tell_ending(view, names), tell_result(view, names))
    else:
        print(f"The game is not over: {names.seat(game.turn)} is on turn.")
    for seat, score in zip(seats, game.scores, strict=True):
        print(f"{seat.name}: {counted(score, game.rules.book_word)}")
