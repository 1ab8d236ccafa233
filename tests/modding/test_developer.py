"""Cheats work in a developer's run alone, and such a run proves nothing."""

import pytest

from game.city.cheats import Cheat
from game.cli.campaigns import CAMPAIGNS
from game.cli.sections import SECTIONS
from game.engine.commands import CommonRefusalReason, Refusal, Setup
from game.engine.run import Run
from game.frost.components import Stranger
from game.sunset.actions.resign import Resign
from tests.modding.helpers import SPADE, start_run, top_screen_name, write_mod
from tests.modding.mutants import GAMES, shipped
from tools.headless.launch import SIZES

everywhere = pytest.mark.parametrize("campaign", GAMES)


def started(campaign, developer=True):
    content = shipped().section(campaign, SECTIONS[campaign])
    return Run.start(GAMES[campaign], Setup(campaign, "1", developer=developer), content)


@everywhere
def test_a_fair_run_refuses_cheats_and_no_run_offers_them(campaign):
    assert started(campaign, developer=False).do(Cheat("map")).reason is CommonRefusalReason.FAIR_RUN
    run = started(campaign)
    assert run.do(Cheat("item", "nonesuch")).reason is CommonRefusalReason.NOT_IN_THE_CONTENT
    assert not any(isinstance(command, Cheat) for command in run.game.offers())


@everywhere
def test_every_scene_can_be_started(campaign):
    run = started(campaign)
    for person in list(run.game.cheats().people())[:3]:
        run.do(Cheat("person", person))
    for scene in run.game.cheats().scenes:
        assert not isinstance(run.do(Cheat("scene", scene)), Refusal), scene
        assert run.game.decision.scene == scene
        run.game.agenda.clear()


@everywhere
def test_every_item_can_be_had(campaign):
    run = started(campaign)
    for item in run.game.cheats().items():
        assert item in repr(run.do(Cheat("item", item)).events)


def test_a_scene_is_refused_without_enough_people():
    run = started("frost")
    assert run.do(Cheat("scene", run.game.rules.pacing.madness)).reason is CommonRefusalReason.TOO_FEW_TO_PLAY


def test_the_map_is_revealed():
    sunset, frost = started("sunset"), started("frost")
    for run in (sunset, frost):
        run.do(Cheat("map"))
    assert all(intel.scouted is not None for intel in sunset.game.intel.values())
    assert all(sector.visited for sector in frost.view().sectors.values())
    assert len(frost.view().strangers) == len(frost.game.world.query(Stranger))


def test_the_panel_asks_first_and_then_the_run_counts_for_nothing(home, cli):
    player = start_run(home, write_mod(home, "Mine", SPADE))
    playthrough = player.launcher.playthrough
    player.press("f8", "n")
    assert not playthrough.run.game.setup.developer
    player.press("f8", "y", "tab", "enter")
    assert "spade" in repr(playthrough.run.journal.log[-3:])
    playthrough.do(Resign())
    assert player.launcher.store.history() == []
    result = cli("verify", playthrough.path)
    assert result.status == 1
    assert "developer's run" in result.out + result.err


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_the_panel_starts_the_scene_that_is_typed(home, campaign, size):
    player = start_run(home, campaign=campaign, developer=True)
    player.resize_cells(*size)
    scenes = player.launcher.playthrough.run.game.content.scenes
    name = max((name for name, scene in scenes.items() if len(scene.cast) == 1), key=len)
    player.press("f8")
    player.type(name)
    assert (top_screen_name(player), player.faults) == ("DeveloperPanel", [])
    player.press("enter")
    assert player.launcher.playthrough.run.game.decision.scene == name
    assert scenes[name].title in player.text
