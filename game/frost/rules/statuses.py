"""The five conditions and how they cancel, and training, which comes and goes with them."""

from collections.abc import Sequence
from typing import Literal

from game.frost.components import STATUS_COMPONENTS, Sick
from game.frost.content.stats import BODILY, Skill, Status
from game.frost.events import SkillTrained, StatusEnded, StatusGained, TrainingLost
from game.frost.state import State


def current_statuses(game: State) -> tuple[Status, ...]:
    return tuple(status for status, kind in STATUS_COMPONENTS.items() if game.world.has(game.you, kind))


def sick_skills(game: State) -> Sequence[Skill]:
    sick = game.world.find(game.you, Sick)
    return sick.skills if sick else ()


def gain(game: State, status: Literal["inspired", "exhausted", "depressed", "overloaded"]) -> None:
    kind = STATUS_COMPONENTS[status]
    if not game.world.has(game.you, kind):
        game.world.add(game.you, kind())
        game.emit(StatusGained(status))


def lose(game: State, status: Status, instead_of: Status | None = None) -> bool:
    had = game.world.has(game.you, STATUS_COMPONENTS[status])
    if had:
        game.world.remove(game.you, STATUS_COMPONENTS[status])
        game.emit(StatusEnded(status, instead_of))
    return had


def inspire(game: State) -> None:
    lifted = [lose(game, "exhausted", "inspired"), lose(game, "depressed", "inspired")]
    if not any(lifted):
        gain(game, "inspired")


def hinder(game: State, status: Literal["exhausted", "depressed"]) -> None:
    if not lose(game, "inspired", status):
        gain(game, status)


def sicken(game: State, skill: Skill) -> None:
    if skill not in sick_skills(game):
        game.world.add(game.you, Sick([*sick_skills(game), skill]))
        game.emit(StatusGained("sick", skill))
        _untrain(game, skill)


def cure(game: State) -> None:
    lose(game, "sick")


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
        lose(game, "exhausted" if skill in BODILY else "depressed")
    else:
        lose(game, "inspired")
        _untrain(game, skill)
