"""Picks the sound in `assets/sounds/` that goes with each event."""

from game.engine.commands import Event
from game.engine.game import LOST
from game.frost import events as e
from game.frost.actions.attack import EnemyStruck
from game.frost.actions.craft import Crafted
from game.frost.actions.heal import Treated
from game.ui.narration.frost.events import EVENT_WORDS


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
    return EVENT_WORDS[type(event)].sound
