"""These models check the city screen's content. `assets/ui/sunset.toml` says what each number means."""

from typing import Annotated

from pydantic import Field

from game.content.model import Count, Percent, Table
from game.ui.animation import Seconds
from game.ui.widgets.hints import Hint

SECTION = "sunset_screen"


class ConfirmThresholds(Table):
    holds: Percent


class TakeSettings(Table):
    odds: Annotated[list[Annotated[int, Field(ge=1, le=100)]], Field(min_length=1, max_length=6)]
    usual: Percent


class AdviceThresholds(Table):
    shaky_holds: Percent
    food_days: Count
    warn_danger: Percent
    bad_danger: Percent
    worn_uses: Count
    practised: Count
    siege_warning: Count


class Durations(Table):
    step: Seconds
    """A walk of one lot."""
    dice: Seconds
    """A roll."""
    fight: Seconds
    """A sure fight, which stays on the map."""
    roll: Seconds
    """The dice of a fight on the stage."""
    clash: Seconds
    """The blows that follow them."""
    harm: Seconds
    """Each d6 of a defeat."""
    capture: Seconds
    """A capture."""
    death: Seconds
    """A death."""
    night: Seconds
    """Nightfall."""
    wave: Seconds
    """A wall breaks, and the next wave comes up to it."""
    longest: Seconds
    banner: Seconds


class Tuning(Table):
    asks: ConfirmThresholds
    """When a night needs a yes. For every other risk, see the rules' `caution`."""
    advises: AdviceThresholds
    """What the screen warns of."""
    takes: TakeSettings
    """The order to take a building."""
    sure_fight: Percent
    """A fight that is won clean with this chance or more stays on the map."""
    push_hint: Hint
    """Shown the first time that the survivors are behind."""
    project_hint: Hint
    """Shown with the first offer of projects."""
    seconds: Durations
    """How long each animation lasts."""
    hints: dict[str, Hint]
    """By the situation that brings each one up, in order of precedence."""
    night_hints: dict[str, Hint]
    """The hints of the screen that posts the defenders."""
