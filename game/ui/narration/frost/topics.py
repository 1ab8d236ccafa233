"""Says which of the log's filters each event falls under."""

from game.engine.commands import Event
from game.frost import events as e
from game.frost.actions.attack import EnemyStruck
from game.frost.actions.barter import Haggled
from game.frost.actions.craft import Crafted
from game.frost.actions.create_survivor import SurvivorMade
from game.frost.actions.explore import Searched
from game.frost.actions.haul import LoadTaken
from game.frost.actions.heal import Treated
from game.frost.actions.invite import InvitationRefused
from game.frost.actions.knock import Knocked
from game.frost.actions.move import IceBroke
from game.frost.actions.reroll import DiceRerolled
from game.frost.actions.rest import Rested
from game.frost.actions.use_item import ItemUsed
from game.frost.content.stats import Purpose
from game.frost.events import ChangeReason
from game.ui.narration.narrator import Topic

_EVENTS: dict[Topic, tuple[type[Event], ...]] = {
    Topic.FIGHTS: (e.FightBegan, EnemyStruck, e.BlowFell, e.FightEnded, e.EnemiesScattered),
    Topic.PEOPLE: (
        *(e.ReserveChanged, e.StatusGained, e.StatusEnded, e.SkillTrained, e.TrainingLost, e.AbilityGained),
        *(Rested, Treated, e.StrangerSeen, Knocked, InvitationRefused, e.AllyJoined, e.AllyLost),
        *(e.DiceRolled, DiceRerolled, e.DiceSettled),
    ),
    Topic.SUPPLIES: (e.GoodsChanged, ItemUsed, e.LoadLeft, LoadTaken, Crafted, Haggled, Searched),
    Topic.BUILDINGS: (e.Moved, IceBroke, e.FireLit, e.FireDoused, e.WallsChanged, e.CacheMarked),
    Topic.NIGHT: (e.NightFell, e.Slept, e.DawnCame, e.WeatherTurned, e.ColdBit, e.DespairCame),
    Topic.STORY: (
        *(SurvivorMade, e.TurnBegan, e.SceneBegan, e.SceneEnded),
        *(e.ChapterEnded, e.PartFitted, e.GameEnded),
    ),
}
_TOPICS = {kind: topic for topic, kinds in _EVENTS.items() for kind in kinds}
_CAUSES: dict[Topic, tuple[Purpose | ChangeReason, ...]] = {
    Topic.FIGHTS: ("attack", "dodge", "flee", "talk", "horror", "blow"),
    Topic.SUPPLIES: ("explore", "force", "craft", "trade"),
    Topic.BUILDINGS: ("ice", "move", "fire"),
    Topic.NIGHT: ("cold", "despair", "hardship", "hunger", "sleep"),
    Topic.STORY: ("scene",),
}
"""A test, and what it costs, is filed under what the test was for."""
_BY_CAUSE = {cause: topic for topic, causes in _CAUSES.items() for cause in causes}


def topic_of(event: Event) -> Topic:
    match event:
        case e.DiceRolled(test=test) | e.DiceSettled(test=test) if test.purpose in _BY_CAUSE:
            return _BY_CAUSE[test.purpose]
        case e.ReserveChanged(reason=reason) if reason in _BY_CAUSE:
            return _BY_CAUSE[reason]
        case e.Moved(how="flee"):
            return Topic.FIGHTS
    return _TOPICS[type(event)]
