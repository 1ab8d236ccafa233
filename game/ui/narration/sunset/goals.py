"""Words the game's own two ways to win. A mod can switch either off, and then it has no line."""

from game.content.text import N_, Catalogue
from game.sunset.content.definitions import Building
from game.sunset.content.rules import Rules
from game.ui.spans import Line, say


def by_holding(tr: Catalogue, rules: Rules) -> list[Line]:
    line = say(
        tr,
        "Start an evening with {goal} buildings, and hold that many at dawn, to win.",
        goal=rules.goal.buildings,
    )
    return [line] if rules.goal.by_holding else []


def by_army(tr: Catalogue, rules: Rules) -> list[Line]:
    return [say(tr, "Lasting until day {day} wins.", day=rules.goal.army_day)] if rules.goal.by_army else []


def has_both(rules: Rules) -> bool:
    return rules.goal.by_holding and rules.goal.by_army


def building_gift(rules: Rules, kind: Building) -> str:
    """Returns the English for what a held building gives. With no army, a transmitter gives nothing."""
    return N_("A transmitter, with nobody to call.") if kind.radio and not rules.goal.by_army else kind.gives
