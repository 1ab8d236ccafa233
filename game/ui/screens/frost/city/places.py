"""Lists the sectors that are worth going to."""

from msgspec import Struct

from game.frost.view import View
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Words

ENDING_TONES = {"relit": "accent", "left": "survivor_6"}
_LATER = "○"
"""This marks a story that cannot go on yet."""
_HOUSEHOLD = "⌂"


class Place(Struct, frozen=True):
    lot: int
    mark: str
    tone: str
    why: Words


def places(session: FrostSession, view: View) -> list[Place]:
    """Returns the places, with the most pressing first."""
    say, content, words, leaving = session.app.say, session.content, session.words, session.rules.leaving
    found = load_places(session, view)
    if view.stories[leaving.story].lot is None:
        found.append(Place(view.sites[leaving.site], "!", ENDING_TONES["left"], say("The snowcat is ready.")))
    for name, story in view.stories.items():
        if story.lot is not None:
            definition = content.stories[name]
            hint = session.app.tr(definition.chapters[story.chapter].hint)
            found.append(
                Place(story.lot, "!" if story.ready else _LATER, ENDING_TONES[definition.ending], hint)
            )
    for lot, ally in view.strangers.items():
        found.append(Place(lot, "?", "good", say("Waiting here: {who}", who=words.ally(ally))))
    for trader, stall in view.stalls.items():
        found.append(Place(stall.lot, "$", "infection", say("Trading here: {who}", who=words.trader(trader))))
    for lot, sector in view.sectors.items():
        if sector.cache:
            found.append(Place(lot, "*", "good", say("A cache is hidden here.")))
        if sector.household:
            found.append(Place(lot, _HOUSEHOLD, "dim", say("Somebody still lives here.")))
    return found


def load_places(session: FrostSession, view: View) -> list[Place]:
    """Returns where the hauled load is wanted, and where other loads lie."""
    say, item = session.app.say, session.words.item
    found = [
        Place(lot, "■", "info", say("On the ground: {item}", item=item(each)))
        for lot, sector in view.sectors.items()
        for each in sector.ground
    ]
    if view.load and (site := session.content.items[view.load].fits):
        found.insert(
            0, Place(view.sites[site], "▼", "bright", say("To deliver: {item}", item=item(view.load)))
        )
    return found


def next_place(session: FrostSession, cursor: int, step: int) -> int:
    """Returns the next place in a cycle: the load's site, the stories, the rest, and then the survivor."""
    view = session.view
    distances = view.map.ways.distances(view.lot)
    ranked = sorted(places(session, view), key=lambda it: (it.mark != "▼", it.mark != "!", distances[it.lot]))
    further = [it for it in ranked if it.mark == _HOUSEHOLD][1:]  # They are too many to visit in turn.
    lots = list(dict.fromkeys([view.lot, *(place.lot for place in ranked if place not in further)]))
    return lots[((lots.index(cursor) if cursor in lots else 0) + step) % len(lots)]
