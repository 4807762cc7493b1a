"""Rounds, the results of those that are finished, and the podium."""

import pytest

from gofish import GoFishError
from gofish.arena import wording
from gofish.arena.guests import carry_out
from gofish.arena.jobs import play_job
from gofish.arena.results import Results
from gofish.arena.saving import restore, save
from gofish.cli.standings import print_results, summary
from tests.helpers.arena import BY_CHANCE, in_this_process, play, scheduled, tournament, written

SHORT = {"rules": "pairs", "house": {"ranks": 6, "hand": 3}}
FLAKY = "def choose(view): return view.legal[99 * (len(view.events) == 12)]"
BAD = "def choose(view): 1 / 0"
BOTS = (written("a.py", BY_CHANCE), written("flaky.py", FLAKY), written("none.py", ""), "easy")


def test_each_round_has_every_pairing_on_the_same_deals():
    playing = scheduled("easy", "casual", "random", "memory", deals=100, hosts=2, **SHORT)
    assert playing.rounds >= 4
    for rounds in (1, 2):
        results = play(playing, rounds)
        assert {len(deals) for deals in playing.shares.values()} == {results.deals}
        assert (len(results.scores), len(results.played)) == (12, 4)
        assert wording.so_far(results).startswith(f"Standings after round {rounds} of")


def test_a_round_that_is_not_finished_counts_for_nothing():
    playing = scheduled("easy", "casual", "random", deals=60, **SHORT)
    finished = play(playing, 1)
    job = playing.next_job()
    playing.note(job, carry_out(play_job(job, {}), None))
    assert Results.of(playing) == finished
    assert playing.progress > finished.deals / 60


def test_no_round_begins_while_a_job_of_the_last_waits_for_its_bots():
    playing = scheduled("easy", "casual", "random", "memory", deals=100, **SHORT)
    jobs = list(iter(lambda: playing.next_job(busy={"easy"}), None))
    assert [job.deals.start for job in jobs] == [0] * 3


def test_jobs_may_come_back_in_any_order():
    playing = scheduled("easy", "casual", "random", deals=30, workers=3, **SHORT)
    for job in reversed(list(iter(playing.next_job, None))):
        playing.note(job, carry_out(play_job(job, {}), None))
    assert Results.of(playing) == tournament("easy", "casual", "random", deals=30, **SHORT)


@pytest.mark.parametrize("players", [2, 3])
def test_forfeits_do_not_depend_on_how_soon_a_withdrawal_is_known(players):
    bots = written("hog", "def choose(view): raise MemoryError"), written("bad", BAD), "easy"
    playing = scheduled(*bots, deals=30, workers=3, players=players, **SHORT)
    for job in list(iter(playing.next_job, None)):
        playing.note(job, carry_out(play_job(job, {}), in_this_process()))
    late = summary([], Results.of(playing))
    soon = summary([], tournament(*bots, deals=30, players=players, **SHORT))
    assert late["standings"] == soon["standings"]
    forfeits = {each["bot"]: each["forfeits"] for each in late["standings"]}
    against_each = {2: 60, 3: 180}[players]
    assert forfeits["hog"] == 2 * against_each
    assert 0 < forfeits["bad"] <= against_each


@pytest.mark.parametrize("deals_at_first", [12, 30])
def test_playing_on_gives_what_an_unbroken_tournament_gives(deals_at_first):
    stopped, going_on = (scheduled(*BOTS, deals=n, **SHORT) for n in (deals_at_first, 30))
    play(stopped, 2)
    restore(going_on, save(stopped))
    assert 0 < going_on.played < 30
    results = play(going_on)
    assert results == tournament(*BOTS, deals=30, **SHORT)
    assert wording.trouble(results) == "1 bot did not play. 1 bot lost games by errors."


@pytest.mark.parametrize(("old", "new"), [("}", ""), ("easy", "casual")])
def test_saved_rounds_that_do_not_fit_are_refused(old, new):
    saved = save(scheduled(*BOTS, deals=5))
    with pytest.raises(GoFishError, match="cannot be read"):
        restore(scheduled(*BOTS, deals=5), saved.replace(old, new))


def test_level_bots_are_still_ranked_by_score_and_the_lead_is_called_close():
    results = tournament(*(written(f"{name}.py", BY_CHANCE) for name in "abcde"), deals=9, **SHORT)
    percents = [each.score.percent for each in results.standings]
    assert percents == sorted(percents, reverse=True)
    assert results.podium == results.standings[:3]
    assert wording.headline(results) == f"{results.podium[0].name[0]} comes first."
    assert wording.lead(results).startswith("It is too close to call between")
    assert [wording.gap(results, each) for each in results.podium] == ["", "", ""]


def test_a_step_tells_of_the_gap_below_it_where_the_lead_does_not(capsys):
    first = "def choose(view): return view.legal[0]"
    by_chance = [written(f"{name * 20}.py", BY_CHANCE) for name in "ab"]
    results = tournament("memory", *by_chance, written("first.py", first), deals=150)
    assert wording.lead(results) == "Its lead is too big to be luck."
    assert [wording.gap(results, each) for each in results.podium] == [
        "",
        f"Too close to call against {results.podium[2].title}",
        "Clearly ahead of first",
    ]
    print_results(results)
    printed = capsys.readouterr().out
    lines_above = [printed.split(f"─ {rank} ─")[0].count("\n") for rank in (1, 2, 3)]
    assert [each - lines_above[0] for each in lines_above] == [0, 1, 2]


def test_identical_files_are_named_as_such():
    resaved = BY_CHANCE.replace("\n", " \r\n") + "\r\n"
    files = [("my_bot.py", BY_CHANCE), ("my_bot.py", resaved), ("own.py", f"#\n{BY_CHANCE}")]
    results = tournament(*(written(*each) for each in files), deals=1)
    assert wording.copies(results) == [
        "my_bot.py and my_bot.py #2 are identical, so only luck parts them."
    ]


def test_a_title_is_short_unless_another_would_be_the_same():
    names = ["Ann Lee_101_assignsubmission_file_/my_bot.py", "ben/Nemo.py", "random.py"]
    results = tournament(*(written(name, BY_CHANCE) for name in names), "random", deals=1, **SHORT)
    titles = sorted(each.title for each in results.standings)
    assert titles == ["Ann Lee", "ben/Nemo", "random", "random.py"]
