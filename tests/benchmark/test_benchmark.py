"""Each part of the benchmark must still measure something. How quick it is does not matter here."""

import re

import pytest

from game.city.clock import TURNS_A_DAY
from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.engine.commands import Setup
from game.frost import components as frost
from game.sunset import components as sunset
from tools.benchmark import large_mods
from tools.benchmark.bench import Bench
from tools.benchmark.findings import compared
from tools.benchmark.parts import PARTS
from tools.benchmark.scaling import TurnEnder

SMALL_WINDOW = (640, 384)


@pytest.mark.benchmark_part
@pytest.mark.parametrize("part", PARTS)
def test_a_part_gives_rows_with_figures(part, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_DRIVER", "dummy")
    small = Bench(
        tmp_path,
        ("frost",),
        repeats=1,
        days=2,
        games=1,
        bot="reckless",
        idle_seconds=0.2,
        window_size=SMALL_WINDOW,
    )
    rows = [finding.row() for finding in PARTS[part](small)]
    assert rows
    assert all(
        re.fullmatch(r"\| [^|]+ \| \d[^|]* \| [^|]* \| (at [^|]+ \| (yes|\*\*no\*\*)| \| ) \|", it)
        for it in rows
    )


@pytest.mark.parametrize("part", [pytest.param("keys", marks=pytest.mark.benchmark_part), "run"])
def test_the_parts_with_code_for_each_campaign_play_after_sunset_too(part, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_DRIVER", "dummy")
    rows = list(PARTS[part](Bench(tmp_path, ("sunset",), repeats=1, days=2, window_size=SMALL_WINDOW)))
    assert rows and all(row.what.endswith("sunset") for row in rows)


@pytest.mark.parametrize(("campaign", "enemy"), [("sunset", sunset.Pack), ("frost", frost.Enemy)])
def test_the_large_city_has_ten_times_the_lots_and_the_enemies(campaign, enemy, tmp_path):
    libraries = load([large_mods.large_city(tmp_path, campaign)]), load()
    large, usual = (CAMPAIGNS[campaign].start(each, Setup(campaign, "1")).game for each in libraries)
    assert len(large.town.layout.lots()) >= 10 * len(usual.town.layout.lots())
    assert len(large.world.query(enemy)) >= 10 * len(usual.world.query(enemy))


def test_a_miss_is_marked_and_a_figure_with_no_target_is_not():
    assert (
        compared("Start", 1, 0.5, "s", 2).row()
        == "| Start | 1.00 s, 2.00 times | 0.50 s | at most 2 times | yes |"
    )
    assert compared("Start", 1, 0.4, "s", 2).row().endswith("| at most 2 times | **no** |")
    assert compared("Start", 1, 0.4, "s").row() == "| Start | 1.00 s, 2.50 times | 0.40 s |  |  |"


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_the_endless_run_outlasts_the_campaigns_last_day(campaign, tmp_path):
    run = CAMPAIGNS[campaign].start(load([large_mods.endless_run(tmp_path, campaign)]), Setup(campaign, "1"))
    while not run.outcome and run.game.turn < 35 * TURNS_A_DAY:
        run.do(TurnEnder(run).choose())
    assert not run.outcome
