"""This previews the order to take a building: which one, the least odds to accept, and how it would go."""

from collections.abc import Iterator
from functools import partial
from math import prod

from game.sunset.actions.search import mishap_chances
from game.sunset.ai.planner.expansion import being_taken
from game.sunset.preview import Preview, TakeOdds
from game.sunset.rules.caution import RisksOf
from game.sunset.rules.hordes import HordeCourses
from game.ui.narration.number_format import chance, risk
from game.ui.narration.sunset.survivors import LEAST_ODDS
from game.ui.screens.sunset.city.dead_ends import last_tool_facts, shortage_line
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import TakeDraft
from game.ui.screens.sunset.city.panels.facts import Fact, trigger_facts
from game.ui.screens.sunset.city.panels.preview import check_odds
from game.ui.screens.sunset.city.panels.rows import switch_rows
from game.ui.screens.sunset.odds import about_death, both_chances, fight_lines
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Words, joined, styled
from game.ui.widgets.buttons import button


def take_rows(session: SunsetSession, draft: TakeDraft, width: int) -> list[Words]:
    app = session.app
    odds = [
        (f"{take.least_odds}%", index == draft.index, partial(draft.number, index + 1))
        for index, take in enumerate(draft.commands)
    ]
    heading = app.tr("The least odds, clean:" if draft.command.clean else "The least odds, with pushes:")
    return [
        button(app, "down", app.tr("another building")),
        styled(heading, "dim", tip=lambda: [app.tr(LEAST_ODDS)]),
        *switch_rows(app, ("left", "right"), odds, app.tr(LEAST_ODDS), width),
    ]


def take_facts(controller: OrderController, plan: Preview, take: TakeOdds) -> Iterator[Fact]:
    session, say = controller.session, controller.session.app.say
    if take.short is None and plan.lot is not None and session.view.lots[plan.lot].enemies is None:
        yield Fact(say("About {count} {count:turn|turns}", count=take.turns), partial(_about_turns, session))
        yield Fact(
            styled(say("A guess: they count the dead first, and stop if the odds are too low."), "warn")
        )
    elif take.short is None:
        yield from _forecast(session, take)
        estimate = say("This is an estimate, for a team that sees it through. They stop if the odds worsen.")
        line = say("Risk of a death {death}", death=risk(plan.death or 0))
        yield Fact(line, lambda: [*about_death(session), estimate])
    else:
        line = say("It may be too hard ({odds}). They look first.", odds=chance(take.short))
        guess = say("Their best chance where they would stop, if the dead are as many as usual.")
        yield Fact(styled(line, "warn"), lambda: [guess])
    if plan.death and (take.guessed or take.short is not None) and session.run.ask(RisksOf(plan)).death:
        line = say("Going on regardless, risk of a death {death}", death=risk(plan.death))
        yield Fact(line, lambda: about_death(session))
    yield from trigger_facts(session, plan)
    if plan.cost:
        pushes = say("They stop rather than fire more than this. Pushes are extra, and you choose each.")
        yield Fact(say("Costs {cost}", cost=session.words.resources(plan.cost)), lambda: [pushes])
    yield from last_tool_facts(session, plan)
    if not take.captures:
        yield Fact(styled(say("Nobody can lead a capture: they only clear it."), "warn"))
    elif take.lacks:
        line = say("Short of {resource}: they search first.", resource=session.words.resource(take.lacks))
        yield Fact(styled(shortage_line(session, plan) or line, "warn"))
        yield _scratches(session, plan.who)
    if any(plan.lot in course.route for course in session.run.ask(HordeCourses())):
        yield Fact(styled(say("The horde will pass through it."), "bad"))
    yield from _team(controller, plan)


def _scratches(session: SunsetSession, who: tuple[int, ...]) -> Fact:
    say, team = session.app.say, (session.view.survivors[each] for each in who)
    _, scratch = mishap_chances(sum(each.stats.get("sure_footed", 0) <= 0 for each in team))
    line = say("Infection {scratch} a search", scratch=risk(scratch))
    how = say("A searcher who rolls a 1 is cut, makes a clatter, or is scratched and infected.")
    return Fact(line, lambda: [how])


def _forecast(session: SunsetSession, take: TakeOdds) -> Iterator[Fact]:
    say = session.app.say
    parts = [say("About {count} {count:turn|turns}", count=take.turns)]
    if take.fights:
        parts.append(say("{count} {count:fight|fights}", count=len(take.fights)))
    yield Fact(joined(", ", parts), partial(_about_turns, session))
    if take.fights:
        hardest = both_chances(session, min(take.fights, key=lambda it: it.win))
        line = say("At worst {odds}", odds=hardest) if len(take.fights) > 1 else hardest
        yield Fact(line, partial(_each_fight, session, take))
    if take.lures:
        line = say(
            "First {count} {count:lure|lures}: {chance} to succeed",
            count=len(take.lures),
            chance=chance(prod(lure.chance() for lure in take.lures)),
        )
        why = say("A pack is too large to fight whole. If a lure fails to split it, they stop.")
        yield Fact(line, lambda: [why, check_odds(session, take.lures[0])])


def _about_turns(session: SunsetSession) -> list[Words]:
    return [
        session.app.tr("Turns to walk there, clear it and capture it, on average rolls."),
        session.app.tr("They set off when you end the turn."),
    ]


def _each_fight(session: SunsetSession, take: TakeOdds) -> list[Words]:
    lines: list[Words] = []
    for fight in take.fights:
        lines += [[session.words.enemies(fight.enemies), ": ", both_chances(session, fight)]]
        lines += fight_lines(session, fight)[:1]
    return [*lines, session.app.tr("A forecast: odds and line-up may change.")]


def _team(controller: OrderController, plan: Preview) -> Iterator[Fact]:
    session, say = controller.session, controller.session.app.say
    busy = [each.id for lot, team in being_taken(session.view).items() if lot != plan.lot for each in team]
    if called := [who for who in busy if who in plan.who]:
        line = say("Calls {names} off another building.", names=session.words.people(called))
        yield Fact(styled(line, "warn"))
    yield _who_goes(session, plan.who)


def _who_goes(session: SunsetSession, who: tuple[int, ...]) -> Fact:
    line = session.app.say("Team of {count}: {names}", count=len(who), names=session.words.people(who))
    return Fact(line, lambda: [session.words.names(who)])


def refused_take_facts(session: SunsetSession, draft: TakeDraft) -> Iterator[Fact]:
    yield _who_goes(session, draft.command.who)
    if larger := draft.with_everyone:
        line = session.app.say("All {count} who are free could do it.", count=len(larger.who))
        yield Fact(styled(line, "good"), lambda: [session.words.names(larger.who)])
