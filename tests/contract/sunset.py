"""This describes After Sunset to the contract suite."""

from collections import Counter
from functools import partial
from itertools import cycle

from game.bots.registry import BOTS
from game.city.clock import TURNS_A_DAY
from game.engine.commands import Setup
from game.engine.journal import Journal
from game.engine.run import PlayerApi, Run
from game.engine.streams import Stream, Streams
from game.engine.world import Position
from game.sunset.actions.choose import SceneFightOverStep
from game.sunset.campaign import Sunset
from game.sunset.components import Attack, Attacking, Car, Enemy, Fate, Find, Held, Pack, Skills, Waiting
from game.sunset.content.stats import RESOURCES, SKILLS
from game.sunset.events import Checked, Fought
from game.sunset.rolls import Check, Contest
from game.sunset.rules.ambush import Activity, ambush_chance, ambushers
from game.sunset.rules.enemies import enemies_on, packs_on
from game.sunset.rules.knowledge import is_counted, known_danger, scout_lots
from game.sunset.rules.packs import add_pack, kill_enemies, merge_packs
from game.sunset.rules.recruits import join_group
from game.sunset.rules.searches import hiding_place_known, uncover_finds
from game.sunset.rules.supplies import new_gear
from game.sunset.rules.turns import RunSystemsStep
from game.sunset.state import Moment
from tests.contract.contract import Contract
from tests.contract.counting import chance_of_sum
from tests.sunset.scenario import shipped

D10 = range(1, 11)


def new_run(seed, difficulty="normal", *, rolled=False):
    return Run.start(Sunset, Setup("sunset", seed, difficulty, rolled), shipped())


def well_supplied_run(seed, *, held, day, wounded):
    """Returns a run with many buildings and people, every perk, all the gear, and running cars."""
    game, stream = new_run(seed, rolled=True).game, Stream(seed, "rich")
    game.clock.turn = (day - 1) * TURNS_A_DAY
    game.group.army_day = day + 20
    lots = list(game.footways.distances(game.town.layout.home))
    radio = next(lot for lot in lots if game.kind_at(lot).radio)
    for lot in sorted({*lots[:held], radio} - game.held.keys()):
        game.world.add(game.building_entity(lot), Held(stream.between(1, 30)))
        game.buildings[lot].locked, game.buildings[lot].ever_held = False, True
        kill_enemies(game, list(packs_on(game, lot)), lot)
        uncover_finds(game, lot, 100, "capture")
    for entity, _ in game.world.query(Waiting)[:3]:
        join_group(game, entity, radio, "came")
    for resource in RESOURCES:
        game.group.stock.add(resource, 20)
    game.group.stock.gear += [new_gear(game, kind, found=False) for kind in game.content.gear]
    people, camps = list(game.survivors.values()), [lots[0], radio, lots[held], lots[held + 12]]
    for perk in game.content.perks:
        stream.pick(people).skills.perks.append(perk)
    kill_enemies(game, list(packs_on(game, camps[2])), camps[2], len(enemies_on(game, camps[2])) - 1)
    game.buildings[camps[2]].locked, game.buildings[camps[3]].locked = False, True
    game.group.radio = game.rules.machines.radio_work if wounded else None
    for each, lot in zip(people, cycle(camps)):
        game.world.move(each.id, lot)
        each.skills.points |= {"technician": 4, "medic": 4} if stream.percent(70) else {}
        each.skills.experience[stream.pick(SKILLS)] = 30
        if wounded:
            each.health, each.body.will = stream.between(1, 100), stream.between(0, 100)
            each.infection = stream.pick([0, 30, 80])
    for lot in camps:
        game.world.create(Position(lot), Car(2, running=stream.percent(50)))
    scout_lots(game, lots[: held + 8])
    game.schedule(RunSystemsStep(Moment.TURN_START))
    game.run_agenda()
    game.log.clear()
    return Run(game, Journal())


def after_careful_play(seed, *, days):
    run = Run.start(Sunset, Setup("sunset", seed, "easy"), shipped(), recorded=False)
    bot = BOTS["sunset"]["careful"](PlayerApi(run), seed)
    while not run.outcome and run.game.clock.day <= days:
        run.do(bot.choose())
    return Run(run.game, Journal())


def stores_of(game):
    turned = [it.remains for _, pack in game.world.query(Pack) for it in pack.members if it.remains]
    packs = [each.pack for each in (*game.survivors.values(), *turned)]
    return [game.group.stock, *packs, *(building.pile for building in game.buildings.values())]


