"""Picks a project from an offer."""

from game.engine.floats import float_sum
from game.sunset.actions.pick_project import PickProject
from game.sunset.ai.planner.situation import Situation
from game.sunset.content.projects import Project
from game.sunset.rules.projects import themes_among

_FAVOURED, _BEGUN = 1.0, 0.4
"""These are the worths of the strategy's theme, and of each project of the same theme in force."""


def _supplies(situation: Situation, project: Project) -> float:
    """Returns the price of a unit of each resource that it makes, less that of each that it uses up."""
    lists = (project.at_once, *project.after.values(), *(it.effects for it in project.actions.values()))
    changes = [(it.id or "", it.by) for each in lists for it in each if it.do == "resource"]
    changes += [(name, -amount) for it in project.actions.values() for name, amount in it.cost.items()]
    signs = dict.fromkeys((name, 1 if by > 0 else -1) for name, by in changes)
    return float_sum(situation.prices[name] * sign for name, sign in signs)


def pick_project(situation: Situation, offer: tuple[str, ...]) -> PickProject:
    """Picks by theme and by what is scarce. Of equals it takes the first, which the seed drew."""
    if not situation.uses("projects"):
        return PickProject()
    begun = themes_among(situation.content, situation.view.modifiers)

    def worth(name: str) -> float:
        project = situation.content.projects[name]
        liked = _FAVOURED * (project.theme == situation.strategy.theme) + _BEGUN * begun.count(project.theme)
        return liked + _supplies(situation, project) / 2

    return PickProject(max(offer, key=worth))
