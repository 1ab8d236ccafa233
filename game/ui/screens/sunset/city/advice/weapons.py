"""Weapons wear out unnoticed, so this finds the one to restore and who needs it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.engine.memo import cached_per_state
from game.sunset.actions.repair import Repair
from game.sunset.preview import Preview
from game.sunset.view import GearView, SurvivorView
from game.ui.screens.sunset.city.advice.base import Advice, is_experienced
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line


class RepairNeed(Struct, frozen=True):
    fighter: SurvivorView
    bare_handed: bool
    """If this is false, their weapon is about to break."""
    piece: GearView
    repair: Repair


@cached_per_state
def most_needed_repair(play: SunsetSession) -> RepairNeed | None:
    """Returns the most needed repair. One that can be made now is preferred."""
    worn, weapons = play.tuning.advises.worn_uses, play.content.weapons
    short = [(each, uses) for each in _front_ranks(play) if (uses := _uses_left(play, each)) <= worn]
    spares = [gear for gear in _melee(play, play.view.stock.gear) if gear.durability > worn]
    if len(short) <= len(spares):
        return None
    fighter, uses = min(short, key=lambda pair: (pair[1] > 0, -pair[0].levels["fighter"]))
    needs = [
        RepairNeed(fighter, not uses, piece, repair)
        for piece, repair in _restorations(play)
        if (not piece.durability or piece in fighter.pack.gear) and weapons[piece.kind].durability > worn
    ]
    needs.sort(key=lambda it: -weapons[it.piece.kind].power)
    # One piece is as easy to restore as another, so only the first for each Technician need be tried.
    firsts: dict[int, RepairNeed] = {}
    for need in needs:
        firsts.setdefault(need.repair.who, need)
    return next((it for it in firsts.values() if _can_be_made(play, it)), needs[0] if needs else None)


def describe_repair_need(play: SunsetSession, need: RepairNeed) -> Line:
    return play.app.say(
        "Restore the {gear}: {who} is bare-handed."
        if need.bare_handed
        else "Restore the {gear}: {who}'s weapon is about to break.",
        gear=play.words.gear(need.piece),
        who=play.words.person(need.fighter.id),
    )


def repair_advice(play: SunsetSession) -> Advice | None:
    """Advises a repair. Only bare hands are worth a capture's Materials or a busy Technician."""
    if not (need := most_needed_repair(play)) or not _can_be_made(play, need):
        return None
    technician = play.view.survivors[need.repair.who]
    plenty = play.view.available(technician.lot, "materials") > play.rules.capture.materials.large
    if technician.task and not (need.bare_handed and technician.task.kind == "take"):
        return None
    if not (need.bare_handed or plenty):
        return None
    return Advice(
        describe_repair_need(play, need), "repair", command=need.repair, at_once=is_experienced(play)
    )


def _front_ranks(play: SunsetSession) -> Iterator[SurvivorView]:
    for squad in play.view.squads().values():
        able = sorted((each for each in squad if each.able), key=lambda each: -each.levels["fighter"])
        yield from able[: play.rules.combat.front]


def _melee(play: SunsetSession, pieces: Iterable[GearView]) -> list[GearView]:
    weapons = play.content.weapons
    return [gear for gear in pieces if gear.kind in weapons and weapons[gear.kind].kind == "melee"]


def _uses_left(play: SunsetSession, fighter: SurvivorView) -> int:
    return sum([gear.durability for gear in _melee(play, fighter.pack.gear)])


def _restorations(play: SunsetSession) -> Iterator[tuple[GearView, Repair]]:
    """Yields the full repairs that each squad with the skill could offer."""
    for people in play.view.squads().values():
        if any(each.able and each.stats.get("restores_weapons") for each in people):
            squad = play.squad([each.id for each in people])
            for piece in _melee(play, squad.gear()):
                if piece.durability < play.content.weapons[piece.kind].durability:
                    yield piece, Repair(squad.restorer(), piece.id, fully=True)


def _can_be_made(play: SunsetSession, need: RepairNeed) -> bool:
    return isinstance(play.plan(need.repair), Preview)
