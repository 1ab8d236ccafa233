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


def brief_preview(play: SunsetSession, command: Command, plan: Preview) -> Line:
    """Returns the one number of a preview that matters most."""
    say = play.app.say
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


def ap_cost(play: SunsetSession, plan: Preview) -> Line:
    if not plan.ap:
        return play.app.say("no AP")
    return styled(play.app.say("{ap} AP", ap=plan.ap), tip=partial(about_ap, play))


def full_preview(play: SunsetSession, command: Command, plan: Preview) -> list[Words]:
    mishaps = _mishaps(play, plan) if isinstance(command, Search) else ()
    return [*_odds(play, plan), *_gain(play, command, plan), *_cost(play, plan), *mishaps, *risks(play, plan)]


def _mishaps(play: SunsetSession, plan: Preview) -> Iterator[Words]:
    """Yields a search's chance of a mishap.

    The plan has a sound for each searcher who may slip, and a clatter is as likely as a scratch.
    """
    if plan.sounds:
        say = play.app.say
        how = say("A searcher who rolls a 1 is cut, makes a clatter, or is scratched and infected.")
        line = say(
            "Mishap {mishap}, infecting scratch {scratch}",
            mishap=risk(1 - (1 - 1 / SIDES) ** len(plan.sounds)),
            scratch=risk(chance_heard(plan.sounds)),
        )
        yield styled(line, tip=lambda: [how])


def _bonuses(play: SunsetSession, plan: Preview) -> list[Words]:
    people = (play.view.survivors[who] for who in plan.who)
    parts = {it.id: play.words.bonus_parts(it, plan.purpose) for it in people if plan.purpose}
    die = die_name(play.app.tr, SIDES)
    return [[play.words.person(who), f": {die} ", joined(", ", lines)] for who, lines in parts.items()]


def check_odds(play: SunsetSession, roll: Check) -> Line:
    return play.app.say(
        "Success {chance}: d10{bonus} against {difficulty}",
        chance=chance(roll.chance()),
        bonus=signed(roll.bonus),
        difficulty=roll.difficulty,
    )


def _odds(play: SunsetSession, plan: Preview) -> Iterator[Words]:
    say, bonuses = play.app.say, partial(_bonuses, play, plan)
    if isinstance(roll := plan.roll, Check):
        yield styled(check_odds(play, roll), tip=bonuses)
    if work := plan.work:
        rolls = dice(play.app.tr, work.bonuses, bonuses)
        line = say("Work {done}/{needed}, adding {dice}", done=work.done, needed=work.needed, dice=rolls)
        yield styled(line, tip=lambda: [about_work(play)])
        goes_on = say("If it is not finished, it goes on by itself whenever you end a turn.")
        yield styled(say("Finished at once: {chance}", chance=chance(work.finish)), tip=lambda: [goes_on])


def _gain(play: SunsetSession, command: Command, plan: Preview) -> Iterator[Words]:
    if isinstance(command, Repair) and not command.fully:
        piece = piece_of(play, command)
        yield styled(play.words.mend_effect(piece), tip=play.words.gear(piece).tip)
    elif plan.gain and (named := ACTION_WORDS.get(type(command))) and (sentence := named.gain):
        about = partial(_about_gain, play, plan)
        gain, count = (Span(it, "good", tip=about) for it in (number_range(*plan.gain), plan.gain[1]))
        yield play.app.say(sentence, gain=gain, count=count)
    if isinstance(command, UseItem):
        yield item_effects(play, command, {USER: command.who})
    if isinstance(command, Act):
        action = play.content.owners[command.owner].actions[command.action]
        if told := play.words.effects(action.effects, {USER: command.who}):
            yield told
    if plan.danger_after is not None:
        yield danger_after(play, plan.danger_after)


def _about_gain(play: SunsetSession, plan: Preview) -> list[Words]:
    if plan.purpose:
        return _bonuses(play, plan)
    sure = len(set(plan.gain or ())) == 1
    return [
        play.app.tr("No die is rolled for this." if sure else "The least and the most that the die can give.")
    ]


def item_effects(play: SunsetSession, command: UseItem, cast: Mapping[str, int]) -> Line:
    piece = piece_of(play, command)
    use = play.content.items[piece.kind].use
    return styled(play.words.effects(use.effects if use else (), cast), tip=play.words.gear(piece).tip)


def piece_of(play: SunsetSession, command: Repair | UseItem) -> GearView:
    stores = play.view.stores_at(play.view.survivors[command.who].lot)
    return next(it for store in stores for it in store.gear if it.id == command.gear)


def danger_after(play: SunsetSession, figure: int) -> Line:
    danger = Span(f"{figure}%", danger_tone(play, figure))
    say, most = play.app.say, play.rules.capture.most_danger
    line = say(
        "Leaves danger {danger}: can be captured" if figure <= most else "Leaves danger {danger}",
        danger=danger,
    )
    left = say("The threat of the dead who would remain, plus the noise that is there now.")
    return styled(line, tip=lambda: [left, say("A capture needs {most}% or less.", most=most)])


def _cost(play: SunsetSession, plan: Preview) -> Iterator[Words]:
    if plan.cost:
        note = play.app.say("At most: a good roll may spend less.")
        line = play.app.say(
            "Costs at most {cost}" if plan.purpose in ("operating", "treating") else "Costs {cost}",
            cost=play.words.resources(plan.cost),
        )
        yield styled(line, tip=lambda: [note])
