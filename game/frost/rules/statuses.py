"""Adds and removes the survivor's statuses, which can cancel each other, and their training."""

from collections.abc import Sequence
from typing import Literal

from game.frost.components import STATUS_COMPONENTS, Sick
from game.frost.content.stats import PHYSICAL_SKILLS, Skill, Status
from game.frost.events import SkillTrained, StatusEnded, StatusGained, TrainingLost
from game.frost.state import State


def current_statuses(game: State) -> tuple[Status, ...]:
    return tuple(status for status, kind in STATUS_COMPONENTS.items() if game.world.has(game.you, kind))


def sick_skills(game: State) -> Sequence[Skill]:
    sick = game.world.find(game.you, Sick)
    return sick.skills if sick else ()


def add_status(game: State, status: Literal["inspired", "exhausted", "depressed", "overloaded"]) -> None:
    kind = STATUS_COMPONENTS[status]
    if not game.world.has(game.you, kind):
        game.world.add(game.you, kind())
        game.emit(StatusGained(status))


def remove_status(game: State, status: Status, instead_of: Status | None = None) -> bool:
    had = game.world.has(game.you, STATUS_COMPONENTS[status])
    if had:
        game.world.remove(game.you, STATUS_COMPONENTS[status])
        game.emit(StatusEnded(status, instead_of))
    return had


def inspire(game: State) -> None:
    lifted = [remove_status(game, "exhausted", "inspired"), remove_status(game, "depressed", "inspired")]
    if not any(lifted):
        add_status(game, "inspired")


def hinder(game: State, status: Literal["exhausted", "depressed"]) -> None:
    if not remove_status(game, "inspired", status):
        add_status(game, status)


def sicken(game: State, skill: Skill) -> None:
    if skill not in sick_skills(game):
        game.world.add(game.you, Sick([*sick_skills(game), skill]))
        game.emit(StatusGained("sick", skill))
        _untrain(game, skill)


def cure(game: State) -> None:
    remove_status(game, "sick")


def train(game: State, skill: Skill) -> None:
    if skill not in (*game.skills.trained, *sick_skills(game)):
        game.skills.trained.append(skill)
        game.emit(SkillTrained(skill))


def _untrain(game: State, skill: Skill) -> None:
    if skill in game.skills.trained:
        game.skills.trained.remove(skill)
        game.emit(TrainingLost(skill))


def after_test(game: State, skill: Skill, *, passed: bool) -> None:
    if passed:
        remove_status(game, "exhausted" if skill in PHYSICAL_SKILLS else "depressed")
    else:
        remove_status(game, "inspired")
        _untrain(game, skill)
