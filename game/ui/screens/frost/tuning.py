"""Defines the screens' own settings. `assets/ui/frost.toml` says what each number means."""

from game.content.model import Count, Percent, Table
from game.ui.animation import Seconds
from game.ui.widgets.hints import Hint

SECTION = "frost_screen"


class ConfirmThresholds(Table):
    harm: Percent
    staying: Percent
    death: Percent


class WarningThresholds(Table):
    food_days: Count
    days: Count
    low: Count


class Durations(Table):
    step: Seconds
    roll: Seconds
    verdict: Seconds
    blow: Seconds
    sure: Seconds
    night: Seconds
    longest: Seconds
    banner: Seconds
    settling: Seconds


class Fights(Table):
    sure: Percent
    ally_weapons: dict[str, str]
    """The weapon that each ally is drawn with. It changes no roll."""


class Rime(Table):
    cold: Count
    short: Count


class Tuning(Table):
    asks: ConfirmThresholds
    """When a step is harmful enough to need a yes."""
    advises: WarningThresholds
    """What the screen warns of."""
    seconds: Durations
    """How long each animation lasts."""
    fights: Fights
    """Which fights fill the screen, and what the allies hold in them."""
    rime: Rime
    """How far frost creeps over the map."""
    hints: dict[str, Hint]
    """Those of the city, by the situation that brings each one up, in order of precedence."""
    tray_hints: dict[str, Hint]
    """The same, for the dice tray."""
