"""This tests categories, records, splits and the lead over a ghost."""

from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.engine.commands import Setup
from game.speedrun.categories import speedrun_setup
from game.speedrun.definitions import Course, course_of
from game.speedrun.ghost import Ghost
from game.speedrun.race import NewRecords, Race
from game.speedrun.splits import best_segments, splits_of
from game.storage.pace import GainTime, pace_of
from game.storage.records import Leaderboard, leaderboards
from game.storage.replay import Listing
from game.storage.seeds import daily_seed
from tests.speedrun.helpers import fake_summary
from tools.headless.driver import library

COURSE = Course(gains="{count}", splits=[1, 3], par="", goal="held")


def attempts(*runs):
    return [Listing(run, Path()) for run in runs]


def moves(*gains):
    return [SimpleNamespace(turn=turn, ms=turn * 10, gains=each) for turn, each in gains]


def test_after_sunset_splits_at_2_5_10_15_and_20_buildings():
    assert course_of(library(), "sunset").splits == [2, 5, 10, 15, 20]


def test_the_daily_seed_follows_the_utc_date():
    same = ("2027-03-01T23:59:59+00:00", "2027-03-02T08:00:00+09:00", "2027-02-28T19:00:00-05:00")
    assert {daily_seed(datetime.fromisoformat(each)) for each in same} == {"daily-2027-03-01"}


def test_a_seed_is_random_only_once_and_daily_only_today():
    first = speedrun_setup(Setup("sunset", "", practice=True), None)
    assert (first.category, first.practice) == ("random", False)
    assert speedrun_setup(first, first.seed).category == "set"
    assert speedrun_setup(first, f" {daily_seed().upper()} ").category == "daily"
    assert speedrun_setup(first, "daily-2001-01-01").category == "set"


@pytest.mark.parametrize(
    "other",
    [
        {"campaign": "frost"},
        {"difficulty": "hard"},
        {"category": "daily"},
        {"seed": "elm"},
        {"start": "loner"},
        {"city": "islands"},
        {"omen": "fog"},
        {"level": 1},
        {"rules_version": 2},
        {"fingerprint": "g"},
    ],
    ids=lambda other: next(iter(other)),
)
def test_any_difference_makes_a_class_of_its_own(other):
    assert len(leaderboards(attempts(fake_summary(), fake_summary(**other)))) == 2


def test_random_seeds_share_a_class_as_do_spellings_of_a_set_one():
    runs = (
        fake_summary(category="random"),
        fake_summary(category="random", seed="elm"),
        fake_summary(),
        fake_summary(seed=" OAK"),
    )
    assert [len(each.attempts) for each in leaderboards(attempts(*runs)).values()] == [2, 2]


@pytest.mark.parametrize(
    "mark", [{"practice": True}, {"developer": True}, {"altered": True}, {"category": None}]
)
def test_some_runs_set_no_record(mark):
    assert leaderboards(attempts(fake_summary(**mark))) == {}


def test_records_by_time_and_by_turns_are_of_wins_and_a_tie_leaves_them():
    quick, short = fake_summary(ms=50, turns=44), fake_summary(ms=90, turns=30)
    others = (
        fake_summary(ms=50, turns=30),
        fake_summary(outcome="lost", ms=1, turns=1),
        fake_summary(outcome=None, ms=1),
    )
    [leaderboard] = leaderboards(attempts(*others, short, quick)).values()
    assert (leaderboard.fastest("held").summary, leaderboard.shortest("held").summary) == (quick, short)


def test_a_continued_run_sets_a_record_by_turns_alone():
    race = Race(SimpleNamespace(path=Path()), COURSE, Leaderboard(attempts(fake_summary())), None)
    assert race.new_records(fake_summary(ms=1, turns=1, continued=True)) == NewRecords(False, True)
    assert race.new_records(fake_summary(ms=1)) == NewRecords(True, False)


def test_each_ending_has_records_of_its_own_and_a_run_races_the_goal():
    held, ship = fake_summary(ms=900), fake_summary(outcome="ship", ms=5, turns=3)
    race = Race(SimpleNamespace(path=Path()), COURSE, Leaderboard(attempts(held, ship)), None)
    assert race.leaderboard.endings == ["ship", "held"]
    assert race.new_records(fake_summary(ms=800)) == NewRecords(True, False)
    assert race.new_records(fake_summary(outcome="ship", ms=800, turns=30)) == NewRecords(False, False)
    assert race.splits(fake_summary(outcome=None))[-1].best.ms == 900
    assert race.splits(fake_summary(outcome="ship"))[-1].best.ms == 5


def test_a_continued_random_seed_counts_as_a_set_one():
    [record_class] = leaderboards(attempts(fake_summary(category="random", continued=True)))
    assert (record_class.category, record_class.seed) == ("set", "oak")


def test_of_dailies_that_are_not_marked_the_earliest_is_the_first_attempt():
    marked = fake_summary(category="daily", repeated=True)
    first, later = fake_summary(category="daily", outcome="lost"), fake_summary(category="daily")
    found = leaderboards(attempts(later, first, marked))
    dates = {key.first_attempt: [it.summary.date for it in board.attempts] for key, board in found.items()}
    assert dates == {True: [first.date], False: [marked.date, later.date]}


def test_a_split_is_the_first_time_that_a_count_is_reached():
    pace = pace_of(moves((0, (7,)), (2, (7, 8)), (3, (7,)), (5, (7, 9)), (6, (7, 9, 1, 2))))
    assert [gain.turn for gain in pace] == [0, 2, 6, 6]


def test_a_win_may_skip_a_split_and_a_loss_has_no_last_one():
    assert splits_of(COURSE, fake_summary([5], "rescued")) == [GainTime(0, 5000), None, GainTime(40, 100_000)]
    assert splits_of(COURSE, fake_summary([5], "lost")) == [GainTime(0, 5000), None, None]


def test_best_segments_come_from_any_attempt():
    runs = (
        fake_summary([10, 20, 40], ms=45_000),
        fake_summary([4, 30, 50], outcome=None),
        fake_summary([12], ms=13_000),
    )
    assert best_segments(COURSE, runs, "held") == [4000, 30_000, 5000]
    assert best_segments(COURSE, runs, "rescued") == [4000, 30_000, None]
    race = Race(None, COURSE, Leaderboard(attempts(*runs[:2])), None)
    first, second, win = race.splits(fake_summary([11, 12, 39], outcome=None))
    assert [(it.behind, it.is_best_segment) for it in (first, second, win)] == [
        (1000, False),
        (-1000, True),
        (None, False),
    ]


def test_the_ghost_shows_its_gains_turn_by_turn_with_the_lead_or_the_lag():
    ghost = Ghost.of(
        Setup("sunset", "oak"), "held", 9, moves((0, (7,)), (3, (7, 8)), (6, (7, 8, 9)), (7, (8, 9)))
    )
    assert [ghost.gains_by(turn) for turn in (2, 3, 6, 99)] == [(7,), (7, 8), (7, 8, 9), (8, 9)]
    home = GainTime(0, 0)
    assert [ghost.lag([home], turn) for turn in (0, 3, 5)] == [0, 0, 2]
    assert [ghost.lag([home, GainTime(1, 0)], turn) for turn in (1, 4, 8)] == [-2, -2, 2]
    assert ghost.lag([home] * 4, 5) is None
    assert ghost.lag([home] * 3, 8, won=True) == -1
    assert ghost.shares_city(Setup("sunset", "OAK ", "hard"))
    assert not ghost.shares_city(Setup("sunset", "elm"))
