"""Which of the log's filters each event falls under."""

from game.engine.commands import Event
from game.frost import events as e
from game.frost.components import Reason
from game.frost.content.stats import Purpose
from game.ui.narration.teller import Topic

_EVENTS: dict[Topic, tuple[type[Event], ...]] = {
    Topic.FIGHTS: (e.FightBegan, e.EnemyStruck, e.BlowFell, e.FightEnded, e.EnemiesScattered),
    Topic.PEOPLE: (
        *(e.ReserveChanged, e.StatusGained, e.StatusEnded, e.SkillTrained, e.TrainingLost, e.AbilityGained),
        *(e.Rested, e.Treated, e.StrangerSeen, e.Knocked, e.InvitationRefused, e.AllyJoined, e.AllyLost),
        *(e.DiceRolled, e.DiceRerolled, e.DiceSettled),
    ),
    Topic.SUPPLIES: (e.GoodsChanged, e.ItemUsed, e.LoadLeft, e.LoadTaken, e.Crafted, e.Haggled, e.Searched),
    Topic.BUILDINGS: (e.Moved, e.IceBroke, e.FireLit, e.FireDoused, e.WallsChanged, e.CacheMarked),
    Topic.NIGHT: (e.NightFell, e.Slept, e.DawnCame, e.WeatherTurned, e.ColdBit, e.DespairCame),
    Topic.STORY: (
        *(e.SurvivorMade, e.TurnBegan, e.SceneBegan, e.SceneEnded),
        *(e.ChapterEnded, e.PartFitted, e.GameEnded),
    ),
}
_TOPICS = {kind: topic for topic, kinds in _EVENTS.items() for kind in kinds}
_CAUSES: dict[Topic, tuple[Purpose | Reason, ...]] = {
    Topic.FIGHTS: ("attack", "dodge", "flee", "talk", "horror", "blow"),
    Topic.SUPPLIES: ("explore", "force", "craft", "trade"),
    Topic.BUILDINGS: ("ice", "move", "fire"),
    Topic.NIGHT: ("cold", "despair", "hardship", "hunger", "sleep"),
    Topic.STORY: ("scene",),
}
"""Dice, and what they cost, go with what they were thrown for."""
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
