"""This describes a piece of gear."""

from game.content.text import N_, Catalogue
from game.sunset.content.definitions import Weapon
from game.sunset.content.schema import Content
from game.sunset.view import GearView
from game.ui.narration.number_format import change
from game.ui.narration.sunset.stats import grants
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.spans import Line, Span, say, styled

_KINDS = {
    "melee": N_("Melee weapon, power {power}"),
    "firearm": N_("Firearm, power {power}"),
    "thrown": N_("Thrown once, power {power}"),
}


def gear_lines(tr: Catalogue, content: Content, kind: str, piece: GearView | None = None) -> list[Line]:
    """Describes a kind of gear as it is when new or, given `piece`, as that piece is now."""
    table = content.gear[kind]
    lines = [[Span(tr(table.name), "accent", bold=True)], [Span(tr(table.about), "dim")]]
    left = piece.durability if piece else table.durability
    if isinstance(table, Weapon):
        lines += _weapon(tr, table, left)
    elif table.use or table.repairable:
        lines.append(say(tr, "Uses left: {left}/{whole}", left=left, whole=table.durability))
    lines += grants(tr, content, table.grants) + owner_lines(tr, content, table)
    lines.append(
        say(tr, "Takes {count} {count:slot|slots}" if table.slots else "Takes no slot", count=table.slots)
    )
    if piece and (piece.jammed or not left):
        lines.append(styled(say(tr, "Jammed: unjam it first" if left else "Broken: needs repair"), "bad"))
    return lines


def _weapon(tr: Catalogue, weapon: Weapon, left: int) -> list[Line]:
    noise = say(tr, "{chance}% to be heard, noise {noise}", chance=weapon.noise, noise=weapon.loudness)
    lines = [
        say(tr, _KINDS[weapon.kind], power=change(weapon.power)),
        noise if weapon.noise else say(tr, "Silent"),
    ]
    if weapon.kind != "thrown":
        lines.append(say(tr, "Fights left: {left}/{whole}", left=left, whole=weapon.durability))
    if weapon.kind == "firearm" and weapon.ammo:
        lines.append(say(tr, "Spends {count} Ammo a fight", count=weapon.ammo))
    if weapon.jams_on:
        lines.append(say(tr, "Jams on a die of {face} or less", face=weapon.jams_on))
    if weapon.burns:
        lines.append(say(tr, "Burns {percent}% of what is still to be found", percent=weapon.burns))
    return lines
