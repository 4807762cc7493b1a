"""A tournament's referee in the workshop. No entrant's code runs in its interpreter."""

import json
from base64 import b64decode, b64encode

from gofish.arena.entrants import Entrant, told_apart
from gofish.arena.guests import ENDED, LONGEST_ANSWER, TIME_LIMIT, Steps, no_answer
from gofish.arena.match import MatchTerms, guests_of
from gofish.arena.orders import Answer, ClassList
from gofish.arena.results import Results
from gofish.arena.results_page import results_page
from gofish.arena.spreadsheet import spreadsheet
from gofish.arena.tournament import GROUP, Job, Played, Tournament, every_pairing, play_job
from gofish.engine.documents import write_json

GAMES_A_JOB = 40


class Referee:
    """Several jobs may be under way, each at a numbered table and with guests of its own."""

    no_answer = staticmethod(no_answer)
    ended = ENDED
    time_limit = TIME_LIMIT
    longest_answer = LONGEST_ANSWER
    most_kept = GROUP + 4
    """How many guests may wait between their jobs. Each holds a whole Python."""

    def __init__(self, text: str) -> None:
        order: ClassList = json.loads(text)
        files = [Entrant.of_file(name, b64decode(data), name) for name, data in order["files"]]
        entrants = told_apart([*files, *map(Entrant.named, order["rivals"])])
        terms = MatchTerms(order["rules"], order["players"])
        pairs = every_pairing(entrants, terms.players)
        self._tournament = Tournament(pairs, terms, order["deals"], GAMES_A_JOB // terms.players)
        self._tables: dict[int, tuple[Job, Steps[Played]]] = {}

    def progress(self) -> float:
        return self._tournament.progress

    def begin(self, table: int) -> bool:
        """Says whether there is a job whose guests are both free."""
        busy = [each for job, _ in self._tables.values() for each in guests_of(job.pair)]
        if job := self._tournament.next_job(busy):
            self._tables[table] = job, play_job(job)
        return table in self._tables

    def step(self, table: int, answer: str = "") -> str:
        """The next call, as lines: the guest, its time limits and the message. Empty at the end."""
        job, steps = self._tables[table]
        try:
            call = steps.send(answer) if answer else next(steps)
        except StopIteration as end:
            self._tournament.note(job, end.value)
            del self._tables[table]
            return ""
        return f"{call.bot}\n{call.time_limits}\n{b64encode(call.message).decode()}"

    def results(self) -> str:
        results = Results.of(self._tournament)
        page, rows = results_page(results), spreadsheet(results).decode()
        headline = f"{results.headline} {results.trouble}".strip()
        return write_json(Answer(report={"headline": headline, "html": page, "csv": rows}))
