"""The two orders that leave the details to the squad: taking a building, and shoring up."""

from collections.abc import Iterator

from game.engine.records import Refusal
from game.sunset.preview import Preview, TakeOdds
from game.ui.narration.figures import chance, risk
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.figures import names
from game.ui.screens.sunset.city.rows import choice
from game.ui.screens.sunset.city.weighing import TakeWeighing
from game.ui.screens.sunset.odds import win_chance
from game.ui.screens.sunset.play import Play
from game.ui.spans import Span, Words, joined, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.table import Row, aligned, spread


def take_rows(desk: Desk, weighing: TakeWeighing, width: int) -> list[Words]:
    play, app, plan = desk.play, desk.play.app, weighing.plan
    least = [
        app.tr("They start no fight, and risk no ambush, with a worse chance. They stop and ask instead.")
    ]
    death = [
        app.tr("The chance that someone dies in these fights, or in an ambush on the way in."),
        app.tr("A lost fight may also wound or infect everyone in it."),
    ]
    rows: list[Row] = [
        [
            Span(app.tr("least odds"), tip=lambda: least),
            app.tr("fights"),
            Span(app.tr("a death"), tip=lambda: death),
            app.tr("turns"),
        ]
    ]
    for number, (odds, take) in enumerate(zip(play.tuning.takes.odds, weighing.commands, strict=True), 1):
        rows.append(
            [
                [Span(app.cap(str(number)) + " ", "accent"), app.tr("at {odds}%", odds=odds)],
                *_figures(play.plan(take)),
            ]
        )
    head, *table = aligned(rows, width, "nrrr", stretch=True)
    other = styled(button(app, "right", app.tr("another")), "dim")
    lines: list[Words] = [spread(play.words.place(weighing.lot), other, width), styled(head, "dim")]
    lines += [choice(desk, weighing, index, spread(line, "", width)) for index, line in enumerate(table)]
    if isinstance(plan, Preview) and plan.take:
        lines += _outlook(desk, plan, plan.take)
    return lines


def _figures(plan: Preview | Refusal) -> Row:
    if isinstance(plan, Refusal) or not plan.take:
        return ["-", "-", "-"]
    if plan.take.short is not None:
        return ["?", "?", "?"]
    return [str(len(plan.take.fights)), risk(plan.death or 0), f"~{plan.take.turns}"]


def _outlook(desk: Desk, plan: Preview, take: TakeOdds) -> Iterator[Words]:
    play, say = desk.play, desk.play.app.say
    if set(plan.who) != {each.id for each in desk.selection.members}:
        yield say("Team: {names}", names=names(play, plan.who))
    if take.fights:
        yield say(
            "Expected to win: {odds}", odds=joined(", ", [win_chance(play, fight) for fight in take.fights])
        )
        yield styled(say("A forecast: odds and line-up may change."), "dim")
        yield styled(say("A defeat can wound, infect or kill each fighter."), "warn")
    if take.short is not None:
        yield styled(say("It may be too hard ({odds}). They look first.", odds=chance(take.short)), "warn")
    elif take.guessed:
        yield styled(say("A guess: they scout first."), "dim")
    if not take.captures:
        yield styled(say("Nobody can lead a capture: they only clear it."), "warn")
    if take.lacks:
        line = say(
            "Short of {resource}: they search it first, and may be cut or scratched.",
            resource=play.words.resource(take.lacks),
        )
        yield styled(line, "warn")
    if plan.cost:
        yield say("Costs {cost}", cost=play.words.resources(plan.cost))
    yield styled(say("They set off when you end the turn."), "dim")


def errand_rows(play: Play, plan: Preview) -> Iterator[Words]:
    say = play.app.say
    for errand in plan.errands:
        who, place = play.words.person(errand.who), play.words.place(errand.lot)
        if errand.lures:
            yield say("{place}: {who} sets a lure", who=who, place=place)
        else:
            yield say("{place}: {who} barricades ×{count}", who=who, place=place, count=errand.goes)
    if plan.cost:
        yield say("Costs up to {cost}", cost=play.words.resources(plan.cost))
    yield styled(say("They stop once it is enough, and keep their standing order."), "dim")
