"""Formats the numbers that several screens show, each with a tooltip that explains it."""

from collections.abc import Sequence
from functools import partial

from game.effects.scenes import Choice
from game.frost.content.stats import RESERVES, Reserve, Skill
from game.frost.content.story import SceneSkillTest
from game.frost.preview import Preview
from game.frost.view import PersonView
from game.ui.narration.frost.cards import trigger_lines
from game.ui.narration.number_format import chance
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Tone, Words, joined, styled


def sign(session: FrostSession, icon: str, bg: Tone | None = None) -> Span:
    """Returns an icon with no space after it, to stand beside a figure."""
    return Span(session.painter.inline_icon(icon), bg=bg)


def reserve_tip(session: FrostSession, person: PersonView, reserve: Reserve) -> list[Words]:
    figure = session.app.tr("{now} of {most}", now=person.now[reserve], most=person.most[reserve])
    return [*session.words.card(session.content.reserves[reserve]), figure]


def reserves_line(session: FrostSession, person: PersonView, *, gap: str = " ", most: bool = False) -> Line:
    """Returns each of a person's reserves after its icon. With `most`, it says what each can reach."""

    def figure(reserve: Reserve) -> Line:
        low = session.is_low(person, reserve)
        now = Span(person.now[reserve], "warn" if low else "text", bold=low)
        line = [sign(session, reserve), now, Span(f"/{person.most[reserve]}" * most, "dim")]
        return styled(line, tip=partial(reserve_tip, session, person, reserve))

    return joined(gap, [figure(reserve) for reserve in RESERVES])


def ally_problems(session: FrostSession, ally: PersonView) -> dict[str, Span]:
    """Returns what ails an ally, by its icon."""
    tr = session.app.tr
    found = [
        (ally.collapsed, "dying", tr("must be hauled"), tr("An ally who is hauled gives no help.")),
        (not ally.now["energy"], "exhausted", tr("no Energy"), tr("An ally with no Energy gives no help.")),
        (not ally.regard, "shaken", tr("leaving"), tr("An ally with no regard for you leaves at dawn.")),
        (not ally.fed, "hungry", tr("no Food"), tr("Whoever went without Food recovers nothing.")),
    ]
    return {icon: Span(name, "warn", tip=[why].copy) for holds, icon, name, why in found if holds}


def pass_chance(session: FrostSession, plan: Preview) -> Line:
    """Returns the chance of passing a plan's test, if it has one."""
    if not plan.test:
        return []
    return styled(chance(plan.test.pool.chance()), tip=partial(preview_lines, session, plan))


def preview_lines(session: FrostSession, plan: Preview) -> list[Words]:
    """Says all that a command would cost and give, and where its dice come from."""
    say, words = session.app.say, session.words
    lines: list[Words] = []
    if plan.actions:
        lines.append(say("Takes {count} {count:action|actions}.", count=plan.actions))
    if plan.cost:
        lines.append(say("Costs {cost}", cost=words.goods(plan.cost)))
    if any(plan.gain.values()):
        lines.append(say("Gives {gain}", gain=words.goods(plan.gain)))
    lines += trigger_lines(words, plan.triggers)
    if plan.test:
        lines += [words.skill_test(plan.test), *words.contributions(plan.test.shares)]
    return lines


def skill_tip(session: FrostSession, skill: Skill) -> list[Words]:
    say, state, rules = session.app.say, session.view.skills[skill], session.rules.dice
    lines: list[Words] = [*session.words.card(session.content.skills[skill])]
    lines.append(
        say("{count} {count:die|dice}; each succeeds on {on} or more.", count=state.level, on=state.on)
    )
    if state.trained:
        lines.append(
            styled(say("Trained: +{count} until you fail a test of it.", count=rules.training), "good")
        )
    if state.sick:
        lines.append(styled(say("Sick: -{count} until you are healed.", count=rules.sickness), "bad"))
    return lines


def uses_line(session: FrostSession, item: str) -> Line:
    """Says how much wear is left in an item, or nothing if it does not wear."""
    if (left := session.view.uses_left.get(item)) is None:
        return []
    lasts = session.content.items[item].lasts or 0
    line = session.app.say("Wear left: {left} of {lasts}.", left=left, lasts=lasts)
    return styled(line, "warn" if 3 * left <= lasts else "text")


def night_outcomes(
    session: FrostSession, outcomes: Sequence[Line], choice: Choice[SceneSkillTest]
) -> list[Line]:
    """Returns a choice's outcomes. In the last night a success with no effect is still what counts."""
    if session.view.last_night and not choice.passed.effects:
        return [styled(session.app.tr("You hold on."), "good"), *outcomes[1:]]
    return list(outcomes)


def last_night_line(session: FrostSession) -> Line:
    """Says how the last night stands, or nothing if it has not begun."""
    if not (night := session.view.last_night):
        return []
    spare = session.rules.last_night.lost_at - night.failures - 1
    line = session.app.say(
        "The last night, test {test} of {tests}. Failures to spare: {spare}. Helpers' rerolls: {helpers}.",
        test=night.played + 1,
        tests=len(session.content.endings[night.ending].last_night),
        spare=spare,
        helpers=len(night.helpers),
    )
    return styled(line, "accent" if spare else "bad")
