"""A tournament's referee in the workshop. No entrant's code runs in its interpreter."""

import json
from base64 import b64decode, b64encode
from functools import partial

from gofish.arena import wording
from gofish.arena.arena_game import MatchTerms
from gofish.arena.entrants import Entrant, told_apart
from gofish.arena.guests import ENDED, LONGEST_ANSWER, TIME_LIMIT, Guest, Steps, no_answer
from gofish.arena.jobs import Job, Played, collect_seldom, play_job
from gofish.arena.orders import Answer, ClassList, News, Report, StandingRow
from gofish.arena.results import Results
from gofish.arena.results_page import results_page
from gofish.arena.saving import restore, save
from gofish.arena.spreadsheet import spreadsheet
from gofish.arena.tournament import Tournament, every_pairing
from gofish.engine.documents import write_json
from gofish.text.catalogue import ENGLISH
from gofish.text.languages import Languages
from gofish.text.phrases import paragraph


class Referee:
    """Several jobs may be under way, each at a numbered table and with guests of its own."""

    no_answer = staticmethod(no_answer)
    ended = ENDED
    time_limit = TIME_LIMIT
    longest_answer = LONGEST_ANSWER

    def __init__(self, text: str, language: str = ENGLISH, translations: str | None = None) -> None:
        collect_seldom()
        order: ClassList = json.loads(text)
        files = [Entrant.of_file(name, b64decode(data), name) for name, data in order["files"]]
        entrants = told_apart([*files, *map(Entrant.named, order["rivals"])])
        terms = MatchTerms(order["rules"], order["players"])
        self._tournament = Tournament(every_pairing(entrants, terms.players), terms, order["deals"])
        self._tables: dict[int, tuple[Job, Steps[Played]]] = {}
        self._guests: dict[str, Guest] = {}
        self._plays, self._decimal_mark = order["plays"], order["decimal_mark"]
        self._speaking = partial(Languages(translations).speaking, language)
        if order["saved"]:
            with self._speaking():
                restore(self._tournament, order["saved"])
        self._reported = self._tournament.played

    def begin(self, table: int) -> bool:
        """Says whether there is a job whose guests are free."""
        busy = {name for job, _ in self._tables.values() for name in job.guests}
        if self._plays and (job := self._tournament.next_job(busy)):
            self._tables[table] = job, play_job(job, self._guests)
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

    def news(self, awaited: str = "") -> str:
        """With a report, if a round has ended since the last."""
        tournament = self._tournament
        if awaited and tournament.conduct[awaited].is_out:
            awaited = ""
        with self._speaking():
            status = paragraph(wording.playing(tournament), awaited and wording.awaited(awaited))
            news = News(progress=tournament.progress, status=status)
            if tournament.played > self._reported:
                self._reported, news["report"] = tournament.played, self._report()
        return write_json(news)

    def results(self) -> str:
        with self._speaking():
            return write_json(Answer(report=self._report()))

    def _report(self) -> Report:
        results = Results.of(self._tournament)
        rows = [
            StandingRow(
                name=each.name,
                title=each.title,
                rank=each.rank,
                percent=each.score.percent,
                score=wording.percent(each.score),
            )
            for each in results.standings
            if each.score and each.rank
        ]
        sentences = wording.so_far, wording.headline, wording.lead, wording.trouble
        return Report(
            saved=save(self._tournament),
            deals=results.deals,
            headline=paragraph(*(sentence(results) for sentence in sentences)),
            rows=rows,
            html=results_page(results),
            csv=spreadsheet(results, self._decimal_mark).decode(),
        )
