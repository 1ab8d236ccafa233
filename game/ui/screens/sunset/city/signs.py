"""This lists the signs of After Sunset's city screen for the map key. The map's own painter draws them."""

from typing import Any

from game.content.text import N_
from game.ui.art import Arrow, CityPicture, LotPicture, Roadblock, SquadPicture, Tint
from game.ui.screens.common.map_key import MapKeyScreen
from game.ui.screens.common.text_blocks import TextBlock
from game.ui.screens.sunset.city.factions import FACTION_TINT
from game.ui.screens.sunset.city.map_picture import ROUTE_TINT, figure
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span

_ICONS = {
    "shield": N_("The barricade's strength"),
    "held": N_("Buildings held, and the goal"),
    "dying": N_("Dying: needs an operation"),
    "wound": N_("Badly hurt"),
    "infected": N_("Infected"),
    "shaken": N_("Shaken, or worse"),
    "hungry": N_("Hungry"),
}
_GLYPHS = (
    ("●", "good", N_("An action point to spend")),
    ("●", "info", N_("Busy: promised to a standing order")),
    ("♥", "bad", N_("Health")),
    ("♦", "info", N_("Will")),
    ("*", "accent", N_("Leader")),
    ("▲", "good", N_("A promotion is due.")),
    (" 3", "accent", N_("A call, and its turns left")),
    ("♦", "accent", N_("A landmark, with a prize")),
    ("►", "bright", N_("Picked for the next order")),
)


def map_key(session: SunsetSession) -> MapKeyScreen:
    app = session.app
    icons = [
        TextBlock([app.tr(meaning)], session.painter.icon(name, app.tones["panel"]))
        for name, meaning in _ICONS.items()
    ]
    glyphs = [TextBlock([[Span(f"{sign:4}", tone), app.tr(meaning)]]) for sign, tone, meaning in _GLYPHS]
    return MapKeyScreen(app, "city.signs", [[*icons, *glyphs], [*_lots(session), *_conversions(session)]])


def _lots(session: SunsetSession) -> list[TextBlock]:
    tr, amber = session.app.tr, session.app.tones["warn"]
    squad = SquadPicture(tuple(figure(session, who) for who in list(session.view.people)[:3]), active=True)

    def sign(meaning: str, lot: LotPicture, **marks: Any) -> TextBlock:
        return TextBlock([meaning], session.painter.paint_city(CityPicture((lot,), 1, 1, **marks)))

    def house(**fittings: Any) -> LotPicture:
        return LotPicture("house", **{"fog": "scouted", **fittings})

    return [
        sign(tr("A flag: the building is yours."), house(fog="held", barricade=0.5)),
        sign(tr("A squad. Its number is on its people's cards too."), house(squads=(squad,))),
        sign(tr("Grey: its dead are not counted."), house(fog="unknown")),
        sign(
            tr("Packs of the dead. A red count attacks tonight."),
            house(enemies=("walker",) * 8, pack_starts=(5,)),
        ),
        sign(
            tr("A horde, days away. Arrows show its route."),
            house(enemies=("walker",) * 30),
            tints=(Tint(0, amber, ROUTE_TINT),),
            arrows=(Arrow(1, 0, colour=amber),),
        ),
        sign(tr("A name among the dead: a rare kind."), house(enemies=("walker", "walker", "bloater"))),
        sign(tr("Red: an attack comes this way tonight."), house(fog="held"), arrows=(Arrow(1, 0),)),
        sign(tr("Someone is alive inside."), house(life=True)),
        sign(tr("There is Medicine inside."), house(medicine=True)),
        sign(tr("Things left here."), house(loot=True)),
        sign(tr("A hiding place: search it."), house(hiding_place=True)),
        sign(tr("Locked: open it first."), house(padlock=True)),
        sign(tr("Traps and a mounted gun."), house(fog="held", trap=True, gun=True)),
        sign(tr("A car. A white one does not run."), house(vehicle="stalled")),
        sign(tr("A blocked street."), house(), blocks=(Roadblock(0, 1),)),
        sign(tr("The dead enter the city here."), house(entry=True)),
        sign(
            tr("A colour and a name: others live here."),
            house(),
            tints=(Tint(0, session.app.tones["infection"], FACTION_TINT),),
        ),
        sign(tr("It was yours, and it fell."), house(lost=True)),
        sign(tr("From afar, “×12” is how many dead are there."), house(enemies=("walker",) * 12)),
        sign(
            tr("A blue tint: a squad is taking it."),
            house(),
            tints=(Tint(0, session.app.tones["info"], ROUTE_TINT),),
        ),
    ]


def _conversions(session: SunsetSession) -> list[TextBlock]:
    tr, buildings = session.app.tr, session.content.buildings
    kinds = dict.fromkeys(it.converts_into for each in buildings.values() for it in each.actions.values())
    return [
        TextBlock(
            [tr("A converted house: {kind}.", kind=tr(buildings[kind].name))],
            session.painter.paint_city(
                CityPicture((LotPicture(kind, buildings[kind].size, fog="held"),), 1, 1)
            ),
        )
        for kind in kinds
        if kind
    ]
