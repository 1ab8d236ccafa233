"""What seeds and commands lead to is pinned in tests/replays/. `python -m tools.replays` refreshes it."""

import shutil

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.content.loader import load
from game.engine.commands import Setup
from game.sunset.components import Person, Skills, Waiting
from tests.speedrun.helpers import bot_run, short_replay
from tests.storage.runs import mod
from tools import replays
from tools.headless.driver import library
from tools.headless.files import document, written
from tools.mass_verify import Batch, batches, check


def test_the_stored_replays_and_seeds_hold(campaign):
    assert replays.stored_version(replays.FOLDER, campaign) == CAMPAIGNS[campaign].game.rules_version
    found = next(replays.differences(replays.FOLDER, campaign, library()), None)
    assert not found, "The rules have changed: raise `rules_version`, and run `python -m tools.replays`."


def test_changed_rules_are_refreshed_only_under_a_new_version_or_before_a_release(tmp_path, monkeypatch):
    monkeypatch.setattr(replays, "WHOLE_GAMES", ())
    monkeypatch.setattr(replays, "SEEDS", ("1",))
    folder, game = tmp_path / "stored", CAMPAIGNS["sunset"].game
    monkeypatch.setitem(replays.RELEASED, "sunset", game.rules_version)
    changed = load([mod(tmp_path, "rich", "[sunset.rules.start.stock]\ntools = 99")])
    assert replays.refresh(folder, library(), ["sunset"], unreleased=False) == []
    before = [path.read_bytes() for path in replays.paths(folder, "sunset")]
    assert "starts otherwise" in replays.refresh(folder, changed, ["sunset"], unreleased=False)[0]
    assert [path.read_bytes() for path in replays.paths(folder, "sunset")] == before
    copy = shutil.copytree(folder, tmp_path / "copy")
    assert replays.refresh(copy, changed, ["sunset"], unreleased=True) == []
    monkeypatch.setattr(game, "rules_version", game.rules_version + 1)
    for content in (changed, library()):  # The new version is in no release, so it can change again.
        assert replays.refresh(folder, content, ["sunset"], unreleased=False) == []
        assert list(replays.differences(folder, "sunset", content)) == []


def test_a_bots_run_verifies_in_another_process_and_locale(campaign):
    [result] = check(Batch(campaign, "random", "normal", 1, 1))
    assert result.failure is None


def test_the_mass_check_plays_as_many_different_runs_as_it_is_told():
    runs = [(it.campaign, it.first_seed + n) for it in batches(501) for n in range(it.games)]
    assert len(runs) == len(set(runs)) == 501


@pytest.mark.parametrize(
    "edit", [lambda run: run["pace"].append([0, 0]), lambda run: run["commands"][9].update(gains=[1, 2, 3])]
)
def test_edited_splits_do_not_verify(tmp_path, cli, edit):
    run = document(short_replay("sunset"))
    assert cli("verify", written(tmp_path / "fair.gz", run)).status == 0
    edit(run)
    assert cli("verify", written(tmp_path / "edited.gz", run)).status == 1


def test_the_same_seed_has_the_same_city_and_survivors_by_any_route():
    unmade = CAMPAIGNS["sunset"].start(library(), Setup("sunset", "routes", "easy", rolled=False))
    waiting = [entity for entity, _ in unmade.game.world.query(Waiting)]

    def seen(game, waiting):
        people = [(game.world.get(it, Person), game.world.get(it, Skills)) for it in waiting]
        kinds = {lot: (building.kind, building.name) for lot, building in game.buildings.items()}
        return (
            game.town.layout,
            kinds,
            [(it.name, it.face, skills.points, skills.traits) for it, skills in people],
        )

    for bot in ("careful", "reckless"):
        game = bot_run("sunset", "routes", 80, bot).game
        unpromoted = [it for it in waiting if not game.world.get(it, Skills).promotions]
        assert unpromoted and seen(game, unpromoted) == seen(unmade.game, unpromoted)
