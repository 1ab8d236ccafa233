"""This shows the factions: their colour and sign on the map, and their lines in the lot's panel."""

from collections.abc import Iterator
from functools import partial

from game.content.text import N_
from game.sunset.view import View
from game.ui.art import Tint
from game.ui.narration.number_format import signed
from game.ui.narration.sunset.factions import about_faction, faction_colour, faction_name
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, styled

FACTION_TINT = 0.25
_STANDINGS = {"peace": N_("{name}: standing {standing}"), "pact": N_("{name}: a pact, standing {standing}")}


def faction_tints(session: SunsetSession, view: View) -> Iterator[Tint]:
    for lot, kind in view.claimed.items():
        yield Tint(lot, faction_colour(session.words, kind), FACTION_TINT)


def faction_signs(session: SunsetSession, view: View, kind: str) -> list[Span]:
    """Returns the forms of the label on a faction's lots, the longest first."""
    sign, war = session.app.tr(session.content.factions[kind].sign), view.factions[kind].relation == "war"
    named = session.app.tr("At war: {sign}" if war else "Faction: {sign}", sign=sign)
    colour, tip = faction_colour(session.words, kind), partial(about_faction, session.words, kind)
    return [
        Span(it, "background", True, colour, tip) for it in (named, "!" * war + sign, "!" * war + sign[0])
    ]


def faction_lines(session: SunsetSession, lot: int) -> Iterator[Words]:
    """Yields whose lot it is, what they want, and what can be done about them."""
    if not (kind := session.view.claimed.get(lot)):
        return
    app, faction, content = session.app, session.view.factions[kind], session.content.factions[kind]
    name, key = faction_name(session.words, kind), app.key_label("city.act")
    if faction.relation == "war":
        seat, day = (
            session.words.place(faction.lots[0]),
            Span(faction.raid, tip=lambda: [app.tr(content.fights)]),
        )
        yield styled(app.say("{name}: at war. They strike on day {day}.", name=name, day=day), "bad")
        yield app.say("Capture {place} to end it, or offer terms ({key}).", place=seat, key=key)
        return
    brink = app.tr("At {standing} or less, they go to war.", standing=session.rules.factions.war_at)
    tone = "warn" if faction.standing < 0 else "good"
    standing = Span(signed(faction.standing), tone, tip=lambda: [brink])
    yield app.say(_STANDINGS[faction.relation], name=name, standing=standing)
    yield app.tr(content.about)
    trade = app.say(
        "They trade ({key}) wherever you are."
        if content.reach >= len(session.view.lots)
        else "Trade ({key}) from within {reach} {reach:lot|lots} of them.",
        key=key,
        reach=content.reach,
    )
    yield styled(trade, "info", tip=name.tip)
