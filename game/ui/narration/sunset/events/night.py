"""These log lines tell of warnings, attacks and the dawn."""

from game.content.text import N_
from game.sunset import events as e
from game.sunset.actions.floodlight import Floodlight, FloodlightsLit
from game.sunset.actions.lure import AttackLured
from game.sunset.ai.shore_up import ShoreUp
from game.ui.narration.event_words import Lines
from game.ui.narration.lists import commas
from game.ui.narration.narrator import Topic
from game.ui.narration.number_format import change
from game.ui.narration.sunset.events.describe import (
    describes,
    die_span,
    name_action,
    with_enemies,
)
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Span, styled

name_action(
    Floodlight,
    N_("Floodlight {place}"),
    brief_gain=N_("+{gain}"),
    gain=N_("Adds {gain} to each defender's roll."),
)
name_action(ShoreUp, N_("Shore up against the attacks"))


@describes(Topic.NIGHT, sound="night")
def _night_fell(event: e.NightFell, words: Lexicon) -> Lines:
    yield words.say("Night {day} falls.", "info", day=event.day)


@describes(Topic.NIGHT, sound="dawn")
def _dawn_came(event: e.DawnCame, words: Lexicon) -> Lines:
    yield words.say("Day {day} dawns.", "accent", day=event.day)


@describes(Topic.NIGHT, sound="alarm")
def _attack_announced(event: e.AttackAnnounced, words: Lexicon) -> Lines:
    if event.joined:
        english = N_("{place}: {joined} more {joined:joins|join} the attack, {count} in all.")
    elif event.horde:
        english = N_("A horde of {count} is in the city. It will reach {place} on night {night}.")
    elif event.hunts:
        english = N_("{place}: {count} of the dead will hunt you down tonight.")
    else:
        english = N_("{place}: {count} {count:attacker|attackers} will come tonight.")
    place = words.place(event.lot)
    line = words.say(english, place=place, count=event.count, night=event.night, joined=event.joined)
    if event.waves > 1 and not (event.horde or event.joined):
        line += [Span(" "), *words.say("They come in {count} {count:wave|waves}.", count=event.waves)]
    yield styled(line, "bad" if event.horde or event.hunts or event.waves > 1 else "warn")


@describes(Topic.NIGHT)
def _horde_marched(event: e.HordeMarched, words: Lexicon) -> Lines:
    place = words.place(event.lot)
    if event.joined:
        yield words.say(
            "{place}: the horde is there now, and {count} more {count:joins|join} it.",
            "warn",
            place=place,
            count=event.joined,
        )
    else:
        yield words.say("{place}: the horde is there now.", "dim", place=place)
    if event.trapped:
        yield words.say("Traps kill {count}.", "good", count=event.trapped)


@describes(Topic.NIGHT, sound="alarm")
def _horde_turned(event: e.HordeTurned, words: Lexicon) -> Lines:
    yield words.say(
        "The horde hears the noise, and turns towards {place}."
        if event.by_noise
        else "The horde turns towards {place}.",
        "bad",
        place=words.place(event.lot),
    )


@describes(Topic.NIGHT, sound="howl")
def _city_roused(event: e.CityRoused, words: Lexicon) -> Lines:
    goal = words.rules.goal.buildings
    yield words.say(
        "The whole city is roused. Hold {goal} {goal:building|buildings} until dawn, and you win.",
        "accent",
        goal=goal,
    )


@describes(Topic.NIGHT)
def _attack_lured(event: AttackLured, words: Lexicon) -> Lines:
    place = words.place(event.lot)
    yield words.say(
        "{place}: {count} {count:attacker turns|attackers turn} aside.",
        "good",
        place=place,
        count=event.count,
    )


@describes(Topic.NIGHT, sound="engine")
def _floodlights_lit(event: FloodlightsLit, words: Lexicon) -> Lines:
    place, by = words.place(event.lot), change(words.rules.machines.floodlights)
    yield words.say("{place}: floodlights give each defender {by} tonight.", place=place, by=by)


@describes(Topic.NIGHT, sound="howl")
def _attack_began(event: e.AttackBegan, words: Lexicon) -> Lines:
    if event.enemies:
        english = (
            N_("{place}, wave {wave} of {waves}: {enemies}.")
            if event.waves > 1
            else N_("{place}, under attack: {enemies}.")
        )
        facts = {"place": words.place(event.lot), "wave": event.wave, "waves": event.waves}
        yield with_enemies(
            words, event.enemies, lambda them: words.say(english, "warn", enemies=them, **facts)
        )
    if event.trapped and event.shot:
        yield words.say(
            "Traps kill {trapped}, and mounted guns {shot}.", "good", trapped=event.trapped, shot=event.shot
        )
    elif killed := event.trapped or event.shot:
        yield words.say(
            "Traps kill {count}." if event.trapped else "Mounted guns kill {count}.", "good", count=killed
        )


@describes(Topic.NIGHT, sound="gunshot")
def _shot_from_wall(event: e.ShotFromWall, words: Lexicon) -> Lines:
    yield words.say(
        "{who} shoots from the wall ({gear}, {roll}), and kills {count}."
        if event.kills
        else "{who} shoots from the wall ({gear}, {roll}), and misses.",
        "good" if event.kills else None,
        who=words.person(event.die.who),
        gear=words.gear(event.weapon),
        roll=die_span(event.die),
        count=event.kills,
    )


@describes(Topic.NIGHT, sound="dice")
def _wave_thinned(event: e.WaveThinned, words: Lexicon) -> Lines:
    yield words.say(
        "{who} lures {count} of the next wave away ({roll})."
        if event.count
        else "{who} tries to lure the next wave away, and none follow ({roll}).",
        "good" if event.count else None,
        who=words.person(event.die.who),
        roll=die_span(event.die),
        count=event.count,
    )


@describes(Topic.NIGHT, sound="melee")
def _barricade_hit(event: e.BarricadeHit, words: Lexicon) -> Lines:
    line = words.say(
        "{place}: barricade {by}, now {now}, battered by {count} {count:attacker|attackers}.",
        place=words.place(event.lot),
        count=len(event.faces),
        by=change(-event.damage),
        now=event.barricade,
    )
    dice = [words.say("A die for each attacker: {faces}", faces=commas([str(face) for face in event.faces]))]
    if extra := event.damage - sum(event.faces):
        dice.append(words.say("{extra} more from those that hit harder", extra=extra))
    yield styled(line, tip=lambda: dice)


@describes(Topic.NIGHT, sound="win")
def _attack_repelled(event: e.AttackRepelled, words: Lexicon) -> Lines:
    place = words.place(event.lot)
    if event.outnumbered:
        yield words.say("{place}: the defenders outnumber them, and push them off.", "good", place=place)
    else:
        yield words.say("{place}: the attack is over, and the barricade stands.", "good", place=place)


@describes(Topic.NIGHT, sound="collapse")
def _barricade_fell(event: e.BarricadeFell, words: Lexicon) -> Lines:
    yield words.say(
        "{place}: the barricade falls, and the building is lost.", "bad", place=words.place(event.lot)
    )
