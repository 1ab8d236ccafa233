"""This tells which hints apply now, and gives the numbers that hints may quote."""

from game.city.clock import Phase
from game.sunset.components import FULL
from game.ui.narration.sunset.goals import has_both
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.orders import first_variant, kind_of
from game.ui.screens.sunset.city.selection import idle
from game.ui.screens.sunset.food_status import food_low
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.siege import siege_near


def hint_situations(controller: OrderController) -> dict[str, bool]:
    session, view, squad = controller.session, controller.session.view, controller.selection.squad
    people, here, plan = list(view.survivors.values()), squad.here, controller.preview
    learning, advised = session.ever_held < 2, kind_of(session.advised.command)
    open_kind = controller.draft.kind if controller.draft else None
    deciding = not (open_kind or here.held) and any(not each.task for each in squad.people)
    clear = here.enemies is not None and here.danger[1] <= session.rules.capture.most_danger
    crowded = any(len(pack.enemies) > len(squad.people) for pack in here.packs)
    untouched = view.turn == 0 and all(each.ap == each.full_ap for each in people) and not open_kind
    return {
        "welcome": untouched and session.rules.goal.by_holding,
        "welcome_to_a_mod": untouched and not session.rules.goal.by_holding,
        "weighing": open_kind not in (None, "fight", "take", "lure"),
        "odds": bool(plan and (plan.fight or plan.blind or (plan.take and plan.take.fights))),
        "packs": open_kind == "fight" and len(here.packs) > 1,
        "lure": open_kind == "lure" or (deciding and crowded and _too_many(controller)),
        "walk": learning and bool(controller.walk_draft),
        "fight": deciding and bool(here.packs) and not clear and not _too_many(controller),
        "locked": deciding and bool(here.locked),
        "capture": deciding and clear and _can_capture(controller),
        "spare_ap": bool(idle(people)) and len(idle(people)) < len(people) and not open_kind,
        "standing_order": any(each.task and each.ap for each in people),
        "take": advised == "take" and not open_kind,
        "least_odds": open_kind == "take" and not learning,
        "shore": advised == "shore",
        "captured": len(view.held) == 2,
        "attack": any(attack.night == view.day for attack in view.attacks),
        "evening": view.phase is Phase.EVENING,
        "dying": any(not each.able for each in people),
        "infection": any(each.infection for each in people),
        "wound": any(each.health < FULL for each in people),
        "food": food_low(session),
        "will": not learning and any(each.mood != "steady" for each in people),
        "horde": any(attack.horde for attack in view.attacks),
        "siege": siege_near(session) and has_both(session.rules),
        "call": not learning and bool(view.calls),
        "faction": not learning and bool(view.claimed),
        "promotion": any(each.promotions for each in people),
        "split": len(squad.present) > session.situation.strategy.smallest_team + 1,
        "signs_of_life": not learning and any(lot.survivor for lot in view.lots.values()),
        "fuel": not learning and view.available(squad.lot, "fuel") > 0,
        "noise": not learning and here.noise > session.rules.capture.most_danger,
    }


def _can_capture(controller: OrderController) -> bool:
    capture = first_variant(controller.selection, "capture")
    return bool(capture and controller.session.situation.preview(capture))


def _too_many(controller: OrderController) -> bool:
    """Returns whether even the squad's best fight on its lot is short of the player's least odds."""
    session, fight = controller.session, first_variant(controller.selection, "fight")
    plan = session.situation.preview(fight) if fight else None
    return bool(plan and plan.fight and plan.fight.win_pushed * 100 < session.least_odds)


def hint_values(session: SunsetSession) -> dict[str, object]:
    rules = session.rules
    return {
        "goal": session.view.goal,
        "most_danger": rules.capture.most_danger,
        "capture_ap": rules.capture.ap,
        "shaken": rules.will.shaken,
        "serious": rules.health.serious,
        "siege_from": rules.night.siege_from,
        "siege_share": rules.night.siege_share,
    }
