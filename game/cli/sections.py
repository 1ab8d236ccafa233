"""Lists every top-level section of the content, with the model that checks it."""

from collections.abc import Mapping
from pkgutil import resolve_name

from game.cli.lazy_mapping import LazyMapping
from game.content.model import Table

_MODELS = {
    "sunset": "game.sunset.validate_content:CheckedContent",
    "frost": "game.frost.validate_content:CheckedContent",
    "sunset_help": "game.ui.screens.sunset.help:Manual",
    "sunset_screen": "game.ui.screens.sunset.city.tuning:Tuning",
    "frost_screen": "game.ui.screens.frost.tuning:Tuning",
    "sunset_progress": "game.progress.definitions:ProgressContent",
    "frost_progress": "game.progress.definitions:ProgressContent",
    "speedrun": "game.speedrun.definitions:SpeedrunContent",
    "frost_help": "game.ui.screens.frost.help:FrostManual",
    "art": "game.ui.art.definitions:ArtContent",
    "ui": "game.ui.definitions:UiContent",
    "sounds": "game.ui.sound.recipes:Sounds",
    "music": "game.ui.sound.score:Music",
}

SECTIONS: Mapping[str, type[Table]] = LazyMapping(_MODELS, lambda name: resolve_name(_MODELS[name]))