def check_bounds(game):
    game.validate()
    people = game.survivors.values()
    stores = stores_of(game)
    gear = [piece for store in stores for piece in store.gear]
    gear += [gun for held in game.held.values() for gun in held.guns]
    assert all(amount > 0 for store in stores for amount in store.resources.values())
    assert len({piece.id for piece in gear}) == len(gear)
    assert all(0 <= piece.durability <= game.content.gear[piece.kind].durability for piece in gear)
    for each in people:
        assert 0 < each.health <= 100 and 0 <= each.infection < 100 and 0 <= each.body.will <= 100
        assert each.member.ap >= 0 and (each.able or not each.member.ap)
        assert each.able == (each.health > game.rules.health.dying)
        assert not game.world.find(each.id, Fate)
        if not game.outcome:  # Packs are put in order whenever the player is about to have a say.
            assert each.room >= 0 and all(each.pack.count(it) <= each.cap(it) for it in RESOURCES)
    assert game.group.leader is None or game.group.leader in game.survivors
    assert all(0 <= building.searched <= 100 for building in game.buildings.values())
    assert all(held.barricade > 0 for held in game.held.values())
    in_a_scene = {it.pack for it in game.agenda if isinstance(it, SceneFightOverStep)}
    assert all(packs_on(game, lot).keys() <= in_a_scene for lot in game.held)
    assert game.town.noise.min() >= 0 and game.town.noise.max() <= 100
    assert all(pack.members for _, pack in game.world.query(Pack))
    assert all(game.world.has(it.attack, Attack) for _, it in game.world.query(Attacking))
    assert all(is_counted(game, game.world.lot_of(pack)) for pack, _ in game.world.query(Attacking))
    assert len(set(game.story.played)) == len(game.story.played)


def rough_ranges(game, lot):
    """Returns all that an uncounted lot gives away: ranges of danger, of an ambush and of its fights."""
    packs = tuple(packs_on(game, lot).values())
    return (
        known_danger(game, lot),
        [ambush_chance(game, lot, (), activity) for activity in Activity],
        [ambushers(game, enemies_on(game, lot), activity) for activity in Activity if packs],
        packs[0].kinds if packs and game.people_on(lot) else None,
    )


def change_hidden_enemies(game, lot, stream):
    """Adds an enemy to a lot if that leaves its rough ranges as they were, and regroups the rest."""
    before, packs = rough_ranges(game, lot), list(packs_on(game, lot))
    extra = add_pack(game, lot, [Enemy(stream.pick(["walker", "crawler"]))])
    if rough_ranges(game, lot) != before:
        game.world.delete(extra)
    if len(packs) > 1 and not game.people_on(lot):
        merge_packs(game, *packs[:2])


def randomise_hidden(game, stream):
    unseen = [lot for lot in game.buildings if not is_counted(game, lot)]
    for lot in unseen:
        change_hidden_enemies(game, lot, stream)
    for lot, building in game.buildings.items():
        building.finds = [Find(100, resource=stream.pick(RESOURCES))] * stream.below(3)
        if hiding_place_known(game, building) or building.searched < game.rules.searching.hint_at:
            building.valuable = stream.pick(list(game.content.gear))
        if lot in unseen and not game.intel[lot].visited and game.intel[lot].scouted is None:
            building.locked = not building.locked
            game.world.create(Position(lot), Car(1))
    for entity, waiting in game.world.query(Waiting):
        waiting.depth = stream.between(1, 100)
        if not waiting.known:
            game.world.move(entity, stream.pick(unseen))
        game.world.get(entity, Skills).points = dict.fromkeys(SKILLS, 1)
    for _, car in game.world.query(Car):
        car.fuel = stream.below(9)
    game.story.sequels = []
    game.streams = Streams(game.setup.seed, {name: stream.below(999) for name in game.streams.drawn()})


def exact_chance(roll):
    if isinstance(roll, Check):
        return sum(face + roll.bonus >= roll.difficulty for face in D10) / 10
    ours = [[face + bonus for face in D10] for bonus in roll.us]
    return chance_of_sum(ours + [[-face - bonus for face in D10] for bonus in roll.them], 0)


def rolls_in(events):
    for event in events:
        if isinstance(event, Checked) and event.purpose != "stealth":
            yield (
                Check(event.die.bonus, event.difficulty),
                event.die.face + event.die.bonus >= event.difficulty,
            )
        elif isinstance(event, Fought):
            roll = Contest(tuple(each.bonus for each in event.line), event.enemy_bonuses)
            yield roll, sum(event.faces) + sum(roll.us) >= sum(event.enemy_faces) + sum(roll.them)


def hidden_finds(game):
    return {lot: Counter([*it.finds, *filter(None, [it.valuable])]) for lot, it in game.buildings.items()}


CONTRACT = Contract(
    game=Sunset,
    content=shipped,
    starts={
        "fresh": new_run,
        "rich": partial(well_supplied_run, held=10, day=7, wounded=False),
        "besieged": partial(well_supplied_run, held=21, day=29, wounded=True),
        "careful": partial(after_careful_play, days=6),
    },
    check_bounds=check_bounds,
    randomise_hidden=randomise_hidden,
    exact_chance=exact_chance,
    rolls_in=rolls_in,
    hidden_finds=hidden_finds,
)
