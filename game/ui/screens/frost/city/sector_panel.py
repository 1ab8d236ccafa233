"""Says what is known of one sector, and what the next step towards it would be."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.commands import Refusal
from game.frost.actions.move import Move
from game.frost.view import SectorView
from game.ui.narration.lists import commas
from game.ui.screens.frost.city.cold_panel import cold_risk, exposure_lines
from game.ui.screens.frost.city.forecast import deep_snow_lines
from game.ui.screens.frost.city.map_picture import badge
from game.ui.screens.frost.city.needs import need_lines
from game.ui.screens.frost.city.places import places
from game.ui.screens.frost.city.routes import route, steps_away
from game.ui.screens.frost.explained_numbers import pass_chance
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words, styled
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.meter import pips
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

_LIKELIEST = 3
_USUAL_ROWS = 3


def sector_block(session: FrostSession, lot: int, width: int, *, walking: bool) -> Block:
    """Describes a sector. If `walking`, it begins with the step that the confirm key would take."""
    sector = session.view.sectors[lot]
    lines = [
        *(_step(session, lot, width) if walking else ()),
        *_occupants(session, lot),
        *_building(session, sector, width),
    ]
    return Block(
        "sector", session.words.place(lot), lines, steps_away(session, lot), 1 + walking, 2, _USUAL_ROWS
    )


def next_step(session: FrostSession, goal: int) -> Move:
    return session.with_chosen_hands(Move(route(session, goal)[0]))


def _step(session: FrostSession, goal: int, width: int) -> Iterator[Words]:
    app, view, words, move = session.app, session.view, session.words, next_step(session, goal)
    plan, label = session.plan(move), app.tr("go there") if move.to == goal else app.tr("take a step")
    if isinstance(plan, Refusal):
        yield button(app, "confirm", label, words.refusal(plan))
        yield styled(words.refusal(plan), "warn")
        return
    cost = (
        styled(words.goods(plan.cost), "warn", tip=partial(_cost_tooltip, session))
        if plan.cost
        else Span(app.tr("free"), "good")
    )
    yield spread(button(app, "confirm", Span(label, "bright")), cost, width)
    way = [view.lot, *route(session, goal)]
    if plan.test:
        yield styled(app.say("The ice holds: {chance}", chance=pass_chance(session, plan)), "cold")
    elif any(map(view.map.over_ice, way[1:], way[2:])):
        yield Span(app.tr("This way crosses the ice."), "cold")
    if plan.foes:
        yield styled(app.say("That step meets: {enemies}", enemies=words.enemies(plan.foes)), "bad")
    if (there := plan.exposure) and there.short:
        line = app.say(
            "{place}: too cold, {risk}", place=words.place(move.to), risk=cold_risk(session, there)
        )
        yield styled(line, "cold", tip=partial(exposure_lines, session, there))


def _cost_tooltip(session: FrostSession) -> list[Words]:
    return [session.app.tr("You have no free move left in this turn."), *deep_snow_lines(session)]


def _occupants(session: FrostSession, lot: int) -> Iterator[Words]:
    view = session.view
    for enemy in view.foes.values():
        if enemy.lot == lot:
            most = session.content.enemies[enemy.kind].health
            yield [
                session.icon("danger"),
                styled(session.words.enemy(enemy.kind), "bad"),
                " ",
                pips(enemy.health, most, "bad"),
                [" ", Span(session.app.tr("has lost your trail"), "dim")] * enemy.shaken_off,
            ]
    for place in places(session, view):
        if place.lot == lot:
            yield [badge(session, replace(place, days=None)), " ", place.why]
    yield from need_lines(session, lot)
    if view.sectors[lot].welcome:
        yield Span(session.app.tr("They have taken you in until dawn."), "good")
    if warmth := view.sectors[lot].fire:
        line = session.app.say("A fire until dawn: warmth {warmth}.", warmth=warmth)
        yield styled(
            line, "accent", tip=lambda: [session.app.tr("A fire keeps animals off, and draws people.")]
        )


def _building(session: FrostSession, sector: SectorView, width: int) -> Iterator[Words]:
    tr, say, building = session.app.tr, session.app.say, session.content.buildings[sector.kind]
    walls = say("Walls {walls}", walls=Span(sector.walls, "accent" if sector.walls else "cold"))
    searches = say("Searches {count}", count=Span(sector.searches, "good" if sector.searches else "dim"))
    thinning = say(
        "Searches left: {count}. The next would find {finds}.", count=sector.searches, finds=sector.finds
    )
    facts = [
        styled([session.icon("walls"), walls], "dim", tip=lambda: [tr("The warmth that this sector gives.")]),
        styled([session.icon("search"), searches], "dim", tip=lambda: [thinning]),
    ]
    if building.locked and sector.searches:
        lock = tr("Exploring it is harder, and yields more.")
        facts.append([Span(tr("Locked"), "warn", tip=lambda: [lock])])
    yield from button_rows(facts, width)
    table = session.rules.exploring.cache if sector.cache else building.finds
    if sector.searches and table:
        ranked, total = sorted(table, key=lambda good: -table[good]), sum(table.values())
        shares: list[Words] = [[f"{table[good] / total:4.0%} ", session.words.item(good)] for good in ranked]
        names = commas([session.words.item(good).text for good in ranked[:_LIKELIEST]])
        yield styled(say("Mostly {finds}", finds=names), "dim", tip=lambda: shares)
