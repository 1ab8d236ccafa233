"""Words an effect from the content alone, with no game in progress."""

from collections.abc import Mapping, Sequence

from game.content.text import N_
from game.effects.vocabulary import Effect
from game.engine.game import LOST
from game.sunset.content.schema import Content
from game.sunset.content.stats import SQUAD, as_skill
from game.sunset.rules.effects import REGISTRY
from game.ui.narration.lexicon import BaseLexicon
from game.ui.narration.lists import commas
from game.ui.narration.number_format import signed
from game.ui.narration.scenes import HIDDEN_EFFECTS, SHARED_EFFECTS, ending_line, with_target
from game.ui.spans import Line, Span, Words, styled

EFFECTS = SHARED_EFFECTS | {
    "item": N_("{by} {thing}"),
    "infection": N_("{by} Infection"),
    "slow_infection": N_("Infection stops growing for {count} {count:turn|turns}"),
    "heal": N_("{by} Health (a serious wound takes a good Medic)"),
    "will": N_("{by} Will"),
    "calm": N_("{by} Will (spends 1 Medicine on the shaken, if any)"),
    "ap": N_("{by} AP"),
    "refund": N_("{by} AP"),
    "experience": N_("{by} experience ({thing})"),
    "perk": N_("+{thing} (perk)"),
    "bond": N_("and {other}: {sign}{thing} (bond)"),
    "scar": N_("+{thing} (scar)"),
    "knack": N_("+{thing} (knack)"),
    "recruit": N_("{by} {count:survivor|survivors} ({thing})"),
    "barricade": N_("{by} barricade"),
    "trap": N_("a trap that kills {count}"),
    "garden": N_("{by} Food a day"),
    "noise": N_("{by} noise"),
    "spawn": N_("{thing} {count:appears|appear}"),
    "cull": N_("kills up to {count} of the dead"),
    "gather": N_("packs from {count} {count:lot|lots} around gather"),
    "split": N_("splits up to {count} off the largest pack, attackers aside"),
    "divert": N_("{count} {count:leaves|leave} tonight's attack"),
    "ride": N_("is set down"),
    "sharpen": N_("{by} durability for melee weapons"),
    "convert": N_("it becomes this: {thing}"),
    "become": N_("turns into {thing}"),
    "attack": N_("{thing} {count:attacks|attack} tonight"),
    "reveal": N_("scouting within {count} {count:lot|lots}"),
    "car": N_("a running car"),
    "standing": N_("{by} standing ({thing})"),
    "pact": N_("a pact ({thing})"),
    "join": N_("they join you ({thing})"),
    "war": N_("war ({thing})"),
    "peace": N_("peace ({thing})"),
    "disband": N_("they leave the map ({thing})"),
    "army": N_("the army {count} {count:day|days} later"),
}
_SOONER = N_("the army {count} {count:day|days} sooner")
_FAR_SCOUTING = N_("a new place is scouted, and {count} {count:lot|lots} around it")
_BOND_WITH_NO_NAMES = N_("{sign}{thing} (bond)")
_MORE_IS_WORSE = frozenset(
    {"scar", "infection", "leave", "noise", "spawn", "become", "attack", "army", "war", "disband"}
)

_NAMED_KINDS = ("building", "trait", "perk", "trade", "faction", "project", "theme", "bond", "scar", "knack")
_PLACES = {
    "here": "{effect}",
    "target": N_("{effect} at the target"),
    "outside": N_("{effect} outside"),
    "worst": N_("{effect} on the worst lot nearby"),
    "weakest": N_("{effect} at the weakest building"),
    "border": N_("{effect} all along the border"),
    "far": N_("{effect} somewhere unscouted"),
}


def name_of(words: BaseLexicon, content: Content, kind: str | None, name: str) -> str:
    """Returns the name of what a condition or an effect is about. Flags, marks and scenes have none."""
    match kind:
        case "resource":
            return words.tr(content.resources[name].name)
        case "start" | "omen":
            return words.tr(content.modifiers[f"{kind}s.{name}"].name)
        case "city":
            return words.tr(content.cities[name].name)
        case "skill":
            return words.tr(content.skills[as_skill(name)].name)
        case _ if kind in _NAMED_KINDS:
            return words.tr(getattr(content, f"{kind}s")[name].name)
        case "item":
            return words.tr(content.gear[name].name)
    return ""


def counted(words: BaseLexicon, content: Content, kind: str, name: str, count: int) -> Line:
    """Returns so many of a resource or an enemy, such as "2 Tools"."""
    table = content.resources[name] if kind == "resource" else content.enemies[name]
    return words.say(table.counted, count=count)


def ending_words(words: BaseLexicon, content: Content, ending: str) -> Line:
    return ending_line(words, content.endings[ending].title, wins=content.outcome_of(ending) != LOST)


def is_harmful(effect: Effect) -> bool:
    return (effect.by > 0) == (effect.do in _MORE_IS_WORSE)


def effect_line(
    words: BaseLexicon,
    effect: Effect,
    thing: Words,
    cast: Mapping[str, Span],
    english: str = "",
    by: str = "",
) -> Line:
    """Returns an effect with its place and its target. `english` and `by` replace the usual ones."""
    usual, amount, other = EFFECTS[effect.do], signed(effect.by), cast.get(effect.to or "")
    place = _PLACES[effect.where]
    if (effect.do, effect.where) == ("reveal", "far"):
        usual, place = _FAR_SCOUTING, _PLACES["here"]
    elif effect.do == "army" and effect.by < 0:
        usual = _SOONER
    elif effect.do == "bond" and other is None:
        usual = _BOND_WITH_NO_NAMES
    line = words.say(
        english or usual, by=by or amount, sign=amount[0], count=abs(effect.by), thing=thing, other=other
    )
    line = words.say(place, effect=line)
    if effect.who == SQUAD and SQUAD not in cast:
        line = words.say("the squad {effect}", effect=line)
    return styled(with_target(words, line, effect, cast), "bad" if is_harmful(effect) else "good")


def plain_effects(words: BaseLexicon, content: Content, effects: Sequence[Effect], squad: str = "") -> Line:
    """Returns the effects as a card lists them, or nothing if the player is shown none of them.

    `squad` names the squad, where that is not everyone on the lot.
    """
    cast = {SQUAD: Span(squad)} if squad else {}

    def thing(effect: Effect) -> Words:
        kind, name = REGISTRY.effects[effect.do].id, effect.id or ""
        if kind == "ending":
            return ending_words(words, content, name)
        if kind in ("resource", "enemy"):
            return counted(words, content, kind, name, abs(effect.by))
        return name_of(words, content, kind, name)

    return commas([effect_line(words, it, thing(it), cast) for it in effects if it.do not in HIDDEN_EFFECTS])
