"""This says which of the log's filters each event falls under."""

from game.engine.commands import Event
from game.sunset import events as e
from game.sunset.actions.capture import Captured
from game.sunset.actions.choose import SceneEnded
from game.sunset.actions.draw_off import DeadDrawnOff
from game.sunset.actions.fight import NothingFound
from game.sunset.actions.floodlight import FloodlightsLit
from game.sunset.actions.give import GearGiven
from game.sunset.actions.lure import AttackLured
from game.sunset.actions.mount import GunMounted
from game.sunset.actions.open_street import StreetOpened
from game.sunset.actions.operate import OperationEnded
from game.sunset.actions.promote import LevelGained
from game.sunset.actions.repair import GearRepaired
from game.sunset.actions.search import MishapStruck, Searched
from game.sunset.actions.treat import Treated
from game.sunset.actions.unlock import DoorOpened
from game.sunset.actions.use_item import ItemUsed
from game.sunset.content.stats import SKILLS
from game.ui.narration.narrator import Topic

_EVENTS: dict[Topic, tuple[type[Event], ...]] = {
    Topic.FIGHTS: (
        *(e.Ambushed, NothingFound, e.Fought, e.HarmRolled, e.Carried, e.LaidToRest),
        *(e.NoiseMade, e.DeadArrived, DeadDrawnOff, e.DeadCulled),
    ),
    Topic.PEOPLE: (
        *(e.HealthChanged, e.InfectionChanged, e.WillChanged, e.ActionPointsChanged, e.NervesFailed),
        *(Treated, OperationEnded, e.Joined, e.Departed, e.LeaderNamed, e.SurvivorLocated),
        *(e.PromotionEarned, LevelGained, e.PerkGained, e.ExperienceGained, e.Moved, e.OrderStopped),
        e.OrderDone,
    ),
    Topic.SUPPLIES: (
        *(Searched, MishapStruck, e.HidingPlaceNoticed, e.Gained, e.Lost, e.Ate, e.CarStarted),
        *(e.GearFailed, GearRepaired, GearGiven, ItemUsed),
    ),
    Topic.BUILDINGS: (
        *(e.Checked, e.Scouted, StreetOpened, DoorOpened, e.Worked, e.WorkSetBack, Captured),
        *(e.Barricaded, e.TrapSet, GunMounted, e.GardenPlanted),
    ),
    Topic.NIGHT: (
        *(e.NightFell, e.DawnCame, e.AttackAnnounced, e.CityRoused, AttackLured, FloodlightsLit),
        *(e.AttackBegan, e.BarricadeHit, e.AttackRepelled, e.BarricadeFell),
    ),
    Topic.STORY: (e.TurnBegan, e.SceneBegan, SceneEnded, e.ArmyDayChanged, e.GameEnded),
}
_TOPICS = {kind: topic for topic, kinds in _EVENTS.items() for kind in kinds}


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
    return _TOPICS[type(event)]
