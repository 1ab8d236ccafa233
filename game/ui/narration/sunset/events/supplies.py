"""These log lines tell of searching, and of what is found, lost, eaten and worn out."""

from game.content.text import N_
from game.sunset import events as e
from game.sunset.actions.give import GearGiven
from game.sunset.actions.repair import GearRepaired, Repair
from game.sunset.actions.rummage import Rummage
from game.sunset.actions.search import MishapStruck, Search, Searched
from game.sunset.actions.use_item import ItemUsed
from game.ui.narration.event_words import Lines
from game.ui.narration.narrator import Topic
from game.ui.narration.sunset.effect_words import plain_effects
from game.ui.narration.sunset.events.describe import describes, full_if_it_fits, name_action, team_rolls
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import spans

name_action(Search, brief_gain=N_("+{gain}% searched"), gain=N_("Searches {gain}% more of it."))
name_action(Rummage, N_("Open the hiding place"))
name_action(Repair, gain=N_("Brings its durability to {gain}."))

_MISHAPS = {
    "cut": N_("A natural 1: {who} finds the broken glass."),
    "scratch": N_("A natural 1: something under the shelves scratches {who}."),
    "clatter": N_("A natural 1: {who} brings a shelf down."),
}
_GAINS = {
    "search": N_("Found: {things}."),
    "capture": N_("Left in the building: {things}."),
    "fight": N_("On the body: {things}."),
    "car": N_("Siphoned: {things}."),
    "scene": N_("Gained: {things}."),
    "yield": N_("Your buildings yield {things}."),
}
_LOSSES = {
    "stolen": N_("Stolen from the stock: {things}."),
    "wasted": N_("Wasted: {things}."),
    "scene": N_("Lost: {things}."),
}


@describes(Topic.SUPPLIES, sound="dice")
def _searched(event: Searched, words: Lexicon) -> Lines:
    place, dice = words.place(event.lot), team_rolls(words, event.dice)
    yield words.say("{place}: {percent}% searched ({dice}).", place=place, percent=event.percent, dice=dice)


@describes(Topic.SUPPLIES)
def _mishap_struck(event: MishapStruck, words: Lexicon) -> Lines:
    yield words.say(_MISHAPS[event.kind], "warn", who=words.person(event.who))


@describes(Topic.SUPPLIES)
def _hiding_place_noticed(event: e.HidingPlaceNoticed, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: a hiding place, with something valuable in it.", "info", place=words.place(event.lot)
    )


@describes(Topic.SUPPLIES, sound="find")
def _gained(event: e.Gained, words: Lexicon) -> Lines:
    line = words.say(_GAINS[event.source], "good", things=words.resources(event.resources, event.gear))
    items = (words.content.items.get(kind) for kind in dict.fromkeys(event.gear))
    for use in (item.use for item in items if item and item.use):
        if does := plain_effects(words, words.content, use.effects):
            line = full_if_it_fits(spans([line, " ", words.tr(use.verb), ": ", does, "."]), line)
    yield line


@describes(Topic.SUPPLIES)
def _left_lying(event: e.LeftLying, words: Lexicon) -> Lines:
    things, place = words.resources(event.resources, event.gear), words.place(event.lot)
    yield words.say(
        "Not in anyone's pack, and left at {place}: {things}.", "warn", things=things, place=place
    )


@describes(Topic.SUPPLIES)
def _lost(event: e.Lost, words: Lexicon) -> Lines:
    yield words.say(_LOSSES[event.cause], "bad", things=words.resources(event.resources, event.gear))


@describes(Topic.SUPPLIES)
def _ate(event: e.Ate, words: Lexicon) -> Lines:
    if not event.hungry:
        yield words.say("Everyone eats: {food} Food.", "dim", food=event.food)
        return
    yield words.say(
        "{food} Food is not enough: {who} {count:goes|go} hungry."
        if event.food
        else "No Food: {who} {count:goes|go} hungry.",
        "bad",
        food=event.food,
        who=words.people(event.hungry),
        count=len(event.hungry),
    )


@describes(Topic.SUPPLIES, sound="refuse")
def _gear_failed(event: e.GearFailed, words: Lexicon) -> Lines:
    gear = words.gear(event.gear)
    if event.who is None:
        yield words.say("{gear}: worn out, and in need of repair.", "warn", gear=gear)
    else:
        english = (
            N_("{who}'s {gear} jams on a low die.")
            if event.how == "jammed"
            else N_("{who}'s {gear} wears out and breaks.")
        )
        yield words.say(english, "warn", who=words.person(event.who), gear=gear)


@describes(Topic.SUPPLIES, sound="hammer")
def _gear_repaired(event: GearRepaired, words: Lexicon) -> Lines:
    yield words.say(
        "{who} repairs the {gear} to {left}/{whole}.",
        who=words.person(event.who),
        gear=words.gear(event.gear),
        left=event.durability,
        whole=max(event.durability, words.content.gear[event.gear].durability),
    )


@describes(Topic.SUPPLIES)
def _gear_given(event: GearGiven, words: Lexicon) -> Lines:
    if event.to is None:
        yield words.say("Stowed: {gear}.", "dim", gear=words.gear(event.gear))
    else:
        yield words.say(
            "{who} takes the {gear}.", "dim", who=words.person(event.to), gear=words.gear(event.gear)
        )


@describes(Topic.SUPPLIES)
def _item_used(event: ItemUsed, words: Lexicon) -> Lines:
    yield words.say("{who} uses the {gear}.", who=words.person(event.who), gear=words.gear(event.gear))
