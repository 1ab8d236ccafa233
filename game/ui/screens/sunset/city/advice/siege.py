"""The advice for the siege is to wall a few buildings high, and let the rest go."""

from game.sunset.actions.barricade import Barricade
from game.sunset.actions.set_trap import SetTrap
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.advice.base import Advice, order_keys
from game.ui.screens.sunset.city.advice.manual_capture import search_meanwhile
from game.ui.screens.sunset.city.alerts import likeliest_source
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.siege import days_to_siege
from game.ui.spans import Line, joined


def best_walled(session: SunsetSession) -> list[int]:
    """Returns the buildings whose walls are highest, and can go highest."""
    lots = session.view.lots
    walls = {lot: held.most + held.barricade for lot in session.view.held if (held := lots[lot].held)}
    return sorted(walls, key=lambda lot: -walls[lot])[: session.tuning.advises.strongholds]


def siege_advice(selection: Selection) -> Advice | None:
    """Advises on the siege. Until it begins, a squad with no wall to raise gets no such advice."""
    session, squad = selection.session, selection.squad
    say, keep = session.app.say, best_walled(session)
    low = [lot for lot in keep if _room_to_build(session, lot)]
    if walling := _raise_walls(selection, low):
        return walling
    if days_to_siege(session):
        return None
    trap = SetTrap(squad.best("trapping", "free_traps"))
    if squad.lot in keep and isinstance(session.plan(trap), Preview):
        return Advice(say("Under siege, every trap counts: set one here."), "fortify", command=trap)
    why = say("The walls need more Materials." if low else "Your best walls are as high as they go.")
    return _search_for_materials(selection, why)


def _raise_walls(selection: Selection, low: list[int]) -> Advice | None:
    session, squad, say = selection.session, selection.squad, selection.session.app.say
    why = say(
        "The goal is out of reach: wall up for the siege."
        if days_to_siege(session)
        else "Under siege, walls come before captures."
    )
    if squad.lot in low and isinstance(session.plan(Barricade.by(squad, squad.lot)), Preview):
        return Advice(joined(" ", [why, say("Raise this barricade.")]), "barricade")
    if low and squad.lot not in low and _can_pay(session):
        lot = min(low, key=session.view.footways.distances(squad.lot).__getitem__)
        where = say("Go and barricade {place}.", place=session.words.place(lot))
        return Advice(joined(" ", [why, where]), "walk", lot)
    return None


def _search_for_materials(selection: Selection, why: Line) -> Advice:
    """Advises a search, but only where it is quiet and next to a held building."""
    session, view, say = selection.session, selection.session.view, selection.session.app.say
    quiet = [
        lot
        for lot, steps in view.near_held.items()
        if steps
        and not view.lots[lot].locked
        and view.lots[lot].danger[1] < session.tuning.advises.warn_danger
    ]
    source = likeliest_source(session, "materials", quiet)
    if selection.lot in quiet and (advice := search_meanwhile(selection, why)).kind:
        return advice
    if source is not None and source != selection.lot:
        where = say("Walk to {place}, and search it.", place=session.words.place(source))
        return Advice(joined(" ", [why, where]), "walk", source)
    rest = say(
        "Nothing near is safe to search: end the turn ({end_turn}).", **order_keys(session, "end_turn")
    )
    return Advice(joined(" ", [why, rest]))


def _room_to_build(session: SunsetSession, lot: int) -> bool:
    held = session.view.lots[lot].held
    return held is not None and held.barricade + session.rules.barricades.strength < held.most


def _can_pay(session: SunsetSession) -> bool:
    """Returns whether the stock can pay for a barricade."""
    rules, stock = session.rules.barricades, session.view.stock.resources
    price: int = rules.thrifty_materials if stock.get("tools") else rules.materials
    return stock.get("materials", 0) >= price
