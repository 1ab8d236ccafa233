"""Words the beginning, allies, scenes, chapters and the end."""

from game.content.text import N_
from game.engine.game import LOST
from game.frost import events as e
from game.frost.actions.create_survivor import SurvivorMade
from game.frost.actions.invite import InvitationRefused
from game.frost.content.story import Ending, Epilogue
from game.ui.narration.event_words import Lines
from game.ui.narration.frost.effects import WAYS_CLOSED
from game.ui.narration.frost.events.describe import describes
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.narrator import Topic
from game.ui.narration.scenes import scene_closed, scene_opened
from game.ui.spans import Span

_PARTINGS = {
    "died": N_("{who} dies."),
    "mad": N_("{who} has no Sanity left, and is lost to you."),
    "parted": N_("{who} goes {who:his|her} own way."),
}
ENDINGS: dict[Ending, str] = {
    "relit": N_("The boiler lasts until morning. The city will live."),
    "left": N_("The snowcat takes you out of the city."),
    "cold": N_("The cold takes the last of your Health. You freeze to death."),
    "hunger": N_("Hunger takes the last of your Health. You starve."),
    "wounds": N_("You have no Health left, and die of your wounds."),
    "madness": N_("You have no Sanity left. Your mind gives way."),
    "frost": N_("The great frost comes, and finds you with no warmth that will last."),
    "resigned": N_("You give up."),
}


def epilogue_of(words: GameLexicon, ending: Ending) -> Epilogue:
    """An ending that a mod has since removed is named by its id."""
    return words.content.endings.get(ending) or Epilogue.model_construct(title=ending, text="")


def verdict(words: GameLexicon, ending: Ending) -> str:
    return ENDINGS.get(ending) or epilogue_of(words, ending).title


@describes(Topic.STORY)
def _survivor_made(event: SurvivorMade, words: GameLexicon) -> Lines:
    yield words.say(
        "{who}, {past}. The great frost comes on day {day}.",
        "accent",
        who=words.person(event.who),
        past=words.backstory(event.backstory),
        day=words.rules.weather.great_frost,
    )


@describes(Topic.PEOPLE)
def _stranger_seen(event: e.StrangerSeen, words: GameLexicon) -> Lines:
    yield words.say("{place}: someone is alive there.", "info", place=words.place(event.lot))


@describes(Topic.PEOPLE, sound="refuse")
def _invitation_refused(event: InvitationRefused, words: GameLexicon) -> Lines:
    yield words.say(
        "{who} does not trust you yet. You can ask again tomorrow.", "warn", who=words.ally(event.ally)
    )


@describes(Topic.PEOPLE, sound="level")
def _ally_joined(event: e.AllyJoined, words: GameLexicon) -> Lines:
    yield words.say("{who} comes with you.", "good", who=words.person(event.who))


@describes(Topic.PEOPLE)
def _ally_lost(event: e.AllyLost, words: GameLexicon) -> Lines:
    yield words.say(
        _PARTINGS[event.fate], "warn" if event.fate == "parted" else "bad", who=words.person(event.who)
    )


@describes(Topic.STORY, sound="scene")
def _scene_began(event: e.SceneBegan, words: GameLexicon) -> Lines:
    cast, place = words.cast(event.cast), words.place(event.lot)
    yield scene_opened(words, words.content.scenes, event.scene, cast, place)


@describes(Topic.STORY)
def _scene_ended(event: e.SceneEnded, words: GameLexicon) -> Lines:
    if (choice := words.choice(event.scene, event.choice)) is None:
        yield scene_closed(words, [Span(event.choice)], None)
        return
    chosen = words.scene_text(choice.text, event.cast, event.lot)
    yield scene_closed(words, chosen, event.passed if choice.test else None)
    yield words.scene_text(choice.outcome(event.passed).text, event.cast, event.lot)


@describes(Topic.STORY, sound="capture")
def _chapter_ended(event: e.ChapterEnded, words: GameLexicon) -> Lines:
    story = words.content.stories.get(event.story)
    if event.last:
        yield words.say("“{story}” is over.", "accent", story=words.story(event.story))
    else:
        following = story.chapters[event.chapter + 1 :] if story else []
        yield words.say(
            "Next: {hint}", "accent", hint=words.tr(following[0].hint) if following else event.story
        )


@describes(Topic.STORY)
def _upkeep_due(event: e.UpkeepDue, words: GameLexicon) -> Lines:
    story, name = words.content.stories.get(event.story), words.story(event.story)
    for chapter in story.chapters[event.chapter : event.chapter + 1] if story else []:
        if upkeep := chapter.upkeep:
            yield [Span(words.tr(upkeep.lost if event.dawns_left is None else upkeep.kept))]
    if event.dawns_left is None:
        yield words.say("“{story}” goes back a chapter.", "bad", story=name)
    elif event.dawns_left:
        yield words.say("“{story}”: {count} more {count:dawn|dawns}.", story=name, count=event.dawns_left)
    else:
        yield words.say("“{story}” can go on.", "accent", story=name)


@describes(Topic.STORY)
def _way_closed(event: e.WayClosed, words: GameLexicon) -> Lines:
    yield words.say("There is one way left: {closed}.", "warn", closed=words.tr(WAYS_CLOSED[event.way]))


@describes(Topic.STORY)
def _game_ended(event: e.GameEnded, words: GameLexicon) -> Lines:
    yield words.say(verdict(words, event.ending), "bad" if event.outcome == LOST else "good")
