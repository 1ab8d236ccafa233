"""What a choice or an item will do, in a few words."""

from collections.abc import Mapping, Sequence

from game.content.text import N_
from game.effects.vocabulary import EVERYONE, Effect
from game.sunset.content.stats import SQUAD
from game.sunset.view import SurvivorView
from game.ui.narration.lists import commas
from game.ui.narration.number_format import signed
from game.ui.narration.scenes import HIDDEN_EFFECTS, SHARED_EFFECTS, with_target
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Line, Span, styled

_EFFECTS = SHARED_EFFECTS | {
    "item": N_("{by} {thing}"),
    "infection": N_("{by} Infection"),
    "will": N_("{by} Will"),
    "calm": N_("{by} Will (spends 1 Medicine on the shaken, if any)"),
    "ap": N_("{by} AP"),
    "experience": N_("{by} experience ({thing})"),
    "perk": N_("the perk {thing}"),
    "recruit": N_("{by} {count:survivor|survivors} ({thing})"),
    "barricade": N_("{by} barricade"),
    "trap": N_("a trap that kills {count}"),
    "garden": N_("{by} Food a day"),
    "noise": N_("{by} noise"),
    "spawn": N_("{thing} {count:appears|appear}"),
    "cull": N_("kills up to {count} of the dead"),
    "attack": N_("{thing} {count:attacks|attack} tonight"),
    "reveal": N_("scouting within {count} {count:lot|lots}"),
    "car": N_("a running car"),
    "army": N_("the army {count} {count:day|days} later"),
}
_SOONER = N_("the army {count} {count:day|days} sooner")
_NOT_THE_SHAKEN = N_("{by} Will (none for the shaken)")
_RESISTANCES = {"health": "wound_resistance", "infection": "virus_resistance", "will": "shock_resistance"}
_MORE_IS_WORSE = frozenset({"infection", "leave", "noise", "spawn", "attack", "army"})

_PLACES = {
    "here": "{effect}",
    "target": N_("{effect} at the target"),
    "outside": N_("{effect} outside"),
    "worst": N_("{effect} on the worst lot nearby"),
    "weakest": N_("{effect} at the weakest building"),
    "border": N_("{effect} all along the border"),
    "far": N_("{effect} somewhere unscouted"),
}


def effects(words: Lexicon, planned: Sequence[Effect], cast: Mapping[str, int]) -> Line:
    """Empty if there is nothing to tell. A role that is not in the cast goes unnamed."""
    told = [effect for effect in planned if effect.do not in HIDDEN_EFFECTS]
    last_calm = max((at for at, effect in enumerate(told) if effect.do == "calm"), default=0)
    return commas([_effect(words, effect, cast, brief=at < last_calm) for at, effect in enumerate(told)])


def _effect(words: Lexicon, effect: Effect, cast: Mapping[str, int], *, brief: bool) -> Line:
    """If `brief`, the price of calming is left for a later effect to name."""
    people = [
        each
        for who, each in words.view.survivors.items()
        if effect.who == EVERYONE or who == cast.get(effect.who or "")
    ]
    by, sign = _amount(words, effect, people), signed(effect.by)[0]
    english = _EFFECTS["will"] if brief and effect.do == "calm" else _english(effect, people)
    line = words.say(english, by=by, sign=sign, count=abs(effect.by), thing=_thing(words, effect))
    line = words.say(_PLACES[effect.where], effect=line)
    if effect.who == SQUAD and SQUAD not in cast:
        line = words.say("the squad {effect}", effect=line)
    line = with_target(words, line, effect, {role: words.person(who) for role, who in cast.items()})
    return styled(line, "bad" if _harmful(effect) else "good")


def _harmful(effect: Effect) -> bool:
    return (effect.by > 0) == (effect.do in _MORE_IS_WORSE)


def _english(effect: Effect, people: Sequence[SurvivorView]) -> str:
    if effect.do == "army" and effect.by < 0:
        return _SOONER
    if effect.do == "will" and effect.by > 0 and any(each.mood != "steady" for each in people):
        return _NOT_THE_SHAKEN
    return _EFFECTS[effect.do]


def _amount(words: Lexicon, effect: Effect, people: Sequence[SurvivorView]) -> str:
    """A harm is told as it will be felt, after each one's resistance."""
    if not (people and effect.do in _RESISTANCES and _harmful(effect)):
        return signed(effect.by)
    resistances = (each.stats.get(_RESISTANCES[effect.do], 0) for each in people)
    felt = [words.rules.health.resisted(abs(effect.by), percent) for percent in resistances]
    least, most = (signed(it if effect.by > 0 else -it) for it in (min(felt), max(felt)))
    return most if least == most else words.tr("{least} to {most}", least=least, most=most)


def _thing(words: Lexicon, effect: Effect) -> Span | Line:
    name = effect.id or ""
    match effect.do:
        case "resource":
            return words.resources({name: abs(effect.by)})
        case "item":
            return words.gear(name)
        case "experience" | "recruit":
            return words.skill(name)
        case "perk":
            return words.perk(name)
        case "spawn" | "attack":
            return words.enemies([name] * effect.by)
    return []
