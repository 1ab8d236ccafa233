"""Lists the fields that a release had and the game no longer has. A mod that sets one loads without it."""

from collections.abc import Iterator
from copy import copy
from itertools import islice
from typing import Any

from game.content.errors.problems import MAX_PROBLEMS, Key, Problem
from game.content.merge import Tables, rule_behind
from game.content.model import walk
from game.content.text import N_, PLACEHOLDER, Catalogue, placeholders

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
    N_("Delete it: each defender's job says what they fight with."): ("ui.keys.night.actions.arms",),
    N_("Delete it: a skill is dice and nothing else. `rules.fire.most` caps a fire's warmth."): (
        "frost.rules.limits",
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

_GONE_FIGURES = {
    ("sunset_screen", "front"),
    *(
        ("frost_help", f"limits_{name}{end}")
        for name in ("moves", "finds", "fire", "recipes", "energy", "trust")
        for end in ("", "_first", "_last")
    ),
    *((f"{key[0]}_help", "_".join(map(str, key[2:]))) for key in GONE_FIELDS if key[1] == "rules"),
}
"""Each is a section, and a placeholder of its texts. The help can show any rule, as in `{combat_front}`."""
_REWORD = N_("Reword this text: it shows `?` for `{name}`.")


class GoneField(Problem):
    """Its message is the upgrade step."""

    def worded(self, tr: Catalogue) -> str:
        return f"{tr('This field is gone, and is passed over.')} {super().worded(tr)}"


def gone_fields_in(tables: Tables) -> Iterator[GoneField]:
    for key, value in walk(tables):
        if step := GONE_FIELDS.get(rule_behind(key)):
            yield GoneField(key, step)
        elif isinstance(value, str):
            gone = (name for name in sorted(placeholders(value)) if (key[0], name) in _GONE_FIGURES)
            yield from (GoneField(key, _REWORD, name=name) for name in gone)


def without_gone_fields(tables: Tables) -> Tables:
    """Returns a mod's tables without any field that is gone. They share all that is not changed."""
    for field in list(islice(gone_fields_in(tables), MAX_PROBLEMS)):
        tables = _without(tables, field.key, field.values.get("name"))
    return tables


def _without(holder: Any, key: Key, figure: object) -> Any:
    """Returns a copy of a table or a list, without the field at the key or the figure in the text there."""
    result, part = copy(holder), key[0]
    if key[1:]:
        result[part] = _without(holder[part], key[1:], figure)
    elif figure:
        result[part] = PLACEHOLDER.sub(lambda match: "?" if match[1] == figure else match[0], holder[part])
    else:
        del result[part]
    return result
