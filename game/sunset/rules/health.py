"""Applies wounds and infection, and takes those who die, turn or leave out of the group."""

from typing import Literal

from game.engine.dice import Die, chance_of_at_least, throw
from game.sunset.components import (
    FULL,
    Cause,
    Enemy,
    Fate,
    HelpMarked,
    InSurgery,
    Member,
    Posted,
    Remains,
    SlowedInfection,
    Store,
    Task,
    Tired,
)
from game.sunset.content.rules import Harm
from game.sunset.events import Departed, HealthChanged, InfectionChanged
from game.sunset.rolls import die_of
from game.sunset.rules.bonds import mourn
from game.sunset.rules.ending import end_game
from game.sunset.rules.leader import FindLeaderStep
from game.sunset.rules.memories import remember
from game.sunset.rules.packs import spawn_pack
from game.sunset.rules.supplies import store_at
from game.sunset.rules.triggers import raise_death
from game.sunset.rules.will import lose_will
from game.sunset.state import State
from game.sunset.survivor import Survivor


def change_health(game: State, survivor: Survivor, change: int, cause: Cause | None = None) -> None:
    """Changes someone's Health within its bounds. At 0 they die."""
    before = survivor.health
    survivor.health = max(0, min(FULL, before + change))
    if survivor.health != before:
        game.emit(HealthChanged(survivor.id, survivor.health - before, survivor.health, cause))
    if not survivor.health:
        remove_from_group(game, survivor, "died", cause or Cause.SCENE)
    elif not survivor.able:
        survivor.member.ap, survivor.task = 0, None
    else:
        _drop_surgery(game, survivor, "rescue")


def change_infection(game: State, survivor: Survivor, change: int, *, quietly: bool = False) -> None:
    """Changes someone's Infection within its bounds. When it is full they turn."""
    before = survivor.infection
    survivor.infection = max(0, min(FULL, before + change))
    if survivor.infection != before and not quietly:
        game.emit(InfectionChanged(survivor.id, survivor.infection - before, survivor.infection))
    if survivor.infection == FULL:
        remove_from_group(game, survivor, "turned", Cause.INFECTION)
    elif not survivor.infection:
        _drop_surgery(game, survivor, "cure")
        game.world.remove(survivor.id, SlowedInfection)
        game.world.remove(survivor.id, HelpMarked)


def _drop_surgery(game: State, survivor: Survivor, kind: str) -> None:
    """Forgets an operation of this kind, which they no longer need."""
    if (surgery := game.world.find(survivor.id, InSurgery)) and surgery.kind == kind:
        game.world.remove(survivor.id, InSurgery)


def wound_die(game: State, survivor: Survivor) -> Die:
    return _resisted(game, die_of(game.rules.health.wound), survivor.stat("wound_resistance"))


def bite_die(game: State, survivor: Survivor) -> Die:
    return _resisted(game, die_of(game.rules.health.bite), survivor.stat("virus_resistance"))


def _resisted(game: State, faces: Die, resistance: int) -> Die:
    return tuple([game.rules.health.resisted(worth, resistance) for worth in faces])


def apply_harm(game: State, survivor: Survivor, harm: Harm, cause: Cause, *, infectious: bool) -> None:
    """Applies one result of a harm table."""
    if harm == "dead":
        remove_from_group(game, survivor, "died", cause)
    elif harm != "unhurt":
        survivor.person.wounds += 1
        remember(game, survivor.id, "wounded")
        change_health(
            game, survivor, -throw(wound_die(game, survivor), game.dice("wound", survivor.lot)).worth, cause
        )
        if harm == "infected" and infectious and survivor.id in game.survivors:
            change_infection(
                game, survivor, throw(bite_die(game, survivor), game.dice("bite", survivor.lot)).worth
            )


def chance_to_survive(game: State, survivor: Survivor, table: list[Harm], *, infectious: bool) -> float:
    """Returns the chance that one roll on this table, as `apply_harm` applies it, leaves them alive."""
    wound = 1 - chance_of_at_least([wound_die(game, survivor)], survivor.health)
    bite = 1 - infectious * chance_of_at_least([bite_die(game, survivor)], FULL - survivor.infection)
    lives = table.count("unhurt") + wound * (table.count("wounded") + bite * table.count("infected"))
    return lives / len(table)


def remove_from_group(
    game: State, survivor: Survivor, kind: Literal["died", "turned", "left"], cause: Cause
) -> None:
    """Takes someone out of the group for good, and deals with their pack and their post."""
    if kind != "left":
        raise_death(game, survivor)
    fate = Fate(kind, cause, game.clock.day, survivor.lot)
    for component in (Member, Task, Posted, Tired):
        game.world.remove(survivor.id, component)
    game.world.add(survivor.id, fate)
    game.emit(Departed(survivor.id, fate))
    if kind == "died":
        survivor.pack.empty_into(store_at(game, fate.lot))
    elif kind == "turned":
        remains = Remains(survivor.id, Store())
        survivor.pack.empty_into(remains.pack)
        spawn_pack(game, fate.lot, [Enemy(game.rules.health.turns_into, remains)])
    if kind != "left":
        _shock_of_death(game, survivor.id, fate.lot)
        mourn(game, survivor)
    if game.group.leader == survivor.id:
        game.group.leader = None
        game.schedule(FindLeaderStep())
    if not game.survivors:
        end_game(game, "all_dead")


def _shock_of_death(game: State, dead: int, lot: int) -> None:
    will = game.rules.will
    game.group.strain += game.rules.pacing.death
    for witness in game.people_on(lot):
        witness.person.deaths_seen += 1
        remember(game, witness.id, "saw_death", dead)
    losses = {
        each: will.witnessed_death if each.lot == lot else will.death for each in game.survivors.values()
    }
    lose_will(game, losses, "death")


def best_nearby(game: State, survivor: Survivor, stat: str) -> int:
    """Returns the most of this stat that anyone able on their lot has."""
    return max((each.stat(stat) for each in game.able_on(survivor.lot)), default=0)


def infection_growth(game: State, survivor: Survivor) -> int:
    """Returns how much their Infection grows in a turn."""
    slowed = min(100, best_nearby(game, survivor, "quarantine"))
    growth = game.rules.health.infection_growth * (100 - slowed) // 100
    return max(1, survivor.resisted(growth, "virus_resistance"))


def turns_slowed(game: State, survivor: Survivor) -> int:
    """Returns for how many more turns their Infection does not grow."""
    return slowed.turns if (slowed := game.world.find(survivor.id, SlowedInfection)) else 0


def turns_to_live(game: State, survivor: Survivor) -> int | None:
    if not survivor.infection:
        return None
    return turns_slowed(game, survivor) - (survivor.infection - FULL) // infection_growth(game, survivor)
