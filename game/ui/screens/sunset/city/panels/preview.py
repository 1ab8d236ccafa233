"""This words a preview: in full for the open order, and in brief for a list."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil
from statistics import fmean

from game.engine.commands import Command
from game.sunset.actions.act import Act
from game.sunset.actions.lure import Lure
from game.sunset.actions.repair import Repair
from game.sunset.actions.search import Search, mishap_chances
from game.sunset.actions.use_item import UseItem
from game.sunset.content.stats import USER
from game.sunset.preview import Preview
from game.sunset.rolls import SIDES, Check, effort_die
from game.ui.narration.number_format import chance, die_name, risk, signed
from game.ui.narration.sunset.events.describe import ACTION_WORDS
from game.ui.narration.sunset.triggers import owner_name
from game.ui.screens.sunset.city.dead_ends import last_tool_facts
from game.ui.screens.sunset.city.explained_numbers import (
    about_ap,
    ambush_risk,
    danger_tone,
    number_range,
    percent_range,
)
from game.ui.screens.sunset.city.gains import listed_effects, real_effects, wasted_lines
from game.ui.screens.sunset.city.panels.facts import Fact
from game.ui.screens.sunset.city.panels.risks import risks
from game.ui.screens.sunset.odds import about_death, both_chances, dice, fight_sums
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
        fires = any(each.role == "firearm" for each in plan.fight.line)
        return say(
            "{ours} against {count}, {win} with guns" if fires else "{ours} against {count}, {win} clean",
            ours=len(plan.fight.line),
            count=len(plan.fight.enemies),
            win=chance(plan.fight.win),
        )
    if plan.blind:
        clean = percent_range(chance(plan.blind.most.win), chance(plan.blind.fewest.win))
        return say("{ours} against ?, {clean} clean", ours=len(plan.who), clean=clean)
    if plan.work:
        work = plan.work
        goes = ceil((work.needed - work.done) / sum(fmean(effort_die(bonus)) for bonus in work.bonuses))
        if goes > 1:
            return say("about {count} {count:go|goes}", count=goes)
        return say("{chance} to finish", chance=chance(work.finish))
    if plan.roll:
        return say("success {chance}", chance=chance(plan.roll.chance()))
    if plan.ambush and plan.ambush.high:
        return say("ambush {risk}", risk=ambush_risk(plan.ambush))
    if plan.gain and (named := ACTION_WORDS.get(type(command))) and (short := named.brief_gain):
        return styled(say(short, gain=number_range(*plan.gain)), "good")
    return []


def ap_cost(session: SunsetSession, plan: Preview) -> Line:
    if not plan.ap:
        return session.app.say("no AP")
    return styled(session.app.say("{ap} AP", ap=plan.ap), tip=partial(about_ap, session))


def preview_facts(session: SunsetSession, command: Command, plan: Preview) -> list[Fact]:
    """Returns an order's chance, what it wins, what it costs and what it risks, in that order."""
    return [
        *_odds(session, plan),
        *_gain(session, command, plan),
        *_danger_left(session, plan),
        *_cost(session, plan),
        *_defeat(session, plan),
        *(_mishaps(session, plan) if isinstance(command, Search) else ()),
        *risks(session, plan),
    ]


def _defeat(session: SunsetSession, plan: Preview) -> Iterator[Fact]:
    if fight := plan.fight:
        death = [risk(fight.death)]
    elif blind := plan.blind:
        death = percent_range(risk(blind.fewest.death), risk(blind.most.death))
    else:
        return
    yield Fact(session.app.say("Risk of a death {death}", death=death), partial(about_death, session))


def _mishaps(session: SunsetSession, plan: Preview) -> Iterator[Fact]:
    """Yields a search's chance of a mishap. The plan has a sound for each searcher who may slip."""
    if plan.sounds:
        mishap, scratch = mishap_chances(len(plan.sounds))
        say = session.app.say
        how = say("A searcher who rolls a 1 is cut, makes a clatter, or is scratched and infected.")
        line = say("Mishap {mishap}, infection {scratch}", mishap=risk(mishap), scratch=risk(scratch))
        yield Fact(line, lambda: [how])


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


