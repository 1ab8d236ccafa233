"""These helpers give a narrator for a small known group, and one of everything for it to word."""

import re
from enum import Enum
from itertools import product
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from game.content.text import Catalogue
from game.sunset.actions.push import Push
from game.sunset.content.stats import ROLLS
from game.sunset.events import ShotFromWall
from game.sunset.preview import Job, JobKind, PushOption
from game.sunset.refusals import RefusalReason
from game.ui.narration.sunset import SunsetNarrator
from game.ui.spans import plain, spans
from tests.sunset.scenario import Scenario

_PEOPLE = ("who", "patient", "hungry", "shooters", "throwers")
_LOTS = ("lot", "start", "to", "one", "other", "source", "target")


def narrator(scenario, tr=None):
    return SunsetNarrator(tr or Catalogue(), scenario.content, scenario.game.rules, scenario.view)


def group(count=3):
    """Returns Mara, Owen and Ines in the Shelter, next to a Grocery."""
    scenario = Scenario("[shelter] grocery .")
    return scenario, [scenario.person(0).id for _ in range(count)]


GAP = re.compile(r"[{}]|None(?! of )|\(\)|Span\(| [.,]")


def checked_text(words):
    """Returns the plain text, after checking that neither it nor a tooltip has an unfilled gap."""
    text = plain(words)
    for shown in (text, *(plain(line) for span in spans(words) if span.tip for line in span.tip())):
        assert shown.strip(), text
        assert not GAP.search(shown), shown
    return text


def variants(kind, scenario, who):
    """Returns the event or command with every mix of its literals, enums, flags and optional fields."""
    scene = next(iter(scenario.content.scenes))
    known = {
        "enemies": [("walker",)],
        "weapon": ["pistol", None],
        "purpose": list(ROLLS),
        "reason": [None, RefusalReason.LOCKED.value],
        "facts": [{}],
        "changes": [{who: -5}],
        "posts": [((who, 0),)],
        "packs": [(), (3,)],
        "perk": [next(iter(scenario.content.perks))],
        "scene": [scene],
        "choice": list(scenario.content.scenes[scene].choices),
        "cast": [dict.fromkeys(scenario.content.scenes[scene].cast, who)],
        "change": [-3, 3],
    }
    if kind is ShotFromWall:
        known["weapon"] = ["pistol"]
    known["jobs"] = [
        (Job(who, name, 3 if name in ("fight", "shoot") else None),) for name in get_args(JobKind)
    ]
    pushes = (
        PushOption(who, "fire", 2, "pistol", 1),
        PushOption(who, "grit", 3),
        PushOption(who, "items.gone/x", 1),
    )
    known["pushes"] = [(), *(((it.who, it.kind) if kind is Push else it,) for it in pushes)]
    strings = {"gear": ["pistol"], "task": ["walk", "search", "capture", "operate", "radio", "answer"]}

    return combinations(
        kind, known, strings, lambda name: who if name in _PEOPLE else 1 if name in _LOTS else 3
    )


def combinations(kind, known, strings, number):
    """By name, `known` has the values of fields, `strings` those of texts, and `number` of numbers."""

    def values(name, hint):
        origin, arguments = get_origin(hint), get_args(hint)
        if name in known:
            return known[name]
        if origin is Literal:
            return list(arguments)
        if origin in (Union, UnionType):
            return [value for each in arguments for value in values(name, each)]
        if origin is tuple:
            return [(value,) for value in values(name, arguments[0])]
        if origin is dict:
            return [{key: 2} for key in values(name, arguments[0])]
        simple = {NoneType: [None], bool: [False, True], float: [0.5], str: strings.get(name, ["lost"])}
        if hint is int:
            return [number(name)]
        return simple.get(hint) or (list(hint) if issubclass(hint, Enum) else built(hint))

    def built(record):
        hints = get_type_hints(record)
        fields = getattr(record, "__struct_fields__", hints)
        return [record(*mix) for mix in product(*(values(name, hints[name]) for name in fields))]

    return built(kind)
