"""The one way through: a state and a message give the next state and its effects."""

from dataclasses import replace
from typing import assert_never

from gofish.app import handlers, persistence
from gofish.app.effects import Effect
from gofish.app.features.decks.photos import photo_effects
from gofish.app.features.embed.host import host_effects
from gofish.app.features.workshop.effects import workshop_effects
from gofish.app.games import handlers as games
from gofish.app.games.address_bar import address_effects
from gofish.app.messages import Envelope, Message
from gofish.app.notices import Notice
from gofish.app.questions import ImportBackup, ResetStatistics
from gofish.app.start import start
from gofish.app.state import State, Transition
from gofish.app.storage import keys
from gofish.app.storage.migrations import without_list
from gofish.app.table import handlers as play
from gofish.app.table.cues import cues, just_ended
from gofish.engine.errors import GoFishError
from gofish.engine.shuffle import Random
from gofish.text.languages import Languages

# These answer one particular screen, and mean nothing once the table has moved on.
_ANSWERS = frozenset(
    {
        "timer",
        "ask",
        "pick",
        "give",
        "go_fish",
        "draw",
        "step",
        "uncover",
        "confirm",
        "proposed",
        "faulted",
    }
)


def update(
    before: State | None, envelope: Envelope, refusals: int, languages: Languages
) -> Transition:
    """`refusals` is how many of this message's transactions storage has had no room for."""
    message = envelope["message"]
    if message["type"] == "start":
        opened = start(message, envelope, languages)
        state, effects = _conclude(None, opened, Transition(opened), message, refusals)
        if state.saved.game.seed == message["opening"]:  # Those cards are in the hand already.
            effects = [each for each in effects if each["type"] != "fly"]
        return Transition(state, effects)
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
    if ready.store.holds(keys.DECKS, ready.profile.shelf):
        ready = replace(ready, profile=without_list(ready.profile))
    if _is_stale(envelope, before, ready):
        message = {"type": "sync"}
    with ready.in_its_language():
        handled = _route(ready, message)
    if isinstance(handled, State):
        handled = Transition(handled)
    return _conclude(before, ready, handled, message, refusals)


