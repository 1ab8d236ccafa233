"""Words moves through the city, searches and fires."""

from game.content.text import N_
from game.frost import events as e
from game.frost.actions.explore import Searched
from game.frost.actions.move import IceBroke
from game.ui.narration.event_words import Lines
from game.ui.narration.frost.events.describe import describes
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import change

_MOVES = {
    "walk": N_("You walk on: {place}."),
    "ice": N_("You reach the far bank: {place}."),
    "flee": N_("You run: {place}."),
}


@describes(Topic.BUILDINGS, sound="step")
def _moved(event: e.Moved, words: GameLexicon) -> Lines:
    yield words.say(_MOVES[event.how], place=words.place(event.to))


@describes(Topic.BUILDINGS, sound="collapse")
def _ice_broke(event: IceBroke, words: GameLexicon) -> Lines:
    yield words.say("The ice gives way under you.", "bad")


@describes(Topic.SUPPLIES)
def _searched(event: Searched, words: GameLexicon) -> Lines:
    """Words only a failed search, because what is found has an event of its own."""
    if not event.passed:
        yield words.say(
            "The search goes badly. There {count:is|are} {count} more {count:search|searches} here."
            if event.left
            else "The search goes badly, and there is nowhere else to look here.",
            "warn",
            count=event.left,
        )


@describes(Topic.BUILDINGS, sound="fire")
def _fire_lit(event: e.FireLit, words: GameLexicon) -> Lines:
    yield words.say(
        "{place}: a fire gives {count} warmth until dawn.",
        "accent",
        place=words.place(event.lot),
        count=event.warmth,
    )


@describes(Topic.BUILDINGS)
def _fire_doused(event: e.FireDoused, words: GameLexicon) -> Lines:
    yield words.say("{place}: the fire is out.", "bad", place=words.place(event.lot))


@describes(Topic.BUILDINGS)
def _walls_changed(event: e.WallsChanged, words: GameLexicon) -> Lines:
    yield words.say(
        "{place}: {by} warmth from the walls.", place=words.place(event.lot), by=change(event.change)
    )


@describes(Topic.BUILDINGS)
def _cache_marked(event: e.CacheMarked, words: GameLexicon) -> Lines:
    yield words.say("You mark a cache on the map: {place}.", "good", place=words.place(event.lot))
