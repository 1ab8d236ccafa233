"""This previews the order to take a building: the least odds to accept, and how it would go."""

from collections.abc import Iterator

from game.engine.commands import Refusal
from game.sunset.preview import Preview, TakeOdds
from game.ui.narration.number_format import chance, risk
from game.ui.narration.sunset.survivors import LEAST_ODDS
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import TakeDraft
from game.ui.screens.sunset.city.panels.rows import variant_row
from game.ui.screens.sunset.city.targets import being_taken
from game.ui.screens.sunset.odds import win_chance
from game.ui.spans import Span, Words, joined, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.table import Row, aligned, spread


def take_rows(controller: OrderController, draft: TakeDraft, width: int) -> list[Words]:
    session, app, plan, tr = controller.session, controller.session.app, draft.plan, controller.session.app.tr
    death = [
        tr("The chance that someone dies in these fights, or in an ambush on the way in."),
        tr("A lost fight may also wound or infect everyone in it."),
    ]
    columns = {
        tr("least odds"): [tr(LEAST_ODDS)],
        tr("fights"): [tr("The fights that it takes to clear the lot, if all are won.")],
        tr("a death"): death,
        tr("turns"): [tr("Turns to walk there, clear it and capture it, on average rolls.")],
    }
    cells: list[Row] = [list(columns)]
    for number, (odds, take) in enumerate(zip(session.tuning.takes.odds, draft.commands, strict=True), 1):
        label: Words = [Span(app.key_label(str(number)) + " ", "accent"), tr("at {odds}%", odds=odds)]
        cells.append([label, *_odds_columns(session.plan(take))])
    rows = [
        [styled(it, tip=tip.copy) for it, tip in zip(row, columns.values(), strict=True)] for row in cells
    ]
    head, *table = aligned(rows, width, "nrrr", stretch=True)
    other = styled(button(app, "right", app.tr("another")), "dim")
    lines: list[Words] = [spread(session.words.place(draft.lot), other, width), styled(head, "dim")]
    lines += [
        variant_row(controller, draft, index, spread(line, "", width)) for index, line in enumerate(table)
    ]
    if isinstance(plan, Preview) and plan.take:
        lines += _forecast(controller, plan, plan.take)
    return lines


def _odds_columns(plan: Preview | Refusal) -> Row:
    if isinstance(plan, Refusal) or not plan.take:
        return ["-", "-", "-"]
    if plan.take.short is not None:
        return ["?", "?", "?"]
    return [str(len(plan.take.fights)), risk(plan.death or 0), f"~{plan.take.turns}"]


def _forecast(controller: OrderController, plan: Preview, take: TakeOdds) -> Iterator[Words]:
    session, say = controller.session, controller.session.app.say
    if set(plan.who) != {each.id for each in controller.selection.members}:
        yield say("Team: {names}", names=session.words.names(plan.who))
    for lot, team in being_taken(session.view).items():
        if lot != plan.lot and (called := [each.id for each in team if each.id in plan.who]):
            names, place = session.words.people(called), session.words.place(lot)
            yield styled(say("Calls {names} off {place}.", names=names, place=place), "warn")
    if take.fights:
        yield say(
            "Expected to win: {odds}",
            odds=joined(", ", [win_chance(session, fight) for fight in take.fights]),
        )
        yield styled(say("A forecast: odds and line-up may change."), "dim")
        yield styled(say("A defeat can wound, infect or kill each fighter."), "warn")
    if take.short is not None:
        line = say("It may be too hard ({odds}). They look first.", odds=chance(take.short))
        guess = say("Their best chance where they would stop, if the dead are as many as usual.")
        yield styled(line, "warn", tip=lambda: [guess])
    elif take.guessed:
        yield styled(say("A guess: they scout first."), "dim")
    if not take.captures:
        yield styled(say("Nobody can lead a capture: they only clear it."), "warn")
    if take.lacks:
        line = say(
            "Short of {resource}: they search it first, and may be cut or scratched.",
            resource=session.words.resource(take.lacks),
        )
        yield styled(line, "warn")
    if plan.cost:
        yield say("Costs {cost}", cost=session.words.resources(plan.cost))
    yield styled(say("They set off when you end the turn."), "dim")
