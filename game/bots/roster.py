"""Every bot, by campaign and name."""

from game.bots.bot import BotKind
from game.bots.random_play import RandomBot
from game.bots.sunset import player as sunset

BOTS: dict[str, dict[str, BotKind]] = {
    "sunset": {
        "random": BotKind(RandomBot),
        "reckless": BotKind(sunset.reckless),
        "turtle": BotKind(sunset.turtle),
        "careful": BotKind(sunset.careful, sunset.MECHANISMS),
    },
}
