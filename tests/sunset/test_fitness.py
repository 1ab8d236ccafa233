"""The sums of a fight are kept from one state to the next, and must never go stale."""

import pytest

from game.bots.registry import BOTS
from game.engine.codec import restore
from game.engine.commands import Refusal, Setup
from game.engine.run import PlayerApi, Run
from game.sunset.actions.fight import Fight
from game.sunset.actions.walk import Walk
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.ai.take import Take
from game.sunset.campaign import Sunset
from game.sunset.preview import Size
from game.sunset.rules.experience import grant_perk
from game.sunset.rules.supplies import new_gear
from tests.sunset.table import Table, shipped


def afresh(run):
    game = run.game
    return Run(restore(Sunset, game.setup, game.content, run.state), None)


def shown(run, command):
    plan = run.plan(command)
    return (plan.reason, plan.facts) if isinstance(plan, Refusal) else plan


def arm(table, mara):
    mara.pack.gear.append(new_gear(table.game, "axe"))
    mara.changed()


def give_a_perk(table, mara):
    table.define("perks", "strong", skill="fighter", grants={"melee": 2})
    grant_perk(table.game, mara, "strong")


def stock_a_banner(table, mara):
    table.define("items", "banner", durability=1, slots=1, grants={"melee": 1})
    table.stock.gear.append(new_gear(table.game, "banner"))
    table.game.stock_changed()


def train(table, mara):
    mara.skills.points["fighter"] += 1
    mara.changed()


CHANGES = {
    "health": lambda table, mara: setattr(mara.body, "health", mara.body.health - 3),
    "infection": lambda table, mara: setattr(mara.body, "infection", 99),
    "will": lambda table, mara: setattr(mara.body, "will", 1),
    "hunger": lambda table, mara: setattr(mara.body, "hunger", 5),
    "week": lambda table, mara: setattr(table.game.clock, "turn", 60),
    "weapon": arm,
    "perk": give_a_perk,
    "stock": stock_a_banner,
    "level": train,
}


@pytest.mark.parametrize("change", CHANGES)
def test_whatever_changes_a_fight_changes_its_preview(change):
    table = Table(
        "[shelter] .",
        rules={"combat": {"hardening": [0, 1, 2]}, "health": {"wound": {"sides": 40, "times": 1}}},
    )
    mara = table.person(1, fighter=1, health=30)
    table.dead(1, "walker", "walker")
    fight = Fight((mara.id,), Size.STORM)
    before = table.run.plan(fight).fight
    CHANGES[change](table, mara)
    assert before != table.run.plan(fight).fight == afresh(table.run).plan(fight).fight


@pytest.mark.parametrize(
    ("part", "field", "figure"), [("member", "ap", 1), ("body", "health", 90), ("body", "infection", 5)]
)
def test_a_change_that_leaves_everyone_as_fit_keeps_the_sums(part, field, figure):
    table = Table("[shelter] .")
    mara = table.person(1, fighter=1)
    table.dead(1, "walker")
    before = table.run.plan(Fight((mara.id,), Size.STORM)).fight.line
    setattr(getattr(mara, part), field, figure)
    assert table.run.plan(Fight((mara.id,), Size.STORM)).fight.line is before


def test_the_chance_of_an_ambush_rises_in_the_evening_though_everyone_is_as_fit():
    table = Table("[shelter] .")
    walk = Walk((table.person(0).id,), 1)
    table.dead(1, "walker", "walker")
    by_day = table.run.plan(walk).ambush.high
    table.game.clock.turn = 2
    assert by_day < table.run.plan(walk).ambush.high == afresh(table.run).plan(walk).ambush.high


@pytest.mark.parametrize("bot", ["careful", "reckless"])
def test_a_game_in_play_previews_like_the_same_game_just_loaded(bot):
    run = Run.start(Sunset, Setup("sunset", "1"), shipped(), recorded=False)
    player = BOTS["sunset"][bot](PlayerApi(run), "1")
    while not run.outcome and run.game.clock.day <= 9:
        view, loaded = run.view(), afresh(run)
        takes = [Take(tuple(view.survivors), lot, 80) for lot in list(view.doorsteps)[-3:]]
        fights = [it for it in run.offers() if isinstance(it, Fight)]
        assert view.survivors == loaded.view().survivors
        for command in (*takes, *fights, ShoreUp(99)):
            assert shown(run, command) == shown(loaded, command)
        run.do(player.choose())
