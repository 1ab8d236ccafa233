"""This says which of the log's filters each event falls under."""

from game.engine.commands import Event
from game.sunset import events as e
from game.sunset.content.stats import SKILLS
from game.ui.narration.narrator import Topic
from game.ui.narration.sunset.events import EVENT_WORDS


def topic_of(event: Event) -> Topic:
    match event:
        case e.Checked(purpose="stealth" | "luring"):
            return Topic.FIGHTS
        case e.Checked(purpose="valuables" | "machines"):
            return Topic.SUPPLIES
        case e.Checked(purpose=purpose) if purpose in SKILLS:
            return Topic.STORY
        case e.Worked(task="rescue" | "cure"):
            return Topic.PEOPLE
        case e.Moved(how="flee"):
            return Topic.FIGHTS
    return EVENT_WORDS[type(event)].topic
