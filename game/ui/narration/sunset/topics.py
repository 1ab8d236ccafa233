"""Which of the log's filters each event falls under."""

from game.engine.commands import Event
from game.sunset import events as e
from game.sunset.content.stats import SKILLS
from game.ui.narration.teller import Topic

_EVENTS: dict[Topic, tuple[type[Event], ...]] = {
    Topic.FIGHTS: (
        *(e.Ambushed, e.NothingFound, e.Fought, e.HarmRolled, e.Carried, e.LaidToRest),
        *(e.NoiseMade, e.DeadArrived, e.DeadDrawnOff, e.DeadCulled),
    ),
    Topic.PEOPLE: (
        *(e.HealthChanged, e.InfectionChanged, e.WillChanged, e.ActionPointsChanged, e.NervesFailed),
        *(e.Treated, e.OperationEnded, e.Joined, e.Departed, e.LeaderNamed, e.SurvivorLocated),
        *(e.PromotionEarned, e.LevelGained, e.PerkGained, e.ExperienceGained, e.Moved, e.OrderStopped),
        e.OrderDone,
    ),
    Topic.SUPPLIES: (
        *(e.Searched, e.MishapStruck, e.HidingPlaceNoticed, e.Gained, e.Lost, e.Ate, e.CarStarted),
        *(e.GearFailed, e.GearRepaired, e.GearGiven, e.ItemUsed),
    ),
    Topic.BUILDINGS: (
        *(e.Checked, e.Scouted, e.StreetOpened, e.DoorOpened, e.Worked, e.WorkSetBack, e.Captured),
        *(e.Barricaded, e.TrapSet, e.GunMounted, e.GardenPlanted),
    ),
    Topic.NIGHT: (
        *(e.NightFell, e.DawnCame, e.AttackAnnounced, e.CityRoused, e.AttackLured, e.FloodlightsLit),
        *(e.AttackBegan, e.BarricadeHit, e.AttackRepelled, e.BarricadeFell),
    ),
    Topic.STORY: (e.TurnBegan, e.SceneBegan, e.SceneEnded, e.ArmyDayChanged, e.GameEnded),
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
