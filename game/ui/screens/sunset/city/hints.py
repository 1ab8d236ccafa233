"""This tells which hints apply now, and gives the numbers that hints may quote."""

from game.city.clock import Phase
from game.sunset.components import FULL
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.selection import idle
from game.ui.screens.sunset.food_status import food_low
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.siege import siege_near


def hint_situations(controller: OrderController) -> dict[str, bool]:
    session, view, squad = controller.session, controller.session.view, controller.selection.squad
    people, advised = list(view.survivors.values()), controller.suggested.advice.kind
    learning = len(view.held) == 1
    open_kind = controller.draft.kind if controller.draft else None
    return {
        "welcome": view.turn == 0 and all(each.ap == each.full_ap for each in people) and not open_kind,
        "weighing": open_kind not in (None, "fight", "take"),
        "odds": open_kind == "fight",
        "walk": learning and advised == "walk" and bool(squad.here.held),
        "fight": learning and advised == "fight" and not open_kind,
        "locked": advised == "open",
        "capture": advised == "capture" and not open_kind,
        "spare_ap": bool(idle(people)) and len(idle(people)) < len(people) and not open_kind,
        "standing_order": any(each.task and each.ap for each in people),
        "take": advised == "take" and not open_kind,
        "least_odds": open_kind == "take",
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
        "siege": siege_near(session),
        "promotion": any(each.promotions for each in people),
        "signs_of_life": not learning and any(lot.survivor for lot in view.lots.values()),
        "fuel": not learning and view.available(squad.lot, "fuel") > 0,
        "noise": not learning and squad.here.noise > session.rules.capture.most_danger,
    }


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
