"""Says in a few words what a choice, an item or an ability will do."""

from collections.abc import Mapping, Sequence

from game.content.text import N_
from game.effects.vocabulary import Effect
from game.frost.content.stats import RESERVES, YOU
from game.frost.rules.effects import REGISTRY
from game.ui.narration.frost.conditions import name_of
from game.ui.narration.frost.lexicon import Lexicon
from game.ui.narration.lists import commas
from game.ui.narration.number_format import signed
from game.ui.narration.scenes import HIDDEN_EFFECTS, SHARED_EFFECTS, ending_line, with_target
from game.ui.spans import Line, Span, styled

_EFFECTS = SHARED_EFFECTS | {
    "close": "{thing}",
    "item": "{sign}{thing}",
    "chill": N_("-{count} Health from cold"),
    "inspire": "{thing}",
    "exhaust": "{thing}",
    "depress": "{thing}",
    "sicken": N_("Sick ({thing})"),
    "cure": N_("cures sickness"),
    "train": N_("training ({thing})"),
    "ability": N_("the ability {thing}"),
    "insight": N_("a new ability"),
    "actions": N_("{by} {count:action|actions}"),
    "ally": N_("{thing} joins you"),
    "fire": N_("a fire until dawn"),
    "walls": N_("{by} warmth from the walls"),
    "spawn": N_("an enemy ({thing})"),
    "scatter": N_("scares off enemies within {count} {count:sector|sectors}"),
    "cache": N_("{count} {count:cache|caches} to search"),
    "blizzard": N_("a blizzard tomorrow"),
    "help": N_("their window stays lit"),
    "rob": N_("their window goes dark at dawn"),
    "darken": N_("the window goes dark"),
    "welcome": N_("shelter until dawn"),
    "resolve": N_("it is settled"),
    "abandon": N_("the clock runs out now"),
    "block": N_("the way closes"),
    "evict": N_("the trader leaves"),
    "strip": N_("nothing to find within {count} {count:street|streets}"),
    "regard": N_("regard {by}"),
    "advance": N_("the story moves on"),
    "fit": N_("{thing} is fitted, with no hauling"),
    "relight": N_("the boiler fires, and the last night begins"),
}
WAYS_CLOSED = {
    "relit": N_("the plant can never be relit"),
    "left": N_("the snowcat can never leave"),
}
_UNDONE = {"fire": N_("the fire goes out"), "blizzard": N_("no blizzard tomorrow")}
_STATUSES = {"inspire": "inspired", "exhaust": "exhausted", "depress": "depressed"}
_MORE_IS_WORSE = frozenset(
    {
        "chill",
        "exhaust",
        "depress",
        "sicken",
        "leave",
        "spawn",
        "blizzard",
        "rob",
        "darken",
        "abandon",
        "block",
        "evict",
        "strip",
        "close",
    }
)
_PLACES = {"here": "{effect}", "near": N_("{effect} next door"), "far": N_("{effect} some streets away")}


def effects(words: Lexicon, planned: Sequence[Effect], cast: Mapping[str, Span]) -> Line:
    """Words a list of effects, or returns an empty line if none is shown. The survivor goes unnamed."""
    allies = {role: who for role, who in cast.items() if role != YOU}
    return commas([_effect(words, effect, allies) for effect in planned if effect.do not in HIDDEN_EFFECTS])


def _effect(words: Lexicon, effect: Effect, cast: Mapping[str, Span]) -> Line:
    line = with_target(words, words.say(_PLACES[effect.where], effect=_change(words, effect)), effect, cast)
    return styled(line, "bad" if (effect.by > 0) == (effect.do in _MORE_IS_WORSE) else "good")


def _change(words: Lexicon, effect: Effect) -> Line:
    if effect.do in RESERVES:
        return words.gain_or_loss(effect.do, effect.by)
    if effect.do == "resource":
        return words.gain_or_loss(effect.id or "", effect.by)
    english = _UNDONE[effect.do] if effect.by < 0 and effect.do in _UNDONE else _EFFECTS[effect.do]
    by = signed(effect.by)
    return words.say(english, by=by, sign=by[0], count=abs(effect.by), thing=_thing(words, effect))


def _thing(words: Lexicon, effect: Effect) -> Span | Line:
    if effect.do == "item":
        return words.goods({effect.id or "": abs(effect.by)})
    if effect.do == "close":
        return Span(words.tr(WAYS_CLOSED[effect.id or ""]))
    if effect.do == "end":
        ending = effect.id or ""
        return ending_line(words, words.content.endings[ending].title, wins=words.content.wins(ending))
    if effect.do == "spawn":
        return words.enemies([effect.id or ""] * effect.by)
    if effect.do in _STATUSES:
        return words.status(_STATUSES[effect.do])
    return name_of(words, REGISTRY.effects[effect.do].id, effect.id)
