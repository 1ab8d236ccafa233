"""This words a preview: in full for the open order, and in brief for a list."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil
from statistics import fmean

from game.engine.commands import Command
from game.sunset.actions.act import Act
from game.sunset.actions.repair import Repair
from game.sunset.actions.search import Search
from game.sunset.actions.use_item import UseItem
from game.sunset.content.stats import USER
from game.sunset.preview import Preview
from game.sunset.rolls import SIDES, Check, effort_die
from game.sunset.view import GearView
from game.ui.narration.number_format import chance, die_name, risk, signed
from game.ui.narration.sunset.events.describe import ACTION_WORDS
from game.ui.screens.sunset.city.explained_numbers import (
    about_ap,
    about_work,
    ambush_risk,
    danger_tone,
    number_range,
    percent_range,
)
from game.ui.screens.sunset.city.panels.risks import risks
from game.ui.screens.sunset.odds import chance_heard, dice
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, styled


def brief_preview(session: SunsetSession, command: Command, plan: Preview) -> Line:
    """Returns the one number of a preview that matters most."""
    say = session.app.say
    if plan.take:
        return (
            say("about {count} {count:turn|turns}", count=plan.take.turns) if plan.take.short is None else []
        )
    if plan.errands:
        return say("sends {count}", count=len(plan.errands))
    if plan.fight:
        return say("against {count}, win {win}", count=len(plan.fight.enemies), win=chance(plan.fight.win))
    if plan.blind:
        return say("win {win}", win=percent_range(chance(plan.blind.most.win), chance(plan.blind.fewest.win)))
    if plan.work:
        work = plan.work
        goes = ceil((work.needed - work.done) / sum(fmean(effort_die(bonus)) for bonus in work.bonuses))
        if goes > 1:
            return say("about {count} {count:go|goes}", count=goes)
        return say("done {chance}", chance=chance(work.finish))
    if plan.roll:
        return [chance(plan.roll.chance())]
    parts = []
    if plan.gain and (named := ACTION_WORDS.get(type(command))) and (short := named.brief_gain):
        parts.append(styled(say(short, gain=number_range(*plan.gain)), "good"))
    if plan.ambush and plan.ambush.high:
        parts.append(say("ambush {risk}", risk=ambush_risk(plan.ambush)))
    return joined(", ", parts)


def ap_cost(session: SunsetSession, plan: Preview) -> Line:
    if not plan.ap:
        return session.app.say("no AP")
    return styled(session.app.say("{ap} AP", ap=plan.ap), tip=partial(about_ap, session))


def full_preview(session: SunsetSession, command: Command, plan: Preview) -> list[Words]:
    mishaps = _mishaps(session, plan) if isinstance(command, Search) else ()
    return [
        *_odds(session, plan),
        *_gain(session, command, plan),
        *_cost(session, plan),
        *mishaps,
        *risks(session, plan),
    ]


def _mishaps(session: SunsetSession, plan: Preview) -> Iterator[Words]:
    """Yields a search's chance of a mishap.

    The plan has a sound for each searcher who may slip, and a clatter is as likely as a scratch.
    """
    if plan.sounds:
        say = session.app.say
        how = say("A searcher who rolls a 1 is cut, makes a clatter, or is scratched and infected.")
        line = say(
            "Mishap {mishap}, infecting scratch {scratch}",
            mishap=risk(1 - (1 - 1 / SIDES) ** len(plan.sounds)),
            scratch=risk(chance_heard(plan.sounds)),
        )
        yield styled(line, tip=lambda: [how])


def _bonuses(session: SunsetSession, plan: Preview) -> list[Words]:
    people = (session.view.survivors[who] for who in plan.who)
    parts = {it.id: session.words.bonus_parts(it, plan.purpose) for it in people if plan.purpose}
    die = die_name(session.app.tr, SIDES)
    return [[session.words.person(who), f": {die} ", joined(", ", lines)] for who, lines in parts.items()]


def check_odds(session: SunsetSession, roll: Check) -> Line:
    return session.app.say(
        "Success {chance}: d10{bonus} against {difficulty}",
        chance=chance(roll.chance()),
        bonus=signed(roll.bonus),
        difficulty=roll.difficulty,
    )


def _odds(session: SunsetSession, plan: Preview) -> Iterator[Words]:
    say, bonuses = session.app.say, partial(_bonuses, session, plan)
    if isinstance(roll := plan.roll, Check):
        yield styled(check_odds(session, roll), tip=bonuses)
    if work := plan.work:
        rolls = dice(session.app.tr, work.bonuses, bonuses)
        line = say("Work {done}/{needed}, adding {dice}", done=work.done, needed=work.needed, dice=rolls)
        yield styled(line, tip=lambda: [about_work(session)])
        goes_on = say("If it is not finished, it goes on by itself whenever you end a turn.")
        yield styled(say("Finished at once: {chance}", chance=chance(work.finish)), tip=lambda: [goes_on])


def _gain(session: SunsetSession, command: Command, plan: Preview) -> Iterator[Words]:
    if isinstance(command, Repair) and not command.fully:
        piece = piece_of(session, command)
        yield styled(session.words.mend_effect(piece), tip=session.words.gear(piece).tip)
    elif plan.gain and (named := ACTION_WORDS.get(type(command))) and (sentence := named.gain):
        about = partial(_about_gain, session, plan)
        gain, count = (Span(it, "good", tip=about) for it in (number_range(*plan.gain), plan.gain[1]))
        yield session.app.say(sentence, gain=gain, count=count)
    if isinstance(command, UseItem):
        yield item_effects(session, command, {USER: command.who})
    if isinstance(command, Act):
        action = session.content.owners[command.owner].actions[command.action]
        if told := session.words.effects(action.effects, {USER: command.who}):
            yield told
    if plan.danger_after is not None:
        yield danger_after(session, plan.danger_after)


def _about_gain(session: SunsetSession, plan: Preview) -> list[Words]:
    if plan.purpose:
        return _bonuses(session, plan)
    sure = len(set(plan.gain or ())) == 1
    return [
        session.app.tr(
            "No die is rolled for this." if sure else "The least and the most that the die can give."
        )
    ]


def item_effects(session: SunsetSession, command: UseItem, cast: Mapping[str, int]) -> Line:
    piece = piece_of(session, command)
    use = session.content.items[piece.kind].use
    return styled(session.words.effects(use.effects if use else (), cast), tip=session.words.gear(piece).tip)


def piece_of(session: SunsetSession, command: Repair | UseItem) -> GearView:
    stores = session.view.stores_at(session.view.survivors[command.who].lot)
    return next(it for store in stores for it in store.gear if it.id == command.gear)


def danger_after(session: SunsetSession, figure: int) -> Line:
    danger = Span(f"{figure}%", danger_tone(session, figure))
    say, most = session.app.say, session.rules.capture.most_danger
    line = say(
        "Leaves danger {danger}: can be captured" if figure <= most else "Leaves danger {danger}",
        danger=danger,
    )
    left = say("The threat of the dead who would remain, plus the noise that is there now.")
    return styled(line, tip=lambda: [left, say("A capture needs {most}% or less.", most=most)])


def _cost(session: SunsetSession, plan: Preview) -> Iterator[Words]:
    if plan.cost:
        note = session.app.say("At most: a good roll may spend less.")
        line = session.app.say(
            "Costs at most {cost}" if plan.purpose in ("operating", "treating") else "Costs {cost}",
            cost=session.words.resources(plan.cost),
        )
        yield styled(line, tip=lambda: [note])
