"""This lists the art that the code asks for by name, so that `check` refuses a mod that removes any."""

from typing import get_args

from game.ui.art.picture import DieState, Fog, Health, Hour

BARRICADE_STAGES = 5
FITTINGS = (
    "trap",
    "gun",
    "floodlight",
    "fire",
    "smoke",
    "campfire",
    "life",
    "medicine",
    "loot",
    "hiding_place",
    "padlock",
    "entry",
)
"""Each of these flags of a `LotPicture` is drawn by the part `lot_<flag>`, in this order."""


REQUIRED: dict[str, tuple[str, ...]] = {
    "light": get_args(Hour),
    "fog": get_args(Fog),
    "health": get_args(Health),
    "die": get_args(DieState),
    "season": ("summer",),
    "building": ("medium",),
    "district": ("suburb",),
    "enemy": ("walker",),
    "vehicle": ("car",),
    "scene": ("street",),
    "icon": ("unknown",),
    "place": ("street", "shops", "suburb", "depot"),
    "sky": get_args(Hour),
    "weather": ("clear", "snow", "sunless_snow", "blizzard"),
    "pose": ("stand", "kneel"),
    "foe": ("walker",),
    "facade": ("house",),
    "weapon": ("plank",),
    "report": (
        *(f"{kind}_dawn" for kind in ("quiet", "held", "battered", "grave", "fallen")),
        *(f"{kind}_dawn" for kind in ("warm", "cold", "winter_grave")),
        *("driven_off", "driven_off_by_raiders", "death", "departure", "barter", "great_night"),
        "bad_news",
    ),
    "colour": (
        "night_1",
        "asphalt",
        "black",
        "ink",
        "outline",
        "shadow",
        "halo",
        "lamplight",
        "noise",
        "shore",
        "water",
        "snow",
    ),
    "part": (
        *("title", "emblem", "looks", "figure_male", "face_male", "face_backdrop", "face_marks", "die"),
        *("stance_ready", "stance_strike", "fist", "muzzle_flash"),
        *("arena_sky", "arena_street", "arena_wall", "d6", "d10", "numerals"),
        *("cursor", "pointer", "footstep", "goal", "arrow", "horde_arrow"),
        *("river_bank", "river_water", "river_flotsam", "bridge", "bridge_down"),
        *("empty_ground", "roadside", "open_road", "open_road_down"),
        *(f"{name}_{side}" for name in ("pileup", "block", "detour") for side in ("east", "south")),
        *(f"lot_{name}" for name in ("held", "lost", "ghost", "blizzard", *FITTINGS)),
        *(f"lot_barricade_{stage + 1}" for stage in range(BARRICADE_STAGES)),
        *(f"defence_{name}" for name in ("sky", "moon", "street")),
        *(f"wall_section_{state}" for state in (1, 2, 3, "cracked", "broken")),
        *(f"die_{face + 1}" for face in range(6)),
    ),
}
