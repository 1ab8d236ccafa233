"""Words the gaining, losing and using of goods."""

from game.content.text import N_
from game.frost import events as e
from game.frost.actions.barter import Haggled
from game.frost.actions.craft import Crafted
from game.frost.actions.haul import LoadTaken
from game.frost.actions.use_item import ItemUsed
from game.ui.narration.event_words import Lines
from game.ui.narration.frost.events.describe import describes
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.narrator import Topic

GAINS: dict[e.GoodsChannel, str] = {
    "found": N_("You find: {goods}."),
    "gift": N_("They spare you something: {goods}."),
    "loot": N_("You take from the body: {goods}."),
    "crafted": N_("You make: {goods}."),
    "traded": N_("You get: {goods}."),
    "effect": N_("You gain: {goods}."),
}
LOSSES: dict[e.GoodsChannel, str] = {
    "spent": N_("You spend: {goods}."),
    "eaten": N_("Supper: {goods}."),
    "traded": N_("You hand over: {goods}."),
    "effect": N_("You lose: {goods}."),
}


@describes(Topic.SUPPLIES)
def _changed(event: e.GoodsChanged, words: GameLexicon) -> Lines:
    channel, changes = event.channel, event.changes.items()
    if lost := {good: -count for good, count in changes if count < 0}:
        yield words.say(LOSSES[channel], "warn" if channel == "effect" else "dim", goods=words.goods(lost))
    if gained := {good: count for good, count in changes if count > 0}:
        yield words.say(GAINS[channel], "good", goods=words.goods(gained))


@describes(Topic.SUPPLIES)
def _used(event: ItemUsed, words: GameLexicon) -> Lines:
    yield words.say("You give the turn to this: {item}.", item=words.item(event.item))


@describes(Topic.SUPPLIES)
def _load_left(event: e.LoadLeft, words: GameLexicon) -> Lines:
    yield words.say(
        "{place}: a heavy load stays here ({item}).",
        place=words.place(event.lot),
        item=words.item(event.item),
    )


@describes(Topic.SUPPLIES)
def _load_taken(event: LoadTaken, words: GameLexicon) -> Lines:
    yield words.say("You take up the load: {item}.", item=words.item(event.item))


@describes(Topic.STORY, sound="hammer")
def _fitted(event: e.PartFitted, words: GameLexicon) -> Lines:
    yield words.say(
        "{place}: a part is delivered and bolted in ({item}).",
        "accent",
        place=words.place(event.lot),
        item=words.item(event.item),
    )


@describes(Topic.SUPPLIES)
def _crafted(event: Crafted, words: GameLexicon) -> Lines:
    """Words only a failed try, because what is made has an event of its own."""
    if event.left:
        recipe = words.content.recipes.get(event.recipe)
        yield words.say(
            "{item}: not done yet. It needs {count} more {count:success|successes}.",
            "warn",
            item=words.item(recipe.makes if recipe else event.recipe),
            count=event.left,
        )


@describes(Topic.SUPPLIES)
def _haggled(event: Haggled, words: GameLexicon) -> Lines:
    yield words.say(
        "{who} comes down to a markup of {markup}%."
        if event.passed
        else "{who} holds out for a markup of {markup}%.",
        "good" if event.passed else "warn",
        who=words.trader(event.trader),
        markup=event.markup,
    )
