"""The situations that have a hint, and the figures that hints may quote."""

from game.city.clock import Phase
from game.sunset.components import FULL
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.selection import idle
from game.ui.screens.sunset.larder import food_low
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.siege import siege_near


def arisen(desk: Desk) -> dict[str, bool]:
    play, view, squad = desk.play, desk.play.view, desk.selection.squad
    people, advised = list(view.survivors.values()), desk.outlook.advice.kind
    learning = len(view.held) == 1
    weighed = desk.weighing.kind if desk.weighing else None
    return {
        "welcome": view.turn == 0 and all(each.ap == each.full_ap for each in people) and not weighed,
        "weighing": weighed not in (None, "fight", "take"),
        "odds": weighed == "fight",
        "walk": learning and advised == "walk" and bool(squad.here.held),
        "fight": learning and advised == "fight" and not weighed,
        "locked": advised == "open",
        "capture": advised == "capture" and not weighed,
        "spare_ap": bool(idle(people)) and len(idle(people)) < len(people) and not weighed,
        "standing_order": any(each.task and each.ap for each in people),
        "take": advised == "take" and not weighed,
        "least_odds": weighed == "take",
        "shore": advised == "shore",
        "captured": len(view.held) == 2,
        "attack": any(attack.night == view.day for attack in view.attacks),
        "evening": view.phase is Phase.EVENING,
        "dying": any(not each.able for each in people),
        "infection": any(each.infection for each in people),
        "wound": any(each.health < FULL for each in people),
        "food": food_low(play),
        "will": not learning and any(each.mood != "steady" for each in people),
        "horde": any(attack.horde for attack in view.attacks),
        "siege": siege_near(play),
        "promotion": any(each.promotions for each in people),
        "split": not learning and len(squad.present) > play.rules.combat.front,
        "signs_of_life": not learning and any(lot.survivor for lot in view.lots.values()),
        "fuel": not learning and view.available(squad.lot, "fuel") > 0,
        "noise": not learning and squad.here.noise > play.rules.capture.most_danger,
    }


def hint_figures(play: Play) -> dict[str, object]:
    rules = play.rules
    return {
        "goal": play.view.goal,
        "most_danger": rules.capture.most_danger,
        "capture_ap": rules.capture.ap,
        "front": rules.combat.front,
        "shaken": rules.will.shaken,
        "serious": rules.health.serious,
        "siege_from": rules.night.siege_from,
        "siege_share": rules.night.siege_share,
    }
