"""The one way through: a state and a message give the next state and its effects."""

from dataclasses import replace
from typing import assert_never

from gofish.controller import cues, handlers, outside, persistence
from gofish.controller.messages import Envelope, Message
from gofish.controller.questions import ImportBackup, ResetStatistics
from gofish.controller.start import start
from gofish.controller.state import Outcome, State
from gofish.errors import GoFishError
from gofish.shuffle import Random
from gofish.words.languages import Languages
from gofish.words.notices import Notice

# These answer one particular screen, and mean nothing once the table has moved on.
_ANSWERS = frozenset(
    {"timer", "ask", "give", "go_fish", "draw", "step", "uncover", "confirm", "proposed", "faulted"}
)


def update(
    before: State | None, envelope: Envelope, refusals: int, languages: Languages
) -> Outcome:
    """`refusals` is how many of this message's transactions storage has had no room for."""
    message = envelope["message"]
    if message["type"] == "start":
        opened = start(message, envelope, languages)
        state, effects = _conclude(None, opened, Outcome(opened), message, refusals)
        if state.saved.game.seed == message["opening"]:  # Those cards are in the hand already.
            effects = [each for each in effects if each["type"] != "fly"]
        return Outcome(state, effects)
    if before is None:
        raise GoFishError(f"message {message['type']} came before start")
    ready = replace(
        before,
        table=before.table.at(envelope["now"]),
        date=envelope["date"],
        zone=envelope["zone"],
        entropy=Random(before.entropy, 1).bits(),
    )
    ready = persistence.follow(ready, envelope["stored"])
    if _is_stale(envelope, before, ready):
        message = {"type": "sync"}
    with ready.in_its_language():
        outcome = _route(ready, message)
    if isinstance(outcome, State):
        outcome = Outcome(outcome)
    return _conclude(before, ready, outcome, message, refusals)


def _route(state: State, message: Message) -> State | Outcome:
    match message["type"]:
        case "sync" | "start" | "refused":
            return state

        case "timer":
            return handlers.play.timer(state)
        case "ask":
            return handlers.play.ask(state, message["rank"])
        case "aim":
            return replace(state, table=state.table.aim(message["target"]))
        case "step":
            return handlers.play.step(state)
        case "hurry":
            return handlers.play.hurry(state)
        case "draw":
            return handlers.play.draw(state)
        case "give":
            return handlers.play.answer(state, message["rank"])
        case "go_fish":
            return handlers.play.answer(state, None)
        case "uncover":
            return handlers.play.uncover(state)
        case "hint":
            return handlers.hints.show(state)
        case "expert":
            return handlers.hints.toggle_expert(state)
        case "last":
            return handlers.play.say_last(state)
        case "state":
            return handlers.play.say_state(state)
        case "pause":
            return replace(state, table=state.table.pause())
        case "resume":
            return handlers.play.resume(state)

        case "new":
            return handlers.games.new_deal(state)
        case "restart":
            return handlers.games.restart(state)
        case "daily":
            return handlers.games.daily(state)
        case "next_level":
            return handlers.choices.play_next_level(state)
        case "children":
            return handlers.games.children(state)
        case "usual":
            return handlers.games.usual(state)
        case "go":
            return handlers.games.go(state, message["origin"])
        case "choose":
            return handlers.choices.choose(state, message["key"], message["value"])
        case "embed" | "words" | "print":
            name, key, value = message["type"], message["key"], message["value"]
            return handlers.choices.choose_for_handout(state, name, key, value)
        case "word_list":
            return handlers.own_words.keep_list(state, message["text"])
        case "play_words":
            return handlers.own_words.play(state)

        case "open":
            return handlers.gate.open_sheet(state, message["sheet"])
        case "unlock":
            return handlers.gate.unlock(state, message["text"])
        case "close":
            return state.showing(None)
        case "confirm":
            return handlers.answers.confirm(state)
        case "cancel":
            return replace(state, question=None)
        case "dismiss":
            return state.without_notices(message["notice"])
        case "outdated":
            return state.noting(Notice("new_release"))

        case "review":
            return handlers.reviews.review_table(state)
        case "recall":
            return handlers.reviews.recall(state, message["game"])
        case "record":
            return handlers.reviews.open_file(state, message["size"], message["base64"])
        case "study":
            return handlers.reviews.open_record(state, message["record"], message["at_end"])
        case "seek":
            step = message["step"]
            return handlers.reviews.change(state, lambda review: review.seek(step))
        case "autoplay":
            return handlers.reviews.change(
                state, lambda review: review.play_or_stop(state.table.now)
            )
        case "fairness":
            return handlers.reviews.change(state, lambda review: review.check_fairness())
        case "export":
            return handlers.reviews.export(state)
        case "practise":
            return handlers.reviews.practise(state)

        case "lesson":
            return handlers.lessons.turn_to(state, message["number"])
        case "attempt":
            return handlers.lessons.attempt(state, message["rank"])
        case "play_lesson":
            return handlers.lessons.play_on(state)

        case "reset":
            return replace(state, question=ResetStatistics())
        case "backup":
            return handlers.backups.export(state)
        case "restore":
            return handlers.backups.offer_import(state, message["size"], message["base64"])
        case "download":
            return handlers.backups.download_copy(state, message["key"])
        case "discard":
            return handlers.backups.offer_to_delete(state, message["key"])

        case "code":
            return handlers.workshop.keep_code(state, message["text"])
        case "challenge":
            return handlers.workshop.challenge(state)
        case "rejoin":
            return handlers.workshop.rejoin(state)
        case "proposed":
            return handlers.workshop.proposed(state, message["target"], message["rank"])
        case "faulted":
            return handlers.workshop.faulted(state, message["problem"])
        case _:
            assert_never(message["type"])


