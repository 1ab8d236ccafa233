"""Weapons wear out unnoticed, so this finds the one to restore and who needs it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.engine.memo import cached_per_state
from game.sunset.actions.repair import Repair
from game.sunset.preview import Preview
from game.sunset.view import GearView, SurvivorView
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line


class RepairNeed(Struct, frozen=True):
    fighter: SurvivorView
    bare_handed: bool
    """If this is false, their weapon is about to break."""
    piece: GearView
    repair: Repair


@cached_per_state
def most_needed_repair(session: SunsetSession) -> RepairNeed | None:
    """Returns the most needed repair. One that can be made now is preferred."""
    worn, weapons = session.tuning.advises.worn_uses, session.content.weapons
    able = (each for each in session.view.survivors.values() if each.able)
    short = [(each, uses) for each in able if (uses := _uses_left(session, each)) <= worn]
    spares = [gear for gear in _melee(session, session.view.stock.gear) if gear.durability > worn]
    if len(short) <= len(spares):
        return None
    fighter, uses = min(short, key=lambda pair: (pair[1] > 0, -pair[0].levels["fighter"]))
    needs = [
        RepairNeed(fighter, not uses, piece, repair)
        for piece, repair in _restorations(session)
        if (not piece.durability or piece in fighter.pack.gear) and weapons[piece.kind].durability > worn
    ]
    needs.sort(key=lambda it: -weapons[it.piece.kind].power)
    # One piece is as easy to restore as another, so only the first for each Technician need be tried.
    firsts: dict[int, RepairNeed] = {}
    for need in needs:
        firsts.setdefault(need.repair.who, need)
    return next((it for it in firsts.values() if _can_be_made(session, it)), needs[0] if needs else None)


def describe_repair_need(session: SunsetSession, need: RepairNeed) -> Line:
    return session.app.say(
        "Repair the {gear}: {who} is bare-handed."
        if need.bare_handed
        else "Repair the {gear}: {who}'s weapon is about to break.",
        gear=session.words.gear(need.piece),
        who=session.words.person(need.fighter.id),
    )


def _melee(session: SunsetSession, pieces: Iterable[GearView]) -> list[GearView]:
    weapons = session.content.weapons
    return [gear for gear in pieces if gear.kind in weapons and weapons[gear.kind].kind == "melee"]


def _uses_left(session: SunsetSession, fighter: SurvivorView) -> int:
    return sum([gear.durability for gear in _melee(session, fighter.pack.gear)])


def _restorations(session: SunsetSession) -> Iterator[tuple[GearView, Repair]]:
    """Yields the full repairs that each squad with the skill could offer."""
    for people in session.view.squads().values():
        if any(each.able and each.stats.get("restores_weapons") for each in people):
            squad = session.squad([each.id for each in people])
            for piece in _melee(session, squad.gear()):
                if piece.durability < session.content.weapons[piece.kind].durability:
                    yield piece, Repair(squad.restorer(), piece.id, fully=True)


def _can_be_made(session: SunsetSession, need: RepairNeed) -> bool:
    return isinstance(session.plan(need.repair), Preview)
