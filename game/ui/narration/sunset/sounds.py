"""This chooses the effect in `assets/sounds/` that goes with each event."""

from game.engine.commands import Event
from game.engine.game import LOST
from game.sunset import events as e
from game.sunset.actions.act import ActionTaken
from game.sunset.content.schema import Content
from game.sunset.rules.bonds import BondChanged, LegacyGained
from game.ui.narration.sunset.events import EVENT_WORDS


def sound_in(content: Content, event: Event) -> str | None:
    """Returns an event's sound, which for an action of the content is the one that it names."""
    if isinstance(event, ActionTaken):
        return content.owners[event.owner].actions[event.action].sound
    return sound_of(event)


def sound_of(event: Event) -> str | None:
    match event:
        case e.Joined(how="start") | e.Gained(source="yield" | "capture"):
            return None
        case BondChanged(ended=True) | LegacyGained(kind="scar"):  # Their usual sound is for good news.
            return None
        case e.Moved(how=how):
            return {"walk": "step", "flee": "step", "drive": "engine"}.get(how)
        case e.Fought(won=False):
            return "loss"
        case e.Fought(line=line):
            return "gunshot" if any(each.role == "firearm" for each in line) else "melee"
        case e.HealthChanged(change=change) if change < 0:
            return "wound"
        case e.Departed(fate=fate) if fate.kind != "left":
            return "death"
        case e.Worked(task="capture"):
            return "hammer"
        case e.GameEnded(outcome=outcome):
            return "defeat" if outcome == LOST else "victory"
    return EVENT_WORDS[type(event)].sound
