"""A fight's choices are which packs to take on, and who fires."""

from functools import partial

from game.content.text import N_
from game.sunset.preview import Preview
from game.sunset.rules.weapons import WeaponChoice
from game.ui.narration.number_format import chance
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import FightDraft
from game.ui.screens.sunset.city.panels.rows import key_cap, switch_rows, variant_row
from game.ui.screens.sunset.odds import fight_sums
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Words, styled
from game.ui.widgets.buttons import button_rows
from game.ui.widgets.table import Row, aligned, spread

_ROLES = {"melee": N_("{who} strikes"), "firearm": N_("{who} shoots"), "thrown": N_("{who} throws")}


def fight_rows(controller: OrderController, draft: FightDraft, width: int) -> list[Words]:
    session, lines = controller.session, list[Words]()
    if len(draft.commands) > 1:
        lines += _pack_table(controller, draft, width)
    if len(draft.ways) > 1:
        about = session.app.tr(
            "How many of them shoot. Guns better the odds, but spend Ammo and may be heard."
        )
        ways = [(_way_name(session, it), draft.armed_like(it), partial(draft.arm, it)) for it in draft.ways]
        lines += switch_rows(session.app, ("left", "right"), ways, about, width)
    if draft.command.shooters and not controller.shows_sums:
        lines.append(session.app.say("Firing: {names}", names=session.words.names(draft.command.shooters)))
    return [*lines, *(_fighter_switches(session, draft, width) if controller.shows_sums else ())]


def _pack_table(controller: OrderController, draft: FightDraft, width: int) -> list[Words]:
    session, tr = controller.session, controller.session.app.tr
    rows: list[Row] = [["", tr("clean"), tr("pushing")]]
    for index, fight in enumerate(draft.commands):
        cap, plan = key_cap(session.app, index + 1), session.plan(fight)
        if not (isinstance(plan, Preview) and (odds := plan.fight)):
            rows.append([cap, "-", "-"])
            continue
        label = tr(
            "A pack of {count}" if len(fight.packs) == 1 else "Together: {count}", count=len(odds.enemies)
        )
        sums = partial(fight_sums, session, odds)
        name = styled([cap, label], tip=[session.words.enemies(odds.enemies)].copy)
        rows.append([name, *(styled(chance(it), tip=sums) for it in (odds.win, odds.win_pushed))])
    head, *table = aligned(rows, width, "nrr", stretch=True)
    return [
        styled(head, "dim"),
        *(variant_row(controller, draft, at, spread(line, "", width)) for at, line in enumerate(table)),
    ]


def _fighter_switches(session: SunsetSession, draft: FightDraft, width: int) -> list[Words]:
    app, people = session.app, []
    for number, arms in enumerate(draft.armed, len(draft.commands) + 1):
        doing = app.say(_ROLES[draft.role(arms.who)], who=session.words.person(arms.who).value)
        people.append(styled([key_cap(app, number), doing], "dim", click=partial(draft.switch, arms)))
    return list(button_rows(people, width))


def _way_name(session: SunsetSession, way: WeaponChoice) -> str:
    if way.throwers:
        return session.app.tr("missile")
    if way.shooters:
        return session.app.tr("{count} {count:gun|guns}", count=len(way.shooters))
    return session.app.tr("no guns")
