"""These functions tell whether the group has enough Food."""

from game.sunset.view import View
from game.ui.screens.sunset.session import SunsetSession


def food_short(view: View) -> int:
    """Returns how much Food tomorrow's meal will lack."""
    return max(0, view.food_eaten - view.owned("food") - int(view.food_grown))


def food_low(session: SunsetSession) -> bool:
    days = session.view.food_lasts
    return days is not None and days <= session.tuning.advises.food_days


def food_balance(session: SunsetSession) -> str:
    eaten, grown = session.view.food_eaten, f"{session.view.food_grown:.2g}"
    return session.app.tr("Each day {eaten} is eaten, and {grown} grown.", eaten=eaten, grown=grown)
