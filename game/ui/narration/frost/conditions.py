"""Says what a choice, an item or an ability needs."""

from collections.abc import Callable

from game.content.text import N_, placeholders
from game.effects.vocabulary import Condition
from game.frost.rules.effects import REGISTRY
from game.ui.narration.conditions import SHARED_MEASURES, SHARED_YES_OR_NO, ConditionWording
from game.ui.narration.frost.lexicon import Lexicon
from game.ui.spans import Line, Span

_MEASURES = SHARED_MEASURES | {
    "cold": N_("the level of cold"),
    "walls": N_("the warmth of the walls"),
    "stock": "{thing}",
    "has": "{thing}",
    "story": N_("chapters of “{thing}”"),
    "allies": N_("allies"),
    "helpers": N_("allies and people whom you have helped"),
    "sanity": N_("Sanity"),
    "energy": N_("Energy"),
    "wounds": N_("lost Health"),
    "days_with_us": N_("days with you"),
}
_EARLIER = N_("An earlier choice would have opened this."), N_("An earlier choice has ruled this out.")
_YES_OR_NO = SHARED_YES_OR_NO | {
    "blizzard": (N_("Only in a blizzard."), N_("Not in a blizzard.")),
    "fire": (N_("Needs a fire here."), N_("Not beside a fire.")),
    "riverside": (N_("Only on the river's bank."), N_("Not on the river's bank.")),
    "stock": (N_("Needs some of this: {thing}."), N_("Only when you are out of this: {thing}.")),
    "has": (N_("Needs this item: {thing}."), N_("Not while you have this item: {thing}.")),
    "hauling": (N_("Only while you haul something heavy."), N_("Not while you haul something heavy.")),
    "fitted": (N_("This must be hauled in first: {thing}."), N_("Not once this is fitted: {thing}.")),
    "allies": (N_("Needs an ally."), N_("Only when you are alone.")),
    "with": (N_("{thing} must be with you."), N_("Not while {thing} is with you.")),
    "met": (N_("Needs a friend whom you have yet to make: {thing}."), N_("Not once you know {thing}.")),
    "facing_beast": (N_("Only against an animal."), N_("Not against an animal.")),
    "backstory": (N_("Needs another past: {thing}."), N_("Not with your past: {thing}.")),
    "ability": (N_("Needs the ability {thing}."), N_("Not with the ability {thing}.")),
    "status": (N_("Only with this condition: {thing}."), N_("Not with this condition: {thing}.")),
    "flag": _EARLIER,
    "mark": _EARLIER,
    "is": (N_("Only {thing} could."), N_("Anyone but {thing} could.")),
    "human": (N_("An animal cannot."), N_("Only an animal could.")),
    "survivor": (N_("Only you could."), N_("Only an ally could.")),
}
WORDING = ConditionWording(_MEASURES, _YES_OR_NO)


def needs(words: Lexicon, condition: Condition, ally: Span | None = None) -> Line:
    """Words a condition. A personal one is the survivor's, unless an ally is named."""
    if condition.of == "flag" and (origin := _choice_that_sets(words, condition.id)):
        scene, choice = map(words.tr, origin)
        if condition.allows(1):
            return words.say("Needs a success in “{scene}”, such as “{choice}”.", scene=scene, choice=choice)
        return words.say("Ruled out by what you did in “{scene}”.", scene=scene)
    return WORDING.needs(
        words, condition, name_of(words, REGISTRY.conditions[condition.name].id, condition.id), ally
    )


def _choice_that_sets(words: Lexicon, flag: str | None) -> tuple[str, str] | None:
    """Returns a scene's title and a choice whose success sets the flag, unless they need a cast."""
    for scene in words.content.scenes.values():
        for choice in scene.choices.values():
            raises = any((it.do, it.id) == ("flag", flag) for it in choice.passed.effects)
            if raises and not (placeholders(scene.title) or placeholders(choice.text)):
                return scene.title, choice.text
    return None


def name_of(words: Lexicon, kind: str | None, name: str | None) -> Span:
    """Names what a condition or an effect refers to. Flags, marks and scenes have no names."""
    namers: dict[str, Callable[[str], Span]] = {
        "resource": words.item,
        "item": words.item,
        "skill": words.skill,
        "status": words.status,
        "ally": words.ally,
        "ability": words.ability,
        "backstory": words.backstory,
        "enemy": words.enemy,
        "story": words.story,
        "city": lambda city: words.entry(words.content.cities, city),
        "omen": lambda omen: words.entry(words.content.omens, omen),
        "building": lambda building: Span(words.tr(words.content.buildings[building].name)),
    }
    return namers[kind](name) if name and kind in namers else Span("")
