"""Brings the same people and the same enemies to blows in each of the ways that a fight can come about."""

from game.sunset.actions.fight import Fight
from game.sunset.actions.post import Post
from game.sunset.actions.push import Push
from game.sunset.actions.search import Search
from game.sunset.events import Fought
from game.sunset.preview import Job
from game.sunset.rules.ambush_odds import worst_ambush
from tests.sunset.scenario import Scenario, ids, shipped

PLACES = ("by day", "in an ambush", "at a wall", "in a fallen building")


def random_fighter(stream):
    """Returns what `Scenario.person` takes for someone who is able, however hurt, hungry or afraid."""
    return {
        "fighter": stream.below(4),
        "traits": stream.shuffled(shipped().traits)[:2],
        "gear": stream.shuffled(["bat", "axe", "pistol", "shotgun", "bricks"])[: stream.below(3)],
        "health": stream.pick([100, 100, 30]),
        "will": stream.pick([80, 80, 45, 20]),
        "hunger": stream.pick([0, 0, 2]),
    }


def fought_at(place, fighters, enemies, *, ammo=0, turn=0, **how):
    """Returns the fight that took place, and the odds that were shown for it."""
    at_night = place in PLACES[2:]
    rules = {"ambush": {"share": 100}} | how.pop("rules", {})
    stock = {"ammo": ammo} if ammo else {}
    scenario = Scenario(rules=rules, stock=stock, barricade=1, turn=2 if at_night else turn, **how)
    who = ids(*(scenario.person(0 if at_night else 1, **each) for each in fighters))
    if at_night:
        pack = scenario.attack(0, *enemies)
        scenario.end_turn()
        command = Post(jobs=tuple(Job(each, "fight", pack) for each in who if place == "at a wall"))
        [wall] = scenario.plan(command).defences
        odds = wall.packs[0].fight or wall.overrun_fight
    elif place == "by day":
        odds = scenario.plan(command := Fight(who, scenario.add_enemies(1, *enemies))).fight
    else:
        scenario.add_enemies(1, *enemies), scenario.roll(1)
        scenario.dice.happens = True
        odds = worst_ambush(scenario.game, scenario.plan(command := Search(who))).fight
    events = scenario.do(command).events
    if not scenario.events_of(Fought):
        events = scenario.do(Push()).events
    return next(it for it in events if isinstance(it, Fought)), odds
