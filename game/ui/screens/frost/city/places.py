"""Lists the sectors that are worth going to."""

from msgspec import Struct

from game.content.text import N_
from game.frost.content.story import Win
from game.frost.view import View
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Words

ENDING_TONES = {"relit": "accent", "left": "survivor_6"}
SIGNS = {
    "deliver": (N_("Bring it here"), N_("Your load is wanted here.")),
    "story": (N_("Story"), N_("A story goes on here.")),
    "later": (N_("Not yet"), N_("A story that cannot go on yet.")),
    "crisis": (N_("Crisis"), N_("A crisis, and its days left.")),
    "wish": (N_("A wish"), N_("An ally's wish, and its days.")),
    "window": (N_("In need"), N_("People in need, and their days.")),
    "friends": (N_("Friends"), N_("Friends, who will take you in.")),
    "dark": (N_("Dark"), N_("A window that has gone dark.")),
    "load": (N_("A load"), N_("Something heavy lies here.")),
    "stranger": (N_("Stranger"), N_("Someone who may come along.")),
    "trader": (N_("Trader"), N_("Someone who barters.")),
    "cache": (N_("Cache"), N_("A cache is hidden here.")),
    "household": (N_("Lived in"), N_("Somebody still lives here.")),
}
"""Each kind of place has an icon of its name, a word on the close map, and a line in the map's key."""
SIGN_TONES = {
    "deliver": "bright",
    "story": ENDING_TONES["relit"],
    "later": ENDING_TONES["relit"],
    "crisis": "bad",
    "wish": "good",
    "window": "warn",
    "friends": "good",
    "dark": "dim",
    "load": "info",
    "stranger": "good",
    "trader": "infection",
    "cache": "good",
    "household": "dim",
}


class Place(Struct, frozen=True):
    lot: int
    kind: str
    """This is a key of `SIGNS`."""
    why: Words
    ending: Win | None = None
    days: int | None = None
    """Its clock has this many days left."""

    @property
    def tone(self) -> str:
        return ENDING_TONES[self.ending] if self.ending else SIGN_TONES[self.kind]


def places(session: FrostSession, view: View) -> list[Place]:
    """Returns the places, with the most pressing first."""
    say, content, words, leaving = session.app.say, session.content, session.words, session.rules.leaving
    found = _load_places(session, view)
    if view.can_leave:
        found.append(Place(view.sites[leaving.site], "story", say("The snowcat is ready."), "left"))
    for name, story in view.stories.items():
        if story.lot is not None:
            definition = content.stories[name]
            hint = session.app.tr(definition.chapters[story.chapter].hint)
            found.append(Place(story.lot, "story" if story.ready else "later", hint, definition.ending))
    found += _need_places(session, view)
    for lot, ally in view.strangers.items():
        found.append(Place(lot, "stranger", say("Waiting here: {who}", who=words.ally(ally))))
    for trader, stall in view.stalls.items():
        found.append(Place(stall.lot, "trader", say("Trading here: {who}", who=words.trader(trader))))
    for lot, sector in view.sectors.items():
        if sector.cache:
            found.append(Place(lot, "cache", say("A cache is hidden here.")))
        if sector.household:
            found.append(Place(lot, "household", say("Somebody still lives here.")))
    return found


def errand_kind(key: str) -> str:
    return "crisis" if key.startswith("crises.") else "wish"


def _need_places(session: FrostSession, view: View) -> list[Place]:
    words = session.words

    def place(lot: int, kind: str, name: Words, days: int | None) -> Place:
        timed = session.app.say("{name}: {days} {days:day|days}", name=name, days=days) if days else name
        return Place(lot, kind, timed, days=days)

    found = [
        place(it.lot, errand_kind(key), words.errand(key), it.days_left)
        for key, it in view.errands.items()
        if not it.outcome
    ]
    for name, home in view.households.items():
        kind = "dark" if home.dark_on else "friends" if home.standing == "helped" else "window"
        found.append(place(home.lot, kind, words.household(name), home.days_left))
    return found


def _load_places(session: FrostSession, view: View) -> list[Place]:
    """Returns where the hauled load is wanted, and where other loads lie."""
    say, item = session.app.say, session.words.item
    found = [
        Place(lot, "load", say("On the ground: {item}", item=item(each)))
        for lot, sector in view.sectors.items()
        for each in sector.ground
    ]
    if view.load and (site := session.content.items[view.load].fits):
        found.insert(0, Place(view.sites[site], "deliver", say("To deliver: {item}", item=item(view.load))))
    return found


def next_place(session: FrostSession, cursor: int, step: int) -> int:
    """Returns the next place in a cycle: the load's site, the stories, the rest, and then the survivor."""
    view = session.view
    distances = view.map.ways.distances(view.lot)
    ranked = sorted(
        places(session, view), key=lambda it: (it.kind != "deliver", it.kind != "story", distances[it.lot])
    )
    further = [it for it in ranked if it.kind == "household"][1:]  # They are too many to visit in turn.
    further += [it for it in ranked if it.kind == "dark"]
    lots = list(dict.fromkeys([view.lot, *(place.lot for place in ranked if place not in further)]))
    return lots[((lots.index(cursor) if cursor in lots else 0) + step) % len(lots)]
