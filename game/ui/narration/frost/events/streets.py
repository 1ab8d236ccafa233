"""Moving through the city, searching it, and fires."""

from game.content.text import N_
from game.frost import events as e
from game.frost.actions.explore import Searched
from game.frost.actions.move import IceBroke
from game.ui.narration.frost.events.telling import Lines, tell
from game.ui.narration.frost.witness import Witness
from game.ui.narration.number_format import change

_MOVES = {
    "walk": N_("You walk on: {place}."),
    "ice": N_("You reach the far bank: {place}."),
    "flee": N_("You run: {place}."),
}


@tell.register
def _moved(event: e.Moved, words: Witness) -> Lines:
    yield words.say(_MOVES[event.how], place=words.place(event.to))


@tell.register
def _ice_broke(event: IceBroke, words: Witness) -> Lines:
    yield words.say("The ice gives way under you.", "bad")


@tell.register
def _searched(event: Searched, words: Witness) -> Lines:
    """What is found has a line of its own."""
    if not event.passed:
        yield words.say(
            "The search goes badly. There {count:is|are} {count} more {count:search|searches} here."
            if event.left
            else "The search goes badly, and there is nowhere else to look here.",
            "warn",
            count=event.left,
        )


@tell.register
def _fire_lit(event: e.FireLit, words: Witness) -> Lines:
    yield words.say(
        "{place}: a fire gives {count} warmth until dawn.",
        "accent",
        place=words.place(event.lot),
        count=event.warmth,
    )


@tell.register
def _fire_doused(event: e.FireDoused, words: Witness) -> Lines:
    yield words.say("{place}: the fire is out.", "bad", place=words.place(event.lot))


@tell.register
def _walls_changed(event: e.WallsChanged, words: Witness) -> Lines:
    yield words.say(
        "{place}: {by} warmth from the walls.", place=words.place(event.lot), by=change(event.change)
    )


@tell.register
def _cache_marked(event: e.CacheMarked, words: Witness) -> Lines:
    yield words.say("You mark a cache on the map: {place}.", "good", place=words.place(event.lot))
