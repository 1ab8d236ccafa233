"""This chooses the effect in `assets/sounds/` that goes with each event."""

from game.engine.commands import Event
from game.engine.game import LOST
from game.sunset import events as e
from game.sunset.actions.capture import Captured
from game.sunset.actions.floodlight import FloodlightsLit
from game.sunset.actions.mount import GunMounted
from game.sunset.actions.open_street import StreetOpened
from game.sunset.actions.operate import OperationEnded
from game.sunset.actions.promote import LevelGained
from game.sunset.actions.repair import GearRepaired
from game.sunset.actions.search import Searched
from game.sunset.actions.treat import Treated
from game.sunset.actions.unlock import DoorOpened

_EVENTS: dict[str, tuple[type[Event], ...]] = {
    "dice": (e.Checked, Searched, e.Worked),
    "hammer": (e.Barricaded, e.TrapSet, GunMounted, GearRepaired),
    "find": (e.Gained, DoorOpened, StreetOpened, e.SurvivorLocated),
    "heal": (Treated, OperationEnded),
    "level": (e.PromotionEarned, LevelGained, e.PerkGained, e.Joined),
    "capture": (Captured,),
    "engine": (e.CarStarted, FloodlightsLit),
    "alarm": (e.Ambushed, e.AttackAnnounced, e.NervesFailed),
    "howl": (e.AttackBegan, e.CityRoused),
    "melee": (e.BarricadeHit,),
    "win": (e.AttackRepelled,),
    "collapse": (e.BarricadeFell,),
    "refuse": (e.OrderStopped, e.GearFailed),
    "night": (e.NightFell,),
    "dawn": (e.DawnCame,),
    "scene": (e.SceneBegan,),
}
_SOUNDS = {kind: sound for sound, kinds in _EVENTS.items() for kind in kinds}


def sound_of(event: Event) -> str | None:
    match event:
        case e.Joined(how="start") | e.Gained(source="yield" | "capture"):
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
    return _SOUNDS.get(type(event))
