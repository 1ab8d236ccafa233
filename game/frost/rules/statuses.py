"""The five conditions and how they cancel, and training, which comes and goes with them."""

from typing import Literal

from game.frost.content.stats import BODILY, Skill, Status
from game.frost.events import SkillTrained, StatusEnded, StatusGained, TrainingLost
from game.frost.state import State


def gain(game: State, status: Status) -> None:
    if status not in game.survivor.statuses:
        game.survivor.statuses.append(status)
        game.emit(StatusGained(status))


def lose(game: State, status: Status, instead_of: Status | None = None) -> bool:
    had = status in game.survivor.statuses
    if had:
        game.survivor.statuses.remove(status)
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
    survivor = game.survivor
    if skill not in survivor.sick:
        if not survivor.sick:
            survivor.statuses.append("sick")
        survivor.sick.append(skill)
        game.emit(StatusGained("sick", skill))
        _untrain(game, skill)


def cure(game: State) -> None:
    game.survivor.sick.clear()
    lose(game, "sick")


def train(game: State, skill: Skill) -> None:
    if skill not in (*game.survivor.trained, *game.survivor.sick):
        game.survivor.trained.append(skill)
        game.emit(SkillTrained(skill))


def _untrain(game: State, skill: Skill) -> None:
    if skill in game.survivor.trained:
        game.survivor.trained.remove(skill)
        game.emit(TrainingLost(skill))


def after_test(game: State, skill: Skill, *, passed: bool) -> None:
    if passed:
        lose(game, "exhausted" if skill in BODILY else "depressed")
    else:
        lose(game, "inspired")
        _untrain(game, skill)
