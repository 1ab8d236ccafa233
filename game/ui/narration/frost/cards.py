"""Words the numbers of an item, an ally, an ability or an enemy, with a line for each."""

from collections.abc import Iterable, Iterator, Mapping
from typing import cast

from game.content.text import N_
from game.effects.triggers import TriggerPreview
from game.frost.content.definitions import AllyDefinition, Boon, EnemyDefinition, EnemyMove, Item, Reroll, Use
from game.frost.content.stats import SKILLS, STATS, Purpose, RerollReach, Stat
from game.ui.narration.frost.conditions import needs
from game.ui.narration.frost.effects import effects
from game.ui.narration.frost.lexicon import Lexicon
from game.ui.narration.lists import commas
from game.ui.narration.number_format import change
from game.ui.narration.triggers import with_limit, with_owner
from game.ui.spans import Line, Span, styled

REACHES: dict[RerollReach, str] = {
    "one": N_("Rerolls one die"),
    "any": N_("Rerolls any dice"),
    "all": N_("Rerolls all the dice"),
}
TRIGGERS = {
    "dawn": N_("At dawn: {effects}"),
    "kill": N_("After a kill: {effects}"),
    "talked": N_("After talking an enemy down: {effects}"),
    "crafted": N_("After crafting: {effects}"),
    "healed": N_("After healing: {effects}"),
    "chapter": N_("After a story's chapter: {effects}"),
    "fire": N_("After lighting a fire: {effects}"),
}
_ON_OR_OFF: frozenset[Stat] = frozenset({"snowshoes", "surefoot", "hauling"})
"""These stats are worded without a number."""
_LOWERS: dict[Stat, str] = {
    "kindling": N_("Wood for a fire: {by}, but never under 1"),
    "armour": N_("An enemy's attack: {by}, but never under 1"),
    "nerve": N_("An enemy's horror: {by}"),
    "haggling": N_("A trader's markup: {by}%"),
    "stealth": N_("The distance at which enemies notice you: {by}"),
}
"""These stats are worded by what they take away from."""


def grants(words: Lexicon, stats: Mapping[Stat, int]) -> list[Line]:
    return [_grant(words, stat, amount) for stat, amount in stats.items() if amount]


def _grant(words: Lexicon, stat: Stat, amount: int) -> Line:
    if stat in _LOWERS:
        return words.say(_LOWERS[stat], by=change(-amount, more_is_worse=True))
    if stat in _ON_OR_OFF and amount == 1:
        return words.say(STATS[stat])
    return words.say("{stat}: {by}", stat=words.tr(STATS[stat]), by=change(amount))


def boon_lines(words: Lexicon, boon: Boon) -> Iterator[Line]:
    by_amount: dict[int, list[str]] = {}
    for tag, dice in boon.dice.items():
        by_amount.setdefault(dice, []).append(tag)
    for dice, tags in by_amount.items():
        yield words.say(
            "{by} {count:die|dice}: {tests}", by=change(dice), count=dice, tests=_tests(words, tags)
        )
    if boon.reroll:
        yield _reroll(words, boon.reroll, by_ally=isinstance(boon, AllyDefinition))
    yield from grants(words, boon.grants)
    for trigger, planned in boon.after.items():
        if worded := effects(words, planned, {}):
            yield with_limit(words, words.say(TRIGGERS[trigger], effects=worded), boon.once_per)
    for condition in boon.when:
        yield styled(needs(words, condition), "warn")
    if isinstance(boon, Item):
        yield from _item(words, boon)
    elif isinstance(boon, AllyDefinition):
        yield from _ally(words, boon)


def ally_lines(words: Lexicon, ally: str) -> list[Line]:
    """Lists under a heading what someone would do for the party, and what they would eat."""
    points = [[Span("• ", "info"), *line] for line in boon_lines(words, words.content.allies[ally])]
    return [words.say("{who}, as an ally:", "info", who=words.ally(ally)), *points]


def trigger_lines(words: Lexicon, triggers: Iterable[TriggerPreview]) -> Iterator[Line]:
    """Yields a line for each trigger of a preview that does something the player is shown."""
    for it in triggers:
        boon = words.content.owners[it.owner]
        if worded := effects(words, boon.after[it.event], {}):
            yield with_owner(
                words, words.say(TRIGGERS[it.event], effects=worded), it, Span(words.tr(boon.name))
            )


