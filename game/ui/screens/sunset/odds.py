"""These functions word a fight's odds: both sides' dice, the weapons, the Ammo and the noise."""

from collections import Counter
from collections.abc import Sequence

from game.content.text import N_, Catalogue
from game.engine.dice import chance_of_any
from game.sunset.preview import Fighter, FightOdds, Sound
from game.sunset.rolls import SIDES
from game.sunset.rules.weapons import PURPOSES
from game.sunset.survivor import WeaponKind
from game.sunset.view import Arms
from game.ui.narration.number_format import chance, change, die_name, percent, risk, signed
from game.ui.screens.sunset.city.explained_numbers import percent_range
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Tip, Words, joined, plain, spans, styled

ROLES = {"melee": N_("Hand to hand"), "firearm": N_("Shooting"), "thrown": N_("Throwing")}
HIGHER_SUM_WINS = N_("Each side adds up its rolls. The higher sum wins, and a tie is yours.")
NO_BREAK_SPACE = "\u00a0"
"""No line is wrapped at this space."""


def dice(tr: Catalogue, bonuses: Sequence[int], tip: Tip | None = None) -> Span:
    """Returns a side's dice and total bonus, such as "4d10+11"."""
    bonus = signed(sum(bonuses)) if sum(bonuses) else ""
    return Span(f"{len(bonuses)}{die_name(tr, SIDES)}{bonus}", "bright", tip=tip)


def both_chances(session: SunsetSession, odds: FightOdds, luckiest: FightOdds | None = None) -> Line:
    """Words the chances to win with no push and with every push. With `luckiest`, each is a range."""
    best = luckiest or odds
    clean = percent_range(chance(odds.win), chance(best.win))
    pushing = percent_range(chance(odds.win_pushed), chance(best.win_pushed))
    if plain(clean) == plain(pushing):
        return session.app.say("{clean} clean", clean=clean)
    return session.app.say("{clean} clean, {pushing} pushing", clean=clean, pushing=pushing)


def fight_sums(session: SunsetSession, odds: FightOdds) -> list[Words]:
    """Explains both chances: the dice, the rule, and what pushing can add."""
    tr = session.app.tr
    rule = tr(HIGHER_SUM_WINS)
    pushing = tr(
        "If your sum is behind, you may push: spend Ammo, a weapon or Will to add up to {most}.",
        most=odds.reserve.most,
    )
    return [*fight_lines(session, odds), styled([rule, " ", pushing if odds.reserve.most else ""], "dim")]


def about_death(session: SunsetSession) -> list[Words]:
    rule = session.app.tr(
        "The chance that the fight is lost in spite of every push, and someone dies of it. "
        "A defeat can also wound or infect each fighter."
    )
    return [rule]


def death_chance(session: SunsetSession, odds: FightOdds) -> Line:
    return styled(risk(odds.death), tip=lambda: about_death(session))


def fight_lines(session: SunsetSession, odds: FightOdds, sounds: Sequence[Sound] = ()) -> list[Line]:
    """Describes a fight. `sounds` are those of the preview that it belongs to."""
    say = session.app.say
    us = dice(session.app.tr, odds.roll.us, lambda: [_roll_of(session, fighter) for fighter in odds.line])
    them = dice(session.app.tr, odds.roll.them, lambda: _enemy_rolls(session, odds))
    lines = [styled(say("You {us} against {them}", us=us, them=them), "dim")]
    for role, label in ROLES.items():
        if fighters := [_fighter(session, each) for each in odds.line if each.role == role]:
            lines.append(spans([Span(session.app.tr(label), "dim"), "  ", joined(", ", fighters)]))
    costs = [session.words.resources({"ammo": odds.ammo})] if odds.ammo else []
    if sounds:
        costs.append(noise_line(session, sounds))
    return [*lines, joined(Span(" · ", "dim"), costs)] if costs else lines


def chance_heard(sounds: Sequence[Sound]) -> float:
    return chance_of_any(sound.chance for sound in sounds)


def noise_line(session: SunsetSession, sounds: Sequence[Sound]) -> Line:
    app = session.app
    heard = Span(percent(chance_heard(sounds)), "warn")
    each = [app.say("Noise {noise}: {odds}", noise=it.noise, odds=risk(it.chance)) for it in sounds]
    line = app.say("{odds} heard, noise up to {noise}", odds=heard, noise=sum(it.noise for it in sounds))
    return styled(line, tip=lambda: [*each, app.tr("Noise raises the danger here, and draws the dead.")])


def weapon_name(session: SunsetSession, weapon: str | None) -> str:
    return session.app.tr(session.content.weapons[weapon].name) if weapon else session.app.tr("bare hands")


def bonuses_by_role(arms: Arms) -> dict[WeaponKind, int | None]:
    return {"melee": arms.melee, "firearm": arms.firearm, "thrown": arms.thrown}


def fighter_bonus(session: SunsetSession, fighter: Fighter) -> Span:
    def parts() -> list[Words]:
        survivor = session.view.survivors[fighter.who]
        purpose = PURPOSES[fighter.role]
        power = session.content.weapons[fighter.weapon].power if fighter.weapon else 0
        lines: list[Words] = [_roll_of(session, fighter), *session.words.bonus_parts(survivor, purpose)]
        if power:
            lines.append([change(power), " ", weapon_name(session, fighter.weapon)])
        if fighter.bonded:
            lines.append(session.app.say("{bonus} for a bond in this fight", bonus=change(fighter.bonded)))
        if cover := fighter.bonus - fighter.bonded - power - survivor.bonus(purpose):
            lines.append(session.app.say("{bonus} for fighting from the barricade", bonus=change(cover)))
        return lines

    return Span(signed(fighter.bonus), tip=parts)


def _fighter(session: SunsetSession, fighter: Fighter) -> Words:
    return [session.words.person(fighter.who), NO_BREAK_SPACE, fighter_bonus(session, fighter)]


def _roll_of(session: SunsetSession, fighter: Fighter) -> Line:
    weapon = weapon_name(session, fighter.weapon)
    return spans(
        [
            dice(session.app.tr, [fighter.bonus]),
            "  ",
            session.words.person(fighter.who),
            Span(f", {weapon}", "dim"),
        ]
    )


def _enemy_rolls(session: SunsetSession, odds: FightOdds) -> list[Words]:
    groups = Counter(zip(odds.enemies, odds.roll.them, strict=True))
    return [
        [dice(session.app.tr, [bonus] * count), "  ", session.words.enemies((kind,) * count)]
        for (kind, bonus), count in groups.items()
    ]
