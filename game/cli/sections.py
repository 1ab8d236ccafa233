"""Every top-level section of the content, with the model that checks it."""

from collections.abc import Mapping

from game.cli.campaigns import CAMPAIGNS
from game.content.model import Table
from game.speedrun.course import Racing
from game.ui.art.book import ArtBook
from game.ui.look import Look
from game.ui.screens.frost.help import FrostManual
from game.ui.screens.frost.tuning import Tuning as FrostTuning
from game.ui.screens.sunset.city.tuning import Tuning
from game.ui.screens.sunset.help import Manual
from game.ui.sound.recipes import Sounds

SECTIONS: Mapping[str, type[Table]] = {
    **{name: campaign.model for name, campaign in CAMPAIGNS.items()},
    "sunset_help": Manual,
    "sunset_screen": Tuning,
    "frost_screen": FrostTuning,
    "speedrun": Racing,
    "frost_help": FrostManual,
    "art": ArtBook,
    "ui": Look,
    "sounds": Sounds,
}
