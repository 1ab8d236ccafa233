"""One line on the active squad's next step towards a capture."""

from statistics import fmean
from typing import NamedTuple

from game.city.clock import Phase
from game.engine.records import Refusal
from game.sunset.preview import Preview
from game.sunset.refusals import Why
from game.sunset.systems.medicine import Operate
from game.ui.screens.sunset.city.figures import names
from game.ui.screens.sunset.city.perils import outside
from game.ui.screens.sunset.city.selection import Selection, idle
from game.ui.screens.sunset.city.weighing import least_win, weigh
from game.ui.spans import Line, Span, spans


class Advice(NamedTuple):
    line: Line
    kind: str | None = None
    """The order to open."""
    lot: int | None = None
    """Where to aim it."""


def advise(selection: Selection) -> Advice:
    play, say = selection.play, selection.play.app.say
    if not idle(selection.party):
        if idle(list(play.view.survivors.values())):
            return Advice(say("Others are waiting for orders: {key}.", key=_key(selection, "next")))
        return Advice(
            say("End the turn, and standing orders go on: {key}.", key=_key(selection, "city.end_turn"))
        )
    if emergency := _emergency(selection):
        return emergency
    advice = (_from_home if selection.squad.here.held else _on_site)(selection)
    spent = [each for each in selection.party if each.able and not each.ap]
    if advice.kind == "walk" and spent:
        return _waiting(selection, say("Move on together next turn."))
    return advice


def _key(selection: Selection, action: str) -> Span:
    return Span(selection.play.app.cap(action), "accent")


def _possible(selection: Selection, kind: str) -> Preview | None:
    weighing = weigh(selection, kind)
    return weighing.plan if weighing.commands and isinstance(weighing.plan, Preview) else None


def _emergency(selection: Selection) -> Advice | None:
    play, squad, view = selection.play, selection.squad, selection.play.view
    for command in squad.care():
        dying = isinstance(command, Operate) and not view.survivors[command.patient].able
        if dying and isinstance(play.plan(command), Preview):
            return Advice(play.app.say("Operate now: someone here is dying."), "heal")
    if view.phase is Phase.EVENING and view.held and outside(view, {squad.people[0].id: squad.lot}):
        near = view.footways.spread(view.held, 1)
        lot = min(near, key=lambda it: (view.footways.distances(squad.lot)[it], near[it]))
        return Advice(
            play.app.say("Night is coming: get back to {place}.", place=play.words.place(lot)), "walk", lot
        )
    return None


def _from_home(selection: Selection) -> Advice:
    play, view, here = selection.play, selection.play.view, selection.squad.lot
    say, place = play.app.say, play.words.place
    shaky = [
        it for it in view.attacks if it.night == view.day and it.holds * 100 < play.tuning.advises.shaky_holds
    ]
    if any(attack.target == here for attack in shaky) and _possible(selection, "barricade"):
        return Advice(say("They come here tonight: raise the barricade."), "barricade")
    if len(view.held) >= view.goal:
        return Advice(say("You hold enough. Fortify the border, and hold it until dawn."))
    lot = next_target(selection, here)
    if lot is None:
        return Advice(say("Nothing is left to take here."))
    if (
        view.lots[lot].enemies is None
        and view.footways.distances(here)[lot] == 1
        and _possible(selection, "scout")
    ):
        return Advice(say("Scout first, to see which building is safest."), "scout")
    return Advice(say("Walk to {place}, to take it next.", place=place(lot)), "walk", lot)


def next_target(selection: Selection, start: int) -> int | None:
    """Next to what is held, and cheap: a lot of walking counts as a few of the dead."""
    play, view = selection.play, selection.play.view
    distances: dict[int, int] = view.footways.distances(start)
    near: int = play.rules.capture.most_danger
    hungry = view.food_days <= 2 * play.tuning.advises.food_days

    def cost(lot: int) -> float:
        it, kind = view.lots[lot], play.book.buildings[view.lots[lot].kind]
        prizes: int = it.survivor + (hungry and ("food" in kind.yields or "food" in kind.resources))
        return fmean(it.danger) + near * (distances[lot] + bool(it.locked) - 2 * prizes)

    border = (lot for lot, steps in view.footways.spread(view.held, 1).items() if steps and lot != start)
    return min(border, key=cost, default=None)


def _on_site(selection: Selection) -> Advice:
    play, here = selection.play, selection.squad.here
    say, most = play.app.say, play.rules.capture.most_danger
    if here.enemies is None:
        return Advice(say("Scout this lot, to count the dead."), "scout")
    if here.danger[0] - here.noise > most:
        return _against_the_dead(selection)
    if here.locked:
        return Advice(say("Open the locked door."), "open")
    if here.danger[0] > most:
        return _waiting(selection, say("Only noise keeps danger over {most}%. It will fade.", most=most))
    plan = play.plan(selection.squad.capture())
    if not isinstance(plan, Refusal):
        return Advice(say("It is quiet enough: capture it."), "capture")
    if plan.reason is Why.NEEDS_ABILITY:
        return _waiting(selection, _technician_wanted(selection))
    if plan.reason is Why.NO_AP:
        return _waiting(selection, say("Capture it next turn: that takes {ap} AP.", ap=play.rules.capture.ap))
    if _possible(selection, "search"):
        return _waiting(selection, play.words.refusal(plan))
    lot = next_target(selection, here.lot)
    line = [*play.words.refusal(plan), *spans([" ", say("Search other buildings for it.")])]
    return Advice(line, "walk", lot) if lot is not None else Advice(line)


def _waiting(selection: Selection, why: Line) -> Advice:
    """They can do nothing towards the capture for now."""
    say = selection.play.app.say
    if _possible(selection, "search"):
        return Advice(spans([why, " ", say("Meanwhile, search.")]), "search")
    return Advice(why)


def _against_the_dead(selection: Selection) -> Advice:
    play, here = selection.play, selection.squad.here
    say, advises, fight = play.app.say, play.tuning.advises, _possible(selection, "fight")
    win = least_win(fight) * 100 if fight else 0
    if win < advises.safe_win and not here.scouted and _possible(selection, "scout"):
        return Advice(say("Scout again, to draw out a few at a time."), "scout")
    if win >= advises.fair_win:
        return Advice(say("Fight the danger down to {most}%.", most=play.rules.capture.most_danger), "fight")
    if any(each.able and not each.ap for each in selection.party):
        return Advice(say("A fight is risky now. Wait until all have AP."))
    if (lure := _possible(selection, "lure")) and lure.danger_after is not None:
        return Advice(say("Too many to fight safely: lure some away."), "lure")
    if (lot := next_target(selection, here.lot)) is not None:
        return Advice(
            say("Too many here. Bring more people, or try {place}.", place=play.words.place(lot)), "walk", lot
        )
    return Advice(say("Too many here. Bring more people."))


def _technician_wanted(selection: Selection) -> Line:
    play = selection.play
    level = next((it.level for it in play.book.abilities.values() if it.grants.get("captures")), 0)
    if leads := [each.id for each in play.view.survivors.values() if each.stats.get("captures", 0) > 0]:
        return play.app.say(
            "A capture needs a Technician {level}: bring {names}.", level=level, names=names(play, leads[:2])
        )
    return play.app.say(
        "Nobody is a Technician {level}. Barricades and traps train one; signs of life may lead to one.",
        level=level,
    )
