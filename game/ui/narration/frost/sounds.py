"""Picks the sound in `assets/sounds/` that goes with each event."""

from game.engine.commands import Event
from game.engine.game import LOST
from game.frost import events as e
from game.frost.actions.attack import EnemyStruck
from game.frost.actions.craft import Crafted
from game.frost.actions.heal import Treated
from game.frost.actions.invite import InvitationRefused
from game.frost.actions.move import IceBroke
from game.frost.actions.reroll import DiceRerolled

_SOUNDS: dict[type[Event], str] = {
    e.DiceRolled: "dice",
    DiceRerolled: "dice",
    e.Moved: "step",
    IceBroke: "collapse",
    e.FireLit: "fire",
    e.NightFell: "night",
    e.DawnCame: "dawn",
    e.SceneBegan: "scene",
    e.FightBegan: "howl",
    e.PartFitted: "hammer",
    e.ChapterEnded: "capture",
    e.AllyJoined: "level",
    e.AbilityGained: "level",
    e.SkillTrained: "level",
    InvitationRefused: "refuse",
}


def sound_of(event: Event) -> str | None:
    match event:
        case EnemyStruck(damage=damage) if damage:
            return "melee"
        case e.GoodsChanged(changes=changes, channel="spent") if "ammo" in changes:
            return "gunshot"
        case e.GoodsChanged(channel="found" | "gift" | "loot" | "traded"):
            return "find"
        case e.ReserveChanged(reserve="health", change=change) if change < 0:
            return "wound"
        case e.FightEnded(how="killed" | "routed" | "talked"):
            return "win"
        case Crafted(left=0):
            return "hammer"
        case Treated(passed=True):
            return "heal"
        case e.AllyLost(fate="died" | "mad"):
            return "death"
        case e.GameEnded(outcome=outcome):
            return "defeat" if outcome == LOST else "victory"
    return _SOUNDS.get(type(event))
