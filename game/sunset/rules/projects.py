"""Offers the group a choice of projects each time that it first holds enough buildings."""

from collections.abc import Iterable

from game.engine.commands import Decision, Event, Step
from game.sunset.content.projects import PROJECTS
from game.sunset.content.schema import Content
from game.sunset.state import State


class AskProject(Decision, frozen=True):
    offer: tuple[str, ...]


class ProjectsOffered(Event, frozen=True):
    reveals = True
    offer: tuple[str, ...]


def projects_among(modifiers: Iterable[str]) -> list[str]:
    """Returns the ids of the projects in force, in the order in which they were picked."""
    return [key.removeprefix(PROJECTS) for key in modifiers if key.startswith(PROJECTS)]


def themes_among(content: Content, modifiers: Iterable[str]) -> list[str]:
    """Returns the theme of each project in force."""
    return [content.projects[name].theme for name in projects_among(modifiers)]


def next_project_at(game: State) -> int | None:
    """Returns how many buildings bring the next offer, or None if there will be no more."""
    return next(iter(game.rules.projects.at[game.group.project_offers :]), None)


def open_projects(game: State) -> list[str]:
    return [
        name
        for name, project in game.content.projects.items()
        if PROJECTS + name not in game.modifiers and game.meets(project.needs, game.base)
    ]


def draw_offer(game: State) -> tuple[str, ...]:
    """Draws projects of different themes, for as long as there are any."""
    rules, projects = game.rules.projects, game.content.projects
    picked, dice = (
        themes_among(game.content, game.modifiers),
        game.streams.fixed("projects", game.group.project_offers),
    )
    weights = {name: 100 + rules.lean * picked.count(projects[name].theme) for name in open_projects(game)}
    offer: list[str] = []
    while weights and len(offer) < rules.offered:
        shown = {projects[name].theme for name in offer}
        others = {name: weight for name, weight in weights.items() if projects[name].theme not in shown}
        offer.append(dice.weighted(others or weights))
        del weights[offer[-1]]
    return tuple(offer)


def offer_is_due(game: State) -> bool:
    wanted = next_project_at(game)
    return wanted is not None and len(game.held) >= wanted


class OfferProjectsStep(Step, frozen=True):
    """Makes each offer that is due. Several can be, if many buildings came at once."""

    def run(self, game: State) -> None:
        if offer_is_due(game):
            offer = draw_offer(game)
            game.group.project_offers += 1
            game.schedule(OfferProjectsStep())
            if offer:
                game.emit(ProjectsOffered(offer))
                game.schedule(AskProject(offer))
