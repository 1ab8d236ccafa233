"""Words bonds, scars and knacks, and each person's story."""

from collections import Counter

from game.content.text import N_, Catalogue, placeholders
from game.sunset.components import Memory
from game.sunset.content.lives import Bond, Legacy
from game.sunset.content.schema import Content
from game.sunset.view import PersonView
from game.ui.narration.lexicon import BaseLexicon
from game.ui.narration.lists import commas
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.stats import grants
from game.ui.narration.sunset.triggers import owner_lines, push_line
from game.ui.spans import Line, Span, spans

_JOINED = {
    "start": N_("{who:He|She} was there from the start."),
    "found": N_("{who:He|She} was found hiding: {place}."),
    "came": N_("{who:He|She} walked in off the street."),
    "settled": N_("{who:He|She} came looking for a roof."),
}
_MEMORIES = {
    "carried": N_("{who:He|She} carried {other} out of a lost fight."),
    "was_carried": N_("{who:He|She} was carried out by {other}."),
    "treated": N_("{who:He|She} patched {other} up."),
    "was_treated": N_("{who:He|She} was patched up by {other}."),
    "saved": N_("{who:He|She} brought {other} back from the edge."),
    "was_saved": N_("{who:He|She} was dying, and {other} would not allow it."),
    "cured": N_("{who:He|She} cut the infection out of {other}."),
    "was_cured": N_("{who:He|She} had the infection cut out by {other}."),
    "covered": N_("{who:He|She} turned a fight that {other} was losing."),
    "was_covered": N_("{who:He|She} was losing a fight until {other} stepped in."),
    "left": N_("{who:He|She} ran, and left {other} to follow."),
    "was_left": N_("{who:He|She} was left behind by {other}."),
    "wounded": N_("{who:He|She} was wounded: {place}."),
    "long_odds": N_("{who:He|She} led a win against the odds: {place}."),
    "saw_death": N_("{who:He|She} saw {other} die."),
    "bereaved": N_("{who:He|She} lost {other} ({thing})."),
    "bond_ended": N_("It is over with {other} ({thing})."),
    "scar": N_("{who:He|She} came away with a scar: {thing}."),
    "knack": N_("{who:He|She} came away with a knack: {thing}."),
    "scene": N_("{who:He|She} had a part in “{thing}”."),
}


def lasting_effects(tr: Catalogue, content: Content, owner: Bond | Legacy) -> list[Line]:
    """Returns all that a bond, a scar or a knack does."""
    words = BaseLexicon(tr)
    lines = [commas(granted)] if (granted := grants(tr, content, owner.grants)) else []
    if isinstance(owner, Bond) and owner.beside:
        lines.append(words.say("+{by} to each in a fight that both are in", by=owner.beside))
    lines += [push_line(words, content, push) for push in owner.pushes.values()]
    lines += owner_lines(tr, content, owner)
    if isinstance(owner, Bond) and owner.grief:
        lines.append(words.say("If one dies, the other loses {will} more Will", will=owner.grief))
    return lines


def lasting_name(words: Lexicon, kind: str, name: str) -> Span:
    """Returns the name of a bond, a scar or a knack, with what it does in a tooltip."""
    tr, owner = words.tr, words.content.owners.get(f"{kind}s.{name}")
    if not isinstance(owner, Bond | Legacy):
        return Span(name)
    return Span(tr(owner.name), tip=lambda: [tr(owner.about), *lasting_effects(tr, words.content, owner)])


def bond_line(words: Lexicon, who: int, other: int, bond: str) -> Line:
    known = words.content.bonds.get(bond)
    english = known.begins if known else "{who}, {other}: {thing}."
    return words.say(english, who=words.person(who), other=words.person(other), thing=bond)


def memory_line(words: Lexicon, who: int, memory: Memory) -> Line:
    if memory.kind == "bond" and memory.other is not None:
        return bond_line(words, who, memory.other, memory.id)
    english = (
        _JOINED.get(memory.id, _JOINED["came"]) if memory.kind == "joined" else _MEMORIES.get(memory.kind)
    )
    return words.say(
        english or "",
        who=words.person(who),
        other=words.person(memory.other or who),
        place=words.place(memory.lot),
        thing=_thing(words, memory),
    )


def _thing(words: Lexicon, memory: Memory) -> Span:
    if memory.kind != "scene":
        return lasting_name(words, memory.kind if memory.kind in ("scar", "knack") else "bond", memory.id)
    scene = words.content.scenes.get(memory.id)
    # A title may name roles, and the rest of the cast is not remembered.
    return Span(
        words.tr(scene.title, **dict.fromkeys(placeholders(scene.title), "…")) if scene else memory.id
    )


def story_lines(words: Lexicon, person: PersonView) -> list[tuple[int, Line]]:
    """Returns each thing that happened to them with its day, the latest first. A repeat is only counted."""

    def key(memory: Memory) -> Memory | tuple[str, int]:
        return (memory.kind, memory.other) if memory.other and not memory.id else memory

    mourned = {it.other for it in person.story if it.kind == "bereaved"}
    told = [it for it in person.story if not (it.kind == "saw_death" and it.other in mourned)]
    if not any(it.kind == "joined" for it in told):  # A save of format 1 has no memories.
        told.insert(0, Memory("joined", person.joined, 0, id="start" if person.joined <= 1 else "came"))
    times, latest = Counter(map(key, told)), {key(it): it for it in told}
    return [
        (it.day, spans([memory_line(words, person.id, it), f" ×{times[key(it)]}" * (times[key(it)] > 1)]))
        for it in reversed(told)
        if latest[key(it)] is it
    ]
