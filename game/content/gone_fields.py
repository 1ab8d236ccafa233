"""Lists the fields that a release had and the game no longer has. A mod that sets one loads without it."""

from collections.abc import Iterator

from game.content.errors.problems import Key, Problem
from game.content.merge import Tables, rule_behind
from game.content.text import N_, Catalogue

_UPGRADE_STEPS = {
    N_("Delete it: everyone can fight, and `rules.packs` sets how many enemies come at once."): (
        "sunset.rules.combat.front",
        "sunset.rules.combat.answer",
    ),
    N_("Delete it: `rules.ambush.share` alone sets how many ambush."): ("sunset.rules.ambush.answer",),
    N_("Set an enemy's `bonus` or `growth`, or `rules.night.sizes`, instead."): (
        "sunset.rules.combat.hardening",
        "sunset.rules.combat.darkness",
    ),
    N_("Delete it: a crowd makes no noise."): (
        "sunset.rules.noise.crowd",
        "sunset.rules.noise.per_extra_person",
    ),
    N_("Delete it: attackers must be beaten, and those who are not stay on the map."): (
        "sunset.rules.night.outnumbering",
        "sunset.rules.night.lingering",
    ),
    N_("Delete it: no group is routed."): ("sunset.rules.goal.rout_from", "sunset.rules.goal.rout_share"),
    N_("Move it to `sunset.rules.caution`."): (
        "sunset_screen.asks.win",
        "sunset_screen.asks.death",
        "sunset_screen.asks.ambush",
        "sunset_screen.asks.guessed_ambush",
    ),
    N_("Delete it: the planner decides that."): (
        "sunset_screen.takes.targets",
        "sunset_screen.takes.enough",
        "sunset_screen.takes.weights",
        "sunset_screen.advises.safe_win",
        "sunset_screen.advises.fair_win",
        "sunset_screen.advises.siege_reach",
        "sunset_screen.advises.daily_gain",
        "sunset_screen.advises.strongholds",
    ),
}

GONE_FIELDS: dict[Key, str] = {
    tuple(field.split(".")): step for step, fields in _UPGRADE_STEPS.items() for field in fields
}
"""This gives each one's upgrade step. A field of the rules is also gone from every difficulty's `rules`."""

_TABLES_ABOVE = {key[:length] for key in GONE_FIELDS for length in range(1, len(key))}


class GoneField(Problem):
    """Its message is the upgrade step."""

    def worded(self, tr: Catalogue) -> str:
        return f"{tr('This field is gone, and is passed over.')} {super().worded(tr)}"


def without_gone_fields(tables: Tables, key: Key = ()) -> Tables:
    """Returns a mod's tables without any field that is gone. The argument is not changed."""
    return {
        name: without_gone_fields(value, (*key, name)) if _may_hold_one(value, (*key, name)) else value
        for name, value in tables.items()
        if rule_behind((*key, name)) not in GONE_FIELDS
    }


def gone_fields_in(tables: Tables, key: Key = ()) -> Iterator[GoneField]:
    for name, value in tables.items():
        if step := GONE_FIELDS.get(rule_behind(here := (*key, name))):
            yield GoneField(here, step)
        elif _may_hold_one(value, here):
            yield from gone_fields_in(value, here)


def _may_hold_one(value: object, key: Key) -> bool:
    leads_to_a_difficulty = key[1:2] == ("difficulties",) and len(key) <= 3
    return isinstance(value, dict) and (leads_to_a_difficulty or rule_behind(key) in _TABLES_ABOVE)