def _is_stale(envelope: Envelope, before: State, ready: State) -> bool:
    """Whether the screen that was answered has gone, here or by another tab's doing."""
    kind = envelope["message"]["type"]
    if kind not in _ANSWERS:
        return False
    overtaken = kind != "confirm" and ready.table.number != before.table.number
    return overtaken or envelope["revision"] != before.revision


def _conclude(
    before: State | None, ready: State, outcome: Outcome, message: Message, refusals: int
) -> Outcome:
    """What follows from any message. `ready` is the state that its handler was given."""
    importing = message["type"] == "confirm" and isinstance(ready.question, ImportBackup)
    state = _settle(before or ready, ready, outcome.state)
    saving = persistence.save(state, refusals, state.backup() if importing else None)
    if saving is None:
        declined = replace(ready, question=None).reporting(Notice("no_room_to_import"))
        return _conclude(before, declined, Outcome(declined), {"type": "sync"}, refusals)
    state = saving.state
    if before and _awaited(before) != _awaited(state):
        state = replace(state, revision=before.revision + 1)
    with state.in_its_language():
        shown = cues.between(before, state, outcome.effects)
    kept = [*saving.effects, *persistence.unsaved_texts(before, state)]
    return Outcome(state, [*kept, *shown, *outside.between(before, state, message)])


def _settle(before: State, ready: State, state: State) -> State:
    """Bring the parts of the state that depend on others back in line."""
    state = handlers.workshop.note_edits(ready, handlers.workshop.check_bot_is_loaded(state))
    player, is_laid = state.preferences.player, state.table.number != ready.table.number
    if is_laid or player != before.preferences.player:
        state = state.with_saved(state.saved.played_by(player))
    table, profile = state.table.with_pace(state.pace), state.profile
    has_moved = not is_laid and table.requests > ready.table.requests
    if has_moved:
        profile = profile.having_played(table.saved, state.date)
    if has_moved or is_laid:
        profile = profile.showing(state.slot)
    return replace(state, table=table, profile=profile.saving(state.slot, table.saved))


def _awaited(state: State) -> object:
    table = state.table
    position = (table.number, table.requests, table.beat, table.phase, table.waits_for)
    return position, state.due, state.question
