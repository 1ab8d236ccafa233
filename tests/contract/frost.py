"""Describes The Long Frost to the contract suite."""

from collections import Counter
from functools import partial

from game.bots.registry import BOTS
from game.city.clock import TURNS_A_DAY
from game.engine.commands import Setup
from game.engine.journal import Journal
from game.engine.run import PlayerApi, Run
from game.engine.streams import Streams
from game.engine.world import Position
from game.frost.actions.reroll import DiceRerolled
from game.frost.campaign import Frost
from game.frost.components import Ally, Enemy, InParty, Inventory, Reserves, Stall, Visited
from game.frost.content.stats import RESERVES
from game.frost.events import DiceRolled
from game.frost.rules import allies
from game.frost.rules.enemies import spawn
from game.frost.rules.inventory import gain_goods
from game.frost.rules.searches import searches_left
from game.frost.rules.statuses import current_statuses, sick_skills
from tests.contract.contract import Contract
from tests.contract.counting import chance_of_sum
from tests.frost.scenario import shipped


def new_run(seed, difficulty="normal", *, rolled=False):
    return Run.start(Frost, Setup("frost", seed, difficulty, rolled), shipped())


def well_supplied_run(seed, *, day, site, hunted):
    """Starts a game with every item, ally and ability, and reserves that will last."""
    game = new_run(seed, rolled=True).game
    content = game.content
    game.clock.turn = (day - 1) * TURNS_A_DAY
    game.world.move(game.you, game.town.sites[site])
    game.world.add(game.sector_entity(game.lot), Visited())
    game.reserves.now, game.reserves.most = dict.fromkeys(RESERVES, 8), dict.fromkeys(RESERVES, 9)
    game.survivor.abilities = list(content.abilities)[::2]
    gain_goods(game, dict.fromkeys(content.resources, 20), "found")
    gain_goods(game, {name: 1 for name, item in content.items.items() if not (hunted and item.worn)}, "found")
    for name in list(content.allies)[:5]:
        allies.join(game, name)
    for kind in content.enemies if hunted else ():
        spawn(game, kind, game.lot)
    game.run_agenda()
    game.log.clear()
    return Run(game, Journal())


def after_careful_play(seed, *, days):
    run = Run.start(Frost, Setup("frost", seed, "easy"), shipped(), recorded=False)
    bot = BOTS["frost"]["careful"](PlayerApi(run), seed)
    while not run.outcome and run.game.clock.day <= days:
        run.do(bot.choose())
    return Run(run.game, Journal())


def check_bounds(game):
    game.validate()
    statuses, items = set(current_statuses(game)), game.content.items
    assert sum(count for good, count in game.goods.items() if good in items and items[good].heavy) <= 1
    assert "inspired" not in statuses or not {"exhausted", "depressed"} & statuses
    assert not set(sick_skills(game)) & set(game.skills.trained)
    assert game.outcome or (game.reserves.now["health"] and game.reserves.now["sanity"])
    assert all(reserves.now["health"] for *_, reserves in game.world.query(Ally, InParty, Reserves))
    assert all(searches_left(game, lot) >= 0 for lot in game.sectors)
    assert len(set(game.story.played)) == len(game.story.played)


def randomise_hidden(game, stream):
    view = game.view()
    unseen = [lot for lot, sector in view.sectors.items() if not sector.in_sight]
    for entity, _ in game.world.query(Enemy):
        if entity not in view.foes:
            game.world.delete(entity)
    for kind in game.content.enemies:
        spawn(game, kind, stream.pick(unseen))
    for stranger in allies.unknown_strangers(game):
        game.world.move(stranger, stream.pick(unseen))
    for _, position, _, stock in game.world.query(Position, Stall, Inventory):
        if not view.sectors[position.lot].visited:
            stock.goods = {"food": 1}
    horizon, town = view.forecast[-1].day, game.town
    town.blizzards = [day for day in town.blizzards if day <= horizon] + [horizon + 1]
    town.colder_on = [day if day <= horizon else day + 1 for day in town.colder_on]
    game.story.sequels = []
    game.streams = Streams("another", {name: stream.below(999) for name in game.streams.drawn()})


def exact_chance(roll):
    return chance_of_sum([[face >= roll.on for face in range(1, 7)]] * roll.dice, roll.need)


def rolls_in(events):
    for event in events:
        if isinstance(event, DiceRolled):
            pool = event.test.pool
        elif isinstance(event, DiceRerolled):
            pool = event.roll
        else:
            continue
        faces = event.faces if isinstance(event, DiceRolled) else [event.faces[it] for it in event.dice]
        yield pool, sum(face >= pool.on for face in faces) >= pool.need


def hidden_finds(game):
    """Returns the searches not yet made, since each draws its finds from a stream of its own."""
    searches = len(game.rules.exploring.finds)
    return {
        lot: Counter((it.kind, n) for n in range(it.searches_made, searches))
        for lot, it in game.sectors.items()
    }


CONTRACT = Contract(
    game=Frost,
    content=shipped,
    starts={
        "fresh": new_run,
        "rich": partial(well_supplied_run, day=6, site="market", hunted=False),
        "hunted": partial(well_supplied_run, day=15, site="depot", hunted=True),
        "careful": partial(after_careful_play, days=5),
    },
    check_bounds=check_bounds,
    randomise_hidden=randomise_hidden,
    exact_chance=exact_chance,
    rolls_in=rolls_in,
    hidden_finds=hidden_finds,
)
