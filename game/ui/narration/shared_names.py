"""These functions name what every campaign has: the times of day, and the outcomes of a run."""

from game.city.clock import Phase
from game.city.definitions import CampaignHeader
from game.content.text import N_, Catalogue
from game.engine.game import LOST

_PHASES = {
    Phase.MORNING: N_("Morning"),
    Phase.AFTERNOON: N_("Afternoon"),
    Phase.EVENING: N_("Evening"),
    Phase.NIGHT: N_("Night"),
}
_OUTCOMES = {
    "held": N_("City held"),
    "rescued": N_("Rescued"),
    "relit": N_("Plant relit"),
    "left": N_("Got away"),
    LOST: N_("Lost"),
}


def phase_name(tr: Catalogue, phase: Phase) -> str:
    return tr(_PHASES[phase])


def outcome_name(tr: Catalogue, outcome: str, campaign: CampaignHeader | None = None) -> str:
    """Names a run's outcome. One that is not listed is a mod's win, which has a title while the mod is on."""
    ending = campaign.endings.get(outcome) if campaign else None
    return tr(_OUTCOMES.get(outcome, ending.title if ending else N_("Won")))
