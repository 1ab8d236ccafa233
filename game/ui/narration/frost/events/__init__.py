"""Words the log. Each module registers the events of its subject with `describe_event`."""

from game.ui.narration.frost.events import days, fights, goods, people, skill_tests, story, streets
from game.ui.narration.frost.events.describe import describe_event

__all__ = ["days", "describe_event", "fights", "goods", "people", "skill_tests", "story", "streets"]
