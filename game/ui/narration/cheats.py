"""This labels a developer's command, in any campaign."""

from game.city.cheats import Cheat, CheatKind
from game.content.text import N_, Catalogue
from game.ui.spans import Line, say

_LABELS: dict[CheatKind, str] = {
    "scene": N_("Start the scene {id}"),
    "item": N_("Take the item {id}"),
    "person": N_("Take on {id}"),
    "map": N_("Reveal the map"),
}


def cheat_label(tr: Catalogue, cheat: Cheat) -> Line:
    return say(tr, _LABELS[cheat.favour], id=cheat.id)
