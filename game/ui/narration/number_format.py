"""These functions format numbers, and the names that every campaign shares."""

from game.city.clock import Phase
from game.city.definitions import CampaignHeader
from game.content.text import N_, Catalogue
from game.engine.game import LOST
from game.ui.spans import Span

_LIKELY, _DOUBTFUL = 0.9, 0.6
_SLIGHT, _GRAVE = 0.05, 0.25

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


def percent(probability: float) -> str:
    """Formats a probability. Only what is certain reads as 100% or 0%."""
    if 0 < probability < 0.01:
        return "<1%"
    if 0.99 < probability < 1:
        return ">99%"
    return f"{max(0, probability):.0%}"


def chance(probability: float) -> Span:
    """Formats the probability of something good, so a high one is green."""
    tone = "good" if probability >= _LIKELY else "warn" if probability >= _DOUBTFUL else "bad"
    return Span(percent(probability), tone)


def risk(probability: float) -> Span:
    """Formats the probability of something bad, so a high one is red."""
    tone = "good" if probability < _SLIGHT else "warn" if probability < _GRAVE else "bad"
    return Span(percent(probability), tone)


def signed(number: int) -> str:
    return f"{number:+}"


def change(number: int, *, more_is_worse: bool = False) -> Span:
    return Span(signed(number), "bad" if (number > 0) == more_is_worse else "good") if number else Span("+0")


def roll(face: int, bonus: int) -> str:
    """Formats a die and its modifier, such as "7+3"."""
    return f"{face}{bonus:+}" if bonus else str(face)


def die_name(tr: Catalogue, sides: int) -> str:
    return tr("d{sides}", sides=sides)


def phase_name(tr: Catalogue, phase: Phase) -> str:
    return tr(_PHASES[phase])


def outcome_name(tr: Catalogue, outcome: str, campaign: CampaignHeader | None = None) -> str:
    """Names a run's outcome. One that is not listed is a mod's win, which has a title while the mod is on."""
    ending = campaign.endings.get(outcome) if campaign else None
    return tr(_OUTCOMES.get(outcome, ending.title if ending else N_("Won")))


def rough_chance(estimate: float) -> Span:
    """Returns an estimate in whole percents. It never claims to be certain."""
    return chance(min(0.99, max(0.01, round(estimate, 2))))


def between(tr: Catalogue, least: object, most: object) -> str:
    """Returns a range in words, or one figure if its ends are the same."""
    return str(most) if least == most else tr("{least} to {most}", least=least, most=most)
