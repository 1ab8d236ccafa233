"""What a choice or an item needs, when it is not so."""

from game.content.text import N_
from game.effects.vocabulary import Condition
from game.sunset.content.stats import as_resource, as_skill
from game.sunset.rules.effects import REGISTRY
from game.ui.narration.conditions import SHARED_EITHER, SHARED_MEASURES, Wording
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Line

_MEASURES = SHARED_MEASURES | {
    "held": N_("buildings held"),
    "holds": N_("buildings held ({thing})"),
    "survivors": N_("survivors in the group"),
    "buildings_lost": N_("buildings lost"),
    "stock": N_("{thing} in the stock"),
    "has": N_("{thing} in the group"),
    "days_to_horde": N_("days until the horde"),
    "days_to_army": N_("days until the army"),
    "squad": N_("people on the lot"),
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

# When it must be so, and when it must not.
_EITHER = SHARED_EITHER | {
    "holds": (N_("Needs a held building: {thing}."), N_("Not while you hold one of these: {thing}.")),
    "has": (N_("Needs this gear: {thing}."), N_("Not while the group has this gear: {thing}.")),
    "barricade": (N_("Only in a held building."), N_("Not in a held building.")),
    "flag": (N_("Needs the story to have gone another way."),) * 2,
    "mark": (N_("{who} would need a different past."),) * 2,
    "trait": (N_("{who} needs the trait {thing}."), N_("{who} cannot, with the trait {thing}.")),
    "perk": (N_("{who} needs the perk {thing}."), N_("{who} cannot, with the perk {thing}.")),
    "trade": (N_("{who} needs another trade: {thing}."), N_("{who} has the wrong trade: {thing}.")),
    "carries": (N_("{who} must carry this gear: {thing}."), N_("{who} must put this down first: {thing}.")),
    "leader": (N_("{who} is not the Leader."), N_("{who} is the Leader, and cannot.")),
    "indoors": (N_("{who} must be in a held building."), N_("{who} must be outside the held buildings.")),
    "infection": (N_("{who} is not infected."), N_("{who} must be free of infection.")),
}


def unmet(words: Lexicon, condition: Condition, who: int) -> Line:
    person = words.person(who) if REGISTRY.conditions[condition.name].personal else None
    return Wording(_MEASURES, _EITHER).needs(words, condition, _thing(words, condition), person)


def _thing(words: Lexicon, condition: Condition) -> str:
    content, name = words.content, condition.id or ""
    match REGISTRY.conditions[condition.name].id:
        case "resource":
            english = content.resources[as_resource(name)].name
        case "skill":
            english = content.skills[as_skill(name)].name
        case "building" | "trait" | "perk" | "trade" as kind:
            english = getattr(content, f"{kind}s")[name].name
        case "item":
            english = content.gear[name].name
        case _:
            return ""
    return words.tr(english)
