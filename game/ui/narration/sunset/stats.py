"""This says in a line what each stat does."""

from collections.abc import Mapping

from game.content.text import N_, Catalogue
from game.sunset.content.definitions import Ability, Trait
from game.sunset.content.schema import Content
from game.sunset.content.stats import SKILLS, STATS, as_skill
from game.ui.narration.lists import commas
from game.ui.narration.number_format import change
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.spans import Line, Span, Words, say

_CAP = "cap_"

_STATS = {
    "melee": N_("{by} in melee"),
    "shooting": N_("{by} to shooting"),
    "throwing": N_("{by} to throwing"),
    "forcing": N_("{by} to forcing doors and clearing streets"),
    "stealth": N_("{by} to stealth"),
    "scouting": N_("{by} to scouting"),
    "searching": N_("{by} to searching"),
    "valuables": N_("{by} to finding valuables"),
    "locks": N_("{by} to picking locks"),
    "detours": N_("{by} to finding detours"),
    "luring": N_("{by} to lures"),
    "building": N_("{by} to building barricades"),
    "trapping": N_("{by} to setting traps"),
    "capturing": N_("{by} to captures"),
    "machines": N_("{by} with cars and machines"),
    "treating": N_("{by} to treatment"),
    "operating": N_("{by} to operations"),
    "defending": N_("{by} to fighting behind a barricade"),
    "wound_resistance": N_("{percent} wound resistance"),
    "shock_resistance": N_("{percent} shock resistance"),
    "virus_resistance": N_("{percent} virus resistance"),
    "action_points": N_("{by} AP each turn"),
    "capacity": N_("{by} {count:slot|slots} in the pack"),
    "chosen_cap": N_("{by} to the carrying limit of one chosen resource"),
    "mends_weapons": N_("Unjams weapons, and repairs them for one fight"),
    "restores_weapons": N_("Repairs weapons fully"),
    "repairs_equipment": N_("Repairs equipment and the radio"),
    "carries_alone": N_("Carries the wounded without help"),
    "captures": N_("Can lead a capture"),
    "treats_serious": N_("Treats serious wounds and saves the dying"),
    "treats_infection": N_("Operates on infection"),
    "thrifty_shot": N_("A fight that is won spends no Ammo"),
    "muffled": N_("{less} chance that a weapon is heard"),
    "front": N_("{by} to the others in a fight when they grit their teeth"),
    "alert": N_("Ambushers get no bonus for surprise"),
    "baiter": N_("Lures with Fighter, if that is higher"),
    "quick_look": N_("The first scouting each turn costs no AP"),
    "scout_range": N_("{by} {count:lot|lots} to the range of scouting"),
    "stride": N_("Passes {count} unheld {count:lot|lots} without stopping"),
    "shepherd": N_("A large squad is no harder to hide"),
    "night_eyes": N_("Stealth is no harder in the evening"),
    "lure_share": N_("A lure splits {percent} more off an attacking pack"),
    "sure_footed": N_("No mishaps when searching"),
    "siphon": N_("{by} Fuel from each car"),
    "quiet_work": N_("Barricades and captures make no noise"),
    "first_barricade": N_("{by} barricade on a captured building"),
    "capture_discount": N_("{fewer} Materials for a capture, down to 1"),
    "free_traps": N_("Sets traps without a Tool"),
    "foreman": N_("Barricades the building next door"),
    "triage": N_("A treatment heals the rest of the squad by {count}% as much"),
    "quarantine": N_("{less} growth of Infection on the same lot"),
    "stabiliser": N_("The dying on the same lot lose no Health"),
    "group_therapy": N_("One sedative serves the whole squad"),
    "rousing": N_("A pep talk reaches all who draw on the stock"),
    "rest": N_("{by} Health for each spare AP indoors"),
    "learning": N_("{percent} chance of extra experience"),
    "generator": N_("Powers floodlights, the operating room and the radio"),
    "supply_range": N_("{by} {count:lot|lots} to the reach of the stock"),
    "barricade_cap": N_("{by} to the limit of every barricade"),
    "car_range": N_("{by} {count:lot|lots} for each Fuel in a car"),
    "rations": N_("{less} Food eaten"),
    "operating_room": N_("Operations can be done under power"),
}


def first_granting(content: Content, stat: str) -> Ability | None:
    """Returns the ability of the lowest level that grants a stat."""
    granting = (each for each in content.abilities.values() if each.grants.get(stat, 0) > 0)
    return min(granting, key=lambda each: each.level, default=None)


def level_for(content: Content, stat: str) -> int | str:
    ability = first_granting(content, stat)
    return ability.level if ability else "—"


def trait_effects(tr: Catalogue, content: Content, trait: Trait) -> Line:
    levels: list[Words] = [[change(by), " ", tr(content.skills[it].name)] for it, by in trait.skills.items()]
    return commas([*levels, *grants(tr, content, trait.grants), *owner_lines(tr, content, trait)])


def grants(tr: Catalogue, content: Content, stats: Mapping[str, int]) -> list[Line]:
    worded = {*STATS, *(_CAP + resource for resource in content.resources)}
    return [_grant(tr, content, stat, amount) for stat, amount in stats.items() if amount and stat in worded]


def _grant(tr: Catalogue, content: Content, stat: str, amount: int) -> Line:
    by = change(amount)
    if stat in SKILLS:
        return say(tr, "{by} to {skill} rolls", by=by, skill=tr(content.skills[as_skill(stat)].name))
    if stat.startswith(_CAP):
        resource = tr(content.resources[stat.removeprefix(_CAP)].name)
        return say(tr, "{by} to the carrying limit: {resource}", by=by, resource=resource)
    fewer = change(-amount, more_is_worse=True)
    percent, less = (Span(f"{span.text}%", span.tone) for span in (by, fewer))
    return say(tr, _STATS[stat], by=by, count=amount, percent=percent, fewer=fewer, less=less)
