"""These functions write mods that make one thing ten times as large."""

from pathlib import Path
from typing import Any

import rtoml

from game.content.loader import load

Tables = dict[str, Any]

_COPIED = {
    "sunset": ("scenes", "buildings", "enemies", "weapons", "items", "traits", "perks", "trades"),
    "frost": ("scenes", "buildings", "enemies", "items", "recipes", "allies", "abilities", "backstories"),
}
_CITY = {"width": 30, "height": 21}
_LARGE_CITY = {
    "sunset": {"city": _CITY, "rules": {"start": {"far": 25, "cars": 140}, "night": {"new_dead": 20}}},
    "frost": {"city": _CITY, "rules": {"start": {"enemies": 30}, "enemies": {"most": 60}}},
}
_PEACE = {
    "sunset": {
        "goal": {"army_day": 1000},
        "hunger": {"will": 0, "health": 0},
        "night": {
            **dict.fromkeys(("first_attack", "siege_from", "horde_every", "days_per_new_dead"), 1000),
            "new_dead": 0,
        },
        "pacing": {"chance": 0},
    },
    "frost": {
        "weather": {"great_frost": 200, "colder_on": [1000], "night": 0, "blizzard": 0},
        "recovery": {"meal": 0},
        "start": {"enemies": 0},
        "enemies": {"arrive": 0},
        "pacing": {"night": 0},
        "crises": {"chance": 0},
    },
}


def large_city(folder: Path, campaign: str) -> Path:
    """Writes a mod with ten times the lots, and at least ten times the enemies."""
    return _mod(folder, campaign, [_LARGE_CITY[campaign]])


def endless_run(folder: Path, campaign: str) -> Path:
    """Writes a mod in which nothing ends a run for 199 days and no enemies arrive."""
    return _mod(folder, campaign, [{"rules": _PEACE[campaign]}])


def much_content(folder: Path, campaign: str) -> list[Path]:
    """Writes nine mods, each with one more of every scene and thing, written out in full."""
    shipped = load().tables[campaign]
    copies = [
        {kind: {f"{name}_{copy}": it for name, it in shipped[kind].items()} for kind in _COPIED[campaign]}
        for copy in range(9)
    ]
    return [_mod(folder / f"copy{number}", campaign, [copy]) for number, copy in enumerate(copies)]


def _mod(folder: Path, campaign: str, files: list[Tables]) -> Path:
    folder.mkdir(exist_ok=True)
    rtoml.dump({"name": f"Giant {folder.name}"}, folder / "mod.toml")
    for number, tables in enumerate(files):
        (folder / f"{number}.toml").write_text(rtoml.dumps({campaign: tables}), "utf-8")
    return folder
