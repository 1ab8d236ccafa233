"""Rolls a fight, asks for pushes if they could turn it, and settles it."""

from collections.abc import Sequence

from game.sunset.components import Cause
from game.sunset.events import FellBehind, Fought
from game.sunset.people import ids
from game.sunset.preview import FightOdds, PushOption, RolledFight
from game.sunset.rules.death_odds import bystanders
from game.sunset.rules.defeat import suffer_defeat
from game.sunset.rules.enemies import are_living, kinds_in
from game.sunset.rules.experience import practise
from game.sunset.rules.fight_odds import automatic_fight_odds
from game.sunset.rules.health import remove_from_group
from game.sunset.rules.knowledge import observe_lot
from game.sunset.rules.memories import remember_win
from game.sunset.rules.packs import kill_enemies, merge_surplus
from game.sunset.rules.pushes import push_sounds
from game.sunset.rules.supplies import available
from game.sunset.rules.triggers import fight_triggers, schedule_triggers
from game.sunset.rules.turns import MidFightQuestion
from game.sunset.rules.weapons import fight_sounds, make_heard_noise, use_weapon
from game.sunset.rules.will import gain_will, spend_will
from game.sunset.state import State


class AskPush(MidFightQuestion, frozen=True):
    fight: RolledFight


def begin_fight(game: State, lot: int, odds: FightOdds, packs: Sequence[int], cause: Cause) -> None:
    """Rolls the fight that these odds describe.

    A question may come before it is settled, so whatever must follow it is put on the agenda first.
    """
    us, them, ahead = odds.roll.throw(game.dice("fight", lot))
    game.record_roll(odds.roll, ahead)
    fight = RolledFight(lot, cause, tuple(packs), odds, us, them)
    if 0 < fight.gap <= odds.reserve.most:
        game.emit(FellBehind(lot, fight.gap))
        game.schedule(AskPush(fight))
    else:
        settle_fight(game, fight, ())


def settle_fight(game: State, fight: RolledFight, pushes: tuple[PushOption, ...]) -> None:
    """Applies a fight's result. After a defeat, the flight is next on the agenda."""
    lot, odds, cause = fight.lot, fight.odds, fight.cause
    won, asked = sum(push.adds for push in pushes) >= fight.gap, 0 < fight.gap <= odds.reserve.most
    game.emit(
        Fought(
            lot,
            cause,
            odds.line,
            fight.faces,
            odds.enemies,
            odds.roll.them,
            fight.enemy_faces,
            odds.win,
            won,
            asked,
            pushes,
        )
    )
    started = cause is Cause.FIGHT
    schedule_triggers(game, fight_triggers(game, lot, odds.line, odds.enemies, won=won, started=started))
    make_heard_noise(game, lot, fight_sounds(game, odds.line, odds.enemies) + push_sounds(game, pushes))
    fighters, experience = [game.survivors[each.who] for each in odds.line], game.rules.experience
    hard_won = won and odds.win * 100 <= experience.real_risk
    broken = {push.who for push in pushes if push.kind == "break"}
    for survivor, fighter, face in zip(fighters, odds.line, fight.faces, strict=True):
        if not (fighter.role == "melee" and fighter.who in broken):
            use_weapon(game, survivor, fighter.role, face, won=won)
        practise(game, survivor, "fighter", experience.fight_won if hard_won else None)
        survivor.person.kills += len(odds.enemies) * won
    _pay_for(game, pushes)
    if hard_won:
        gain_will(game, fighters, game.rules.will.doubtful_win, "victory")
    if won:
        remember_win(game, fight, pushes)
        kill_enemies(game, fight.packs, lot)
    if lot not in game.held:
        observe_lot(game, lot)
    if cause is Cause.AMBUSH:
        merge_surplus(game, lot)
    if not won:
        suffer_defeat(game, lot, odds.line, cause, infectious=not are_living(game, odds.enemies))


def _pay_for(game: State, pushes: Sequence[PushOption]) -> None:
    """Takes the price of the four pushes that the rules have. The content's own are paid by their effects."""
    for push in pushes:
        survivor = game.survivors[push.who]
        if push.kind in ("fire", "throw"):
            use_weapon(game, survivor, "firearm" if push.kind == "fire" else "thrown", None, won=False)
        elif push.kind == "break" and (weapon := survivor.weapons.get("melee")):
            survivor.pack.gear.remove(weapon)
    gritted = [game.survivors[push.who] for push in pushes if push.kind == "grit"]
    spend_will(game, gritted, game.rules.pushes.grit_will, "grit")


def enemies_attack(game: State, lot: int, packs: Sequence[int], cause: Cause, surprise: int = 0) -> None:
    """Begins a fight that the enemy starts. With nobody there who can fight, the dying are killed."""
    if able := game.able_on(lot):
        with game.read_only():
            others = bystanders(game.people_on(lot), ids(able))
            odds = automatic_fight_odds(
                game, able, kinds_in(game, packs), available(game, lot, "ammo"), surprise, others
            )
        begin_fight(game, lot, odds, packs, cause)
    else:
        for helpless in game.people_on(lot):
            remove_from_group(game, helpless, "died", cause)
