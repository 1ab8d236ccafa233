"""Words the triggers, the actions and the `when` of a trait, a perk, gear, a building or an enemy."""

from functools import partial

from game.content.text import N_, Catalogue, GenderedName
from game.effects.vocabulary import Condition
from game.sunset.content.definitions import Ability, Action, Building, Enemy, ExtraPush, Granting, Owner
from game.sunset.content.schema import Content
from game.ui.narration.lexicon import BaseLexicon
from game.ui.narration.lists import commas
from game.ui.narration.sunset.conditions import requirement
from game.ui.narration.sunset.effect_words import counted, plain_effects
from game.ui.narration.triggers import with_limit
from game.ui.spans import Line, Span, Words, joined, styled

EVENTS = {
    "fight_won": N_("After a fight is won: {effects}"),
    "fight_lost": N_("After a fight is lost: {effects}"),
    "assault_won": N_("After winning a fight that they started: {effects}"),
    "kill": N_("For each kill: {effects}"),
    "death": N_("When they die: {effects}"),
    "ally_death": N_("When another of the group dies: {effects}"),
    "capture": N_("After a capture: {effects}"),
    "fall": N_("When the barricade falls: {effects}"),
    "search": N_("After a search: {effects}"),
    "noise": N_("After a noise on the lot: {effects}"),
    "lure": N_("After a lure works: {effects}"),
    "trap": N_("When a building's traps spring: {effects}"),
    "repelled": N_("After an attack is withstood: {effects}"),
    "dusk": N_("At dusk: {effects}"),
    "dawn": N_("At dawn: {effects}"),
}
_AT_ANY = N_("aimed up to {count} {count:lot|lots} away")
_AT_HELD = N_("aimed at a held building up to {count} {count:lot|lots} away")
_DEATHS = {Enemy: N_("When it is killed: {effects}"), Building: N_("When someone dies here: {effects}")}


def event_line(words: BaseLexicon, owner: Owner, event: str, effects: Line) -> Line:
    english = _DEATHS.get(type(owner), EVENTS[event]) if event == "death" else EVENTS[event]
    return words.say(english, effects=effects)


def owner_name(tr: Catalogue, content: Content, key: str) -> Span:
    """Returns an owner's name, with all that it does in a tooltip. One that is gone shows its key."""
    owner = content.owners.get(key)
    if owner is None:
        return Span(key)
    name = content.skills[owner.skill].name if isinstance(owner, Ability) else vars(owner)["name"]
    return Span(tr(name), tip=lambda: owner_lines(tr, content, owner))


def owner_lines(tr: Catalogue, content: Content, owner: Owner) -> list[Line]:
    """Returns a line for each of its triggers and actions, and then for each condition of its `when`."""
    words = BaseLexicon(tr)
    lines = [
        with_limit(words, event_line(words, owner, event, told), owner.once_per)
        for event, effects in owner.after.items()
        if (told := plain_effects(words, content, effects))
    ]
    lines += [
        _action_line(words, content, action) for action in owner.actions.values() if not action.converts_into
    ]
    if kinds := [content.buildings[it.converts_into] for it in owner.actions.values() if it.converts_into]:
        names = [Span(tr(kind.name), tip=partial(_about_conversion, tr, content, kind)) for kind in kinds]
        lines.append(words.say("While held, it can be converted: {kinds}", kinds=commas(names)))
    for stat, amount in owner.grants.items() if isinstance(owner, Granting) else ():
        if amount > 0 and stat in content.stats:
            lines += owner_lines(tr, content, content.stats[stat])
    return lines + when_lines(words, content, owner.when)


def _about_conversion(tr: Catalogue, content: Content, kind: Building) -> list[Words]:
    return [tr(kind.gives), *owner_lines(tr, content, kind)]


def anyone(tr: Catalogue) -> Span:
    """Stands for a person's name on a card, which is about nobody in particular."""
    return Span(GenderedName(tr("The survivor"), "male"))


def when_lines(words: BaseLexicon, content: Content, when: list[Condition]) -> list[Line]:
    return [styled(requirement(words, content, condition, anyone(words.tr)), "warn") for condition in when]


def _action_line(words: BaseLexicon, content: Content, action: Action) -> Line:
    price = [words.say("{ap} AP", ap=action.ap) if action.ap else words.say("no AP")]
    price += [counted(words, content, "resource", name, count) for name, count in action.cost.items()]
    if action.reach:
        price.append(words.say(_AT_HELD if action.aim == "held" else _AT_ANY, count=action.reach))
    line = words.say("Action “{name}” ({price})", name=words.tr(action.name), price=commas(price))
    if told := plain_effects(words, content, action.effects):
        line = words.say("{action}: {effects}", action=line, effects=told)
    line = with_limit(words, line, action.once_per)
    if action.every:
        line = words.say("{line} (once in {count} {count:day|days})", line=line, count=action.every)
    needs = when_lines(words, content, action.when)
    return [*line, Span(". "), *joined(" ", needs)] if needs else line


def push_line(words: BaseLexicon, content: Content, push: ExtraPush) -> Line:
    line = words.say("Push “{name}” (+{adds})", name=words.tr(push.name), adds=push.adds)
    if told := plain_effects(words, content, push.effects):
        line = words.say("{action}: {effects}", action=line, effects=told)
    return joined(". ", [line, *when_lines(words, content, push.when)])
