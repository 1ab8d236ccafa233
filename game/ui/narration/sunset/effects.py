"""Words what a choice, an item, an action or a trigger will do to the people in this game."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.content.text import N_
from game.effects.triggers import TriggerPreview
from game.effects.vocabulary import EVERYONE, Effect
from game.sunset.content.stats import SQUAD, USER
from game.sunset.view import SurvivorView
from game.ui.narration.lists import commas
from game.ui.narration.number_format import between, signed
from game.ui.narration.scenes import HIDDEN_EFFECTS
from game.ui.narration.sunset.effect_words import EFFECTS, effect_line, ending_words, is_harmful
from game.ui.narration.sunset.factions import faction_name
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.lives import lasting_name
from game.ui.narration.sunset.triggers import event_line, owner_name
from game.ui.narration.triggers import with_owner
from game.ui.spans import Line, Span, plain, styled

_NOT_THE_SHAKEN = N_("{by} Will (none for the shaken)")
_NOT_THE_BADLY_HURT = N_("{by} Health (none for the seriously wounded)")
_MEANS_WAR = N_("{by} standing, to the brink of war ({thing})")
_RESISTANCES = {"health": "wound_resistance", "infection": "virus_resistance", "will": "shock_resistance"}


def effects(
    words: Lexicon, planned: Sequence[Effect], cast: Mapping[str, int], squad: Collection[int] | None = None
) -> Line:
    """Returns nothing if the player is shown none of them. A role that is not in the cast goes unnamed."""
    view, shown = words.view, [effect for effect in planned if effect.do not in HIDDEN_EFFECTS]
    shown = [effect for effect in shown if effect.do != "army" or words.rules.goal.by_army]
    if squad is None:
        lots = [view.survivors[who].lot for who in cast.values() if who in view.survivors]
        lot = view.question.lot if view.question else next(iter(lots), None)
        squad = [who for who, each in view.survivors.items() if each.lot == lot]
    targets = {EVERYONE: view.survivors, SQUAD: squad} | {role: [who] for role, who in cast.items()}
    names = words.cast(cast)
    last_calm = max((at for at, effect in enumerate(shown) if effect.do == "calm"), default=0)
    lines = []
    for at, effect in enumerate(shown):
        people = [each for who, each in view.survivors.items() if who in targets.get(effect.who or "", ())]
        english = ""
        if effect.do == "calm" and at < last_calm:  # The last of them names the price.
            english = EFFECTS["will"]
        elif effect.do == "will" and effect.by >= 0 and any(each.mood != "steady" for each in people):
            english = _NOT_THE_SHAKEN
        elif effect.do == "standing" and effect.by < 0 and (faction := view.factions.get(effect.id or "")):
            english = _MEANS_WAR if faction.standing + effect.by <= words.rules.factions.war_at else ""
        elif effect.do == "heal" and people:
            english = EFFECTS["health"] if all(each.treatable for each in people) else _NOT_THE_BADLY_HURT
        lines.append(
            effect_line(words, effect, _thing(words, effect), names, english, _amount(words, effect, people))
        )
    return commas(lines)


def trigger_lines(words: Lexicon, triggers: Sequence[TriggerPreview]) -> list[Line]:
    """Returns a line for each thing whose trigger the player is shown, however many people have it."""
    alike: dict[tuple[str, str, bool], list[tuple[TriggerPreview, Line]]] = {}
    for it in triggers:
        planned, cast = (
            words.content.owners[it.owner].after[it.event],
            {} if it.user is None else {USER: it.user},
        )
        if shown := effects(words, planned, cast, it.squad):
            alike.setdefault((it.owner, it.event, it.certain), []).append((it, shown))
    return [line for group in alike.values() for line in _merged_lines(words, group)]


def _merged_lines(words: Lexicon, group: Sequence[tuple[TriggerPreview, Line]]) -> Iterator[Line]:
    """Counts the triggers that read the same, and lists in one line the others that fire as often."""
    times = Counter[str]()
    for it, shown in group:
        times[plain(shown)] += it.times
    first, told = group[0][0], {plain(shown): shown for _, shown in group}
    owner, name = words.content.owners[first.owner], owner_name(words.tr, words.content, first.owner)
    for count in dict.fromkeys(times.values()):
        line = event_line(words, owner, first.event, commas([told[it] for it in told if times[it] == count]))
        yield with_owner(words, styled(line, tip=name.tip), replace(first, times=count), name)


def _amount(words: Lexicon, effect: Effect, people: Sequence[SurvivorView]) -> str:
    """Returns the effect's amount. A harm is given as it will be after each one's resistance."""
    if not (people and effect.do in _RESISTANCES and is_harmful(effect)):
        return signed(effect.by)
    resistances = (each.stats.get(_RESISTANCES[effect.do], 0) for each in people)
    resisted = [words.rules.health.resisted(abs(effect.by), percent) for percent in resistances]
    least, most = (signed(it if effect.by > 0 else -it) for it in (min(resisted), max(resisted)))
    return between(words.tr, least, most)


def _thing(words: Lexicon, effect: Effect) -> Span | Line:
    name = effect.id or ""
    match effect.do:
        case "resource":
            return words.resources({name: abs(effect.by)})
        case "end":
            return ending_words(words, words.content, name)
        case "item":
            return words.gear(name)
        case "experience" | "recruit":
            return words.skill(name)
        case "bond" | "scar" | "knack":
            return lasting_name(words, effect.do, name)
        case "pact" if name in words.content.pacts:
            return words.say(words.content.pacts[name].about)
        case "join" if name in words.view.factions:
            count = min(len(words.view.factions[name].lots), words.rules.factions.buildings_given)
            return words.say(
                "{name}, with {count} {count:building|buildings}", name=faction_name(words, name), count=count
            )
        case "standing" | "pact" | "join" | "war" | "peace" | "disband":
            return faction_name(words, name)
        case "convert":
            kind = words.content.buildings[name]
            gives = words.tr(kind.gives)
            return words.say(
                "{name}. {about}", name=words.tr(kind.name), about=Span(gives, tip=lambda: [gives])
            )
        case "perk":
            return words.perk(name)
        case "spawn" | "attack" | "become":
            return words.enemies([name] * effect.by)
    return []
