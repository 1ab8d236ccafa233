"""These functions tell whether the group has enough Food."""

from game.sunset.view import View
from game.ui.screens.sunset.session import SunsetSession


def food_short(view: View) -> int:
    """Returns how much Food tomorrow's meal will lack."""
    return max(0, view.food_eaten - view.owned("food") - int(view.food_grown))


def food_low(play: SunsetSession) -> bool:
    view = play.view
    return view.food_days <= play.tuning.advises.food_days and view.food_grown < view.food_eaten


def food_balance(play: SunsetSession) -> str:
    eaten, grown = play.view.food_eaten, f"{play.view.food_grown:.2g}"
    return play.app.tr("Each day {eaten} is eaten, and {grown} grown.", eaten=eaten, grown=grown)
