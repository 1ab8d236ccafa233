"""The mods that ship."""

from functools import cache

import pytest

from game.bots.registry import BOTS
from game.bots.simulator import play_out
from game.city.cheats import Cheat
from game.cli.campaigns import CAMPAIGNS
from game.cli.sections import SECTIONS
from game.content.loader import load
from game.content.model import translatable_texts
from game.engine.commands import Refusal, Setup
from game.engine.run import PlayerApi
from game.paths import EXAMPLE_MODS
from game.sunset.actions.choose import Choose
from game.ui.art import ArtContent
from game.ui.art.drawing import Renderer

NAMES = sorted(path.name for path in EXAMPLE_MODS.iterdir())


@cache
def library(*names):
    return load([EXAMPLE_MODS / name for name in names], sections=SECTIONS)


def started(name, seed="1"):
    return CAMPAIGNS["sunset"].start(library(name), Setup("sunset", seed, developer=True))


def test_they_load_together_and_a_bot_plays_them_out():
    together = library(*(name for name in NAMES if name != "gannet_light"))  # It renames the campaign too.
    run = CAMPAIGNS["sunset"].start(together, Setup("sunset", "1"))
    assert together.conflicts == []
    assert play_out(run, BOTS["sunset"]["reckless"](PlayerApi(run), "1"))["outcome"]


@pytest.mark.parametrize("seed", "123")
def test_every_city_has_a_smithy_with_a_spear_and_a_picture_of_its_own(seed):
    [smithy] = [it for it in started("smithy", seed).game.buildings.values() if it.kind == "smithy"]
    assert "boar_spear" in [find.gear for find in smithy.finds]
    assert (
        Renderer(library("smithy").section("art", ArtContent), {}).find("building", "smithy", "small")
        == "building.smithy"
    )


@pytest.mark.parametrize(("first", "paid"), [("pay", True), ("owe", False)])
def test_the_ferry_chain_plays_through_and_remembers_the_fare(first, paid):
    run = started("last_ferry")
    run.do(Cheat("scene", "ferry_bell"))
    for choice, sequel in ((first, "ferry_cable"), ("mend", "ferry_passenger")):
        run.do(Choose(choice))
        assert run.game.story.sequels[-1].scene == sequel
        run.do(Cheat("scene", sequel))
    before = len(run.game.survivors)
    assert isinstance(run.do(Choose("return")), Refusal) != paid
    assert len(run.game.survivors) == before + paid


def test_gannet_light_is_all_in_russian_and_the_advice_wins_it():
    gannet = library("gannet_light")
    english = {text for _, text in translatable_texts(gannet.section("sunset", SECTIONS["sunset"]))}
    own = english - {
        text for _, text in translatable_texts(library("smithy").section("sunset", SECTIONS["sunset"]))
    }
    assert "All aboard" in own and own <= gannet.catalogue("ru").translations.keys()
    run = started("gannet_light")
    game, bot = run.game, BOTS["sunset"]["advised"](PlayerApi(run), "1")
    game.buildings[game.base].kind = "lighthouse"
    game.group.stock.add("oil", 20)
    run.do(bot.choose())
    assert repr(run.view().goals) == "{'aboard': (1, 0)}"
    run.do(Cheat("scene", "ship_answers"))
    run.do(Choose("flash"))
    run.do(bot.choose())
    assert run.outcome == "aboard"


def test_the_ferry_is_all_in_russian():
    scenes = started("last_ferry").game.content.scenes
    english = {
        text for name in scenes if name.startswith("ferry_") for _, text in translatable_texts(scenes[name])
    }
    assert english
    assert english <= library("last_ferry").catalogue("ru").translations.keys()


def test_the_island_is_another_city_start_and_goal():
    game = started("the_island").game
    assert (len(game.buildings), game.town.layout.river) == (30, None)
    assert {each.district for each in game.buildings.values()} == {"oldtown", "industrial"}
    assert game.buildings[game.town.layout.home].kind == "church"
    assert (len(game.survivors), game.rules.goal.buildings) == (3, 12)


def test_simulate_sets_a_mod_beside_the_game(cli):
    arguments = ("simulate", "--bot", "random", "--games", 1)
    modded = (*arguments, "--mod", EXAMPLE_MODS / "the_island")
    before, after = cli(*arguments).out, cli(*modded).out
    assert before != after
    assert cli(*modded, "--compare").out == f"Without the mods\n{before}\nWith them\n{after}"
