"""These labels are printed over the map: barricades, packs, street traps and what will be attacked.

Those printed first get the best places. A label has several forms, the longest first.
"""

from collections.abc import Iterable
from functools import partial

from game.content.text import N_
from game.sunset.view import AttackView, CallView, LotView, View
from game.ui.art import LABEL_CELLS, WARNING_CELLS
from game.ui.screens.common.map_captions import Signs, draw_captions
from game.ui.screens.sunset.city.calls import about_call, landmark_lines
from game.ui.screens.sunset.city.explained_numbers import (
    about_attack,
    about_barricade,
    about_danger,
    about_packs,
    barricade_or_danger,
)
from game.ui.screens.sunset.city.factions import faction_signs
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words
from game.ui.widgets.viewport import LIFE_SIZE, Viewport

_OVER_THE_CROWD = (7, 1, 3)
_ATTACKERS = N_("{count} {count:attacker|attackers}")
_HORDE_DUE = N_("Horde in {days} {days:day|days}")


def draw_warnings(session: SunsetSession, view: View, viewport: Viewport) -> list[tuple[int, Span]]:
    """Prints the signs of attacks, attackers and calls. Returns those for today that found no place."""
    tr, unseen, shown = session.app.tr, [], set()
    # A building has room for one warning, which is for its next attack.
    for attack in {it.target: it for it in sorted(view.attacks, key=lambda it: -it.night)}.values():
        forms = _attack_signs(session, view, attack)
        if _at_top(viewport, attack.target, forms[: 2 if viewport.close else None]):
            shown.add(attack.target)
        elif attack.night == view.day:
            # The sign will lie on some other building, so it names its own.
            named = f"{forms[1].text}: {session.words.place(attack.target).text}"
            unseen.append((attack.target, forms[1].reworded(named)))
    for lot in filter(_has_attackers, view.lots.values()) if viewport.lot_size[1] > 1 else ():
        placed = viewport.label(lot.lot, LABEL_CELLS, *_counts(session, view, lot, viewport))
        if not placed and (coming := sum(len(it.enemies) for it in lot.packs if it.target in shown)):
            days = horde.night - view.day if (horde := horde_on(view, lot.lot)) else 0
            text = tr(_HORDE_DUE, days=days) if days else tr(_ATTACKERS, count=coming)
            about = partial(about_packs, session, lot)
            unseen.append((lot.lot, Span(text, "warn" if days else "bad", True, tip=about)))
    for call in view.calls:
        forms = _call_signs(session, call)
        if not _at_top(viewport, call.lot, forms[: 3 if viewport.close else None]):
            place = session.words.place(call.lot).text
            text = tr("Call from {place}: {turns} {turns:turn|turns}", place=place, turns=call.turns)
            unseen.append((call.lot, Span(text, "accent", tip=forms[0].tip)))
    return unseen


def _has_attackers(lot: LotView) -> bool:
    return not lot.held and any(pack.target is not None for pack in lot.packs)


def draw_lot_labels(session: SunsetSession, view: View, signs: Signs, viewport: Viewport) -> None:
    tr, near = session.app.tr, {*view.near_held, *view.footways.spread(view.squads(), 1)}
    # A lot that is one row high has room only for a squad's number or a warning.
    lots = list(filter(None, map(view.lots.get, viewport.lots if viewport.lot_size[1] > 1 else ())))
    teaching = viewport.close and session.app.shows_hints
    _draw_barricades(session, view, lots, viewport, named=teaching)
    unscouted = [it.lot for it in lots if it.enemies is None and not it.held and it.lot not in view.claimed]
    if teaching and not any(it in near for it in unscouted):
        near.update(unscouted[:1])
    for lot in lots:
        # That a squad stands alone is plain to see.
        alone = lot.lot in view.squads() and lot.enemies == ()
        if not (lot.held or alone or _has_attackers(lot)) and (lot.enemies is not None or lot.lot in near):
            viewport.label(lot.lot, LABEL_CELLS, *_counts(session, view, lot, viewport))
    for horde in [it for it in view.attacks if it.night > view.day and viewport.close]:
        due = tr("Attacks in {days} {days:day|days}", days=horde.night - view.day)
        about = partial(about_attack, session, horde)
        _at_top(viewport, horde.source, [Span(due, "background", True, "warn", about)])
    for site in [it for it in view.landmarks if not it.taken]:
        name, prize = tr(session.content.landmarks[site.kind].name), partial(landmark_lines, session, site)
        texts = tr("♦ Prize: {name}", name=name), tr("♦ Prize"), "♦"
        _at_top(viewport, site.lot, [Span(it, "accent", tip=prize) for it in texts])
    for index, kind in view.claimed.items():
        _at_top(viewport, index, faction_signs(session, view, kind))
    for lot in lots if viewport.close else ():
        if lot.traps:
            trap, how = (
                tr("Trap kills {count}", count=sum(lot.traps)),
                tr("It springs when a horde walks this way."),
            )
            _at_top(viewport, lot.lot, [Span(trap, "info", tip=[how].copy)])
    if teaching:
        draw_captions(session.app.tr, signs, viewport)
    for lot in lots if viewport.close else ():
        for kind in rare_kinds(session, lot)[:1]:
            rare = rare_sign(session, kind)
            forms = [
                Span(it, "caption", tip=rare.tip) for it in (tr("Rare: {name}", name=rare.text), rare.text)
            ]
            viewport.label(lot.lot, _OVER_THE_CROWD, *forms, right=True)


