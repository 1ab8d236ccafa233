"""These log lines tell of projects, of converted houses, and of what they do."""

from game.sunset.actions.pick_project import ProjectPicked
from game.sunset.content.projects import PROJECTS
from game.sunset.rules.colony import Converted, Sharpened
from game.sunset.rules.projects import ProjectsOffered
from game.sunset.rules.steering import AttackDiverted, DeadGathered, DeadParted
from game.ui.narration.event_words import Lines
from game.ui.narration.lists import commas
from game.ui.narration.narrator import Topic
from game.ui.narration.sunset.events.describe import describes
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.triggers import owner_name


@describes(Topic.BUILDINGS)
def _offered(event: ProjectsOffered, words: Lexicon) -> Lines:
    yield words.say("There is room now for a new project.")


@describes(Topic.BUILDINGS, sound="hammer")
def _picked(event: ProjectPicked, words: Lexicon) -> Lines:
    name = owner_name(words.tr, words.content, PROJECTS + event.project)
    yield words.say("A new project: {project}.", "good", project=name)


@describes(Topic.BUILDINGS, sound="hammer")
def _converted(event: Converted, words: Lexicon) -> Lines:
    kind = owner_name(words.tr, words.content, f"buildings.{event.into}")
    yield words.say("{place} is converted: {kind}.", "good", place=words.place(event.lot), kind=kind)


@describes(Topic.BUILDINGS, sound="hammer")
def _sharpened(event: Sharpened, words: Lexicon) -> Lines:
    if event.weapons:
        yield words.say("Sharpened: {weapons}.", weapons=commas([words.gear(it) for it in event.weapons]))
    else:
        yield words.say("Nothing needed sharpening.")


@describes(Topic.FIGHTS)
def _gathered(event: DeadGathered, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: {count} of the dead {count:comes|come} to the sound.",
        place=words.place(event.lot),
        count=event.count,
    )


@describes(Topic.FIGHTS)
def _parted(event: DeadParted, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: {count} {count:splits|split} off an idle pack, and {count:stays|stay} there.",
        place=words.place(event.lot),
        count=event.count,
    )


@describes(Topic.NIGHT)
def _diverted(event: AttackDiverted, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: {count} {count:leaves|leave} tonight's attack.",
        place=words.place(event.lot),
        count=event.count,
    )