def _odds(session: SunsetSession, plan: Preview) -> Iterator[Fact]:
    say, bonuses = session.app.say, partial(_bonuses, session, plan)
    if plan.fight:
        against = say("Against {enemies}", enemies=session.words.enemies(plan.fight.enemies))
        yield Fact(against, brief=say("Against {count} {count:enemy|enemies}", count=len(plan.fight.enemies)))
        yield Fact(both_chances(session, plan.fight), partial(fight_sums, session, plan.fight))
    if plan.blind:
        guess = say("Nobody has counted them. The truth lies in this range.")
        yield Fact(both_chances(session, plan.blind.most, plan.blind.fewest), lambda: [guess])
        yield Fact(styled(say("Scout first, for exact odds."), "warn"))
    if isinstance(roll := plan.roll, Check):
        line = say("{chance} to succeed", chance=chance(roll.chance()))
        yield Fact(line, lambda: [check_odds(session, roll), *bonuses()])
    if work := plan.work:
        rolls = dice(session.app.tr, work.bonuses)
        sums = say("Work {done}/{needed}, adding {dice}", done=work.done, needed=work.needed, dice=rolls)
        goes_on = say("If it is not finished, it goes on by itself whenever you end a turn.")
        line = say("Finished at once: {chance}", chance=chance(work.finish))
        yield Fact(line, lambda: [sums, *bonuses(), goes_on])


def _gain(session: SunsetSession, command: Command, plan: Preview) -> Iterator[Fact]:
    if isinstance(command, Repair) and not command.fully:
        piece = session.view.gear_at_hand(command.who)[command.gear]
        yield Fact(session.words.mend_effect(piece), session.words.gear(piece).tip)
    elif isinstance(command, Lure):
        yield from _lured(session, command, plan)
    elif plan.gain and (named := ACTION_WORDS.get(type(command))) and (sentence := named.gain):
        gain, count = (Span(it, "good") for it in (number_range(*plan.gain), plan.gain[1]))
        yield Fact(session.app.say(sentence, gain=gain, count=count), partial(_about_gain, session, plan))
    if isinstance(command, UseItem):
        yield Fact(item_effects(session, command, {USER: command.who}))
    if isinstance(command, Act) and (
        told := session.words.effects(real_effects(session, command), {USER: command.who})
    ):
        name = owner_name(session.app.tr, session.content, command.owner)
        yield Fact(styled(told, tip=lambda: [name, *(name.tip or list)()]))
    yield from map(Fact, wasted_lines(session, command))
    packs = [] if plan.lot is None else session.view.lots[plan.lot].packs
    for target in {pack.target: None for pack in packs if pack.id in plan.packs}:
        if target is not None:
            line = session.app.say("Thins the attack on {place}", place=session.words.place(target))
            yield Fact(styled(line, "good"))


def _lured(session: SunsetSession, lure: Lure, plan: Preview) -> Iterator[Fact]:
    assert plan.gain
    say, count = session.app.say, Span(plan.gain[0], "good")
    if lure.to is None:
        line = say("Splits off {count}, to fight apart", count=count)
    else:
        line = say("Leads all {count} to {place}", count=count, place=session.words.place(lure.to))
    yield Fact(
        line, lambda: [say("A pack can be tried once a day. Whoever follows a lure leaves their attack.")]
    )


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
    piece = session.view.gear_at_hand(command.who)[command.gear]
    effects = real_effects(session, command) if cast else listed_effects(session, command)
    return styled(session.words.effects(effects, cast), tip=session.words.gear(piece).tip)


def _danger_left(session: SunsetSession, plan: Preview) -> Iterator[Fact]:
    if (quiet := plan.danger_after) is None:
        return
    say, most, loud = session.app.say, session.rules.capture.most_danger, plan.danger_if_heard or quiet
    danger, heard = (Span(f"{figure}%", danger_tone(session, figure)) for figure in (quiet, loud))
    if loud != quiet:
        line = say("Leaves danger {danger}, {heard} if heard", danger=danger, heard=heard)
    elif quiet <= most:
        line = say("Leaves danger {danger}: can be captured", danger=danger)
    else:
        line = say("Leaves danger {danger}", danger=danger)
    left = say("The threat of the dead who would remain, plus the noise. A push that is heard adds to it.")
    yield Fact(line, lambda: [left, say("A capture needs {most}% or less.", most=most)])


def _cost(session: SunsetSession, plan: Preview) -> Iterator[Fact]:
    if plan.cost:
        note = session.app.say("At most: a good roll may spend less.")
        line = session.app.say(
            "Costs at most {cost}" if plan.purpose in ("operating", "treating") else "Costs {cost}",
            cost=session.words.resources(plan.cost),
        )
        yield Fact(line, lambda: [note])
    yield from last_tool_facts(session, plan)
