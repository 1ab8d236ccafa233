"""These functions describe an attack, and how its defence would go."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.content.text import N_
from game.sunset.preview import DefenceOdds, Sound
from game.sunset.view import AttackView
from game.ui.narration.number_format import chance, risk
from game.ui.screens.sunset.city.explained_numbers import barricade_or_danger
from game.ui.screens.sunset.odds import NO_BREAK_SPACE, fight_lines
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, styled
from game.ui.widgets.meter import meter

DOT = Span(" · ", "dim")


def attackers(session: SunsetSession, kinds: Sequence[str]) -> Line:
    """Lists the attackers so that wrapping keeps each count with its noun."""
    line = styled(session.words.enemies(kinds), "bad")
    return [
        replace(span, value=span.text.replace(" ", NO_BREAK_SPACE)) if span.tip else span for span in line
    ]


def hold_chance(session: SunsetSession, odds: DefenceOdds) -> Line:
    rule = session.app.tr(
        "The chance that the barricade still stands at dawn. Each attacker left does d{sides} damage to it: "
        "{damage} in all, on average.",
        sides=session.rules.barricades.damage,
        damage=round(odds.damage),
    )
    return styled(chance(odds.holds), tip=lambda: [rule])


def defence_death_chance(session: SunsetSession, odds: DefenceOdds) -> Line:
    rule = session.app.tr(
        "The chance that someone dies in a lost fight, at the barricade or after it has fallen. "
        "The wounded may be hurt again as they flee."
    )
    return styled(risk(odds.death), tip=lambda: [rule])


def defences_line(session: SunsetSession, attack: AttackView) -> Line:
    """Describes a building's barricade, traps, guns and floodlights."""
    tr, lot = session.app.tr, session.view.lots[attack.target]
    held = lot.held
    assert held
    parts: list[Words] = [barricade_or_danger(session, lot)]
    if held.traps:
        kills = tr("Traps kill the first {count} to come.", count=sum(held.traps))
        parts.append(
            Span(tr("{count} {count:trap|traps}", count=len(held.traps)), "text", tip=lambda: [kills])
        )
    if held.guns:
        guns = session.words.resources({}, [gun.kind for gun in held.guns])
        parts.append(Span(tr("{count} {count:gun|guns}", count=len(held.guns)), "text", tip=lambda: [guns]))
    if attack.floodlit:
        parts.append(Span(tr("floodlit"), "accent"))
    return styled(joined(DOT, parts), "dim")


def damage_bar(session: SunsetSession, odds: DefenceOdds, width: int) -> Line:
    """Returns a meter of the barricade, with the part that it stands to lose in red."""
    held = session.view.lots[odds.lot].held
    assert held
    whole, track = meter(held.barricade, held.most, width, "info")
    kept = round(len(whole.text) * max(0, 1 - odds.damage / held.barricade))
    return [Span(whole.text[:kept], "info"), Span(whole.text[kept:], "bad"), track]


def forecast(session: SunsetSession, odds: DefenceOdds, sounds: Sequence[Sound] = ()) -> list[Words]:
    """Describes how a defence would go."""
    say, tr = session.app.say, session.app.tr
    if not odds.attackers:
        return [styled(tr("The traps and mounted guns will stop them all."), "good")]
    if odds.outnumbered:
        return [
            styled(
                tr("The defenders outnumber them, and will push them off with no fight and no damage."),
                "good",
            )
        ]
    lines: list[Words] = [
        tr("Everyone stays behind the barricade.") if odds.inside else tr("Nobody defends it.")
    ]
    if fight := odds.fight:
        dice, *arms = fight_lines(session, fight, sounds)
        lines = [[dice, DOT, attackers(session, fight.enemies)], *arms]
    harm = []
    if damage := round(odds.damage):
        least, most = odds.damage_range
        line = say(
            "Barricade damage: {least} to {most}, on average {damage}.",
            least=least,
            most=most,
            damage=Span(damage, "warn"),
        )
        harm.append(styled(line, tip=hold_chance(session, odds)[0].tip))
    if odds.overrun:
        rule = tr("Anyone inside when the barricade falls must fight all the attackers who are left.")
        harm.append(
            say("It falls with people inside: {odds}.", odds=styled(risk(odds.overrun), tip=lambda: [rule]))
        )
    return [*lines, *([joined(" ", harm)] if harm else []), _pushing_off(session, odds)]


def _pushing_off(session: SunsetSession, odds: DefenceOdds) -> Line:
    tr, kinds = session.app.tr, [session.content.enemies[kind] for kind in dict.fromkeys(odds.attackers)]
    rule = tr(
        "Defenders who outnumber the attackers by {margin} or more push them off, with no fight and no "
        "damage. Only the front rank counts.",
        margin=session.rules.night.outnumbering,
    )
    if odds.to_push_off is None:
        return styled(tr("Raiders are never pushed off by numbers."), "dim", tip=lambda: [rule])
    english = (
        N_("{count} {count:defender|defenders} would push them off with no fight.")
        if odds.to_push_off <= odds.front
        else N_(
            "Pushing them off takes {count} {count:defender|defenders}: the front rank holds only {front}."
        )
    )
    heavy = [
        tr("{enemy} counts as {count}.", enemy=tr(kind.counted, count=1), count=kind.wrecks)
        for kind in kinds
        if kind.wrecks > 1
    ]
    sentences = [tr(english, count=odds.to_push_off, front=odds.front), *heavy]
    return styled(joined(" ", sentences), "dim", tip=lambda: [rule])
