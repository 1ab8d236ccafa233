"""This shows what is known of one lot: a header with its picture, and lines for the rest."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from msgspec.structs import replace

from game.engine.memo import cached_per_state
from game.sunset.view import LotView
from game.ui.art import CityPicture, Pixels
from game.ui.art.picture import Window
from game.ui.canvas import Canvas
from game.ui.narration.sunset.goals import building_gift
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.screens.sunset.city.calls import call_heading, call_terms, landmark_lines
from game.ui.screens.sunset.city.explained_numbers import (
    about_barricade,
    about_work,
    danger,
    danger_tone,
)
from game.ui.screens.sunset.city.factions import faction_lines
from game.ui.screens.sunset.city.map_labels import rare_kinds, rare_sign
from game.ui.screens.sunset.city.map_picture import city_picture
from game.ui.screens.sunset.food_status import food_balance
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, length, shortened, styled, wrap
from game.ui.widgets.meter import meter
from game.ui.widgets.panel import heading
from game.ui.widgets.viewport import LOT_COLUMNS, LOT_ROWS

PICTURE_ROWS = LOT_ROWS
BESIDE_PICTURE = LOT_COLUMNS + 1


def lot_title(session: SunsetSession, index: int) -> Line:
    kind = session.content.buildings[session.view.lots[index].kind]
    return styled(session.words.place(index).text, tip=lambda: [session.app.tr(kind.name)])


def lot_summary(session: SunsetSession, index: int, width: int) -> list[Words]:
    """Returns the few lines that stand beside the picture."""
    lot = session.view.lots[index]
    lines = [*_meters(session, lot, width), _state(session, lot)]
    if not lot.held and lot.enemies != () and len(lines) < PICTURE_ROWS:
        lines.insert(1, Span(session.app.tr("of rousing the dead"), "dim"))
    return lines


def lot_details(session: SunsetSession, index: int) -> list[Words]:
    lot, tr = session.view.lots[index], session.app.tr
    kind = session.content.buildings[lot.kind]
    gift = Span(
        tr(building_gift(session.rules, kind)),
        "good",
        tip=lambda: [tr("It gives this for as long as you hold it.")],
    )
    gives: list[Words] = [[Span(tr("Gives:") if lot.held else tr("If held:"), "dim"), " ", gift]]
    call, landmark = session.view.call_at(index), session.view.landmark_at(index)
    return [
        *([call_heading(session, call), *call_terms(session, call)] if call else []),
        *faction_lines(session, index),
        *(landmark_lines(session, landmark) if landmark else gives),
        *(_explained_by_itself(line) for line in owner_lines(tr, session.content, kind)),
        *_packs(session, lot),
        *_defences(session, lot),
        *_signs(session, lot),
    ]


def draw_lot_header(canvas: Canvas, picture: Pixels, title: Words, summary: Sequence[Words]) -> None:
    heading(canvas, shortened(title, canvas.width - 4))
    area = canvas.take(PICTURE_ROWS).inset(1)
    area.picture(0, 0, picture)
    rows = [row for line in summary for row in wrap(line, area.width - BESIDE_PICTURE)]
    for y, row in enumerate(rows[:PICTURE_ROWS]):
        area.print(BESIDE_PICTURE, y, row)


@cached_per_state
def lot_picture(session: SunsetSession, index: int) -> Pixels:
    return session.painter.paint_city(
        _unmarked_city(session), Window(*session.view.layout.place(index), 1, 1)
    )


@cached_per_state
def _unmarked_city(session: SunsetSession) -> CityPicture:
    return city_picture(session, session.view, arrows=())


def _meters(session: SunsetSession, lot: LotView, width: int) -> list[Words]:
    tr, rows = session.app.tr, []
    if held := lot.held:
        figure = Span(f"{held.barricade}/{held.most}", "info", tip=partial(about_barricade, session))
        rows.append((tr("Barricade"), held.barricade, held.most, "info", figure))
    else:
        tone = "dim" if lot.enemies is None else danger_tone(session, lot.danger[1])
        rows.append((tr("Danger"), sum(lot.danger) // 2, 100, tone, danger(session, lot)))
    finds = [tr("Searching turns up what is here, and who. A capture hands over all that is left.")]
    if not (lot.held and lot.searched >= 100):
        rows.append((tr("Searched"), lot.searched, 100, "info", Span(f"{lot.searched}%", tip=lambda: finds)))
    if lot.capture is not None:
        work = session.rules.capture.work[session.content.buildings[lot.kind].size]
        done = Span(f"{lot.capture}/{work}", "good", tip=lambda: [about_work(session)])
        rows.append((tr("Capture"), lot.capture, work, "good", done))
    margin, figures = max(len(row[0]) for row in rows) + 1, max(length(row[4]) for row in rows) + 1
    return [
        [
            Span(label.ljust(margin), "dim"),
            meter(value, most, max(0, width - margin - figures), tone),
            " " * (figures - length(shown)),
            shown,
        ]
        for label, value, most, tone, shown in rows
    ]


def _state(session: SunsetSession, lot: LotView) -> Line:
    say = session.app.say
    if lot.held:
        return (
            styled(say("On the border"), "warn")
            if lot.held.border
            else styled(say("Safe from attack"), "dim")
        )
    if lot.enemies is None:
        return styled(say("Not scouted"), "dim")
    if not lot.enemies:
        return styled(say("Clear of the dead"), "good")
    line = say(
        "{count} dead in {packs} {packs:pack|packs}" if len(lot.packs) > 1 else "{count} dead",
        count=len(lot.enemies),
        packs=len(lot.packs),
    )
    return styled(line, tip=lambda: [session.words.enemies(pack.enemies) for pack in lot.packs])


def _packs(session: SunsetSession, lot: LotView) -> Iterator[Words]:
    say = session.app.say
    for pack in lot.packs:
        going = (
            "" if pack.target is None else say("going for {place}", place=session.words.place(pack.target))
        )
        here: list[Words] = [Span(session.app.tr("Here:"), "dim"), " ", session.words.enemies(pack.enemies)]
        yield [*here, styled([", ", going], "bad") if going else ""]
    for kind in rare_kinds(session, lot):
        name = rare_sign(session, kind)
        yield [name, ": ", Span(session.app.tr(session.content.enemies[kind].about), tip=name.tip)]
    if lot.familiar:
        yield say("Among them: {names}", names=session.words.names(lot.familiar))
    if lot.revenant and (who := session.run.game.setup.revenant):
        yield say("Among them: {who}, who once led another group.", who=session.words.named(who, "infection"))


def _defences(session: SunsetSession, lot: LotView) -> Iterator[Words]:
    say, held, parts = session.app.say, lot.held, list[Line]()
    if kills := sum(held.traps if held else lot.traps):
        first = say("Traps kill the first {count} to come.", count=kills)
        parts.append(say("traps kill {kills}", kills=Span(kills, "info", tip=lambda: [first])))
    if held:
        parts += [say("{gun} mounted", gun=session.words.gear(gun)) for gun in held.guns]
    if held and held.garden:
        food = Span(held.garden, tip=lambda: [food_balance(session)])
        parts.append(say("a garden: {food} Food a day", food=food))
    if parts:
        yield ["· ", joined(", ", parts)]
    if not held and any(lot.lot in attack.route for attack in session.view.attacks):
        yield styled(say("A horde will pass here: a trap would thin it."), "warn")


def _signs(session: SunsetSession, lot: LotView) -> Iterator[Words]:
    say, shown = session.app.say, list[Line]()
    if lot.survivor:
        how = say("Search the building, or capture it, to find them.")
        shown.append(_explained(say("A Medic is hiding here" if lot.medic else "Signs of life"), "good", how))
    if lot.medicine:
        how = say("The first search finds it.")
        shown.append(_explained(say("Medicine for a cure"), "good", how))
    if lot.locked:
        how = say("It must be opened before a search or a capture.")
        shown.append(_explained(say("Locked"), "warn", how))
    if lot.hiding_place:
        how = say("Something valuable is in it: search for that.")
        shown.append(_explained(say("A hiding place"), "good", how))
    if lot.noise and not lot.held:
        how = say("It draws the dead, and halves every turn.")
        noise = min(lot.noise, session.rules.noise.alone) if lot.enemies == () else lot.noise
        shown.append(_explained(say("Noise adds {noise}% to the danger", noise=noise), "warn", how))
    if car := lot.car:
        name = say("A running car" if car.running else "A car with no Fuel" if car.siphoned else "A car")
        shown.append(_explained(name, "info", say("Siphon it for Fuel, or hot-wire it and drive.")))
    if lot.lot in chain.from_iterable(session.view.blocked):
        shown.append(_explained(say("A blocked street"), "dim", say("Find a detour, or clear it.")))
    if lot.lot in session.view.layout.entries:
        how = say("New dead arrive only at these signs, and not while you hold the building.")
        shown.append(_explained(say("A way in for the dead"), "warn", how))
    if shown:
        yield joined(Span(" · ", "dim"), shown)
    if pile := lot.pile:
        things: list[Words] = [session.words.resources(pile.resources)] if pile.resources else []
        yield say("Left here: {things}", things=joined(", ", [*things, *map(session.words.gear, pile.gear)]))


def _explained(line: Line, tone: str, tip: Line) -> Line:
    return styled(line, tone, tip=lambda: [tip])


def _explained_by_itself(line: Line) -> Line:
    """Gives a line that may be folded its whole text as a tooltip, wherever it has none."""
    return [span if span.tip else replace(span, tip=lambda: [line]) for span in line]
