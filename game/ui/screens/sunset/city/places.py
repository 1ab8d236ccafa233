"""These are shortcuts across a big city: the places worth going to, and who should go."""

from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.expansion import ranked_targets
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.selection import Selection, idle
from game.ui.screens.sunset.session import SunsetSession


def places(selection: Selection) -> list[int]:
    """Lists attacks, the worst first, and then calls, the building to take next, squads and landmarks."""
    view, here = selection.session.view, selection.squad.lot
    attacked = [attack.target for attack in sorted(view.attacks, key=lambda it: (it.night, it.holds))]
    calls = [call.lot for call in view.calls]
    landmarks = [site.lot for site in view.landmarks if not site.taken]
    others = sorted(view.squads(), key=lambda lot: lot in view.held)
    lots = dict.fromkeys(
        [*attacked, *calls, *ranked_targets(selection.session.situation)[:1], *others, *landmarks]
    )
    return [lot for lot in lots if lot != here]


def next_place(selection: Selection, step: int) -> int:
    """Returns the place after the cursor's. The cycle ends on the squad's own lot."""
    lots = [selection.squad.lot, *places(selection)]
    at = lots.index(selection.cursor) if selection.cursor in lots else 0
    return lots[(at + step) % len(lots)]


def builder_for(session: SunsetSession, lot: int) -> int | None:
    """Returns the best builder who is free, and can reach a lot with an action point to spare."""

    def spare(who: int) -> int:
        each = session.view.survivors[who]
        if each.lot == lot:
            return each.ap
        plan = session.plan(Walk((who,), lot))
        return each.ap - plan.ap if isinstance(plan, Preview) else 0

    able = [each for each in idle(session.view.survivors.values()) if spare(each.id) > 0]
    best = max(able, key=lambda each: (each.lot == lot, each.bonus("building")), default=None)
    return best.id if best else None