def _route(state: State, message: Message) -> State | Transition:
    match message["type"]:
        case "sync" | "start" | "refused":
            return state

        case "timer":
            return play.timer(state)
        case "ask":
            return play.ask(state, message["rank"])
        case "aim":
            return play.aim(state, message["target"])
        case "pick":
            return play.pick(state, message["rank"])
        case "step":
            return play.step(state)
        case "hurry":
            return play.hurry(state)
        case "draw":
            return play.draw(state)
        case "give":
            return play.answer(state, message["rank"])
        case "go_fish":
            return play.answer(state, None)
        case "uncover":
            return play.uncover(state)
        case "hint":
            return handlers.hints.show(state)
        case "expert":
            return handlers.hints.toggle_expert(state)
        case "say_last":
            return play.say_last(state)
        case "say_state":
            return play.say_state(state)
        case "pause":
            return replace(state, table=state.table.pause())
        case "resume":
            return play.resume(state)

        case "new":
            return games.new_deal(state)
        case "restart":
            return games.restart(state)
        case "daily":
            return handlers.daily.play_today(state)
        case "play_level":
            return handlers.choices.play_level(state, message["level"])
        case "children":
            return handlers.children.enter(state)
        case "usual":
            return games.usual(state)
        case "go":
            return games.go(state, message["origin"])
        case "choose":
            return handlers.choices.choose(state, message["key"], message["value"])
        case "choose_for_handout":
            name, key, value = message["handout"], message["key"], message["value"]
            return handlers.choices.choose_for_handout(state, name, key, value)

        case "new_deck":
            return handlers.decks.new(state)
        case "linked_deck":
            return handlers.decks.from_linked_words(state)
        case "deck_file":
            return handlers.decks.open_file(state, message["size"], message["base64"])
        case "open_deck" | "copy_deck" | "delete_deck" | "play_deck" | "print_deck" | "share_deck":
            return handlers.decks.about(state, message["type"], message["deck"])
        case "export_deck":
            return handlers.decks.export(state)
        case "paste" | "paste_more":
            return handlers.editing.paste(state, message["text"], message["type"] == "paste_more")
        case "write" | "picture" | "photo" | "choose_face" | "delete_row":
            return handlers.editing.change_face(state, message)
        case "photo_refused":
            return state.reporting(Notice("photo", (message["reason"], str(message["limit"]))))
        case "choose_for_deck":
            return handlers.editing.choose(state, message["key"], message["value"])
        case "add_pictures":
            return handlers.editing.add_pictures(state)
        case "pair_with_pictures":
            return handlers.editing.pair_with_pictures(state)
        case "add_column":
            return handlers.editing.add_column(state)
        case "drop_column":
            return handlers.editing.drop_column(state)
        case "swap_columns":
            return handlers.editing.swap_columns(state)
        case "usual_sentences":
            return handlers.editing.use_usual_sentences(state)
        case "undo":
            return handlers.editing.undo(state)

        case "open":
            state = handlers.children.open_sheet(state, message["sheet"])
            return handlers.decks.show_shelf(state) if state.sheet == "decks" else state
        case "unlock":
            return handlers.children.unlock(state, message["text"])
        case "close":
            return state.showing(None)
        case "confirm":
            from gofish.app.answers import confirm

            return confirm(state)
        case "cancel":
            return replace(state, question=None)
        case "dismiss":
            return state.without_notices(message["notice"])
        case "outdated":
            return state.noting(Notice("new_release"))

        case "review":
            return handlers.review.review_table(state)
        case "recall":
            return handlers.review.recall(state, message["game"])
        case "record":
            return handlers.review.open_file(state, message["size"], message["base64"])
        case "study":
            return handlers.review.open_record(state, message["record"], message["at_end"])
        case "seek":
            step = message["step"]
            return handlers.review.change(state, lambda review: review.seek(step))
        case "autoplay":
            return handlers.review.change(
                state, lambda review: review.play_or_stop(state.table.now)
            )
        case "fairness":
            return handlers.review.change(state, lambda review: review.check_fairness())
        case "export":
            return handlers.review.export(state)
        case "practise":
            return handlers.review.practise(state)

        case "lesson":
            return handlers.lessons.turn_to(state, message["number"])
        case "attempt":
            return handlers.lessons.attempt(state, message["rank"])
        case "play_lesson":
            return handlers.lessons.play_on(state)

        case "reset":
            return replace(state, question=ResetStatistics())
        case "backup":
            return handlers.backup.export(state)
        case "restore":
            return handlers.backup.offer_import(state, message["size"], message["base64"])
        case "download":
            return handlers.backup.download_copy(state, message["key"])
        case "discard":
            return handlers.backup.offer_to_delete(state, message["key"])

        case "code" | "unsent_code":
            return handlers.workshop.keep_code(state, message["text"], message["name"])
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
    before: State | None, ready: State, handled: Transition, message: Message, refusals: int
) -> Transition:
    """What follows from any message. `ready` is the state that its handler was given."""
    importing = message["type"] == "confirm" and isinstance(ready.question, ImportBackup)
    state = _settle(before or ready, ready, handled.state)
    saving = persistence.save(state, refusals, state.backup() if importing else None)
    if saving is None:
        declined = replace(ready, question=None).reporting(Notice("no_room_to_import"))
        return _conclude(before, declined, Transition(declined), {"type": "sync"}, refusals)
    state = saving.state
    if before and _awaited(before) != _awaited(state):
        state = replace(state, revision=before.revision + 1)
    with state.in_its_language():
        shown = cues(before, state, handled.effects)
    kept = [*saving.effects, *persistence.unsaved_texts(before, state)]
    return Transition(state, [*kept, *shown, *_effects_off_the_table(before, state, message)])


def _effects_off_the_table(before: State | None, state: State, message: Message) -> list[Effect]:
    effects: list[Effect] = []
    if state.due is not None:
        effects.append({"type": "timer", "delay": max(0, state.due - state.table.now)})
    effects += address_effects(before, state, message)
    effects += host_effects(before, state)
    effects += photo_effects(before, state, message)
    if just_ended(before, state) or _has_more_decks(before, state):
        effects.append({"type": "persist"})
    return effects + workshop_effects(before, state, message)


def _has_more_decks(before: State | None, state: State) -> bool:
    return bool(before and len(state.profile.shelf.entries) > len(before.profile.shelf.entries))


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
