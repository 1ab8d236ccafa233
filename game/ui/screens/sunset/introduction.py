"""The introduction shows the Leader's rolled traits, the companions and the goal."""

from game.sunset.content.stats import SKILLS
from game.sunset.events import RevenantSeen
from game.sunset.people import capture_leads
from game.ui.narration.lists import commas
from game.ui.narration.sunset.stats import first_granting, trait_effects
from game.ui.screens.common.creation import IntroductionScreen
from game.ui.screens.common.portraits import magnified
from game.ui.screens.common.text_blocks import BlockRow, TextBlock, arrange_in_rows
from game.ui.screens.sunset.goals import own_goals
from game.ui.screens.sunset.help import goal_lines
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, styled


def name_and_trade(session: SunsetSession, who: int) -> Line:
    person = session.words.person(who)
    trade = session.app.tr(session.content.trades[session.view.people[who].trade].name, who=person.value)
    return [Span(person.value, person.tone, bold=True), Span("  "), Span(trade, "dim")]


def _levels(session: SunsetSession, who: int) -> Line:
    levels = session.view.survivors[who].levels
    best = max(levels.values())
    parts = [
        styled(
            [session.words.skill(skill), f" {levels[skill]}"], "bright" if levels[skill] == best else "dim"
        )
        for skill in SKILLS
    ]
    return joined("  ", parts)


def person_block(session: SunsetSession, who: int, scale: int = 1) -> TextBlock:
    tr, traits = session.app.tr, session.content.traits
    lines: list[Words] = [
        [
            name_and_trade(session, who),
            "  ",
            Span(tr("Leader") if who == session.view.leader else "", "accent"),
        ],
        _levels(session, who),
    ]
    for name in session.view.people[who].traits:
        die = Span(
            tr("d{sides}: {face}", sides=len(traits), face=f"{list(traits).index(name) + 1:2}"), "info"
        )
        lines.append(
            [
                die,
                "  ",
                Span(tr(traits[name].name), "accent"),
                "  ",
                trait_effects(tr, session.content, traits[name]),
            ]
        )
        if scale > 1:
            lines.append([" " * (len(die.text) + 2), Span(tr(traits[name].about), "dim")])
    return TextBlock(lines, magnified(session.portrait(who), scale))


def _traits(session: SunsetSession, who: int) -> Line:
    tr, content = session.app.tr, session.content

    def explained(name: str) -> Span:
        trait = content.traits[name]
        return Span(
            tr(trait.name), tip=lambda: [trait_effects(tr, content, trait), Span(tr(trait.about), "dim")]
        )

    return commas([explained(name) for name in session.view.people[who].traits])


def _companion(session: SunsetSession, who: int) -> TextBlock:
    lines = [name_and_trade(session, who), _levels(session, who), _traits(session, who)]
    return TextBlock([*lines], session.portrait(who))


def one_line(session: SunsetSession, who: int) -> Line:
    return joined("  ", [session.words.person(who), _levels(session, who), _traits(session, who)])


def capture_warning(session: SunsetSession) -> list[Line]:
    """Returns a line if nobody in the group can lead a capture."""
    ability = first_granting(session.content, "captures")
    if not ability or capture_leads(session.view.survivors.values()):
        return []
    warning = session.app.say(
        "The group has no {skill} {level}, and can capture nothing without one.",
        skill=session.words.skill(ability.skill),
        level=ability.level,
    )
    return [styled(warning, "warn")]


def introduction(session: SunsetSession) -> IntroductionScreen:
    def people(scale: int) -> list[BlockRow]:
        leader = session.view.leader
        assert leader is not None
        companions = [_companion(session, who) for who in session.view.survivors if who != leader]
        return [[person_block(session, leader, scale)], *arrange_in_rows(companions, 1)]

    log = session.run.journal.log if session.run.journal else []
    seen = [
        line for it in log if isinstance(it.event, RevenantSeen) for line in session.words.event(it.event)
    ]
    return IntroductionScreen(
        session,
        session.app.tr("Your people"),
        people,
        [
            *capture_warning(session),
            *seen,
            *own_goals(session),
            *goal_lines(session.app, session.content, session.rules),
        ],
    )
