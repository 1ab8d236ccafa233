"""Deeds, levels and the score are worked out from history entries alone."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli.campaigns import CAMPAIGNS
from game.content.errors.problems import InvalidContent
from game.content.loader import load
from game.content.model import Section
from game.content.validation import validate
from game.engine.commands import Revenant, Setup
from game.progress.career import Career
from game.progress.definitions import ProgressContent, progress_content
from game.progress.revenants import revenant_for
from game.progress.score import score_of
from game.storage.replay import read_summary

ROOT = Path(__file__).parents[2]
OLD = {name: read_summary(ROOT / f"tests/corpus/format-1/history/{name}-record.json") for name in CAMPAIGNS}


@pytest.fixture(scope="module")
def library():
    return load()


def run(outcome="lost", facts=(), **fields):
    facts = {"starts.plain": 1, **dict(facts)}
    return replace(OLD["sunset"], outcome=outcome, tally={}, pace=(), facts=facts, **fields)


def career(library, *runs, campaign="sunset"):
    return Career(progress_content(library, campaign), campaign, runs)


def test_at_first_only_the_plain_start_and_a_mods_own_are_open(library):
    keys = [f"{table}.{name}" for table in ("starts", "cities") for name in library.tables["sunset"][table]]
    is_open = career(library).is_open
    assert list(filter(is_open, [*keys, "starts.mine"])) == [
        "starts.plain",
        "cities.river_town",
        "starts.mine",
    ]


def test_a_lost_run_opens_a_start_and_only_a_win_opens_a_level(library):
    lost = career(library, run(facts={"lures": 8}, level=4))
    assert (lost.done(), lost.top_level) == (["starts.burglars"], 0)
    assert career(library, run("held", level=4), run("held")).top_level == 5


def test_a_deed_takes_the_best_run_or_the_total_or_the_different_ids(library):
    facts = {"lures": 5, "carried": 1, "factions.kin": 2}
    attempts = career(library, run(facts=facts), run(facts=facts | {"factions.union": 1})).attempts
    assert [attempts[key].have for key in ("starts.burglars", "starts.night_shift", "cities.harbour")] == [
        5,
        2,
        2,
    ]


@pytest.mark.parametrize(
    "fields", [{"developer": True}, {"practice": True}, {"outcome": None}, {"campaign": "frost"}]
)
def test_some_runs_count_for_nothing(library, fields):
    found = career(library, replace(run("held", {"lures": 99}), **fields))
    assert (found.runs, found.done(), found.top_level, found.met) == (0, [], 0, {})


def test_a_run_of_format_1_counts_as_far_as_it_recorded(library):
    found = career(library, OLD["sunset"])
    assert {"starts.precinct", "cities.highway", "achievements.ours", "achievements.not_one_door"} <= {
        *found.done()
    }
    assert "achievements.library_rules" not in found.done()  # It did not count its shots.
    assert "achievements.library_rules" in career(library, run("held")).done()
    assert score_of(found.content, OLD["sunset"]).total == 18 * 10 + 21 * 15 + 300


def test_a_backstory_that_was_played_in_format_1_stays_open(library):
    assert career(library, OLD["frost"], campaign="frost").is_open("backstories.gambler")
    by_flag = replace(OLD["frost"], facts={"endings.relit": 1})
    assert not career(library, by_flag, campaign="frost").is_open("backstories.gambler")


def test_the_score_weighs_the_level_and_the_difficulty(library):
    content, played = progress_content(library, "sunset"), run(facts={"days": 10})
    scores = [
        score_of(content, replace(played, **it)).total for it in ({}, {"level": 4}, {"difficulty": "easy"})
    ]
    assert scores == [100, 160, 60]


def test_a_turned_leader_comes_back_until_laid_to_rest():
    rita = Revenant("Rita", "female")
    history = [run(), run(turned=rita), run(turned=Revenant("Dev", "male"), developer=True)]
    assert {revenant_for(history, "sunset", str(seed)) for seed in range(20)} == {rita, None}
    history.insert(0, run(facts={"revenants": 1}, revenant=rita))
    assert {revenant_for(history, "sunset", str(seed)) for seed in range(20)} == {None}


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_the_shipped_deeds_name_what_exists_and_is_counted(library, campaign):
    content, tables = progress_content(library, campaign), library.tables[campaign]
    for table, names in (*content.unlocks.items(), *content.pictures.items()):
        assert names.keys() <= tables[table].keys()
    assert content.codex.keys() <= CAMPAIGNS[campaign].model.model_fields.keys()
    tally = CAMPAIGNS[campaign].start(library, Setup(campaign, "1"), recorded=False).game.summary()
    source = "".join((ROOT / f"game/{it}/facts.py").read_text() for it in (campaign, "progress"))
    assert set(content.figures) <= {*tally, *re.findall(r'"(\w+)"', source)}


def test_a_misspelt_fact_is_a_fault():
    tables = {"figures": ["days"], "achievements": {"a": {"name": "A", "about": "B", "count": "dyas"}}}
    with pytest.raises(InvalidContent) as error:
        validate(ProgressContent, tables, Section(tables))
    assert error.value.problems[0].key == ("achievements", "a", "count")
