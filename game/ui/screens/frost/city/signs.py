"""Lists the signs of The Long Frost's city screen for the map key."""

from typing import Any

from game.content.text import N_
from game.frost.content.stats import RESERVES
from game.ui.art import CityPicture, LotPicture, Roadblock, SquadPicture
from game.ui.screens.common.map_key import MapKeyScreen
from game.ui.screens.common.text_blocks import TextBlock
from game.ui.screens.frost.city.map_picture import badge, party_figures
from game.ui.screens.frost.city.party_cards import STATUS_ICONS
from game.ui.screens.frost.city.places import SIGNS, Place
from game.ui.screens.frost.explained_numbers import sign
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words, length

_SIGN_COLUMNS = 5
_ICONS = {
    "walls": N_("The warmth that the walls give"),
    "search": N_("Searches that are left"),
    "danger": N_("An enemy"),
    "cold": N_("The cold"),
    "warmth": N_("Your warmth, which must match it"),
    "hungry": N_("Went without Food"),
    "dying": N_("An ally who must be hauled"),
}


def map_key(session: FrostSession) -> MapKeyScreen:
    tr, words = session.app.tr, session.words
    signs: list[tuple[Words, Words]] = [
        (badge(session, Place(0, "story", "", "relit")), tr("A story that leads to the plant.")),
        (badge(session, Place(0, "story", "", "left")), tr("A story that leads to the snowcat.")),
    ]
    signs += [(badge(session, Place(0, kind, "")), tr(SIGNS[kind][1])) for kind in SIGNS if kind != "story"]
    signs += [(sign(session, name), tr(meaning)) for name, meaning in _ICONS.items()]
    signs += [(sign(session, reserve), words.reserve(reserve)) for reserve in RESERVES]
    signs += [(sign(session, icon), words.status(status)) for status, icon in STATUS_ICONS.items()]
    signs.append((Span("●○", "good"), tr("Actions: one left, and one spent")))
    lines = [TextBlock([[mark, " " * (_SIGN_COLUMNS - length(mark)), meaning]]) for mark, meaning in signs]
    return MapKeyScreen(session.app, "frost_map.signs", [_lots(session), lines])


def _lots(session: FrostSession) -> list[TextBlock]:
    tr, party = session.app.tr, SquadPicture(party_figures(session, session.view), active=True)

    def lot(meaning: str, blocks: tuple[Roadblock, ...] = (), **fittings: Any) -> TextBlock:
        house = LotPicture("house", **{"fog": "scouted", **fittings})
        city = CityPicture((house,), 1, 1, blocks=blocks, season="snow")
        return TextBlock([meaning], session.painter.paint_city(city))

    return [
        lot(tr("You, and your allies."), squads=(party,)),
        lot(tr("Dim: out of sight. An enemy may be there."), fog="stale"),
        lot(tr("A fire burns until dawn."), campfire=True, smoke=True),
        lot(tr("Locked: harder to explore, and richer."), padlock=True),
        lot(tr("A blocked street."), (Roadblock(0, 1),)),
        lot(tr("The snowcat."), vehicle="snowcat"),
    ]
