"""Words the factions: their names, how the group stands with them, and how their stories ended."""

from collections.abc import Iterator

from game.content.text import N_
from game.sunset.content.factions import Relation
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.spans import Line, Span, Words

RELATIONS: dict[Relation, tuple[str, str]] = {
    "peace": (N_("{name}: the war is over."), "good"),
    "pact": (N_("{name}: a pact is made."), "good"),
    "war": (N_("{name}: it is war."), "bad"),
    "joined": (N_("{name}: they join you."), "good"),
    "gone": (N_("{name}: their buildings stand empty."), "warn"),
    "beaten": (N_("{name}: they are beaten."), "good"),
}
_THRESHOLDS = {
    "pact": N_("When their story ends, a pact needs standing {standing}."),
    "join": N_("When their story ends, they can join at standing {standing}."),
}


def faction_colour(words: Lexicon, kind: str) -> tuple[int, int, int]:
    red, green, blue = words.content.factions[kind].colour
    return red, green, blue


def faction_name(words: Lexicon, kind: str) -> Span:
    """Returns its name, with all that is known of it in a tooltip. One that is gone shows its id."""
    if kind not in words.content.factions:
        return Span(kind)
    name = words.tr(words.content.factions[kind].name)
    return Span(name, faction_colour(words, kind), tip=lambda: about_faction(words, kind))


def about_faction(words: Lexicon, kind: str) -> list[Words]:
    tr, faction, pact = words.tr, words.content.factions[kind], words.content.pacts.get(kind)
    return [
        words.say("{name}, under {leader}", "bright", name=tr(faction.name), leader=tr(faction.leader)),
        tr(faction.about),
        *owner_lines(tr, words.content, faction),
        *([words.say("A pact: {about}", "good", about=tr(pact.about))] if pact else []),
        *_thresholds(words, kind),
        words.say("A war: {about}", "bad", about=tr(faction.fights)),
    ]


def _thresholds(words: Lexicon, kind: str) -> Iterator[Line]:
    """Yields the standing that each good end of its story needs, so that the player can work towards one."""
    scenes = filter(None, map(words.content.scenes.get, words.content.factions[kind].story))
    for choice in (choice for scene in scenes for choice in scene.choices.values()):
        needs = [it.min for it in choice.when if it.of == "standing" and it.min is not None]
        for effect in choice.passed.effects:
            if needs and effect.do in _THRESHOLDS:
                yield words.say(_THRESHOLDS[effect.do], "info", standing=max(needs))


def faction_endings(words: Lexicon) -> list[Line]:
    """Returns a line for each faction that was met."""
    return [
        [faction_name(words, kind), Span(". "), *words.say(words.content.factions[kind].endings[it.relation])]
        for kind, it in words.view.factions.items()
    ]
