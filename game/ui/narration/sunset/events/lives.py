"""These log lines tell of bonds, scars and knacks."""

from game.sunset.content.lives import Legacy
from game.sunset.rules.bonds import Bereaved, BondChanged, LegacyGained
from game.sunset.rules.welcome import Welcomed
from game.ui.narration.event_words import Lines
from game.ui.narration.narrator import Topic
from game.ui.narration.sunset.events.describe import describes
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.lives import bond_line, lasting_effects, lasting_name, memory_line
from game.ui.spans import joined, spans, styled


@describes(Topic.PEOPLE, sound="level")
def _bond_changed(event: BondChanged, words: Lexicon) -> Lines:
    bond = lasting_name(words, "bond", event.bond)
    if event.ended:
        who, other = words.person(event.who), words.person(event.other)
        yield words.say("{who} and {other}: it is over ({thing}).", "warn", who=who, other=other, thing=bond)
    else:
        yield styled(bond_line(words, event.who, event.other, event.bond), "info", tip=bond.tip)


@describes(Topic.PEOPLE, sound="level")
def _legacy_gained(event: LegacyGained, words: Lexicon) -> Lines:
    line = words.say(
        "{who} is left with a scar: {thing}."
        if event.kind == "scar"
        else "{who} has found a knack: {thing}.",
        "warn" if event.kind == "scar" else "good",
        who=words.person(event.who),
        thing=lasting_name(words, event.kind, event.id),
    )
    owner = words.content.owners.get(f"{event.kind}s.{event.id}")
    if isinstance(owner, Legacy) and (does := lasting_effects(words.tr, words.content, owner)):
        line = spans([line, " ", joined("; ", does), "."])
    yield spans([line, " ", memory_line(words, event.who, event.cause)]) if event.cause else line


@describes(Topic.PEOPLE)
def _bereaved(event: Bereaved, words: Lexicon) -> Lines:
    yield words.say(
        "{who} has lost {other} ({thing}).",
        "bad",
        who=words.person(event.who),
        other=words.person(event.other),
        thing=lasting_name(words, "bond", event.bond),
    )


@describes(Topic.PEOPLE)
def _welcomed(event: Welcomed, words: Lexicon) -> Lines:
    """Yields nothing, since the scene has told it all."""
    return iter(())
