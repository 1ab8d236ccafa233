"""These functions word how one wave at one wall would go."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.dice import chance_of_any
from game.sunset.preview import DefenceOdds, PackOdds, Preview
from game.sunset.view import AttackView, View
from game.ui.narration.number_format import between, chance, percent, risk
from game.ui.screens.sunset.odds import NO_BREAK_SPACE, fight_lines
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, spans, styled
from game.ui.widgets.meter import meter

DOT = Span(" · ", "dim")


def attack_on(view: View, lot: int) -> AttackView:
    return next(attack for attack in view.attacks if (attack.target, attack.night) == (lot, view.day))


def attackers_of_wave(view: View, lot: int, wave: int) -> tuple[str, ...]:
    return tuple(kind for pack in attack_on(view, lot).packs if pack.wave == wave for kind in pack.enemies)


def wave_after(view: View, odds: DefenceOdds) -> tuple[str, ...]:
    return attackers_of_wave(view, odds.lot, odds.wave + 1)


def attackers(session: SunsetSession, kinds: Sequence[str]) -> Line:
    """Lists the attackers so that wrapping keeps each count with its noun."""
    line = styled(session.words.enemies(kinds), "bad")
    return [
        replace(span, value=span.text.replace(" ", NO_BREAK_SPACE)) if span.tip else span for span in line
    ]


def pack_letter(session: SunsetSession, odds: DefenceOdds, pack: int) -> str:
    letters = session.app.tr("A B C D E F").split()
    return letters[[each.pack for each in odds.packs].index(pack) % len(letters)]


def pack_badge(session: SunsetSession, odds: DefenceOdds, pack: PackOdds) -> Span:
    """A pack has a letter only where there is another to tell it from."""
    count = len(pack.enemies)
    text = session.app.tr("{count} {count:attacker|attackers}", count=count)
    if len(odds.packs) > 1:
        text = f"{pack_letter(session, odds, pack.pack)}:{count:>3}"
    return Span(f" {text} ", "background", True, "bad", tip=lambda: [session.words.enemies(pack.enemies)])


def hold_chance(session: SunsetSession, odds: DefenceOdds) -> Line:
    rule = session.app.tr(
        "The chance that the wall stands after this wave, if you push whenever that wins a fight. "
        "Each attacker left does d{sides} damage to it.",
        sides=session.rules.barricades.damage,
    )
    return styled(chance(odds.holds), tip=lambda: [rule, *_risks(session, odds)])


def death_figure(odds: DefenceOdds) -> Span:
    """Returns the chance of a death. It is marked as rough when the fight after a fall adds to it."""
    caught = odds.overrun * (odds.overrun_fight.death if odds.overrun_fight else 1)
    figure = risk(chance_of_any([odds.death, caught]))
    exact = figure.text in (percent(odds.death), "<1%")
    return figure if exact else figure.reworded(f"~{figure.text}")


def death_risk(session: SunsetSession, odds: DefenceOdds) -> Line:
    rule = session.app.tr(
        "The chance that a fight is lost even with pushes, and someone dies. "
        "With ~ it includes a rough figure for the fight inside, if the wall falls."
    )
    return styled(death_figure(odds), tip=lambda: [rule])


def verdict(session: SunsetSession, odds: DefenceOdds) -> Line:
    """Returns the two figures that matter most: the chance to hold, and that of a death."""
    say = session.app.say
    parts = [
        say("holds this wave {odds}" if odds.waves > 1 else "holds {odds}", odds=hold_chance(session, odds))
    ]
    if odds.inside and odds.packs:
        parts.append(say("a death {odds}", odds=death_risk(session, odds)))
    return joined(DOT, parts)


def wall_meter(session: SunsetSession, odds: DefenceOdds, width: int) -> Line:
    """Returns the wall's number and meter, with the part that it stands to lose in red."""
    held, app = session.view.lots[odds.lot].held, session.app
    assert held
    whole, track = meter(held.barricade, held.most, width, "info")
    kept = round(len(whole.text) * max(0, 1 - odds.damage / max(1, held.barricade)))
    about = app.tr(
        "The barricade: {now} of at most {most}. Red is what it stands to lose.",
        now=held.barricade,
        most=held.most,
    )
    bar = [Span(whole.text[:kept], "info"), Span(whole.text[kept:], "bad"), track]
    return styled(
        [app.say("Barricade {now}", now=Span(held.barricade, "info", True)), " ", bar], tip=lambda: [about]
    )


def pack_line(session: SunsetSession, odds: DefenceOdds, pack: PackOdds) -> Line:
    """Says how one pack is met."""
    say, tr = session.app.say, session.app.tr

    def about() -> list[Words]:
        rule = tr("Clean is with no push. Pushing spends Ammo, weapons or Will, once the dice have fallen.")
        shots = [say("Shots first kill {range}.", range=between(tr, *pack.shot))]
        both = say(
            "{clean} clean, {pushing} pushing", clean=chance(pack.win), pushing=chance(pack.win_pushed)
        )
        fight = [both, *fight_lines(session, pack.fight), styled(rule, "dim")] if pack.fight else []
        return [session.words.enemies(pack.enemies), *(shots if pack.shooters else ()), *fight]

    if pack.fight:
        sure = chance(pack.win).text == chance(pack.win_pushed).text
        met = say("{odds} to win" if sure else "{odds} to win, with pushes", odds=chance(pack.win_pushed))
    elif pack.shooters:
        met = say("shots kill {range}", range=between(tr, *pack.shot))
    else:
        met = styled(tr("nobody meets them"), "warn")
    return spans([pack_badge(session, odds, pack), " ", styled(met, tip=about)])


def risk_lines(session: SunsetSession, odds: DefenceOdds) -> Iterator[Line]:
    """Spells the risks out only for a wall that may well fall. Otherwise they are in a tooltip."""
    if not odds.packs:
        yield styled(session.app.say("Nobody is left in this wave."), "good")
    elif odds.holds * 100 < session.tuning.asks.holds:
        yield from _risks(session, odds)


def _risks(session: SunsetSession, odds: DefenceOdds) -> Iterator[Line]:
    """Yields what the wall stands to take, and what follows if it falls."""
    say, (least, most) = session.app.say, odds.damage_range
    if least == most > 0:
        yield say("Damage: {damage}.", damage=most)
    elif most:
        yield say(
            "Damage: {least} to {most}, on average {damage}.",
            least=least,
            most=most,
            damage=round(odds.damage),
        )
    if odds.overrun and (fight := odds.overrun_fight):
        rule = say("If the wall falls, those inside fight all who are left. This is an estimate.")
        line = say("If it falls, those inside win {odds}.", odds=chance(fight.win_pushed))
        yield styled(line, tip=lambda: [rule])


def cost_line(session: SunsetSession, plan: Preview) -> Line:
    """Says what the jobs spend and set off, and who will be tired, from this wave or an earlier one."""
    say, words, parts = session.app.say, session.words, []
    if plan.cost:
        parts.append(say("Spends up to {things}.", things=words.resources(plan.cost)))
    parts += [styled([line, "."], "warn") for line in words.triggers(plan)]
    working = {job.who for odds in plan.defences if odds.waves > 1 for job in odds.jobs}
    if tired := [who for who, each in session.view.survivors.items() if who in working or each.tired]:
        line = say(
            "Work tires them: {count} will start the morning {ap} AP short.",
            count=len(tired),
            ap=session.rules.jobs.tired,
        )
        parts.append(styled(line, "warn", tip=lambda: [words.people(tired, None)]))
    return joined(" ", parts) if parts else styled(say("Nothing is spent, unless you push."), "dim")
