"""These log lines tell of the factions."""

from game.sunset import factions as e
from game.ui.narration.event_words import Lines
from game.ui.narration.lists import commas
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import signed
from game.ui.narration.sunset.events.describe import describes
from game.ui.narration.sunset.factions import RELATIONS, faction_name
from game.ui.narration.sunset.lexicon import Lexicon


@describes(Topic.STORY)
def _met(event: e.FactionMet, words: Lexicon) -> Lines:
    name, place = faction_name(words, event.faction), words.place(event.lot)
    yield words.say("There are living people at {place}: {name}.", "accent", name=name, place=place)


@describes(Topic.STORY)
def _spread(event: e.FactionSpread, words: Lexicon) -> Lines:
    name, place = faction_name(words, event.faction), words.place(event.lot)
    yield words.say("{name}: they have moved into {place}.", name=name, place=place)


@describes(Topic.STORY)
def _cleared(event: e.FactionCleared, words: Lexicon) -> Lines:
    name, place = faction_name(words, event.faction), words.place(event.lot)
    yield words.say(
        "{name}: they have put down {count} of the dead at {place}.",
        name=name,
        count=event.count,
        place=place,
    )


@describes(Topic.STORY)
def _standing_changed(event: e.StandingChanged, words: Lexicon) -> Lines:
    yield words.say(
        "{name}: standing {change}, now {standing}.",
        "good" if event.change > 0 else "warn",
        name=faction_name(words, event.faction),
        change=signed(event.change),
        standing=event.standing,
    )


@describes(Topic.STORY)
def _war_threatened(event: e.WarThreatened, words: Lexicon) -> Lines:
    name = faction_name(words, event.faction)
    yield words.say("{name}: make amends today, or it is war in the morning.", "bad", name=name)


@describes(Topic.STORY)
def _relation_changed(event: e.RelationChanged, words: Lexicon) -> Lines:
    yield words.say(*RELATIONS[event.relation], name=faction_name(words, event.faction))
    if event.lots:
        yield words.say("Now yours: {names}.", "good", names=commas([words.place(it) for it in event.lots]))


@describes(Topic.STORY)
def _raid_gathered(event: e.RaidGathered, words: Lexicon) -> Lines:
    yield words.say(
        "{name}: a raid gathers at {place} for tomorrow night ({enemies}).",
        "bad",
        name=faction_name(words, event.faction),
        place=words.place(event.lot),
        enemies=words.enemies(event.enemies),
    )


@describes(Topic.STORY)
def _raid_began(event: e.RaidBegan, words: Lexicon) -> Lines:
    name, place = faction_name(words, event.faction), words.place(event.target)
    yield words.say("{name}: they move against {place}.", "bad", name=name, place=place)
