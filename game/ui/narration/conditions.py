"""Words what a condition needs, in any campaign."""

from collections.abc import Mapping

from msgspec import Struct

from game.content.text import N_
from game.effects.vocabulary import Condition
from game.ui.narration.lexicon import BaseLexicon
from game.ui.spans import Line, Span, Words

SHARED_MEASURES = {
    "day": N_("the day"),
    "level": N_("the level"),
    "deaths": N_("deaths"),
    "food_days": N_("days of Food"),
    "health": N_("Health"),
    "skill": "{thing}",
    "kills": N_("kills"),
}
SHARED_YES_OR_NO = {
    "city": (N_("Only in this city: {thing}."), N_("Not in this city: {thing}.")),
    "omen": (N_("Only under this omen: {thing}."), N_("Not under this omen: {thing}.")),
    "night": (N_("Only at night."), N_("Only by day.")),
    "at": (N_("Only in such a place: {thing}."), N_("Not in such a place: {thing}.")),
}


class ConditionWording(Struct, frozen=True):
    measures: Mapping[str, str]
    """This has the name of each figure that is counted."""
    yes_or_no_sentences: Mapping[str, tuple[str, str]]
    """A figure that is yes or no has a sentence for when it must be so, and one for when it must not."""

    def needs(self, words: BaseLexicon, condition: Condition, thing: Words, who: Span | None) -> Line:
        least, most = condition.min, condition.max
        yes_or_no = (least or 0) <= 1 and not most
        if condition.name not in self.measures or (condition.name in self.yes_or_no_sentences and yes_or_no):
            return words.say(
                self.yes_or_no_sentences[condition.name][not condition.allows(1)], who=who, thing=thing
            )
        if most is None:
            bounds = words.say("{least} or more", least=1 if least is None else least)
        elif least is None:
            bounds = words.say("{most} or less", most=most)
        else:
            bounds = words.say(
                "{least} to {most}" if least < most else "exactly {most}", least=least, most=most
            )
        measure = words.say(self.measures[condition.name], thing=thing)
        if who:
            return words.say("{who} needs {measure} at {bounds}.", who=who, measure=measure, bounds=bounds)
        return words.say("Needs {measure} at {bounds}.", measure=measure, bounds=bounds)


def refused_condition(facts: Mapping[str, int | str]) -> tuple[Condition, int]:
    """Returns the condition that a refusal names, and whose it is."""
    return Condition.model_validate({**facts, "who": None}), int(facts.get("who", 0))
