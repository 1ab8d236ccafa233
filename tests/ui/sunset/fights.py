"""Sets out fights for the stage, with loaded dice."""

from itertools import cycle, islice

from game.sunset.actions.fight import Fight
from game.sunset.actions.post import Post
from game.sunset.preview import Job
from tests.sunset.scenario import Scenario, ids
from tests.ui.sunset.city import in_scenario

GEAR = (["axe", "pistol"], ["bat"], ["machete", "fire_bomb"], ["crowbar", "shotgun"], ["sledge"], [])
KINDS = ("walker", "walker", "runner", "walker", "crawler", "walker", "riot", "screamer", "walker", "brute")


def before_a_fight(people=4, enemies=6, place="grocery"):
    """Returns a scenario with two sides on lot 1, and the order to fight."""
    scenario = Scenario(f"[shelter] {place} . .")
    team = [
        scenario.person(1, fighter=2, gear=gear, pack={"ammo": 2} if index == 0 else None)
        for index, gear in enumerate(islice(cycle(GEAR), people))
    ]
    return scenario, Fight(ids(*team), scenario.add_enemies(1, *islice(cycle(KINDS), enemies)))


def load_dice(scenario, odds, behind):
    """Loads the dice of a fight so that the survivors end this far behind, or ahead if it is negative."""
    ours, theirs = [5] * len(odds.line), [5] * len(odds.enemies)
    for side, index in cycle([(it, at) for it in (theirs, ours) for at in range(len(it))]):
        short = behind - (sum(theirs) + sum(odds.roll.them) - sum(ours) - sum(odds.roll.us))
        if not short:
            break
        step = min(abs(short), 1 + index % 3) * (1 if (short > 0) == (side is theirs) else -1)
        side[index] = max(1, min(10, side[index] + step))
    scenario.roll(*ours, *theirs)


def fought(folder, behind, *harm, people=4, enemies=6, place="grocery", **settings):
    """Returns a driver that has just ordered a fight, and agreed to any risk. `harm` loads the later dice."""
    scenario, order = before_a_fight(people, enemies, place)
    load_dice(scenario, scenario.plan(order).fight, behind)
    scenario.roll(*harm)
    player = in_scenario(folder, scenario, **settings)
    player.scenario, player.events = scenario, []
    player.session.on_command.append(lambda result: player.events.extend(result.events))
    player.session.give(order)
    if player.app.top is not player.city:
        player.press("y")
    player.wait(0)
    return player


def beaten_at_the_wall(folder):
    """Returns a driver whose two defenders have just lost at the wall, and then won inside."""
    scenario = Scenario(stock={"food": 9})
    team = [scenario.person(0, ap=1, will=40) for _ in range(2)]
    scenario.game.held[0].barricade = 1
    scenario.end_turn(), scenario.end_turn()
    pack = scenario.attack(0, "walker", "walker")
    scenario.end_turn()
    player = in_scenario(folder, scenario, reduced_motion=False)
    scenario.roll(1, 1, 10, 10, 1, 1, 1, 1, 10, 10, 1, 1)
    post = Post(tuple((it.id, 0) for it in team), tuple(Job(it.id, "fight", pack) for it in team))
    player.session._do(post, None)
    return player
