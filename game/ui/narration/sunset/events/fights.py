"""These log lines tell of fights, and what a defeat costs."""

from collections.abc import Sequence

from game.content.text import N_
from game.sunset import events as e
from game.sunset.actions.carry import Carry
from game.sunset.actions.fight import NothingFound
from game.sunset.components import Cause
from game.ui.narration.event_words import Lines
from game.ui.narration.lists import commas
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import chance, roll
from game.ui.narration.sunset.events.describe import (
    describes,
    full_if_it_fits,
    name_action,
    with_enemies,
)
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.packs import push_line
from game.ui.spans import Line, Span, Words, styled

name_action(Carry, N_("Carry out"))

_PLACES = {
    Cause.DEFENCE: N_("{place}, at the wall"),
    Cause.OVERRUN: N_("{place}, overrun"),
}
_TABLES = {
    "melee": N_("{who}, in melee, rolls {face} on d6: {harm}."),
    "covered_shooter": N_("{who}, shooting from behind, rolls {face} on d6: {harm}."),
    "lone_shooter": N_("{who}, shooting with nobody in front, rolls {face} on d6: {harm}."),
    "unaided_flight": N_("{who}, fleeing unaided, rolls {face} on d6: {harm}."),
}
_HARMS = {
    "unhurt": (N_("{who:unhurt}"), "good"),
    "wounded": (N_("{who:wounded}"), "warn"),
    "infected": (N_("{who:wounded and bitten}"), "infection"),
    "dead": (N_("{who:killed}"), "bad"),
}
_MOST_SHOWN = 4


@describes(Topic.FIGHTS, sound="alarm")
def _ambushed(event: e.Ambushed, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: ambush! {enemies}.",
        "bad",
        place=words.place(event.lot),
        enemies=words.enemies(event.enemies),
    )


@describes(Topic.FIGHTS)
def _nothing_found(event: NothingFound, words: Lexicon) -> Lines:
    yield words.say("{place}: there is nobody to fight.", place=words.place(event.lot))


@describes(Topic.FIGHTS, sound="dice")
def _fell_behind(event: e.FellBehind, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: the dice fall {gap} short. A push can still win it.",
        "warn",
        place=words.place(event.lot),
        gap=event.gap,
    )


@describes(Topic.FIGHTS)
def _fought(event: e.Fought, words: Lexicon) -> Lines:
    """Yields the result, the dice and the pushes. Guns are named if they fit, to explain any noise."""
    verdict = with_enemies(words, event.enemies, lambda enemies: _verdict(event, words, enemies))
    dice = full_if_it_fits(_dice(event, words, with_guns=True), _dice(event, words, with_guns=False))
    for line in (verdict, dice):
        yield styled(line, tip=lambda: _every_die(event, words))
    for push in event.pushes:
        yield [
            Span("  "),
            *words.say("{who}: {push}", who=words.person(push.who), push=push_line(words, push)),
        ]


def _verdict(event: e.Fought, words: Lexicon, enemies: Line) -> Line:
    place, (us, them) = words.place(event.lot), event.totals
    if event.pushes:
        english = N_("{place}: won {us} to {them} by pushing ({chance} clean), killing {enemies}.")
    elif event.won:
        english = N_("{place}: won {us} to {them} ({chance} clean), killing {enemies}.")
    else:
        english = N_("{place}: lost {us} to {them} ({chance} clean) against {enemies}.")
    return words.say(
        english,
        "good" if event.won else "bad",
        place=words.say(_PLACES[event.cause], place=place) if event.cause in _PLACES else place,
        us=us + sum(push.adds for push in event.pushes),
        them=them,
        chance=chance(event.chance),
        enemies=enemies,
    )


def _dice(event: e.Fought, words: Lexicon, *, with_guns: bool) -> Line:
    ours = []
    for fighter, face in zip(event.line, event.faces, strict=True):
        part = [words.person(fighter.who), Span(" "), Span(roll(face, fighter.bonus))]
        if with_guns and fighter.weapon and fighter.role != "melee":
            part += [Span(" ("), words.gear(fighter.weapon), Span(")")]
        ours.append(part)
    theirs = _their_dice(event, words)
    return [Span("  "), *words.say("{ours} against {theirs}.", "dim", ours=commas(ours), theirs=theirs)]


def _their_dice(event: e.Fought, words: Lexicon) -> Line:
    if len(event.enemies) <= _MOST_SHOWN:
        return commas(list(map(roll, event.enemy_faces, event.enemy_bonuses)))
    total = roll(sum(event.enemy_faces), sum(event.enemy_bonuses))
    return words.say("{total} on {count} {count:die|dice}", total=total, count=len(event.enemies))


def _every_die(event: e.Fought, words: Lexicon) -> Sequence[Words]:
    ours = [
        words.say(
            "{who} ({weapon}): {roll} = {total}",
            who=words.person(each.who),
            weapon=words.gear(each.weapon) if each.weapon else words.say("bare hands"),
            roll=roll(face, each.bonus),
            total=face + each.bonus,
        )
        for each, face in zip(event.line, event.faces, strict=True)
    ]
    by_kind: dict[str, list[str]] = {}
    for kind, face, bonus in zip(event.enemies, event.enemy_faces, event.enemy_bonuses, strict=True):
        by_kind.setdefault(kind, []).append(roll(face, bonus))
    theirs = [
        words.say("{enemies}: {rolls}", enemies=words.enemies([kind] * len(rolls)), rolls=commas(rolls))
        for kind, rolls in by_kind.items()
    ]
    return [*ours, *theirs, words.say("The higher sum wins, and a tie goes to the survivors.", "dim")]


@describes(Topic.FIGHTS)
def _harm_rolled(event: e.HarmRolled, words: Lexicon) -> Lines:
    who, (english, tone) = words.person(event.who), _HARMS[event.harm]
    line = words.say(_TABLES[event.table], who=who, face=event.face, harm=words.say(english, tone, who=who))
    table = getattr(words.rules.combat, event.table)
    yield styled(
        line,
        tip=lambda: [[f"{face}: ", words.say(*_HARMS[harm], who=who)] for face, harm in enumerate(table, 1)],
    )


@describes(Topic.FIGHTS)
def _carried(event: e.Carried, words: Lexicon) -> Lines:
    yield words.say("{who} {count:is|are} carried out.", who=words.people(event.who), count=len(event.who))


@describes(Topic.PEOPLE)
def _revenant_seen(event: e.RevenantSeen, words: Lexicon) -> Lines:
    yield words.say(
        "{who} led another group once. Now {who:he|she} walks with the dead. Last seen: {place}.",
        "info",
        who=words.named(event.who, "infection"),
        place=words.place(event.lot),
    )


@describes(Topic.FIGHTS)
def _revenant_laid_to_rest(event: e.RevenantLaidToRest, words: Lexicon) -> Lines:
    yield words.say(
        "One of them used to be {who}, who led others before you. {who:His|Her} watch is over.",
        "info",
        who=words.named(event.who, "infection"),
    )


@describes(Topic.FIGHTS)
def _laid_to_rest(event: e.LaidToRest, words: Lexicon) -> Lines:
    yield words.say(
        "One of them used to be {who}. {who:He|She} can rest now.", "info", who=words.person(event.who)
    )
