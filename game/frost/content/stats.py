"""Lists the names that the rules themselves know: skills, reserves, resources, kinds of test, and stats."""

from typing import Literal, get_args

from game.content.text import N_

Skill = Literal["agility", "attention", "knowledge", "social", "will"]
Reserve = Literal["health", "sanity", "energy"]
Resource = str
Status = Literal["inspired", "exhausted", "depressed", "sick", "overloaded"]
Purpose = Literal[
    "attack", "dodge", "flee", "talk", "horror", "cold", "ice", "explore", "force", "craft", "heal", "trade",
    "invite", "scene", "fire", "knock", "despair", "outwit",
]  # fmt: skip
"""A purpose says what a test is for. `force` is exploring a building that is locked up."""
RerollReach = Literal["one", "any", "all"]
"""A reach says which dice a reroll takes. `all` includes the successes."""

YOU = "you"
"""This is the survivor's role. Every scene, item and ability has it without asking."""

SKILLS: tuple[Skill, ...] = get_args(Skill)
RESERVES: tuple[Reserve, ...] = get_args(Reserve)
RESOURCES = ("food", "wood", "fuel", "medicine", "ammo", "scrap", "leads")
"""The rules know these. `Content.resources` has them, and any of a mod's own."""
STATUSES: tuple[Status, ...] = get_args(Status)

PHYSICAL_SKILLS: tuple[Skill, ...] = ("agility", "attention")
"""Exhausted hinders these skills, and Depressed hinders the others."""

Stat = Literal[
    "warmth", "night_warmth", "fire_warmth", "kindling", "damage", "armour", "nerve", "sight", "stride",
    "snowshoes", "surefoot", "hauling", "forage", "butchery", "healing", "haggling", "rest", "sleep",
    "stealth", "forecast",
]  # fmt: skip

STATS: dict[Stat, str] = {
    "warmth": N_("Warmth"),
    "night_warmth": N_("Warmth at night"),
    "fire_warmth": N_("Warmth from a fire"),
    "kindling": "Wood saved on a fire, which always takes 1",
    "damage": N_("Damage from an attack that hits"),
    "armour": "Armour, taken off an enemy's attack down to 1",
    "nerve": "Nerve, taken off an enemy's horror",
    "sight": N_("Sight, in sectors"),
    "stride": N_("Free moves in the morning"),
    "snowshoes": N_("Keeps the free move in a blizzard"),
    "surefoot": N_("Crosses the ice with no test"),
    "hauling": N_("Hauls a load without being Overloaded"),
    "forage": N_("Finds from the first search of a sector"),
    "butchery": N_("Food from a killed animal"),
    "healing": N_("Health from healing"),
    "haggling": "Percent off a trader's markup",
    "rest": N_("Energy from resting"),
    "sleep": N_("Energy from a night's sleep"),
    "stealth": "Stealth, taken off the distance at which enemies notice you",
    "forecast": N_("Days of forecast"),
}
"""Items, allies and abilities can grant these. Each has the words that go beside its number."""
