"""Says which of the log's filters each event falls under."""

from collections.abc import Iterable, Iterator

from game.engine.commands import Event
from game.frost import events as e
from game.frost.actions.reroll import DiceRerolled
from game.frost.content.stats import Purpose
from game.frost.events import ChangeReason
from game.ui.narration.frost.events import EVENT_WORDS
from game.ui.narration.narrator import Topic

_CAUSES: dict[Topic, tuple[Purpose | ChangeReason, ...]] = {
    Topic.FIGHTS: ("attack", "dodge", "flee", "talk", "outwit", "horror", "blow"),
    Topic.SUPPLIES: ("explore", "force", "craft", "trade"),
    Topic.BUILDINGS: ("ice", "move", "fire"),
    Topic.NIGHT: ("cold", "despair", "hardship", "hunger", "sleep"),
    Topic.STORY: ("scene",),
}
"""A test, and what it costs, is filed under what the test was for."""
_BY_CAUSE = {cause: topic for topic, causes in _CAUSES.items() for cause in causes}


def topics_of(events: Iterable[Event]) -> Iterator[Topic]:
    """Yields each event's topic. A reroll, and what is paid for it, go with the roll that they change."""
    open_roll = None
    for event in events:
        if isinstance(event, e.DiceRolled | e.DiceSettled):
            open_roll = event if isinstance(event, e.DiceRolled) else None
        of_reroll = isinstance(event, DiceRerolled | e.ReserveChanged | e.GoodsChanged)
        yield topic_of(open_roll if open_roll and of_reroll else event)


def topic_of(event: Event) -> Topic:
    match event:
        case e.DiceRolled(test=test) | e.DiceSettled(test=test) if test.purpose in _BY_CAUSE:
            return _BY_CAUSE[test.purpose]
        case e.ReserveChanged(reason=reason) if reason in _BY_CAUSE:
            return _BY_CAUSE[reason]
        case e.Moved(how="flee"):
            return Topic.FIGHTS
    return EVENT_WORDS[type(event)].topic