def _at_top(viewport: Viewport, lot: int, forms: Iterable[Span]) -> bool:
    return viewport.label(lot, WARNING_CELLS, *forms, right=True)


def _draw_barricades(
    session: SunsetSession, view: View, lots: list[LotView], viewport: Viewport, *, named: bool
) -> None:
    """Prints each as a shield and its strength. If `named`, the first with room also says what it is."""
    shield, about = partial(session.painter.icon, "shield"), partial(about_barricade, session)
    word = Span(" " + session.app.tr("barricade"), "caption", tip=about)
    crowded = view.squads().keys() | {attack.target for attack in view.attacks}
    for lot in sorted(lots, key=lambda it: it.lot in crowded):
        if lot.held:
            strength = Span(lot.held.barricade, "info", True, tip=about)
            if named and viewport.label(lot.lot, LABEL_CELLS, [strength, word], icon=shield):
                named = False
            else:
                viewport.label(lot.lot, LABEL_CELLS, strength, icon=shield)


def _call_signs(session: SunsetSession, call: CallView) -> list[Span]:
    tr, turns = session.app.tr, call.turns
    texts = [tr("{call}: {turns} {turns:turn|turns} left", call=tr("Call"), turns=turns)]
    texts += [
        tr("{call}: {turns} {turns:turn|turns}", call=tr("Call"), turns=turns),
        f"{tr('Call')}: {turns}",
        str(turns),
    ]
    return [Span(it, "background", True, "accent", partial(about_call, session, call)) for it in texts]


def rare_kinds(session: SunsetSession, lot: LotView) -> list[str]:
    return [kind for kind in dict.fromkeys(lot.enemies or ()) if session.content.enemies[kind].rare]


def rare_sign(session: SunsetSession, kind: str) -> Span:
    card = session.words.enemies([kind])[0].tip
    return Span(session.app.tr(session.content.enemies[kind].name), "infection", True, tip=card)


def _attack_signs(session: SunsetSession, view: View, attack: AttackView) -> list[Span]:
    if days := attack.night - view.day:
        forms = _HORDE_DUE, N_("in {days} {days:day|days}")
    elif attack.target not in view.held:
        forms = N_("{count} {count:hunts|hunt} you tonight"), N_("{count} tonight")
    else:
        forms = N_("{count} {count:attacks|attack} tonight"), N_("{count} tonight")
    count, about = len(attack.enemies), partial(about_attack, session, attack)
    texts = [*(session.app.tr(form, count=count, days=days) for form in forms), f"!{count}"]
    return [Span(text, "background", True, attack_tone(view, attack), about) for text in texts]


def attack_tone(view: View, attack: AttackView) -> str:
    """Returns the tone of an attack's signs. Red is kept for tonight."""
    return "warn" if attack.night > view.day else "bad"


def horde_on(view: View, lot: int) -> AttackView | None:
    return next((attack for attack in view.attacks if attack.horde and attack.source == lot), None)


def _counts(session: SunsetSession, view: View, lot: LotView, viewport: Viewport) -> list[Span]:
    """Returns the ways to say how many are on a lot, and how many of them attack tonight."""
    tr, sizes = session.app.tr, [len(pack.enemies) for pack in lot.packs]
    if not sizes:
        danger = partial(about_danger, session, lot)
        if lot.enemies is None:
            return [Span(tr("Not scouted") if viewport.close else "?", "dim", tip=danger)]
        return [Span(tr("No dead") if viewport.zoom <= LIFE_SIZE else "×0", "good", tip=danger)]
    living, total = all(session.content.enemies[kind].living for kind in lot.enemies or ()), sum(sizes)
    later = [pack for attack in view.attacks if attack.night > view.day for pack in attack.packs]
    tonight = sum(len(it.enemies) for it in lot.packs if it.target is not None and it not in later)
    horde = horde_on(view, lot.lot)
    marching = sum(len(pack.enemies) for pack in lot.packs if horde and pack in horde.packs)
    texts = [tr("{total} living" if living else "{total} dead", total=total)]
    if not viewport.close:
        coming = tonight or marching
        some = tr("{count} of {total}", count=coming, total=total)
        texts = [some if 0 < coming < total else texts[0], f"×{total}"]
    elif 0 < tonight < total:
        texts = [tr("{count} of {total} {count:attacks|attack}", count=tonight, total=total)]
    elif horde:
        english = N_("Horde of {count}") if marching == total else N_("Horde: {count} of {total}")
        texts.insert(0, tr(english, count=marching, total=total))
    elif tonight:
        texts.insert(0, tr(_ATTACKERS, count=total))
    elif len(sizes) > 1 and not living:
        texts.insert(0, tr("{count} dead in {packs} {packs:pack|packs}", count=total, packs=len(sizes)))
    attacking = _has_attackers(lot)
    tone = "bad" if tonight else "warn" if attacking else "bright"

    def about() -> list[Words]:
        return [barricade_or_danger(session, lot), *about_packs(session, lot)]

    return [Span(text, tone, attacking, tip=about) for text in texts]
