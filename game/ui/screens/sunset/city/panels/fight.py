"""The fight's table asks how many enemies to take on, and with what."""

from collections.abc import Iterator
from functools import partial

from game.content.text import N_
from game.engine.commands import Refusal
from game.sunset.actions.fight import Fight
from game.sunset.preview import Preview, Size
from game.ui.narration.number_format import chance, risk
from game.ui.narration.sunset.labels import SIZES
from game.ui.screens.sunset.city.explained_numbers import number_range, percent_range
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import FightDraft
from game.ui.screens.sunset.city.panels.preview import danger_after
from game.ui.screens.sunset.city.panels.risks import risks
from game.ui.screens.sunset.city.panels.rows import variant_row
from game.ui.screens.sunset.odds import death_chance, enemy_count, fight_lines, win_chance
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, plain, recoloured, styled
from game.ui.widgets.buttons import button_rows
from game.ui.widgets.table import Row, aligned, spread

_ROLES = {"melee": N_("{who} strikes"), "firearm": N_("{who} shoots"), "thrown": N_("{who} throws")}


def fight_rows(controller: OrderController, draft: FightDraft, width: int) -> list[Words]:
    session, tr, plan = controller.session, controller.session.app.tr, draft.plan
    death = [tr("The chance that the fight is lost and someone is killed. Winners go on unhurt.")]
    win = [tr("The higher sum of dice wins, and a tie is yours. A win kills all who were engaged.")]
    rows: list[Row] = [
        ["", tr("against"), Span(tr("win"), tip=lambda: win), Span(tr("a death"), tip=lambda: death)]
    ]
    above = ""
    for number, (size, command) in enumerate(zip(Size, draft.commands, strict=True), 1):
        label: Words = [Span(session.app.key_label(str(number)) + " ", "accent"), tr(SIZES[size])]
        figures = _odds_columns(session, session.plan(command))
        # With few of the dead, two sizes come to the same fight.
        same, above = plain(figures) == above, plain(figures)
        rows.append([label, *(recoloured(it, "dim") if same else it for it in figures)])
    head, *table = aligned(rows, width, "nrrr", stretch=True)
    lines: list[Words] = [styled(head, "dim")]
    lines += [
        variant_row(controller, draft, index, spread(line, "", width)) for index, line in enumerate(table)
    ]
    lines += _weapon_switches(session, draft, width)
    return [*lines, *(_forecast(session, plan) if isinstance(plan, Preview) else ())]


def _odds_columns(session: SunsetSession, plan: Preview | Refusal) -> Row:
    if isinstance(plan, Refusal):
        return ["", "-", "-"]
    if fight := plan.fight:
        return [enemy_count(session, fight.enemies), win_chance(session, fight), death_chance(session, fight)]
    assert plan.blind
    fewest, most = plan.blind.fewest, plan.blind.most
    guess = session.app.tr("Nobody has scouted it: this is what is usual so far from the shelter.")
    ranges: Row = [
        number_range(len(fewest.enemies), len(most.enemies)),
        percent_range(chance(most.win), chance(fewest.win)),
        percent_range(risk(fewest.death), risk(most.death)),
    ]
    return [styled(each, tip=lambda: [guess]) for each in ranges]


def _weapon_switches(session: SunsetSession, draft: FightDraft, width: int) -> list[Words]:
    app, switch = session.app, []
    guns = app.tr("How many of them shoot. Guns better the odds, but spend Ammo and may be heard.")
    for way in draft.ways if len(draft.ways) > 1 else ():
        tone, bg = ("bright", "inspected") if draft.armed_like(way) else ("dim", None)
        switch.append(
            [Span(_way_name(session, way), tone, bg=bg, tip=lambda: [guns], click=partial(draft.arm, way))]
        )
    if switch:
        switch[0].insert(0, Span(f"{app.key_label('left')}{app.key_label('right')} ", "accent"))
    people = []
    for number, arms in enumerate(draft.armed, len(Size) + 1):
        cap = Span(app.key_label(str(number)) + " " if number <= 9 else "", "accent")
        doing = app.say(_ROLES[draft.role(arms.who)], who=session.words.person(arms.who).value)
        people.append(styled([cap, doing], "dim", click=partial(draft.switch, arms)))
    return [*button_rows(switch, width), *button_rows(people, width)]


def _way_name(session: SunsetSession, way: Fight) -> str:
    if way.throwers:
        return session.app.tr("missile")
    if way.shooters:
        return session.app.tr("{count} {count:gun|guns}", count=len(way.shooters))
    return session.app.tr("no guns")


def _forecast(session: SunsetSession, plan: Preview) -> Iterator[Words]:
    if plan.fight:
        yield from fight_lines(session, plan.fight)
    else:
        yield styled(session.app.say("A guess. Scout first, for exact odds and to draw out a few."), "warn")
    if plan.danger_after is not None:
        yield danger_after(session, plan.danger_after)
    yield from risks(session, plan)
