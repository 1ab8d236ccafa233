"""Applies the effects that land on people."""

from game.content.model import Key
from game.effects.vocabulary import Effect
from game.sunset import events
from game.sunset.components import Cause
from game.sunset.content.stats import as_skill
from game.sunset.rules.bonds import bind, give_legacy, unbind
from game.sunset.rules.colony import ride
from game.sunset.rules.conditions import SunsetContext
from game.sunset.rules.effects_on_lots import held_lots_of
from game.sunset.rules.experience import gain_experience, grant_perk
from game.sunset.rules.health import change_health, change_infection, remove_from_group
from game.sunset.rules.supplies import spend
from game.sunset.rules.will import gain_will, lose_will, sedate
from game.sunset.survivor import Survivor


def people_of(at: SunsetContext, effect: Effect) -> list[Survivor]:
    return [survivor for _, survivor in at.targets(effect)]


def apply_health(at: SunsetContext, effect: Effect) -> None:
    for survivor in people_of(at, effect):
        if effect.by > 0:
            change_health(at.game, survivor, effect.by)
        else:
            change_health(at.game, survivor, -survivor.resisted(-effect.by, "wound_resistance"), Cause.SCENE)


def apply_infection(at: SunsetContext, effect: Effect) -> None:
    for survivor in people_of(at, effect):
        change = survivor.resisted(effect.by, "virus_resistance") if effect.by > 0 else effect.by
        change_infection(at.game, survivor, change)


def apply_will(at: SunsetContext, effect: Effect) -> None:
    if effect.by < 0:
        lose_will(at.game, dict.fromkeys(people_of(at, effect), -effect.by), "scene")
    else:
        gain_will(at.game, people_of(at, effect), effect.by, "scene")


def apply_calm(at: SunsetContext, effect: Effect) -> None:
    """Restores Will. A shaken survivor needs Medicine for that, in a scene as anywhere else."""
    game, people = at.game, people_of(at, effect)
    shaken = [each for each in people if each.mood != "steady"]
    gain_will(game, people, effect.by, "scene")
    if shaken and spend(game, shaken[0].lot, "medicine", 1):
        game.emit(events.Lost("scene", {"medicine": 1}))
        sedate(game, shaken, effect.by)


def apply_ap(at: SunsetContext, effect: Effect) -> None:
    for survivor in people_of(at, effect):
        if survivor.able and (change := max(effect.by, -survivor.member.ap)):
            survivor.member.ap += change
            at.game.emit(events.ActionPointsChanged(survivor.id, change))


def apply_refund(at: SunsetContext, effect: Effect) -> None:
    for survivor in people_of(at, effect):
        survivor.member.ap += max(0, effect.by) * survivor.able


def during_a_turn(key: Key) -> bool:
    return key[2:4] not in (("after", "dusk"), ("after", "dawn"))


def apply_experience(at: SunsetContext, effect: Effect) -> None:
    skill = as_skill(effect.id or "")
    for survivor in people_of(at, effect):
        at.game.emit(events.ExperienceGained(survivor.id, skill, effect.by))
        gain_experience(at.game, survivor, skill, effect.by)


def apply_perk(at: SunsetContext, effect: Effect) -> None:
    for survivor in people_of(at, effect):
        grant_perk(at.game, survivor, effect.id or "")


def apply_bond(at: SunsetContext, effect: Effect) -> None:
    other = at.cast.get(effect.to or "")
    for survivor in people_of(at, effect):
        if effect.by and other is not None and other in at.game.survivors:
            (bind if effect.by > 0 else unbind)(at.game, survivor.id, other, effect.id or "")


def apply_legacy(at: SunsetContext, effect: Effect) -> None:
    for survivor in people_of(at, effect):
        give_legacy(at.game, survivor, "scar" if effect.do == "scar" else "knack", effect.id or "")


def apply_leave(at: SunsetContext, effect: Effect) -> None:
    for survivor in people_of(at, effect):
        remove_from_group(at.game, survivor, "left", Cause.SCENE)


def apply_ride(at: SunsetContext, effect: Effect) -> None:
    for lot in list(held_lots_of(at, effect))[:1]:
        ride(at.game, people_of(at, effect), lot)