def _tests(words: Lexicon, tags: list[str]) -> Line:
    names: list[Span] = [
        words.skill(tag) if tag in SKILLS else words.purpose(cast(Purpose, tag)) for tag in tags
    ]
    return commas(names)


def _reroll(words: Lexicon, reroll: Reroll, *, by_ally: bool) -> Line:
    tests = _tests(words, list(reroll.on)) or words.say("any test")
    line = words.say("{rerolls}: {tests}", rerolls=words.tr(REACHES[reroll.dice]), tests=tests)
    prices = [words.goods(reroll.cost)] if reroll.cost else []
    if by_ally and (energy := words.rules.dice.ally_energy):
        prices.append(words.say("{count} of the ally's Energy", count=energy))
    if reroll.spent:
        prices.append(words.say("used up"))
    return words.say("{choice} ({cost})", choice=line, cost=commas(prices)) if prices else line


def _item(words: Lexicon, item: Item) -> Iterator[Line]:
    if item.use:
        yield from _use(words, item.use)
    if item.hands:
        yield words.say("Held in one hand" if item.hands == 1 else "Held in both hands")
    if item.burns:
        yield words.say("Each attack spends: {goods}", goods=words.goods(item.burns))
    if item.worn:
        yield words.say("Worn: only the best of its kind counts")
    if item.lasts:
        yield words.say(
            "Lasts {count} {count:test|tests} in hand"
            if item.hands
            else "Lasts {count} {count:night|nights} of use",
            count=item.lasts,
        )
    if item.remains:
        yield words.say("Worn out, it becomes: {item}", item=words.item(item.remains))
    if item.heavy:
        yield words.say("Heavy: you can haul only one such thing", "warn")
    if item.fits:
        yield words.say("Belongs at: {place}", place=words.tr(words.content.sites[item.fits].name))
    yield words.say(
        "Worth {value} in barter" if item.value else "No trader wants it", "dim", value=item.value
    )


def _use(words: Lexicon, use: Use) -> Iterator[Line]:
    yield words.say(
        "Use it up, taking the turn: {effects}" if use.spent else "Once a day, taking the turn: {effects}",
        effects=effects(words, use.effects, {}) or words.say("nothing"),
    )
    if use.cost:
        yield words.say("Each use spends: {goods}", goods=words.goods(use.cost))
    for condition in use.when:
        yield styled(needs(words, condition), "warn")


def _ally(words: Lexicon, ally: AllyDefinition) -> Iterator[Line]:
    if ally.hardy:
        yield words.say("Does not feel the cold")
    yield words.say(
        "{reserves}; eats {food} a night", "dim", reserves=words.goods(ally.reserves), food=ally.eats
    )


def move_figures(words: Lexicon, enemy: EnemyDefinition, move: EnemyMove) -> Line:
    """Says what a move means for the round."""
    attack = max(1, enemy.attack + move.attack)
    blow = words.say("no attack", "good") if move.waits else words.say("attack {count}", "bad", count=attack)
    guard = words.say("its guard stops {count} {count:success|successes}", "warn", count=move.guard)
    return commas([blow, *[guard] * bool(move.guard)])


def enemy_lines(words: Lexicon, enemy: EnemyDefinition) -> Iterator[Line]:
    yield words.say(
        "Health {health}, attack {attack}, horror {horror}, speed {speed}",
        health=enemy.health,
        attack=enemy.attack,
        horror=enemy.horror,
        speed=enemy.speed,
    )
    if enemy.beast:
        yield words.say(
            "An animal that does not fear fire" if enemy.fearless else "An animal: fire keeps it off"
        )
    if enemy.hidden:
        yield words.say("Never seen on the map", "warn")
    if enemy.senses:
        yield words.say("Comes for you from {count} {count:sector|sectors} away", count=enemy.senses)
    if enemy.breaks_at:
        yield words.say("Runs at Health {health}", health=enemy.breaks_at)
    if enemy.talk:
        yield words.say("Can be talked down, at difficulty {need}", need=enemy.talk)
    if enemy.toll:
        yield words.say("Goes away for: {goods}", goods=words.goods(enemy.toll))
    if wounds := effects(words, enemy.wounds, {}):
        yield words.say("If it hurts you: {effects}", effects=wounds)
    if enemy.loot:
        yield words.say("Killed, it leaves: {goods}", goods=words.goods(enemy.loot))
    for move in enemy.moves.values():
        yield [Span(words.tr(move.text), "dim"), Span(" ("), *move_figures(words, enemy, move), Span(")")]
