"""This block shows what is known of one lot."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from game.sunset.content.stats import Resource
from game.sunset.view import HeldView, LotView
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.screens.sunset.city.explained_numbers import (
    about_barricade,
    about_capture,
    about_work,
    danger,
    danger_tone,
)
from game.ui.screens.sunset.food_status import food_balance
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, length, styled
from game.ui.widgets.meter import meter
from game.ui.widgets.stack import Block

USUAL_ROWS = 6


def lot_block(session: SunsetSession, index: int, width: int, rank: int) -> Block:
    lot, tr = session.view.lots[index], session.app.tr
    kind = session.content.buildings[lot.kind]
    gift = Span(tr(kind.gives), "good", tip=lambda: [tr("It gives this for as long as you hold it.")])
    lines: list[Words] = [
        *_meters(session, lot, width),
        *(_defences(session, lot.held) if lot.held else _enemies(session, lot)),
        *_signs(session, lot),
        [Span(tr("Gives:") if lot.held else tr("If held:"), "dim"), " ", gift],
        *owner_lines(tr, session.content, kind),
        *([] if lot.held else [_price(session, lot)]),
    ]
    title = styled(session.words.place(index).text, tip=lambda: [tr(kind.name)])
    note = tr(kind.name) if tr(kind.name) not in title[0].text else ""
    return Block(f"lot {index}", title, lines, note, least=2, rank=rank, usual=USUAL_ROWS)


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
    margin = max(len(row[0]) for row in rows) + 1
    return [
        [
            Span(label.ljust(margin), "dim"),
            meter(value, most, width - margin - 8, tone),
            " " * (8 - length(shown)),
            shown,
        ]
        for label, value, most, tone, shown in rows
    ]


def _enemies(session: SunsetSession, lot: LotView) -> Iterator[Words]:
    say = session.app.say
    if lot.enemies is None:
        yield styled(say("Not scouted"), "dim")
        return
    dead = session.words.enemies(lot.enemies) if lot.enemies else styled(say("None of the dead"), "good")
    age = say("seen {turns} {turns:turn|turns} ago", turns=lot.age)
    stale = say("The dead wander: the older the count, the less it can be trusted.")
    yield [dead, _explained([Span(", "), *age], "dim" if lot.scouted else "warn", stale) if lot.age else ""]
    if lot.familiar:
        yield say("Among them: {names}", names=session.words.names(lot.familiar))


def _defences(session: SunsetSession, held: HeldView) -> Iterator[Words]:
    say = session.app.say
    parts = [styled(say("On the border"), "warn") if held.border else styled(say("Safe from attack"), "dim")]
    if held.traps:
        first = say("Traps kill the first {count} to come.", count=sum(held.traps))
        parts.append(say("traps kill {kills}", kills=Span(sum(held.traps), "info", tip=lambda: [first])))
    parts += [say("{gun} mounted", gun=session.words.gear(gun)) for gun in held.guns]
    if held.garden:
        food = Span(held.garden, tip=lambda: [food_balance(session)])
        parts.append(say("a garden: {food} Food a day", food=food))
    yield joined(", ", parts)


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
    if lot.noise:
        how = say("It draws the dead, and halves every turn.")
        shown.append(_explained(say("Noise {noise}", noise=lot.noise), "warn", how))
    if car := lot.car:
        name = say("A running car" if car.running else "A dry car" if car.siphoned else "A car")
        shown.append(_explained(name, "info", say("Siphon it for Fuel, or hot-wire it and drive.")))
    if lot.lot in chain.from_iterable(session.view.blocked):
        shown.append(_explained(say("A blocked street"), "dim", say("Find a detour, or clear it.")))
    if shown:
        yield joined(Span(" · ", "dim"), shown)
    if pile := lot.pile:
        things: list[Words] = [session.words.resources(pile.resources)] if pile.resources else []
        yield say("Left here: {things}", things=joined(", ", [*things, *map(session.words.gear, pile.gear)]))


def _explained(line: Line, tone: str, tip: Line) -> Line:
    return styled(line, tone, tip=lambda: [tip])


def _price(session: SunsetSession, lot: LotView) -> Line:
    rules, size, say = session.rules.capture, session.content.buildings[lot.kind].size, session.app.say
    if lot.capture is not None:
        return styled(say("The capture is paid for."), "dim")
    whole: dict[Resource, int] = {"materials": rules.materials[size], "tools": rules.tools_used[size]}
    cost = session.words.resources({resource: amount for resource, amount in whole.items() if amount})
    price = say("Price: {cost}, work {work}", cost=cost, work=rules.work[size])
    return styled(price, "dim", tip=partial(about_capture, session))
