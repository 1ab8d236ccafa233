"""This package chooses the screen for each question that the game can ask."""

from collections.abc import Callable

from game.ui.app import Screen
from game.ui.screens.sunset.creation import CapScreen, CompanionForm, LeaderForm
from game.ui.screens.sunset.fight.push import PushScreen
from game.ui.screens.sunset.night import NightScreen
from game.ui.screens.sunset.questions.carry import CarryScreen
from game.ui.screens.sunset.questions.leader import LeaderScreen
from game.ui.screens.sunset.questions.project import ProjectScreen
from game.ui.screens.sunset.scene import SceneScreen
from game.ui.screens.sunset.session import SunsetSession

SCREENS: dict[str, Callable[[SunsetSession], Screen]] = {
    "creation": LeaderForm,
    "companion": CompanionForm,
    "cap": CapScreen,
    "leader": LeaderScreen,
    "project": ProjectScreen,
    "carry": CarryScreen,
    "posts": NightScreen,
    "defence": NightScreen,
    "push": PushScreen,
    "scene": SceneScreen,
}


def question_screen(session: SunsetSession) -> Screen:
    assert session.view.question
    return SCREENS[session.view.question.kind](session)
