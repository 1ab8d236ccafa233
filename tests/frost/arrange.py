"""Changes a scenario until a condition holds."""

from msgspec.structs import replace

from game.city.clock import TURNS_A_DAY
from game.frost.components import Ally, Person, Reserves
from game.frost.content.stats import RESERVES
from game.frost.rules import allies, statuses
from game.frost.rules.conditions import context_for
from game.frost.rules.fire import douse_fire, light_fire
from game.frost.rules.food import meals


def _include(members, member, wanted):
    members[:] = [each for each in members if each != member] + [member] * bool(wanted)


def _add_allies(game, count):
    met = {ally.kind for _, ally in game.world.query(Ally)}
    for name in [name for name in reversed(game.content.allies) if name not in met][:count]:
        allies.join(game, name)


def arrange(scenario, condition, who):
    game, name = scenario.game, condition.id
    who = who or game.you
    figure = context_for(game).measure(condition, who)
    if condition.allows(figure):
        return
    too_high = condition.max is not None and figure > condition.max
    wanted = condition.max if too_high else condition.min or 1
    survivor, person, reserves = game.survivor, game.world.find(who, Person), game.world.find(who, Reserves)
    match condition.of:
        case "city" | "omen":
            game.setup = replace(game.setup, **{condition.of: name})
            del game.modifiers
        case "day":
            game.clock.turn = (wanted - 1) * TURNS_A_DAY
        case "night":
            game.clock.dark = bool(wanted)
        case "cold":
            game.town.colder_on = [1] * (wanted - 1)
        case "blizzard":
            game.town.blizzards = list(range(99))
        case "fire":
            light_fire(game, wanted) if wanted else douse_fire(game)
        case "walls":
            game.here.walls = wanted
        case "at":
            game.here.kind = name if wanted else "shelter"
        case "riverside":
            game.world.move(game.you, 2)
        case "stock" | "has" | "food_days" | "hauling":
            good = {"food_days": "food", "hauling": "stove"}.get(condition.of, name)
            game.goods.pop(good, None)
            game.goods |= (
                {good: wanted * (meals(game) if condition.of == "food_days" else 1)} if wanted else {}
            )
        case "fitted":
            game.progress.fitted.append(name)
        case "story":
            game.progress.chapters[name] = wanted
        case "kills":
            game.progress.kills = wanted
        case "allies" | "helpers":
            _add_allies(game, wanted - figure)
        case "with" | "met":
            allies.join(game, name)
        case "deaths":
            for _ in range(wanted):
                _add_allies(game, 1)
                allies.remove_from_party(game, max(game.allies), "died")
        case "backstory":
            survivor.backstory = name if wanted else next(it for it in game.content.backstories if it != name)
        case "ability":
            _include(survivor.abilities, name, wanted)
        case "skill":
            game.skills.levels[name] = wanted
        case "status":
            statuses.sicken(game, "agility") if name == "sick" else statuses.add_status(game, name)
        case "flag":
            _include(game.story.flags, name, wanted)
        case "mark":
            _include(person.marks, name, wanted)
        case "wounds":
            reserves.now["health"] = reserves.most["health"] - wanted
        case "days_with_us":
            person.joined = game.clock.day - wanted
        case reserve if reserve in RESERVES:
            reserves.now[reserve], reserves.most[reserve] = wanted, max(wanted, reserves.most[reserve])
    assert condition.allows(context_for(game).measure(condition, who)), condition
