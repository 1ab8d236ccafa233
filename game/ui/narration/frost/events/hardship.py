"""Words injuries, the wear of gear, and the last night."""

from game.frost import events as e
from game.frost.actions.mend import Mended
from game.ui.narration.event_words import Lines
from game.ui.narration.frost.events.describe import describes
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.narrator import Topic


@describes(Topic.PEOPLE)
def _injured(event: e.Injured, words: GameLexicon) -> Lines:
    yield words.say("This will not pass with sleep: {injury}.", "bad", injury=words.injury(event.injury))


@describes(Topic.PEOPLE, sound="heal")
def _injury_mended(event: e.InjuryMended, words: GameLexicon) -> Lines:
    yield words.say("Healed at last: {injury}.", "good", injury=words.injury(event.injury))


@describes(Topic.SUPPLIES, sound="loss")
def _worn_out(event: e.WornOut, words: GameLexicon) -> Lines:
    yield words.say("Worn out: {item}.", "bad", item=words.item(event.item))


@describes(Topic.SUPPLIES, sound="hammer")
def _mended(event: Mended, words: GameLexicon) -> Lines:
    yield words.say("As good as new: {item}.", "good", item=words.item(event.item))


@describes(Topic.STORY, sound="night")
def _last_night_began(event: e.LastNightBegan, words: GameLexicon) -> Lines:
    yield words.say(
        "The last night begins: {count} {count:test|tests} in a row.", "accent", count=event.tests
    )
    for key in event.helpers:
        yield words.say("Here to help, with a reroll: {who}.", "good", who=words.helper(key))
    if not event.helpers:
        yield words.say("Nobody comes to help.", "warn")
