"""The names that the rules know: skills, resources, and the stats that content can grant."""

from typing import Annotated, Literal, cast, get_args

from pydantic import AfterValidator, ValidationInfo

from game.content.errors.problems import InvalidContent, unknown
from game.content.model import Ref, Section, Signed

Skill = Literal["fighter", "explorer", "technician", "medic"]
Resource = str

USER = "user"
"""This is the role of whoever uses an item, takes an action, or has a trait, a perk or a piece of gear."""
SQUAD = "squad"
"""As an effect's `who`, this is everyone who took part in the event, or else everyone on the lot."""

SKILLS: tuple[Skill, ...] = get_args(Skill)
RESOURCES = ("food", "medicine", "ammo", "materials", "tools", "fuel")
"""The rules know these. `Content.resources` has them, and any of a mod's own."""
ResourceId = Annotated[str, Ref("resources", always=RESOURCES)]


def as_skill(name: str) -> Skill:
    """Gives the type `Skill` to an id that the content check has already passed."""
    return cast(Skill, name)


ROLLS: dict[str, Skill] = {
    **{skill: skill for skill in SKILLS},
    "melee": "fighter",
    "shooting": "fighter",
    "throwing": "fighter",
    "forcing": "fighter",
    "stealth": "explorer",
    "scouting": "explorer",
    "searching": "explorer",
    "valuables": "explorer",
    "locks": "explorer",
    "detours": "explorer",
    "luring": "explorer",
    "building": "technician",
    "trapping": "technician",
    "capturing": "technician",
    "machines": "technician",
    "treating": "medic",
    "operating": "medic",
}
"""Each purpose of a roll, and its skill. A stat of the same name adds to those rolls."""

STATS: dict[str, str] = {
    **{name: f"adds to {name} rolls" for name in ROLLS},
    **{f"cap_{resource}": f"carries this much more {resource}" for resource in RESOURCES},
    "defending": "adds to combat rolls behind a barricade",
    "wound_resistance": "percent off every wound",
    "shock_resistance": "percent off Will that is lost, but not off Will that is spent",
    "virus_resistance": "percent off every gain of Infection",
    "action_points": "more action points each turn",
    "capacity": "more slots",
    "chosen_cap": "carries this much more of one resource, chosen at creation",
    "mends_weapons": "can mend a broken or jammed weapon",
    "restores_weapons": "can restore a weapon's durability",
    "repairs_equipment": "can repair items and the radio",
    "carries_alone": "carries a wounded ally without help",
    "captures": "can lead a capture",
    "treats_serious": "can treat serious wounds and save the dying",
    "treats_infection": "can operate on infection",
    "thrifty_shot": "spends no Ammo in a fight that is won",
    "muffled": "percent off the chance that a weapon is heard",
    "front": "adds to the push of everyone else who grits their teeth in the same fight",
    "alert": "the squad's ambushers get no bonus for surprise",
    "baiter": "lures with Fighter, if that is higher than Explorer",
    "quick_look": "the first scouting each turn is free",
    "scout_range": "a successful scouting shows this many more lots around",
    "stride": "walks through this many unheld lots without stopping, if all who walk can",
    "shepherd": "the size of the squad does not make stealth harder",
    "night_eyes": "the evening does not make stealth harder",
    "lure_share": "percent more of an attacking pack that a lure breaks away",
    "sure_footed": "has no mishaps when searching",
    "siphon": "more Fuel from each car",
    "quiet_work": "building and capturing make no noise",
    "first_barricade": "a building that they help capture starts with this much more barricade",
    "capture_discount": "a capture that they start takes this many fewer Materials, down to 1",
    "free_traps": "sets traps without a Tool",
    "foreman": "barricades a neighbouring held building from where they stand",
    "triage": "a treatment also heals everyone else on the lot by this percent of it",
    "quarantine": "percent off the growth of Infection on their lot",
    "stabiliser": "the dying on their lot lose no Health",
    "group_therapy": "a sedative that they give serves everyone on the lot who needs one",
    "rousing": "their pep talk reaches everyone who draws on the stock",
    "rest": "more Health for each spare action point spent under a held roof",
    "learning": "percent chance of 1 more experience for a roll",
    "generator": "can run the floodlights, the operating room and the radio",
    "supply_range": "the whole group's: the stock reaches this many lots farther",
    "barricade_cap": "the whole group's: every barricade can be built this much higher",
    "car_range": "the whole group's: a unit of Fuel goes this many lots farther",
    "rations": "the whole group's: percent off what the group eats",
    "operating_room": "held buildings only: operations can be done under power",
}

YES_OR_NO_STATS = (
    *("thrifty_shot", "alert", "baiter", "quick_look", "shepherd", "night_eyes", "sure_footed"),
    *("quiet_work", "free_traps", "foreman", "stabiliser", "group_therapy", "rousing"),
)
"""Having one of these twice is no better than having it once."""

UNCONDITIONAL_STATS = ("supply_range", "barricade_cap", "car_range", "rations", "generator", "chosen_cap")
"""These are not looked up on a survivor from moment to moment, so no `when` can switch them off."""


def _known(stat: str, info: ValidationInfo) -> str:
    if isinstance(section := info.context, Section) and stat not in STATS:
        known = [*STATS, *section.names("stats"), *(f"cap_{it}" for it in section.names("resources"))]
        if stat not in known:
            raise InvalidContent([unknown((), stat, known)])
    return stat


Grants = dict[Annotated[str, AfterValidator(_known)], Signed]
"""Stats from the list above, each with its amount. An ability is granted by an amount of 1."""
