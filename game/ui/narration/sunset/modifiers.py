"""Says exactly what a project, or anything else that belongs to the whole group, does."""

from functools import reduce
from typing import Any

from game.city.variants import with_changes
from game.content.text import N_, Catalogue
from game.sunset.content.definitions import Modifier
from game.sunset.content.projects import Project
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.ui.narration.lexicon import BaseLexicon
from game.ui.narration.sunset.effect_words import plain_effects
from game.ui.narration.sunset.stats import grants
from game.ui.narration.sunset.triggers import owner_lines, push_line
from game.ui.spans import Line, Span

RULES = {
    "ambush.share": N_("Percent of a lot's dead in an ambush"),
    "barricades.gun_power_per_kill": N_("A mounted gun's power for each further kill"),
    "barricades.guns": N_("Mounted guns in a building"),
    "barricades.per_bonus": N_("Barricade for each +1 to defenders"),
    "barricades.traps": N_("Traps in a building"),
    "capture.retaken": N_("Percent of the work done when retaking"),
    "jobs.points_per_kill": N_("Points rolled for each one shot from a wall"),
    "jobs.tired": N_("AP lost after a night of waves"),
    "lures.noise": N_("The noise of a lure"),
    "machines.floodlights": N_("Floodlights add to each defender"),
    "machines.seats": N_("Seats in a car"),
    "noise.hammering": N_("The noise of building and capturing"),
    "pushes.breaking": N_("Breaking a weapon adds, besides its power"),
    "pushes.fire": N_("Percent of a gun's power in a push"),
    "pushes.grit": N_("Gritting your teeth adds"),
    "pushes.grit_will": N_("Will for gritting your teeth"),
    "settlers.every": N_("Days between settlers"),
    "settlers.room": N_("Settlers come until people are this percent of buildings"),
    "walking.quick": N_("Lots for 1 AP through held ground"),
    "will.lost_building": N_("Will lost when a building falls"),
}
"""These numbers of the rules have words. A change to any other must be told in the modifier's `about`."""


def modifier_lines(tr: Catalogue, content: Content, modifier: Modifier, without: Rules) -> list[Line]:
    """Returns a line for each thing that it does. `without` are the rules as they would be without it."""
    words = BaseLexicon(tr)
    lines = [
        *grants(tr, content, modifier.grants),
        *(_rule_lines(words, without, with_changes(without, [modifier]))),
        *(push_line(words, content, push) for push in modifier.pushes.values()),
        *owner_lines(tr, content, modifier),
    ]
    if isinstance(modifier, Project) and (told := plain_effects(words, content, modifier.at_once)):
        lines.append(words.say("When it is picked: {effects}", effects=told))
    return lines


def _rule_lines(words: BaseLexicon, before: Rules, after: Rules) -> list[Line]:
    def figure(rules: Any, path: str) -> object:
        return reduce(getattr, path.split("."), rules)

    return [
        words.say("{rule}: {new}, not {old}", rule=words.tr(english), new=Span(new, "bright"), old=old)
        for path, english in RULES.items()
        if (old := figure(before, path)) != (new := figure(after, path))
    ]
