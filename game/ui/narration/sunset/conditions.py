"""Words what a condition needs, in After Sunset."""

from game.content.text import N_
from game.effects.vocabulary import Condition
from game.sunset.content.schema import Content
from game.sunset.rules.effects import REGISTRY
from game.ui.narration.conditions import SHARED_MEASURES, SHARED_YES_OR_NO, ConditionWording
from game.ui.narration.lexicon import BaseLexicon
from game.ui.narration.sunset.effect_words import name_of
from game.ui.spans import Line, Span

_MEASURES = SHARED_MEASURES | {
    "held": N_("buildings held"),
    "holds": N_("buildings held ({thing})"),
    "theme": N_("projects ({thing})"),
    "firearms": N_("firearms in the group"),
    "survivors": N_("survivors in the group"),
    "buildings_lost": N_("buildings lost"),
    "stock": N_("{thing} in the stock"),
    "has": N_("{thing} in the group"),
    "days_to_horde": N_("days until the horde"),
    "days_to_army": N_("days until the army"),
    "squad": N_("people on the lot"),
    "from_held": N_("the distance to a held building"),
    "better_fighter": N_("Fighter above {thing}"),
    "standing": N_("standing ({thing})"),
    "noise": N_("the noise on the lot"),
    "barricade": N_("the barricade"),
    "infection": N_("Infection"),
    "will": N_("Will"),
    "hunger": N_("days without Food"),
    "carries": N_("{thing} in the pack"),
    "wounds": N_("wounds taken"),
    "deaths_seen": N_("deaths witnessed"),
    "days_with_us": N_("days in the group"),
}

# The first sentence is for when it must be so, and the second for when it must not.
_YES_OR_NO = SHARED_YES_OR_NO | {
    "holds": (N_("Needs a held building: {thing}."), N_("Not while you hold one of these: {thing}.")),
    "has": (N_("Needs this gear: {thing}."), N_("Not while the group has this gear: {thing}.")),
    "firearms": (N_("Needs a gun in the group."), N_("Not while the group has a gun.")),
    "theme": (
        N_("Needs a project of this theme: {thing}."),
        N_("Not with a project of this theme: {thing}."),
    ),
    "start": (N_("Only with this start: {thing}."), N_("Not with this start: {thing}.")),
    "faction": (N_("Only at peace with them: {thing}."), N_("Not at peace with them: {thing}.")),
    "project": (N_("Needs this project: {thing}."), N_("Not with this project: {thing}.")),
    "barricade": (N_("Only in a held building."), N_("Not in a held building.")),
    "flag": (N_("Needs the story to have gone another way."),) * 2,
    "mark": (N_("{who} would need a different past."),) * 2,
    "trait": (N_("{who} needs the trait {thing}."), N_("{who} cannot, with the trait {thing}.")),
    "perk": (N_("{who} needs the perk {thing}."), N_("{who} cannot, with the perk {thing}.")),
    "bond": (N_("{who} needs this bond: {thing}."), N_("{who} cannot, with this bond: {thing}.")),
    "bereaved": (N_("{who} would need a different past."),) * 2,
    "scar": (N_("{who} needs the scar {thing}."), N_("{who} cannot, with the scar {thing}.")),
    "knack": (N_("{who} needs the knack {thing}."), N_("{who} cannot, with the knack {thing}.")),
    "trade": (N_("{who} needs another trade: {thing}."), N_("{who} has the wrong trade: {thing}.")),
    "carries": (N_("{who} must carry this gear: {thing}."), N_("{who} must put this down first: {thing}.")),
    "leader": (N_("{who} must be the Leader."), N_("{who} must not be the Leader.")),
    "indoors": (N_("{who} must be in a held building."), N_("{who} must be outside the held buildings.")),
    "treatable": (
        N_("{who} is too badly hurt for that, with no good Medic on the lot."),
        N_("{who} must be beyond first aid."),
    ),
    "infection": (N_("{who} must be infected."), N_("{who} must be free of infection.")),
}
_WORDING = ConditionWording(_MEASURES, _YES_OR_NO)


def requirement(words: BaseLexicon, content: Content, condition: Condition, who: Span) -> Line:
    """Returns the sentence that says what the condition needs, of this person if it is personal."""
    steps = (step for ending in content.endings.values() for step in ending.steps)
    if condition.name == "flag" and condition.allows(1):  # A flag has no name, unless a goal gives it one.
        for step in (it for it in steps if (it.name, it.id) == ("flag", condition.id)):
            return words.say("Needs this step of the goal first: {step}.", step=words.tr(step.text))
    kind = REGISTRY.conditions[condition.name]
    thing = name_of(words, content, kind.id, condition.id or "")
    return _WORDING.needs(words, condition, thing, who if kind.personal else None)
