"""These functions word a fight's odds: both sides' dice, the weapons, the Ammo and the noise."""

from collections import Counter
from collections.abc import Sequence

from game.content.text import N_, Catalogue
from game.engine.dice import chance_of_any
from game.sunset.preview import Fighter, FightOdds, Sound
from game.sunset.rolls import SIDES
from game.sunset.rules.weapons import PURPOSES
from game.ui.narration.number_format import chance, change, die_name, percent, risk, signed
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Tip, Words, joined, spans, styled

ROLES = {"melee": N_("Hand to hand"), "firearm": N_("Shooting"), "thrown": N_("Throwing")}
NO_BREAK_SPACE = "\u00a0"
"""No line is wrapped at this space."""


def dice(tr: Catalogue, bonuses: Sequence[int], tip: Tip | None = None) -> Span:
    """Returns a side's dice and total bonus, such as "4d10+11"."""
    bonus = signed(sum(bonuses)) if sum(bonuses) else ""
    return Span(f"{len(bonuses)}{die_name(tr, SIDES)}{bonus}", "bright", tip=tip)


def enemy_count(play: SunsetSession, kinds: Sequence[str]) -> Span:
    return Span(len(kinds), tip=lambda: [play.words.enemies(kinds)])


def win_chance(play: SunsetSession, odds: FightOdds) -> Line:
    rule = play.app.tr("Each side adds up its rolls. The higher sum wins, and a tie is yours.")
    return styled(chance(odds.win), tip=lambda: [*fight_lines(play, odds), styled(rule, "dim")])


def death_chance(play: SunsetSession, odds: FightOdds) -> Line:
    rule = play.app.tr(
        "The chance that the fight is lost and someone dies of it. Winners are never hurt. "
        "The wounded may be hurt again as they flee."
    )
    return styled(risk(odds.death), tip=lambda: [rule])


def fight_lines(play: SunsetSession, odds: FightOdds, sounds: Sequence[Sound] = ()) -> list[Line]:
    """Describes a fight. `sounds` are those of the preview that it belongs to."""
    say = play.app.say
    us = dice(play.app.tr, odds.roll.us, lambda: [_roll_of(play, fighter) for fighter in odds.line])
    them = dice(play.app.tr, odds.roll.them, lambda: _enemy_rolls(play, odds))
    lines = [styled(say("You {us} against {them}", us=us, them=them), "dim")]
    for role, label in ROLES.items():
        if fighters := [_fighter(play, each) for each in odds.line if each.role == role]:
            lines.append(spans([Span(play.app.tr(label), "dim"), "  ", joined(", ", fighters)]))
    costs = [play.words.resources({"ammo": odds.ammo})] if odds.ammo else []
    if sounds:
        costs.append(noise_line(play, sounds))
    return [*lines, joined(Span(" · ", "dim"), costs)] if costs else lines


def chance_heard(sounds: Sequence[Sound]) -> float:
    return chance_of_any(sound.chance for sound in sounds)


def noise_line(play: SunsetSession, sounds: Sequence[Sound]) -> Line:
    app = play.app
    heard = Span(percent(chance_heard(sounds)), "warn")
    each = [app.say("Noise {noise}: {odds}", noise=it.noise, odds=risk(it.chance)) for it in sounds]
    line = app.say("{odds} heard, noise up to {noise}", odds=heard, noise=sum(it.noise for it in sounds))
    return styled(line, tip=lambda: [*each, app.tr("Noise raises the danger here, and draws the dead.")])


def weapon_name(play: SunsetSession, weapon: str | None) -> str:
    return play.app.tr(play.content.weapons[weapon].name) if weapon else play.app.tr("bare hands")


def fighter_bonus(play: SunsetSession, fighter: Fighter) -> Span:
    def parts() -> list[Words]:
        survivor = play.view.survivors[fighter.who]
        purpose = PURPOSES[fighter.role]
        power = play.content.weapons[fighter.weapon].power if fighter.weapon else 0
        lines: list[Words] = [_roll_of(play, fighter), *play.words.bonus_parts(survivor, purpose)]
        if power:
            lines.append([change(power), " ", weapon_name(play, fighter.weapon)])
        if cover := fighter.bonus - power - survivor.bonus(purpose):
            lines.append(play.app.say("{bonus} for fighting from the barricade", bonus=change(cover)))
        return lines

    return Span(signed(fighter.bonus), tip=parts)


def _fighter(play: SunsetSession, fighter: Fighter) -> Words:
    return [play.words.person(fighter.who), NO_BREAK_SPACE, fighter_bonus(play, fighter)]


def _roll_of(play: SunsetSession, fighter: Fighter) -> Line:
    weapon = weapon_name(play, fighter.weapon)
    return spans(
        [dice(play.app.tr, [fighter.bonus]), "  ", play.words.person(fighter.who), Span(f", {weapon}", "dim")]
    )


def _enemy_rolls(play: SunsetSession, odds: FightOdds) -> list[Words]:
    groups = Counter(zip(odds.enemies, odds.roll.them, strict=True))
    lines: list[Words] = [
        [dice(play.app.tr, [bonus] * count), "  ", play.words.enemies((kind,) * count)]
        for (kind, bonus), count in groups.items()
    ]
    if play.view.hardening and not all(play.content.enemies[kind].living for kind in odds.enemies):
        week = play.app.say(
            "The dead add {bonus} each: they harden with the weeks, and in the dark.",
            bonus=signed(play.view.hardening),
        )
        lines.append(styled(week, "dim"))
    return lines
