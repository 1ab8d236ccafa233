"""These functions describe a person by their trade, skills and traits."""

from game.sunset.content.stats import SKILLS
from game.ui.narration.lists import commas
from game.ui.narration.sunset.stats import trait_effects
from game.ui.screens.common.portraits import magnified
from game.ui.screens.common.text_blocks import TextBlock
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, length, styled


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


def trait_names(session: SunsetSession, who: int) -> Line:
    tr, content = session.app.tr, session.content

    def explained(name: str) -> Span:
        trait = content.traits[name]
        return Span(
            tr(trait.name), tip=lambda: [trait_effects(tr, content, trait), Span(tr(trait.about), "dim")]
        )

    return commas([explained(name) for name in session.view.people[who].traits])


def companion_block(session: SunsetSession, who: int, scale: int = 1) -> TextBlock:
    lines = [name_and_trade(session, who), _levels(session, who), trait_names(session, who)]
    return TextBlock([*lines], magnified(session.portrait(who), scale))


def summary_lines(session: SunsetSession, who: int, width: int) -> list[Line]:
    """Returns one line, or two if the traits do not fit on the first."""
    head, traits = joined("  ", [session.words.person(who), _levels(session, who)]), trait_names(session, who)
    whole = joined("  ", [head, traits])
    return [whole] if length(whole) <= width else [head, [Span("  "), *traits]]
